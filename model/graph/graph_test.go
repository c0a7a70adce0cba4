package graph_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// The hand calculations in this package start from these lists, nearest first,
// which the manual's page on the mathematics gives:
//
//	five-cell: N(A) = B,C  N(B) = A,C  N(C) = D,A  N(D) = C,E  N(E) = D,C
//	six-point: N(1) = 2,3  N(2) = 1,3  N(3) = 1,2  N(4) = 5,3  N(5) = 4,6  N(6) = 5,4

// The rows of the five-cell example.
const a, b, c, d, e = 0, 1, 2, 3, 4

// edges gives each edge's weight by the names of its ends, such as "AB".
type edges map[string]float64

func edgesOf(r *model.Result) edges {
	found := edges{}
	for edge := range r.Graph.Edges() {
		found[r.Source.Cells[edge.A]+r.Source.Cells[edge.B]] = edge.Weight
	}
	return found
}

func expectEdges(t *testing.T, spec string, want edges) {
	t.Helper()
	if got := edgesOf(exampletest.Result(t, spec)); !maps.EqualFunc(got, want, num.Close) {
		t.Errorf("%s:\n got %v\nwant %v", spec, got, want)
	}
}

func near(x, y, tolerance float64) bool { return math.Abs(x-y) <= tolerance }

func typed(edge graph.Edge) num.Value { return num.Typed(edge.Weight) }

func TestNewTakesEdgesInAnyOrder(t *testing.T) {
	want := []graph.Edge{
		{A: 0, B: 1, Weight: 1},
		{A: 0, B: 3, Weight: 2},
		{A: 1, B: 1, Weight: 3},
		{A: 1, B: 2, Weight: 4},
		{A: 1, B: 3, Weight: 5},
	}
	for _, order := range [][]int{{0, 1, 2, 3, 4}, {1, 0, 4, 3, 2}, {4, 3, 2, 1, 0}, {3, 0, 4, 1, 2}} {
		var given []graph.Edge
		for _, at := range order {
			given = append(given, want[at])
		}
		g := graph.New(5, typed, given[:2], nil, given[2:])
		if got := slices.Collect(g.Edges()); !slices.Equal(got, want) {
			t.Errorf("order %v: the edges are %v", order, got)
		}
		if got := fmt.Sprint(g.Neighbors(1), g.Neighbors(3), g.Neighbors(4)); got != "[0 2 3] [0 1] []" {
			t.Errorf("order %v: the rows are %s", order, got)
		}
	}
}

// A loop of weight w adds w to m, and stands as 2w on the diagonal.
func TestALoopCountsTwiceInTheMatrix(t *testing.T) {
	given := []graph.Edge{{A: 0, B: 0, Weight: 3}, {A: 0, B: 1, Weight: 1}, {A: 2, B: 2, Weight: 4}}
	for _, n := range []int{4, num.MaxExactCells + 1} {
		g := graph.New(n, typed, given)
		for what, c := range map[string]struct{ got, want float64 }{
			"the loop's weight": {g.Weight(0, 0).Float(), 3},
			"its entry":         {g.Entry(0, 0).Float(), 6},
			"the strength":      {g.Strength(0).Float(), 6 + 1},
			"m":                 {g.M().Float(), 3 + 1 + 4},
			"2m":                {g.TwoM(), 16},
			"the edge count":    {float64(g.EdgeCount()), 3},
		} {
			if c.got != c.want {
				t.Errorf("%d nodes: %s is %v, want %v", n, what, c.got, c.want)
			}
		}
		if g.IsAlone(2) || !g.IsAlone(3) {
			t.Errorf("%d nodes: a node is alone only if it has no edge and no loop", n)
		}
	}
}
