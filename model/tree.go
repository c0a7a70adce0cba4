package model

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Rung is the algorithm's clusters at one γ.
type Rung struct {
	Resolution float64
	Clustering
}

// The values of γ in the tree. A small table needs higher ones before anything splits.
var (
	largeRungs = [...]float64{0.1, 0.4, 0.8, 1.2, 2, 3}
	smallRungs = [len(largeRungs)]float64{0.1, 0.5, 1, 2, 3, 5}
)

func (w *Working) rungResolutions() []float64 {
	if w.IsSmall() {
		return smallRungs[:]
	}
	return largeRungs[:]
}

// RungStages run the algorithm at each γ of the tree.
var RungStages = rungStages()

func rungStages() (stages []*Stage[Rung]) {
	for at := range largeRungs {
		stages = append(stages, newStage(func(ctx context.Context, w *Working) (rung Rung, err error) {
			rung.Resolution = w.rungResolutions()[at]
			if w, err = w.Vary(func(s *Settings) { s.Resolution = rung.Resolution }); err == nil {
				rung.Clustering, err = FoundStage.Get(ctx, w)
			}
			return rung, err
		}, GraphStage, AlgorithmOption, OrderOption))
	}
	return stages
}

// Rungs returns those that are ready, in order of γ. The result's own takes the place of the nearest.
func (r *Result) Rungs() (rungs []Rung, isComplete bool) {
	gamma, all := r.Settings.Resolution, r.rungResolutions()
	nearest := slices.MinFunc(all, func(a, b float64) int { return cmp.Compare(math.Abs(a-gamma), math.Abs(b-gamma)) })
	rungs, isComplete = []Rung{{gamma, r.Found}}, true
	for _, stage := range RungStages {
		rung, isReady := stage.Ready(r.Working)
		isComplete = isComplete && isReady
		if isReady && rung.Resolution != nearest {
			rungs = append(rungs, rung)
		}
	}
	slices.SortFunc(rungs, func(a, b Rung) int { return cmp.Compare(a.Resolution, b.Resolution) })
	return rungs, isComplete
}
