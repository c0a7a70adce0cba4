package layout

import (
	"math"
	"slices"
)

// fitTo places n cells so that their distances are as near as can be to the wanted ones, the short ones above all
// (stress majorization). It starts from classical scaling, which alone puts cells with the same neighbors on one spot.
func fitTo(want []float64, n int) []Point {
	const rounds = 60
	points := scale(want, n)
	unit := slices.Max(want)
	if isExact(points, want, unit) {
		return points
	}
	nudge(points, unit/30)
	for range rounds {
		for i := range points {
			p := pull{from: points[i]}
			for j, q := range points {
				if j != i { // the floor keeps a distance of 0 from having an infinite weight
					p.add(q, max(want[i*n+j], unit/100), 1)
				}
			}
			points[i] = p.result()
		}
	}
	return points
}

func isExact(points []Point, want []float64, unit float64) bool {
	for i, p := range points {
		for j, q := range points {
			if math.Abs(math.Hypot(p.X-q.X, p.Y-q.Y)-want[i*len(points)+j]) > unit/1000 && unit > 0 {
				return false
			}
		}
	}
	return true
}

// nudge moves each point a little in a direction of its own, so that points on one spot can separate.
func nudge(points []Point, distance float64) {
	const goldenAngle = 2.39996
	for i := range points {
		sin, cos := math.Sincos(goldenAngle * float64(i))
		points[i].X += distance * cos
		points[i].Y += distance * sin
	}
}

// pull finds a better place for one point. Each other point gives the place that is at the wanted distance from it,
// and the result is the mean of those places, weighted by 1/distance².
type pull struct {
	from, sum Point
	total     float64
}

func (p *pull) add(other Point, want, count float64) {
	dx, dy := p.from.X-other.X, p.from.Y-other.Y
	apart := math.Sqrt(dx*dx + dy*dy)
	if apart == 0 || want == 0 {
		return
	}
	weight := count / (want * want)
	p.sum.X += weight * (other.X + dx*want/apart)
	p.sum.Y += weight * (other.Y + dy*want/apart)
	p.total += weight
}

func (p *pull) result() Point {
	if !(p.total > 0) || math.IsInf(p.total, 1) {
		return p.from
	}
	return Point{p.sum.X / p.total, p.sum.Y / p.total}
}
