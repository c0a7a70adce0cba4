package cluster

import (
	"context"

	"snnlab/model/graph"
)

// Connected makes each connected part of the graph a cluster. It does not look at Q.
var Connected = Algorithms.Add(4, &Algorithm{
	Name: "components",
	Find: func(ctx context.Context, g *graph.Graph, _ Search) (Partition, error) {
		return Components(g), ctx.Err()
	},
})
