package model_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/community"
	"gonum.org/v1/gonum/graph/simple"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// eachRandom tests 300 workings on both sides of the limit for exact fractions.
func eachRandom(t *testing.T, test func(rng *rand.Rand, w *model.Working)) {
	t.Helper()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		w := exampletest.Random(t, rng, 24)
		if test(rng, w); t.Failed() {
			t.Fatalf("seed %d, %+v", seed, w.Settings)
		}
	}
}

func TestTheGraphIsEachPairsOwnWorking(t *testing.T) {
	eachRandom(t, func(_ *rand.Rand, w *model.Working) {
		most, bounded := w.WeightRange()
		candidates := 0
		for i := range w.Len() {
			for j := range w.Len() {
				p, entry := w.Pair(i, j), w.Graph().Entry(i, j)
				if entry.Cmp(p.Final) != 0 || entry.Cmp(w.Graph().Entry(j, i)) != 0 {
					t.Errorf("W(%d,%d) = %s, but its pair gives %s and its mirror %s", i, j, entry, p.Final, w.Graph().Entry(j, i))
				}
				if !(entry.Float() >= 0) || math.IsInf(entry.Float(), 0) || bounded && entry.Cmp(most) > 0 || i == j && !entry.IsZero() {
					t.Errorf("W(%d,%d) = %s is out of range", i, j, entry)
				}
				if p.Candidate && i < j {
					candidates++
				}
			}
			if found := w.InspectGraph([]int{i}); len(slices.Concat(found[:]...)) > 0 {
				t.Errorf("row %d fails the checks: %v", i, found)
			}
		}
		if listed := len(slices.Collect(w.Candidates)); listed != candidates || w.Census().Candidates != candidates {
			t.Errorf("%d candidates, but %d listed and %d counted", candidates, listed, w.Census().Candidates)
		}
	})
}

func TestMutualWithinUnionWithinShared(t *testing.T) {
	eachRandom(t, func(_ *rand.Rand, w *model.Working) {
		var narrower *model.Working
		for _, rule := range []model.Rule{model.Mutual, model.Union, model.Average, model.Shared} {
			wider, _ := w.Vary(func(s *model.Settings) { s.Symmetrize = rule })
			if narrower != nil {
				for p := range narrower.Candidates {
					if !wider.Pair(p.A, p.B).Candidate || !slices.Equal(wider.Neighbors(p.A), narrower.Neighbors(p.A)) {
						t.Errorf("%s loses %d–%d, or changes a list", rule, p.A, p.B)
					}
				}
			}
			narrower = wider
		}
	})
}

func TestBothFormsOfQEqualGonums(t *testing.T) {
	eachRandom(t, func(rng *rand.Rand, w *model.Working) {
		g := w.Graph()
		if g.IsEmpty() {
			return
		}
		labels := make([]int, w.Len())
		for i := range labels {
			labels[i] = rng.IntN(3)
		}
		p, termOf := cluster.NewPartition(labels), g.PairTerms(w.Gamma())
		other, communities := simple.NewWeightedUndirectedGraph(0, 0), make([][]graph.Node, p.Count())
		var byPairs num.Value
		for i := range w.Len() {
			other.AddNode(simple.Node(i))
			communities[p[i]] = append(communities[p[i]], simple.Node(i))
			for j := range w.Len() {
				if p[i] == p[j] {
					byPairs = byPairs.Add(termOf(i, j).Term)
				}
			}
		}
		for e := range g.Edges() {
			other.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(e.A), T: simple.Node(e.B), W: e.Weight})
		}
		q := g.Score(p, w.Gamma()).Q.Float()
		for name, want := range map[string]float64{"pairs": byPairs.Float() / (2 * g.M().Float()), "gonum": community.Q(other, communities, w.Settings.Resolution)} {
			if !(math.Abs(q-want) < 1e-10) {
				t.Errorf("Q = %v, but by %s %v", q, name, want)
			}
		}
	})
}

func TestFuzzyArrowsSumToTheirTarget(t *testing.T) {
	w := exampletest.With(t, exampletest.Points(rand.New(rand.NewPCG(1, 1)), 60, 5, 1000), "preset=scanpy k=7")
	for i := range w.Len() {
		total := 0.0
		for _, j := range w.Neighbors(i) {
			total += w.Pair(i, j).ArrowA.Weight
		}
		if math.Abs(total-3) > 1e-9 {
			t.Errorf("the arrows of %d sum to %v, want log₂ 8", i, total)
		}
	}
}

func TestKeptStagesEqualFreshOnes(t *testing.T) {
	eachRandom(t, func(rng *rand.Rand, w *model.Working) {
		for range 3 {
			w.Score()
			other := exampletest.Random(t, rng, 24).Settings
			other.K = min(other.K, w.Len()-1)
			w, _ = w.Vary(exampletest.Pick(rng,
				func(s *model.Settings) { s.K = other.K }, func(s *model.Settings) { s.Self = other.Self },
				func(s *model.Settings) { s.Weight = other.Weight }, func(s *model.Settings) { s.Symmetrize = other.Symmetrize },
				func(s *model.Settings) { s.Prune = other.Prune }, func(s *model.Settings) { s.Resolution = other.Resolution },
				func(s *model.Settings) { s.Metric = other.Metric }, func(s *model.Settings) { s.Dims = 1 },
				func(s *model.Settings) { s.Order = "3" }, func(s *model.Settings) { *s = s.WithEdge(0, 2, 0.5) },
				func(s *model.Settings) { s.Partition = cluster.Singles(w.Len()) }))
			if fresh, _ := model.New(w.Source, w.Settings); !fresh.Partition().Equal(w.Partition()) || fresh.Score().Q.Cmp(w.Score().Q) != 0 || !slices.Equal(fresh.Ties(), w.Ties()) {
				t.Errorf("kept: Q = %s; fresh: Q = %s", w.Score().Q, fresh.Score().Q)
			}
		}
	})
}

func TestAssignmentsRebuildTheSettings(t *testing.T) {
	eachRandom(t, func(rng *rand.Rand, w *model.Working) {
		s, base := w.Settings.WithEdge(0, 1, 1.0/3), w.Source.DefaultSettings()
		s.Preset, s.Partition = exampletest.Pick(rng, "", model.Seurat, model.Scanpy), w.Clusters()
		if rebuilt, _, err := base.Assign(w.Source, s.Assignments(w.Source, base)...); err != nil || !rebuilt.Equal(s) {
			t.Errorf("got %+v, %v", rebuilt, err)
		}
	})
}

func TestACancelledStageCanBeAskedForAgain(t *testing.T) {
	w := exampletest.Open(t, "pbmc")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if w.Prepare(ctx, model.StageClusters) == nil || w.Has(model.StageClusters) {
		t.Fatal("a cancelled stage finished")
	}
	if err := w.Prepare(t.Context(), model.StageClusters); err != nil || w.Clusters().Count() != 6 {
		t.Fatalf("got %d clusters, %v", w.Clusters().Count(), err)
	}
}
