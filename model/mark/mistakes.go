package mark

import (
	"slices"

	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Mistake is a usual way to go wrong. The JSON output lists it under "slips".
type Mistake struct {
	Name string

	// ways returns each scenario in which it is made. One with no working uses the right one.
	ways           func(right *model.Result) []scenario
	needsLists     bool
	isCostly       bool             // it needs a new search for neighbors, so a large table tries it on distances only
	makesManyEdges bool             // so a vast table tries it on single pairs only
	rarity         int              // 0 for a common mistake
	typicalOf      func(*Kind) bool // optional: the questions of its own step
	spares         func(*Kind) bool // optional: questions that it must not be blamed for
}

func (m *Mistake) String() string { return m.Name }

func (m *Mistake) isTypicalOf(kind *Kind) bool { return m.typicalOf != nil && m.typicalOf(kind) }

func (m *Mistake) canAffect(kind *Kind, r *model.Result) bool {
	takesTooLong := m.isCostly && kind != Distance && r.Len() > MaxMatrixCells
	hasTooManyEdges := m.makesManyEdges && kind.depth >= ofGraph && r.IsVast()
	isSpared := m.spares != nil && m.spares(kind)
	return !takesTooLong && !hasTooManyEdges && !isSpared
}

// Mistakes lists every mistake. Of equally common ones, the earlier is named first.
var Mistakes = []*Mistake{
	WrongMetric, DoubleCountedUnion, OverSetSize, WrongSelf, SeuratDiagonal, SelfAsNeighbor, WrongK, WrongRule,
	SymmetrizedSets, WrongWeight, WrongPruning,
	NoChance, OneTerm, QForDelta, InsideOnce, MForTwoM, TotalWithoutOutside, NoDiagonal, Unweighted, NoResolution,
	InverseResolution, TimesTwoM, NoLeavingCost, WrongLoop, RowOrder,
}

// varied returns the scenario for each change of settings that the source takes
// and that makes a difference.
func varied(r *model.Result, changes ...func(*model.Settings)) (ways []scenario) {
	for _, change := range changes {
		other, refusal := r.Vary(change)
		if refusal == nil && !other.Settings.Equal(r.Settings) {
			ways = append(ways, scenario{working: other})
		}
	}
	return ways
}

// withSums returns the ways of a mistake that only changes the formulas for Q and ΔQ.
func withSums(changed sums) func(*model.Result) []scenario {
	return func(*model.Result) []scenario { return []scenario{{sums: changed}} }
}

// rarer marks each way that is not usual as less likely.
func rarer(ways []scenario, isUsual func(s scenario) bool) []scenario {
	for at, s := range ways {
		if !isUsual(s) {
			ways[at].rarity++
		}
	}
	return ways
}

func isSum(kind *Kind) bool      { return kind.depth == ofSums }
func isList(kind *Kind) bool     { return kind.depth == ofLists }
func isWeight(kind *Kind) bool   { return kind.depth == ofOneWeight || kind == WeightMatrix }
func isOfSets(kind *Kind) bool   { return isList(kind) || kind.depth == ofSets || isWeight(kind) }
func isNotQ(kind *Kind) bool     { return kind != Q }
func isNotDelta(kind *Kind) bool { return kind != DeltaQ }

// WrongMetric measures distances in another way.
var WrongMetric = &Mistake{
	Name: "metric", isCostly: true,
	typicalOf: func(kind *Kind) bool { return kind.depth <= ofLists },
	ways: func(r *model.Result) (ways []scenario) {
		if !r.Source.HasCoordinates() {
			return nil
		}
		for _, metric := range distance.Metrics.All() {
			ways = append(ways, varied(r, func(s *model.Settings) { s.Metric = metric })...)
		}
		for at, s := range ways {
			if metric := s.working.Settings.Metric; metric != distance.Euclidean && metric != distance.Manhattan {
				ways[at].rarity = 2 // nobody computes these by accident
			}
		}
		return ways
	},
}

// WrongSelf puts each cell in its own set when self is off, or leaves it out when self is on.
var WrongSelf = &Mistake{
	Name: "self", needsLists: true, typicalOf: isOfSets,
	ways: func(r *model.Result) []scenario { return varied(r, func(s *model.Settings) { s.Self = !s.Self }) },
}

// SeuratDiagonal counts the 1s that Seurat prints on the diagonal, as entries or as loops.
var SeuratDiagonal = &Mistake{
	Name: "self", needsLists: true, typicalOf: isWeight,
	ways: func(r *model.Result) (ways []scenario) {
		if !r.Settings.Self || !slices.Contains(model.Seurat.Weights, r.Settings.Weight) {
			return nil
		}
		for _, loop := range []num.Value{num.One.Div(num.Two), num.One} {
			ways = append(ways, scenario{rework: func(_ *scenario, p graph.Pair) graph.Pair {
				if p.A == p.B {
					p.Final = loop
				}
				return p
			}})
		}
		return ways
	},
}

// SelfAsNeighbor ranks the 0 on the diagonal, so the cell takes one of its own k places.
var SelfAsNeighbor = &Mistake{
	Name: "self-as-neighbor", needsLists: true, typicalOf: isList,
	ways: func(r *model.Result) []scenario {
		withSelf, refusal := r.Vary(func(s *model.Settings) { s.Self = true })
		if refusal != nil || !r.Source.HasDistances() {
			return nil
		}
		return []scenario{{working: withSelf.WithLists(func(i int) []int { return r.Lists.Of(i)[:r.Settings.K-1] })}}
	},
}

// WrongK takes one neighbor more or fewer.
var WrongK = &Mistake{
	Name: "k", needsLists: true, typicalOf: isList,
	ways: func(r *model.Result) []scenario {
		if !r.Source.HasDistances() {
			return nil
		}
		return varied(r, func(s *model.Settings) { s.K++ }, func(s *model.Settings) { s.K-- })
	},
}

// WrongRule uses another rule, or weighs pairs that are not candidates.
var WrongRule = &Mistake{
	Name: "symmetrization", needsLists: true,
	typicalOf: func(kind *Kind) bool { return kind.depth == ofCandidates },
	ways: func(r *model.Result) (ways []scenario) {
		for _, rule := range graph.Rules.All() {
			ways = append(ways, varied(r, func(s *model.Settings) { s.Rule = rule })...)
		}
		ways = rarer(ways, func(s scenario) bool {
			return s.working.Settings.Rule == graph.Union || s.working.Settings.Rule == graph.Mutual
		})
		return append(ways, scenario{rework: func(s *scenario, p graph.Pair) graph.Pair {
			p.Candidate = true
			return s.pairs.Finish(p)
		}})
	},
}

// SymmetrizedSets makes the lists undirected before comparing them.
var SymmetrizedSets = &Mistake{
	Name: "symmetrized-sets", needsLists: true, rarity: 1, typicalOf: isOfSets,
	spares: func(kind *Kind) bool { return kind.depth == ofDistances || kind.depth == ofCandidates },
	ways: func(r *model.Result) (ways []scenario) {
		if r.Len() > MaxMatrixCells {
			return nil
		}
		// The candidates are still the right ones; only their weights change.
		reweighRightPair := func(_ *scenario, p graph.Pair) graph.Pair {
			right := r.Pairs.Of(p.A, p.B)
			right.Formula = p.Formula
			return r.Pairs.Finish(right)
		}
		for _, arrowsNeeded := range []int{1, 2} {
			undirected := r.WithLists(func(i int) []int {
				return slices.DeleteFunc(set.UpTo(r.Len()), func(j int) bool {
					return min(r.Lists.Rank(i, j), 1)+min(r.Lists.Rank(j, i), 1) < arrowsNeeded
				})
			})
			ways = append(ways, scenario{working: undirected, rework: reweighRightPair})
		}
		return ways
	},
}

// WrongWeight uses another weight.
var WrongWeight = &Mistake{
	Name: "weight", needsLists: true, typicalOf: isWeight,
	ways: func(r *model.Result) (ways []scenario) {
		for _, weight := range graph.Weights.All() {
			ways = append(ways, varied(r, func(s *model.Settings) { s.Weight = weight })...)
		}
		return rarer(ways, func(s scenario) bool { return s.working.Settings.Weight.Reads == graph.SetSizes })
	},
}

// DoubleCountedUnion takes |X| + |Y| for the size of the union.
var DoubleCountedUnion = &Mistake{
	Name: "double-counted-union", needsLists: true, typicalOf: isWeight,
	ways: dividingBy(func(in graph.Inputs) num.Value { return in.SizeA.Add(in.SizeB) }),
}

// OverSetSize divides the shared cells by the size of one set.
var OverSetSize = &Mistake{
	Name: "over-set-size", needsLists: true, typicalOf: isWeight,
	ways: dividingBy(
		func(in graph.Inputs) num.Value { return in.SizeA }, func(in graph.Inputs) num.Value { return in.SizeB }),
}

func dividingBy(divisors ...func(graph.Inputs) num.Value) func(*model.Result) []scenario {
	return func(*model.Result) (ways []scenario) {
		for _, divisor := range divisors {
			ways = append(ways, scenario{divisor: divisor})
		}
		return ways
	}
}

// WrongPruning does not prune, or also drops the weights that equal the threshold.
var WrongPruning = &Mistake{
	Name: "prune", makesManyEdges: true,
	typicalOf: func(kind *Kind) bool { return kind.depth == ofGraph || kind == Weight },
	ways: func(r *model.Result) []scenario {
		return varied(r, func(s *model.Settings) { s.Prune = 0 }, func(s *model.Settings) { s.Prune *= 1 + 1e-9 })
	},
}

// RowOrder reads two rows in each other's place. Most often, the two rows are next to each other.
var RowOrder = &Mistake{
	Name: "row-order", rarity: 2,
	typicalOf: func(kind *Kind) bool { return kind.depth <= ofLists || kind.Shape == Matrix },
	ways: func(r *model.Result) (ways []scenario) {
		if !r.IsSmall() || !r.Source.HasDistances() {
			return nil
		}
		for b := range r.Len() {
			for a := range b {
				ways = append(ways, scenario{swap: swap{a, b}})
			}
		}
		return rarer(ways, func(s scenario) bool { return s.swap[1] == s.swap[0]+1 })
	},
}
