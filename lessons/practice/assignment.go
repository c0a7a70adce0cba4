package practice

import (
	"context"
	"errors"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/mark"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Homework asks the questions of practice, but all from one start: a table, its settings, and no clusters.
// So each answer can be checked on its own, and no question gives Louvain's result away.

// Wish is the answers that a sheet should have, so that a class gets as many of each.
type Wish struct{ Yes, Gain bool }

// visitsAsked is how many of Louvain's first visits are each a question.
const visitsAsked = 4

// mostAxes is the most coordinates over which a distance is worked out by hand.
const mostAxes = 4

// Suits reports whether homework on a topic can be set on a table.
func (t *Topic) Suits(r *model.Result) bool {
	switch t {
	case Neighbors:
		return r.Source.HasDistances()
	case Edges:
		return r.Source.HasLists() && t.suits(r)
	case Weights:
		return r.Source.HasLists() && !r.Settings.Weight.NeedsSolver && weighable(r) != nil
	}
	return r.Graph.EdgeCount() > 1 && r.Len() > 2
}

func weighable(r *model.Result) []graph.Pair {
	if pairs := partlyOverlapping(r); pairs != nil {
		return pairs
	}
	return pairsWhere(r, graph.Pair.IsEdge)
}

// AsksForDistances reports whether homework on neighbors starts from the coordinates.
func AsksForDistances(w *model.Working) bool {
	return w.Source.HasCoordinates() && w.Settings.DimsOf(w.Source) <= mostAxes
}

// Assign sets homework on topics that suit a table. It meets the wish where the table allows that.
// The last problem has no topic. It holds the predictions.
func Assign(ctx context.Context, d Dice, r *model.Result, topics []*Topic, wish Wish) ([]Problem, error) {
	p := poser{Writer: explain.NewWriter(r)}
	var problems []Problem
	for _, topic := range topics {
		problem := Problem{Topic: topic, Result: r}
		switch topic {
		case Neighbors:
			problem.Parts = p.measuring(d)
		case Edges:
			_, problem.Parts = p.edgesAround(p.pairThatIs(d, wish.Yes))
		case Weights:
			_, problem.Parts = p.weighing(oneOf(d, weighable(r)))
		case Modularity:
			_, problem.Parts = p.scoring(p.otherPartition(d))
		case Louvain:
			problem.Parts = append([]Part{p.gain(d, wish.Gain)}, p.shortRun()...)
		default:
			return nil, errors.New("homework has no topic " + topic.String())
		}
		problems = append(problems, problem)
	}
	return append(problems, Problem{Result: r, Parts: p.predictions(ctx, problems)}), nil
}

// measuring asks for a list, and for the distances that decide it. It prefers distances that run across two axes.
// A student who uses another metric then goes wrong there, and the later answers can be seen to follow from that.
func (p poser) measuring(d Dice) (parts []Part) {
	isSlanted := func(part Part) bool {
		axes := 0
		for axis, x := range p.Source.Row(part.Question.A) {
			if x != p.Source.Row(part.Question.B)[axis] {
				axes++
			}
		}
		return axes > 1
	}
	for range triesAtAWish {
		_, parts = p.neighbors(d)
		if !AsksForDistances(p.Working) {
			return parts[len(parts)-1:]
		}
		if slices.ContainsFunc(parts, isSlanted) {
			break
		}
	}
	return parts
}

// pairThatIs returns a pair that is a candidate, or one that is not. It prefers one that is easy to get wrong.
func (p poser) pairThatIs(d Dice, isCandidate bool) graph.Pair {
	fitting := pairsWhere(p.Result, func(pair graph.Pair) bool { return pair.Candidate == isCandidate })
	isObvious := func(pair graph.Pair) bool { return !pair.IsOneWay() && len(pair.Shared) == 0 || p.areMutual(pair) }
	for _, pairs := range [][]graph.Pair{slices.DeleteFunc(slices.Clone(fitting), isObvious), fitting} {
		if len(pairs) > 0 {
			return oneOf(d, pairs)
		}
	}
	return oneOf(d, oneWayPairs(p.Result))
}

func (p poser) areMutual(pair graph.Pair) bool {
	return p.Lists.Has(pair.A, pair.B) && p.Lists.Has(pair.B, pair.A)
}

// grown returns a set of cells that grows along edges from a random one, as far as it can up to a size.
func (p poser) grown(d Dice, size int) []int {
	edge := oneOf(d, pairsWhere(p.Result, graph.Pair.IsEdge))
	cells := set.Of(edge.A, edge.B)
	for len(cells) < min(size, p.Len()-1) {
		leaves := func(pair graph.Pair) bool {
			return pair.IsEdge() && set.Has(cells, pair.A) != set.Has(cells, pair.B)
		}
		pairs := pairsWhere(p.Result, leaves)
		if pairs == nil {
			break
		}
		edge = oneOf(d, pairs)
		cells = set.Union(cells, []int{edge.A, edge.B})
	}
	return cells
}

const triesAtAWish = 60

// otherPartition returns two clusters, each with an edge inside, that are not Louvain's result.
func (p poser) otherPartition(d Dice) (groups [][]int) {
	for range triesAtAWish {
		cells := p.grown(d, 2+d.Roll(max(1, p.Len()-3)))
		groups = [][]int{cells, set.Without(set.UpTo(p.Len()), cells...)}
		isResult := slices.ContainsFunc(p.Clusters.Groups(), func(c []int) bool { return slices.Equal(c, cells) })
		staysInRest := func(pair graph.Pair) bool {
			return pair.IsEdge() && !set.Has(cells, pair.A) && !set.Has(cells, pair.B)
		}
		if !isResult && pairsWhere(p.Result, staysInRest) != nil {
			break
		}
	}
	return groups
}

// gain asks for the ΔQ of a lone cell that joins a set. It tries for one that has an edge to the set.
func (p poser) gain(d Dice, isPositive bool) Part {
	var node int
	var target []int
	for try := range triesAtAWish {
		target = p.grown(d, 2+d.Roll(min(3, p.Len()-2)))
		node = oneOf(d, set.Without(set.UpTo(p.Len()), target...))
		start := cluster.Singles(p.Len()).Moved(target, target[0])
		gain := cluster.NewMove(p.Graph, start, []int{node}, p.Settings.Gamma()).Joining(target[0])
		sign := gain.Value.Cmp(num.Value{})
		hasWantedSign := isPositive && sign > 0 || !isPositive && sign < 0
		needsEdge := try <= triesAtAWish/2
		if hasWantedSign && (!needsEdge || !gain.Link.IsZero()) {
			break
		}
	}
	name, group := p.Cell(node), p.Group(target)
	return p.joining(node, target).asking(
		prose.Textf("Suppose that %s is a [cluster], and %s is alone. What is [ΔQ] if %s joins it?", group, name, name),
		nil)
}

// StartOfRun returns a run of Louvain before its first visit, with every cell alone.
func StartOfRun(r *model.Result) cluster.Run {
	return cluster.NewRun(r.Graph, r.Settings.Search(r.Len()), cluster.Singles(r.Len()))
}

func (p poser) shortRun() (parts []Part) {
	run := StartOfRun(p.Result)
	for visit := range min(visitsAsked, p.Len()) {
		node := run.Turn()
		name := p.Cell(node[0])
		prompt := prose.Textf("Next is %s. Which [cluster] does it join, or does it stay?", name)
		if visit == 0 {
			prompt = prose.Textf("Now start [Louvain], with every cell alone. "+
				"First is %s. Which cell does it join, or does it stay?", name)
		}
		parts = append(parts, newSum(mark.Move.OfGroups(node), p.Call("move", node[0])).asking(prompt, nil))
		run = run.Step()
	}
	return append(parts, newSum(mark.Clusters.OfGroups(), prose.Words("clusters")).asking(
		prose.Textf("Finish the run. With which [clusters] does it end?"), nil))
}

// predictions asks again for something of the graph, and for a sum, each under another setting.
func (p poser) predictions(ctx context.Context, problems []Problem) (parts []Part) {
	s := p.Settings
	otherRule := graph.Mutual
	if s.Rule == graph.Mutual {
		otherRule = graph.Union
	}
	otherK := s.K + 1
	if otherK >= p.Len()-1 {
		otherK = s.K - 1
	}
	doubled := model.ResolutionOption.To(s.Gamma().Mul(num.Two).Plain())
	type change struct {
		kind *mark.Kind
		to   model.Assignment
	}
	ofGraph := []change{
		{mark.Candidates, model.SymmetrizeOption.To(otherRule.Name)},
		{mark.Weight, model.SelfOption.To(explain.YesOrNo(!s.Self))},
		{mark.Neighbors, model.KOption.To(prose.Whole(otherK).String())},
	}
	ofSums := []change{{mark.Q, doubled}, {mark.DeltaQ, doubled}}
	for _, choices := range [][]change{ofGraph, ofSums} {
		for _, c := range choices {
			part, isAsked := partOfKind(problems, c.kind)
			if !isAsked {
				continue
			}
			part.Question = part.Question.If(c.to)
			if _, err := part.Question.Supposing(ctx, p.Result); err == nil {
				parts = append(parts, part.asking(predictionPrompts[c.kind](p, part.Question), nil))
				break
			}
		}
	}
	return parts
}

func partOfKind(problems []Problem, kind *mark.Kind) (Part, bool) {
	for _, problem := range problems {
		if at := slices.IndexFunc(problem.Parts, func(p Part) bool { return p.Question.Kind == kind }); at >= 0 {
			return problem.Parts[at], true
		}
	}
	return Part{}, false
}

var predictionPrompts = map[*mark.Kind]func(p poser, q mark.Question) prose.Text{
	mark.Candidates: func(_ poser, q mark.Question) prose.Text {
		rule := graph.Union
		if q.Condition.Value == graph.Mutual.Name {
			rule = graph.Mutual
		}
		return prose.Textf("%s Which pairs would be [candidates] under that rule?", explain.RuleMeaning(rule))
	},
	mark.Weight: func(p poser, q mark.Question) prose.Text {
		if p.Settings.Self {
			return prose.Textf("What would %s weigh if no cell were in its own set?", p.Pair(q.A, q.B))
		}
		return prose.Textf("What would %s weigh if each cell were in its own set?", p.Pair(q.A, q.B))
	},
	mark.Neighbors: func(p poser, q mark.Question) prose.Text {
		return prose.Textf("Which cells would %s [list] with [k] = %s?", p.Cell(q.A), q.Condition.Value)
	},
	mark.Q: func(p poser, q mark.Question) prose.Text {
		return prose.Textf("What would [Q] be for %s %s with [γ] = %s?",
			p.Group(q.Groups[0]), p.Group(q.Groups[1]), q.Condition.Value)
	},
	mark.DeltaQ: func(p poser, q mark.Question) prose.Text {
		return prose.Textf("What would [ΔQ] be for %s joining %s with [γ] = %s?",
			p.Node(q.Groups[0]), p.Group(q.Groups[1]), q.Condition.Value)
	},
}
