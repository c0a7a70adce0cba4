// Package layout finds a position for each cell, for drawing. Positions depend
// on the source alone, so that no setting moves a node.
package layout

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/mds"
)

// Point is a position in a picture; y grows upward.
type Point struct{ X, Y float64 }

// Placement says where a picture's positions come from.
type Placement int

// The placements.
const (
	Given      Placement = iota // by the source, for drawing only
	ToScale                     // the source's one or two coordinates
	Components                  // the first two principal components
	Scaled                      // to fit the distances, or the lengths of paths in the graph
)

// Layout places the cells.
type Layout struct {
	Points    []Point
	Placement Placement
}

// maxScaled is the most cells worth an eigendecomposition of their whole table.
const maxScaled = 120

// OfCoordinates places n cells whose coordinates come row by row.
func OfCoordinates(n int, values []float64) Layout {
	axes := len(values) / n
	table := mat.NewDense(n, axes, values)
	if axes <= 2 {
		return Layout{firstTwo(table), ToScale}
	}
	return Layout{principal(condensed(table)), Components}
}

// OfDistances places n cells from their n × n distances.
func OfDistances(n int, distances []float64) Layout {
	if n > maxScaled {
		// A cell's distances to the others serve as its coordinates.
		return Layout{principal(mat.NewDense(n, n, distances)), Scaled}
	}
	return Layout{fitTo(distances, n), Scaled}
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
