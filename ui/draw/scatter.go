package draw

import (
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// scatter draws a dot for each cell, and names the clusters and the selection.
func (g *graph) scatter() {
	// Where there is room, each cell gets a whole character, shaped by its cluster.
	const charactersEach = 4
	hasRoom := len(g.Nodes)*charactersEach < len(g.glyphs)
	shapes := []rune("•▪▴◆+x▾#")
	const asciiShapes = ".:^%+xv#"
	for i, node := range g.Nodes {
		shape := max(0, node.Group) % len(shapes)
		g.dot(g.centres[i], nodeTone(node), asciiShapes[shape])
		if at := g.at(g.centres[i].spot()); at != nil && hasRoom {
			at.shape = shapes[shape]
		}
	}
	for _, e := range g.Edges {
		g.line(trace(straight(g.centres[e.From], g.centres[e.To])), explain.Strong, false)
	}
	for i, node := range g.Nodes {
		if !node.Near && !node.Selected {
			continue
		}
		mark := "○"
		if node.Selected {
			mark = "●"
		}
		if s := g.centres[i].spot(); g.isFree(s, 1, 0) {
			g.write(s, g.theme.Text(mark), explain.Strong, theme.None)
		}
	}
	for i, node := range g.Nodes {
		if node.Name != "" {
			g.place(g.centres[i].spot(), Clip(g.theme, node.Name, g.width/3), explain.Strong, theme.Reversed, 5)
		}
	}
}

// legendWidth holds a letter and most names of cell types.
const legendWidth = 32

func isLongName(name string) bool { return Width(name) > 3 }

func hasLongNames(picture explain.Picture) bool {
	return slices.ContainsFunc(picture.Groups, isLongName)
}

func letter(group int) string { return string(rune('a' + group)) }

// nameGroups writes each group's name on it or, given room for a legend, a letter.
func (g *graph) nameGroups(legend int) {
	const clippedWidth, margin = 9, 6
	for group, middle := range groupMiddles(g.Picture, g.centres) {
		name := g.Groups[group]
		tone := explain.ClusterTone(group)
		at := middle.spot()
		// A crowd of names would hide the cells.
		hasRoom := g.isFree(spot{at.x, at.y - 1}, 1, margin) && g.isFree(spot{at.x, at.y + 1}, 1, margin)
		switch {
		case legend > 0:
			g.place(at, letter(group), tone, theme.Reversed, 3)
			row := spot{g.width - legend, (g.height-len(g.Groups))/2 + group}
			g.place(row, letter(group), tone, theme.Reversed, 0)
			name = Clip(g.theme, name, legend-3)
			g.place(spot{row.x + 2 + Width(name)/2, row.y}, name, tone, theme.None, 0)
		case !isLongName(name):
			g.place(at, name, tone, theme.Reversed, 3)
		case hasRoom:
			g.place(at, Clip(g.theme, name, clippedWidth), tone, theme.Reversed, 0)
		}
	}
}

// groupMiddles returns the median position of each group, or none if there are
// too many groups to name.
func groupMiddles(picture explain.Picture, centres []point) (middles []point) {
	const mostNamed = 24
	if len(picture.Groups) > mostNamed {
		return nil
	}
	// A sample is enough for a large group: its first cells, and then one in every few.
	const firstCells, every = 200, 16
	xs, ys := make([][]float64, len(picture.Groups)), make([][]float64, len(picture.Groups))
	for i, node := range picture.Nodes {
		if node.Group >= 0 && (len(xs[node.Group]) < firstCells || i%every == 0) {
			xs[node.Group] = append(xs[node.Group], centres[i].x)
			ys[node.Group] = append(ys[node.Group], centres[i].y)
		}
	}
	for group := range xs {
		slices.Sort(xs[group])
		slices.Sort(ys[group])
		middles = append(middles, point{xs[group][len(xs[group])/2], ys[group][len(ys[group])/2]})
	}
	return middles
}
