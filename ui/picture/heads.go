package picture

import "slices"

// addHead adds an arrowhead that points at one end of an edge.
func (g *graph) addHead(l link, node int) {
	way := l.way // from that end
	if node == l.To {
		way = way.reversed()
	}
	line := &g.Lines[l.line]
	find := choose(g.Medium, g.smoothHead, g.gridHead)
	head, along, found := find(l, way)
	if !found {
		return
	}
	line.Heads, g.heads = append(line.Heads, head), append(g.heads, head.Box)
	touchesNode := !g.isGrid && along < 2*head.Half.X
	switch { // a thick line would show around the tip, so it ends inside the head
	case touchesNode && node == l.To:
		line.Path = outside(line.Path.reversed(), g.Nodes[node].Box).from(along).reversed()
	case touchesNode:
		line.Path = outside(line.Path, g.Nodes[node].Box).from(along)
	}
}

func (g *graph) headAt(way Path, along float64, half Point) Head {
	at, direction, _ := way.locate(along)
	return Head{Box: g.snapped(Box{at, half}), Direction: direction.times(-1)}
}

// smoothHead touches its node. If another head is there, it steps back along its line.
func (g *graph) smoothHead(l link, way Path) (head Head, along float64, found bool) {
	length := way.length()
	half := min(7+1.7*g.Lines[l.line].Width, max(6, 0.42*length)) / 2
	first := half + 0.5
	for along = first; along < 0.45*length; along += half {
		head = g.headAt(way, along, Point{half, half})
		isTooNear := func(other Box) bool { return other.Centre.distance(head.Centre) < 0.75*(half+other.Half.X) }
		if !slices.ContainsFunc(g.heads, isTooNear) {
			return head, along, true
		}
	}
	return g.headAt(way, first, Point{half, half}), first, true
}

// gridHead stands well back from its node, since lines run together there. It takes the first character that is
// clear of other heads and lines, or else the first that is free.
func (g *graph) gridHead(l link, way Path) (head Head, along float64, found bool) {
	const step = 3
	length := way.length()
	best, furthest := min(0.27*length, 2.5*RowHeight), 0.46*length
	if l.Arrow != l.Back { // it has the whole line to itself
		furthest = 0.7 * length
	}
	isApart := func(b Box) bool { return !slices.ContainsFunc(g.heads, b.padded(1).overlaps) }
	for _, isGood := range []func(Box) bool{
		func(b Box) bool { return isApart(b) && g.coversOnly(l, b.grown(Point{columnWidth, 0})) },
		func(b Box) bool { return isApart(b) && g.coversOnly(l, b) },
		func(b Box) bool { return g.coversOnly(l, b) },
		func(Box) bool { return true },
	} {
		for try := range 2*int(length/step) + 1 {
			along = best + step*alternating(try)
			if along < 0 || along > furthest {
				continue
			}
			head = g.headAt(way, along, Point{columnWidth / 2, RowHeight / 2})
			if g.isFree(head.Box, Point{}) && isGood(head.Box) {
				return head, along, true
			}
		}
	}
	return head, 0, false
}
