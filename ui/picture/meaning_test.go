package picture_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/picture"
)

// The expected values here are those of the two worked examples in docs/mathematics.md. Cells count from 0.

func TestSixPointsAreDrawnToScale(t *testing.T) {
	nodes := picture.OfPage(smallPixels, openAt(t, "six-point", explain.Matrix.Start())).Nodes
	// Points 3, 4 and 6 are at (0.3, 0.2), (0.7, 0.3) and (1.1, 0.6). In a scene, y grows downward.
	p3, p4, p6 := nodes[2].Centre, nodes[3].Centre, nodes[5].Centre
	unit := (p6.X - p3.X) / 0.8
	if want := (picture.Point{X: p3.X + 0.4*unit, Y: p3.Y - 0.1*unit}); unit <= 0 || apart(p4, want) > 0.01 {
		t.Errorf("point 4 is at %v, want %v", p4, want)
	}
}

func TestWidthShowsWeight(t *testing.T) {
	scene := picture.OfPage(smallPixels, openAt(t, "six-point prune=0", explain.Matrix.Start()))
	one, half, fifth := lineOf(t, scene, 4, 5).Width, lineOf(t, scene, 3, 4).Width, lineOf(t, scene, 2, 3).Width
	if math.Abs((one-half)/(half-fifth)-0.5/0.3) > 1e-9 || one < 2*fifth {
		t.Errorf("the weights 1, 1/2 and 1/5 have the widths %v, %v and %v", one, half, fifth)
	}
}

func TestAOneWayChoicePointsAtTheChosenCell(t *testing.T) {
	page := openAt(t, "five-cell", explain.Neighbors.Start())
	for size, medium := range media {
		scene := picture.OfPage(medium, page)
		oneWay, bothWays := lineOf(t, scene, 1, 2), lineOf(t, scene, 3, 4) // B lists C; D and E list each other
		if oneWay.Width > bothWays.Width/2 {
			t.Errorf("in %s the widths are %v and %v", size, oneWay.Width, bothWays.Width)
		}
		head, b, c := oneWay.Heads[0], scene.Nodes[1].Centre, scene.Nodes[2].Centre
		pointsAtC := head.Direction.X*(c.X-b.X)+head.Direction.Y*(c.Y-b.Y) > 0.99*apart(b, c)
		if !pointsAtC || apart(head.Centre, c) > apart(head.Centre, b) {
			t.Errorf("in %s the head is %+v", size, head)
		}
	}
}

func reachOf(scene picture.Scene) picture.Path {
	for _, line := range scene.Lines {
		if line.Path[0] == line.Path[len(line.Path)-1] {
			return line.Path
		}
	}
	return nil
}

func TestTheCirclePassesThroughTheLastNeighbor(t *testing.T) {
	for spec, last := range map[string]int{"six-point": 2, "six-point k=3": 5, "six-point k=1 metric=manhattan": 4} {
		scene := picture.OfPage(smallPixels, openAt(t, spec, explain.Neighbors.Start().WithCell(3)))
		if reach := reachOf(scene); reach == nil || distanceTo(reach, scene.Nodes[last].Centre) > 1 {
			t.Errorf("%s: the line around point 4 misses point %d", spec, last+1)
		}
	}
	for _, spec := range []string{"five-cell", "six-point metric=cosine", "six-point dims=1"} {
		if reachOf(picture.OfPage(largePixels, openAt(t, spec, explain.Neighbors.Start()))) != nil {
			t.Errorf("%s has a circle, but its picture does not show its distances", spec)
		}
	}
}

// Point 6 lies in a corner, so the frame cuts off most of its circle. It lists 5, and then 4, which is on the circle.
func TestTheInsideOfTheCircleIsShaded(t *testing.T) {
	for _, spec := range []string{"six-point", "six-point metric=manhattan"} {
		for _, size := range []string{"small pixels", "large pixels", "large text"} {
			scene := picture.OfPage(media[size], openAt(t, spec, explain.Neighbors.Start().WithCell(5)))
			if len(scene.Areas) != 1 {
				t.Fatalf("%s in %s has %d shaded areas", spec, size, len(scene.Areas))
			}
			got := namesIn(scene, scene.Areas[0])
			if !strings.Contains(got, "5") || !strings.Contains(got, "6") || strings.ContainsAny(got, "123") {
				t.Errorf("%s in %s: the shade holds %s", spec, size, got)
			}
			for _, p := range scene.Areas[0].Parts[0] {
				if min(p.X, p.Y, scene.Size.X-p.X, scene.Size.Y-p.Y) < -0.01 {
					t.Errorf("%s in %s: the shade reaches %v, outside the frame", spec, size, p)
				}
			}
		}
	}
}

func namesIn(scene picture.Scene, area picture.Area) (names string) {
	for _, node := range scene.Nodes {
		if isInside(area, node.Centre) {
			names += node.Text
		}
	}
	return names
}

