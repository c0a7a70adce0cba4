package mark

import (
	"context"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// The kinds of question about sums and clusters.

const sigma = `(?:Σ|∑|sum)?[_\s]*`

// Strength is the sum of the weights at a cell.
var Strength = &Kind{
	Name: "strength", Shape: Number, depth: ofSums, about: aboutCells,
	forms: []form{
		written(`(?:strength|k|s)`+call, readCells),
		written(`degree`+call, readCells).orElse(func() *Kind { return Degree }),
	},
	value: func(s *scenario, q Question) Value { return number(s.graph.Strength(q.A)) },
}

// M is the sum of all the weights.
var M = &Kind{
	Name: "m", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`(?-i:m)|l|total weight`, nil)},
	value: func(s *scenario, _ Question) Value { return number(s.m()) },
}

// TwoM is 2m.
var TwoM = &Kind{
	Name: "2m", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`2\s*[ml]`, nil)},
	value: func(s *scenario, _ Question) Value {
		return number(s.round.perhaps(mFirst, sumsOfWeights, s.ownNumber(M.OfGroups())).Mul(num.Two))
	},
}

// PairTerm is B(i,j), an entry of the modularity matrix.
var PairTerm = &Kind{
	Name: "pair term", Shape: Number, depth: ofSums, about: aboutCells,
	forms: []form{written(`b`+call, readPair)},
	value: func(s *scenario, q Question) Value {
		if s.graph.IsEmpty() {
			return undefined
		}
		return number(s.pairTerm(q.A, q.B))
	},
}

// In is Σin of a set of cells.
var In = &Kind{
	Name: "in", Shape: Number, depth: ofSums, about: aboutAll,
	forms:     []form{written(sigma+`in`+call, readGroup)},
	value:     func(s *scenario, q Question) Value { return number(s.in(q.Groups[0])) },
	partition: withOthersAlone,
}

// Tot is Σtot of a set of cells.
var Tot = &Kind{
	Name: "tot", Shape: Number, depth: ofSums, about: aboutAll,
	forms:     []form{written(sigma+`tot(?:al)?`+call, readGroup)},
	value:     func(s *scenario, q Question) Value { return number(s.tot(q.Groups[0])) },
	partition: withOthersAlone,
}

// Term is what a set of cells adds to Q as one cluster.
var Term = &Kind{
	Name: "term", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`term`+call, readGroup)},
	value: func(s *scenario, q Question) Value {
		if s.graph.IsEmpty() {
			return undefined
		}
		return number(s.term(q.Groups[0]))
	},
	partition: withOthersAlone,
}

// Q is the modularity of the named partition, or else of the working's.
var Q = &Kind{
	Name: "Q", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{
		written(`q|modularity`, nil), written(`(?:q|modularity|m)`+call, readGroups),
		written(`(?-i:M)`, nil).orElse(func() *Kind { return M }), // Barabási's book has M for Q
	},
	search: fromPartition(func(s *scenario, _ Question, p cluster.Partition) num.Value { return s.modularity(p) }),
	partition: func(ctx context.Context, w *model.Working, q Question) (cluster.Partition, error) {
		if q.Groups == nil {
			return w.Partition(ctx)
		}
		built, err := model.GraphStage.Get(ctx, w)
		if err != nil {
			return nil, err
		}
		return w.Source.PartitionOf(q.Groups, built.Graph.IsAlone)
	},
}

// fromPartition makes the search of a kind that starts from a partition and divides by m.
func fromPartition(
	solve func(*scenario, Question, cluster.Partition) num.Value,
) func(context.Context, *scenario, Question) (Value, error) {
	return func(ctx context.Context, s *scenario, q Question) (Value, error) {
		if s.graph.IsEmpty() {
			return undefined, nil
		}
		p, err := q.Partition(ctx, s.working)
		if err != nil {
			return Value{}, err
		}
		return number(solve(s, q, p)), nil
	}
}

// withOthersAlone makes each of the question's groups a cluster, and leaves every other cell alone.
func withOthersAlone(_ context.Context, w *model.Working, q Question) (cluster.Partition, error) {
	return w.Source.PartitionOf(q.Groups, func(int) bool { return true })
}
