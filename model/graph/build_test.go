package graph_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/graph"
)

func TestPruning(t *testing.T) {
	for spec, want := range map[string]edges{
		// Every positive weight is 1/3, and a weight equal to the threshold stays.
		"five-cell prune=1/3":    {"AB": 1.0 / 3, "BC": 1.0 / 3, "CE": 1.0 / 3, "DE": 1.0 / 3},
		"five-cell prune=0.3334": {},
		// B–C and C–E are halved to 1/6 before they meet the threshold.
		"five-cell symmetrize=average prune=0.2": {"AB": 1.0 / 3, "DE": 1.0 / 3},
		// The file gives A–A, A–B and B–C the weight 1, and C–D the weight 2.
		"self-loop.csv prune=2": {"CD": 2},
	} {
		expectEdges(t, spec, want)
	}
}

func TestCensus(t *testing.T) {
	for spec, want := range map[string]graph.Census{
		"five-cell":             {Candidates: 6, Zero: 2},            // A–C and C–D weigh 0
		"five-cell prune=0.5":   {Candidates: 6, Zero: 2, Pruned: 4}, // a weight of 0 is not pruned
		"five-cell edge=A-E=1":  {Candidates: 6, Zero: 2},            // edges by hand come later
		"six-point":             {Candidates: 9, Pruned: 3},          // the three of 1/5
		"self-loop.csv prune=2": {Candidates: 4, Pruned: 3},
	} {
		if got := exampletest.Result(t, spec).Census; got != want {
			t.Errorf("%s: got %+v, want %+v", spec, got, want)
		}
	}
}

func TestEdgesSetByHand(t *testing.T) {
	// Without them, A–B and D–E weigh 1/3 and there is no other edge.
	const mutual, third = "five-cell symmetrize=mutual ", 1.0 / 3
	for spec, want := range map[string]edges{
		mutual + "edge=E-A=2":            {"AB": third, "AE": 2, "DE": third},
		mutual + "edge=A-B=5":            {"AB": 5, "DE": third},
		mutual + "edge=A-B=0":            {"DE": third},
		mutual + "edge=C-C=2":            {"AB": third, "CC": 2, "DE": third},
		mutual + "edge=A-B=5 edge=B-A=7": {"AB": 7, "DE": third},
		mutual + "edge=C-D=0.1 prune=1":  {"CD": 0.1},
		"self-loop.csv edge=A-A=0":       {"AB": 1, "BC": 1, "CD": 2},
	} {
		expectEdges(t, spec, want)
	}
}

func TestAPairSetByHandKeepsItsOwnWorking(t *testing.T) {
	pairs := exampletest.Result(t, "five-cell edge=A-B=5 edge=A-E=2").Pairs
	if p := pairs.Of(b, a); !p.ByHand || p.Weight.String() != "1/3" || p.Final.String() != "5" {
		t.Errorf("B–A weighs %s by the formula and %s in the graph; by hand: %t", p.Weight, p.Final, p.ByHand)
	}
	if pairs.Of(a, e).Candidate {
		t.Error("an edge by hand must not make A–E a candidate")
	}
	if got := pairs.Partners()(e); !slices.Equal(got, []int{a, c, d}) {
		t.Errorf("E's partners are %v, want A, C and D", got)
	}
}

func TestDifferences(t *testing.T) {
	// The mutual rule drops the two pairs that only one end chose.
	before := exampletest.Result(t, "five-cell").Pairs
	after := exampletest.Result(t, "five-cell symmetrize=mutual edge=A-A=1").Pairs
	added, removed := graph.Differences(before, after, graph.Pair.IsEdge)
	if !slices.Equal(added, [][2]int{{a, a}}) || !slices.Equal(removed, [][2]int{{b, c}, {c, e}}) {
		t.Errorf("added %v and removed %v", added, removed)
	}
}

// A table of more than 64 rows is weighed in batches, by several workers. Pairs.Of
// compares two sets directly, so it shares none of that code.
func TestEveryRuleAndWeightBuildsALargeGraph(t *testing.T) {
	checkEveryRuleAndWeight(t, exampletest.Points(rand.New(rand.NewPCG(1, 7)), 140, 2, 15))
}

func TestEveryRuleAndWeightBuildsAGraphOfIdenticalCells(t *testing.T) {
	checkEveryRuleAndWeight(t, exampletest.Points(rand.New(rand.NewPCG(1, 7)), 140, 1, 2))
}

func checkEveryRuleAndWeight(t *testing.T, source *model.Source) {
	t.Helper()
	for at, weight := range graph.Weights.All() {
		for _, rule := range graph.Rules.All() {
			settings := fmt.Sprintf("weight=%s symmetrize=%s self=%t", weight, rule, at%2 == 0)
			w := exampletest.With(t, source, settings+" k=4 prune=0.2 edge=#130-#3=9")
			pairs := exampletest.Get(t, model.PairsStage, w)
			g := exampletest.Get(t, model.GraphStage, w).Graph
			for i := range g.Len() {
				for j := range i {
					if got, want := g.Weight(i, j), pairs.Of(i, j).Final; got.Cmp(want) != 0 {
						t.Fatalf("%s: w(%d,%d) = %s, but the pair gives %s", settings, i, j, got, want)
					}
				}
			}
		}
	}
}
