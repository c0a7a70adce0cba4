package cluster_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// randomGraph has small whole weights, so that ties are common, and some loops.
func randomGraph(rng *rand.Rand, n int, density float64) *graph.Graph {
	edges := []graph.Edge{graph.NewEdge(0, 1, 1)}
	for b := range n {
		for a := range b + 1 {
			isTaken := a == 0 && b == 1
			if !isTaken && rng.Float64() < density && (a != b || rng.IntN(4) == 0) {
				edges = append(edges, graph.NewEdge(a, b, float64(1+rng.IntN(3))))
			}
		}
	}
	return graph.New(n, func(e graph.Edge) num.Value { return num.Typed(e.Weight) }, edges)
}

func eachGraph(t *testing.T, count, most int, test func(rng *rand.Rand, g *graph.Graph, gamma num.Value)) {
	t.Helper()
	for seed := range uint64(count) {
		rng := rand.New(rand.NewPCG(seed, 3))
		n := 2 + rng.IntN(most-1)
		g := randomGraph(rng, n, min(0.9, (1+4*rng.Float64())/float64(n)))
		test(rng, g, num.Typed([]float64{1, 1, 0.5, 2, 0}[rng.IntN(5)]))
		if t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

func randomSearch(rng *rand.Rand, g *graph.Graph, gamma num.Value) cluster.Search {
	return cluster.Search{Resolution: gamma.Float(), Order: cluster.SeededOrder(rng.Uint64()).Visits(g.Len())}
}

// This holds any algorithm, a new one too, to what the rest of the program expects of it.
func TestEveryAlgorithmKeepsItsContract(t *testing.T) {
	for _, algorithm := range cluster.Algorithms.All() {
		eachGraph(t, 100, 24, func(rng *rand.Rand, g *graph.Graph, gamma num.Value) {
			search := randomSearch(rng, g, gamma)
			found, err := algorithm.Find(t.Context(), g, search)
			if err != nil || len(found) != g.Len() || !cluster.NewPartition(found).Equal(found) {
				t.Fatalf("%s gave %v, %v; want clusters numbered by their earliest member", algorithm, found, err)
			}
			for i := range g.Len() {
				if g.IsAlone(i) && algorithm != cluster.Seurat && found.Companions([]int{i}) != nil {
					t.Errorf("%s put node %d, which has no edge, in a cluster", algorithm, i)
				}
			}
			if again, _ := algorithm.Find(t.Context(), g, search); !again.Equal(found) {
				t.Errorf("%s gave %v, and then %v", algorithm, found, again)
			}
			ended, cancel := context.WithCancel(t.Context())
			cancel()
			if _, err := algorithm.Find(ended, g, search); !errors.Is(err, context.Canceled) {
				t.Errorf("%s cannot be cancelled: %v", algorithm, err)
			}
		})
	}
}

func TestEveryEventOfATrace(t *testing.T) {
	for _, algorithm := range cluster.Algorithms.All() {
		if algorithm.Trace == nil {
			continue
		}
		eachGraph(t, 100, 24, func(rng *rand.Rand, g *graph.Graph, gamma num.Value) {
			search := randomSearch(rng, g, gamma)
			if algorithm == cluster.Seurat && g.Loops() > 0 { // it ignores them, so its Q is that of another graph
				return
			}
			found, trace, _ := algorithm.Trace(t.Context(), g, search)
			previous := cluster.Singles(g.Len())
			for i, e := range trace.Events {
				moment := trace.At(i)
				before, after := cluster.ScoreOf(g, moment.Before, gamma).Q, cluster.ScoreOf(g, moment.After, gamma).Q
				// A merge reports Q as worked out on the merged graph, loops and all.
				if !moment.Before.Equal(previous) || !isNear(after, e.Q) || !isNear(after.Sub(before), e.Delta) {
					t.Errorf("%s, event %d, %+v: Q goes from %s to %s", algorithm, i, e, before, after)
				}
				previous = moment.After
				if !e.IsVisit() {
					continue
				}
				want := bestMove(t, g, search, trace.Visited(i), moment.Before, gamma)
				if algorithm == cluster.Louvain && !moment.After.Equal(want) {
					t.Errorf("node %v led to %v, want %v", trace.Visited(i), moment.After, want)
				}
			}
			if untraced, _ := algorithm.Find(t.Context(), g, search); !found.Equal(previous) || !untraced.Equal(found) {
				t.Errorf("%s found %v, traced %v, and with no trace %v", algorithm, found, previous, untraced)
			}
		})
	}
}

func TestLeidensClustersAreConnected(t *testing.T) {
	eachGraph(t, 200, 24, func(rng *rand.Rand, g *graph.Graph, gamma num.Value) {
		found, _ := cluster.Leiden.Find(t.Context(), g, randomSearch(rng, g, gamma))
		if !cluster.Pieces(g, found).Equal(found) {
			t.Errorf("a cluster is in pieces: %v", found)
		}
	})
}

func isNear(v num.Value, f float64) bool { return math.Abs(v.Float()-f) <= 1e-10 }

// bestMove returns the partition that Louvain's rule leads to, and on its way
// holds each choice's ΔQ to Q after minus Q before.
func bestMove(
	t *testing.T, g *graph.Graph, search cluster.Search, node []int, from cluster.Partition, gamma num.Value,
) cluster.Partition {
	t.Helper()
	move, before := cluster.NewMove(g, from, node, gamma), cluster.ScoreOf(g, from, gamma).Q
	earliest := func(cells []int) int {
		return slices.IndexFunc(search.Order, func(i int32) bool { return slices.Contains(cells, int(i)) })
	}
	want, best, first := from, num.Value{}, -1
	for _, choice := range move.Choices() {
		moved, delta := from.Moved(node, int(from[choice.Nodes[0]])), move.Delta(choice)
		if actual := cluster.ScoreOf(g, moved, gamma).Q.Sub(before); !isNear(actual, delta.Float()) {
			t.Errorf("ΔQ = %s, but Q changes by %s", delta, actual)
		}
		if order := delta.Cmp(best); order > 0 || order == 0 && earliest(choice.Nodes) < first {
			want, best, first = moved, delta, earliest(choice.Nodes)
		}
	}
	return want
}

// everyPartition lists by brute force those in which a node with no edge is alone.
func everyPartition(g *graph.Graph) (all []cluster.Partition) {
	var extend func(p cluster.Partition, count int32)
	extend = func(p cluster.Partition, count int32) {
		if len(p) == g.Len() {
			all = append(all, slices.Clone(p))
			return
		}
		for c := range count {
			if !g.IsAlone(len(p)) && !g.IsAlone(slices.Index(p, c)) {
				extend(append(p, c), count)
			}
		}
		extend(append(p, count), count+1)
	}
	extend(nil, 0)
	return all
}

func winners(lines []cluster.Line, gamma num.Value) (best num.Value, tied []cluster.Partition) {
	for _, line := range lines {
		if q := line.At(gamma); tied == nil || q.Cmp(best) > 0 {
			best, tied = q, []cluster.Partition{line.Partition}
		} else if q.Cmp(best) == 0 {
			tied = append(tied, line.Partition)
		}
	}
	return best, tied
}

func TestTheBestAndTheMapEqualBruteForce(t *testing.T) {
	eachGraph(t, 60, 7, func(_ *rand.Rand, g *graph.Graph, gamma num.Value) {
		var lines []cluster.Line
		for _, p := range everyPartition(g) {
			lines = append(lines, cluster.LineOf(g, p))
		}
		same := func(at num.Value, q num.Value, ties int, listed []cluster.Partition) {
			want, tied := winners(lines, at)
			isStray := func(p cluster.Partition) bool { return !slices.ContainsFunc(tied, p.Equal) }
			isListedWell := len(listed) == min(ties, cluster.MaxListedTies) && !slices.ContainsFunc(listed, isStray)
			if q.Cmp(want) != 0 || ties != len(tied) || !isListedWell {
				t.Errorf("at γ = %s: Q = %s for %d partitions, want %s for %d", at, q, ties, want, len(tied))
			}
		}
		best, _ := cluster.FindBest(t.Context(), g, gamma, nil)
		same(gamma, best.Q, best.Ties, best.Partitions)

		ranking := cluster.Rank(g, gamma.Float())
		if _, place := ranking.At(best.Ties - 1); ranking.Len() != len(lines) || place != 1 {
			t.Errorf("%d partitions ranked of %d, and the last tie is placed %d", ranking.Len(), len(lines), place)
		}

		// The envelope is convex, so a line that is highest at both ends of a range is highest throughout.
		m, _ := cluster.FindMap(t.Context(), g)
		for i, r := range m.Ranges {
			same(r.Within(), r.At(r.Within()), r.Ties, r.Tied)
			if r.Endless {
				r.To = num.Int(1_000_000)
			}
			if r.From.Cmp(r.To) >= 0 || i > 0 && m.Ranges[i-1].To.Cmp(r.From) != 0 {
				t.Errorf("range %d, from %s to %s, is empty or leaves a gap", i, r.From, r.To)
			}
			for _, end := range []num.Value{r.From, r.To} {
				if want, _ := winners(lines, end); r.At(end).Cmp(want) != 0 {
					t.Errorf("range %d, from %s to %s, is wrong at %s", i, r.From, r.To, end)
				}
			}
		}
	})
}

func TestVeryManyTiesAreCounted(t *testing.T) {
	var edges []graph.Edge
	for b := range int32(12) {
		for a := range b {
			edges = append(edges, graph.Edge{A: a, B: b, Weight: 1})
		}
	}
	// At γ = n/(n − 1) every pair of a complete graph has a term of 0, so all Bell(12) partitions tie.
	g := graph.New(12, func(graph.Edge) num.Value { return num.One }, edges)
	best, _ := cluster.FindBest(t.Context(), g, num.Typed(12.0/11), nil)
	if best.Ties != 4_213_597 || len(best.Partitions) != cluster.MaxListedTies {
		t.Errorf("%d ties, %d listed", best.Ties, len(best.Partitions))
	}
}

func TestAdjustedRandIndex(t *testing.T) {
	// By hand: 1 pair together in both, 2 and 1 in each, of 6: (1 − 1/3)/(3/2 − 1/3).
	got := (cluster.Partition{0, 0, 1, 1}).Agree(cluster.Partition{0, 0, 1, 2}).Index
	if math.Abs(got-4.0/7) > 1e-12 {
		t.Errorf("got %v, want 4/7", got)
	}
	if got := (cluster.Partition{0, 0, 0}).Agree(cluster.Partition{0, 0, 0}).Index; got != 1 {
		t.Errorf("equal partitions give %v", got)
	}
}

func benchmarkGraphs(b *testing.B, sizes []int, run func(*graph.Graph)) {
	b.Helper()
	for _, n := range sizes {
		for _, density := range []float64{0.3, 1} {
			b.Run(fmt.Sprintf("cells=%d/density=%g", n, density), func(b *testing.B) {
				g := randomGraph(rand.New(rand.NewPCG(7, 7)), n, density)
				for b.Loop() {
					run(g)
				}
			})
		}
	}
}

func BenchmarkBest(b *testing.B) {
	benchmarkGraphs(b, []int{12, 16}, func(g *graph.Graph) { _, _ = cluster.FindBest(b.Context(), g, num.One, nil) })
}

func BenchmarkMap(b *testing.B) {
	benchmarkGraphs(b, []int{16}, func(g *graph.Graph) { _, _ = cluster.FindMap(b.Context(), g) })
}
