package picture

import (
	"fmt"
	"math"
	"slices"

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
	case *explain.Curves:
		s.addCurves(chart)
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
	switch {
	case p.IsBare:
	case p.Scale != nil:
		g.addScale()
	case p.Scatter || p.ByLabel:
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

// window is the part of the source's plane that a picture shows.
type window struct {
	low, high layout.Point
	place     func(layout.Point) Point
}

// fit finds where each node falls, if the picture's extent fills a box.
func (g *graph) fit(b Box, stretch Point) window {
	low, high := boundsOf(g.shown.Extent)
	if g.shown.Scatter {
		if nearLow, nearHigh, hasFarCells := withoutFarCells(g.shown.Extent, low, high); hasFarCells {
			low, high = nearLow, nearHigh
			g.say("far cells are drawn at the edge")
		}
	}
	const flat = 1e-150 // it stands for an extent of 0, so that dividing is safe
	scaleX, scaleY := 2*b.Half.X/max(high.X-low.X, flat), 2*b.Half.Y/max(high.Y-low.Y, flat)
	scaleX, scaleY = min(scaleX, scaleY*stretch.X), min(scaleY, scaleX*stretch.Y)
	place := func(p layout.Point) Point {
		right, up := p.X-(low.X+high.X)/2, p.Y-(low.Y+high.Y)/2
		return b.nearest(b.Centre.plus(Point{right * scaleX, -up * scaleY}))
	}
	g.centres = make([]Point, len(g.shown.Nodes))
	for i, node := range g.shown.Nodes {
		g.centres[i] = place(node.At)
	}
	return window{low, high, place}
}

func boundsOf(points []layout.Point) (low, high layout.Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = layout.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = layout.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

// withoutFarCells returns closer bounds, if a few far points would squeeze all the others into a corner.
func withoutFarCells(points []layout.Point, low, high layout.Point) (_, _ layout.Point, hasFarCells bool) {
	const mostSampled, farShare, margin, tooWide = 400, 0.02, 0.3, 3
	var xs, ys []float64
	for i := 0; i < len(points); i += 1 + len(points)/mostSampled {
		xs, ys = append(xs, points[i].X), append(ys, points[i].Y)
	}
	middle := func(values []float64, least, most float64) (from, to float64) {
		slices.Sort(values)
		far := int(math.Ceil(farShare * float64(len(values))))
		from, to = values[far], values[len(values)-1-far]
		return max(least, from-margin*(to-from)), min(most, to+margin*(to-from))
	}
	whole := max(high.X-low.X, high.Y-low.Y)
	low.X, high.X = middle(xs, low.X, high.X)
	low.Y, high.Y = middle(ys, low.Y, high.Y)
	near := max(high.X-low.X, high.Y-low.Y)
	return low, high, near > 0 && whole > tooWide*near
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
