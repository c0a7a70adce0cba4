package picture

import (
	"cmp"
	"math"
	"slices"

	"snnlab/lessons/explain"
)

// addLabels adds the labels of a graph. The selected cells' come first, so that they are the last to be left out.
func (g *graph) addLabels() {
	links := slices.DeleteFunc(slices.Clone(g.links), func(l link) bool { return l.Label == "" })
	// A short edge has the fewest places to offer.
	slices.SortStableFunc(links, func(a, b link) int {
		return cmp.Or(g.interest(b.Edge)-g.interest(a.Edge), cmp.Compare(a.way.length(), b.way.length()))
	})
	isComplete := true
	for _, l := range links {
		isPlaced := g.labelEdge(l) || l.IsMove && g.pointAt(l)
		isComplete = isComplete && isPlaced
	}
	for i, node := range g.shown.Nodes {
		if node.Loop != "" {
			isComplete = g.addLoop(i) && isComplete
		}
	}
	if slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.IsRinged }) {
		g.say(choose(g.Medium, "ringed", explain.Bracket(1, " ")) + ": in both")
	}
	g.nameRegions()
	if !isComplete {
		g.Caption = slices.Insert(g.Caption, 0, explain.Phrase{Text: "some numbers have no room", Tone: explain.Faint})
	}
}

// pointAt puts a label wherever there is room, with a line to its edge. A move's gain must not be missing,
// or the next one's would be taken for it.
func (g *graph) pointAt(l link) bool {
	label := g.edgeLabel(l.Edge)
	about, _, _ := l.way.locate(l.way.length() / 2)
	isInSight := func(b Box) bool { return g.isInSight(about, b) }
	for p := range outward(about, columnWidth, g.room.Half.Y) {
		if g.putIf(label, p, isInSight) {
			g.rule(Solid, hairline, label.Tone, about, g.Labels[len(g.Labels)-1].nearest(about))
			return true
		}
	}
	return false
}

// interest counts an edge's selected ends. A move counts as much as the selected pair, and the one that is made more.
func (g *graph) interest(e explain.Edge) (count int) {
	if e.Tone == explain.Good {
		count++
	}
	for _, end := range []int{e.From, e.To} {
		if g.shown.Nodes[end].Selected || e.IsMove {
			count++
		}
	}
	return count
}

func (g *graph) edgeLabel(e explain.Edge) Label {
	face, tone, backing := valueType, e.Tone, Paper
	if _, isCluster := tone.Cluster(); isCluster {
		tone = explain.Plain
	}
	face.IsBold = g.interest(e) >= 2
	if e.Tone == explain.Good {
		backing = Filled
	}
	return g.label(e.Label, face, tone, backing)
}

// labelEdge puts a label on its edge or beside it, where it covers nothing and no other edge is as near.
// Only a selected cell's label may shrink, or lie over another line. It reports whether it found a place.
func (g *graph) labelEdge(l link) bool {
	label := g.edgeLabel(l.Edge)
	label.Target = g.Lines[l.line].Target
	isClear := func(b Box) bool { return g.coversOnly(l, b) && g.isNearest(l, b.Centre) }
	if g.putAlong(l, label, false, isClear) || g.putAlong(l, label, true, isClear) {
		return true
	}
	if g.interest(l.Edge) == 0 {
		return false
	}
	isOwn := func(b Box) bool { return g.isNearest(l, b.Centre) }
	small := g.label(l.Label, smallType, label.Tone, label.Backing)
	small.Target = label.Target
	for _, isGood := range []func(Box) bool{isClear, isOwn} {
		for _, size := range []Label{label, small} {
			if g.putAlong(l, size, false, isGood) || g.putAlong(l, size, true, isGood) || g.putNear(l, size, isGood) {
				return true
			}
		}
	}
	return false
}

// putNear tries every place around the middle of an edge that is still close to it.
func (g *graph) putNear(l link, label Label, isGood func(Box) bool) bool {
	const step, close = 4, 0.6 * RowHeight
	middle, _, _ := l.way.locate(l.way.length() / 2)
	isClose := func(b Box) bool { return l.way.crosses(b.padded(close)) && isGood(b) }
	for p := range outward(middle, step, label.Half.X+2*close) {
		if g.putIf(label, p, isClose) {
			return true
		}
	}
	return false
}

// putAlong tries places from the middle of an edge outward: on it, or to either side.
func (g *graph) putAlong(l link, label Label, isBeside bool, isGood func(Box) bool) bool {
	const mostTries, stub = 25, 7
	length := l.way.length()
	step := max(4, length/mostTries)
	for try := 0; math.Abs(alternating(try))*step <= length/2; try++ {
		along := length/2 + alternating(try)*step
		at, direction, _ := l.way.locate(along)
		if !isBeside {
			// The line must show at both ends of the label.
			hidden := label.spine().reach(direction) + label.Half.Y
			if min(along, length-along) >= hidden+stub && g.putIf(label, at, isGood) {
				return true
			}
			continue
		}
		normal := direction.across()
		if normal.dot(at.minus(g.room.Centre)) < 0 { // there is more room on the outer side
			normal = normal.times(-1)
		}
		aside := normal.times(label.reach(normal) + choose(g.Medium, g.Lines[l.line].Width/2, 0))
		if g.putIf(label, at.plus(aside), isGood) || g.putIf(label, at.minus(aside), isGood) {
			return true
		}
	}
	return false
}

// isNearest reports whether an edge is clearly nearer to a point than any other edge is.
func (g *graph) isNearest(own link, p Point) bool {
	const clearly = 3
	distance := g.Lines[own.line].Path.distance(p) + clearly
	return !slices.ContainsFunc(g.links, func(l link) bool {
		return l.line != own.line && g.Lines[l.line].Path.distance(p) < distance
	})
}

// addLoop draws a node's loop and its weight on the side that faces outward, and reports whether they had room.
func (g *graph) addLoop(i int) bool {
	node, weight := g.Nodes[i], g.shown.Nodes[i].Loop
	outer := node.Centre.minus(g.room.Centre).unit()
	if g.isGrid {
		g.say("↺ is a loop")
		return g.putAround(g.label("↺"+weight, valueType, node.Tone, Bare), node.Box, outer, g.coversNoLine)
	}
	const radius, sides = 11, 16
	label := g.label(weight, valueType, explain.Plain, Bare)
	for try := range sides {
		side := heading(outer.plus(Point{0, -1}).angle() + alternating(try)*2*math.Pi/sides)
		foot := node.spine().nearest(node.Centre.plus(side.times(node.Half.X)))
		loop := Box{foot.plus(side.times(node.Half.Y + 0.7*radius)), Point{radius, radius}}
		tip := Box{loop.Centre.plus(side.times(radius / 2)), Point{radius / 2, radius / 2}}
		isClear := g.coversNoLine(tip.padded(2)) && g.isFree(Box{Centre: tip.Centre}, Point{})
		if isClear && g.room.holds(loop.padded(1)) && g.putAround(label, loop, side, g.coversNoLine) {
			g.rule(Solid, plainLine, node.Tone, circle(loop.Centre, radius).closed()...)
			return true
		}
	}
	return false
}
