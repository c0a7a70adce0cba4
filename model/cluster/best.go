package cluster

import (
	"cmp"
	"context"
	"math"
	"slices"

	"snnlab/model/num"
	"snnlab/model/parallel"
)

const (
	// MaxRanked is the most nodes for which every partition is listed.
	MaxRanked = 8
	// MaxListedTies is how many tied partitions are listed; all are counted.
	MaxListedTies = 20
)

// Best is the highest Q known for a graph with edges.
type Best struct {
	Q          num.Value
	Proven     bool // over all partitions; otherwise the best of Runs searches
	Runs       int
	Ties       int         // how many partitions reach Q
	Partitions []Partition // the first of them
}

// Best proves the best partition of up to MaxExact nodes. For a larger graph
// it returns the best of many seeded searches and the partition already known.
func (g *Graph) Best(ctx context.Context, gamma num.Value, known Partition) (Best, error) {
	if g.Len() <= MaxExact {
		s := newSubsets(g).solve(gamma.Float())
		best := Best{Proven: true, Ties: s.count(s.all()), Partitions: s.first(MaxListedTies)}
		best.Q = g.Score(best.Partitions[0], gamma).Q
		return best, nil
	}
	runs := g.affordable(6, 200)
	found, err := g.searchMany(ctx, "searching from other orders", slices.Repeat([]float64{gamma.Float()}, runs))
	if err != nil {
		return Best{}, err
	}
	best := Best{Q: num.Float(math.Inf(-1)), Runs: runs}
	for i, p := range append([]Partition{known}, found...) {
		q := g.Score(p, gamma).Q
		if i == 0 || q.Cmp(best.Q) > 0 {
			best.Q, best.Partitions = q, nil
		}
		if q.Cmp(best.Q) == 0 && !slices.ContainsFunc(best.Partitions, p.Equal) {
			best.Partitions = append(best.Partitions, p)
		}
	}
	best.Ties = len(best.Partitions)
	best.Partitions = best.Partitions[:min(best.Ties, MaxListedTies)]
	return best, nil
}

// affordable returns how many searches of g fit a fixed amount of work. It
// depends on the graph alone, so results repeat on every machine.
func (g *Graph) affordable(least, most int) int {
	const entries = 3_000_000
	return min(most, max(least, entries/(len(g.to)+g.Len())))
}

// searchMany searches once at each resolution, from seeded orders, by Leiden
// and Louvain in turn.
func (g *Graph) searchMany(ctx context.Context, task string, resolutions []float64) ([]Partition, error) {
	found := make([]Partition, len(resolutions))
	err := parallel.Each(ctx, task, len(found), func(ctx context.Context, _, run int) (err error) {
		search := Search{Resolution: resolutions[run], Order: Shuffled(g.Len(), uint64(run)), Leiden: run%2 == 0}
		found[run], err = g.Find(ctx, search)
		return err
	})
	return found, err
}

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
func (g *Graph) Rank(resolution float64) Ranking {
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
	slices.SortStableFunc(r.entries, func(a, b ranked) int { return cmp.Compare(b.q, a.q) })
	return r
}

// Len returns the number of partitions.
func (r Ranking) Len() int { return len(r.entries) }

// At returns the i-th partition and its place, from 1. Ties share a place.
func (r Ranking) At(i int) (p Partition, place int) {
	clusters := make([]int, MaxRanked)
	for c, set := range r.entries[i].clusters {
		clusters[c] = int(set)
	}
	first, _ := slices.BinarySearchFunc(r.entries, r.entries[i].q, func(e ranked, q float64) int { return cmp.Compare(q, e.q) })
	return r.sets.partition(clusters), first + 1
}
