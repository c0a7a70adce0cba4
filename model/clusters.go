package model

import (
	"context"

	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

// Gamma returns the resolution.
func (w *Working) Gamma() num.Value { return num.Typed(w.Settings.Resolution) }

// Clusters returns the algorithm's result.
func (w *Working) Clusters() cluster.Partition { return prepared(w.getClusters) }

// Score returns the modularity of Partition. With no edges it means nothing.
func (w *Working) Score() cluster.Score { return prepared(w.getScore) }

// Partition returns the partition made by hand, or else the algorithm's result.
func (w *Working) Partition() cluster.Partition {
	if w.Settings.Partition != nil {
		return w.Settings.Partition
	}
	return w.Clusters()
}

// Trace returns every step of the algorithm's search.
func (w *Working) Trace() *cluster.Trace { return prepared(w.getTrace) }

// Best returns the best partitions, and none for a graph with no edges.
func (w *Working) Best() cluster.Best { return prepared(w.getBest) }

// Ranking returns all partitions of up to cluster.MaxRanked cells, best first.
func (w *Working) Ranking() cluster.Ranking { return prepared(w.getRanked) }

// Map returns the best partition at every γ, and no ranges with no edges.
func (w *Working) Map() cluster.Map { return prepared(w.getMap) }

// Grid returns the number of clusters over k and γ.
func (w *Working) Grid() Grid { return prepared(w.getGrid) }

// fromGraph computes a stage that follows from the graph.
func fromGraph[T any](ctx context.Context, w *Working, s *stage[T], compute func(*cluster.Graph) (T, error)) (T, error) {
	return s.get(ctx, func() (none T, err error) {
		b, err := w.getBuilt(ctx)
		if err != nil {
			return none, err
		}
		return compute(b.graph)
	})
}

// Search returns how the settings say to look for clusters.
func (w *Working) Search() cluster.Search {
	s := w.Settings
	return cluster.Search{Resolution: s.Resolution, Order: s.Order.visits(w.Len()), Leiden: s.Algorithm == Leiden}
}

func (w *Working) search(ctx context.Context, g *cluster.Graph, trace *cluster.Trace) (cluster.Partition, error) {
	search := w.Search()
	search.Trace = trace
	parallel.Announce(ctx, "finding clusters")
	return g.Find(ctx, search)
}

func (w *Working) getClusters(ctx context.Context) (cluster.Partition, error) {
	return fromGraph(ctx, w, w.clusters, func(g *cluster.Graph) (cluster.Partition, error) { return w.search(ctx, g, nil) })
}

func (w *Working) getTrace(ctx context.Context) (*cluster.Trace, error) {
	return fromGraph(ctx, w, w.trace, func(g *cluster.Graph) (*cluster.Trace, error) {
		trace := new(cluster.Trace)
		found, err := w.search(ctx, g, trace)
		if err == nil {
			_, err = w.clusters.get(ctx, func() (cluster.Partition, error) { return found, nil })
		}
		return trace, err
	})
}

func (w *Working) getScore(ctx context.Context) (cluster.Score, error) {
	return fromGraph(ctx, w, w.score, func(g *cluster.Graph) (cluster.Score, error) { return g.Score(w.Partition(), w.Gamma()), nil })
}

func (w *Working) getBest(ctx context.Context) (cluster.Best, error) {
	return fromGraph(ctx, w, w.best, func(g *cluster.Graph) (cluster.Best, error) {
		found, err := w.getClusters(ctx)
		if err != nil || g.IsEmpty() {
			return cluster.Best{}, err
		}
		return g.Best(ctx, w.Gamma(), found)
	})
}

func (w *Working) getRanked(ctx context.Context) (cluster.Ranking, error) {
	return fromGraph(ctx, w, w.ranked, func(g *cluster.Graph) (cluster.Ranking, error) {
		if g.IsEmpty() || g.Len() > cluster.MaxRanked {
			return cluster.Ranking{}, nil
		}
		return g.Rank(w.Settings.Resolution), nil
	})
}

func (w *Working) getMap(ctx context.Context) (cluster.Map, error) {
	return fromGraph(ctx, w, w.envelope, func(g *cluster.Graph) (cluster.Map, error) {
		if g.IsEmpty() {
			return cluster.Map{}, nil
		}
		return g.Map(ctx)
	})
}

// Grid holds the algorithm's number of clusters for several k and γ.
type Grid struct {
	Ks          []int
	Resolutions []float64
	Counts      [][]int // by k, then γ; 0 where there are no edges
}

func (w *Working) gridKs() (ks []int) {
	if !w.Source.HasDistances() {
		return []int{w.Settings.K}
	}
	ladder := []int{2, 3, 5, 7, 10, 14, 19, 30} // it holds every preset's k
	if w.IsSmall() {
		ladder = []int{1, 2, 3, 4, 5, 6, 7, 10}
	}
	for _, k := range ladder {
		if k < w.Len() {
			ks = append(ks, k)
		}
	}
	return ks
}

func (w *Working) getGrid(ctx context.Context) (Grid, error) {
	return w.grid.get(ctx, func() (Grid, error) {
		grid := Grid{Ks: w.gridKs(), Resolutions: []float64{0.1, 0.25, 0.5, 0.8, 1, 2, 3, 5}}
		grid.Counts = make([][]int, len(grid.Ks))
		// The largest k's ranking serves all the others.
		widest, err := w.Vary(func(s *Settings) { s.K = grid.Ks[len(grid.Ks)-1] })
		if err != nil {
			return grid, err
		}
		return grid, parallel.Each(ctx, "counting clusters", len(grid.Ks), func(ctx context.Context, _, row int) (err error) {
			grid.Counts[row], err = widest.countClusters(ctx, grid.Ks[row], grid.Resolutions)
			return err
		})
	})
}

func (w *Working) countClusters(ctx context.Context, k int, resolutions []float64) (counts []int, err error) {
	for _, gamma := range resolutions {
		if w, err = w.Vary(func(s *Settings) { s.K, s.Resolution = k, gamma }); err != nil {
			return nil, err
		}
		found, err := w.getClusters(ctx)
		if err != nil {
			return nil, err
		}
		if w.Graph().IsEmpty() {
			return make([]int, len(resolutions)), nil
		}
		counts = append(counts, found.Count())
	}
	return counts, nil
}
