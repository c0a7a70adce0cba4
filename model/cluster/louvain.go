package cluster

import (
	"context"
	"math/rand/v2"
	"slices"
)

// Search says how to look for clusters.
type Search struct {
	Resolution float64
	Order      []int32 // the nodes in order of visit; nil for input order
	Leiden     bool    // refine before merging
	Trace      *Trace  // if not nil, told of every visit
}

// Shuffled returns n nodes in an order that depends on the seed alone.
func Shuffled(n int, seed uint64) []int32 {
	order := Singles(n)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// Find runs Louvain, or Leiden: sweep until nothing moves, merge each cluster
// into one node, and repeat until nothing merges.
func (g *Graph) Find(ctx context.Context, search Search) (Partition, error) {
	// Nodes are renumbered so that every level is visited in numerical order.
	nodeOf := Singles(g.Len())
	if search.Order != nil {
		for place, i := range search.Order {
			nodeOf[i] = int32(place)
		}
		g = g.merge(nodeOf)
	}
	for start := Singles(g.Len()); !g.IsEmpty(); {
		search.Trace.begin(g, nodeOf, start, search.Resolution)
		clusters, err := newSweeper(g, start, search).settle(ctx)
		if err != nil {
			return nil, err
		}
		groups := clusters
		if search.Leiden && clusters.Count() < g.Len() {
			groups = g.refine(clusters, search.Resolution)
			search.Trace.refined(groups)
		}
		if groups.Count() == g.Len() {
			break
		}
		start = make(Partition, groups.Count())
		for node, group := range groups {
			start[group] = clusters[node]
		}
		for i, node := range nodeOf {
			nodeOf[i] = groups[node]
		}
		g = g.merge(groups)
	}
	found := NewPartition(nodeOf)
	search.Trace.finish(found)
	return found, nil
}

// merge makes each group one node, whose diagonal entry is the group's Σin.
// Its rows are not sorted, which no search needs.
func (g *Graph) merge(groups Partition) *Graph {
	n := groups.Count()
	merged := &Graph{start: make([]int32, 1, n+1), diagonal: make([]float64, n)}
	sums := newTally(n)
	for group, nodes := range groups.Groups() {
		for _, i := range nodes {
			merged.diagonal[group] += g.diagonal[i]
			sums.add(g, i, groups)
		}
		for _, l := range sums.take() {
			if int(l.cluster) == group {
				merged.diagonal[group] += l.weight
			} else {
				merged.to, merged.weight = append(merged.to, l.cluster), append(merged.weight, l.weight)
			}
		}
		merged.start = append(merged.start, int32(len(merged.to)))
	}
	merged.addUp()
	return merged
}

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

func (t *tally) add(g *Graph, i int, clusterOf []int32) {
	to, weights := g.row(i)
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
