package layout_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"snnlab/model/layout"
)

func apart(l layout.Layout, i, j int) float64 {
	return math.Hypot(l.Points[i].X-l.Points[j].X, l.Points[i].Y-l.Points[j].Y)
}

func TestOneOrTwoCoordinatesAreThePositions(t *testing.T) {
	for want, values := range map[[2]layout.Point][]float64{
		{{X: 1}, {X: 2}}:             {1, 2},
		{{X: 1, Y: 2}, {X: 3, Y: 4}}: {1, 2, 3, 4},
	} {
		got := layout.OfCoordinates(2, values)
		if !slices.Equal(got.Points, want[:]) || got.Placement != layout.ToScale {
			t.Errorf("%v: got %+v", values, got)
		}
	}
}

// A 3–4–5 triangle lies in a plane, so a picture can keep all its distances.
func TestAFlatShapeKeepsItsDistances(t *testing.T) {
	fromDistances := layout.OfDistances(3, []float64{0, 3, 4, 3, 0, 5, 4, 5, 0})
	fromCoordinates := layout.OfCoordinates(3, []float64{7, 0, 0, 7, 3, 0, 7, 0, 4})
	for placement, l := range map[layout.Placement]layout.Layout{
		layout.Scaled:     fromDistances,
		layout.Components: fromCoordinates,
	} {
		off := math.Abs(apart(l, 0, 1)-3) + math.Abs(apart(l, 0, 2)-4) + math.Abs(apart(l, 1, 2)-5)
		if !(off < 1e-9) || l.Placement != placement {
			t.Errorf("got %+v", l)
		}
	}
	if first := fromDistances.Points[0]; first.X > 0 || first.Y < 0 {
		t.Errorf("the first cell is at %+v, not at the upper left", first)
	}
}

func TestLinkedCellsLieCloseAndNoneCoincide(t *testing.T) {
	// Cells 1 to 4 each link to 0 alone, and 5–6 is a separate piece.
	l := layout.OfLinks(7, maps.All(map[int32]int32{1: 0, 2: 0, 3: 0, 4: 0, 5: 6}))
	for i := range 7 {
		for j := range i {
			if !(apart(l, i, j) > 0.5) { // a link has length 1
				t.Errorf("cells %d and %d are %v apart", i, j, apart(l, i, j))
			}
		}
	}
	if apart(l, 5, 6) >= apart(l, 5, 0) {
		t.Error("cell 5 is nearer to another piece than to its own")
	}
}

func TestEveryCellGetsAPosition(t *testing.T) {
	noLinks := maps.All(map[int32]int32{})
	for _, n := range []int{2, 3, 130, 450} {
		for name, l := range map[string]layout.Layout{
			"equal rows":     layout.OfCoordinates(n, make([]float64, n*61)),
			"zero distances": layout.OfDistances(n, make([]float64, n*n)),
			"no links":       layout.OfLinks(n, noLinks),
		} {
			isLost := func(p layout.Point) bool { return math.IsNaN(p.X+p.Y) || math.IsInf(p.X+p.Y, 0) }
			if len(l.Points) != n || slices.ContainsFunc(l.Points, isLost) {
				t.Errorf("%d cells with %s: got %v", n, name, l.Points)
			}
		}
	}
}

// On a square grid, paths are longest between opposite corners, and every link should be short beside them.
func TestALargeGraphIsUnfolded(t *testing.T) {
	const side = 20
	var links [][2]int
	for i := range side * side {
		if i%side > 0 {
			links = append(links, [2]int{i, i - 1})
		}
		if i >= side {
			links = append(links, [2]int{i, i - side})
		}
	}
	l := layout.OfLinks(side*side, func(yield func(a, b int32) bool) {
		for _, link := range links {
			if !yield(int32(link[0]), int32(link[1])) {
				return
			}
		}
	})
	across := min(apart(l, 0, side*side-1), apart(l, side-1, side*(side-1)))
	for _, link := range links {
		// In a perfect grid a link is 1/27 of a diagonal.
		if length := apart(l, link[0], link[1]) / across; length < 0.01 || length > 0.1 {
			t.Fatalf("the link %v is %.3f of the diagonal", link, length)
		}
	}
}

// Cells 1 to 4 are equally far from each other, which no flat picture can show.
func TestDistancesThatAreNotFlatKeepCellsApart(t *testing.T) {
	l := layout.OfDistances(5, []float64{0, 9, 9, 9, 9, 9, 0, 2, 2, 2, 9, 2, 0, 2, 2, 9, 2, 2, 0, 2, 9, 2, 2, 2, 0})
	for i := range 5 {
		for j := range i {
			if !(apart(l, i, j) > 1) {
				t.Errorf("cells %d and %d are %v apart", i, j, apart(l, i, j))
			}
		}
	}
}

// The cells lie in the plane of two coordinates, so the two principal axes keep every distance.
func TestAWideTableIsPlacedByAllOfItsCoordinates(t *testing.T) {
	const cells = 30
	for _, columns := range []int{60, 61, 100, 2000} {
		values := make([]float64, cells*columns)
		for i := range cells {
			values[i*columns+1], values[i*columns+columns-1] = float64(i), float64(i%4)
		}
		placed := layout.OfCoordinates(cells, values)
		for i := range cells {
			want := math.Hypot(float64(i), float64(i%4))
			if got := apart(placed, 0, i); !(math.Abs(got-want) < 1e-6) {
				t.Fatalf("with %d coordinates, cell %d is drawn %v from the first, want %v", columns, i, got, want)
			}
		}
	}
}

func TestAWideTableOfEqualCellsHasPositions(t *testing.T) {
	placed := layout.OfCoordinates(2, slices.Repeat([]float64{3}, 200))
	if got := apart(placed, 0, 1); got != 0 {
		t.Errorf("the two cells are drawn %v apart", got)
	}
}
