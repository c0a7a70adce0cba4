package feedback

import (
	"slices"
	"strconv"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// likelyMistakes says what is wrong with an answer whose right value is shown, and which mistakes would give it.
func likelyMistakes(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	if v.BreaksTieTwice {
		lines.Sayf("That would be right if a [tie] went another way, but your other answers break it this way. " +
			"Break each tie in one way throughout.")
		return lines
	}
	if hint := formHint(w, v); hint != nil {
		return prose.Lines{prose.Sentence.Of(hint)}
	}
	lines = differences(w, v)
	for at, finding := range v.Findings {
		lead := leadOf(v)
		if at > 0 {
			lead = "Or"
		}
		lines.Sayf("%s (%s): %s", lead, finding.Mistake, describe(w, v, finding))
	}
	if lines == nil {
		return whereToStart(w, v)
	}
	return lines
}

func leadOf(v mark.Verdict) string {
	if len(v.Findings) == 1 && v.Findings[0].IsLikely {
		return "Likely mistake"
	}
	return "This may be the mistake"
}

// LikeliestMistake is what a lesson says of a wrong answer: one cause, which does not give away the right one.
func LikeliestMistake(v mark.Verdict) (lines prose.Lines) {
	w := newWriter(v.Result)
	clues := slices.Concat(Miscount(v.Given, v.Expected), strayCell(w, v))
	switch hint := formHint(w, v); {
	case hint != nil:
		lines.Add(prose.Sentence.Of(hint))
	case v.Findings != nil:
		lines.Sayf("%s: %s", leadOf(v), describe(w, v, v.Findings[0]))
	case len(clues) > 0:
		return clues
	default:
		return whereToStart(w, v)
	}
	return lines
}

// whereToStart gives the first line of working for an answer that no mistake explains.
func whereToStart(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	if start := kindWordings[v.Kind].start; start != nil && !v.Expected.Undefined {
		lines.Add(compareFirst(start(w, v.Answer)))
	}
	return lines
}

func compareFirst(line prose.Text) prose.Line {
	return prose.Sentence.Linef("Compare this with your working first: %s", line)
}

// formHint recognizes the right answer in the wrong form.
func formHint(w explain.Writer, v mark.Verdict) prose.Text {
	given, expected := v.Given, v.Expected
	if isAboutKeptEdges(w, v) {
		return prose.Textf("That is right for the [edges] that are kept after weighing, which you write as kept. " +
			"This question is about the [candidates].")
	}
	if v.Kind == mark.KeptCount && given.Number.Float() == float64(w.Census.Candidates) {
		return prose.Textf("That is the number of [candidates]. Some of them get no [edge].")
	}
	if given.Undefined || expected.Undefined || v.HasLikelyMistake() {
		return nil
	}
	isAtOnePlace := given.Number.Places == 1 && expected.Number.Round(1).Cmp(given.Number.Value) == 0
	isSizeAndName := v.Kind.Shape == mark.Set && len(given.Cells) == 1 &&
		w.Source.Cells[given.Cells[0]] == strconv.Itoa(len(expected.Cells)) && v.Kind != mark.Neighbors
	switch {
	case isAtOnePlace:
		return prose.Words("That is rounded too far; keep two decimal places, or give the fraction.")
	case isSizeAndName:
		return prose.Textf("That names a cell. If you meant how many there are, name the cells instead, or write |%s|.",
			v.Question.Text)
	case v.Kind == mark.Distance:
		if sum, advice := w.UnfinishedDistance(v.A, v.B); given.Number.StandsFor(sum) {
			return advice
		}
	}
	return nil
}

func isAboutKeptEdges(w explain.Writer, v mark.Verdict) bool {
	isDropped := func(pair [2]int) bool { return w.Graph.Weight(pair[0], pair[1]).IsZero() }
	count := w.Graph.EdgeCount()
	switch {
	case count == 0:
		return false
	case v.Kind == mark.Candidates:
		return len(v.Given.Pairs) == count && !slices.ContainsFunc(v.Given.Pairs, isDropped)
	}
	return v.Kind == mark.CandidateCount && v.Given.Number.Float() == float64(count)
}

// faultOfVisit says why a move cannot be made at this point of the learner's run.
func faultOfVisit(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	switch {
	case v.NoCluster != nil:
		lines.Sayf("%s is not a [cluster] at this point. Your moves so far give %s.",
			w.Group(v.NoCluster), w.Groups(v.From))
	case v.Turn != nil:
		lines.Sayf("It is not %s's turn: going on from your last move, [Louvain] first moves %s. "+
			"If the exercise visits the cells in another order, set that order first.",
			w.Node(v.Groups[0]), w.Node(v.Turn))
	}
	return lines
}
