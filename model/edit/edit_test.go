package edit_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/layout"
)

// triangle has the sides A–B = 3, A–C = 4 and B–C = 5.
const triangle = "cell,x,y\nA,0,0\nB,3,0\nC,0,4"

func positions(t *testing.T, w *model.Working) []layout.Point {
	t.Helper()
	return exampletest.Get(t, model.LayoutStage, w).Points
}

func TestCoordinateMovesTheCellInACopy(t *testing.T) {
	before := exampletest.Read(t, triangle, "")
	after, err := edit.Coordinate(t.Context(), before, 2, 1, 9)
	if err != nil {
		t.Fatal(err)
	}
	if after.Distances.Between(0, 2).Float() != 9 || positions(t, after)[2] != (layout.Point{Y: 9}) {
		t.Errorf("C is %s from A, and drawn at %v", after.Distances.Between(0, 2), positions(t, after)[2])
	}
	if got := before.Source.Row(2); !slices.Equal(got, []float64{0, 4}) {
		t.Errorf("C has moved to %v in the old source too", got)
	}
}

func TestDistanceTurnsCoordinatesIntoATableAndKeepsThePicture(t *testing.T) {
	before := exampletest.Read(t, triangle, "metric=manhattan") // so B–C is 3 + 4
	after, err := edit.Distance(t.Context(), before, 1, 0, 20)
	if err != nil {
		t.Fatal(err)
	}
	want := []float64{0, 20, 4, 20, 0, 7, 4, 7, 0}
	if after.Source.Kind != model.Distances || !slices.Equal(after.Source.Values, want) {
		t.Errorf("got the %s %v, want the distances %v", after.Source.Kind, after.Source.Values, want)
	}
	if !slices.Equal(positions(t, after), positions(t, before)) {
		t.Errorf("the cells have moved to %v", positions(t, after))
	}
}

func TestWeightKeepsTheEdgesInOrder(t *testing.T) {
	before := exampletest.Read(t, "from,to,weight\nA,B,1\nB,C,2", "")
	for _, c := range []struct {
		i, j   int
		weight float64
		want   string
	}{
		{2, 0, 5, "[{0 1 1} {0 2 5} {1 2 2}]"},
		{0, 1, 5, "[{0 1 5} {1 2 2}]"},
		{0, 1, 0, "[{1 2 2}]"},
	} {
		after, err := edit.Weight(t.Context(), before, c.i, c.j, c.weight)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(after.Source.Edges); got != c.want {
			t.Errorf("w(%d,%d) = %v: got %s, want %s", c.i, c.j, c.weight, got, c.want)
		}
	}
}

func TestListSetsKToTheLongestList(t *testing.T) {
	before := exampletest.Read(t, "N(A) = {B}\nN(B) = {C}\nN(C) = {A}", "")
	after, err := edit.List(t.Context(), before, 0, []int{2, 1})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(before.Source.Lists[0], after.Source.Lists[0], after.Settings.K); got != "[1] [2 1] 2" {
		t.Errorf("the old list, the new list and k are %s", got)
	}
}

func TestRefusals(t *testing.T) {
	ctx := t.Context()
	points := exampletest.Read(t, triangle, "")
	weights := exampletest.Read(t, "from,to,weight\nA,B,1\nB,C,2", "")
	lists := exampletest.Read(t, "N(A) = {B}\nN(B) = {C}\nN(C) = {A}", "")
	directions := exampletest.Read(t, "cell,x,y\nA,1,0\nB,3,1\nC,1,4", "metric=cosine")
	failure := func(_ *model.Working, err error) error { return err }
	for name, err := range map[string]error{
		"a huge coordinate":          failure(edit.Coordinate(ctx, points, 0, 0, 1e200)),
		"an infinite distance":       failure(edit.Distance(ctx, points, 0, 1, math.Inf(1))),
		"a negative distance":        failure(edit.Distance(ctx, points, 0, 1, -1)),
		"a negative weight":          failure(edit.Weight(ctx, weights, 0, 1, -1)),
		"a cell in its own list":     failure(edit.List(ctx, lists, 0, []int{0, 1})),
		"a cell listed twice":        failure(edit.List(ctx, lists, 0, []int{1, 1})),
		"a row of zeros with cosine": failure(edit.Coordinate(ctx, directions, 0, 0, 0)),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	if _, err := edit.Distance(ctx, points, 1, 1, 2); !errors.Is(err, edit.ErrDiagonal) {
		t.Errorf("an edit of the diagonal gave %v", err)
	}
}
