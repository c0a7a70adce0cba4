package model

import (
	"context"
	"math/rand/v2"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/parallel"
)

// Stability is measured on this many samples, each with this share of the cells.
const (
	SampleCount = 20
	SampleShare = 0.8

	samplesPerStage = 2
)

// SampleStages cluster the samples, a few at a time, so that a page can show those that are done.
var SampleStages = sampleStages()

func sampleStages() (stages []*Stage[[]cluster.Sample]) {
	for first := 0; first < SampleCount; first += samplesPerStage {
		stages = append(stages, newStage(func(ctx context.Context, w *Working) ([]cluster.Sample, error) {
			samples := make([]cluster.Sample, samplesPerStage)
			do := func(ctx context.Context, _, i int) (err error) {
				samples[i], err = clusterSample(ctx, w, uint64(first+i))
				return err
			}
			return samples, parallel.Each(ctx, "clustering samples", len(samples), do)
		}, ClustersStage))
	}
	return stages
}

// Samples returns those that are ready.
func (w *Working) Samples() (samples []cluster.Sample) {
	for _, stage := range SampleStages {
		more, _ := stage.Ready(w)
		samples = append(samples, more...)
	}
	return samples
}

// Sample returns one of the samples, counting from 0.
func (w *Working) Sample(ctx context.Context, number int) (cluster.Sample, error) {
	samples, err := SampleStages[number/samplesPerStage].Get(ctx, w)
	if err != nil {
		return cluster.Sample{}, err
	}
	return samples[number%samplesPerStage], nil
}

// clusterSample works a sample of the cells again, from their neighbors on.
func clusterSample(ctx context.Context, w *Working, seed uint64) (sample cluster.Sample, err error) {
	size := max(2, int(SampleShare*float64(w.Len())+0.5))
	sample.Cells = rand.New(rand.NewPCG(seed, 1)).Perm(w.Len())[:size]
	slices.Sort(sample.Cells)
	place := slices.Repeat([]int32{-1}, w.Len())
	for at, i := range sample.Cells {
		place[i] = int32(at)
	}
	settings := w.Settings
	settings.Partition, settings.Given, settings.ByHand = nil, nil, edgesAmong(settings.ByHand, place)
	if w.Source.HasDistances() {
		settings.K = min(settings.K, size-1)
	}
	if settings.Order.Listed() != nil {
		settings.Order = cluster.InputOrder
	}
	part, err := New(w.Source.part(sample.Cells, place), settings)
	if err == nil {
		sample.Partition, err = ClustersStage.Get(ctx, part)
	}
	return sample, err
}

// part returns the source of only those cells. Place gives each one's new number, and −1 for the others.
func (s *Source) part(cells []int, place []int32) *Source {
	part := &Source{Kind: s.Kind, Axes: s.Axes, Edges: edgesAmong(s.Edges, place)}
	for _, i := range cells {
		part.Cells = append(part.Cells, s.Cells[i])
		switch s.Kind {
		case Coordinates:
			part.Values = append(part.Values, s.Row(i)...)
		case Distances:
			for _, j := range cells {
				part.Values = append(part.Values, s.Row(i)[j])
			}
		case Lists:
			var list []int32
			for _, j := range s.Lists[i] {
				list = append(list, place[j])
			}
			part.Lists = append(part.Lists, slices.DeleteFunc(list, func(j int32) bool { return j < 0 }))
		case Weights:
		}
	}
	return part
}

func edgesAmong(edges []graph.Edge, place []int32) (among []graph.Edge) {
	for _, e := range edges {
		if e.A, e.B = place[e.A], place[e.B]; min(e.A, e.B) >= 0 {
			among = append(among, e)
		}
	}
	return among
}
