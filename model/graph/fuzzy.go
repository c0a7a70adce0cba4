package graph

import (
	"math"

	"snnlab/model/distance"
	"snnlab/model/num"
)

// Fuzzy is UMAP's weight, which scanpy uses: a + b − ab, the chance that at
// least one of the pair's two arrows holds.
var Fuzzy = Weights.Add(6, &Weight{
	Name:        "fuzzy",
	Reads:       Distances,
	Fit:         fitFuzzy,
	Most:        AtMostOne,
	NeedsSolver: true,
})

// Kernel is how a cell's arrows fade with distance.
type Kernel struct {
	Rho   float64 // the smallest positive listed distance
	Sigma float64 // makes the arrows sum to log₂(k + 1)
}

// At returns the weight of an arrow of length d: exp(−(d − ρ)/σ), and 1 within ρ.
func (k Kernel) At(d float64) float64 {
	if d <= k.Rho {
		return 1
	}
	return math.Exp(-(d - k.Rho) / k.Sigma)
}

// FuzzyTotal is what a cell's k arrows add up to.
func FuzzyTotal(k int) float64 { return math.Log2(float64(k + 1)) }

// FuzzyFormula is the Formula of Fuzzy.
type FuzzyFormula struct {
	Kernels []Kernel // one for each cell
	lists   *distance.Lists
}

func fitFuzzy(sets Sets) Formula {
	f := &FuzzyFormula{Kernels: make([]Kernel, sets.Lists.Len()), lists: sets.Lists}
	for i := range f.Kernels {
		f.Kernels[i] = fitKernel(sets.Lists, i)
	}
	return f
}

// Weigh returns a + b − ab.
func (f *FuzzyFormula) Weigh(in Inputs) num.Value {
	a, b := f.Arrows(in)
	if a == 1 || b == 1 {
		return num.One
	}
	return num.Float(a + b - a*b)
}

// Arrows returns the weights of the arrow from A to B and of the arrow back.
func (f *FuzzyFormula) Arrows(in Inputs) (there, back float64) {
	return f.arrow(in.A, in.RankOfB), f.arrow(in.B, in.RankOfA)
}

// arrow returns the weight of the arrow to the neighbor of i at that rank, and 0 for no neighbor.
func (f *FuzzyFormula) arrow(i, rank int) float64 {
	if rank == 0 {
		return 0
	}
	return f.Kernels[i].At(f.lists.DistanceAt(i, rank))
}

func fitKernel(lists *distance.Lists, i int) (kernel Kernel) {
	k := len(lists.Row(i))
	target := FuzzyTotal(k)
	beyond := make([]float64, 0, k)
	var total float64
	for rank := 1; rank <= k; rank++ {
		d := lists.DistanceAt(i, rank)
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
	kernel.Sigma = 1e-3 * total / float64(k+1) // the floor, also used if no σ reaches the target
	if target > 0 {
		kernel.Sigma = max(kernel.Sigma, 1/solveRate(beyond, target))
	}
	return kernel
}

// solveRate finds the r at which Σ exp(−d·r) equals the target. The sum is
// convex and falling in r, so Newton's method cannot overshoot.
func solveRate(distances []float64, target float64) (rate float64) {
	for step := 1.0; step > rate*1e-9; rate += step {
		var sum, slope float64
		for _, d := range distances {
			arrow := math.Exp(-d * rate)
			sum += arrow
			slope += d * arrow
		}
		step = (sum - target) / slope
	}
	return rate
}
