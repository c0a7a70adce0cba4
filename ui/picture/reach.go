package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
)

// addReach shades the disc that holds a cell's neighbors, if the picture is still to scale. The frame often cuts
// most of its outline off, and then only the shade shows which side is the inside.
func (g *graph) addReach() {
	reach := g.shown.Reach
	if reach == nil || slices.Contains(g.Caption, spreadNote) {
		return
	}
	centre := g.centres[reach.From]
	radius := lengthFor(reach, g.centres[reach.To].minus(centre))
	if radius < 1 || !g.holdsOnlyNearer(reach, radius) {
		return
	}
	shape, outline := "circle", circle(centre, radius)
	if reach.IsDiamond {
		shape, outline = "diamond", polygon(4, radius, 0).moved(centre)
	}
	g.say(shape + ": its k nearest")
	g.Areas = append(g.Areas, Area{Parts: []Path{outline.clipped(g.room)}, Tone: explain.Good, HasNoOutline: true})
	g.rule(choose(g.Medium, Solid, Dotted), thinLine, explain.Good, outline.closed()...)
}

// lengthFor measures a step by the metric that chose the neighbors.
func lengthFor(reach *explain.Reach, step Point) float64 {
	if reach.IsDiamond {
		return math.Abs(step.X) + math.Abs(step.Y)
	}
	return step.length()
}

// holdsOnlyNearer reports whether the nearer cells are drawn within the radius, and all the others outside it.
// That can fail because a grid moves each node a little.
func (g *graph) holdsOnlyNearer(reach *explain.Reach, radius float64) bool {
	actual := func(i int) float64 {
		from, to := g.shown.Nodes[reach.From].At, g.shown.Nodes[i].At
		return lengthFor(reach, Point{to.X - from.X, to.Y - from.Y})
	}
	limit, slack := actual(reach.To), choose(g.Medium, 1, RowHeight/2)
	for i, at := range g.centres {
		drawn := lengthFor(reach, at.minus(g.centres[reach.From]))
		isWronglyOut := actual(i) <= limit*(1+touch) && drawn > radius+slack
		isWronglyIn := actual(i) >= limit*(1-touch) && drawn < radius-slack
		if isWronglyOut || isWronglyIn {
			return false
		}
	}
	return true
}
