package cluster

import (
	"math/bits"
	"slices"

	"snnlab/model/graph"
)

// tieRounding is the most by which float64 separates two equal values of Q.
const tieRounding = 5e-14

// subsets finds the best partition of a small graph by dynamic programming. A
// set is a bit mask over the nodes that have an edge; the rest stand alone.
type subsets struct {
	n              int
	nodes          []int
	inside, chance []float64 // Σin/2m and (Σtot/2m)² of each set
}

func newSubsets(g *graph.Graph) *subsets {
	s := &subsets{n: g.Len()}
	for i := range g.Len() {
		if !g.IsAlone(i) {
			s.nodes = append(s.nodes, i)
		}
	}
	size := 1 << len(s.nodes)
	s.inside, s.chance = make([]float64, size), make([]float64, size)
	tot, link := make([]float64, size), make([]float64, size)
	for bit, i := range s.nodes {
		// Each set whose highest node is i extends a smaller set by i.
		for lower, j := range s.nodes[:bit] {
			w := g.Entry(i, j).Float()
			for set := range 1 << lower {
				link[1<<lower|set] = link[set] + w
			}
		}
		for rest := range 1 << bit {
			set := 1<<bit | rest
			s.inside[set] = s.inside[rest] + (2*link[rest]+g.Diagonal()[i])/g.TwoM()
			tot[set] = tot[rest] + g.Strengths()[i]/g.TwoM()
			s.chance[set] = tot[set] * tot[set]
		}
	}
	return s
}

func (s *subsets) all() int { return len(s.inside) - 1 }

func (s *subsets) term(set int, resolution float64) float64 {
	return s.inside[set] - resolution*s.chance[set]
}

// solution holds the highest Q that each set's clusters can contribute.
type solution struct {
	*subsets
	resolution float64
	best       []float64
	counts     []int
}

// solve fills in best(S) = max over clusters C holding S's lowest node of
// term(C) + best(S − C).
func (s *subsets) solve(resolution float64) *solution {
	best := slices.Repeat([]float64{-1e300}, len(s.inside))
	best[0] = 0
	for low := s.all()>>1 + 1; low > 0; low >>= 1 {
		higher := s.all() &^ (2*low - 1)
		for others := 0; others <= higher; others += 2 * low {
			cluster, free := low|others, higher&^others
			term := s.term(cluster, resolution)
			if low == 1 {
				// Of the sets with the first node, only the whole is needed.
				best[s.all()] = max(best[s.all()], term+best[free])
				continue
			}
			if term <= best[cluster] {
				continue // it scores no less when split, so no optimum needs it
			}
			best[cluster] = term
			for rest := free; rest > 0; rest = (rest - 1) & free {
				if q := term + best[rest]; q > best[cluster|rest] {
					best[cluster|rest] = q
				}
			}
		}
	}
	return &solution{subsets: s, resolution: resolution, best: best}
}

// firstClusters yields each subset of set that holds its lowest node.
func firstClusters(set int) func(func(int) bool) {
	return func(yield func(int) bool) {
		low := set & -set
		free := set ^ low
		for others := 0; yield(low|others) && others != free; {
			others = (others - free) & free
		}
	}
}

// opens reports whether some best partition of set has that cluster.
func (s *solution) opens(set, cluster int) bool {
	withCluster := s.term(cluster, s.resolution) + s.best[set^cluster]
	return withCluster >= s.best[set]-tieRounding*max(1, s.resolution)
}

// count returns how many partitions of set tie for its best.
func (s *solution) count(set int) int {
	if s.counts == nil {
		s.counts = make([]int, len(s.best))
		s.counts[0] = 1
	}
	if s.counts[set] == 0 {
		for cluster := range firstClusters(set) {
			if s.opens(set, cluster) {
				s.counts[set] += s.count(set ^ cluster)
			}
		}
	}
	return s.counts[set]
}

// first returns up to limit of the best partitions.
func (s *solution) first(limit int) (found []Partition) {
	s.enumerate(s.all(), nil, s.opens, func(clusters []int) bool {
		found = append(found, s.partition(clusters))
		return len(found) < limit
	})
	return found
}

// allowance says whether a partition of set may have that cluster.
type allowance func(set, cluster int) bool

// enumerate yields every way to divide set into allowed clusters.
func (s *subsets) enumerate(set int, chosen []int, allowed allowance, yield func([]int) bool) bool {
	if set == 0 {
		return yield(chosen)
	}
	for cluster := range firstClusters(set) {
		if allowed(set, cluster) && !s.enumerate(set^cluster, append(chosen, cluster), allowed, yield) {
			return false
		}
	}
	return true
}

func (s *subsets) lowestNode(set int) int { return s.nodes[bits.TrailingZeros(uint(set))] }

func (s *subsets) partition(clusters []int) Partition {
	labels := Singles(s.n)
	for _, cluster := range clusters {
		for rest := cluster; rest > 0; rest &= rest - 1 {
			labels[s.lowestNode(rest)] = int32(s.lowestNode(cluster))
		}
	}
	return NewPartition(labels)
}
