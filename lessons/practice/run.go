package practice

import (
	"context"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/model"
)

// Run asks for every move of a whole run of Louvain.
var Run = &Topic{
	Step:      explain.Louvain,
	name:      "run",
	varieties: [][]string{{"weight=binary"}, {"weight=binary", "symmetrize=mutual", "k=3"}},
	suits: func(r *model.Result) bool {
		const mostEdges = 8 // more make a long run
		return !hasLoneCell(r) && r.Graph.EdgeCount() <= mostEdges && crossingEdges(r) != nil
	},
	screens: func(ctx context.Context, _ Dice, r *model.Result, level int) ([]*course.Screen, error) {
		// At first the gains of a whole sweep are given. Each run that goes well takes some of that help away.
		const withdrawn = 3
		screens, err := course.Run(ctx, r.Working, r.Len()-withdrawn*level)
		for _, screen := range screens {
			screen.Title = "a whole run, " + screen.Title
		}
		return screens, err
	},
}
