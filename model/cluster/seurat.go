package cluster

import (
	"context"
	"slices"

	"snnlab/model/graph"
)

// Seurat is the search of Seurat 5's FindClusters, to the last bit: Louvain from ten random
// starts, after which each single cell of the best start is folded into a larger cluster.
// It ignores the diagonal, and of an Order it takes only the seed.
var Seurat = Algorithms.Add(3, &Algorithm{
	Name: "seurat",
	Find: func(ctx context.Context, g *graph.Graph, search Search) (Partition, error) {
		run, err := RunSeurat(ctx, g, search)
		if err != nil {
			return nil, err
		}
		return NewPartition(run.Labels), nil
	},
	Trace: func(ctx context.Context, g *graph.Graph, search Search) (Partition, *Trace, error) {
		run, err := RunSeurat(ctx, g, search)
		if err != nil {
			return nil, nil, err
		}
		trace, err := run.Trace(ctx)
		return NewPartition(run.Labels), trace, err
	},
})

// SeuratRun is all that Seurat's search found.
type SeuratRun struct {
	Starts []Start // none for a graph with no edges
	Winner int
	Labels []int32 // each cell's cluster, numbered as Seurat numbers them
	// HasNoTarget is set if every cell of the winner is single. Seurat then stops with an error.
	HasNoTarget bool

	graph      *graph.Graph
	resolution float64
	folds      []fold
}

// Start is one of the ten searches.
type Start struct {
	Labels     []int32
	Score      float64 // its Q
	Iterations int

	random javaRandom // as it began
}

// RunSeurat runs the search.
func RunSeurat(ctx context.Context, g *graph.Graph, search Search) (*SeuratRun, error) {
	const starts = 10
	run := &SeuratRun{graph: g, resolution: search.Resolution, Labels: Singles(g.Len())}
	if g.EdgeCount() == g.Loops() {
		return run, nil
	}
	s := newSeuratSearch(g, search.Resolution, newJavaRandom(search.Seed))
	for at := range starts {
		start, err := s.start(ctx)
		if err != nil {
			return nil, err
		}
		run.Starts = append(run.Starts, start)
		if start.Score > run.Starts[run.Winner].Score {
			run.Winner = at
		}
	}
	run.Labels = bySize(run.Starts[run.Winner].Labels)
	run.foldSingles()
	return run, nil
}

// Trace runs the winning start again, and records its steps and the folding.
func (run *SeuratRun) Trace(ctx context.Context) (*Trace, error) {
	trace := newTrace(run.graph, run.resolution)
	if run.Starts == nil {
		return trace, nil
	}
	s := newSeuratSearch(run.graph, run.resolution, run.Starts[run.Winner].random)
	s.trace = trace
	winner, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	trace.fold(bySize(winner.Labels), run.folds)
	trace.finish(NewPartition(run.Labels))
	return trace, nil
}

// bySize numbers the clusters from the largest. Those of equal size keep their order.
func bySize(labels []int32) []int32 {
	sizes := Partition(labels).Sizes()
	order := Singles(len(sizes))
	slices.SortStableFunc(order, func(a, b int32) int { return sizes[b] - sizes[a] })
	numbers := make([]int32, len(order))
	for number, c := range order {
		numbers[c] = int32(number)
	}
	return carry(labels, numbers)
}

// carry gives each cell what its node has.
func carry(nodeOf, byNode []int32) []int32 {
	byCell := make([]int32, len(nodeOf))
	for cell, node := range nodeOf {
		byCell[cell] = byNode[node]
	}
	return byCell
}
