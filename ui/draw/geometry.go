package draw

import (
	"math"

	"snnlab/lessons/explain"
	"snnlab/model/layout"
)

// point is a position on a surface whose y grows downward, in square units.
type point struct{ x, y float64 }

func (p point) to(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// frame returns where each position of a picture falls in a box. The terminal
// and SVG share it, so a figure has the screen's layout. A picture that keeps
// its shape may be drawn taller than true by the factor given.
func frame(picture explain.Picture, width, height, taller float64) func(layout.Point) point {
	low, high := picture.Extent[0], picture.Extent[0]
	for _, p := range picture.Extent {
		low = layout.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = layout.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	// A diagram may stretch to fill the box, but not so far as to magnify noise.
	wider := 1.0
	if !picture.KeepShape {
		wider, taller = 3.2, 2.5
	}
	const flat = 1e-150 // it stands for an extent of 0, so that dividing is safe
	scaleX, scaleY := width/max(high.X-low.X, flat), height/max(high.Y-low.Y, flat)
	scaleX, scaleY = min(scaleX, scaleY*wider), min(scaleY, scaleX*taller)
	return func(p layout.Point) point {
		return point{width/2 + (p.X-(low.X+high.X)/2)*scaleX, height/2 - (p.Y-(low.Y+high.Y)/2)*scaleY}
	}
}

// curve is a quadratic Bézier curve.
type curve struct{ from, control, to point }

func straight(from, to point) curve { return curve{from: from, control: from.to(to, 0.5), to: to} }

func (c curve) reversed() curve { return curve{from: c.to, control: c.control, to: c.from} }

func (c curve) at(share float64) point {
	return c.from.to(c.control, share).to(c.control.to(c.to, share), share)
}

// route joins two nodes. It bows around any other node that the straight line
// would touch, and so seem to end at.
func route(nodes []point, from, to int, clearance float64) curve {
	a, b := nodes[from], nodes[to]
	c := straight(a, b)
	length := a.distance(b)
	if length == 0 {
		return c
	}
	along := point{(b.x - a.x) / length, (b.y - a.y) / length}
	blockers, side := 0.0, 0.0
	for i, p := range nodes {
		forward := (p.x-a.x)*along.x + (p.y-a.y)*along.y
		aside := (p.y-a.y)*along.x - (p.x-a.x)*along.y
		isEnd := i == from || i == to
		isBetween := forward > clearance/2 && forward < length-clearance/2
		if !isEnd && isBetween && math.Abs(aside) < clearance {
			blockers++
			side += aside
		}
	}
	if blockers > 0 {
		if math.Abs(side) < 1e-6 { // cells in a row take their arcs above and below in turn
			side = float64(from%2) - 0.5
		}
		bow := -math.Copysign(clearance*(2.5+2*min(blockers, 3)), side)
		c.control = point{c.control.x - along.y*bow, c.control.y + along.x*bow}
	}
	return c
}

// prominence orders edges for painting, the most prominent last.
func prominence(e explain.Edge) int {
	switch {
	case e.Tone == explain.Selected:
		return 4
	case e.Tone == explain.Changed:
		return 3
	case e.Tone == explain.Faint || e.Tone == explain.Removed:
		return 0
	case e.Dashed:
		return 1
	}
	return 2
}

// edgeTone gives a plain edge inside a cluster that cluster's tone.
func edgeTone(picture explain.Picture, e explain.Edge) explain.Tone {
	group := picture.Nodes[e.From].Group
	switch {
	case e.Tone != explain.Plain || group < 0:
		return e.Tone
	case group == picture.Nodes[e.To].Group:
		return explain.ClusterTone(group)
	}
	return explain.Faint
}

func nodeTone(node explain.Node) explain.Tone {
	switch {
	case node.Group >= 0:
		return explain.ClusterTone(node.Group)
	case node.Selected:
		return explain.Selected
	}
	return explain.Strong
}
