package cluster

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"snnlab/model/graph"
)

// Shuffler places a graph's edges at random, again and again. Each edge keeps its weight, and each of its two ends
// lands on node i with the chance kᵢ/2m. The mean weight between two nodes is then exactly modularity's kᵢkⱼ/2m.
type Shuffler struct {
	graph  *graph.Graph
	rng    *rand.Rand
	limits []float64 // the running sums of the strengths
}

// NewShuffler always gives the same shuffles for the same graph, which must have an edge.
func NewShuffler(g *graph.Graph) *Shuffler {
	limits := floats.CumSum(make([]float64, g.Len()), g.Strengths())
	return &Shuffler{graph: g, rng: rand.New(rand.NewPCG(2, 2)), limits: limits}
}

// Landing is where one edge fell.
type Landing struct {
	A, B int
	From graph.Edge
}

// Next returns one shuffle.
func (s *Shuffler) Next() (landings []Landing) {
	for e := range s.graph.Edges() {
		a, b := s.pick(), s.pick()
		landings = append(landings, Landing{A: min(a, b), B: max(a, b), From: e})
	}
	return landings
}

func (s *Shuffler) pick() int {
	// This is above 0, so a node with no strength is never the first to reach it.
	target := (1 - s.rng.Float64()) * s.limits[len(s.limits)-1]
	i, _ := slices.BinarySearch(s.limits, target)
	return i
}
