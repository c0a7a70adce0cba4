package model

import (
	"context"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/layout"
	"snnlab/model/parallel"
)

// The stages from distances to a score. Each names what it depends on.
var (
	rankingStage = newStage(rank, MetricOption, DimsOption, sameWidth)
	// ListsStage finds each cell's neighbors.
	ListsStage = newStage(cutLists, rankingStage, KOption)
	// PairsStage makes any pair ready to be worked out. It does not build the graph.
	PairsStage = newStage(comparePairs, ListsStage, SelfOption, SymmetrizeOption, WeightOption, PruneOption, EdgeOption,
		sameLoops)
	// GraphStage weighs every candidate.
	GraphStage = newStage(buildGraph, PairsStage)
	// SeuratStage runs Seurat's search. Its result is nil under any other algorithm.
	SeuratStage = newStage(runSeurat, GraphStage, ResolutionOption, AlgorithmOption, OrderOption)
	// ClustersStage runs the algorithm.
	ClustersStage = newStage(findClusters, SeuratStage)
	// FoundStage names the algorithm's clusters.
	FoundStage = newStage(nameFound, ClustersStage)
	// ScoredStage names the clusters of the working's Partition.
	ScoredStage = newStage(nameScored, FoundStage, PartitionOption)
	// ScoreStage scores the working's Partition. With no edges its Q means nothing.
	ScoreStage = newStage(score, ClustersStage, PartitionOption)
)

// The stages that look further into the clusters.
var (
	// TraceStage records the algorithm's steps. Its result is nil if the algorithm has no trace.
	TraceStage = newStage(traceClusters, ClustersStage)
	// InputOrderStage finds the clusters that input order would give.
	InputOrderStage = newStage(findInInputOrder, GraphStage, ResolutionOption, AlgorithmOption)
	// BestStage finds the best partitions, and none for a graph with no edges.
	BestStage = newStage(findBest, ClustersStage)
	// RankedStage ranks every partition, if there are edges and at most cluster.MaxRanked cells.
	RankedStage = newStage(rankPartitions, GraphStage, ResolutionOption)
	// MapStage finds the best partition at every γ, and no ranges for a graph with no edges.
	MapStage = newStage(findMap, GraphStage)
	// GridStage counts the clusters over k and γ, so it depends on neither.
	GridStage = newStage(countOverGrid, MetricOption, DimsOption, SelfOption, SymmetrizeOption, WeightOption,
		PruneOption, EdgeOption, AlgorithmOption, OrderOption)
)

// LayoutStage finds where to draw each cell. It depends on the source alone.
var LayoutStage = newStage(place)

var sameWidth = condition(func(old, next *Working) bool { return old.width == next.width })

var sameLoops = condition(func(old, next *Working) bool {
	return AlgorithmOption.isUnchanged(old, next) || old.DropsDiagonal() == next.DropsDiagonal()
})

func isLoop(e graph.Edge) bool { return e.A == e.B }

// DropsDiagonal reports whether there are loops that the graph leaves out, as Seurat does before its search.
func (w *Working) DropsDiagonal() bool {
	return w.Settings.Algorithm == cluster.Seurat &&
		(slices.ContainsFunc(w.Source.Edges, isLoop) || slices.ContainsFunc(w.Settings.ByHand, isLoop))
}

func rank(ctx context.Context, w *Working) (distance.Ranking, error) {
	return w.Distances.Rank(ctx, w.width)
}

func cutLists(ctx context.Context, w *Working) (*distance.Lists, error) {
	switch {
	case w.ownLists != nil:
		return distance.GivenLists(w.ownLists, w.Settings.K, w.Distances), nil
	case w.Source.Kind == Lists:
		return distance.GivenLists(w.Source.Lists, w.Settings.K, nil), nil
	case w.Source.Kind == Weights:
		return distance.NoLists(w.Len()), nil
	}
	ranking, err := rankingStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	return distance.Cut(w.Distances, ranking, w.Settings.K), nil
}

