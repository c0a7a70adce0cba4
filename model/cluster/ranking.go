package cluster

import (
	"cmp"
	"math"
	"slices"

	"snnlab/model/graph"
)

// MaxRanked is the most nodes for which every partition is listed.
const MaxRanked = 8

// Ranking lists every partition of a small graph, best first. Nodes with no
// edge stand alone in all of them.
type Ranking struct {
	sets    *subsets
	entries []ranked
}

type ranked struct {
	clusters [MaxRanked]uint8
	q        float64 // in units of tieRounding × 100, so that equal scores are equal
}

// Rank orders all partitions of a graph with edges and at most MaxRanked nodes.
func Rank(g *graph.Graph, resolution float64) Ranking {
	r := Ranking{sets: newSubsets(g)}
	r.sets.enumerate(r.sets.all(), nil, func(int, int) bool { return true }, func(clusters []int) bool {
		var entry ranked
		for c, set := range clusters {
			entry.clusters[c] = uint8(set)
			entry.q += r.sets.term(set, resolution)
		}
		entry.q = math.Round(entry.q / (100 * tieRounding * max(1, resolution)))
		r.entries = append(r.entries, entry)
		return true
	})
	slices.SortStableFunc(r.entries, bestFirst)
	return r
}

func bestFirst(a, b ranked) int { return cmp.Compare(b.q, a.q) }

// Len returns the number of partitions.
func (r Ranking) Len() int { return len(r.entries) }

// At returns the i-th partition and its place, from 1. Ties share a place.
func (r Ranking) At(i int) (p Partition, place int) {
	clusters := make([]int, MaxRanked)
	for c, set := range r.entries[i].clusters {
		clusters[c] = int(set)
	}
	first, _ := slices.BinarySearchFunc(r.entries, r.entries[i], bestFirst)
	return r.sets.partition(clusters), first + 1
}
