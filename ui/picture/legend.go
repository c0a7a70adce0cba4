package picture

import (
	"fmt"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

// mostGroups is the most clusters that are worth naming.
const mostGroups = 40

// longestTag is the widest name that can stand on a scatter.
const longestTag = 3

func hasLongNames(groups []explain.Group) bool {
	return slices.ContainsFunc(groups, func(g explain.Group) bool { return draw.Width(g.Name) > longestTag })
}

func (g *graph) hasGroupsToName() bool {
	return !g.shown.IsBare && len(g.shown.Groups) > 1 && len(g.shown.Groups) <= mostGroups
}

func (g *graph) groupLabel(group explain.Group, name string) Label {
	backing := Bare
	if group.Selected {
		backing = Filled
	}
	label := g.label(name, tagType, explain.ClusterTone(group.Number), backing)
	if g.shown.Scale != nil {
		label.Tone = explain.Strong
	}
	first := slices.IndexFunc(g.shown.Nodes, func(n explain.Node) bool { return n.Group == group.Number })
	label.Target = Target{Selects: Cell, A: g.shown.Nodes[first].Cell}
	return label
}

// scaleTone is the colour of the highest value of a Scale.
const scaleTone = explain.Changed

// addScale is the legend of a picture that is coloured by a number.
func (g *graph) addScale() {
	const width, swatches = 7 * columnWidth, 4
	scale, left := g.shown.Scale, g.size.X-width
	g.room = between(Point{}, Point{left, g.size.Y})
	top := g.rowAt((g.size.Y - swatches*RowHeight) / 2)
	write := func(text string, face Type, x, y float64) {
		label := g.label(text, face, explain.Plain, Bare)
		g.put(label, Point{min(x+label.Half.X, g.size.X-label.Half.X), y})
	}
	write(draw.Clip(g.look, scale.Name, width/columnWidth), tagType, left, top)
	write(scale.High, smallType, left+2*columnWidth, top+RowHeight)
	write(scale.Low, smallType, left+2*columnWidth, top+swatches*RowHeight)
	for at := range swatches {
		centre := Point{left + 0.7*columnWidth, top + float64(at+1)*RowHeight}
		g.Marks = append(g.Marks, Dot{At: centre, Radius: 5, Tone: scaleTone, Paleness: float64(at) / (swatches - 1)})
	}
	g.say("colour: " + scale.Name)
}

// addLegend lists the groups down the right side, and keeps the drawing out of that column.
// For numbered clusters it has one width whatever their count, so that no setting moves a cell.
func (g *graph) addLegend() {
	const swatch, largestShare, widest = 2 * columnWidth, 0.48, 22 * columnWidth
	groups := g.shown.Groups
	if !g.hasGroupsToName() && !g.shown.ByLabel {
		groups = nil
	}
	pitch := choose(g.Medium, clamp(g.size.Y/float64(len(groups)+1), 16, 21), RowHeight)
	rows := min(len(groups), int(g.size.Y/pitch))
	var more Label
	if rows < len(groups) {
		rows--
		more = g.label(fmt.Sprintf("%d more", len(groups)-rows), smallType, explain.Faint, Bare)
	}
	labels, width := g.legendLabels(groups[:rows], min(g.size.X*largestShare, widest)-swatch)
	left := g.size.X - width - swatch
	g.room = between(Point{}, Point{left - columnWidth/2, g.size.Y})
	lines := min(rows+1, len(groups))
	y := g.rowAt((g.size.Y - float64(lines-1)*pitch) / 2)
	for at, label := range labels {
		mark := Point{left + columnWidth*choose(g.Medium, 1, 0.5), y}
		switch {
		case g.shown.Scatter:
			g.Marks = append(g.Marks, Dot{At: mark, Radius: 4.5, Group: groups[at].Number, Tone: label.Tone})
		case !g.isGrid: // a small copy of a node
			outline := nodeOutline(Box{Half: Point{nodeRadius, nodeRadius}}, groups[at].Number)
			for i, p := range outline {
				outline[i] = mark.plus(p.times(0.5))
			}
			g.rule(Solid, thinLine, label.Tone, outline.closed()...)
		}
		if hasLongNames(groups) && !g.isGrid { // small letters in colour are hard to read
			label.Tone = explain.Plain
		}
		label.Centre = Point{left + swatch + label.Half.X, y}
		g.Labels, g.taken = append(g.Labels, label), append(g.taken, label.Box)
		y += pitch
	}
	if more.Text != "" {
		g.put(more, Point{min(left+more.Half.X, g.size.X-more.Half.X), y})
	}
}

// legendLabels returns the groups' names, as long as the room allows, and the width that they need.
func (g *graph) legendLabels(groups []explain.Group, room float64) (labels []Label, width float64) {
	const shortest = 5
	names := make([]string, len(groups))
	for at, group := range groups {
		names[at] = g.look.Text(group.Name)
	}
	isLong := hasLongNames(groups)
	for columns := int(2 * room / columnWidth); ; columns-- {
		labels, width = nil, choose(g.Medium, 24, 2*columnWidth)
		for at, name := range draw.Shorten(g.look, names, columns) {
			if g.isGrid && !g.shown.Scatter {
				name = explain.Bracket(groups[at].Number, name)
			}
			label := g.groupLabel(explain.Group{Number: groups[at].Number}, name)
			if isLong {
				label.Type, label.Box = smallType, g.label(name, smallType, label.Tone, Bare).Box
			}
			labels, width = append(labels, label), max(width, 2*label.Half.X)
		}
		if width <= room || columns <= shortest {
			return labels, width
		}
	}
}
