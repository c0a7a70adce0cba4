package picture

import "snnlab/lessons/explain"

// lens magnifies the cells around the selected one, in an empty part of a scatter.
type lens struct {
	source, centre Point
	radius, zoom   float64
}

// findLens returns a lens that holds all the marked cells, if there is room for one that would show them better.
func (g *graph) findLens(isMarked []bool, c *cover) (l lens, isNeeded bool) {
	const leastRadius, leastZoom, mostZoom, border = 38, 1.4, 14, 8
	var marked Path
	for i, p := range g.centres {
		if isMarked[i] {
			marked = append(marked, p)
		}
	}
	hasMove := len(g.shown.Edges) > 0 && g.shown.Edges[0].IsMove
	hasDetail := len(g.shown.Edges) > 1 || g.shown.Regions != nil || hasMove
	if g.isGrid || !hasDetail || marked == nil {
		return l, false
	}
	l.source = marked.bounds().Centre
	if g.shown.Reach != nil {
		l.source = g.centres[g.shown.Reach.From]
	}
	furthest := touch
	for _, p := range marked {
		furthest = max(furthest, p.distance(l.source))
	}
	if g.shown.Reach != nil { // its circle must stand clear of the lens's own
		furthest *= 1.3
	}
	l.centre, l.radius = c.widestGap(g.room)
	// The two rings must not meet.
	l.radius = min(l.radius, 0.6*g.room.Half.Y, l.centre.distance(l.source)-1.2*furthest-border/2)
	l.zoom = min((l.radius-border)/furthest, mostZoom)
	return l, l.radius >= leastRadius && l.zoom >= leastZoom
}

// addLens draws a lens, and moves the cells' centres into it, so that their edges are drawn there.
func (g *graph) addLens(l lens, radius float64, isMarked []bool, c *cover) {
	g.say("large ring: a closer look")
	toLens := l.centre.minus(l.source).unit()
	small := l.radius / l.zoom
	g.rule(Guide, hairline, explain.Faint, circle(l.source, small).closed()...)
	g.rule(Guide, hairline, explain.Faint, circle(l.centre, l.radius).closed()...)
	g.rule(Guide, hairline, explain.Faint, l.source.plus(toLens.times(small)), l.centre.minus(toLens.times(l.radius)))
	magnified := make([]Point, len(g.centres))
	for i, p := range g.centres {
		magnified[i] = l.centre.plus(p.minus(l.source).times(l.zoom))
	}
	g.centres = magnified
	g.addDots(radius, isMarked, func(at Point, i int) bool {
		isInLens := at.distance(l.centre) < l.radius-radius-1
		if isInLens && isMarked[i] { // a label may lie over the others
			c.add(Box{at, Point{radius, radius}}, explain.NoGroup)
		}
		return isInLens
	})
}
