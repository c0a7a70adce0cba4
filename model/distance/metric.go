package distance

import (
	"snnlab/model/choice"
	"snnlab/model/num"
)

// Metric is a way to compute distances from coordinates.
type Metric struct {
	Name string
	// Measure works out one distance as a person would, in fractions where it can.
	Measure func(a, b []num.Value) Measurement
	// FromSums finishes a measurement from its sums, passing any value on the way through round.
	// It is nil if the distance is the sum itself.
	FromSums func(m Measurement, round func(num.Value) num.Value) num.Value
	// Embed prepares the cells for the neighbor search. It refuses, by name, a
	// cell for which the metric is undefined.
	Embed func(Points) (*Space, error)
}

func (m *Metric) String() string { return m.Name }

// Metrics lists every metric.
var Metrics choice.Table[*Metric]

// Points are cells with coordinates.
type Points struct {
	Names  []string
	Values []float64 // row by row
	Dims   int       // how many of a row's first numbers count
}

func (p Points) stride() int { return len(p.Values) / len(p.Names) }

func (p Points) row(i int) []float64 { return p.Values[i*p.stride():][:p.Dims] }

// Measurement is one distance with the steps that lead to it.
type Measurement struct {
	A, B     []num.Value // the two rows, as they enter the terms
	Terms    []num.Value // one for each coordinate
	Sum      num.Value   // of the terms
	Distance num.Value

	MeanA, MeanB       num.Value // what was subtracted from each row, if anything
	SquaresA, SquaresB num.Value // Σa² and Σb², if the metric divides by them
}

// sumOf starts a measurement that adds one term for each coordinate.
func sumOf(a, b []num.Value, term func(x, y num.Value) num.Value) Measurement {
	m := Measurement{A: a, B: b}
	for d := range a {
		m.Terms = append(m.Terms, term(a[d], b[d]))
	}
	m.Sum = num.Sum(m.Terms...)
	return m
}
