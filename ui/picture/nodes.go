package picture

import (
	"iter"
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

// SpreadNote is the caption's warning that positions are not as the table has them.
var SpreadNote = explain.Phrase{Text: "spread out, not to scale", Tone: explain.Faint}

// node returns a node around the origin, with a box that fits it.
func (m Medium) node(name string, group int, tone explain.Tone) Node {
	group = max(0, group)
	if m.isGrid {
		return Node{Label: m.label(explain.Bracket(group, name), nameType, tone, Paper), Group: group}
	}
	const radius, border = 12, 3
	label := m.label(name, nameType, tone, Paper)
	label.Half = Point{max(radius, label.Half.X+border), radius}
	return Node{Label: label, Group: group}
}

// names returns the nodes' names: shorter in a narrow box, and where they would cover more than a ninth of it.
func (g *graph) names() []string {
	const shortest, longest = 4, 16
	names := make([]string, len(g.shown.Nodes))
	for i, node := range g.shown.Nodes {
		names[i] = g.look.Text(node.Name)
	}
	columns, rows := 2*g.room.Half.X/columnWidth, 2*g.room.Half.Y/RowHeight
	width := int(clamp(min(columns/4, columns*rows/float64(len(names))/9), shortest, longest))
	// It is better to have large nodes than two that look the same.
	for ; ; width++ {
		if short := draw.Shorten(g.look, names, width); width >= longest || draw.Variety(short) == draw.Variety(names) {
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
	isCrowded := g.isAnyGapBelow(min(wanted, choose(g.Medium, 16.0, 30.0)))
	if isCrowded {
		saysTheSame := func(p explain.Phrase) bool { return p.Text == explain.NotToScale }
		g.Caption = append(slices.DeleteFunc(g.Caption, saysTheSame), SpreadNote)
		if g.shown.KeepShape {
			place(Point{2.4, 1.6})
		}
	}
	const rounds = 80
	mayMove := isCrowded || !g.shown.KeepShape
	for round := 0; mayMove && round < rounds && g.isAnyGapBelow(wanted-1); round++ {
		g.pushApart(wanted, inner, round >= rounds/4)
	}
	return g.settle()
}

// gap returns the room between two nodes, and the direction from the first to the second.
func gap(a, b Box) (room float64, direction Point) {
	spine := a.spine().grown(b.spine().Half)
	step := b.Centre.minus(spine.nearest(b.Centre))
	return step.length() - a.Half.Y - b.Half.Y, b.Centre.minus(a.Centre).unit()
}

// wantedGap returns the room that nodes should have between them: enough for a label, if the box allows.
func (g *graph) wantedGap(inside Box) float64 {
	const roomForLabel = 64
	n := float64(len(g.Nodes))
	width, height := 0.0, 2*g.Nodes[0].Half.Y
	for _, node := range g.Nodes {
		width += 2 * node.Half.X / n
	}
	// Each node with its gap gets an equal part of about half the room: (width + gap) × (height + gap) = part.
	part := 0.55 * 4 * inside.Half.X * inside.Half.Y / n
	return clamp((math.Sqrt((width-height)*(width-height)+4*part)-width-height)/2, 4, roomForLabel)
}

func (g *graph) isAnyGapBelow(least float64) bool {
	for i, a := range g.Nodes {
		for _, b := range g.Nodes[:i] {
			if room, _ := gap(a.Box, b.Box); room < least {
				return true
			}
		}
	}
	return false
}

// pushApart moves each two nodes that are too close. If they seem stuck, it turns them a little, so that
// a row of nodes can fold.
func (g *graph) pushApart(wanted float64, inside Box, areStuck bool) {
	const goldenAngle = 2.39996 // its multiples point all ways
	for i := range g.Nodes {
		for j := range i {
			a, b := &g.Nodes[j].Box, &g.Nodes[i].Box
			room, direction := gap(*a, *b)
			if room >= wanted {
				continue
			}
			aside := heading(goldenAngle * float64(i))
			if a.Centre == b.Centre {
				direction = aside
			} else if areStuck {
				direction = direction.plus(aside.times(0.05))
			}
			// Small steps keep the nodes in their order.
			step := direction.times(min(wanted-room, 12) / 2)
			a.Centre = inside.grown(a.Half.times(-1)).nearest(a.Centre.minus(step))
			b.Centre = inside.grown(b.Half.times(-1)).nearest(b.Centre.plus(step))
		}
	}
}

// settle gives each node the nearest free place, and reports whether there was one for all.
func (g *graph) settle() bool {
	for i := range g.Nodes {
		node := &g.Nodes[i]
		isFree := false
		for p := range outward(node.Centre, columnWidth, g.size.length()) {
			node.Box = g.snapped(node.at(p))
			if isFree = g.room.holds(node.Box) && !g.touchesNode(node.Box); isFree {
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

func (g *graph) touchesNode(b Box) bool { return !g.isFree(b, g.wordSpace()) }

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
