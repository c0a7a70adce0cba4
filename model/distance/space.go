package distance

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Space is the form in which the search reads cells: points, and the way to
// measure between them. Its distances rank the cells as the metric does.
type Space struct {
	Points    []float64 // row by row
	Stride    int       // from one row to the next
	Dims      int       // how many of a row's numbers count
	Manhattan bool      // otherwise Euclidean
	OnSphere  bool      // every point has length 1, and the metric is d²/2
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
	return straightDistance(s.Point(i), s.Point(j))
}

// toMetric turns a distance between the space's points into the metric's.
func (s *Space) toMetric(d float64) float64 {
	if s.OnSphere {
		return d * d / 2
	}
	return d
}

// flatSpace uses the coordinates as they are.
func flatSpace(p Points) *Space {
	s := &Space{Points: p.Values, Stride: p.stride(), Dims: p.Dims, Slack: make([]float64, len(p.Names))}
	s.allowForRounding()
	return s
}

// allowForRounding bounds the error that storing decimals in float64 puts into
// a cell's distances. A column of whole or equal numbers adds none.
func (s *Space) allowForRounding() {
	const perUnit = 0x1p-50
	first := s.Point(0)
	fractional := make([]bool, s.Dims)
	varies := make([]bool, s.Dims)
	for i := range s.Len() {
		for d, x := range s.Point(i) {
			fractional[d] = fractional[d] || x != math.Trunc(x)
			varies[d] = varies[d] || x != first[d]
		}
	}
	for i := range s.Len() {
		for d, x := range s.Point(i) {
			if fractional[d] && varies[d] {
				s.Slack[i] += math.Abs(x) * perUnit
			}
		}
	}
}

// sphereSpace scales each row to length 1, after prepare has checked or changed
// it. Between such rows 1 − cos = d²/2, so the Euclidean search serves them too.
func sphereSpace(p Points, prepare func(name string, row []float64) error) (*Space, error) {
	const perUnit = 1e-14
	s := &Space{Stride: p.Dims, Dims: p.Dims, OnSphere: true, Slack: make([]float64, len(p.Names))}
	s.Points = make([]float64, len(p.Names)*p.Dims)
	for i, name := range p.Names {
		row := s.Point(i)
		copy(row, p.row(i))
		lengthBefore := floats.Norm(row, 2)
		if err := prepare(name, row); err != nil {
			return nil, err
		}
		length := floats.Norm(row, 2)
		floats.Scale(1/length, row)
		s.Slack[i] = perUnit * lengthBefore / length
	}
	return s, nil
}
