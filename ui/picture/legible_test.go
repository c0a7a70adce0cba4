package picture_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/picture"
)

// illegible returns the first thing that makes a scene hard to read.
func illegible(scene picture.Scene) error {
	texts := slices.Clone(scene.Labels)
	for _, node := range scene.Nodes {
		texts = append(texts, node.Label)
	}
	for i, a := range texts {
		const rounding = 0.01
		right, bottom := scene.Size.X-a.Centre.X, scene.Size.Y-a.Centre.Y
		if min(a.Centre.X, right) < a.Half.X-rounding || min(a.Centre.Y, bottom) < a.Half.Y-rounding {
			return fmt.Errorf("%q is cut off", a.Text)
		}
		for _, b := range texts[:i] {
			if overlap(a.Box, b.Box) {
				return fmt.Errorf("%q lies on %q", a.Text, b.Text)
			}
		}
	}
	for _, label := range scene.Labels {
		if err := misplaced(scene, label); err != nil {
			return fmt.Errorf("%q %w", label.Text, err)
		}
	}
	return nil
}

func misplaced(scene picture.Scene, label picture.Label) error {
	isOnDot := func(dot picture.Dot) bool {
		return dot.Selects == picture.Cell && overlap(label.Box, picture.Box{Centre: dot.At})
	}
	if isClusterName := label.Selects == picture.Cell; isClusterName && slices.ContainsFunc(scene.Dots, isOnDot) {
		return errors.New("lies on a cell")
	}
	if label.Selects != picture.Pair {
		return nil
	}
	var nearest picture.Line
	least := scene.Size.X
	for _, line := range scene.Lines {
		if distance := distanceTo(line.Path, label.Centre); line.Selects == picture.Pair && distance < least {
			nearest, least = line, distance
		}
		if slices.ContainsFunc(line.Heads, func(head picture.Head) bool { return overlap(head.Box, label.Box) }) {
			return errors.New("lies on an arrowhead")
		}
	}
	if nearest.Target != label.Target {
		return fmt.Errorf("belongs to %v, but is nearest to %v", label.Target, nearest.Target)
	}
	return nil
}

func checkLegible(t *testing.T, name string, page explain.Page) {
	t.Helper()
	for size, medium := range media {
		for _, scene := range []picture.Scene{picture.OfPage(medium, page), picture.OfCells(medium, page.Picture)} {
			if err := illegible(scene); err != nil {
				t.Errorf("%s, in %s: %v\n%s", name, size, err, strings.Join(scene.Braille(plain), "\n"))
			}
			if page.Chart == nil {
				break
			}
		}
	}
}

func TestEveryPictureOfTheCourseIsLegible(t *testing.T) {
	entries, err := course.List()
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		lesson, err := course.Open(t.Context(), entry.Name)
		if err != nil {
			t.Fatal(err)
		}
		for i := range lesson.Len() {
			screen, err := lesson.Screen(t.Context(), i)
			if err != nil {
				t.Fatal(err)
			}
			view := explain.View{Working: screen.Working, Place: screen.Place, ByLabel: screen.ByLabel}
			checkLegible(t, entry.Name+": "+screen.Title, open(t, view))
			if task := screen.Task; task != nil {
				view.Hide = task.Hide
				checkLegible(t, entry.Name+", asking: "+screen.Title, open(t, view))
				view = explain.View{Working: task.After.Working, Before: screen.Working, Place: task.After.Place}
				checkLegible(t, entry.Name+", after: "+screen.Title, open(t, view))
			}
		}
	}
}

// randomTable has points in tight groups, some of them on one spot, and short or long names.
func randomTable(rng *rand.Rand) (table string, settings string) {
	n := 3 + rng.IntN(10)
	name := exampletest.Pick(rng, "c%d", "c%d", "Sample_%02d", "%d-patient-blood")
	spread := exampletest.Pick(rng, 1, 3, 10, 40)
	table = "cell,x,y\n"
	for i := range n {
		group := rng.IntN(3)
		table += fmt.Sprintf(name+",%d,%d\n", i+1, 15*group+rng.IntN(spread), 20*(group%2)+rng.IntN(spread))
	}
	return table, fmt.Sprintf("k=%d symmetrize=%s weight=%s", 1+rng.IntN(min(n-1, 4)),
		exampletest.Pick(rng, "union", "mutual", "shared"), exampletest.Pick(rng, "jaccard", "count", "inverse"))
}

func TestRandomTablesAreLegible(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 1))
	for range 25 {
		table, settings := randomTable(rng)
		for name, page := range pagesOf(t, explain.View{Working: exampletest.Read(t, table, settings)}) {
			checkLegible(t, table+settings+" "+name, page)
			for size, medium := range media {
				checkNodes(t, table+size, picture.OfCells(medium, page.Picture), page.Picture)
			}
		}
	}
}

