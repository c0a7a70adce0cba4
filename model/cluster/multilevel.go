package cluster

import (
	"context"

	"snnlab/model/graph"
)

// multilevel is the method that Louvain and Leiden share: sweep until nothing
// moves, merge each cluster into one node, and repeat until nothing merges.
type multilevel struct {
	// refine, if not nil, splits the clusters into the parts that are merged.
	refine func(g *graph.Graph, clusters Partition, resolution float64) Partition
	// mayStandAlone lets a node leave its cluster for a new one of its own.
	mayStandAlone bool
	// repeats starts again from the cells, in the clusters found, until that changes nothing.
	repeats bool
}

func (m multilevel) algorithm(name string) *Algorithm {
	return &Algorithm{
		Name: name,
		Find: func(ctx context.Context, g *graph.Graph, search Search) (Partition, error) {
			return m.run(ctx, g, search, nil)
		},
		Trace: func(ctx context.Context, g *graph.Graph, search Search) (Partition, *Trace, error) {
			trace := newTrace(g, search.Resolution)
			found, err := m.run(ctx, g, search, trace)
			return found, trace, err
		},
	}
}

func (m multilevel) run(ctx context.Context, g *graph.Graph, search Search, trace *Trace) (Partition, error) {
	// Nodes are renumbered so that every level is visited in numerical order.
	nodeOf := Singles(g.Len())
	if search.Order != nil {
		for place, i := range search.Order {
			nodeOf[i] = int32(place)
		}
		g = merge(g, nodeOf)
	}
	found := Singles(g.Len())
	for !g.IsEmpty() {
		from := found
		trace.repeat(from)
		var err error
		if found, err = m.iterate(ctx, g, nodeOf, from, search.Resolution, trace); err != nil {
			return nil, err
		}
		if !m.repeats || found.Equal(from) {
			break
		}
	}
	trace.finish(found)
	return found, nil
}

// iterate moves and merges from the cells' clusters. NodeOf gives each cell's node in g.
func (m multilevel) iterate(
	ctx context.Context, g *graph.Graph, nodeOf, from Partition, resolution float64, trace *Trace,
) (Partition, error) {
	start := make(Partition, g.Len())
	for cell, node := range nodeOf {
		start[node] = from[cell]
	}
	for {
		trace.begin(nodeOf, start)
		clusters, err := newSweeper(g, start, resolution, m.mayStandAlone).settle(ctx, trace)
		if err != nil {
			return nil, err
		}
		groups := clusters
		if m.refine != nil && clusters.Count() < g.Len() {
			if groups = m.refine(g, clusters, resolution); groups.Count() == g.Len() {
				groups = Pieces(g, clusters) // or else the clusters would be lost
			}
			trace.refined(groups)
		}
		if groups.Count() == g.Len() {
			return NewPartition(nodeOf), nil
		}
		start = make(Partition, groups.Count())
		for node, group := range groups {
			start[group] = clusters[node]
		}
		nodeOf, g = carry(nodeOf, groups), merge(g, groups)
	}
}

// merge makes each group one node, whose diagonal entry is the group's Σin.
// The new rows are not sorted, which no search needs.
func merge(g *graph.Graph, groups Partition) *graph.Graph {
	n := groups.Count()
	start := make([]int32, 1, n+1)
	diagonal := make([]float64, n)
	var to []int32
	var weight []float64
	sums := newTally(n)
	for group, nodes := range groups.Groups() {
		for _, i := range nodes {
			diagonal[group] += g.Diagonal()[i]
			sums.add(g, i, groups)
		}
		for _, l := range sums.take() {
			if int(l.cluster) == group {
				diagonal[group] += l.weight
			} else {
				to = append(to, l.cluster)
				weight = append(weight, l.weight)
			}
		}
		start = append(start, int32(len(to)))
	}
	return graph.FromRows(start, to, weight, diagonal)
}
