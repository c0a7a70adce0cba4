package distance

import (
	"github.com/tphakala/simd/f64"
	"gonum.org/v1/gonum/floats"
)

// Space is a set of points and the way to measure between them.
type Space struct {
	Points    []float64 // row by row
	Stride    int       // from one row to the next
	Dims      int       // how many of a row's numbers count
	Manhattan bool      // otherwise Euclidean
	Slack     []float64 // for each point, the absolute error in its distances
}

// Len returns the number of points.
func (s *Space) Len() int { return len(s.Slack) }

// Point returns the coordinates of point i.
func (s *Space) Point(i int) []float64 { return s.Points[i*s.Stride : i*s.Stride+s.Dims] }

// Distance measures between points i and j.
func (s *Space) Distance(i, j int) float64 {
	if s.Manhattan {
		return floats.Distance(s.Point(i), s.Point(j), 1)
	}
	return f64.EuclideanDistance(s.Point(i), s.Point(j))
}
