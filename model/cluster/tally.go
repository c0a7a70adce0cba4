package cluster

import (
	"slices"

	"snnlab/model/graph"
)

// link is kᵢ,C: the weight between a node and a cluster.
type link struct {
	cluster int32
	weight  float64
}

// tally adds up weights by cluster in time proportional to the edges seen.
type tally struct {
	sums    []float64
	touched []int32
	count   int
	links   []link
}

func newTally(n int) *tally { return &tally{sums: make([]float64, n), touched: make([]int32, n+1)} }

func (t *tally) add(g *graph.Graph, i int, clusterOf []int32) {
	to, weights := g.Row(i)
	// Local copies stay in registers.
	sums, touched, count := t.sums, t.touched, t.count
	for slot, j := range to {
		c := clusterOf[j]
		touched[count] = c
		if sums[c] == 0 {
			count++
		}
		sums[c] += weights[slot]
	}
	t.count = count
}

// take returns the sums, which stay valid until the next take, and starts anew.
func (t *tally) take() []link {
	t.links = slices.Grow(t.links[:0], t.count)[:t.count]
	for at, c := range t.touched[:t.count] {
		t.links[at] = link{c, t.sums[c]}
		t.sums[c] = 0
	}
	t.count = 0
	return t.links
}
