package model

import (
	"context"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/parallel"
)

// Grid holds the algorithm's number of clusters for several k and γ.
type Grid struct {
	Ks          []int
	Resolutions []float64
	Algorithm   *cluster.Algorithm
	Counts      [][]int // by k, then γ; 0 where there are no edges
}

// PastLimits is the count for a graph that is too large to build.
const PastLimits = -1

func gridKs(w *Working) []int {
	if !w.Source.HasDistances() {
		return []int{w.Settings.K}
	}
	ks := []int{2, 3, 5, 7, 10, 14, 19, 30} // every preset's k is here
	if w.IsSmall() {
		ks = []int{1, 2, 3, 4, 5, 6, 7, 10}
	}
	return slices.DeleteFunc(ks, func(k int) bool { return k >= w.Len() })
}

func countOverGrid(ctx context.Context, w *Working) (Grid, error) {
	grid := Grid{Ks: gridKs(w), Resolutions: []float64{0.1, 0.25, 0.5, 0.8, 1, 2, 3, 5}}
	grid.Counts = make([][]int, len(grid.Ks))
	const mostForTenStarts = 1000 // on 20,000 cells they would take over a minute
	grid.Algorithm = w.Settings.Algorithm
	isTooSlow := grid.Algorithm == cluster.Seurat && w.Len() > mostForTenStarts
	if isTooSlow && !w.DropsDiagonal() { // Louvain would keep the diagonal, and so count on another graph
		grid.Algorithm = cluster.Louvain
	}
	// The largest k's ranking serves all the others.
	widest, err := w.Vary(func(s *Settings) { s.K, s.Algorithm = slices.Max(grid.Ks), grid.Algorithm })
	if err != nil {
		return Grid{}, err
	}
	err = parallel.Each(ctx, "counting clusters", len(grid.Ks), func(ctx context.Context, _, row int) (err error) {
		grid.Counts[row], err = countClusters(ctx, widest, grid.Ks[row], grid.Resolutions)
		return err
	})
	return grid, err
}

func countClusters(ctx context.Context, w *Working, k int, resolutions []float64) (counts []int, err error) {
	counts = make([]int, len(resolutions))
	for at, gamma := range resolutions {
		w, err = w.Vary(func(s *Settings) { s.K, s.Resolution = k, gamma })
		if err != nil {
			return nil, err
		}
		built, err := GraphStage.Get(ctx, w)
		if err != nil {
			return slices.Repeat([]int{PastLimits}, len(counts)), ctx.Err()
		}
		if built.Graph.IsEmpty() {
			return counts, nil
		}
		found, err := ClustersStage.Get(ctx, w)
		if err != nil {
			return nil, err
		}
		counts[at] = found.Count()
	}
	return counts, nil
}
