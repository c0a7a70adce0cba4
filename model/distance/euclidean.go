package distance

import "snnlab/model/num"

// Euclidean is the length of the straight line: d = √Σ(a − b)².
var Euclidean = Metrics.Add(1, &Metric{
	Name: "euclidean",
	Measure: func(a, b []num.Value) Measurement {
		m := sumOf(a, b, func(x, y num.Value) num.Value { return x.Sub(y).Square() })
		m.Distance = m.Sum.Sqrt()
		return m
	},
	FromSums: func(m Measurement, _ func(num.Value) num.Value) num.Value { return m.Sum.Sqrt() },
	Embed:    func(p Points) (*Space, error) { return flatSpace(p), nil },
})
