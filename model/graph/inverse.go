package graph

import (
	"math"

	"snnlab/model/distance"
	"snnlab/model/num"
)

// Inverse is 1/d.
var Inverse = Weights.Add(3, &Weight{
	Name:  "inverse",
	Reads: Distances,
	Fit:   fitInverse,
	Most:  func(Sets) (num.Value, bool) { return num.Value{}, false },
})

// InverseFormula is the Formula of Inverse.
type InverseFormula struct {
	// StandIn replaces a distance of 0. It is a millionth of the smallest positive
	// listed distance, or of 1 if there is none.
	StandIn     num.Value
	UsesStandIn bool // some listed distance is 0

	table *distance.Table
}

func fitInverse(sets Sets) Formula {
	f := InverseFormula{StandIn: num.Typed(1e-6), table: sets.Lists.Distances()}
	smallest := math.Inf(1)
	var from, to int
	for i := range sets.Lists.Len() {
		for place, j := range sets.Lists.Row(i) {
			switch d := sets.Lists.DistanceAt(i, place+1); {
			case d == 0:
				f.UsesStandIn = true
			case d < smallest:
				smallest = d
				from, to = i, int(j)
			}
		}
	}
	if !math.IsInf(smallest, 1) {
		f.StandIn = f.StandIn.Mul(f.table.Between(from, to))
	}
	return f
}

// Weigh returns 1/d.
func (f InverseFormula) Weigh(in Inputs) num.Value {
	d := f.table.Between(in.A, in.B)
	if d.IsZero() {
		d = f.StandIn
	}
	return num.One.Div(d)
}
