package table_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/graph"
	"snnlab/model/set"
	"snnlab/model/table"
)

// A released version saved this table, and then could not open it.
func TestSavedDistancesMayHaveNumbersAsNamesAndLabels(t *testing.T) {
	source := exampletest.Read(t, "distances,1,2,3,cluster\n1,0,9,1,1\n2,9,0,1.5,1\n3,1,1.5,0,2\n", "").Source
	got := fmt.Sprint(summary(source), source.Labels())
	if got != "distances 1/2/3 [0 9 1 9 0 1.5 1 1.5 0][1 1 2]" {
		t.Error(got)
	}
}

func TestTheColumnOfAMissingRowIsNotTakenForLabels(t *testing.T) {
	for _, corner := range []string{"distances", "weights"} {
		source, err := read(t, corner+",A,B,C,D\nA,0,1,2,4\nB,1,0,3,5\nC,2,3,0,6\n")
		if err == nil || !strings.Contains(err.Error(), `a column "D", but no row`) {
			t.Errorf("%s: read as %+v, %v", corner, source, err)
		}
	}
}

func TestAMatrixHeadedWeightsIsNotTakenForDistances(t *testing.T) {
	for _, text := range []string{
		"weights,A,B,C\nA,0,0.5,0.25\nB,0.5,0,1\nC,0.25,1,0\n",
		"weights,A,B,C,\nA,0,0.5,0.25,\nB,0.5,0,1,\nC,0.25,1,0,\n",
		"WEIGHTS,a,b,c\nA,0,0.5,0.25\nB,0.5,0,1\nC,0.25,1,0\n",
		"C,B,A,weights\n0.25,0.5,0,A\n1,0,0.5,B\n0,1,0.25,C\n",
		"weights,C,A,B\nA,0.25,0,0.5\nB,1,0.5,0\nC,0,0.25,1\n",
	} {
		if got := summary(exampletest.Read(t, text, "").Source); got != "weights A/B/C [{0 1 0.5} {0 2 0.25} {1 2 1}]" {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestOnlyATableWithNoFaultButItsGapsIsUnfinished(t *testing.T) {
	for text, want := range map[string]bool{
		"distances,A,B,C\nA,0,1,NaN\nB,1,0,NaN\nC,NaN,NaN,0\n":   true,
		"distances,A,B,C\nA,0,1,\nB,1,0,\nC,,,0\n":               true,
		"distances,A,B,C\nA,0,1,NaN\nB,2,0,NaN\nC,NaN,NaN,0\n":   false,
		"distances,A,B,C\nA,0,-1,NaN\nB,-1,0,NaN\nC,NaN,NaN,0\n": false,
	} {
		_, err := read(t, text)
		_, got := errors.AsType[*table.UnfinishedError](err)
		if err == nil || got != want || want && !strings.Contains(err.Error(), "A–C: the distance is missing") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// randomSource returns a small source of that kind, whose names and labels may be numbers.
func randomSource(t *testing.T, rng *rand.Rand, kind model.Kind) *model.Source {
	n := 3 + rng.IntN(5)
	source := exampletest.Points(rng, n, 1+rng.IntN(3), 9)
	pattern := exampletest.Pick(rng, "%d", "c%d", "cell %d", "%d0")
	for i := range n {
		source.Cells[i] = fmt.Sprintf(pattern, i+1)
	}
	r := exampletest.Solve(t, exampletest.With(t, source, "self=yes"))
	switch kind {
	case model.Lists:
		lists := &model.Source{Kind: kind, Cells: source.Cells}
		for i := range n {
			lists.Lists = append(lists.Lists, set.Convert[int32](r.Lists.Of(i)))
		}
		return lists
	case model.Weights:
		source = &model.Source{Kind: kind, Cells: source.Cells, Edges: slices.Collect(r.Graph.Edges())}
	}
	if labels := exampletest.Pick(rng, nil, []string{"1", "2"}, []string{"T", "B"}); labels != nil {
		source.LabelColumns = []model.LabelColumn{{Name: "cluster"}}
		for range n {
			source.LabelColumns[0].Labels = append(source.Labels(), exampletest.Pick(rng, labels...))
		}
	}
	return source
}

// editAtRandom makes one edit. One of a distance turns coordinates into distances.
func editAtRandom(t *testing.T, rng *rand.Rand, w *model.Working, kind model.Kind) (*model.Working, error) {
	cells, value := rng.Perm(w.Len()), exampletest.Pick(rng, 0, 1, 2, 0.25, 1.0/3, 1e-7, 12345.678)
	switch kind {
	case model.Coordinates:
		return edit.Coordinate(t.Context(), w, cells[0], rng.IntN(len(w.Source.Axes)), value)
	case model.Distances:
		return edit.Distance(t.Context(), w, cells[0], cells[1], value)
	case model.Lists:
		return edit.List(t.Context(), w, cells[0], cells[1:1+rng.IntN(len(cells))])
	}
	if rng.IntN(2) == 0 {
		byHand := []graph.Edge{graph.NewEdge(cells[0], cells[rng.IntN(2)], value)}
		return model.New(edit.WithHandEdges(w.Source, byHand), w.Settings)
	}
	return edit.Weight(t.Context(), w, cells[0], cells[1], value)
}

func TestEveryKindOfSourceIsTheSameAfterEditingSavingAndOpening(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 12))
	for trial := range 800 {
		kind := model.Kinds[trial%len(model.Kinds)]
		source := randomSource(t, rng, kind)
		if trial%3 == 0 {
			source = withMeasures(source)
		}
		w := exampletest.With(t, source, "")
		for range 1 + rng.IntN(4) {
			var err error
			if w, err = editAtRandom(t, rng, w, kind); err != nil {
				t.Fatal(err)
			}
		}
		rereads(t, w.Source)
	}
}
