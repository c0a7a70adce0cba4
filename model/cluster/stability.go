package cluster

import "slices"

// Sample is the clusters that were found among some of the cells.
type Sample struct {
	Cells     []int // in order
	Partition Partition
}

// Match is how a cluster came back in one sample: the sample's cluster that is most like it.
type Match struct {
	Sampled, Found, Shared int // the sizes of the two, and of their intersection
}

// Jaccard returns the index of the two sets.
func (m Match) Jaccard() float64 { return float64(m.Shared) / float64(m.Sampled+m.Found-m.Shared) }

// Stability says how well a cluster comes back when cells are left out (Hennig 2007).
type Stability struct {
	Matches []Match // one for each sample that holds any of its cells
	// Mixing gives, for each cluster, the share of the pairs of one cell from this and one from that
	// which the samples put together. For the cluster itself, it is below 1 if the samples split it.
	Mixing []float64
}

// Mean returns the mean Jaccard index, or 0 if no sample holds the cluster.
func (s Stability) Mean() (mean float64) {
	for _, m := range s.Matches {
		mean += m.Jaccard() / float64(len(s.Matches))
	}
	return mean
}

// Resampled sets a partition against samples.
type Resampled struct {
	groups  [][]int
	samples []placedSample
	of      Partition
}

type placedSample struct {
	clusterOf []int32 // −1 for a cell that was left out
	groups    [][]int // of cells
	sampled   []int   // how many cells of each cluster of the partition it holds
}

// Resample prepares to find the stability of p's clusters.
func Resample(p Partition, samples []Sample) Resampled {
	r := Resampled{groups: p.Groups(), of: p}
	for _, sample := range samples {
		placed := placedSample{
			clusterOf: slices.Repeat([]int32{-1}, len(p)), groups: sample.Partition.Groups(),
			sampled: make([]int, len(r.groups)),
		}
		for c, group := range placed.groups {
			for at, place := range group {
				cell := sample.Cells[place]
				group[at], placed.clusterOf[cell] = cell, int32(c)
				placed.sampled[p[cell]]++
			}
		}
		r.samples = append(r.samples, placed)
	}
	return r
}

// Stability returns that of cluster c.
func (r Resampled) Stability(c int) Stability {
	s := Stability{Mixing: make([]float64, len(r.groups))}
	pairs := make([]float64, len(r.groups))
	for _, sample := range r.samples {
		if sample.sampled[c] == 0 {
			continue
		}
		shared := make([]int, len(sample.groups))
		for _, cell := range r.groups[c] {
			if found := sample.clusterOf[cell]; found >= 0 {
				shared[found]++
			}
		}
		best := Match{Sampled: sample.sampled[c]}
		for found, count := range shared {
			if count == 0 {
				continue
			}
			if m := (Match{best.Sampled, len(sample.groups[found]), count}); m.Jaccard() > best.Jaccard() {
				best = m
			}
			for _, cell := range sample.groups[found] {
				s.Mixing[r.of[cell]] += float64(count)
			}
		}
		for other, count := range sample.sampled {
			pairs[other] += float64(count * best.Sampled)
		}
		s.Matches = append(s.Matches, best)
	}
	for other := range s.Mixing {
		s.Mixing[other] /= max(1, pairs[other])
	}
	return s
}
