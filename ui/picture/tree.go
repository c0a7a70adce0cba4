package picture

import (
	"math"

	"snnlab/lessons/explain"
)

// addTree draws a row of clusters for each γ. A line's width shows how many cells it carries. The line from a
// cluster's main source is solid, and any other is dotted.
func (s *stage) addTree(tree *explain.Tree) {
	const left, widestPitch = 6 * columnWidth, 5 * RowHeight
	levels := tree.Levels
	steps := float64(max(1, len(levels)-1))
	pitch := min(widestPitch, (s.size.Y-choose(s.Medium, 28, RowHeight))/steps)
	pitch = choose(s.Medium, pitch, math.Floor(pitch/RowHeight)*RowHeight)
	if pitch < RowHeight*choose(s.Medium, 0.8, 1) {
		return
	}
	s.say("lines: the cells that pass from one γ to the next")
	top := s.rowAt((s.size.Y - pitch*steps) / 2)
	shares := treeShares(levels)
	position := func(level, place int) Point {
		p := Point{left + shares[level][place]*(s.size.X-left-columnWidth), top + float64(level)*pitch}
		return s.snapped(Box{p, Point{columnWidth / 2, RowHeight / 2}}).Centre
	}
	most := 1
	for _, level := range levels {
		for _, node := range level.Nodes {
			for _, source := range node.Sources {
				most = max(most, source.Cells)
			}
		}
	}
	for at, level := range levels {
		s.nameLevel(level, at == 0, top+float64(at)*pitch)
		for place, node := range level.Nodes {
			for rank, source := range node.Sources {
				line := Line{Path: Path{position(at-1, source.Place), position(at, place)}, Tone: node.Tone}
				share := float64(source.Cells) / float64(most)
				line.Width = choose(s.Medium, widthFor(share, hairline, heavyLine), thinLine)
				if rank > 0 {
					line.Stroke = Dotted
					s.say("!: it has several sources")
				}
				s.Lines = append(s.Lines, line)
			}
		}
	}
	// The selected cluster's name comes first, so that it has room.
	for _, isSelected := range []bool{true, false} {
		for at, level := range levels {
			for place, node := range level.Nodes {
				if node.Selected == isSelected {
					s.addTreeNode(node, position(at, place))
				}
			}
		}
	}
}

func (s *stage) nameLevel(level explain.TreeLevel, isFirst bool, y float64) {
	const right = 5 * columnWidth
	text, face, tone := level.Label, smallType, explain.Faint
	if isFirst {
		text = "γ " + text
	}
	if level.IsPresent {
		face, tone = tagType, explain.Changed
	}
	label := s.label(text, face, tone, Bare)
	s.put(label, Point{max(right-label.Half.X, label.Half.X), y})
}

// addTreeNode writes a cluster's name, or where that has no room a dot.
func (s *stage) addTreeNode(node explain.TreeNode, at Point) {
	backing := Paper
	if node.Selected {
		backing = Filled
	}
	label := s.label(node.Name, tagType, node.Tone, backing)
	label.Target = Target{Selects: Row, A: node.Row}
	label.Half.Y += choose(s.Medium, 1.5, 0)
	inside := s.room.grown(label.Half.times(-1))
	if !s.put(label, inside.nearest(at)) {
		s.say("a dot is a cluster too")
		s.Dots = append(s.Dots, Dot{At: at, Radius: 3, Tone: node.Tone, Target: label.Target})
	}
}

// treeShares returns how far across each node stands, from 0 to 1. A node gets room for all that split off from
// it, so lines seldom cross.
func treeShares(levels []explain.TreeLevel) [][]float64 {
	shares := make([][]float64, len(levels))
	var below []float64
	for at := len(levels) - 1; at >= 0; at-- {
		room := make([]float64, len(levels[at].Nodes))
		for place, share := range below {
			room[levels[at+1].Nodes[place].Sources[0].Place] += share
		}
		total := 0.0
		for place := range room {
			room[place] = max(1, room[place])
			total += room[place]
		}
		used := 0.0
		for _, share := range room {
			shares[at] = append(shares[at], (used+share/2)/total)
			used += share
		}
		below = room
	}
	return shares
}
