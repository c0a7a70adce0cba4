package distance_test

import (
	"fmt"
	"slices"
	"testing"

	"snnlab/model/distance"
	"snnlab/model/num"
)

func cut(t *testing.T, table *distance.Table, k, width int) *distance.Lists {
	t.Helper()
	ranking, err := table.Rank(t.Context(), width)
	if err != nil {
		t.Fatal(err)
	}
	return distance.Cut(table, ranking, k)
}

// onALine returns the same distances twice: given as a table, and measured from coordinates.
func onALine(t *testing.T, xs ...float64) map[string]*distance.Table {
	t.Helper()
	var rows [][]float64
	var distances []float64
	for _, x := range xs {
		rows = append(rows, []float64{x})
		for _, other := range xs {
			distances = append(distances, max(x-other, other-x))
		}
	}
	return map[string]*distance.Table{
		"given":    distance.Given(len(xs), distances),
		"measured": measured(t, pointsOf(rows...), distance.Euclidean),
	}
}

func TestListsAndTies(t *testing.T) {
	// By hand, cells 1 to 4 are 2, 1, 2 and 5 from cell 0. So 1 and 3 tie, and the earlier row wins.
	for name, table := range onALine(t, 0, 2, 1, -2, 5) {
		for _, c := range []struct {
			k          int
			list, tied []int
		}{
			{1, []int{2}, nil},
			{2, []int{2, 1}, []int{1, 3}},
			{3, []int{2, 1, 3}, nil}, // a tie inside the list decides nothing
			{4, []int{2, 1, 3, 4}, nil},
		} {
			lists := cut(t, table, c.k, 4)
			if !slices.Equal(lists.Of(0), c.list) || !slices.Equal(lists.Tie(0), c.tied) {
				t.Errorf("%s, k = %d: the list is %v, with the tie %v", name, c.k, lists.Of(0), lists.Tie(0))
			}
			if got := lists.Sorted(0); !slices.Equal(got, []int{2, 1, 3, 4}) {
				t.Errorf("%s, k = %d: the row sorts as %v", name, c.k, got)
			}
		}
		lists := cut(t, table, 2, 4)
		ranks := []int{lists.Rank(0, 2), lists.Rank(0, 1), lists.Rank(0, 3), lists.Rank(0, 0)}
		if !slices.Equal(ranks, []int{1, 2, 0, 0}) || lists.Has(0, 3) || lists.DistanceAt(0, 2) != 2 {
			t.Errorf("%s: the ranks are %v, and the second neighbor is at %v", name, ranks, lists.DistanceAt(0, 2))
		}
	}
}

func TestALargeTableSortsOnlyOnePlacePastK(t *testing.T) {
	xs := make([]float64, num.MaxExactCells+1)
	for i := range xs {
		xs[i] = float64(i)
	}
	for name, table := range onALine(t, xs...) {
		// Cells 4 and 6 are 1 from cell 5, and cells 3 and 7 are 2 from it.
		lists := cut(t, table, 3, 10)
		if got := fmt.Sprint(lists.Sorted(5), lists.Tie(5)); got != "[4 6 3 7] [3 7]" {
			t.Errorf("%s: the row and its tie are %s", name, got)
		}
	}
}

func TestGivenListsStayAsTheyWereWritten(t *testing.T) {
	// The list of cell 0 skips its nearest cell, and would have a tie at the cut.
	table := onALine(t, 0, 2, 1, -2, 5)["given"]
	lists := distance.GivenLists([][]int32{{4, 3}, {0}, {}, {0}, {1}}, 2, table)
	if !slices.Equal(lists.Sorted(0), []int{4, 3}) || lists.Ties() != nil || lists.DistanceAt(0, 1) != 5 {
		t.Errorf("got %v, the first at %v, with ties at %v", lists.Sorted(0), lists.DistanceAt(0, 1), lists.Ties())
	}
}

func TestWorstDetour(t *testing.T) {
	// By hand, the way through 2 saves 6 − 3.3 = 2.7 from 0 to 3, and 7 − 4.5 = 2.5 from 1 to 3.
	table := distance.Given(4, []float64{
		0, 1, 1.8, 6,
		1, 0, 3, 7,
		1.8, 3, 0, 1.5,
		6, 7, 1.5, 0,
	})
	if got, found := table.WorstDetour(); !found || got != (distance.Detour{A: 0, Via: 2, B: 3}) {
		t.Errorf("got %+v, %t", got, found)
	}
	// In float64, 0.1 + 0.7 is a little below 0.8.
	straight := distance.Given(3, []float64{0, 0.1, 0.8, 0.1, 0, 0.7, 0.8, 0.7, 0})
	if got, found := straight.WorstDetour(); found {
		t.Errorf("three cells on a line have the detour %+v", got)
	}
}
