package mark

import (
	"snnlab/model"
	"snnlab/model/num"
)

// The mistakes in sums of weights, Q and ΔQ.

// InsideOnce counts each inside edge once in Σin.
var InsideOnce = &Mistake{Name: "inside-once", typicalOf: isSum, ways: withSums(sums{insideOnce: true})}

// MForTwoM takes m for 2m, or 2m for m.
var MForTwoM = &Mistake{
	Name: "m-for-2m", typicalOf: isSum,
	ways: func(r *model.Result) []scenario {
		return []scenario{
			{sums: sums{m: r.Graph.M().Div(num.Two)}},
			{sums: sums{m: r.Graph.M().Mul(num.Two)}},
			{rarity: 1, sums: sums{insideFactor: 2}},                  // in the first part of a term only
			{rarity: 1, sums: sums{chanceFactor: 4}},                  // in its second part only
			{rarity: 1, sums: sums{insideFactor: 2, chanceFactor: 2}}, // in the 1/2m before the sum over pairs
			{rarity: 1, sums: sums{chanceFactor: 2}},                  // in kᵢkⱼ/2m
		}
	},
}

// TotalWithoutOutside leaves the edges that leave a cluster out of Σtot.
var TotalWithoutOutside = &Mistake{
	Name: "total-without-outside", typicalOf: isSum, ways: withSums(sums{withoutOutside: true}),
}

// NoDiagonal leaves out the i = j terms.
var NoDiagonal = &Mistake{Name: "no-diagonal", rarity: 1, typicalOf: isSum, ways: withSums(sums{noDiagonal: true})}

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

// InverseResolution takes 1/γ for γ, as Gephi does.
var InverseResolution = &Mistake{
	Name: "inverse-resolution", typicalOf: isSum,
	ways: func(r *model.Result) []scenario {
		return varied(r, func(s *model.Settings) { s.Resolution = num.One.Div(s.Gamma()).Float() })
	},
}

// NoChance subtracts nothing from the weight inside.
var NoChance = &Mistake{Name: "no-chance", typicalOf: isSum, ways: withSums(sums{noChance: true})}

// OneTerm gives one cluster's term as Q.
var OneTerm = &Mistake{
	Name: "one-term", typicalOf: isSum, spares: isNotQ,
	ways: func(*model.Result) (ways []scenario) {
		const mostClusters = 4
		for c := range mostClusters {
			ways = append(ways, scenario{sums: sums{onlyCluster: c + 1}})
		}
		return ways
	},
}

// QForDelta gives Q after a move as the move's ΔQ.
var QForDelta = &Mistake{Name: "q-for-dq", typicalOf: isSum, spares: isNotDelta, ways: withSums(sums{qForDelta: true})}

// TimesTwoM does not divide by 2m, as leidenalg's quality() does not.
var TimesTwoM = &Mistake{Name: "times-2m", typicalOf: isSum, ways: withSums(sums{timesTwoM: true})}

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
