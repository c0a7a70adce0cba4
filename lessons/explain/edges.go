package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
)

// Edges is step 3.
var Edges = &Step{
	Number: 3, Name: "edges",
	applies: (*model.Source).HasLists,
	panes:   []*Pane{CandidatePairs, CandidateMatrix},
	effects: []effect{change.ofCandidates, change.ofEdges, change.ofClusters},
}

// CandidatePairs shows who chose whom.
var CandidatePairs = &Pane{
	Name:   "pairs",
	Terms:  terms(glossary.Cell, glossary.Neighbors, glossary.Graph, glossary.Candidate, glossary.Symmetrize),
	settle: func(s scene) Place { return s.among(s.pairsToDecide()) },
	write:  scene.candidates,
}

// CandidateMatrix shows the candidates as a symmetric 0/1 matrix.
var CandidateMatrix = &Pane{
	Name: "matrix",
	Terms: terms(glossary.Cell, glossary.Neighbors, glossary.Graph, glossary.Matrix, glossary.Candidate,
		glossary.Symmetrize),
	write: scene.candidateMatrix,
}

// pairsToDecide returns every pair, or for a large source the selected cell's candidates.
func (s scene) pairsToDecide() [][2]int {
	if s.isLarge() {
		return pairsOf(s.A, s.Pairs.Partners()(s.A))
	}
	return everyPair(s.Len())
}

func (s scene) candidateChanged(pair graph.Pair) bool {
	return s.before != nil && s.before.Pairs.Of(pair.A, pair.B).Candidate != pair.Candidate
}

func (s scene) candidates() Page {
	pairs := s.pairsToDecide()
	title := "every pair"
	if s.isLarge() {
		title = "candidates of " + s.Name(s.A)
	}
	pairAt := func(r int) graph.Pair { return s.Pairs.Of(pairs[r][0], pairs[r][1]) }
	columns := []Column{words("pair"), words("chosen by"), words("candidate")}
	table := listOf(title, columns, len(pairs), func(r int) []Entry {
		pair := pairAt(r)
		decision := s.decision(pair).changedIf(s.candidateChanged(pair))
		return []Entry{s.pairEntry(pair.A, pair.B), s.chosenBy(pair), decision}
	})
	table.Changed = func(r int) bool { return s.candidateChanged(pairAt(r)) }
	table.selectByPair(s.Place, pairs)
	table.Notes.Add(s.candidateCount())
	return Page{Table: table, Picture: s.drawCandidates(), Lines: s.CandidateLines(s.A, s.B)}
}

func (s scene) chosenBy(pair graph.Pair) Entry {
	switch {
	case pair.AChose && pair.BChose:
		return Entry{Text: "both"}
	case pair.AChose:
		return Entry{Text: s.Name(pair.A) + " only"}
	case pair.BChose:
		return Entry{Text: s.Name(pair.B) + " only"}
	}
	return faint("neither")
}

func (s scene) decision(pair graph.Pair) Entry {
	const mostNamed = 3
	switch {
	case !pair.Candidate:
		return faint("no")
	case pair.IsUnlisted() && s.letters && len(pair.Shared) <= mostNamed:
		return Entry{Text: "yes", Aside: "share " + s.Group(pair.Shared).String()}
	case pair.IsUnlisted():
		return Entry{Text: "yes", Aside: prose.Whole(len(pair.Shared)).String() + " shared"}
	case pair.Halved:
		return Entry{Text: "yes", Aside: "at half"}
	}
	return Entry{Text: "yes"}
}

func (s scene) candidateCount() prose.Line {
	allPairs := s.Len() * (s.Len() - 1) / 2
	candidates := prose.Count(s.Census.Candidates, "candidate")
	return prose.Sentence.Linef("%s of %s", candidates, prose.Count(allPairs, "pair"))
}

