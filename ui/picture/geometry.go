package picture

import (
	"cmp"
	"math"
	"slices"
)

// Point is a position or a step in a scene. Y grows downward.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point          { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point         { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(factor float64) Point  { return Point{p.X * factor, p.Y * factor} }
func (p Point) dot(q Point) float64         { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64       { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64             { return math.Sqrt(p.dot(p)) }
func (p Point) distance(q Point) float64    { return p.minus(q).length() }
func (p Point) to(q Point, t float64) Point { return p.plus(q.minus(p).times(t)) }
func (p Point) angle() float64              { return math.Atan2(p.Y, p.X) }

// least and most take the smaller, or the larger, of each coordinate.
func (p Point) least(q Point) Point { return Point{min(p.X, q.X), min(p.Y, q.Y)} }
func (p Point) most(q Point) Point  { return Point{max(p.X, q.X), max(p.Y, q.Y)} }

// across returns the step turned by a right angle.
func (p Point) across() Point { return Point{-p.Y, p.X} }

// unit returns a step of length 1 in the same direction, or to the right if there is no direction.
func (p Point) unit() Point {
	if p == (Point{}) {
		return Point{1, 0}
	}
	return p.times(1 / p.length())
}

func heading(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos, sin}
}

func clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// Box is an upright rectangle.
type Box struct{ Centre, Half Point }

func between(low, high Point) Box { return Box{low.to(high, 0.5), high.minus(low).times(0.5)} }

func (b Box) low() Point            { return b.Centre.minus(b.Half) }
func (b Box) high() Point           { return b.Centre.plus(b.Half) }
func (b Box) grown(by Point) Box    { return Box{b.Centre, b.Half.plus(by)} }
func (b Box) at(centre Point) Box   { return Box{centre, b.Half} }
func (b Box) padded(by float64) Box { return b.grown(Point{by, by}) }

// reach returns how far the box extends from its centre in a direction.
func (b Box) reach(direction Point) float64 {
	return math.Abs(direction.X)*b.Half.X + math.Abs(direction.Y)*b.Half.Y
}

// nearest returns the point of the box that is nearest to p.
func (b Box) nearest(p Point) Point {
	low, high := b.low(), b.high()
	return Point{clamp(p.X, low.X, high.X), clamp(p.Y, low.Y, high.Y)}
}

func (b Box) distance(p Point) float64 { return b.nearest(p).distance(p) }

// touch is the overlap that still counts as touching, since positions carry rounding errors.
const touch = 1e-6

func (b Box) overlaps(c Box) bool {
	apart := b.Centre.minus(c.Centre)
	return math.Abs(apart.X) < b.Half.X+c.Half.X-touch && math.Abs(apart.Y) < b.Half.Y+c.Half.Y-touch
}

func (b Box) holds(c Box) bool {
	apart := b.Centre.minus(c.Centre)
	return math.Abs(apart.X) <= b.Half.X-c.Half.X+touch && math.Abs(apart.Y) <= b.Half.Y-c.Half.Y+touch
}

func (b Box) corners() Path {
	low, high := b.low(), b.high()
	return Path{low, {high.X, low.Y}, high, {low.X, high.Y}}
}

// spine returns the middle line of the box with round ends. Its outline is Half.Y away from that line.
func (b Box) spine() Box { return Box{b.Centre, Point{max(0, b.Half.X-b.Half.Y), 0}} }

// Path is a line through points, or the outline of a shape.
type Path []Point

func (p Path) closed() Path { return append(slices.Clip(p), p[0]) }

// bounds returns the smallest box that holds the points. There must be at least one.
func (p Path) bounds() Box {
	low, high := p[0], p[0]
	for _, point := range p {
		low, high = low.least(point), high.most(point)
	}
	return between(low, high)
}

// moved returns a copy of the path that is one step away.
func (p Path) moved(step Point) Path {
	moved := make(Path, len(p))
	for i, point := range p {
		moved[i] = point.plus(step)
	}
	return moved
}

func (p Path) reversed() Path {
	p = slices.Clone(p)
	slices.Reverse(p)
	return p
}

func (p Path) length() (length float64) {
	for i := 1; i < len(p); i++ {
		length += p[i].distance(p[i-1])
	}
	return length
}

// from returns what is left of the path after its first stretch of that length.
func (p Path) from(length float64) Path {
	at, _, next := p.locate(length)
	return append(Path{at}, p[next:]...)
}

// locate returns the point that far along the path, the direction there, and the index of the next point.
func (p Path) locate(length float64) (at, direction Point, next int) {
	for next = 1; next < len(p)-1 && length > p[next].distance(p[next-1]); next++ {
		length -= p[next].distance(p[next-1])
	}
	direction = p[next].minus(p[next-1]).unit()
	return p[next-1].plus(direction.times(length)), direction, next
}

func (p Path) distance(q Point) float64 {
	nearest := p[0].distance(q)
	for i := 1; i < len(p); i++ {
		step := p[i].minus(p[i-1])
		share := clamp(q.minus(p[i-1]).dot(step)/max(step.dot(step), touch), 0, 1)
		nearest = min(nearest, p[i-1].to(p[i], share).distance(q))
	}
	return nearest
}

// crosses reports whether the path passes through the box.
func (p Path) crosses(b Box) bool {
	for i := 1; i < len(p); i++ {
		half := p[i].minus(p[i-1]).times(0.5)
		extent := Box{p[i-1].plus(half), Point{math.Abs(half.X), math.Abs(half.Y)}}
		normal := half.across()
		if extent.overlaps(b) && math.Abs(b.Centre.minus(p[i]).dot(normal)) <= b.reach(normal) {
			return true
		}
	}
	return false
}

// surrounds reports whether a point is inside a convex outline that runs clockwise on the screen.
func (p Path) surrounds(q Point) bool {
	for i, corner := range p {
		if p[(i+1)%len(p)].minus(corner).cross(q.minus(corner)) <= 0 {
			return false
		}
	}
	return true
}

// clipped returns the part of a convex outline that lies in a box (Sutherland and Hodgman's method).
func (p Path) clipped(b Box) Path {
	for _, side := range []Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		beyond := func(q Point) float64 { return q.minus(b.Centre).dot(side) - b.reach(side) }
		var kept Path
		for i, from := range p {
			to := p[(i+1)%len(p)]
			if beyond(from) <= 0 {
				kept = append(kept, from)
			}
			if beyond(from)*beyond(to) < 0 { // the two are on opposite sides
				kept = append(kept, from.to(to, beyond(from)/(beyond(from)-beyond(to))))
			}
		}
		p = kept
	}
	return p
}

