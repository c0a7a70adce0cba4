package distance

import "snnlab/model/num"

// Manhattan adds the differences: d = Σ|a − b|.
var Manhattan = Metrics.Add(2, &Metric{
	Name: "manhattan",
	Measure: func(a, b []num.Value) Measurement {
		m := sumOf(a, b, func(x, y num.Value) num.Value { return x.Sub(y).Abs() })
		m.Distance = m.Sum
		return m
	},
	Embed: func(p Points) (*Space, error) {
		space := flatSpace(p)
		space.Manhattan = true
		return space, nil
	},
})
