package mark

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// The kinds of question about sums and clusters.

const sigma = `(?:Σ|∑|sum)?[_\s]*`

// Strength is the sum of the weights at a cell.
var Strength = &Kind{
	Name: "strength", Shape: Number, depth: ofSums, about: aboutCells,
	forms: []form{written(`(?:strength|degree|k)`+call, readCells)},
	value: func(s *scenario, q Question) Value { return number(s.graph.Strength(q.A)) },
}

// M is the sum of all the weights.
var M = &Kind{
	Name: "m", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`m`, nil)},
	value: func(s *scenario, _ Question) Value {
		if !s.sums.m.IsZero() {
			return number(s.sums.m)
		}
		return number(s.graph.M())
	},
}

// TwoM is 2m.
var TwoM = &Kind{
	Name: "2m", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`2\s*m`, nil)},
	value: func(s *scenario, _ Question) Value { return number(s.ownNumber(M.OfGroups()).Mul(num.Two)) },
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
	forms: []form{written(`q`, nil), written(`q`+call, readGroups)},
	search: fromPartition(func(s *scenario, _ Question, p cluster.Partition) (total num.Value) {
		for _, group := range p.Groups() {
			total = total.Add(s.ownNumber(Term.OfGroups(group)))
		}
		return total
	}),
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

// DeltaQ is the change in Q when the first group of cells moves to the second.
var DeltaQ = &Kind{
	Name: "dQ", Shape: Number, depth: ofSums, about: aboutAll,
	forms:     []form{written(`(?:d|Δ|∆|delta\s*)q\s*\((.*?)(?:-+>|→|=>|\sto\s)(.*)\)`, readMove)},
	search:    fromPartition((*scenario).delta),
	partition: beforeMove,
	alsoRight: func(m *marker, answer Answer, expected Value) Remark {
		scaled := expected.Number.Mul(m.result.Graph.M())
		isScaled := answer.Given.Number.StandsFor(scaled) || answer.Given.Number.StandsFor(scaled.Mul(num.Two))
		return ScaledGain.onlyIf(isScaled && !expected.Undefined)
	},
}

// Between is the weight between two merged nodes, or of a merged node's loop.
var Between = &Kind{
	Name: "between", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`w(?:eight)?\s*\((.*\{.*)\)`, readTwoGroups).first()},
	value: func(s *scenario, q Question) Value {
		weight := s.link(q.Groups[0], q.Groups[1])
		if q.IsLoop() {
			weight = weight.Div(num.Two)
		}
		return number(weight)
	},
	alsoRight: func(_ *marker, answer Answer, expected Value) Remark {
		return DiagonalEntry.onlyIf(answer.IsLoop() && answer.Given.Number.StandsFor(expected.Number.Mul(num.Two)))
	},
}

// Clusters is the algorithm's result.
var Clusters = &Kind{
	Name: "clusters", Shape: Partition, depth: ofSums, about: aboutAll, hasSize: true,
	forms:  []form{written(`clusters`, nil)},
	search: searchClusters,
}

// ClusterCount is the number of clusters in the algorithm's result.
var ClusterCount = &Kind{
	Name: "cluster count", Shape: Number, depth: ofSums, about: aboutAll,
	forms:  []form{written(inBars(`clusters`), nil)},
	search: searchClusters,
}

// Best is any partition with the highest Q. Its value also holds that Q.
var Best = &Kind{
	Name: "best", Shape: Partition, depth: ofSums, about: aboutAll,
	forms:   []form{written(`best`, nil)},
	search:  searchBest,
	matches: reachesBest,
	alsoRight: func(m *marker, answer Answer, expected Value) Remark {
		return OtherBest.onlyIf(!expected.Undefined && reachesBest(m.right, answer.Given, expected))
	},
}

func reachesBest(s *scenario, given, best Value) bool {
	return cluster.ScoreOf(s.graph, given.Partition, s.working.Settings.Gamma()).Q.Cmp(best.Number.Value) >= 0
}

func searchClusters(ctx context.Context, s *scenario, _ Question) (Value, error) {
	found, err := s.clusters(ctx)
	if err != nil {
		return Value{}, err
	}
	return Value{Partition: found, Number: count(found.Count()).Number}, nil
}

func searchBest(ctx context.Context, s *scenario, _ Question) (Value, error) {
	if s.graph.IsEmpty() {
		return undefined, nil
	}
	best, err := s.best(ctx)
	if err != nil {
		return Value{}, err
	}
	return Value{Partition: best.Partitions[0], Number: Figure{Value: best.Q}}, nil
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

// beforeMove returns the partition made by hand, if there is one and the move fits it.
func beforeMove(ctx context.Context, w *model.Working, q Question) (cluster.Partition, error) {
	byHand := w.Settings.Partition
	if byHand == nil {
		return withOthersAlone(ctx, w, q)
	}
	node, target := q.Groups[0], q.Groups[1]
	if slices.ContainsFunc(node, func(i int) bool { return byHand[i] != byHand[node[0]] }) {
		return nil, errors.New("the cells that move lie in different clusters of the partition; " +
			"move cells of one cluster")
	}
	apart := byHand.Moved(node, -1)
	if len(target) > 0 && !slices.Equal(apart.Groups()[apart[target[0]]], target) {
		return nil, fmt.Errorf("the set to join is not a cluster of the partition; "+
			"name every cell of %s's cluster, or change the partition", w.Source.Cells[target[0]])
	}
	return byHand, nil
}
