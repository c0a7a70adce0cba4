package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
	"snnlab/model/set"
)

// Matrix is step 5.
var Matrix = &Step{
	Number: 5, Name: "matrix",
	panes:   []*Pane{WeightMatrix, Checks},
	effects: []effect{change.ofEdges, change.ofClusters},
	// The matrix has the checks in its notes already.
	companion: func(Page) *Pane { return WeightMatrix },
}

var matrixTerms = terms(
	glossary.Cell, glossary.Graph, glossary.Matrix, glossary.Symmetric, glossary.Candidate, glossary.Weight)

// WeightMatrix shows the weighted adjacency matrix.
var WeightMatrix = &Pane{Name: "matrix", Terms: matrixTerms, write: scene.weightMatrix}

// Checks shows the five checks on the matrix.
var Checks = &Pane{Name: "checks", Terms: matrixTerms, write: scene.checks}

// inspect runs the checks: on every row, or on the selected one if there are many.
func (s scene) inspect() graph.Failures {
	if s.isLarge() {
		return s.Pairs.InspectGraph(s.Graph, []int{s.A})
	}
	return s.Pairs.InspectGraph(s.Graph, set.UpTo(s.Len()))
}

func (s scene) weightMatrix() Page {
	table := s.cellMatrix("weights", func(i, j int) Entry {
		weight := s.Graph.Entry(i, j)
		entry := computed(prose.Short(weight))
		entry.Value = weight.Float()
		if weight.IsZero() {
			entry.Tone = Faint
		}
		return entry.changedIf(s.weightChanged(i, j))
	})
	table.Notes.Add(s.checksLine())
	page := Page{Table: table, Picture: s.drawGraph(s.A, s.B).Picture, Lines: s.EntryLines(s.A, s.B)}
	if s.isLarge() && !page.Picture.ByLabel {
		page.Chart = s.heatmap()
	}
	return page
}

// checksLine gives the results of all five checks.
func (s scene) checksLine() prose.Line {
	failures := s.inspect()
	results := prose.Join(prose.Each(graph.Checks, func(check *graph.Check) prose.Text {
		tick := prose.Drawn(Tick(true).Text+" ", "passed: ")
		if failures[check] != nil {
			tick = prose.Drawn(Tick(false).Text+" ", "failed: ")
		}
		return prose.Textf("%s%s", tick, s.checkName(check)).Unbroken()
	}), "  ")
	if s.isLarge() {
		results = prose.Textf("Row %s: %s", s.Cell(s.A), results)
	}
	if len(failures) > 0 {
		return prose.Wrong.Of(results)
	}
	return prose.Right.Of(results)
}

func (w Writer) checkName(check *graph.Check) prose.Text {
	if check == graph.ZeroDiagonal && w.Graph.Loops() > 0 {
		return prose.Textf("diagonal: only [loops]")
	}
	return prose.Words(check.Name)
}

// EntryLines explains one entry of the weighted matrix.
func (w Writer) EntryLines(a, b int) (lines prose.Lines) {
	pair, name := w.Pairs.Of(a, b), w.Call("W", a, b)
	switch {
	case pair.IsEdge() && a == b:
		lines.Headlinef("%s, twice the [loop]'s weight.", prose.Solved(w.Graph.Entry(a, a), name))
		lines.Add(w.loopLine(a))
	case pair.IsEdge():
		lines = w.weightLines(pair)
		lines.Sayf("It appears twice in the [matrix], as %s and %s.", name, w.Call("W", b, a))
	default:
		reason, evidence := w.whyZero(pair)
		lines.Headlinef("%s = 0, because %s.", name, reason)
		lines.Add(evidence)
		if w.Source.HasDistances() && a != b {
			lines.Sayf("The zero is not a [distance]: %s.", w.distance(a, b))
		}
		lines.Add(w.fullNames(a, b))
	}
	return lines
}

