package explain

import (
	"fmt"

	"snnlab/model"
)

// ruleMeanings say when each rule makes a pair a candidate.
var ruleMeanings = map[model.Rule]string{
	model.Union:   "either cell lists the other",
	model.Mutual:  "each cell lists the other",
	model.Shared:  "either lists the other, or their sets overlap",
	model.Average: "either lists the other, at half weight if only one does",
}

func (p *writer) candidateChanged(a, b int) bool {
	return p.Before != nil && p.Before.Pair(a, b).Candidate != p.w.Pair(a, b).Candidate
}

func (p *writer) chosenBy(pair model.Pair) Entry {
	a, b := p.Name(pair.A), p.Name(pair.B)
	switch {
	case pair.AChose && pair.BChose:
		return text("both")
	case pair.AChose:
		return text(a + " only")
	case pair.BChose:
		return text(b + " only")
	}
	return toned("neither", Faint)
}

func (p *writer) candidates() {
	pairs := p.drawnPairs(p.w.Partners())
	title := pick(p.isLarge(), "candidates of "+p.Name(p.A), "every pair")
	t := p.list(title, []Column{left("pair"), left("chosen by"), left("candidate")}, len(pairs), func(r int) []Entry {
		pair := p.w.Pair(pairs[r][0], pairs[r][1])
		verdict := toned("no", Faint)
		switch {
		case pair.Candidate && !pair.AChose && !pair.BChose:
			verdict = Entry{Text: "yes", Aside: pick(len(pair.Shared) > 3 || !p.letters, Whole(len(pair.Shared))+" shared", "share "+p.Group(pair.Shared))}
		case pair.Halved:
			verdict = Entry{Text: "yes", Aside: "at half"}
		case pair.Candidate:
			verdict = text("yes")
		}
		if p.candidateChanged(pair.A, pair.B) {
			verdict.Tone = Changed
		}
		return []Entry{given(p.Pair(pair.A, pair.B)), p.chosenBy(pair), verdict}
	})
	t.Changed = func(r int) bool { return p.candidateChanged(pairs[r][0], pairs[r][1]) }
	p.byPair(pairs)
	p.noteCandidates()
	p.showCandidate()
}

func (p *writer) noteCandidates() {
	n := p.w.Len()
	p.note(Plain, "%s of %s", Count(p.w.Census().Candidates, "candidate"), Count(n*(n-1)/2, "pair"))
}

func (p *writer) candidateMatrix() {
	p.matrix("candidates", func(i, j int) Entry {
		isCandidate := p.w.Pair(i, j).Candidate
		cell := bit(isCandidate, p.candidateChanged(i, j))
		// The marks show how the directed matrix became symmetric.
		if cell.Aside = " "; isCandidate != p.w.Lists(i, j) {
			cell.Aside, cell.Tone = pick(isCandidate, "+", "−"), Changed
		}
		return cell
	})
	p.note(Faint, "+ was 0 and − was 1 in step 2.")
	p.noteCandidates()
	p.showCandidate()
}

func (p *writer) showCandidate() {
	p.drawCandidates()
	if p.A == p.B {
		p.headline("The diagonal is 0: an edge joins two different cells.")
		return
	}
	pair, rule := p.w.Pair(p.A, p.B), p.w.Settings.Symmetrize
	if !p.isLarge() {
		p.saySets(pair, rule == model.Shared)
	}
	p.headline("%s", p.whyCandidate(pair))
	p.say("%s", ruleMeaning(p.w.Settings.Symmetrize))
	p.legend(p.A, p.B)
	if p.isLarge() {
		p.saySets(pair, rule == model.Shared)
	}
}

func ruleMeaning(rule model.Rule) string {
	return fmt.Sprintf("%s takes a pair when %s.", sentenceCase(string(rule)), ruleMeanings[rule])
}

func (p *writer) saySets(pair model.Pair, compared bool) {
	if !compared {
		p.say("%s     %s", p.neighborSet(pair.A), p.neighborSet(pair.B))
		return
	}
	p.say("%s     %s%s", p.comparedSet(pair.A), p.comparedSet(pair.B), pick(p.w.Settings.Self, "     (⁺ with self)", ""))
}

func (p *writer) whyCandidate(pair model.Pair) string {
	a, b := p.Name(pair.A), p.Name(pair.B)
	if pair.BChose && !pair.AChose {
		a, b = b, a
	}
	var facts string
	switch {
	case pair.AChose && pair.BChose:
		facts = fmt.Sprintf("%s and %s list each other", a, b)
	case pair.AChose || pair.BChose:
		facts = fmt.Sprintf("%s lists %s, but %s does not list %s", a, b, b, a)
	case pair.Candidate:
		facts = fmt.Sprintf("Neither lists the other, but they share %s", p.Cells(pair.Shared))
	case p.w.Settings.Symmetrize == model.Shared:
		facts = "Neither lists the other, and their sets do not overlap"
	default:
		facts = "Neither lists the other"
	}
	return fmt.Sprintf("%s: %s is %s under %s.", facts, p.Pair(pair.A, pair.B), pick(pair.Candidate, "a candidate", "no candidate"), p.w.Settings.Symmetrize)
}

func (p *writer) drawCandidates() {
	p.drawCells(p.A, p.B)
	if p.isLarge() {
		p.drawNeighborhood([]int{p.A, p.B})
		return
	}
	for _, ends := range p.drawnPairs(nil) {
		pair, e := p.w.Pair(ends[0], ends[1]), Edge{From: ends[0], To: ends[1]}
		if p.Hide { // the arrows are what the candidates are worked out from
			if e.Arrow, e.Back = pair.AChose, pair.BChose; e.Arrow || e.Back {
				p.drawEdge(e)
			}
			continue
		}
		if e, shown := p.mark(e, pair.Candidate, p.Before != nil && p.Before.Pair(pair.A, pair.B).Candidate); shown {
			p.drawEdge(e)
		}
	}
}
