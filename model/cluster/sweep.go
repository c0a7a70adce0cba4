package cluster

import (
	"context"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/parallel"
)

// scaledGain is m · g(C) for node i. It ranks the choices as Rounding.Gain does, in plain floats.
func scaledGain(g *graph.Graph, i int, link, tot, resolution float64) float64 {
	return link - tot*(resolution*g.Strengths()[i]/g.TwoM())
}

// noiseIn returns the largest scaled gain that rounding alone can give a node of that strength.
func noiseIn(strength, resolution float64) float64 {
	const rounding = 1e-12
	return rounding * strength * max(1, resolution)
}

// sweeper moves the nodes of one level between clusters.
type sweeper struct {
	graph         *graph.Graph
	resolution    float64
	mayStandAlone bool

	clusterOf []int32
	tot       []float64 // Σtot of each cluster
	size      []int32
	first     []int32 // no member of the cluster comes before this node
	sums      *tally
	kept      keptSums
}

func newSweeper(g *graph.Graph, start Partition, resolution float64, mayStandAlone bool) *sweeper {
	n := g.Len()
	s := &sweeper{
		graph:         g,
		resolution:    resolution,
		mayStandAlone: mayStandAlone,
		clusterOf:     slices.Clone(start),
		tot:           make([]float64, n),
		size:          make([]int32, n),
		first:         slices.Repeat([]int32{int32(n)}, n),
		sums:          newTally(n),
		kept:          newKeptSums(n),
	}
	for i, c := range start {
		s.join(i, c)
	}
	return s
}

// settle sweeps until nothing moves.
func (s *sweeper) settle(ctx context.Context, trace *Trace) (Partition, error) {
	for sweep, moved := 1, true; moved; sweep++ {
		if err := parallel.Check(ctx); err != nil {
			return nil, err
		}
		moved = false
		for i, from := range s.clusterOf {
			to, gain := s.choose(i)
			trace.visited(sweep, i, from, to, 2*gain/s.graph.TwoM())
			if to != from {
				s.leave(i, from)
				s.join(i, to)
				moved = true
			}
		}
	}
	return NewPartition(s.clusterOf), nil
}

// choose returns the cluster that node i should be in, and m · ΔQ for going there.
func (s *sweeper) choose(i int) (int32, float64) {
	own := s.clusterOf[i]
	strength := s.graph.Strengths()[i]
	noise := noiseIn(strength, s.resolution)
	best := own
	var bestGain, ownLink float64
	for _, l := range s.links(i) {
		if l.cluster == own {
			ownLink = l.weight
			continue
		}
		gain := scaledGain(s.graph, i, l.weight, s.tot[l.cluster], s.resolution)
		isBetter := best == own || gain > bestGain+noise
		if isBetter || gain >= bestGain-noise && s.startsEarlier(l.cluster, best) {
			best, bestGain = l.cluster, gain
		}
	}
	var stay float64
	if s.size[own] > 1 {
		stay = scaledGain(s.graph, i, ownLink, s.tot[own]-strength, s.resolution)
	}
	hasChoice := best != own
	isBestAlone := stay < -noise && (!hasChoice || bestGain < -noise)
	switch {
	case s.mayStandAlone && isBestAlone:
		return int32(slices.Index(s.size, 0)), -stay
	case !hasChoice || bestGain <= stay+noise:
		return own, 0
	}
	return best, bestGain - stay
}

func (s *sweeper) links(i int) []link {
	links, isKept := s.kept.of(i)
	if !isKept {
		s.sums.add(s.graph, i, s.clusterOf)
		links = s.sums.take()
		s.kept.keep(i, links)
	}
	return links
}

// startsEarlier breaks a tie between two clusters: the one with the earlier first member wins.
func (s *sweeper) startsEarlier(c, other int32) bool { return s.earliest(c) < s.earliest(other) }

// earliest returns the first member of a cluster that is not empty.
func (s *sweeper) earliest(c int32) int32 {
	for s.clusterOf[s.first[c]] != c {
		s.first[c]++
	}
	return s.first[c]
}

func (s *sweeper) leave(i int, c int32) {
	s.tot[c] -= s.graph.Strengths()[i]
	s.size[c]--
	if s.size[c] == 0 {
		s.tot[c] = 0
	}
	s.kept.forget(s.graph.Neighbors(i)...)
}

func (s *sweeper) join(i int, c int32) {
	s.clusterOf[i] = c
	s.tot[c] += s.graph.Strengths()[i]
	s.size[c]++
	s.first[c] = min(s.first[c], int32(i))
}
