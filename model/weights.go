package model

import (
	"math"

	"snnlab/model/num"
)

// overlap is all that the rules and weights need to know about two lists.
type overlap struct {
	rankAB, rankBA int32 // each cell's place in the other's list, from 1; 0 if absent
	shared         int32 // |N(a) ∩ N(b)|
	rankSum        int32 // the smallest sum of a shared member's two ranks
}

func (o overlap) arrows() int { return int(min(o.rankAB, 1) + min(o.rankBA, 1)) }

// admits reports whether the rule makes the pair a candidate.
func (r Rule) admits(o overlap) bool {
	switch r {
	case Mutual:
		return o.arrows() == 2
	case Shared:
		return o.arrows() > 0 || o.shared > 0
	case Union, Average:
	}
	return o.arrows() > 0
}

// halves reports whether the rule gives the pair half its weight.
func (r Rule) halves(o overlap) bool { return r == Average && o.arrows() == 1 }

// LeastRankWeight keeps an edge whose shared member is last in both lists.
var LeastRankWeight = num.Typed(1e-6)

// formula applies the chosen weight to cells a and b.
func (l *linker) formula(a, b int, o overlap) num.Value {
	shared := int(o.shared)
	switch l.Weight {
	case Jaccard: // |X ∩ Y| / |X ∪ Y|
		return l.whole(shared).Div(l.whole(l.setSize(a) + l.setSize(b) - shared))
	case Count:
		return l.whole(shared)
	case Inverse:
		if d := l.geometry.distance(a, b); !d.IsZero() {
			return l.whole(1).Div(d)
		}
		return l.whole(1).Div(l.standIn)
	case Rank: // k − r/2
		if shared == 0 {
			return num.Value{}
		}
		if w := l.whole(2*l.K - int(o.rankSum)).Div(l.whole(2)); w.Float() > 0 {
			return w
		}
		return LeastRankWeight
	case Fuzzy: // x + y − xy, the chance that either arrow holds
		x, y := l.arrow(a, o.rankAB), l.arrow(b, o.rankBA)
		if x == 1 || y == 1 {
			return l.whole(1)
		}
		return num.Float(x + y - x*y)
	case Binary:
	}
	return l.whole(1)
}

// weigh returns a candidate's weight before pruning.
func (l *linker) weigh(a, b int, o overlap) num.Value {
	if l.Symmetrize.halves(o) {
		return l.formula(a, b, o).Div(l.whole(2))
	}
	return l.formula(a, b, o)
}

// prunes reports whether a weight is positive but below the threshold.
func (l *linker) prunes(weight num.Value) bool {
	return !weight.IsZero() && weight.Cmp(l.threshold) < 0
}

// zeroStandIn returns what the inverse weight uses for a distance of 0: a
// millionth of the smallest positive listed distance.
func (l *linker) zeroStandIn() num.Value {
	smallest, from, to := math.Inf(1), -1, -1
	for i, list := range l.lists {
		for place, j := range list {
			if d := l.listed(i, place); d > 0 && d < smallest {
				smallest, from, to = d, i, int(j)
			}
		}
	}
	millionth := num.Typed(1e-6)
	if from < 0 {
		return millionth
	}
	return millionth.Mul(l.geometry.distance(from, to))
}

// StandIn returns what stands in for a distance of 0, if the weights need one.
func (w *Working) StandIn() (standIn num.Value, isUsed bool) {
	l := prepared(w.getLinker)
	for i := 0; i < w.Len() && w.Settings.Weight == Inverse && w.Source.HasDistances(); i++ {
		isUsed = isUsed || l.listed(i, 0) == 0
	}
	return l.standIn, isUsed
}

// Kernel is how a cell's arrows fade with distance under the fuzzy weight.
type Kernel struct {
	Rho   float64 // the smallest positive listed distance
	Sigma float64 // makes the arrows sum to log₂(k + 1)
}

// arrow returns exp(−(d − ρ)/σ) for the neighbor of i at that rank, 1 within ρ,
// and 0 for no neighbor.
func (l *linker) arrow(i int, rank int32) float64 {
	if rank == 0 {
		return 0
	}
	if beyond := l.listed(i, int(rank)-1) - l.kernels[i].Rho; beyond > 0 {
		return math.Exp(-beyond / l.kernels[i].Sigma)
	}
	return 1
}

func (l *linker) fitKernel(i int) (kernel Kernel) {
	k := len(l.lists[i])
	total, target := 0.0, math.Log2(float64(k+1))
	beyond := make([]float64, 0, k)
	for place := range k {
		d := l.listed(i, place)
		total += d
		if kernel.Rho == 0 {
			kernel.Rho = d
		}
		if d > kernel.Rho {
			beyond = append(beyond, d-kernel.Rho)
		} else {
			target-- // this arrow weighs 1 whatever σ is
		}
	}
	kernel.Sigma = 1e-3 * total / float64(k+1)
	if target <= 0 {
		return kernel
	}
	// The sum is convex and falling in 1/σ, so Newton's method cannot overshoot.
	rate := 0.0
	for step := 1.0; step > rate*1e-9; rate += step {
		sum, slope := 0.0, 0.0
		for _, d := range beyond {
			arrow := math.Exp(-d * rate)
			sum, slope = sum+arrow, slope+d*arrow
		}
		step = (sum - target) / slope
	}
	kernel.Sigma = max(kernel.Sigma, 1/rate)
	return kernel
}

// WeightRange returns the largest weight that the formula can give, if it has one.
func (w *Working) WeightRange() (most num.Value, bounded bool) {
	s := w.Settings
	switch {
	case w.Source.Kind == Weights || s.Weight == Inverse:
		return num.Value{}, false
	case s.Weight == Count && s.Self:
		return num.Int(s.K + 1), true
	case s.Weight == Count || s.Weight == Rank:
		return num.Int(s.K), true
	}
	return num.One, true
}
