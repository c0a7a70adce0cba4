package layout

import (
	"iter"
	"math"
	"slices"
)

// OfLinks places n cells that have no distances, from the pairs that an edge
// or an arrow joins.
func OfLinks(n int, links iter.Seq2[int32, int32]) Layout {
	if n > maxScaled {
		return Layout{circle(n), Circle}
	}
	hops := countHops(n, links)
	return Layout{relax(scale(hops, n), hops), Scaled}
}

// countHops returns the number of links on the shortest path between every two
// cells, and one more than the longest where there is no path.
func countHops(n int, links iter.Seq2[int32, int32]) []float64 {
	hops := slices.Repeat([]float64{math.Inf(1)}, n*n)
	for a, b := range links {
		hops[int(a)*n+int(b)] = 1
		hops[int(b)*n+int(a)] = 1
	}
	for via := range n {
		hops[via*n+via] = 0
		for from := range n {
			for to := range n {
				hops[from*n+to] = min(hops[from*n+to], hops[from*n+via]+hops[via*n+to])
			}
		}
	}
	longest := 1.0
	for _, h := range hops {
		if !math.IsInf(h, 1) {
			longest = max(longest, h)
		}
	}
	for at := range hops {
		hops[at] = min(hops[at], longest+1)
	}
	return hops
}

// relax moves each point to where the others would have it (stress
// majorization). Scaling alone puts cells with the same neighbors on one spot.
func relax(points []Point, want []float64) []Point {
	const rounds = 60
	n := len(points)
	for i, nudge := range circle(n) {
		points[i].X += nudge.X / 10
		points[i].Y += nudge.Y / 10
	}
	for range rounds {
		for i, p := range points {
			var sum Point
			var total float64
			for j, q := range points {
				if apart := math.Hypot(p.X-q.X, p.Y-q.Y); apart > 0 {
					d := want[i*n+j]
					sum.X += (q.X + (p.X-q.X)*d/apart) / (d * d)
					sum.Y += (q.Y + (p.Y-q.Y)*d/apart) / (d * d)
					total += 1 / (d * d)
				}
			}
			if total > 0 {
				points[i] = Point{sum.X / total, sum.Y / total}
			}
		}
	}
	return points
}
