package explain

import (
	"slices"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/set"
)

// change is the difference between two results on the same number of cells.
type change struct {
	Writer // of the result after it
	before *model.Result
}

// effect says what a change did to one part of the working, or nothing if it did nothing there.
type effect func(change) prose.Text

// Change says what the difference between two workings did, as seen from a
// step. Until both have their results, it gives only the Cause.
func Change(before, after *model.Working, step *Step) prose.Text {
	cause := Cause(before, after)
	old, now := before.Solved(), after.Solved()
	if cause == nil || old == nil || now == nil || old.Len() != now.Len() {
		return cause
	}
	c := change{Result: now, Names: NewNames(now.Source, false), before: old}
	for _, effect := range step.effects {
		if said := effect(c); said != nil {
			return prose.Textf("%s: %s", cause, said)
		}
	}
	return cause
}

func (c change) ofLists() prose.Text {
	if c.isLarge() {
		return nil
	}
	var changes []prose.Text
	for i := range c.Len() {
		old, now := c.before.Lists.Of(i), c.Lists.Of(i)
		gained, lost := set.Without(now, old...), set.Without(old, now...)
		switch {
		case len(gained) > 0 && len(lost) > 0:
			swap := prose.Textf("%s swaps %s for %s", c.Cell(i), c.CellList(lost), c.CellList(gained))
			changes = append(changes, swap)
		case len(gained) > 0:
			changes = append(changes, prose.Textf("%s adds %s", c.Cell(i), c.CellList(gained)))
		case len(lost) > 0:
			changes = append(changes, prose.Textf("%s drops %s", c.Cell(i), c.CellList(lost)))
		}
	}
	if changes == nil {
		return nil
	}
	return prose.Textf("%s.", prose.Series(changes))
}

func (c change) ofCandidates() prose.Text {
	old, now := c.before.Census.Candidates, c.Census.Candidates
	switch {
	case !c.isLarge():
		return c.ofPairs(graph.Pair.IsCandidate)
	case old != now:
		return prose.Textf("%s → %s.", prose.Whole(old), prose.Count(now, "candidate"))
	}
	return nil
}

// ofPairs names the pairs that came to pass a test, and those that no longer do.
func (c change) ofPairs(passes func(graph.Pair) bool) prose.Text {
	added, removed := graph.Differences(c.before.Pairs, c.Pairs, passes)
	var parts []prose.Text
	if added != nil {
		parts = append(parts, prose.Textf("added %s%s", c.PairList(added), c.byRule(added, c.before)))
	}
	if removed != nil {
		parts = append(parts, prose.Textf("removed %s%s", c.PairList(removed), c.whyRemoved(removed)))
	}
	if parts == nil {
		return nil
	}
	return prose.Textf("%s.", prose.Join(parts, "; "))
}

func every(pairs [][2]int, in *model.Result, holds func(graph.Pair) bool) bool {
	return !slices.ContainsFunc(pairs, func(ends [2]int) bool { return !holds(in.Pairs.Of(ends[0], ends[1])) })
}

// byRule says what all the pairs have in common, if a change of rule keeps them
// out of the result that lacks them.
func (c change) byRule(pairs [][2]int, lacking *model.Result) prose.Text {
	isChangeOfRule := c.before.Settings.Rule != c.Settings.Rule && c.before.Settings.K == c.Settings.K
	switch {
	case !isChangeOfRule || !every(pairs, lacking, func(p graph.Pair) bool { return !p.Candidate }):
	case every(pairs, lacking, graph.Pair.IsOneWay):
		return prose.Words(", which only one end chose")
	case every(pairs, lacking, graph.Pair.IsUnlisted):
		return prose.Words(", which neither end chose")
	}
	return nil
}

// whyRemoved gives the one reason, if there is one, for which all the pairs went.
func (c change) whyRemoved(pairs [][2]int) prose.Text {
	isPruned := func(p graph.Pair) bool { return p.Pruned && !p.ByHand }
	sharesNothing := func(p graph.Pair) bool { return p.Candidate && p.Shared == nil }
	switch {
	case every(pairs, c.Result, isPruned):
		return prose.Textf(", now below the [threshold]")
	case c.Pairs.WeighSets() && every(pairs, c.Result, sharesNothing):
		return prose.Textf(", with no [shared] [neighbor]")
	}
	return c.byRule(pairs, c.Result)
}

