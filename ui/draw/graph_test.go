package draw_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

type spot struct{ x, y int }

// inked returns the positions that are not blank.
func inked(lines []string) map[spot]bool {
	spots := map[spot]bool{}
	for y, line := range lines {
		x := 0
		for _, r := range ansi.Strip(line) {
			for range draw.Width(string(r)) {
				if r != ' ' {
					spots[spot{x, y}] = true
				}
				x++
			}
		}
	}
	return spots
}

// find returns the middle of a node's name.
func find(t *testing.T, lines []string, n explain.Node) spot {
	t.Helper()
	text := explain.Bracket(max(0, n.Group), n.Name)
	for y, line := range lines {
		if before, _, found := strings.Cut(ansi.Strip(line), text); found {
			return spot{draw.Width(before) + draw.Width(text)/2, y}
		}
	}
	t.Fatalf("%s is not shown:\n%s", text, shown(lines))
	return spot{}
}

// connects reports whether ink leads from one position to another with no gap.
func connects(ink map[spot]bool, from, to spot) bool {
	seen := map[spot]bool{from: true}
	for queue := []spot{from}; len(queue) > 0; queue = queue[1:] {
		for i := range 9 {
			next := spot{queue[0].x + i%3 - 1, queue[0].y + i/3 - 1}
			if ink[next] && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen[to]
}

func TestAGraphShowsEveryCellWhereAClickFindsIt(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		for _, look := range themes {
			for _, size := range []spot{{44, 12}, {90, 30}} {
				d := draw.Graph(look, page.Picture, size.x, size.y)
				for _, n := range page.Picture.Nodes {
					at := find(t, d.Lines, n)
					if cell, found := d.CellAt(at.x, at.y); !found || cell != n.Cell {
						t.Errorf("a click on %s finds cell %d, %v", n.Name, cell, found)
					}
				}
			}
		}
	})
}

// Each edge is also drawn alone, so that a way round by other edges does not count.
func TestAGraphConnectsTheEndsOfEveryEdge(t *testing.T) {
	const width, height = 70, 22
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		whole := draw.Graph(plain, page.Picture, width, height).Lines
		wholeInk := inked(whole)
		for _, e := range page.Picture.Edges {
			picture := page.Picture
			picture.Edges = []explain.Edge{{From: e.From, To: e.To, Dashed: e.Dashed}}
			alone := draw.Graph(plain, picture, width, height).Lines
			ink := inked(alone)
			for s := range ink {
				ink[s] = wholeInk[s]
			}
			if !connects(ink, find(t, whole, picture.Nodes[e.From]), find(t, whole, picture.Nodes[e.To])) {
				t.Errorf("%+v has a gap in:\n%s\nAlone it is:\n%s", e, shown(whole), shown(alone))
			}
		}
	})
}

func TestCellsWithNoEdgeAreNotConnected(t *testing.T) {
	// Under mutual, the only edges of the five cells are A–B and D–E.
	picture := openStep(t, "five-cell symmetrize=mutual", explain.Matrix).Picture
	for _, look := range themes {
		lines := draw.Graph(look, picture, 60, 18).Lines
		var pairs []string
		for i, a := range picture.Nodes {
			for _, b := range picture.Nodes[i+1:] {
				if connects(inked(lines), find(t, lines, a), find(t, lines, b)) {
					pairs = append(pairs, a.Name+b.Name)
				}
			}
		}
		if !slices.Equal(pairs, []string{"AB", "DE"}) || strings.Count(shown(lines), "1/3") != 2 {
			t.Errorf("%v are connected, want AB and DE at 1/3:\n%s", pairs, shown(lines))
		}
	}
}

func TestEachNeighborGetsAnArrowhead(t *testing.T) {
	text := shown(draw.Graph(plain, openStep(t, "five-cell", explain.Neighbors).Picture, 60, 18).Lines)
	heads := 0
	for _, head := range "▶◢▼◣◀◤▲◥" {
		heads += strings.Count(text, string(head))
	}
	if heads != 5*2 {
		t.Errorf("five cells with k = 2 have %d arrowheads:\n%s", heads, text)
	}
}

func TestADrawingStaysInsideItsBox(t *testing.T) {
	test := func(t *testing.T, page explain.Page) {
		for _, size := range []spot{{0, 0}, {7, 2}, {8, 3}, {15, 5}, {9, 30}, {100, 4}, {65, 17}} {
			for _, look := range themes {
				checkFits(t, draw.Graph(look, page.Picture, size.x, size.y).Lines, size.x, size.y)
				if page.Plot != nil {
					checkFits(t, draw.Plot(look, *page.Plot, size.x, size.y), size.x, size.y)
				}
			}
		}
	}
	onSmallPages(t, test)
	for _, page := range pagesOf(t, exampletest.Read(t, crowd(), "k=5")) {
		test(t, page)
	}
	test(t, crowdByLabel(t))
}

func TestAnASCIIDrawingHoldsOnlyASCII(t *testing.T) {
	for _, spec := range smallSources {
		for name, page := range pagesOf(t, exampletest.Open(t, spec)) {
			lines := draw.Graph(ascii, page.Picture, 60, 18).Lines
			if page.Plot != nil {
				lines = draw.Plot(ascii, *page.Plot, 60, 18)
			}
			if strings.ContainsFunc(shown(lines), func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Errorf("%s, %s:\n%s", spec, name, shown(lines))
			}
		}
	}
}

func TestAScatterShowsEveryCellAndItsLegend(t *testing.T) {
	picture := crowdByLabel(t).Picture
	lines := draw.Graph(plain, picture, 100, 30).Lines
	for _, label := range crowdLabels {
		if !strings.Contains(shown(lines), label) {
			t.Errorf("%s is not in the legend:\n%s", label, shown(lines))
		}
	}
	// Cells may share a character, so each is also drawn alone to find its place.
	clear(picture.Groups)
	whole := inked(draw.Graph(plain, picture, 100, 30).Lines)
	for _, n := range picture.Nodes {
		alone := picture
		alone.Groups = nil
		alone.Nodes = []explain.Node{{At: n.At, Group: -1}}
		ink := inked(draw.Graph(plain, alone, 100, 30).Lines)
		for s := range ink {
			if !whole[s] {
				t.Errorf("cell %d is missing from %v", n.Cell, s)
			}
		}
		if len(ink) != 1 {
			t.Errorf("cell %d takes %d characters", n.Cell, len(ink))
		}
	}
}

func TestAPlotShowsItsLinesAndTheResolution(t *testing.T) {
	plot := *sixPointPlot(t).Plot
	text := shown(draw.Plot(plain, plot, 80, 24))
	for _, want := range []string{"Q", "▲", plot.GammaLabel, "[" + plot.Lines[0].Label + "]"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
	// Some partition is the best at every γ, so the lines leave no column empty.
	var columns []int
	for line := range strings.Lines(text) {
		for x, r := range []rune(line) {
			if unicode.Is(unicode.Braille, r) {
				columns = append(columns, x)
			}
		}
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	if len(columns) < 60 || columns[len(columns)-1]-columns[0] >= len(columns) {
		t.Errorf("the lines have a gap:\n%s", text)
	}
}
