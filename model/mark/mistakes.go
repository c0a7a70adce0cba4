package mark

import (
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Mistake is a usual way to go wrong. Output calls it a slip.
type Mistake struct {
	Name string

	// ways returns each scenario in which it is made. One with no working uses the right one.
	ways       func(right *model.Result) []scenario
	needsLists bool
	typicalOf  func(*Kind) bool // optional: the questions of its own step
	spares     func(*Kind) bool // optional: questions that it must not be blamed for
}

func (m *Mistake) String() string { return m.Name }

func (m *Mistake) isTypicalOf(kind *Kind) bool { return m.typicalOf != nil && m.typicalOf(kind) }

func (m *Mistake) canAffect(kind *Kind) bool { return m.spares == nil || !m.spares(kind) }

// Mistakes lists every mistake, in the order in which they are tried.
var Mistakes = []*Mistake{
	WrongSelf, SeuratDiagonal, SelfAsNeighbor, WrongK, WrongRule, SymmetrizedSets, WrongWeight, DoubleCountedUnion,
	WrongPruning, InsideOnce, MForTwoM, TotalWithoutOutside, NoDiagonal, Unweighted, NoResolution, NoLeavingCost,
	WrongLoop, RowOrder,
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

func isSum(kind *Kind) bool { return kind.depth == ofSums }

// WrongSelf puts each cell in its own set when self is off, or leaves it out when self is on.
var WrongSelf = &Mistake{
	Name: "self", needsLists: true,
	ways: func(r *model.Result) []scenario { return varied(r, func(s *model.Settings) { s.Self = !s.Self }) },
}

// SeuratDiagonal counts the 1s that Seurat prints on the diagonal, as entries or as loops.
var SeuratDiagonal = &Mistake{
	Name: "self", needsLists: true,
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
	Name: "self-as-neighbor", needsLists: true,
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
	Name: "k", needsLists: true,
	ways: func(r *model.Result) []scenario {
		if !r.Source.HasDistances() {
			return nil
		}
		return varied(r, func(s *model.Settings) { s.K++ }, func(s *model.Settings) { s.K-- })
	},
}

// WrongRule uses another rule, or weighs pairs that are no candidates.
var WrongRule = &Mistake{
	Name: "symmetrization", needsLists: true,
	typicalOf: func(kind *Kind) bool { return kind.depth == ofCandidates },
	ways: func(r *model.Result) (ways []scenario) {
		for _, rule := range graph.Rules.All() {
			ways = append(ways, varied(r, func(s *model.Settings) { s.Rule = rule })...)
		}
		return append(ways, scenario{rework: func(s *scenario, p graph.Pair) graph.Pair {
			p.Candidate = true
			return s.pairs.Finish(p)
		}})
	},
}

// SymmetrizedSets makes the lists undirected before comparing them.
var SymmetrizedSets = &Mistake{
	Name: "symmetrized-sets", needsLists: true,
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
	Name: "weight", needsLists: true,
	ways: func(r *model.Result) (ways []scenario) {
		for _, weight := range graph.Weights.All() {
			ways = append(ways, varied(r, func(s *model.Settings) { s.Weight = weight })...)
		}
		return ways
	},
}

// DoubleCountedUnion takes |X| + |Y| for the size of the union.
var DoubleCountedUnion = &Mistake{
	Name: "double-counted-union", needsLists: true,
	ways: func(r *model.Result) []scenario {
		if !r.Pairs.WeighSets() {
			return nil
		}
		return []scenario{{rework: func(s *scenario, p graph.Pair) graph.Pair {
			p.Inputs.Union = p.Inputs.SizeA.Add(p.Inputs.SizeB)
			p.Formula = s.pairs.Weigh(p.Inputs)
			return s.pairs.Finish(p)
		}}}
	},
}

// WrongPruning does not prune, or also drops the weights that equal the threshold.
var WrongPruning = &Mistake{
	Name:      "prune",
	typicalOf: func(kind *Kind) bool { return kind == Kept },
	ways: func(r *model.Result) []scenario {
		return varied(r, func(s *model.Settings) { s.Prune = 0 }, func(s *model.Settings) { s.Prune *= 1 + 1e-9 })
	},
}

// InsideOnce counts each inside edge once in Σin.
var InsideOnce = &Mistake{Name: "inside-once", typicalOf: isSum, ways: withSums(sums{insideOnce: true})}

// MForTwoM takes m for 2m, or 2m for m.
var MForTwoM = &Mistake{
	Name: "m-for-2m", typicalOf: isSum,
	ways: func(r *model.Result) []scenario {
		return []scenario{
			{sums: sums{insideFactor: 2, chanceFactor: 4}}, // in both parts of a term
			{sums: sums{insideFactor: 2}},                  // in its first part only
			{sums: sums{chanceFactor: 4}},                  // in its second part only
			{sums: sums{insideFactor: 2, chanceFactor: 2}}, // in the 1/2m before the sum over pairs
			{sums: sums{chanceFactor: 2}},                  // in kᵢkⱼ/2m
			{sums: sums{m: r.Graph.M().Mul(num.Two)}},
		}
	},
}

// TotalWithoutOutside leaves the edges that leave a cluster out of Σtot.
var TotalWithoutOutside = &Mistake{
	Name: "total-without-outside", typicalOf: isSum, ways: withSums(sums{withoutOutside: true}),
}

// NoDiagonal leaves out the i = j terms.
var NoDiagonal = &Mistake{Name: "no-diagonal", typicalOf: isSum, ways: withSums(sums{noDiagonal: true})}

// Unweighted counts every edge as 1.
var Unweighted = &Mistake{
	Name: "unweighted", typicalOf: isSum,
	spares: func(kind *Kind) bool { return kind.depth < ofGraph },
	ways: func(*model.Result) []scenario {
		return []scenario{{reweigh: func(num.Value, bool) num.Value { return num.One }}}
	},
}

// NoResolution leaves γ out.
var NoResolution = &Mistake{
	Name: "resolution", typicalOf: isSum,
	ways: func(r *model.Result) []scenario { return varied(r, func(s *model.Settings) { s.Resolution = 1 }) },
}

// NoLeavingCost scores a move by the gain of joining alone.
var NoLeavingCost = &Mistake{Name: "no-leaving-cost", typicalOf: isSum, ways: withSums(sums{noLeaving: true})}

// WrongLoop counts a loop by another convention.
var WrongLoop = &Mistake{
	Name: "loop", typicalOf: isSum,
	ways: func(r *model.Result) []scenario {
		if r.Graph.Loops() == 0 {
			return nil
		}
		half := num.One.Div(num.Two)
		return []scenario{
			{reweigh: scaleLoops(half), sums: sums{m: r.Graph.M()}},
			{reweigh: scaleLoops(half)},
			{reweigh: scaleLoops(num.Two)},
			{reweigh: scaleLoops(num.Value{})},
		}
	},
}

func scaleLoops(factor num.Value) func(num.Value, bool) num.Value {
	return func(weight num.Value, isLoop bool) num.Value {
		if isLoop {
			return weight.Mul(factor)
		}
		return weight
	}
}

// RowOrder reads two rows in each other's place.
var RowOrder = &Mistake{
	Name: "row-order",
	ways: func(r *model.Result) (ways []scenario) {
		if !r.IsSmall() || !r.Source.HasDistances() {
			return nil
		}
		for b := range r.Len() {
			for a := range b {
				ways = append(ways, scenario{swap: swap{a, b}})
			}
		}
		return ways
	},
}
