package cluster

import (
	"context"
	"slices"
)

const (
	// keptLinks is how many of a node's links are kept between sweeps. After the
	// first sweeps few nodes touch more clusters than this.
	keptLinks = 12
	stale     = -1
	// gainRounding, times a node's strength, is the least gain that is not noise.
	gainRounding = 1e-12
)

// sweeper moves the nodes of one level between clusters.
type sweeper struct {
	*Graph
	Search
	clusterOf []int32
	tot       []float64 // Σtot of each cluster
	size      []int32
	first     []int32 // no member of the cluster comes before this node
	sums      *tally
	kept      []link // each node's links, valid until a neighbor moves
	keptLen   []int8
}

func newSweeper(g *Graph, start Partition, search Search) *sweeper {
	n := g.Len()
	s := &sweeper{
		Graph: g, Search: search, clusterOf: slices.Clone(start),
		tot: make([]float64, n), size: make([]int32, n), first: slices.Repeat([]int32{int32(n)}, n),
		sums: newTally(n), kept: make([]link, n*keptLinks), keptLen: slices.Repeat([]int8{stale}, n),
	}
	for i, c := range start {
		s.join(i, c)
	}
	return s
}

// settle sweeps until nothing moves.
func (s *sweeper) settle(ctx context.Context) (Partition, error) {
	for sweep, moved := 1, true; moved; sweep++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		moved = false
		for i, from := range s.clusterOf {
			to, gain := s.choose(i)
			s.Trace.visited(sweep, i, from, to, 2*gain/s.twoM)
			if to != from {
				s.leave(i, from)
				s.join(i, to)
				moved = true
			}
		}
	}
	return NewPartition(s.clusterOf), nil
}

// scaledGain is m · g(C), which ranks the choices as Move's exact gain does.
func (g *Graph) scaledGain(i int, link, tot, resolution float64) float64 {
	return link - tot*(resolution*g.strength[i]/g.twoM)
}

// choose returns the cluster that node i should be in, and m · ΔQ for going there.
func (s *sweeper) choose(i int) (int32, float64) {
	own, links := s.clusterOf[i], s.links(i)
	noise := gainRounding * s.strength[i] * max(1, s.Resolution)
	best, bestGain, ownLink := own, 0.0, 0.0
	for _, l := range links {
		if l.cluster == own {
			ownLink = l.weight
			continue
		}
		gain := s.scaledGain(i, l.weight, s.tot[l.cluster], s.Resolution)
		if best == own || gain > bestGain+noise ||
			gain >= bestGain-noise && s.earliest(l.cluster) < s.earliest(best) {
			best, bestGain = l.cluster, gain
		}
	}
	stay := 0.0
	if s.size[own] > 1 {
		stay = s.scaledGain(i, ownLink, s.tot[own]-s.strength[i], s.Resolution)
	}
	switch {
	case s.Leiden && stay < -noise && (best == own || bestGain < -noise):
		// Only Leiden lets a node leave to stand alone.
		return int32(slices.Index(s.size, 0)), -stay
	case best == own || bestGain <= stay+noise:
		return own, 0
	}
	return best, bestGain - stay
}

func (s *sweeper) links(i int) []link {
	kept := s.kept[i*keptLinks : (i+1)*keptLinks]
	if s.keptLen[i] != stale {
		return kept[:s.keptLen[i]]
	}
	s.sums.add(s.Graph, i, s.clusterOf)
	links := s.sums.take()
	if len(links) <= keptLinks {
		s.keptLen[i] = int8(copy(kept, links))
	}
	return links
}

// earliest returns the first member of a cluster that is not empty.
func (s *sweeper) earliest(c int32) int32 {
	for s.clusterOf[s.first[c]] != c {
		s.first[c]++
	}
	return s.first[c]
}

func (s *sweeper) leave(i int, c int32) {
	s.tot[c] -= s.strength[i]
	if s.size[c]--; s.size[c] == 0 {
		s.tot[c] = 0
	}
	for _, j := range s.Neighbors(i) {
		s.keptLen[j] = stale
	}
}

func (s *sweeper) join(i int, c int32) {
	s.clusterOf[i] = c
	s.tot[c] += s.strength[i]
	s.size[c]++
	s.first[c] = min(s.first[c], int32(i))
}
