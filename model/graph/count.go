package graph

import "snnlab/model/num"

// Count is |X ∩ Y|.
var Count = Weights.Add(2, &Weight{
	Name:  "count",
	Reads: SetSizes,
	Fit:   Always(func(in Inputs) num.Value { return in.Shared }),
	Most:  func(sets Sets) (num.Value, bool) { return num.Int(sets.FullSize()), true },
})
