package model

import (
	"context"

	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// Result is a working whose stages from the lists to the score are computed.
// Nothing in it can fail or make the reader wait.
type Result struct {
	*Working
	Lists *distance.Lists
	Pairs *graph.Pairs
	graph.Built
	Clusters      cluster.Partition // the algorithm's
	Score         cluster.Score     // of the partition made by hand, or else of Clusters
	Found, Scored Clustering        // those two partitions, with their clusters' names
}

// ResultStages are the stages that a Result holds.
var ResultStages = []AnyStage{ListsStage, PairsStage, GraphStage, ClustersStage, FoundStage, ScoredStage, ScoreStage}

// Solve computes the working's result.
func (w *Working) Solve(ctx context.Context) (*Result, error) {
	if err := w.Prepare(ctx, ResultStages...); err != nil {
		return nil, err
	}
	return w.Solved(), nil
}

// Solved returns the working's result, or nil if it is not computed yet. It never waits.
func (w *Working) Solved() *Result {
	if !w.Has(ResultStages...) {
		return nil
	}
	r := &Result{Working: w}
	r.Lists, _ = ListsStage.Ready(w)
	r.Pairs, _ = PairsStage.Ready(w)
	r.Built, _ = GraphStage.Ready(w)
	r.Clusters, _ = ClustersStage.Ready(w)
	r.Score, _ = ScoreStage.Ready(w)
	r.Found, _ = FoundStage.Ready(w)
	r.Scored, _ = ScoredStage.Ready(w)
	return r
}

// Map returns the map of γ, if it is ready. It is never worse than the result's own partitions.
func (r *Result) Map() (m cluster.Map, isReady bool) {
	m, isReady = MapStage.Ready(r.Working)
	return m.With(r.Graph, r.Clusters, r.Score.Partition), isReady
}

// ScoreOf scores any partition of the graph, at the working's resolution.
func (r *Result) ScoreOf(p cluster.Partition) cluster.Score {
	return cluster.ScoreOf(r.Graph, p, r.Settings.Gamma())
}
