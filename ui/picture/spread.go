package picture

import (
	"math"
	"slices"
)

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

// evenOut moves the nodes toward even steps across and down, as far as it takes for most to have a gap. That keeps
// their order both ways, which pushing alone would lose where a far cell squeezes the others into a corner.
func (g *graph) evenOut(inside Box, least float64) {
	evenly := func(value float64, all []float64) float64 {
		return 2*float64(slices.Index(all, value))/float64(max(1, len(all)-1)) - 1
	}
	var xs, ys []float64
	for _, p := range g.centres {
		xs, ys = append(xs, p.X), append(ys, p.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	xs, ys = slices.Compact(xs), slices.Compact(ys)
	const step = 0.2
	for share := step; share < 1 && g.closePairs(least) > len(g.Nodes)/3; share += step {
		for i, p := range g.centres {
			even := inside.Centre.plus(Point{evenly(p.X, xs) * inside.Half.X, evenly(p.Y, ys) * inside.Half.Y})
			if len(ys) == 1 { // a row stays in the middle
				even.Y = p.Y
			}
			g.Nodes[i].Centre = p.to(even, share)
		}
	}
}

// closePairs counts the pairs of nodes that have less than a gap between them.
func (g *graph) closePairs(least float64) (count int) {
	for i, a := range g.Nodes {
		for _, b := range g.Nodes[:i] {
			if room, _ := gap(a.Box, b.Box); room < least {
				count++
			}
		}
	}
	return count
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