func (s scene) candidateMatrix() Page {
	table := s.cellMatrix("candidates", func(i, j int) Entry {
		pair := s.Pairs.Of(i, j)
		entry := bit(pair.Candidate).changedIf(s.candidateChanged(pair) || pair.Candidate != pair.AChose)
		// The marks show how the directed matrix became symmetric.
		switch {
		case pair.Candidate == pair.AChose:
			entry.Mark = " "
		case pair.Candidate:
			entry.Mark = "+"
		default:
			entry.Mark = "−"
		}
		return entry
	})
	table.Notes.Add(prose.Aside.Linef("The rule changed each entry marked + or −."), s.candidateCount())
	return Page{Table: table, Picture: s.drawCandidates(), Lines: s.CandidateLines(s.A, s.B)}
}

// CandidateLines says why a pair is a candidate or is not.
func (w Writer) CandidateLines(a, b int) (lines prose.Lines) {
	switch {
	case w.Pairs.AreGiven():
		lines.Headlinef("This source gives its [weights] directly, so each pair that has one is a [candidate].")
		return lines
	case a == b:
		lines.Headlinef("The [diagonal] is 0: an [edge] joins two different cells.")
		return lines
	}
	givens := sideBySide(w.list(a), w.list(b))
	if w.Settings.Rule.UsesSets {
		givens = w.SetsLine(a, b)
	}
	lines.Add(prose.Headline.Of(w.whyCandidate(w.Pairs.Of(a, b))), prose.Sentence.Of(RuleMeaning(w.Settings.Rule)))
	lines.Add(w.fullNames(a, b))
	return w.withGivens(lines, givens)
}

// withGivens puts what a calculation starts from before it. A large source's
// sets are long, so there they come last, where they cannot push it out of sight.
func (w Writer) withGivens(lines prose.Lines, givens ...prose.Line) prose.Lines {
	if w.isLarge() {
		return append(lines, givens...)
	}
	return append(givens, lines...)
}

func (w Writer) whyCandidate(pair graph.Pair) prose.Text {
	a, b := w.Cell(pair.A), w.Cell(pair.B)
	if pair.BChose && !pair.AChose {
		a, b = b, a
	}
	var facts prose.Text
	switch {
	case pair.AChose && pair.BChose:
		facts = prose.Textf("%s and %s [list] each other", a, b)
	case pair.IsOneWay():
		facts = prose.Textf("%s [lists] %s, but %s does not list %s", a, b, b, a)
	case pair.Candidate:
		facts = prose.Textf("Neither [lists] the other, but they [share] %s", w.CellList(pair.Shared))
	case w.Settings.Rule.UsesSets && pair.Shared == nil:
		facts = prose.Textf("Neither [lists] the other, and their sets do not [overlap]")
	default:
		facts = prose.Textf("Neither [lists] the other")
	}
	article := "not a"
	if pair.Candidate {
		article = "a"
	}
	return prose.Textf("%s: %s is %s [candidate] under %s.", facts, w.Pair(pair.A, pair.B), article,
		ruleName(w.Settings.Rule))
}

func (s scene) drawCandidates() Picture {
	k := s.drawCells(s.A, s.B)
	switch {
	case s.isLarge() && s.Hide:
		return k.addFan(s.Lists.Of(s.A), unweighted).Picture
	case s.isLarge():
		return k.addFan(s.Pairs.Partners()(s.A), unweighted).Picture
	}
	for _, ends := range everyPair(s.Len()) {
		pair := s.Pairs.Of(ends[0], ends[1])
		e := Edge{From: pair.A, To: pair.B, Choosers: max(1, countTrue(pair.AChose, pair.BChose))}
		switch {
		case !s.Hide:
			was := pair.Candidate != s.candidateChanged(pair)
			k.addCompared(e, pair.Candidate, was)
			if !pair.Candidate && !was && pair.IsOneWay() {
				k.addDropped(pair.A, pair.B, "not taken")
			}
		case !pair.IsUnlisted(): // the arrows are what the candidates are worked out from
			e.Arrow, e.Back = pair.AChose, pair.BChose
			k.add(e)
		}
	}
	return k.Picture
}

func countTrue(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}
