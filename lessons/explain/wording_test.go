package explain

import (
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// requireWordings fails for each definition whose wording is missing or not whole.
func requireWordings[Definition comparable, Wording any](
	t *testing.T, definitions []Definition, table map[Definition]Wording, isWhole func(Definition, Wording) bool,
) {
	t.Helper()
	for _, definition := range definitions {
		if wording, found := table[definition]; !found || !isWhole(definition, wording) {
			t.Errorf("%T %[1]v needs a whole entry in its table of wordings", definition)
		}
	}
}

func TestEveryDefinitionHasItsWording(t *testing.T) {
	requireWordings(t, graph.Weights.All(), weightWordings, func(_ *graph.Weight, w weightWording) bool {
		return w.term != nil && w.meaning != "" && w.brief != "" && w.work != nil
	})
	requireWordings(t, distance.Metrics.All(), metricWordings, func(_ *distance.Metric, w metricWording) bool {
		return w.recipe != "" && w.work != nil
	})
	algorithms := cluster.Algorithms.All()
	requireWordings(t, algorithms, algorithmWordings, func(a *cluster.Algorithm, w algorithmWording) bool {
		return w.title != "" && w.term != nil && w.ends != nil && (a.Trace == nil || w.merges != "")
	})
	requireWordings(t, graph.Rules.All(), ruleWordings, isPresent)
	requireWordings(t, graph.Checks, checkWordings, isPresent)
	isPreset := func(option *model.Option) bool { return option == model.PresetOption }
	requireWordings(t, slices.DeleteFunc(slices.Clone(model.Options), isPreset), settingWordings, isPresent)
}

func isPresent[Definition, Wording any](Definition, Wording) bool { return true }

// Users type these names and numbers, and lesson files hold them.
func TestTheStepsKeepTheirNamesAndNumbers(t *testing.T) {
	names := strings.Fields("distances neighbors edges weights matrix modularity louvain resolution")
	for i, name := range names {
		step, err := ParseStep(name)
		if err != nil || step != StepNumbered(i+1) || step != Steps[i] {
			t.Errorf("step %d is not %s: %v", i+1, name, err)
		}
	}
}

func TestEveryStepAndPaneIsWhole(t *testing.T) {
	for _, step := range Steps {
		if len(step.panes) == 0 || len(step.effects) == 0 {
			t.Errorf("%s needs a pane, and a way to say what a change did", step)
		}
		for _, pane := range step.panes {
			if pane.Name == "" || len(pane.Terms) == 0 || pane.write == nil {
				t.Errorf("%s/%s needs a name, its terms and a page", step, pane)
			}
		}
	}
}

// Each line was worked out from the five-cell distances, or from the coordinates beside it.
func TestEachWeightAndMetricShowsItsArithmetic(t *testing.T) {
	const points = "cell,x,y,z\nA,1,2,2\nB,-2,6,2\nC,0,0,1"
	for _, c := range []struct {
		working *model.Working
		step    *Step
		want    []string
	}{
		{exampletest.Open(t, "five-cell"), Weights, []string{
			"N(A) = {B, C}     N(B) = {A, C}",
			"intersection: N(A) ∩ N(B) = {C}     union: N(A) ∪ N(B) = {A, B, C}",
			"w(A,B) = shared/union = |{C}|/|{A,B,C}| = 1/3 ≈ 0.3333",
		}},
		{exampletest.Open(t, "five-cell weight=count self=yes"), Weights, []string{
			"intersection: N⁺(A) ∩ N⁺(B) = {A, B, C}",
			"w(A,B) = |N⁺(A) ∩ N⁺(B)| = |{A,B,C}| = 3",
		}},
		{exampletest.Open(t, "five-cell weight=binary"), Weights, []string{
			"w(A,B) = 1: with the binary weight, every candidate weighs the same.",
		}},
		// With self, A has rank 0 in its own set and rank 1 in B's.
		{exampletest.Open(t, "five-cell weight=rank self=yes"), Weights, []string{
			"w(A,B) = k − r/2 = 2 − (0 + 1)/2 = 3/2 = 1.5",
		}},
		// A and B are each other's nearest, so both arrows weigh 1.
		{exampletest.Open(t, "five-cell weight=fuzzy"), Weights, []string{"w(A,B) = a + b − ab = 1 + 1 − 1 × 1 = 1"}},
		{exampletest.Read(t, points, "weight=inverse"), Weights, []string{"w(A,B) = 1/d(A,B) = 1/5 = 0.2"}},
		{exampletest.Read(t, points, ""), Distances, []string{
			"d(A,B) = √((1 − (−2))² + (2 − 6)² + (2 − 2)²) = √25 = 5",
		}},
		{exampletest.Read(t, points, "metric=manhattan"), Distances, []string{
			"d(A,B) = |1 − (−2)| + |2 − 6| + |2 − 2| = 3 + 4 + 0 = 7",
		}},
		{exampletest.Read(t, points, "metric=cosine"), Distances, []string{
			"Σab = 1 × (−2) + 2 × 6 + 2 × 2 = 14",
			"d(A,B) = 1 − Σab/√(Σa² × Σb²) = 1 − 14/√(9 × 44) ≈ 0.2965",
		}},
		// The rows minus their means are (−2/3, 1/3, 1/3) and (−4, 4, 0).
		{exampletest.Read(t, points, "metric=correlation"), Distances, []string{
			"d(A,B) = 1 − Σab/√(Σa² × Σb²) = 1 − 4/√(2/3 × 32) ≈ 0.1340",
		}},
	} {
		got := open(t, c.working, c.step.Start()).Lines.Strings()
		for _, line := range c.want {
			if !slices.Contains(got, line) {
				t.Errorf("with %s, want\n%s\namong\n%s", Summary(c.working), line, strings.Join(got, "\n"))
			}
		}
	}
}

// A weight that was shown in the table but left out of the graph would teach two different things.
func TestStepFourShowsTheWeightsThatTheGraphHas(t *testing.T) {
	for _, weight := range graph.Weights.All() {
		result := exampletest.Result(t, "five-cell self=yes weight="+weight.Name)
		table := open(t, result.Working, Weights.Start()).Table
		for row := range table.Rows {
			place := table.Select(row, 0)
			got, want := table.Entry(row, table.Columns-1).Text, result.Graph.Weight(place.A, place.B)
			if got != want.String() || want.IsZero() {
				t.Errorf("%s: row %d shows %s, and the graph has %s", weight, row, got, want)
			}
		}
		if table.Rows != 6 || result.Graph.EdgeCount() != 6 {
			t.Errorf("%s: %d rows and %d edges for the 6 candidates", weight, table.Rows, result.Graph.EdgeCount())
		}
	}
}

func TestAChangeIsToldByItsCauseAndItsEffect(t *testing.T) {
	before := exampletest.Result(t, "five-cell")
	after := exampletest.Solve(t, exampletest.With(t, before.Source, "symmetrize=mutual"))
	if got := Cause(before.Working, after.Working).String(); got != "union → mutual" {
		t.Errorf("the cause is %q", got)
	}
	// Only B lists C, and only E lists C, so those two pairs stop being candidates.
	if got := Change(before.Working, after.Working, Edges).String(); !strings.Contains(got, "B–C and C–E") {
		t.Errorf("the effect is %q", got)
	}
}