func comparePairs(ctx context.Context, w *Working) (*graph.Pairs, error) {
	lists, err := ListsStage.Get(ctx, w)
	edges, recipe := w.Source.Edges, w.Settings.Recipe
	if w.DropsDiagonal() {
		edges = slices.DeleteFunc(slices.Clone(edges), isLoop)
		recipe.ByHand = slices.DeleteFunc(slices.Clone(recipe.ByHand), isLoop)
	}
	switch {
	case err != nil:
		return nil, err
	case w.Source.Kind == Weights:
		return graph.Given(w.Len(), edges, recipe), nil
	}
	return graph.Compare(lists, recipe), nil
}

func buildGraph(ctx context.Context, w *Working) (graph.Built, error) {
	pairs, err := PairsStage.Get(ctx, w)
	if err != nil {
		return graph.Built{}, err
	}
	return pairs.Build(ctx)
}

func runSeurat(ctx context.Context, w *Working) (*cluster.SeuratRun, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil || w.Settings.Algorithm != cluster.Seurat {
		return nil, err
	}
	parallel.Announce(ctx, "finding clusters")
	return cluster.RunSeurat(ctx, built.Graph, w.Settings.Search(w.Len()))
}

func findClusters(ctx context.Context, w *Working) (cluster.Partition, error) {
	run, err := SeuratStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	if run != nil {
		return cluster.NewPartition(run.Labels), nil
	}
	built, err := GraphStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	parallel.Announce(ctx, "finding clusters")
	return w.Settings.Algorithm.Find(ctx, built.Graph, w.Settings.Search(w.Len()))
}

func score(ctx context.Context, w *Working) (cluster.Score, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil {
		return cluster.Score{}, err
	}
	partition, err := w.Partition(ctx)
	if err != nil {
		return cluster.Score{}, err
	}
	return cluster.ScoreOf(built.Graph, partition, w.Settings.Gamma()), nil
}

func traceClusters(ctx context.Context, w *Working) (*cluster.Trace, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil || w.Settings.Algorithm.Trace == nil {
		return nil, err
	}
	run, err := SeuratStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	if run != nil { // only its winning start need run again
		return run.Trace(ctx)
	}
	parallel.Announce(ctx, "finding clusters")
	found, trace, err := w.Settings.Algorithm.Trace(ctx, built.Graph, w.Settings.Search(w.Len()))
	if err != nil {
		return nil, err
	}
	return trace, ClustersStage.offer(ctx, w, found)
}

func findInInputOrder(ctx context.Context, w *Working) (cluster.Partition, error) {
	usual, err := w.Vary(func(s *Settings) { s.Order = cluster.InputOrder })
	if err != nil {
		return nil, err
	}
	return ClustersStage.Get(ctx, usual)
}

func findBest(ctx context.Context, w *Working) (cluster.Best, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil || built.Graph.IsEmpty() {
		return cluster.Best{}, err
	}
	found, err := ClustersStage.Get(ctx, w)
	if err != nil {
		return cluster.Best{}, err
	}
	return cluster.FindBest(ctx, built.Graph, w.Settings.Gamma(), found)
}

func rankPartitions(ctx context.Context, w *Working) (cluster.Ranking, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil || built.Graph.IsEmpty() || w.Len() > cluster.MaxRanked {
		return cluster.Ranking{}, err
	}
	return cluster.Rank(built.Graph, w.Settings.Resolution), nil
}

func findMap(ctx context.Context, w *Working) (cluster.Map, error) {
	built, err := GraphStage.Get(ctx, w)
	if err != nil || built.Graph.IsEmpty() {
		return cluster.Map{}, err
	}
	return cluster.FindMap(ctx, built.Graph)
}

func place(_ context.Context, w *Working) (layout.Layout, error) {
	switch source := w.Source; {
	case source.Layout != nil:
		return layout.Layout{Points: source.Layout, Placement: layout.Given}, nil
	case source.Kind == Coordinates:
		return layout.OfCoordinates(source.Len(), source.Values), nil
	case source.Kind == Distances:
		return layout.OfDistances(source.Len(), source.Values), nil
	default:
		return layout.OfLinks(source.Len(), source.links), nil
	}
}