// checkNodes requires a name of its own for each node, and that each region holds its members and no others.
func checkNodes(t *testing.T, name string, scene picture.Scene, shown explain.Picture) {
	t.Helper()
	names := map[string]bool{}
	for _, node := range scene.Nodes {
		names[strings.Trim(node.Text, `()[]<>{}/|\`)] = true
	}
	if len(names) != len(shown.Nodes) {
		t.Fatalf("%s: %d cells have the names %v", name, len(shown.Nodes), names)
	}
	for at, area := range scene.Areas {
		if area.HasNoOutline { // it is the disc of step 2, which is no region
			continue
		}
		for i, node := range scene.Nodes {
			if isInside(area, node.Centre) != slices.Contains(shown.Regions[at].Nodes, i) {
				t.Errorf("%s: region %d is wrong about %s", name, at, node.Text)
			}
		}
	}
}

func TestTheExamplesShowEveryNumberAndEveryChoice(t *testing.T) {
	for _, spec := range []string{
		"five-cell", "six-point", "six-point prune=0", "six-point k=3 symmetrize=union prune=0.7",
	} {
		for name, page := range pagesOf(t, explain.View{Working: exampletest.Open(t, spec)}) {
			for size, medium := range media {
				scene := picture.OfCells(medium, page.Picture)
				for _, e := range page.Picture.Edges {
					line := lineOf(t, scene, e.From, e.To)
					isOwn := func(l picture.Label) bool { return l.Target == line.Target && l.Text == e.Label }
					if e.Label != "" && e.Weight > 0 && !slices.ContainsFunc(scene.Labels, isOwn) {
						t.Errorf("%s %s, in %s: %+v has no label", spec, name, size, e)
					}
					if heads := len(line.Heads); heads > 0 != (e.Arrow || e.Back) || heads == 2 != (e.Arrow && e.Back) {
						t.Errorf("%s %s, in %s: %+v has %d heads", spec, name, size, e, heads)
					}
				}
			}
		}
	}
}

func TestTheSelectedCellsLabelsAreKept(t *testing.T) {
	const table = "cell,x,y\nA,1,1.2\nB,1.8,2.4\nC,2.6,1\nD,5,4.5\nE,6.2,5.6\n" +
		"F,6.6,4\nG,4.2,2.6\nH,8.6,1.2\nI,7.6,0.4\n"
	w := exampletest.Read(t, table, "k=3")
	for cell := range w.Len() {
		page := open(t, explain.View{Working: w, Place: explain.Modularity.Start().WithCell(cell)})
		for size, medium := range media {
			scene := picture.OfCells(medium, page.Picture)
			for _, e := range page.Picture.Edges {
				isOwn := func(l picture.Label) bool { return l.Target == lineOf(t, scene, e.From, e.To).Target }
				if (e.From == cell || e.To == cell) && !slices.ContainsFunc(scene.Labels, isOwn) {
					t.Errorf("in %s, cell %d has lost the label of %+v", size, cell, e)
				}
			}
		}
	}
}

func TestCrowdedNodesAreSpreadAndTheCaptionSaysSo(t *testing.T) {
	w := exampletest.Read(t, "cell,x,y\nA,0,0\nB,0,0\nC,0.01,0\nD,9,9\n", "")
	page := open(t, explain.View{Working: w, Place: explain.Neighbors.Start()})
	for size, medium := range media {
		scene := picture.OfPage(medium, page)
		if !strings.HasSuffix(captionOf(scene), "not to scale") || strings.Contains(captionOf(scene), "circle") {
			t.Errorf("in %s the caption is %q", size, captionOf(scene))
		}
		if distance := apart(scene.Nodes[0].Centre, scene.Nodes[1].Centre); distance < 50 {
			t.Errorf("in %s, A and B are %.0f apart", size, distance)
		}
	}
}

func TestNoSettingOrStepMovesANode(t *testing.T) {
	for size, medium := range media {
		var first []picture.Point
		for _, spec := range []string{"six-point", "six-point k=4 weight=inverse resolution=4"} {
			for name, page := range pagesOf(t, explain.View{Working: exampletest.Open(t, spec)}) {
				var centres []picture.Point
				for _, node := range picture.OfCells(medium, page.Picture).Nodes {
					centres = append(centres, node.Centre)
				}
				if first == nil {
					first = centres
				}
				if !slices.Equal(centres, first) {
					t.Errorf("in %s, %s %s moves a node", size, spec, name)
				}
			}
		}
	}
}
