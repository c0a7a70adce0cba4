package draw_test

import (
	"encoding/xml"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
)

// element is any of the elements that a figure is made of.
type element struct {
	XMLName  xml.Name
	X        float64   `xml:"x,attr"`
	Y        float64   `xml:"y,attr"`
	CX       float64   `xml:"cx,attr"`
	CY       float64   `xml:"cy,attr"`
	Width    string    `xml:"width,attr"`
	Height   string    `xml:"height,attr"`
	Path     string    `xml:"d,attr"`
	Fill     string    `xml:"fill,attr"`
	Stroke   string    `xml:"stroke,attr"`
	Dashes   string    `xml:"stroke-dasharray,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

type point struct{ x, y float64 }

// isAt allows for coordinates that are written with one decimal.
func (p point) isAt(q point) bool { return p.distance(q) < 0.2 }

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

type node struct {
	centre, size point
	name         string
}

type line struct {
	from, control, to point
	dashed            bool
}

func (l line) passes(p point, within float64) bool {
	for s := 0.0; s <= 1; s += 0.002 {
		a, b, c := (1-s)*(1-s), 2*s*(1-s), s*s
		on := point{a*l.from.x + b*l.control.x + c*l.to.x, a*l.from.y + b*l.control.y + c*l.to.y}
		if on.distance(p) < within {
			return true
		}
	}
	return false
}

// figure is what a reader sees in an SVG file.
type figure struct {
	size       point
	title      string
	nodes      []node
	dots, tips []point // of a scatter, and of arrowheads
	rings      int
	lines      []line
	texts      map[string][]point
}

func scan(t *testing.T, text, format string, into ...any) {
	t.Helper()
	if _, err := fmt.Sscanf(text, format, into...); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
}

func (e element) size(t *testing.T) (size point) {
	t.Helper()
	scan(t, e.Width+" "+e.Height, "%f %f", &size.x, &size.y)
	return size
}

func readFigure(t *testing.T, svg string) figure {
	t.Helper()
	var root element
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		t.Fatalf("%v:\n%s", err, svg)
	}
	if root.XMLName != (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}) {
		t.Fatalf("the root is %v", root.XMLName)
	}
	if strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
		t.Fatalf("a position is not a number:\n%s", svg)
	}
	f := figure{size: root.size(t), texts: map[string][]point{}}
	for i, e := range root.Children {
		switch kind := e.XMLName.Local; {
		case e.Children != nil:
			t.Fatalf("text became markup: %+v", e)
		case kind == "title":
			f.title = e.Text
		case kind == "text":
			f.texts[e.Text] = append(f.texts[e.Text], point{e.X, e.Y})
		case kind == "rect" && e.Stroke != "":
			size := e.size(t)
			label := root.Children[i+1]
			centre := point{e.X + size.x/2, e.Y + size.y/2}
			if centre.distance(point{label.X, label.Y}) > size.y/2 {
				t.Errorf("the name %q is outside its node", label.Text)
			}
			f.nodes = append(f.nodes, node{centre, size, label.Text})
		case kind == "circle" && e.Fill == "none":
			f.rings++
		case kind == "circle":
			f.dots = append(f.dots, point{e.CX, e.CY})
		case kind == "path" && e.Stroke == "":
			var tip point
			scan(t, e.Path, "M%f %fl", &tip.x, &tip.y)
			f.tips = append(f.tips, tip)
		case kind == "path":
			l := line{dashed: e.Dashes != ""}
			scan(t, e.Path, "M%f %fQ%f %f %f %f", &l.from.x, &l.from.y, &l.control.x, &l.control.y, &l.to.x, &l.to.y)
			f.lines = append(f.lines, l)
		}
	}
	return f
}

func drawFigure(t *testing.T, page explain.Page) figure {
	t.Helper()
	return readFigure(t, draw.SVG(page, draw.SlideWidth, "title", model.Credit{}))
}

func (f figure) holds(p point) bool {
	return p.x >= 0 && p.y >= 0 && p.x <= f.size.x && p.y <= f.size.y
}

func (f figure) checkText(t *testing.T, text string) {
	t.Helper()
	if !slices.ContainsFunc(f.texts[text], f.holds) {
		t.Errorf("%q is not in the figure", text)
	}
}

// labelsOn returns the texts that stand on the middle part of a line.
func (f figure) labelsOn(l line) (labels []string) {
	const baseline = 5 // it is this far under the middle of a label
	isOnLine := func(p point) bool { return l.passes(point{p.x, p.y - baseline}, 1.5) }
	for text, places := range f.texts {
		if slices.ContainsFunc(places, isOnLine) {
			labels = append(labels, text)
		}
	}
	return labels
}

func (f figure) lineBetween(t *testing.T, a, b point) line {
	t.Helper()
	at := slices.IndexFunc(f.lines, func(l line) bool { return l.from.isAt(a) && l.to.isAt(b) })
	if at < 0 {
		t.Fatalf("no line runs from %v to %v", a, b)
	}
	return f.lines[at]
}

// hasArrowhead reports whether a head on the line touches the node.
func (f figure) hasArrowhead(l line, n node) bool {
	return slices.ContainsFunc(f.tips, func(tip point) bool {
		return l.passes(tip, 1) && tip.distance(n.centre) < n.size.x/2+2
	})
}

func (f figure) checkNodes(t *testing.T, picture explain.Picture) {
	t.Helper()
	if len(f.nodes) != len(picture.Nodes) || f.nodes == nil {
		t.Fatalf("%d nodes, want %d", len(f.nodes), len(picture.Nodes))
	}
	for i, n := range f.nodes {
		if n.name != picture.Nodes[i].Name {
			t.Errorf("node %d is named %q, want %q", i, n.name, picture.Nodes[i].Name)
		}
		first := point{n.centre.x - n.size.x/2, n.centre.y - n.size.y/2}
		if !f.holds(first) || !f.holds(point{first.x + n.size.x, first.y + n.size.y}) {
			t.Errorf("%s is outside the figure", n.name)
		}
		for _, other := range f.nodes[:i] {
			if n.centre.distance(other.centre) < n.size.y {
				t.Errorf("%s covers %s", n.name, other.name)
			}
		}
		if loop := picture.Nodes[i].Loop; loop != "" {
			f.checkText(t, loop)
		}
	}
}

func (f figure) checkEdges(t *testing.T, picture explain.Picture) {
	t.Helper()
	if len(f.lines) != len(picture.Edges) {
		t.Fatalf("%d lines, want %d", len(f.lines), len(picture.Edges))
	}
	for _, e := range picture.Edges {
		from, to := f.nodes[e.From], f.nodes[e.To]
		l := f.lineBetween(t, from.centre, to.centre)
		if l.dashed != e.Dashed {
			t.Errorf("%+v has the wrong dashes", e)
		}
		if e.Label != "" && !slices.Contains(f.labelsOn(l), e.Label) {
			t.Errorf("%+v has no label on its line", e)
		}
		if f.hasArrowhead(l, to) != e.Arrow || f.hasArrowhead(l, from) != e.Back {
			t.Errorf("%+v has the wrong arrowheads", e)
		}
	}
}

func TestAFigureShowsEveryNodeEdgeAndLabel(t *testing.T) {
	onSmallPages(t, func(t *testing.T, page explain.Page) {
		for _, width := range []float64{draw.SlideWidth, draw.PrintWidth} {
			f := readFigure(t, draw.SVG(page, width, "title", model.Credit{}))
			if page.Plot != nil {
				f.checkText(t, page.Plot.GammaLabel)
				continue
			}
			f.checkNodes(t, page.Picture)
			f.checkEdges(t, page.Picture)
			f.checkText(t, page.Picture.Caption)
		}
	})
}

// The test above trusts the page's picture. These edges were worked out in exact fractions.
func TestTheFiveCellFigureShowsItsFourEdges(t *testing.T) {
	f := drawFigure(t, openStep(t, "five-cell", explain.Matrix))
	centres := map[string]point{}
	for _, n := range f.nodes {
		centres[n.name] = n.centre
	}
	if names := slices.Sorted(maps.Keys(centres)); strings.Join(names, "") != "ABCDE" || len(f.lines) != 4 {
		t.Fatalf("the nodes are %v, with %d lines", names, len(f.lines))
	}
	for _, pair := range []string{"AB", "BC", "CE", "DE"} {
		l := f.lineBetween(t, centres[pair[:1]], centres[pair[1:]])
		if labels := f.labelsOn(l); !slices.Contains(labels, "1/3") {
			t.Errorf("%s is labelled %q, want 1/3", pair, labels)
		}
	}
}

func TestAFigureOfCoordinatesIsToScale(t *testing.T) {
	f := drawFigure(t, openStep(t, "six-point", explain.Matrix))
	// Points 3, 4 and 6 are at (0.3, 0.2), (0.7, 0.3) and (1.1, 0.6). In SVG, y grows downward.
	p3, p4, p6 := f.nodes[2].centre, f.nodes[3].centre, f.nodes[5].centre
	unit := (p6.x - p3.x) / 0.8
	if want := (point{p3.x + 0.4*unit, p3.y - 0.1*unit}); unit <= 0 || !p4.isAt(want) {
		t.Errorf("point 4 is at %v, want %v", p4, want)
	}
}

func TestAScatterFigureShowsEveryCell(t *testing.T) {
	for name, page := range pagesOf(t, exampletest.Read(t, crowd(), "k=5")) {
		t.Run(name, func(t *testing.T) {
			f := drawFigure(t, page)
			if page.Plot == nil {
				f.checkScatter(t, page.Picture)
			}
		})
	}
}

func (f figure) checkScatter(t *testing.T, picture explain.Picture) {
	t.Helper()
	if len(f.dots) != crowdSize || len(f.lines) != len(picture.Edges) {
		t.Fatalf("%d dots and %d lines, want %d and %d", len(f.dots), len(f.lines), crowdSize, len(picture.Edges))
	}
	marked := 0
	for i, n := range picture.Nodes {
		if !f.holds(f.dots[i]) {
			t.Errorf("cell %d is outside the figure", i)
		}
		if n.Name != "" {
			f.checkText(t, n.Name)
		}
		if n.Near || n.Selected {
			marked++
		}
	}
	if f.rings != marked {
		t.Errorf("%d cells are marked, want %d", f.rings, marked)
	}
	for _, e := range picture.Edges {
		f.lineBetween(t, f.dots[e.From], f.dots[e.To])
	}
	const mostNamed = 24 // more names would hide the cells
	if len(picture.Groups) > mostNamed {
		return
	}
	for _, group := range picture.Groups {
		f.checkText(t, group)
	}
}

func TestALegendKeepsLabelsAsText(t *testing.T) {
	f := drawFigure(t, crowdByLabel(t))
	for i, label := range crowdLabels {
		letter := string(rune('a' + i))
		f.checkText(t, letter)
		f.checkText(t, letter+": "+label)
	}
}

// On six points, the best partition changes at γ = 5/2, 10/3 and 40/9.
func TestThePlotChangesLineWhereTheBestPartitionChanges(t *testing.T) {
	page := sixPointPlot(t)
	f := drawFigure(t, page)
	isGridLine := func(l line) bool { return l.from.x == l.to.x || l.from.y == l.to.y }
	sloping := slices.DeleteFunc(f.lines, isGridLine)
	highest := slices.DeleteFunc(slices.Clone(sloping), func(l line) bool { return l.dashed })
	if len(highest) != 4 || len(sloping) != 8 {
		t.Fatalf("%d solid lines among %d, want 4 among 8", len(highest), len(sloping))
	}
	f.checkText(t, "2")
	origin := highest[0].from.x
	unit := (f.texts["2"][0].x - origin) / 2
	for i, want := range []float64{5.0 / 2, 10.0 / 3, 40.0 / 9} {
		gamma := (highest[i].to.x - origin) / unit
		if math.Abs(gamma-want) > 0.01 || !highest[i].to.isAt(highest[i+1].from) {
			t.Errorf("line %d ends at γ = %.3f, want it to meet the next at %.3f", i+1, gamma, want)
		}
	}
	for _, l := range page.Plot.Lines {
		f.checkText(t, l.Label)
	}
	f.checkText(t, "Q")
	f.checkText(t, "γ")
}

func TestTheTitleCaptionAndCreditStayText(t *testing.T) {
	const odd = `</text><b>&"`
	page := openStep(t, "five-cell", explain.Matrix)
	page.Picture.Caption = "caption " + odd
	f := readFigure(t, draw.SVG(page, draw.SlideWidth, odd, model.Credit{Origin: "origin " + odd, Detail: odd}))
	if f.title != odd {
		t.Errorf("the title is %q", f.title)
	}
	f.checkText(t, "caption "+odd)
	f.checkText(t, "origin "+odd)
}

func TestACharacterThatXMLForbidsDoesNotSpoilTheFigure(t *testing.T) {
	w := exampletest.Read(t, "cell,x,y\nA\uffff,0,0\nB,1,2\nC,3,1\n", "")
	drawFigure(t, open(t, explain.View{Working: w, Place: explain.Matrix.Start()})).checkText(t, "A\ufffd")
}
