package graph

import "snnlab/model/num"

// Binary gives every candidate the weight 1.
var Binary = Weights.Add(4, &Weight{
	Name:  "binary",
	Reads: Nothing,
	Fit:   Always(func(Inputs) num.Value { return num.One }),
	Most:  AtMostOne,
})
