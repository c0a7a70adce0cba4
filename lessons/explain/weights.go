package explain

import (
	"fmt"
	"math"
	"slices"

	"snnlab/model"
	"snnlab/model/num"
)

func (p *writer) weightChanged(a, b int) bool {
	return p.Before != nil && p.Before.Graph().Weight(a, b).Cmp(p.w.Graph().Weight(a, b)) != 0
}

// candidatePairs returns the candidates, or for a large source the selected cell's.
func (p *writer) candidatePairs() (pairs [][2]int) {
	partners := p.w.Partners()
	if p.isLarge() {
		return p.drawnPairs(partners)
	}
	for a := range p.w.Len() {
		for _, b := range partners(a) {
			if b >= a {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	return pairs
}

// ingredients returns the columns that lead to the weight, and a pair's entries in them.
func (p *writer) ingredients() ([]Column, func(model.Pair) []Entry) {
	s := p.w.Settings
	set := func(cells []int) Entry {
		if s.K > 3 || !p.letters { // longer sets would push the weight out of sight
			return text(Whole(len(cells)))
		}
		return text(p.Group(cells))
	}
	switch {
	case p.w.Source.Kind == model.Weights || s.Weight == model.Binary:
		return nil, func(model.Pair) []Entry { return nil }
	case s.Weight == model.Inverse:
		return []Column{right("distance")}, func(pair model.Pair) []Entry { return []Entry{given(p.w.Distance(pair.A, pair.B).Decimal())} }
	case s.Weight == model.Fuzzy:
		return []Column{right("there"), right("back")}, func(pair model.Pair) []Entry {
			return []Entry{text(short(num.Float(pair.ArrowA.Weight))), text(short(num.Float(pair.ArrowB.Weight)))}
		}
	case s.Weight == model.Jaccard:
		return []Column{left("shared"), left("union")}, func(pair model.Pair) []Entry { return []Entry{set(pair.Shared), set(pair.Union)} }
	case s.Weight == model.Rank:
		return []Column{left("shared"), figures("ranks")}, func(pair model.Pair) []Entry {
			return []Entry{set(pair.Shared), text(pick(pair.Shared == nil, "", fmt.Sprintf("%d + %d", pair.RankA, pair.RankB)))}
		}
	}
	return []Column{left("shared")}, func(pair model.Pair) []Entry { return []Entry{set(pair.Shared)} }
}

func (p *writer) weightCell(pair model.Pair) Entry {
	cell := text(pair.Weight.String())
	switch {
	case pair.ByHand:
		cell = Entry{Text: pair.Final.String(), Aside: "by hand"}
	case pair.Pruned:
		cell.Aside, cell.Tone = "pruned", Faint
	case !pair.IsEdge():
		cell.Aside, cell.Tone = "no edge", Faint
	case cell.Text != pair.Weight.Decimal():
		cell.Aside = pair.Weight.Decimal()
	}
	if p.weightChanged(pair.A, pair.B) {
		cell.Tone = Changed
	}
	return cell
}

func (p *writer) weights() {
	pairs := p.candidatePairs()
	columns, entries := p.ingredients()
	title := pick(p.isLarge(), "weights of "+p.Name(p.A), "weights")
	t := p.list(title, slices.Concat([]Column{left("pair")}, columns, []Column{figures("weight")}), len(pairs), func(r int) []Entry {
		pair := p.w.Pair(pairs[r][0], pairs[r][1])
		return slices.Concat([]Entry{given(p.Pair(pair.A, pair.B))}, entries(pair), []Entry{p.weightCell(pair)})
	})
	t.Focus, t.EachRowWorked = t.Columns-1, true
	t.Changed = func(r int) bool { return p.weightChanged(pairs[r][0], pairs[r][1]) }
	p.byPair(pairs)
	census := p.w.Census()
	p.note(Plain, "%s, %s%s", Count(census.Candidates, "candidate"),
		pick(census.Pruned > 0, Whole(census.Pruned)+" pruned, ", ""), Count(p.w.Graph().EdgeCount(), "edge"))
	p.drawWeights(pairs)
	if len(pairs) == 0 {
		p.headline("%s", pick(p.isLarge(), p.Name(p.A)+" has no candidates.", p.whyNoEdges()))
		return
	}
	p.sayWeight(p.w.Pair(p.A, p.B))
}

// drawWeights adds to the graph, faintly, the candidates that did not become edges.
func (p *writer) drawWeights(pairs [][2]int) {
	p.drawGraph(p.A, p.B)
	if p.isLarge() {
		return
	}
	for _, ends := range pairs {
		pair := p.w.Pair(ends[0], ends[1])
		switch {
		case pair.A == pair.B:
		case p.Hide:
			p.drawEdge(Edge{From: pair.A, To: pair.B, Label: pick(p.Example && ends == [2]int{p.A, p.B}, short(pair.Weight), "")})
		case !pair.IsEdge() && !p.weightChanged(pair.A, pair.B):
			p.drawEdge(Edge{From: pair.A, To: pair.B, Label: pick(pair.Pruned, "×", "0"), Tone: Faint, Dashed: true})
		}
	}
}

func (p *writer) sayWeight(pair model.Pair) {
	name, usesSets := p.Of("w", pair.A, pair.B), p.w.Settings.Weight.UsesSets() && p.w.Source.Kind != model.Weights && pair.A != pair.B
	if usesSets && !p.isLarge() {
		p.saySets(pair, true)
	}
	switch {
	case pair.ByHand:
		p.headline("%s, set by hand. Without that it would be %s.", solved(pair.Final, name), pick(pair.Candidate, pair.Weight.String(), "no candidate"))
	case p.w.Source.Kind == model.Weights:
		p.headline("%s, as given.", solved(pair.Weight, name))
	default:
		p.sayFormula(pair, pick(pair.Halved, "full weight", name))
		if pair.Halved {
			p.headline("Only one end chose, so average halves it: %s.", solved(pair.Weight, name, operand(pair.Formula)+"/2"))
		}
	}
	p.sayFate(pair)
	p.legend(pair.A, pair.B)
	if usesSets && p.isLarge() {
		p.say("Shared: %s", p.Set(pair.Shared))
		p.saySets(pair, true)
	}
}

func (p *writer) sayFate(pair model.Pair) {
	threshold := num.Typed(p.w.Settings.Prune)
	switch {
	case pair.A == pair.B:
		p.sayLoop(pair.A)
	case pair.ByHand:
	case pair.Pruned:
		p.say("%s is below the threshold %s, so the edge is pruned.", pair.Weight, threshold.Plain())
	case pair.Weight.IsZero():
		p.say("A weight of 0 is no edge, although %s is a candidate.", p.Pair(pair.A, pair.B))
	case pair.Weight.Cmp(threshold) == 0:
		p.say("The weight equals the threshold, so it stays: only weights below it go.")
	}
}

func (p *writer) sayLoop(i int) {
	g := p.w.Graph()
	p.say("A loop of weight %s adds %s to m and stands as %s = %s. Textbooks differ on this.",
		g.Weight(i, i), g.Weight(i, i), p.Of("W", i, i), g.Entry(i, i))
}

func (p *writer) sayFormula(pair model.Pair, name string) {
	a, b := p.setName(pair.A), p.setName(pair.B)
	shared, union := len(pair.Shared), len(pair.Union)
	size := func(cells []int) string {
		return pick(len(pair.Union) > 8 || p.numbered, Whole(len(cells)), "|"+p.Group(cells)+"|")
	}
	switch p.w.Settings.Weight {
	case model.Jaccard:
		p.headline("%s", solved(pair.Formula, name, "shared/union", size(pair.Shared)+"/"+size(pair.Union), pick(union > 0, fmt.Sprintf("%d/%d", shared, union), "")))
		p.say("Size check: |%s ∪ %s| = %d + %d − %d = %d.", a, b, len(p.w.Set(pair.A)), len(p.w.Set(pair.B)), shared, union)
	case model.Count:
		p.headline("%s", solved(pair.Formula, name, "|"+a+" ∩ "+b+"|", size(pair.Shared)))
	case model.Binary:
		p.headline("%s: with the binary weight, every candidate weighs the same.", solved(pair.Formula, name))
	case model.Inverse:
		d := p.w.Distance(pair.A, pair.B)
		if d.IsZero() {
			d = pair.StandIn
			p.say("The distance is 0, so %s stands in for it: a millionth of the smallest positive listed distance, or of 1 if there is none.", d.Decimal())
		}
		p.headline("%s", solved(pair.Formula, name, "1/"+p.Of("d", pair.A, pair.B), "1/"+d.Decimal()))
	case model.Rank:
		p.sayRank(pair, name)
	case model.Fuzzy:
		x, y := num.Float(pair.ArrowA.Weight).Decimal(), num.Float(pair.ArrowB.Weight).Decimal()
		p.sayArrow(pair.A, pair.B, pair.AChose, pair.ArrowA)
		p.sayArrow(pair.B, pair.A, pair.BChose, pair.ArrowB)
		p.headline("%s", measured(pair.Formula, name, "a + b − ab", fmt.Sprintf("%s + %s − %s × %s", x, y, x, y)))
		k := p.w.Settings.K
		p.say("ρ is a cell's nearest positive distance; σ makes its %s sum to log₂ %d, or %s.", Count(k, "arrow"), k+1, short(num.Float(math.Log2(float64(k+1)))))
	}
}

func (p *writer) sayRank(pair model.Pair, name string) {
	if pair.Shared == nil {
		p.headline("%s = 0, because the sets share no member.", name)
		return
	}
	k, ranks := p.w.Settings.K, pair.RankA+pair.RankB
	p.say("The best-ranked shared member is %s: rank %d for %s and %d for %s%s.", p.Name(pair.Closest),
		pair.RankA, p.Name(pair.A), pair.RankB, p.Name(pair.B), pick(p.w.Settings.Self, " (self is 0)", ""))
	formula := fmt.Sprintf("%d − (%d + %d)/2", k, pair.RankA, pair.RankB)
	if ranks < 2*k {
		p.headline("%s", solved(pair.Formula, name, "k − r/2", formula))
	} else {
		p.headline("%s, raised to %s to keep the edge.", chain(name, "k − r/2", formula, "0"), pair.Formula.Decimal())
	}
}

func (p *writer) sayArrow(from, to int, listed bool, arrow model.Arrow) {
	name, d := p.Name(from)+"→"+p.Name(to), p.w.Distance(from, to)
	rho, sigma := num.Float(arrow.Rho), num.Float(arrow.Sigma)
	switch {
	case !listed:
		p.say("%s = 0, because %s does not list %s.", name, p.Name(from), p.Name(to))
	case d.Cmp(rho) <= 0:
		p.say("%s = 1, because d = %s is no more than ρ = %s.", name, d.Decimal(), rho.Decimal())
	default:
		p.say("%s", measured(num.Float(arrow.Weight), name, "exp(−(d − ρ)/σ)", fmt.Sprintf("exp(−(%s − %s)/%s)", d.Decimal(), rho.Decimal(), sigma.Decimal())))
	}
}

// whyNoEdges explains a graph with no edges.
func (p *writer) whyNoEdges() string {
	s, census := p.w.Settings, p.w.Census()
	switch {
	case census.Candidates == 0 && p.w.Source.Kind == model.Weights:
		return "Every weight in the source is 0."
	case census.Candidates == 0:
		return fmt.Sprintf("No pair is a candidate under %s.", s.Symmetrize)
	case census.Pruned > 0:
		return fmt.Sprintf("Pruning at %s removed every edge. Lower it to get some back.", num.Typed(s.Prune).Plain())
	case census.Zero < census.Candidates:
		return "Every edge was removed by hand."
	case s.K == 1 && !s.Self:
		return "Every candidate weighs 0: with one neighbor each and no self, two cells that are joined cannot share one. Raise k or turn self on."
	}
	return "Every candidate weighs 0, because no candidate's two sets share a member."
}
