package cluster

import (
	"context"
	"math"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

const (
	// MaxProven is the most nodes for which the best partition is proven.
	MaxProven = num.MaxExactCells
	// MaxListedTies is how many tied partitions are listed; all are counted.
	MaxListedTies = 20
	// MaxThorough is the most nodes for which many searches are run unasked. Each takes long on more.
	MaxThorough = 5000
)

// Best is the highest Q known for a graph with edges.
type Best struct {
	Q          num.Value
	Proven     bool // over all partitions; otherwise the best of Runs searches
	Runs       int
	Ties       int         // how many partitions reach Q
	Partitions []Partition // the first of them
}

// FindBest proves the best partition of up to MaxProven nodes. For a larger graph
// it returns the best of many seeded searches and the partition already known.
func FindBest(ctx context.Context, g *graph.Graph, gamma num.Value, known Partition) (Best, error) {
	if g.Len() <= MaxProven {
		s := newSubsets(g).solve(gamma.Float())
		best := Best{Proven: true, Ties: s.count(s.all()), Partitions: s.first(MaxListedTies)}
		best.Q = ScoreOf(g, best.Partitions[0], gamma).Q
		return best, nil
	}
	runs := affordable(g, 6, 200)
	if g.Len() > MaxThorough {
		runs = 2
	}
	resolutions := slices.Repeat([]float64{gamma.Float()}, runs)
	found, err := searchMany(ctx, g, "searching from other orders", resolutions)
	if err != nil {
		return Best{}, err
	}
	best := Best{Q: num.Float(math.Inf(-1)), Runs: runs}
	for i, p := range append([]Partition{known}, found...) {
		q := ScoreOf(g, p, gamma).Q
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
func affordable(g *graph.Graph, least, most int) int {
	const entries = 3_000_000
	return min(most, max(least, entries/(2*(g.EdgeCount()-g.Loops())+g.Len())))
}

// searchMany searches once at each resolution, from seeded orders, by Leiden
// and Louvain in turn.
func searchMany(ctx context.Context, g *graph.Graph, task string, resolutions []float64) ([]Partition, error) {
	inTurn := []*Algorithm{Leiden, Louvain}
	found := make([]Partition, len(resolutions))
	err := parallel.Each(ctx, task, len(found), func(ctx context.Context, _, run int) (err error) {
		search := Search{Resolution: resolutions[run], Order: SeededOrder(uint64(run)).Visits(g.Len())}
		found[run], err = inTurn[run%len(inTurn)].Find(ctx, g, search)
		return err
	})
	return found, err
}
