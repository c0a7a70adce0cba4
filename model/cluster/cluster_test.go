package cluster_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/model/cluster"
	"snnlab/model/num"
)

// randomGraph has small whole weights, so that ties are common, and some loops.
func randomGraph(rng *rand.Rand, n int, density float64) *cluster.Graph {
	edges := []cluster.Edge{{A: 0, B: 1, Weight: 1}}
	for b := range int32(n) {
		for a := range b + 1 {
			if (b != 1 || a != 0) && rng.Float64() < density && (a != b || rng.IntN(4) == 0) {
				edges = append(edges, cluster.Edge{A: a, B: b, Weight: float64(1 + rng.IntN(3))})
			}
		}
	}
	return cluster.NewGraph(n, func(e cluster.Edge) num.Value { return num.Typed(e.Weight) }, edges)
}

func eachGraph(t *testing.T, count, most int, test func(rng *rand.Rand, g *cluster.Graph, gamma num.Value)) {
	t.Helper()
	for seed := range uint64(count) {
		rng := rand.New(rand.NewPCG(seed, 3))
		n := 2 + rng.IntN(most-1)
		if test(rng, randomGraph(rng, n, min(0.9, (1+4*rng.Float64())/float64(n))), num.Typed([]float64{1, 1, 0.5, 2, 0}[rng.IntN(5)])); t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

func TestEveryEventOfASearch(t *testing.T) {
	eachGraph(t, 200, 24, func(rng *rand.Rand, g *cluster.Graph, gamma num.Value) {
		trace := new(cluster.Trace)
		search := cluster.Search{Resolution: gamma.Float(), Leiden: rng.IntN(2) == 0, Order: cluster.Shuffled(g.Len(), rng.Uint64()), Trace: trace}
		found, _ := g.Find(t.Context(), search)
		previous := cluster.Singles(g.Len())
		for i, e := range trace.Events {
			moment := trace.At(i)
			before, after := g.Score(moment.Before, gamma).Q, g.Score(moment.After, gamma).Q
			// A merge reports Q as worked out on the merged graph, loops and all.
			if !moment.Before.Equal(previous) || math.Abs(after.Float()-e.Q) > 1e-10 || math.Abs(after.Sub(before).Float()-e.Delta) > 1e-10 {
				t.Errorf("event %d, %+v: Q goes from %s to %s", i, e, before, after)
			}
			if previous = moment.After; e.IsVisit() {
				checkVisit(t, g, search, trace.Visited(i), moment, gamma)
			}
		}
		search.Trace = nil
		if again, _ := g.Find(t.Context(), search); !found.Equal(previous) || !again.Equal(found) {
			t.Errorf("found %v, traced %v, and again %v", found, previous, again)
		}
		if search.Leiden && !g.Pieces(found).Equal(found) {
			t.Errorf("Leiden left a cluster in pieces: %v", found)
		}
	})
}

// checkVisit holds each choice's ΔQ to Q after less Q before, and the move made to the rule.
func checkVisit(t *testing.T, g *cluster.Graph, search cluster.Search, node []int, moment cluster.Moment, gamma num.Value) {
	t.Helper()
	move, before := g.Move(moment.Before, node, gamma), g.Score(moment.Before, gamma).Q
	earliest := func(cells []int) int {
		return slices.IndexFunc(search.Order, func(i int32) bool { return slices.Contains(cells, int(i)) })
	}
	want, best, first := moment.Before, num.Value{}, -1
	for _, choice := range move.Choices() {
		moved, delta := moment.Before.Moved(node, int(moment.Before[choice.Nodes[0]])), move.Delta(choice)
		if actual := g.Score(moved, gamma).Q.Sub(before); math.Abs(actual.Float()-delta.Float()) > 1e-10 {
			t.Errorf("ΔQ = %s, but Q changes by %s", delta, actual)
		}
		if order := delta.Cmp(best); order > 0 || order == 0 && earliest(choice.Nodes) < first {
			want, best, first = moved, delta, earliest(choice.Nodes)
		}
	}
	if !search.Leiden && !moment.After.Equal(want) {
		t.Errorf("node %v led to %v, want %v", node, moment.After, want)
	}
}

// everyPartition lists by brute force those in which a node with no edge is alone.
func everyPartition(g *cluster.Graph) (all []cluster.Partition) {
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
	eachGraph(t, 60, 7, func(_ *rand.Rand, g *cluster.Graph, gamma num.Value) {
		var lines []cluster.Line
		for _, p := range everyPartition(g) {
			lines = append(lines, g.Line(p))
		}
		same := func(at num.Value, q num.Value, ties int, listed []cluster.Partition) {
			want, tied := winners(lines, at)
			isStray := func(p cluster.Partition) bool { return !slices.ContainsFunc(tied, p.Equal) }
			if q.Cmp(want) != 0 || ties != len(tied) || len(listed) != min(ties, cluster.MaxListedTies) || slices.ContainsFunc(listed, isStray) {
				t.Errorf("at γ = %s: Q = %s for %d partitions, want %s for %d", at, q, ties, want, len(tied))
			}
		}
		best, _ := g.Best(t.Context(), gamma, nil)
		same(gamma, best.Q, best.Ties, best.Partitions)

		ranking := g.Rank(gamma.Float())
		if _, place := ranking.At(best.Ties - 1); ranking.Len() != len(lines) || place != 1 {
			t.Errorf("%d partitions ranked of %d, and the last tie is placed %d", ranking.Len(), len(lines), place)
		}

		// The envelope is convex, so a line that is highest at both ends of a range is highest throughout.
		m, _ := g.Map(t.Context())
		for i, r := range m.Ranges {
			same(r.Within(), r.At(r.Within()), r.Ties, r.Tied)
			if r.Endless {
				r.To = num.Int(1_000_000)
			}
			for _, end := range []num.Value{r.From, r.To} {
				if want, _ := winners(lines, end); r.At(end).Cmp(want) != 0 || r.From.Cmp(r.To) >= 0 || i > 0 && m.Ranges[i-1].To.Cmp(r.From) != 0 {
					t.Errorf("range %d, from %s to %s, is wrong at %s", i, r.From, r.To, end)
				}
			}
		}
	})
}

func TestVeryManyTiesAreCounted(t *testing.T) {
	var edges []cluster.Edge
	for b := range int32(12) {
		for a := range b {
			edges = append(edges, cluster.Edge{A: a, B: b, Weight: 1})
		}
	}
	// At γ = n/(n − 1) every pair of a complete graph has a term of 0, so all Bell(12) partitions tie.
	best, _ := cluster.NewGraph(12, func(cluster.Edge) num.Value { return num.One }, edges).Best(t.Context(), num.Typed(12.0/11), nil)
	if best.Ties != 4_213_597 || len(best.Partitions) != cluster.MaxListedTies {
		t.Errorf("%d ties, %d listed", best.Ties, len(best.Partitions))
	}
}

func TestAdjustedRandIndex(t *testing.T) {
	// By hand: 1 pair together in both, 2 and 1 in each, of 6: (1 − 1/3)/(3/2 − 1/3).
	if got := (cluster.Partition{0, 0, 1, 1}).Agree(cluster.Partition{0, 0, 1, 2}).Index; math.Abs(got-4.0/7) > 1e-12 {
		t.Errorf("got %v, want 4/7", got)
	}
	if got := (cluster.Partition{0, 0, 0}).Agree(cluster.Partition{0, 0, 0}).Index; got != 1 {
		t.Errorf("equal partitions give %v", got)
	}
}

func benchmarkGraphs(b *testing.B, sizes []int, run func(*cluster.Graph)) {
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
	benchmarkGraphs(b, []int{12, 16}, func(g *cluster.Graph) { _, _ = g.Best(b.Context(), num.One, nil) })
}

func BenchmarkMap(b *testing.B) {
	benchmarkGraphs(b, []int{16}, func(g *cluster.Graph) { _, _ = g.Map(b.Context()) })
}
