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

// keptSums holds each node's links until a neighbor moves. After the first sweeps, few nodes touch more
// clusters than there is room for.
type keptSums struct {
	links  []link
	counts []int8
}

const (
	keptLinks = 12
	stale     = -1
)

func newKeptSums(n int) keptSums {
	return keptSums{links: make([]link, n*keptLinks), counts: slices.Repeat([]int8{stale}, n)}
}

func (k keptSums) of(i int) (links []link, isKept bool) {
	count := int(k.counts[i])
	return k.links[i*keptLinks : i*keptLinks+max(count, 0)], count != stale
}

func (k keptSums) keep(i int, links []link) {
	if len(links) <= keptLinks {
		k.counts[i] = int8(copy(k.links[i*keptLinks:], links))
	}
}

// renumber gives the clusters new numbers. Where two links become one, the row must be added anew.
func (k keptSums) renumber(became []int32) {
	for i := range k.counts {
		links, _ := k.of(i)
		for at := range links {
			c := became[links[at].cluster]
			if slices.ContainsFunc(links[:at], func(l link) bool { return l.cluster == c }) {
				k.counts[i] = stale
				break
			}
			links[at].cluster = c
		}
	}
}

func (k keptSums) forget(nodes ...int32) {
	for _, i := range nodes {
		k.counts[i] = stale
	}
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
