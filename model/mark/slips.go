package mark

import (
	"slices"

	"snnlab/model"
	"snnlab/model/num"
)

// Slip is a usual mistake.
type Slip string

// The slips.
const (
	SlipSelf                Slip = "self"
	SlipSelfAsNeighbor      Slip = "self-as-neighbor"
	SlipK                   Slip = "k"
	SlipSymmetrization      Slip = "symmetrization"
	SlipSymmetrizedSets     Slip = "symmetrized-sets"
	SlipWeight              Slip = "weight"
	SlipDoubleCountedUnion  Slip = "double-counted-union"
	SlipPrune               Slip = "prune"
	SlipInsideOnce          Slip = "inside-once"
	SlipMFor2M              Slip = "m-for-2m"
	SlipTotalWithoutOutside Slip = "total-without-outside"
	SlipNoDiagonal          Slip = "no-diagonal"
	SlipUnweighted          Slip = "unweighted"
	SlipResolution          Slip = "resolution"
	SlipNoLeavingCost       Slip = "no-leaving-cost"
	SlipScaledGain          Slip = "scaled-gain"
	SlipLoop                Slip = "loop"
	SlipRowOrder            Slip = "row-order"
)

// Finding is a slip that gives the learner's answer.
type Finding struct {
	Slip       Slip
	Working    *model.Working // with the slip made, where it is one of lists or settings
	Swapped    [2]int         // for SlipRowOrder
	OnDiagonal bool           // for SlipSelf: each cell was given an edge to itself
}

// variant is a slip and the scenario in which it is made.
type variant struct {
	slip     Slip
	scenario *scenario
}

// maxSwapped is the most cells for which every swap of two rows is tried.
const maxSwapped = 16

// slips returns every way to make one slip on this working. Nothing is computed
// until a scenario is asked a question.
func (m *marker) slips() (variants []variant) {
	w := m.right.w
	add := func(slip Slip, s scenario) {
		if s.ctx = m.right.ctx; s.w == nil {
			s.w = w
		}
		variants = append(variants, variant{slip, &s})
	}
	vary := func(slip Slip, change func(*model.Settings)) {
		if varied, err := w.Vary(change); err == nil && !varied.Settings.Equal(w.Settings) {
			add(slip, scenario{w: varied})
		}
	}
	if w.Source.Kind != model.Weights {
		listSlips(w, add, vary)
	}
	vary(SlipPrune, func(s *model.Settings) { s.Prune = 0 })
	vary(SlipPrune, func(s *model.Settings) { s.Prune *= 1 + 1e-9 })
	add(SlipInsideOnce, scenario{sums: sums{insideOnce: true}})
	// m for 2m can creep into either part of a term or both, or into the pair form's 1/2m.
	for _, factors := range [][2]int{{2, 4}, {2, 1}, {1, 4}, {2, 2}, {1, 2}} {
		add(SlipMFor2M, scenario{sums: sums{inFactor: factors[0], chanceFactor: factors[1]}})
	}
	add(SlipMFor2M, scenario{sums: sums{m: w.Graph().M().Mul(num.Two)}})
	add(SlipTotalWithoutOutside, scenario{sums: sums{withoutOutside: true}})
	add(SlipNoDiagonal, scenario{sums: sums{noDiagonal: true}})
	add(SlipUnweighted, scenario{reweigh: func(num.Value, bool) num.Value { return num.One }})
	vary(SlipResolution, func(s *model.Settings) { s.Resolution = 1 })
	add(SlipNoLeavingCost, scenario{sums: sums{noLeaving: true}})
	if w.Graph().Loops() > 0 {
		half := num.One.Div(num.Two)
		add(SlipLoop, scenario{reweigh: scaleLoops(half), sums: sums{m: w.Graph().M()}})
		for _, factor := range []num.Value{half, num.Two, {}} {
			add(SlipLoop, scenario{reweigh: scaleLoops(factor)})
		}
	}
	for b := 1; b < w.Len() && w.Len() <= maxSwapped && w.Source.HasDistances(); b++ {
		for a := range b {
			add(SlipRowOrder, scenario{swap: [2]int{a, b}})
		}
	}
	return variants
}

func scaleLoops(factor num.Value) func(num.Value, bool) num.Value {
	return func(weight num.Value, isLoop bool) num.Value {
		if isLoop {
			return weight.Mul(factor)
		}
		return weight
	}
}

func listSlips(w *model.Working, add func(Slip, scenario), vary func(Slip, func(*model.Settings))) {
	s := w.Settings
	vary(SlipSelf, func(s *model.Settings) { s.Self = !s.Self })
	// Seurat prints 1s on the diagonal, which may be taken as entries or as loops.
	for _, loop := range []num.Value{num.One.Div(num.Two), num.One} {
		add(SlipSelf, scenario{onDiagonal: true, weigh: func(p model.Pair) num.Value {
			if p.A == p.B && s.Self && s.Weight == model.Jaccard {
				return loop
			}
			return p.Final
		}})
	}
	if w.Source.HasDistances() {
		withSelf, _ := w.Vary(func(s *model.Settings) { s.Self = true }) // always allowed
		add(SlipSelfAsNeighbor, scenario{w: withSelf.WithLists(func(i int) []int { return w.Neighbors(i)[:s.K-1] })})
		vary(SlipK, func(s *model.Settings) { s.K++ })
		vary(SlipK, func(s *model.Settings) { s.K-- })
	}
	for _, rule := range model.Rules {
		vary(SlipSymmetrization, func(s *model.Settings) { s.Symmetrize = rule })
	}
	add(SlipSymmetrization, scenario{weigh: func(p model.Pair) num.Value { return finish(w, p, p.Formula) }})
	if w.Len() <= MaxMatrixCells {
		for _, isJoined := range []func(a, b bool) bool{func(a, b bool) bool { return a || b }, func(a, b bool) bool { return a && b }} {
			undirected := w.WithLists(func(i int) []int {
				return slices.DeleteFunc(w.EveryCell(), func(j int) bool { return !isJoined(w.Lists(i, j), w.Lists(j, i)) })
			})
			add(SlipSymmetrizedSets, scenario{w: undirected, weigh: func(p model.Pair) num.Value {
				return asCandidate(w, w.Pair(p.A, p.B), p.Formula)
			}})
		}
	}
	for _, weight := range model.AllWeights {
		vary(SlipWeight, func(s *model.Settings) { s.Weight = weight })
	}
	if s.Weight == model.Jaccard {
		add(SlipDoubleCountedUnion, scenario{weigh: func(p model.Pair) num.Value {
			return asCandidate(w, p, num.Int(len(p.Shared)).Div(num.Int(len(p.Shared)+len(p.Union))))
		}})
	}
}

// asCandidate returns the pair's final weight if its formula had given this.
func asCandidate(w *model.Working, p model.Pair, formula num.Value) num.Value {
	if !p.Candidate {
		formula = num.Value{}
	}
	return finish(w, p, formula)
}

// finish halves and prunes a weight as the settings would.
func finish(w *model.Working, p model.Pair, weight num.Value) num.Value {
	if p.Halved {
		weight = weight.Div(num.Two)
	}
	switch {
	case p.ByHand:
		return p.Final
	case w.Prunes(weight):
		return num.Value{}
	}
	return weight
}
