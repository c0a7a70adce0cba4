package graph

import "snnlab/model/num"

// Jaccard is |X ∩ Y| / |X ∪ Y|.
var Jaccard = Weights.Add(1, &Weight{
	Name:  "jaccard",
	Reads: SetSizes,
	Fit:   Always(func(in Inputs) num.Value { return in.Shared.Div(in.Union) }),
	Most:  AtMostOne,
})
