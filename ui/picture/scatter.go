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
	g.fit(g.room.padded(-radius-choose(g.Medium, 8.0, 3.0)), g.stretch())
	g.addReach()
	cover := g.addDots(radius)
	g.addFan()
	for i, node := range g.shown.Nodes {
		if node.Shared {
			g.say("ringed: in both")
			g.Marks = append(g.Marks, Dot{At: g.centres[i], Radius: radius + 1.6, Tone: explain.Strong, IsRing: true})
		}
	}
	for i, node := range g.shown.Nodes {
		if node.Selected {
			g.Marks = append(g.Marks, Dot{At: g.centres[i], Radius: radius + 1.5, Tone: explain.Strong})
		}
	}
	for i, node := range g.shown.Nodes {
		if node.Name != "" && node.Selected {
			name := draw.Clip(g.look, node.Name, int(g.room.Half.X/columnWidth))
			g.callOut(g.label(name, tagType, explain.Strong, Filled), g.centres[i], cover)
		}
	}
	for _, e := range g.shown.Edges {
		if e.Label != "" && g.interest(e) == 2 {
			g.callOut(g.edgeLabel(e), g.centres[e.From].to(g.centres[e.To], 0.6), cover)
		}
	}
	g.nameGroups(cover)
}

// addDots adds the cells, the faded ones first, and returns where they lie.
func (g *graph) addDots(radius float64) *cover {
	c := newCover(g.size)
	// Among very many cells, most would lie exactly under another.
	const fewCells = 3000
	var isDrawn []bool
	columns := int(g.size.X/radius) + 1
	if len(g.centres) > fewCells {
		isDrawn = make([]bool, columns*(int(g.size.Y/radius)+1))
	}
	isJoined := make([]bool, len(g.centres))
	for _, e := range g.shown.Edges {
		isJoined[e.From], isJoined[e.To] = true, true
	}
	hasFan := len(g.shown.Edges) > 1
	var onTop []Dot
	for i, node := range g.shown.Nodes {
		dot := Dot{At: g.centres[i], Radius: radius, Group: max(0, node.Group), Tone: toneOf(node)}
		dot.Target = Target{Selects: Cell, A: node.Cell}
		standsOut := isJoined[i] || node.Tone != explain.Plain && node.Tone != explain.Faint
		isGrey := node.Tone == explain.Faint || node.Group == explain.NoGroup && !standsOut
		// In colour, the selected cell's edges would be lost among the other cells.
		dot.IsFaded = isGrey || hasFan && !standsOut && !g.isGrid
		if isGrey {
			dot.Tone = explain.Faint
		} else if hasFan && isJoined[i] && g.isGrid {
			dot.Tone = explain.Strong
		}
		if isDrawn != nil && !standsOut {
			spot := &isDrawn[int(dot.At.Y/radius)*columns+int(dot.At.X/radius)]
			if *spot {
				continue
			}
			*spot = true
		}
		c.add(Box{dot.At, Point{radius, radius}}, node.Group)
		if dot.IsFaded {
			g.Dots = append(g.Dots, dot)
		} else {
			onTop = append(onTop, dot)
		}
	}
	g.Dots = append(g.Dots, onTop...)
	return c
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
			const size = 4
			direction := line.Path[1].minus(line.Path[0]).unit()
			line.Heads = []Head{{Box{line.Path[1].minus(direction.times(size / 2)), Point{size, size}}, direction}}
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
			leader := Path{about, b.nearest(about)}
			return mayCover || c.isEmpty(b.padded(1)) && g.coversNoLine(b) && !slices.ContainsFunc(g.taken, leader.crosses)
		}
		for p := range outward(about, coverStep, g.room.Half.Y) {
			if g.putIf(label, p, isClear) {
				end := g.Labels[len(g.Labels)-1].nearest(about)
				g.Lines = append(g.Lines, Line{Path: Path{about, end}, Width: hairline, Tone: label.Tone})
				return
			}
		}
	}
}

// nameGroups writes each short name beside its own cells. The legend gives the others.
func (g *graph) nameGroups(c *cover) {
	if hasLongNames(g.shown.Groups) || len(g.shown.Groups) > mostGroups {
		return
	}
	for _, group := range g.shown.Groups {
		middle := g.middleOf(group.Number)
		label := g.groupLabel(group, group.Name)
		isBesideOwn := func(b Box) bool {
			return g.room.holds(b) && c.isEmpty(b) && c.firstGroup(b.Centre, middle) == group.Number && g.coversNoLine(b)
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

// coverStep is the side of a cover's squares. A character is a whole number of them.
const coverStep = 5.0

// cover knows, on a coarse grid, which group has a dot in each square.
type cover struct {
	columns, rows int
	groups        []int32 // 2 more than the group, so that 0 is an empty square
}

func newCover(size Point) *cover {
	c := &cover{columns: int(size.X/coverStep) + 1, rows: int(size.Y/coverStep) + 1}
	c.groups = make([]int32, c.columns*c.rows)
	return c
}

// under yields each row of the squares that a box touches.
func (c *cover) under(b Box) func(yield func([]int32) bool) {
	return func(yield func([]int32) bool) {
		low, high := b.padded(-touch).low().times(1/coverStep), b.padded(-touch).high().times(1/coverStep)
		left, right := max(0, int(low.X)), min(int(high.X), c.columns-1)
		for y := max(0, int(low.Y)); y <= min(int(high.Y), c.rows-1) && left <= right; y++ {
			if !yield(c.groups[y*c.columns+left : y*c.columns+right+1]) {
				return
			}
		}
	}
}

func (c *cover) add(b Box, group int) {
	for row := range c.under(b) {
		for x := range row {
			row[x] = int32(group + 2)
		}
	}
}

func (c *cover) isEmpty(b Box) bool {
	for row := range c.under(b) {
		if slices.Max(row) > 0 {
			return false
		}
	}
	return true
}

// firstGroup returns the group of the first dot on the way from one point to another.
func (c *cover) firstGroup(from, to Point) int {
	steps := math.Ceil(2*from.distance(to)/coverStep) + 1
	for step := 0.0; step <= steps; step++ {
		for row := range c.under(Box{Centre: from.to(to, step/steps)}.padded(2 * touch)) {
			if row[0] > 0 {
				return int(row[0]) - 2
			}
		}
	}
	return explain.NoGroup
}