func (c change) ofEdges() prose.Text {
	old, now := c.before.Graph, c.Graph
	switch {
	case old == now:
		return nil
	case c.isLarge() && old.EdgeCount() != now.EdgeCount():
		return prose.Textf("%s → %s.", prose.Whole(old.EdgeCount()), prose.Count(now.EdgeCount(), "edge"))
	case c.isLarge() && old.M().Cmp(now.M()) != 0:
		return prose.Textf("[m] %s → %s.", old.M(), now.M())
	case c.isLarge():
		return nil
	}
	if said := c.ofPairs(graph.Pair.IsEdge); said != nil {
		return prose.Join([]prose.Text{said, c.ofLoneCells()}, " ")
	}
	return c.ofWeights()
}

func (c change) ofWeights() prose.Text {
	old, now := c.before.Graph, c.Graph
	var reweighed [][2]int
	for e := range now.Edges() {
		if a, b := int(e.A), int(e.B); old.Weight(a, b).Cmp(now.Weight(a, b)) != 0 {
			reweighed = append(reweighed, [2]int{a, b})
		}
	}
	if reweighed == nil {
		return nil
	}
	a, b := reweighed[0][0], reweighed[0][1]
	return prose.Textf("%s changed, such as %s from %s to %s.", prose.Count(len(reweighed), "weight"),
		c.Pair(a, b), prose.Short(old.Weight(a, b)), prose.Short(now.Weight(a, b)))
}

func (c change) ofLoneCells() prose.Text {
	var joined, left []int
	for i := range c.Len() {
		switch wasAlone, isAlone := c.before.Graph.IsAlone(i), c.Graph.IsAlone(i); {
		case wasAlone && !isAlone:
			joined = append(joined, i)
		case isAlone && !wasAlone:
			left = append(left, i)
		}
	}
	switch {
	case c.Graph.IsEmpty():
		return prose.Textf("No [edge] is left.")
	case left != nil:
		return prose.Textf("%s %s no [edge] now.", c.CellList(left), prose.OneOrMany(len(left), "has", "have"))
	case joined != nil && !c.before.Graph.IsEmpty():
		return prose.Textf("%s %s [edges] now.", c.CellList(joined), prose.OneOrMany(len(joined), "has", "have"))
	}
	return nil
}

func qOf(r *model.Result) prose.Text {
	if r.Graph.IsEmpty() {
		return prose.Words("undefined")
	}
	return prose.Decimal(r.Score.Q)
}

func (c change) ofClusters() prose.Text {
	old, now := c.before.Score.Partition, c.Score.Partition
	oldQ, newQ := qOf(c.before), qOf(c.Result)
	var clusters prose.Text
	switch {
	case old.Equal(now) && oldQ.Equal(newQ):
		return prose.Textf("the [clusters] and [Q] stay as they were.")
	case old.Equal(now):
		clusters = prose.Textf("the same [clusters]")
	case c.IsSmall():
		clusters = prose.Textf("now %s", c.Groups(now))
	case old.Count() == now.Count():
		clusters = prose.Textf("still %s, with other members", c.Groups(now))
	default:
		clusters = prose.Textf("%d → %s", old.Count(), c.Groups(now))
	}
	if c.ofEdges() != nil {
		// Q compares partitions of one graph, so the old Q says nothing about the new one.
		return prose.Textf("%s; the new graph's [Q] is %s.", clusters, newQ)
	}
	return prose.Textf("%s; [Q] %s → %s.", clusters, oldQ, newQ)
}

func (c change) ofEdgesAndClusters() prose.Text {
	if edges := c.ofEdges(); edges != nil {
		return prose.Textf("%s %s", edges, c.ofClusters().Capitalized())
	}
	return c.ofClusters()
}