func TestStep4ShowsBothSetsAndWhatTheyShare(t *testing.T) {
	scene := picture.OfPage(smallPixels, openAt(t, "five-cell", explain.Weights.Start()))
	if b, a := namesIn(scene, scene.Areas[0]), namesIn(scene, scene.Areas[1]); a != "BC" || b != "AC" {
		t.Errorf("N(A) holds %s and N(B) holds %s", a, b)
	}
	for _, node := range scene.Nodes {
		if node.IsRinged != (node.Text == "C") {
			t.Errorf("%s is ringed: %t", node.Text, node.IsRinged)
		}
	}
	if texts := textsOf(scene); !slices.Contains(texts, "N(A)") || !slices.Contains(texts, "N(B)") {
		t.Errorf("the sets have no names among %q", texts)
	}
}

func TestAHiddenPictureGivesNothingAway(t *testing.T) {
	for _, step := range []*explain.Step{explain.Neighbors, explain.Weights, explain.Louvain, explain.Resolution} {
		page := open(t, explain.View{Working: exampletest.Open(t, "six-point"), Place: step.Start(), Hide: true})
		scene := picture.OfPage(largePixels, page)
		joinsCells := slices.ContainsFunc(scene.Areas, func(a picture.Area) bool { return len(namesIn(scene, a)) > 1 })
		hasHeads := slices.ContainsFunc(scene.Lines, func(l picture.Line) bool { return l.Heads != nil })
		if joinsCells || hasHeads || reachOf(scene) != nil {
			t.Errorf("step %s shows its result", step)
		}
	}
}

// Point 1 can join 2 or 3, and each gains 1/5 − 2·2/(2·5²) = 3/25. The earlier one wins.
func TestAMoveShowsEachChoiceWithItsGain(t *testing.T) {
	for size, medium := range media {
		gains := map[int]picture.Label{}
		for _, label := range picture.OfPage(medium, openAt(t, "six-point", explain.Louvain.Start())).Labels {
			if label.Text == "+3/25" && label.A == 0 {
				gains[label.B] = label
			}
		}
		if len(gains) != 2 || gains[1].Backing != picture.Filled || gains[2].Backing == picture.Filled {
			t.Errorf("in %s the gains are %+v", size, gains)
		}
	}
}

func TestTheEnvelopeTurnsAtItsLabelledBreakpoints(t *testing.T) {
	page := openAt(t, "six-point", explain.Resolution.Start())
	for size, medium := range media {
		scene := picture.OfPage(medium, page)
		lines := slices.DeleteFunc(scene.Lines, func(l picture.Line) bool { return l.Selects != picture.Row })
		if len(lines) != 8 || lines[4].Width < 3*lines[3].Width {
			t.Fatalf("in %s there are %d lines, want 4 thin and 4 bold", size, len(lines))
		}
		bold := lines[4:]
		origin := bold[0].Path[0].X
		unit := (bold[0].Path[1].X - origin) / 2.5
		for r, want := range []struct {
			text  string
			gamma float64
		}{{"5/2", 5.0 / 2}, {"10/3", 10.0 / 3}, {"40/9", 40.0 / 9}} {
			corner := bold[r].Path[1]
			if math.Abs((corner.X-origin)/unit-want.gamma) > 1e-6 || apart(corner, bold[r+1].Path[0]) > 1e-6 {
				t.Errorf("in %s, line %d does not meet the next at %s", size, r+1, want.text)
			}
			isUnder := func(l picture.Label) bool { return l.Text == want.text && math.Abs(l.Centre.X-corner.X) <= 5 }
			if !slices.ContainsFunc(scene.Labels, isUnder) {
				t.Errorf("in %s, %s is not under its corner", size, want.text)
			}
		}
	}
}

// With k = 3 the arrows add up to 2. Neighbors at equal steps then weigh 1, x and x², where x + x² = 1.
func TestAFuzzyCurvePassesThroughEachNeighbor(t *testing.T) {
	w := exampletest.Read(t, "cell,x\nA,0\nB,2\nC,3\nD,4\n", "k=3 weight=fuzzy")
	page := open(t, explain.View{Working: w, Place: explain.Weights.Start().In(explain.FuzzyArrows).WithPair(0, 0)})
	golden := (math.Sqrt(5) - 1) / 2
	for size, medium := range media {
		scene := picture.OfPage(medium, page)
		curve := scene.Lines[len(scene.Lines)-1].Path
		if len(scene.Marks) != 3 {
			t.Fatalf("in %s there are %d dots, want 3", size, len(scene.Marks))
		}
		b, c, d := scene.Marks[0].At, scene.Marks[1].At, scene.Marks[2].At
		if fall := (c.Y - b.Y) / (d.Y - b.Y); math.Abs(fall-(1-golden)/(1-golden*golden)) > 1e-6 {
			t.Errorf("in %s, C has fallen %g of the way to D", size, fall)
		}
		if !slices.ContainsFunc(curve, func(p picture.Point) bool { return apart(p, c) < 8 }) {
			t.Errorf("in %s, the curve misses C", size)
		}
	}
}

