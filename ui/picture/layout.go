package picture

import (
	"fmt"

	"snnlab/lessons/explain"
	"snnlab/model/layout"
)

// isTooSmall reports whether nothing worth seeing would fit.
func (m Medium) isTooSmall() bool { return m.size.X < 15*columnWidth || m.size.Y < 4*RowHeight }

// OfPage lays out a page's chart, or else its picture.
func OfPage(m Medium, page explain.Page) Scene {
	if page.Chart == nil {
		return OfCells(m, page.Picture)
	}
	s := newStage(m)
	if m.isTooSmall() {
		return s.Scene
	}
	switch chart := page.Chart.(type) {
	case *explain.Plot:
		s.addPlot(chart)
	case *explain.Tree:
		s.addTree(chart)
	case *explain.Heatmap:
		s.addHeatmap(chart)
	default:
		panic(fmt.Sprintf("no layout for a %T", chart))
	}
	return s.Scene
}

// OfCells lays out a graph or a scatter.
func OfCells(m Medium, p explain.Picture) Scene {
	if m.isTooSmall() || len(p.Nodes) == 0 {
		return newStage(m).Scene
	}
	if !p.Scatter {
		if g := newGraph(m, p); g.addNodes() {
			g.addRegions()
			g.addReach()
			g.addEdges()
			g.addLabels()
			return g.Scene
		}
	}
	g := newGraph(m, p)
	g.addScatter()
	return g.Scene
}

// graph is the stage for a picture of cells.
type graph struct {
	*stage
	shown   explain.Picture
	centres []Point // of its nodes
	links   []link  // one for each of its edges
}

func newGraph(m Medium, p explain.Picture) *graph {
	g := &graph{stage: newStage(m), shown: p}
	g.say(p.Caption)
	g.Caption = append(g.Caption, p.Key...)
	if p.Scatter || p.ByLabel {
		g.addLegend()
	}
	return g
}

// stretch returns how much more each axis may be magnified than the other. A diagram may stretch to fill its box,
// but not so far as to magnify noise.
func (g *graph) stretch() Point {
	if g.shown.KeepShape {
		return Point{1, 1}
	}
	return Point{3, 2.2}
}

// fit finds where each node falls, if the picture's extent fills a box.
func (g *graph) fit(b Box, stretch Point) {
	low, high := g.shown.Extent[0], g.shown.Extent[0]
	for _, p := range g.shown.Extent {
		low = layout.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = layout.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	const flat = 1e-150 // it stands for an extent of 0, so that dividing is safe
	scaleX, scaleY := 2*b.Half.X/max(high.X-low.X, flat), 2*b.Half.Y/max(high.Y-low.Y, flat)
	scaleX, scaleY = min(scaleX, scaleY*stretch.X), min(scaleY, scaleX*stretch.Y)
	g.centres = make([]Point, len(g.shown.Nodes))
	for i, node := range g.shown.Nodes {
		right, up := node.At.X-(low.X+high.X)/2, node.At.Y-(low.Y+high.Y)/2
		g.centres[i] = b.Centre.plus(Point{right * scaleX, -up * scaleY})
	}
}

func toneOf(node explain.Node) explain.Tone {
	switch {
	case node.Tone != explain.Plain:
		return node.Tone
	case node.Group != explain.NoGroup:
		return explain.ClusterTone(node.Group)
	case node.Selected:
		return explain.Selected
	}
	return explain.Strong
}
