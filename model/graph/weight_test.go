package graph_test

import (
	"maps"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
)

func TestWeightsOfTheFiveCells(t *testing.T) {
	for settings, want := range map[string]edges{
		// A–C and C–D share nothing, and each other candidate shares one cell.
		"weight=count": {"AB": 1, "BC": 1, "CE": 1, "DE": 1},
		// With self the sets are ABC, ABC, ACD, CDE and CDE.
		"weight=count self=yes":   {"AB": 3, "AC": 2, "BC": 2, "CD": 2, "CE": 2, "DE": 3},
		"weight=jaccard self=yes": {"AB": 1, "AC": 2.0 / 4, "BC": 2.0 / 4, "CD": 2.0 / 4, "CE": 2.0 / 4, "DE": 1},
		"weight=binary":           {"AB": 1, "AC": 1, "BC": 1, "CD": 1, "CE": 1, "DE": 1},
		// The denominators are the entries of the table.
		"weight=inverse": {"AB": 1, "AC": 1 / 1.8, "BC": 1 / 3.0, "CD": 1 / 1.5, "CE": 1 / 2.0, "DE": 1 / 1.8},
		// The shared cell's ranks are 2 + 2, 1 + 2, 1 + 1 and 1 + 2. The first gives 0, which is raised to 1e-6.
		"weight=rank": {"AB": 1e-6, "BC": 2 - 3.0/2, "CE": 2 - 2.0/2, "DE": 2 - 3.0/2},
		// A cell has rank 0 in its own set. So r is 1 where one end lists the other first, and here 2 elsewhere.
		"weight=rank self=yes": {"AB": 1.5, "AC": 1, "BC": 1, "CD": 1.5, "CE": 1, "DE": 1.5},
	} {
		expectEdges(t, "five-cell "+settings, want)
	}
}

func TestTheLargestValueOfEachWeight(t *testing.T) {
	// By hand for k = 2. Sets with self have k + 1 members.
	for settings, want := range map[string]float64{
		"weight=jaccard":        1,
		"weight=binary":         1,
		"weight=fuzzy":          1,
		"weight=count":          2,
		"weight=count self=yes": 3,
		"weight=rank self=yes":  2,
	} {
		most, bounded := exampletest.Result(t, "five-cell "+settings).Pairs.Most()
		if !bounded || most.Float() != want {
			t.Errorf("%s: at most %s (bounded: %t), want %v", settings, most, bounded, want)
		}
	}
	if _, bounded := exampletest.Result(t, "five-cell weight=inverse").Pairs.Most(); bounded {
		t.Error("1/d has no largest value")
	}
}

func solve(t *testing.T, table, settings string) *model.Result {
	t.Helper()
	return exampletest.Solve(t, exampletest.Read(t, table, settings))
}

func TestJaccardOfListsThatDifferInLength(t *testing.T) {
	// A–B share C of B, C, D, A. A–C share B of B, C, D. A–D and B–C share nothing.
	r := solve(t, "A: B, C, D\nB: A, C\nC: B\nD: A", "")
	if got, want := edgesOf(r), (edges{"AB": 1.0 / 4, "AC": 1.0 / 3}); !maps.EqualFunc(got, want, num.Close) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInverseOfAZeroDistance(t *testing.T) {
	for _, c := range []struct {
		table       string
		want        float64
		usesStandIn bool
	}{
		{"cell,x\nA,0\nB,0\nC,20\nD,25\nE,29", 1 / (1e-6 * 4), true}, // D–E is the smallest positive distance
		{"cell,x\nA,3\nB,3\nC,3", 1 / 1e-6, true},                    // there is none
		{"cell,x\nA,0\nB,2\nC,7", 1.0 / 2, false},
	} {
		r := solve(t, c.table, "k=1 weight=inverse")
		usesStandIn := r.Pairs.Formula.(graph.InverseFormula).UsesStandIn
		if got := r.Graph.Weight(a, b).Float(); !num.Close(got, c.want) || usesStandIn != c.usesStandIn {
			t.Errorf("%q: w(A,B) = %v, want %v; it says that a distance is 0: %t", c.table, got, c.want, usesStandIn)
		}
	}
}

// The values come from fuzzy_simplicial_set in umap-learn 0.5.12, which scanpy
// calls, with n_neighbors = 4. It solves for σ only roughly, hence the tolerance.
func TestFuzzyEqualsUMAP(t *testing.T) {
	r := solve(t, "cell,x\nA,0\nB,1\nC,3\nD,7\nE,12", "k=3 weight=fuzzy")
	want := edges{
		"AB": 1, "AC": 0.878658, "AD": 0.317667,
		"BC": 1, "BD": 0.533454, "BE": 0.430156,
		"CD": 1, "CE": 0.569837,
		"DE": 1,
	}
	isNear := func(x, y float64) bool { return near(x, y, 1e-4) }
	if got := edgesOf(r); !maps.EqualFunc(got, want, isNear) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFuzzyKernelsThatNoSigmaFits(t *testing.T) {
	// Two of A's three arrows weigh 1, which is log₂ 4 already. So σ is 1e-3 × the distances' sum / 4.
	for table, want := range map[string]graph.Kernel{
		"cell,x\nA,0\nB,1\nC,-1\nD,5": {Rho: 1, Sigma: 1e-3 * (1 + 1 + 5) / 4},
		"cell,x\nA,0\nB,0\nC,2\nD,5":  {Rho: 2, Sigma: 1e-3 * (0 + 2 + 5) / 4}, // ρ skips a distance of 0
	} {
		got := solve(t, table, "k=3 weight=fuzzy").Pairs.Formula.(*graph.FuzzyFormula).Kernels[a]
		if got.Rho != want.Rho || !num.Close(got.Sigma, want.Sigma) {
			t.Errorf("%q: got %+v, want %+v", table, got, want)
		}
	}
}