func TestAScatterToScaleHasNumberedAxes(t *testing.T) {
	table := "cell,height,mass\n"
	for i := range 41 {
		table += fmt.Sprintf("c%d,%d,%d\n", i, i, 100+i*7%41)
	}
	w := exampletest.Read(t, table, "")
	page := open(t, explain.View{Working: w, Place: explain.Distances.Start(), NoCursor: true})
	scene := picture.OfPage(largePixels, page)
	find := func(text string) picture.Point {
		at := slices.IndexFunc(scene.Labels, func(l picture.Label) bool { return l.Text == text })
		if at < 0 {
			t.Fatalf("no label says %s", text)
		}
		return scene.Labels[at].Centre
	}
	// Cell 20 lies at (20, 117), and cell 0 at (0, 100).
	for _, dot := range scene.Dots {
		isOffAcross := dot.A == 20 && math.Abs(dot.At.X-find("20").X) > 1e-6
		isOffUp := dot.A == 0 && math.Abs(dot.At.Y-find("100").Y) > 1e-6
		if isOffAcross || isOffUp {
			t.Errorf("cell %d is not in line with its number", dot.A)
		}
	}
	if find("height").Y < find("mass").Y {
		t.Error("the names of the axes are swapped")
	}
}

func TestTenCellTypesHaveALegendAndLooksOfTheirOwn(t *testing.T) {
	view := explain.View{Working: exampletest.Open(t, "pbmc"), Place: explain.Modularity.Start(), ByLabel: true}
	page := open(t, view)
	for size, medium := range media {
		scene := picture.OfPage(medium, page)
		names, inks := map[string]bool{}, map[any]bool{}
		for _, text := range textsOf(scene) {
			names[text] = true
		}
		for _, dot := range scene.Dots {
			inks[coloured.Ink(dot.Tone)] = true
		}
		if len(scene.Dots) != 700 || len(inks) != 10 || len(names) != 10 || !names["Dendritic"] {
			t.Errorf("in %s, %d cells have %d colours and the legend %v", size, len(scene.Dots), len(inks), names)
		}
	}
	for row := range page.Table.Rows {
		if _, isColoured := page.Table.Entry(row, 0).Tone.Cluster(); isColoured {
			t.Errorf("row %d of the table has a label's colour", row)
		}
	}
}

func TestAScatterDrawsTheSelectedCellsEdges(t *testing.T) {
	scene := picture.OfPage(largePixels, openAt(t, "pbmc", explain.Neighbors.Start()))
	isFaded := func(dot picture.Dot) bool { return dot.IsFaded }
	bright := slices.DeleteFunc(scene.Dots, isFaded)
	if len(bright) != 2*20 {
		t.Fatalf("%d dots stand out, want the cell and its 19 neighbors, and the same in the lens", len(bright))
	}
	small, magnified := bright[:20], bright[20:]
	zoom := apart(magnified[0].At, magnified[1].At) / apart(small[0].At, small[1].At)
	for i := 1; i < 20; i++ {
		joins := func(l picture.Line) bool { return l.Path[0] == magnified[0].At && l.Path[1] == magnified[i].At }
		if own := apart(magnified[0].At, magnified[i].At) / apart(small[0].At, small[i].At); math.Abs(own-zoom) > 1e-6 {
			t.Errorf("neighbor %d is magnified %v times, and the first %v", i, own, zoom)
		}
		if !slices.ContainsFunc(scene.Lines, joins) {
			t.Errorf("no line leads to neighbor %d", i)
		}
	}
}

// Most of the weight lies inside clusters, so in the sorted matrix it lies near the diagonal.
func TestAHeatmapShowsBlocks(t *testing.T) {
	page := openAt(t, "pbmc", explain.Matrix.Start())
	heatmap := page.Chart.(*explain.Heatmap)
	const side, largest = 70, 23 // the largest cluster has 231 of the 700 cells
	var total, far float64
	for at, mean := range heatmap.Squares(side) {
		total += mean * 10 * 10
		if math.Abs(float64(at/side-at%side)) > largest {
			far += mean * 10 * 10
		}
	}
	if seurats2m := 2 * 7246.25834; math.Abs(total-seurats2m) > 0.001 || far > total/100 {
		t.Errorf("the weights add up to %v, of which %v is far from the diagonal", total, far)
	}
	if names := strings.Join(textsOf(picture.OfPage(largePixels, page)), ""); names != "012345" {
		t.Errorf("the blocks are named %s", names)
	}
}

func TestAClickFindsTheShapeUnderIt(t *testing.T) {
	for size, medium := range media {
		scene := picture.OfPage(medium, openAt(t, "five-cell", explain.Edges.Start()))
		c, e := scene.Nodes[2].Centre, scene.Nodes[4].Centre
		for p, want := range map[picture.Point]picture.Target{
			c:                                        {Selects: picture.Cell, A: 2},
			{X: (c.X + e.X) / 2, Y: (c.Y + e.Y) / 2}: {Selects: picture.Pair, A: 2, B: 4},
			{X: c.X, Y: 5}:                           {},
		} {
			if got := scene.TargetAt(p); got != want {
				t.Errorf("in %s, a click at %v finds %+v, want %+v", size, p, got, want)
			}
		}
	}
}
