package model

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/mds"
)

// Placement says where a picture's positions come from.
type Placement int

// The placements.
const (
	Given      Placement = iota // by the source, for drawing only
	ToScale                     // the source's one or two coordinates
	Components                  // the first two principal components
	Scaled                      // by classical scaling of distances or of paths in the graph
	Circle                      // in table order, where nothing better is affordable
)

// Layout places the cells. It depends on the source alone, so that no setting
// moves a node.
type Layout struct {
	Points    []Point
	Placement Placement
}

// Layout returns where to draw each cell.
func (w *Working) Layout() Layout { return prepared(w.getLayout) }

func (w *Working) getLayout(ctx context.Context) (Layout, error) {
	return w.layout.get(ctx, func() (Layout, error) { return w.Source.place(), nil })
}

// maxScaled is the most cells worth an eigendecomposition of their whole table.
const maxScaled = 120

func (s *Source) place() Layout {
	n := s.Len()
	switch {
	case s.Layout != nil:
		return Layout{s.Layout, Given}
	case s.Kind == Coordinates && len(s.Axes) <= 2:
		return Layout{firstTwo(mat.NewDense(n, len(s.Axes), s.Values)), ToScale}
	case s.Kind == Coordinates:
		return Layout{principal(mat.NewDense(n, len(s.Axes), s.Values)), Components}
	case s.Kind == Distances && n > maxScaled:
		// A cell's distances to the others serve as its coordinates.
		return Layout{principal(mat.NewDense(n, n, s.Values)), Scaled}
	case s.Kind == Distances:
		return Layout{scale(s.Values, n), Scaled}
	case n <= maxScaled:
		hops := s.hops()
		return Layout{relax(scale(hops, n), hops), Scaled}
	}
	return Layout{circle(n), Circle}
}

func firstTwo(m mat.Matrix) []Point {
	rows, columns := m.Dims()
	points := make([]Point, rows)
	for i := range points {
		points[i].X = m.At(i, 0)
		if columns > 1 {
			points[i].Y = m.At(i, 1)
		}
	}
	return points
}

func circle(n int) []Point {
	points := make([]Point, n)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		points[i] = Point{-cos, sin}
	}
	return points
}

// principal projects on the two main axes of an even sample of the table.
func principal(table *mat.Dense) []Point {
	const mostRows, mostColumns = 400, 60
	rows, columns := table.Dims()
	everyRow, everyColumn := (rows+mostRows-1)/mostRows, (columns+mostColumns-1)/mostColumns
	narrow := mat.NewDense(rows, columns/everyColumn, nil)
	narrow.Apply(func(i, j int, _ float64) float64 { return table.At(i, j*everyColumn) }, narrow)
	sample := mat.NewDense(rows/everyRow, columns/everyColumn, nil)
	sample.Apply(func(i, j int, _ float64) float64 { return narrow.At(i*everyRow, j) }, sample)

	var pc stat.PC
	if !pc.PrincipalComponents(sample, nil) {
		return circle(rows)
	}
	var axes, projected mat.Dense
	pc.VectorsTo(&axes)
	projected.Mul(narrow, axes.Slice(0, columns/everyColumn, 0, 2))
	return firstTwo(&projected)
}

func scale(distances []float64, n int) []Point {
	var placed mat.Dense
	if dims, _ := mds.TorgersonScaling(&placed, nil, mat.NewSymDense(n, distances)); dims == 0 {
		return circle(n)
	}
	points := firstTwo(&placed)
	// An axis's sign is arbitrary; this puts the first cell at the upper left.
	signX, signY := math.Copysign(1, -points[0].X), math.Copysign(1, points[0].Y)
	for i, p := range points {
		points[i] = Point{p.X * signX, p.Y * signY}
	}
	return points
}

// hops returns the number of edges or arrows on the shortest path between
// every two cells, and a little more than the longest where there is no path.
func (s *Source) hops() []float64 {
	n := s.Len()
	hops := slices.Repeat([]float64{math.Inf(1)}, n*n)
	join := func(a, b int32) { hops[int(a)*n+int(b)], hops[int(b)*n+int(a)] = 1, 1 }
	for _, e := range s.Edges {
		join(e.A, e.B)
	}
	for i, list := range s.Lists {
		for _, j := range list {
			join(int32(i), j)
		}
	}
	longest := 1.0
	for via := range n {
		hops[via*n+via] = 0
		for at := range hops {
			hops[at] = min(hops[at], hops[at-at%n+via]+hops[via*n+at%n])
		}
	}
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
	n := len(points)
	for i, nudge := range circle(n) {
		points[i].X += nudge.X / 10
		points[i].Y += nudge.Y / 10
	}
	for range 60 {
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
