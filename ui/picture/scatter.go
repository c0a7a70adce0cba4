package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

// addScatter draws a dot for each cell, and names the clusters and the selection.
func (g *graph) addScatter() {
	area := 4 * g.room.Half.X * g.room.Half.Y
	radius := clamp(0.18*math.Sqrt(area/float64(len(g.shown.Nodes))), 1, 5)
	box := g.room.padded(-radius - choose(g.Medium, 8.0, 3.0))
	if g.shown.Axes == nil {
		g.fit(box, g.stretch())
	} else {
		g.fitInAxes(box)
	}
	isMarked := g.markedCells()
	cover := newCover(g.size)
	g.addDots(radius, isMarked, func(at Point, i int) bool {
		cover.add(Box{at, Point{radius, radius}}, g.shown.Nodes[i].Group)
		return true
	})
	overview := g.centres
	if l, isNeeded := g.findLens(isMarked, cover); isNeeded {
		radius = min(1.25*radius, 4)
		g.addLens(l, radius, isMarked, cover)
	}
	g.addReach()
	g.addFan()
	g.markSelection(radius, cover)
	g.centres = overview
	g.nameGroups(cover)
}

// markedCells finds the cells that the step is about: the ends of the edges, and the members of the sets.
func (g *graph) markedCells() []bool {
	isMarked := make([]bool, len(g.shown.Nodes))
	for i, node := range g.shown.Nodes {
		isMarked[i] = node.Tone != explain.Plain
	}
	for _, e := range g.shown.Edges {
		isMarked[e.From], isMarked[e.To] = true, true
	}
	return isMarked
}

// dotOf returns a cell's dot. Where some cells are marked, the others fade.
func (g *graph) dotOf(i int, radius float64, isMarked bool) Dot {
	node := g.shown.Nodes[i]
	dot := Dot{At: g.centres[i], Radius: radius, Group: max(0, node.Group), Tone: toneOf(node),
		Target: Target{Selects: Cell, A: node.Cell}}
	hasFan := len(g.shown.Edges) > 1 && !g.shown.Edges[0].IsMove
	switch {
	case g.shown.Scale != nil:
		dot.Tone, dot.Group, dot.Paleness = scaleTone, 0, 1-node.Level
	case isMarked && hasFan && g.isGrid: // text has no paler colours, so the marked cells change instead
		dot.Tone = explain.Strong
	case isMarked:
	case node.Group == explain.NoGroup && g.shown.Regions == nil && !hasFan: // nothing else is there to stand out
		dot.Tone = explain.Selected
	case node.Group == explain.NoGroup, node.IsFaded && len(g.shown.Groups) > mostGroups:
		dot.Tone, dot.Group, dot.IsFaded = explain.Faint, 0, true
	default:
		dot.IsFaded = node.IsFaded || hasFan && !g.isGrid
	}
	return dot
}

// addDots adds the cells that a test admits, the faded ones first.
func (g *graph) addDots(radius float64, isMarked []bool, admits func(at Point, i int) bool) {
	// Among very many cells, most would lie exactly under another.
	const fewCells = 3000
	var isDrawn []bool
	columns := int(g.size.X/radius) + 1
	if len(g.centres) > fewCells {
		isDrawn = make([]bool, columns*(int(g.size.Y/radius)+1))
	}
	var onTop []Dot
	for i, at := range g.centres {
		if !g.room.holds(Box{Centre: at}) {
			continue
		}
		if isDrawn != nil && !isMarked[i] {
			spot := &isDrawn[int(at.Y/radius)*columns+int(at.X/radius)]
			if *spot {
				continue
			}
			*spot = true
		}
		switch dot := g.dotOf(i, radius, isMarked[i]); {
		case !admits(at, i):
		case dot.IsFaded || dot.Paleness > 0.75:
			g.Dots = append(g.Dots, dot)
		default:
			onTop = append(onTop, dot)
		}
	}
	g.Dots = append(g.Dots, onTop...)
}

