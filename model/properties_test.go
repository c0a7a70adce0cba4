package model_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/community"
	"gonum.org/v1/gonum/graph/simple"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// eachRandom tests 300 workings on both sides of the limit for exact fractions.
// They take every weight, rule and algorithm that is defined.
func eachRandom(t *testing.T, test func(rng *rand.Rand, r *model.Result)) {
	t.Helper()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		w := exampletest.Random(t, rng, 24)
		test(rng, exampletest.Solve(t, w))
		if t.Failed() {
			t.Fatalf("seed %d, %+v", seed, w.Settings)
		}
	}
}

func isInRange(pairs *graph.Pairs, weight num.Value) bool {
	most, bounded := pairs.Most()
	isAmount := weight.Float() >= 0 && !math.IsInf(weight.Float(), 0)
	return isAmount && (!bounded || weight.Cmp(most) <= 0)
}

func TestTheGraphIsEachPairsOwnWorking(t *testing.T) {
	eachRandom(t, func(_ *rand.Rand, r *model.Result) {
		candidates := 0
		for i := range r.Len() {
			for j := range r.Len() {
				pair, entry, mirror := r.Pairs.Of(i, j), r.Graph.Entry(i, j), r.Graph.Entry(j, i)
				if entry.Cmp(pair.Final) != 0 || entry.Cmp(mirror) != 0 {
					t.Errorf("W(%d,%d) = %s, but its pair gives %s and its mirror %s", i, j, entry, pair.Final, mirror)
				}
				if !isInRange(r.Pairs, entry) || i == j && !entry.IsZero() {
					t.Errorf("W(%d,%d) = %s is out of range", i, j, entry)
				}
				if pair.Candidate && i < j {
					candidates++
				}
			}
		}
		if failures := r.Pairs.InspectGraph(r.Graph, set.UpTo(r.Len())); len(failures) > 0 {
			t.Errorf("the matrix fails its checks: %v", failures)
		}
		listed := 0
		for range r.Pairs.Ends() {
			listed++
		}
		if listed != candidates || r.Census.Candidates != candidates {
			t.Errorf("%d candidates, but %d listed and %d counted", candidates, listed, r.Census.Candidates)
		}
	})
}

func TestMutualWithinUnionWithinShared(t *testing.T) {
	eachRandom(t, func(_ *rand.Rand, r *model.Result) {
		under := func(rule *graph.Rule) *graph.Pairs {
			w, err := r.Vary(func(s *model.Settings) { s.Rule = rule })
			if err != nil {
				t.Fatal(err)
			}
			return exampletest.Get(t, model.PairsStage, w)
		}
		narrower := under(graph.Mutual)
		for _, rule := range []*graph.Rule{graph.Union, graph.Average, graph.Shared} {
			wider := under(rule)
			for a, b := range narrower.Ends() {
				if !wider.Of(a, b).Candidate || !slices.Equal(wider.Sets.Of(a), narrower.Sets.Of(a)) {
					t.Errorf("%s loses %d–%d, or changes a list", rule, a, b)
				}
			}
			narrower = wider
		}
	})
}

// gonumsQ scores a partition with gonum, which shares no code with us.
func gonumsQ(g *graph.Graph, p cluster.Partition, resolution float64) float64 {
	other := simple.NewWeightedUndirectedGraph(0, 0)
	communities := make([][]gonum.Node, p.Count())
	for i, c := range p {
		other.AddNode(simple.Node(i))
		communities[c] = append(communities[c], simple.Node(i))
	}
	for e := range g.Edges() {
		other.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(e.A), T: simple.Node(e.B), W: e.Weight})
	}
	return community.Q(other, communities, resolution)
}

func TestBothFormsOfQEqualGonums(t *testing.T) {
	eachRandom(t, func(rng *rand.Rand, r *model.Result) {
		if r.Graph.IsEmpty() {
			return
		}
		labels := make([]int, r.Len())
		for i := range labels {
			labels[i] = rng.IntN(3)
		}
		p := cluster.NewPartition(labels)
		termOf := cluster.PairTerms(r.Graph, r.Settings.Gamma())
		var terms num.Value
		for i := range r.Len() {
			for j := range r.Len() {
				if p[i] == p[j] {
					terms = terms.Add(termOf(i, j).Term)
				}
			}
		}
		want := gonumsQ(r.Graph, p, r.Settings.Resolution)
		byClusters, byPairs := r.ScoreOf(p).Q.Float(), terms.Float()/(2*r.Graph.M().Float())
		if !(math.Abs(byClusters-want) < 1e-10 && math.Abs(byPairs-want) < 1e-10) {
			t.Errorf("Q = %v by clusters and %v by pairs, but gonum gives %v", byClusters, byPairs, want)
		}
	})
}

func TestAssignmentsRebuildTheSettings(t *testing.T) {
	eachRandom(t, func(rng *rand.Rand, r *model.Result) {
		s, base := r.Settings, r.Source.DefaultSettings()
		s.ByHand = []graph.Edge{graph.NewEdge(0, 1, 1.0/3)}
		s.Preset = exampletest.Pick(rng, nil, model.Seurat, model.Scanpy)
		s.Partition = r.Clusters
		rebuilt, _, err := base.Assign(r.Source, s.Assignments(r.Source, base)...)
		if err != nil || !rebuilt.Equal(s) {
			t.Errorf("got %+v, %v", rebuilt, err)
		}
	})
}
