package explain

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// Change says what the difference between two workings did, as seen from a step.
func Change(before, after *model.Working, step Step) string {
	cause := Cause(before, after)
	if cause == "" || before.Len() != after.Len() || !before.Has(model.StageClusters) || !after.Has(model.StageClusters) {
		return cause
	}
	p := &writer{View: View{Working: after, Before: before}, Names: NewNames(after.Source, false), w: after}
	// The step's own effect comes first; a change that it cannot see is reported from further on.
	effects := []func() string{p.edgeEffect, p.clusterEffect}
	switch {
	case step <= Neighbors:
		effects = slices.Insert(effects, 0, p.listEffect, p.candidateEffect)
	case step == Edges:
		effects = slices.Insert(effects, 0, p.candidateEffect)
	case step >= Modularity:
		if edges := p.edgeEffect(); edges != "" {
			return cause + ": " + edges + " " + sentenceCase(p.clusterEffect())
		}
		return cause + ": " + p.clusterEffect()
	}
	for _, effect := range effects {
		if said := effect(); said != "" {
			return cause + ": " + said
		}
	}
	return cause
}

func (p *writer) listEffect() string {
	if p.isLarge() {
		return ""
	}
	var changes []string
	for i := range p.w.Len() {
		old, now := p.Before.Neighbors(i), p.w.Neighbors(i)
		gained := slices.DeleteFunc(slices.Clone(now), func(j int) bool { return slices.Contains(old, j) })
		lost := slices.DeleteFunc(old, func(j int) bool { return slices.Contains(now, j) })
		switch {
		case len(gained) > 0 && len(lost) > 0:
			changes = append(changes, fmt.Sprintf("%s swaps %s for %s", p.Name(i), p.Cells(lost), p.Cells(gained)))
		case len(gained) > 0:
			changes = append(changes, p.Name(i)+" adds "+p.Cells(gained))
		case len(lost) > 0:
			changes = append(changes, p.Name(i)+" drops "+p.Cells(lost))
		}
	}
	return pick(changes == nil, "", Series(changes)+".")
}

// Differences returns the pairs that pass a test only after, and only before.
func Differences(before, after *model.Working, has func(model.Pair) bool) (added, removed [][2]int) {
	for a := range after.Len() {
		for b := a; b < after.Len(); b++ {
			if is, was := has(after.Pair(a, b)), has(before.Pair(a, b)); is && !was {
				added = append(added, [2]int{a, b})
			} else if was && !is {
				removed = append(removed, [2]int{a, b})
			}
		}
	}
	return added, removed
}

func (p *writer) candidateEffect() string {
	if old, now := p.Before.Census().Candidates, p.w.Census().Candidates; p.isLarge() {
		return pick(old == now, "", fmt.Sprintf("%s → %s.", Whole(old), Count(now, "candidate")))
	}
	return p.addedAndRemoved(Differences(p.Before, p.w, func(pair model.Pair) bool { return pair.Candidate }))
}

func (p *writer) addedAndRemoved(added, removed [][2]int) string {
	var parts []string
	if added != nil {
		parts = append(parts, "added "+p.Pairs(added)+p.reason(added, p.Before))
	}
	if removed != nil {
		parts = append(parts, "removed "+p.Pairs(removed)+p.reason(removed, p.w))
	}
	return pick(parts == nil, "", strings.Join(parts, "; ")+".")
}

// reason gives the one thing, if there is one, that keeps all the pairs out of
// the working that lacks them.
func (p *writer) reason(pairs [][2]int, lacking *model.Working) string {
	every := func(holds func(model.Pair) bool) bool {
		return !slices.ContainsFunc(pairs, func(ends [2]int) bool { return !holds(lacking.Pair(ends[0], ends[1])) })
	}
	ruleChanged := p.Before.Settings.Symmetrize != p.w.Settings.Symmetrize && p.Before.Settings.K == p.w.Settings.K
	switch {
	case ruleChanged && every(func(pair model.Pair) bool { return !pair.Candidate && pair.AChose != pair.BChose }):
		return ", which only one end chose"
	case ruleChanged && every(func(pair model.Pair) bool { return !pair.Candidate && !pair.AChose && !pair.BChose }):
		return ", which neither end chose"
	case lacking == p.w && every(func(pair model.Pair) bool { return pair.Pruned && !pair.ByHand }):
		return ", now below the threshold"
	case lacking == p.w && p.w.Settings.Weight.UsesSets() && every(func(pair model.Pair) bool { return pair.Candidate && pair.Shared == nil }):
		return ", with no shared neighbor"
	}
	return ""
}

func (p *writer) edgeEffect() string {
	old, now := p.Before.Graph(), p.w.Graph()
	switch {
	case old == now:
		return ""
	case p.isLarge() && old.EdgeCount() != now.EdgeCount():
		return fmt.Sprintf("%s → %s.", Whole(old.EdgeCount()), Count(now.EdgeCount(), "edge"))
	case p.isLarge():
		return pick(old.M().Cmp(now.M()) == 0, "", fmt.Sprintf("m %s → %s.", old.M(), now.M()))
	}
	added, removed := Differences(p.Before, p.w, model.Pair.IsEdge)
	if said := p.addedAndRemoved(added, removed); said != "" {
		return said + p.loneEffect()
	}
	var reweighed [][2]int
	for e := range now.Edges() {
		if p.weightChanged(int(e.A), int(e.B)) {
			reweighed = append(reweighed, [2]int{int(e.A), int(e.B)})
		}
	}
	if reweighed == nil {
		return ""
	}
	a, b := reweighed[0][0], reweighed[0][1]
	return fmt.Sprintf("%s changed, such as %s from %s to %s.", Count(len(reweighed), "weight"), p.Pair(a, b), short(old.Weight(a, b)), short(now.Weight(a, b)))
}

func (p *writer) loneEffect() string {
	var joined, left []int
	for i := range p.w.Len() {
		if was, is := p.Before.Graph().IsAlone(i), p.w.Graph().IsAlone(i); was && !is {
			joined = append(joined, i)
		} else if is && !was {
			left = append(left, i)
		}
	}
	switch {
	case p.w.Graph().IsEmpty():
		return " No edge is left."
	case left != nil:
		return fmt.Sprintf(" %s %s no edge now.", p.Cells(left), pick(len(left) == 1, "has", "have"))
	case joined != nil && !p.Before.Graph().IsEmpty():
		return fmt.Sprintf(" %s %s edges now.", p.Cells(joined), pick(len(joined) == 1, "has", "have"))
	}
	return ""
}

func (p *writer) clusterEffect() string {
	old, now := p.Before.Score(), p.w.Score()
	q := func(w *model.Working) string { return pick(w.Graph().IsEmpty(), "undefined", w.Score().Q.Decimal()) }
	clusters := "the same clusters"
	switch {
	case old.Partition.Equal(now.Partition) && q(p.Before) == q(p.w):
		return "the clusters and Q stay as they were."
	case old.Partition.Equal(now.Partition):
	case p.w.IsSmall():
		clusters = "now " + p.Partition(now.Partition)
	case old.Partition.Count() == now.Partition.Count():
		clusters = "still " + p.Partition(now.Partition) + ", with other members"
	default:
		clusters = fmt.Sprintf("%d → %s", old.Partition.Count(), p.Partition(now.Partition))
	}
	return fmt.Sprintf("%s; Q %s → %s.", clusters, q(p.Before), q(p.w))
}
