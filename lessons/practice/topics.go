package practice

import (
	"cmp"
	"context"
	"slices"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/set"
)

// Topic is one thing to practise. It has the name of its step, unless it has a name of its own.
type Topic struct {
	Step *explain.Step
	name string
	// Reminder gives the rule or the formula, for a sheet of exercises.
	Reminder func(model.Settings) prose.Text

	varieties [][]string // settings that keep the arithmetic small; each problem takes one set
	suits     func(*model.Result) bool
	pose      func(poser, Dice) (goal prose.Text, parts []Part)
	// screens, if not nil, takes the place of pose. Level counts the problems in a row that went well.
	screens func(ctx context.Context, d Dice, r *model.Result, level int) ([]*course.Screen, error)
}

func (t *Topic) String() string { return cmp.Or(t.name, t.Step.Name) }

// All lists every topic of practice.
var All = append(slices.Clone(Topics), Run, Mistakes)

// Topics lists those that suit a worksheet too, in the order of the working.
var Topics = []*Topic{Neighbors, Edges, Weights, Modularity, Louvain}

// InOrder returns the chosen Topics once each, in the order of the working.
func InOrder(chosen []*Topic) []*Topic {
	isLeftOut := func(t *Topic) bool { return !slices.Contains(chosen, t) }
	return slices.DeleteFunc(slices.Clone(Topics), isLeftOut)
}

// Neighbors asks for distances and a list.
var Neighbors = &Topic{
	Step: explain.Neighbors,
	Reminder: func(s model.Settings) prose.Text {
		return prose.Textf("%s A cell never [lists] itself.", explain.MetricMeaning(s.Metric))
	},
	varieties: [][]string{{"k=2"}, {"k=3"}},
	suits:     func(*model.Result) bool { return true },
	pose:      poser.neighbors,
}

// Edges asks for the candidates.
var Edges = &Topic{
	Step:      explain.Edges,
	Reminder:  func(s model.Settings) prose.Text { return explain.RuleMeaning(s.Rule) },
	varieties: [][]string{{"symmetrize=union"}, {"symmetrize=mutual"}},
	suits:     func(r *model.Result) bool { return oneWayPairs(r) != nil },
	pose:      poser.edges,
}

// Weights asks for two sets and their weight.
var Weights = &Topic{
	Step:      explain.Weights,
	Reminder:  explain.Weighing,
	varieties: [][]string{{"self=no"}, {"self=yes"}, {"k=3"}, {"k=3", "self=yes"}},
	suits:     func(r *model.Result) bool { return partlyOverlapping(r) != nil },
	pose:      poser.weights,
}

// Modularity asks for the Q of two clusters.
var Modularity = &Topic{
	Step: explain.Modularity,
	Reminder: func(model.Settings) prose.Text {
		return prose.Textf("Weigh every edge first. [m] is their sum, [Σin] counts an inside edge twice, "+
			"[Σtot] adds [strengths], and each cluster adds %s to [Q].", explain.TermFormula)
	},
	varieties: [][]string{{"self=yes", "weight=count"}, {"weight=binary"}, {"weight=binary", "resolution=1/2"}},
	suits:     hasTwoJoinedClusters,
	pose:      poser.modularity,
}

// Louvain asks for the ΔQ of one move.
var Louvain = &Topic{
	Step: explain.Louvain,
	Reminder: func(model.Settings) prose.Text {
		return prose.Textf("[ΔQ] is g for the new cluster minus g for the old, both without the cell, where %s, "+
			"link is the weight between the cell and the cluster, and s is the cell's [strength].", explain.GainFormula)
	},
	varieties: [][]string{{"self=yes", "weight=count"}, {"weight=binary"}},
	suits:     hasTwoJoinedClusters,
	pose:      poser.move,
}

// hasTwoJoinedClusters wants an edge between the clusters, so that Σtot differs
// from Σin and a move has a cost.
func hasTwoJoinedClusters(r *model.Result) bool {
	return !hasLoneCell(r) && r.Clusters.Count() == 2 && crossingEdges(r) != nil
}

func hasLoneCell(r *model.Result) bool {
	return slices.ContainsFunc(set.UpTo(r.Len()), r.Graph.IsAlone)
}

func pairsWhere(r *model.Result, holds func(graph.Pair) bool) (pairs []graph.Pair) {
	for a := range r.Len() {
		for b := a + 1; b < r.Len(); b++ {
			if p := r.Pairs.Of(a, b); holds(p) {
				pairs = append(pairs, p)
			}
		}
	}
	return pairs
}

func oneWayPairs(r *model.Result) []graph.Pair { return pairsWhere(r, graph.Pair.IsOneWay) }

// partlyOverlapping returns the edges for which both the shared cells and the union matter.
func partlyOverlapping(r *model.Result) []graph.Pair {
	return pairsWhere(r, func(p graph.Pair) bool {
		return p.IsEdge() && len(p.Shared) > 0 && len(p.Shared) < len(p.Union)
	})
}

func crossingEdges(r *model.Result) []graph.Pair {
	return pairsWhere(r, func(p graph.Pair) bool { return p.IsEdge() && r.Clusters[p.A] != r.Clusters[p.B] })
}
