package distance

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"snnlab/model/num"
)

// Cosine compares directions: d = 1 − Σab/√(Σa² · Σb²). It is undefined for a row of zeros.
var Cosine = Metrics.Add(3, &Metric{
	Name:     "cosine",
	Measure:  measureAngle,
	FromSums: fromLengths,
	Embed:    func(p Points) (*Space, error) { return sphereSpace(p, refuseZeros) },
})

func measureAngle(a, b []num.Value) Measurement {
	m := sumOf(a, b, num.Value.Mul)
	m.SquaresA = sumOf(a, a, num.Value.Mul).Sum
	m.SquaresB = sumOf(b, b, num.Value.Mul).Sum
	// Taking the root last keeps the cosine exact wherever it is a fraction.
	size := m.Sum.Div(m.SquaresA).Mul(m.Sum.Div(m.SquaresB)).Sqrt()
	if m.Sum.Float() < 0 {
		m.Distance = num.One.Add(size)
	} else {
		m.Distance = num.One.Sub(size)
	}
	return m
}

// fromLengths takes each root first, as a person does.
func fromLengths(m Measurement, round func(num.Value) num.Value) num.Value {
	lengths := round(m.SquaresA.Sqrt()).Mul(round(m.SquaresB.Sqrt()))
	return num.One.Sub(m.Sum.Div(round(lengths)))
}

func refuseZeros(name string, row []float64) error {
	if floats.Norm(row, 2) == 0 {
		return fmt.Errorf("the cosine distance is undefined for %s, whose coordinates are all 0; "+
			"remove it or use another metric", name)
	}
	return nil
}