// hull returns the smallest convex outline around points, clockwise on the screen (Andrew's monotone chain).
func hull(points Path) Path {
	points = slices.Clone(points)
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	points = slices.Compact(points)
	if len(points) == 1 {
		return points
	}
	side := func(points Path) (chain Path) {
		for _, p := range points {
			for n := len(chain); n >= 2 && chain[n-1].minus(chain[n-2]).cross(p.minus(chain[n-2])) <= touch; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, p)
		}
		return chain[:len(chain)-1]
	}
	return append(side(points), side(points.reversed())...)
}

// rounded returns the outline that runs at a distance around a hull.
func (p Path) rounded(radius float64) (outline Path) {
	if len(p) == 1 {
		return circle(p[0], radius)
	}
	for i, corner := range p {
		before, after := p[(i+len(p)-1)%len(p)], p[(i+1)%len(p)]
		start := before.minus(corner).across().angle()
		turn := math.Mod(corner.minus(after).across().angle()-start+2*math.Pi, 2*math.Pi)
		outline = append(outline, arc(corner, radius, start, turn)...)
	}
	return outline
}

func circle(centre Point, radius float64) Path { return arc(centre, radius, 0, 2*math.Pi)[1:] }

func arc(centre Point, radius, start, turn float64) Path {
	// A chord over the angle a is radius × a²/8 away from its arc.
	const unseen = 0.05
	steps := max(1, int(math.Ceil(turn*math.Sqrt(radius/(8*unseen)))))
	points := make(Path, steps+1)
	for i := range points {
		points[i] = centre.plus(heading(start + turn*float64(i)/float64(steps)).times(radius))
	}
	return points
}

// bowed returns a parabola from a to b whose middle is that far to the side of the straight line.
func bowed(a, b Point, aside float64) Path {
	if aside == 0 {
		return Path{a, b}
	}
	const steps = 20
	normal := b.minus(a).unit().across()
	points := make(Path, steps+1)
	for i := range points {
		t := float64(i) / steps
		points[i] = a.to(b, t).plus(normal.times(4 * t * (1 - t) * aside))
	}
	return points
}
