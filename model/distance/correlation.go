package distance

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"snnlab/model/num"
)

// Correlation is 1 − r: the cosine distance after each row's mean is subtracted
// from it. It is undefined for a row whose numbers are all equal.
var Correlation = Metrics.Add(4, &Metric{
	Name: "correlation",
	Measure: func(a, b []num.Value) Measurement {
		centredA, meanA := centred(a)
		centredB, meanB := centred(b)
		m := measureAngle(centredA, centredB)
		m.MeanA, m.MeanB = meanA, meanB
		return m
	},
	FromSums: fromLengths,
	Embed:    func(p Points) (*Space, error) { return sphereSpace(p, subtractMean) },
})

func centred(row []num.Value) (values []num.Value, mean num.Value) {
	mean = num.Sum(row...).Div(num.Int(len(row)))
	for _, x := range row {
		values = append(values, x.Sub(mean))
	}
	return values, mean
}

func subtractMean(name string, row []float64) error {
	if slices.Min(row) == slices.Max(row) {
		return fmt.Errorf("the correlation distance is undefined for %s, whose coordinates are all equal; "+
			"remove it or use another metric", name)
	}
	floats.AddConst(-floats.Sum(row)/float64(len(row)), row)
	return nil
}
