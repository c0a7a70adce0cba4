package layout

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// OfLinks places n cells that have no distances, from the pairs that an edge
// or an arrow joins.
func OfLinks(n int, links iter.Seq2[int32, int32]) Layout {
	neighbors := make([][]int32, n)
	for a, b := range links {
		neighbors[a], neighbors[b] = append(neighbors[a], b), append(neighbors[b], a)
	}
	if n > maxScaled {
		return Layout{ofManyLinks(neighbors), Scaled}
	}
	var hops []float64
	for i := range n {
		hops = append(hops, hopsFrom(neighbors, i)...)
	}
	bridge(hops)
	return Layout{fitTo(hops, n), Scaled}
}

// bridge puts one more than the longest path where there is no path.
func bridge(hops []float64) {
	longest := 1.0
	for _, h := range hops {
		if !math.IsInf(h, 1) {
			longest = max(longest, h)
		}
	}
	for at := range hops {
		hops[at] = min(hops[at], longest+1)
	}
}

// ofManyLinks fits each cell to its own links, and to its paths to a few pivots that stand for all the other
// cells (sparse stress: Ortmann, Klimenta and Brandes 2016).
func ofManyLinks(neighbors [][]int32) []Point {
	const pivotCount, mostRounds, budget = 24, 40, 20_000_000
	work := 0
	for _, own := range neighbors {
		work += len(own) + pivotCount
	}
	pivots, hops := choosePivots(neighbors, pivotCount)
	points := principal(hops)
	// The components of that many columns are larger than the hops by about this much.
	for i, p := range points {
		points[i] = Point{p.X / math.Sqrt(pivotCount/2), p.Y / math.Sqrt(pivotCount/2)}
	}
	nudge(points, 0.3)
	for range min(mostRounds, budget/work) {
		for i := range points {
			p := pull{from: points[i]}
			for _, j := range neighbors[i] {
				p.add(points[j], 1, 1)
			}
			for at, pivot := range pivots {
				p.add(points[pivot], hops.At(i, at), float64(len(neighbors[i])+1))
			}
			points[i] = p.result()
		}
	}
	return points
}

// choosePivots returns cells that lie far apart, and a row for each cell with its hops to each of them.
// Where there is no path, the hops are one more than the longest.
func choosePivots(neighbors [][]int32, count int) (pivots []int, hops *mat.Dense) {
	n := len(neighbors)
	hops = mat.NewDense(n, count, nil)
	nearest := slices.Repeat([]float64{math.Inf(1)}, n)
	// A cell with no link is no use as a pivot.
	next := slices.IndexFunc(neighbors, func(own []int32) bool { return len(own) > 0 })
	for at := range count {
		pivots = append(pivots, max(0, next))
		own := hopsFrom(neighbors, pivots[at])
		hops.SetCol(at, own)
		for i, h := range own {
			nearest[i] = min(nearest[i], h)
			if len(neighbors[i]) == 0 {
				nearest[i] = 0
			}
		}
		next = floats.MaxIdx(nearest)
	}
	bridge(hops.RawMatrix().Data)
	return pivots, hops
}

func hopsFrom(neighbors [][]int32, start int) []float64 {
	hops := slices.Repeat([]float64{math.Inf(1)}, len(neighbors))
	hops[start] = 0
	for queue := []int32{int32(start)}; len(queue) > 0; queue = queue[1:] {
		for _, j := range neighbors[queue[0]] {
			if math.IsInf(hops[j], 1) {
				hops[j], queue = hops[queue[0]]+1, append(queue, j)
			}
		}
	}
	return hops
}
