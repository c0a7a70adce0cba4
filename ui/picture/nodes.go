package picture

import (
	"iter"
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

// spreadNote is the caption's warning that positions are not as the table has them.
var spreadNote = explain.Phrase{Text: "spread out, not to scale", Tone: explain.Faint}

const nodeRadius = 12

// node returns a node around the origin, with a box that fits it.
func (m Medium) node(name string, group int, tone explain.Tone) Node {
	group = max(0, group)
	if m.isGrid {
		return Node{Label: m.label(explain.Bracket(group, name), nameType, tone, Paper), Group: group}
	}
	const border = 3
	label := m.label(name, nameType, tone, Paper)
	label.Half = Point{max(nodeRadius, label.Half.X+border), nodeRadius}
	return Node{Label: label, Group: group}
}

// names returns the nodes' names: shorter in a narrow box, and where they would cover more than a ninth of it.
func (g *graph) names() []string {
	const shortest, longest = 4, 14
	names := make([]string, len(g.shown.Nodes))
	for i, node := range g.shown.Nodes {
		names[i] = g.look.Text(node.Name)
	}
	columns, rows := 2*g.room.Half.X/columnWidth, 2*g.room.Half.Y/RowHeight
	width := int(clamp(min(columns/4, columns*rows/float64(len(names))/9), shortest, longest))
	// It is better to have large nodes than two that look the same.
	for ; ; width++ {
		short := draw.Shorten(g.look, names, width)
		if width >= longest || draw.Variety(short) == draw.Variety(names) {
			return short
		}
	}
}

// addNodes places the nodes, and reports whether all of them found room.
// Their places depend on nothing but the source and the box, so that no setting moves a node.
func (g *graph) addNodes() bool {
	var largest Point
	for i, name := range g.names() {
		shown := g.shown.Nodes[i]
		node := g.node(name, shown.Group, toneOf(shown))
		if shown.Shared && g.isGrid { // other brackets stand for the ring
			node.Text = explain.Bracket(1, name)
		}
		if g.shown.Scale != nil {
			const strongest = 0.6 // the name must stay legible
			node.Tone, node.Fill = scaleTone, strongest*shown.Level
		}
		node.Target, node.IsRinged = Target{Selects: Cell, A: shown.Cell}, shown.Shared
		if shown.Selected {
			node.Backing = Filled
		}
		g.Nodes = append(g.Nodes, node)
		largest = largest.most(node.Half)
	}
	// A smooth picture keeps a border for its regions. A small grid needs every row.
	border := choose(g.Medium, Point{widestPad + 2, widestPad + 2}, Point{columnWidth, 0})
	inner := g.room.grown(border.plus(g.room.Half.times(0.04)).times(-1))
	place := func(stretch Point) {
		g.fit(inner.grown(largest.times(-1)), stretch)
		for i := range g.Nodes {
			g.Nodes[i].Centre = g.centres[i]
		}
	}
	place(g.stretch())
	// A picture that is to scale stays so, unless an edge would have no room at all.
	wanted := g.wantedGap(inner)
	isCrowded := g.closePairs(min(wanted, choose(g.Medium, 16.0, 30.0))) > 0
	if isCrowded {
		saysTheSame := func(p explain.Phrase) bool { return p.Text == explain.NotToScale }
		g.Caption = append(slices.DeleteFunc(g.Caption, saysTheSame), spreadNote)
		if g.shown.KeepShape {
			place(Point{2.4, 1.6})
		}
		g.evenOut(inner.grown(largest.times(-1)), wanted/3)
	}
	const rounds = 80
	mayMove := isCrowded || !g.shown.KeepShape
	for round := 0; mayMove && round < rounds && g.closePairs(wanted-1) > 0; round++ {
		g.pushApart(wanted, inner, round >= rounds/4)
	}
	return g.settle()
}

// settle gives each node the nearest free place, and reports whether there was one for all.
func (g *graph) settle() bool {
	for i := range g.Nodes {
		node := &g.Nodes[i]
		isFree := false
		for p := range outward(node.Centre, columnWidth, g.size.length()) {
			node.Box = g.snapped(node.at(p))
			isFree = g.room.holds(node.Box) && g.isFree(node.Box, g.wordSpace())
			if isFree {
				break
			}
		}
		if !isFree {
			return false
		}
		g.centres[i], g.taken = node.Centre, append(g.taken, node.Box)
	}
	return true
}

// outward yields a point, and then points on ever wider circles around it.
func outward(centre Point, step, furthest float64) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		const mostAround = 24
		for radius := 0.0; radius <= furthest; radius += step {
			around := min(1+int(2*math.Pi*radius/step), mostAround)
			for i := range around {
				angle := -math.Pi/4 + alternating(i)*2*math.Pi/float64(around)
				if !yield(centre.plus(heading(angle).times(radius))) {
					return
				}
			}
		}
	}
}