func (g *graph) markSelection(radius float64, c *cover) {
	for i, node := range g.shown.Nodes {
		if node.Shared {
			g.say("ringed: in both")
			g.Marks = append(g.Marks, Dot{At: g.centres[i], Radius: radius + 1.6, Tone: explain.Strong, IsRing: true})
		}
	}
	var names []int
	for i, node := range g.shown.Nodes {
		if node.Selected {
			g.Marks = append(g.Marks, Dot{At: g.centres[i], Radius: radius + 1.5, Tone: explain.Strong})
			g.heads = append(g.heads, Box{g.centres[i], Point{radius, radius}})
			names = append(names, i)
		}
	}
	for _, e := range g.shown.Edges {
		switch {
		case e.IsMove:
			g.callOut(g.edgeLabel(e), g.centres[e.To], c)
		case e.Label != "":
			g.callOut(g.edgeLabel(e), g.centres[e.From].to(g.centres[e.To], 0.5), c)
		}
	}
	for _, i := range names {
		name := draw.Clip(g.look, g.shown.Nodes[i].Name, int(g.room.Half.X/columnWidth))
		if name != "" {
			g.callOut(g.label(name, tagType, explain.Strong, Filled), g.centres[i], c)
		}
	}
}

// addFan draws the selected cell's edges over the dots.
func (g *graph) addFan() {
	edges, shareOf := g.edgesInOrder()
	for _, e := range edges {
		line := Line{Path: Path{g.centres[e.From], g.centres[e.To]}, Width: thinLine, Tone: e.Tone}
		switch {
		case e.Dashed:
			line.Stroke, line.Tone = Dotted, explain.Strong
		case e.Tone == explain.Selected:
			line.Width, line.Tone = plainLine, explain.Strong
		case e.Tone == explain.Plain:
			line.Stroke, line.Tone = Sheer, explain.Strong
			line.Width = clamp(4/math.Sqrt(float64(len(edges))), 0.4, thinLine)
			if share := shareOf(e); share > 0 {
				line.Width = widthFor(share, 0.1, plainLine)
			}
		}
		if e.IsMove && !g.isGrid {
			const half, shortOfDot = 4.5, 3
			direction := line.Path[1].minus(line.Path[0]).unit()
			if line.Path.length() > 2*half+shortOfDot {
				line.Path[1] = line.Path[1].minus(direction.times(half + shortOfDot))
				line.Heads = []Head{{Box{line.Path[1], Point{half, half}}, direction}}
			}
		}
		g.Lines = append(g.Lines, line)
	}
}

// callOut puts a label on the nearest empty place, with a line to the point that it is about.
// It is a selection's label, so if no place is empty it lies over some cells.
func (g *graph) callOut(label Label, about Point, c *cover) {
	for _, mayCover := range []bool{false, true} {
		isClear := func(b Box) bool {
			const apart = 6
			if !g.room.holds(b) || b.distance(about) < apart {
				return false
			}
			if mayCover {
				return true
			}
			return c.isEmpty(b.padded(1)) && g.coversNoLine(b) && g.isInSight(about, b)
		}
		for p := range outward(about, coverStep, g.room.Half.Y) {
			if g.putIf(label, p, isClear) {
				end := g.Labels[len(g.Labels)-1].nearest(about)
				g.rule(Solid, 0.7, label.Tone, about, end)
				return
			}
		}
	}
}

// nameGroups writes each short name beside its own cells. The legend gives the others.
func (g *graph) nameGroups(c *cover) {
	if hasLongNames(g.shown.Groups) || !g.hasGroupsToName() {
		return
	}
	for _, group := range g.shown.Groups {
		middle := g.middleOf(group.Number)
		label := g.groupLabel(group, group.Name)
		isBesideOwn := func(b Box) bool {
			isClear := g.room.holds(b) && c.isEmpty(b) && g.coversNoLine(b)
			return isClear && c.firstGroup(b.Centre, middle) == group.Number
		}
		for p := range outward(middle, coverStep, g.room.Half.Y) {
			if g.putIf(label, p, isBesideOwn) {
				break
			}
		}
	}
}

// middleOf returns the cell of a group that is nearest to the group's median position.
func (g *graph) middleOf(group int) Point {
	// A sample is enough for a large group: its first cells, and then one in every few.
	const firstCells, every = 200, 16
	var cells Path
	var xs, ys []float64
	for i := 0; i < len(g.centres); i++ {
		if g.shown.Nodes[i].Group == group {
			cells, xs, ys = append(cells, g.centres[i]), append(xs, g.centres[i].X), append(ys, g.centres[i].Y)
			if len(cells) > firstCells {
				i += every
			}
		}
	}
	slices.Sort(xs)
	slices.Sort(ys)
	median := Point{xs[len(xs)/2], ys[len(ys)/2]}
	return slices.MinFunc(cells, func(a, b Point) int { return int(a.distance(median) - b.distance(median)) })
}
