package draw

import (
	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// Tree draws a row of clusters for each γ. The line from a cluster's main source is solid, and any other dashed.
func Tree(t theme.Theme, tree explain.Tree, width, height int) []string {
	const leastWidth = 3 * axisColumn
	levels := tree.Levels
	if width < leastWidth || height < len(levels) {
		return nil
	}
	c := newCanvas(t, width, height)
	const mostRows = 4
	rows := min(mostRows, (height-1)/max(1, len(levels)-1))
	top := (height - 1 - rows*(len(levels)-1)) / 2
	spots := treeSpots(levels, axisColumn+1, width-axisColumn-2)
	for at, level := range levels {
		y, tone := top+at*rows, explain.Faint
		if level.IsPresent {
			tone = explain.Changed
		}
		label := t.Text("γ " + level.Label)
		if at > 0 {
			label = "  " + level.Label
		}
		c.write(spot{0, y}, Clip(t, label, axisColumn+1), tone, theme.None)
		for place, node := range level.Nodes {
			for rank, parent := range node.Parents {
				path := straight(spot{spots[at-1][parent], y - rows}.centre(), spot{spots[at][place], y}.centre())
				c.line(trace(path), lineTone(node, rank), rank > 0)
			}
		}
	}
	for at, level := range levels {
		c.nameLevel(level, spots[at], top+at*rows)
	}
	return c.lines()
}

func lineTone(node explain.TreeNode, rank int) explain.Tone {
	if rank > 0 && !node.Selected {
		return explain.Faint
	}
	return node.Tone
}

// nameLevel writes the selected cluster's name first, so that it has room. A name that has none becomes a dot.
func (c *canvas) nameLevel(level explain.TreeLevel, xs []int, y int) {
	for _, isSelected := range []bool{true, false} {
		for place, node := range level.Nodes {
			if node.Selected != isSelected {
				continue
			}
			name := c.theme.Text(node.Name)
			if isSelected {
				name = "[" + name + "]"
			}
			at := spot{max(axisColumn+1, min(xs[place]-Width(name)/2, c.width-Width(name))), y}
			if !isSelected && !c.isFree(at, Width(name), 1) {
				name, at = c.theme.Text("•"), spot{xs[place], y}
			}
			if isSelected || c.isFree(at, Width(name), 0) {
				c.write(at, name, node.Tone, theme.None)
			}
		}
	}
}

// treeSpots returns each node's column. A node gets room for all that split off from it, so lines seldom cross.
func treeSpots(levels []explain.TreeLevel, left, width int) [][]int {
	spots := make([][]int, len(levels))
	var below []float64
	for at := len(levels) - 1; at >= 0; at-- {
		room := make([]float64, len(levels[at].Nodes))
		for place, share := range below {
			room[levels[at+1].Nodes[place].Parents[0]] += share
		}
		total := 0.0
		for place := range room {
			room[place] = max(1, room[place])
			total += room[place]
		}
		used := 0.0
		for _, share := range room {
			spots[at] = append(spots[at], left+int((used+share/2)/total*float64(width)))
			used += share
		}
		below = room
	}
	return spots
}