// whyZero gives the reason why a pair has no edge and, if there is one, a line that shows it.
func (w Writer) whyZero(pair graph.Pair) (reason prose.Text, evidence prose.Line) {
	switch {
	case pair.A == pair.B:
		return prose.Textf("%s has no [edge] to itself", w.Cell(pair.A)), evidence
	case pair.ByHand:
		return prose.Textf("the [edge] was removed by hand"), evidence
	case pair.Pruned:
		threshold := prose.Plain(w.Settings.Threshold())
		return prose.Textf("its weight %s is below the [threshold] %s and was pruned", pair.Weight, threshold), evidence
	case w.Pairs.AreGiven():
		return prose.Textf("the source gives this pair no [edge]"), evidence
	case !pair.Candidate:
		return prose.Textf("the pair is not a [candidate]"), prose.Sentence.Of(w.whyCandidate(pair))
	case w.Pairs.WeighSets() && pair.Shared == nil:
		return prose.Textf("the pair is a [candidate] but shares no [neighbor]"), w.SetsLine(pair.A, pair.B)
	}
	if why := wordingOf(weightWordings, w.Settings.Weight).whyZero; why != "" {
		return prose.Words(why), evidence
	}
	return prose.Textf("the %s [weight] of this candidate is 0", w.Settings.Weight), evidence
}

func (s scene) checks() (page Page) {
	failures := s.inspect()
	page.Table = listOf("five checks", []Column{words(""), words("check")}, len(graph.Checks), func(r int) []Entry {
		check := graph.Checks[r]
		return []Entry{Tick(failures[check] == nil), given(s.checkName(check))}
	})
	page.Table.EachRowWorked = true
	page.Table.selectByRow(s.Place, s.rowIn(len(graph.Checks), 0))
	if s.isLarge() {
		page.Table.Notes.Add(prose.Aside.Linef("The checks use row %s.", s.Cell(s.A)))
	}
	page.Picture = s.drawGraph().Picture

	check := graph.Checks[page.Table.Row]
	page.Lines.Headlinef("%s: %s", s.checkName(check).Capitalized(), s.CheckMeaning(check))
	if failures[check] != nil {
		page.Lines.Sayf("It fails at %s.", s.PairList(failures[check]))
	}
	return page
}

// CheckMeaning says what a check requires, and what mistake it catches.
func (w Writer) CheckMeaning(check *graph.Check) prose.Text {
	return wordingOf(checkWordings, check)(w)
}

var checkWordings = map[*graph.Check]func(Writer) prose.Text{
	graph.Symmetric: func(Writer) prose.Text {
		return prose.Textf("[W](i,j) = W(j,i) for every pair. An [edge] has no direction, " +
			"so a mismatch means that the [matrix] was put together inconsistently.")
	},
	graph.ZeroDiagonal: func(Writer) prose.Text {
		return prose.Textf("[W](i,i) = 0 unless the cell has a [loop]. " +
			"Anything else means that a cell was taken as its own [neighbor].")
	},
	graph.InRange: func(w Writer) prose.Text {
		most, bounded := w.Pairs.Most()
		if !bounded {
			return prose.Textf("no [weight] is negative. This kind of weight has no upper bound.")
		}
		return prose.Textf("every %s [weight] lies between 0 and %s. "+
			"One outside that is a [distance] or another kind of weight.", WeightName(w.Settings.Weight), most)
	},
	graph.CandidatesOnly: func(Writer) prose.Text {
		return prose.Textf("every entry above 0 belongs to a [candidate] pair. " +
			"Any other means that the wrong rule was used.")
	},
	graph.SetArithmetic: func(w Writer) prose.Text {
		if !w.Pairs.WeighSets() {
			return prose.Textf("no sets are compared here, so each [candidate]'s entry " +
				"must be the [weight] that step 4 gives it.")
		}
		return prose.Textf("each [candidate]'s entry must be the [weight] that its two sets give. " +
			"Any other number is a mistake in comparing the sets or in copying.")
	},
}
