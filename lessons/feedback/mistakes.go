package feedback

import (
	"slices"
	"strconv"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
	"snnlab/model/set"
)

// likelyMistakes says which mistakes would give a wrong answer, without giving away the right one.
func likelyMistakes(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	if v.Findings == nil {
		return unexplained(w, v)
	}
	lead := "Likely slip"
	for _, finding := range v.Findings {
		lines.Sayf("%s (%s): %s", lead, finding.Mistake, describe(w, v, finding))
		lead = "Or"
	}
	return lines
}

// LikeliestMistake is what a lesson says of a wrong answer: one cause, in plain words.
func LikeliestMistake(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	isFarFetched := v.Findings == nil || v.Findings[0].Mistake == mark.RowOrder
	switch stray := strayNeighbor(w, v); {
	case stray != nil && isFarFetched:
		lines.Add(prose.Sentence.Of(stray))
	case v.Findings == nil:
		return unexplained(w, v)
	case len(v.Findings) > 1:
		lines.Sayf("One slip of several that would do it: %s", describe(w, v, v.Findings[0]))
	default:
		lines.Sayf("Likely slip: %s", describe(w, v, v.Findings[0]))
	}
	return lines
}

// unexplained says what can be said of an answer that no mistake gives.
func unexplained(w explain.Writer, v mark.Verdict) prose.Lines {
	if hint := formHint(w, v); hint != nil {
		return prose.Lines{prose.Sentence.Of(hint)}
	}
	lines := Miscount(v.Given, v.Expected)
	lines.Sayf("None of the usual slips gives this answer.")
	return lines
}

// formHint recognizes the right answer in the wrong form.
func formHint(w explain.Writer, v mark.Verdict) prose.Text {
	given, expected := v.Given, v.Expected
	if given.Undefined || expected.Undefined {
		return nil
	}
	isAtOnePlace := given.Number.Places == 1 && expected.Number.Round(1).Cmp(given.Number.Value) == 0
	isSizeAndName := len(given.Cells) == 1 && w.Source.Cells[given.Cells[0]] == strconv.Itoa(len(expected.Cells))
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

// Miscount says how a wrong list of pairs differs from the right one, without naming any.
func Miscount(given, expected mark.Value) (lines prose.Lines) {
	countOnlyIn := func(these, others [][2]int) int {
		isInOthers := func(pair [2]int) bool { return slices.Contains(others, pair) }
		return len(slices.DeleteFunc(slices.Clone(these), isInOthers))
	}
	if missing := countOnlyIn(expected.Pairs, given.Pairs); missing > 0 {
		lines.Sayf("You left out %s.", prose.Count(missing, "pair"))
	}
	if extra := countOnlyIn(given.Pairs, expected.Pairs); extra > 0 {
		lines.Sayf("You have %s too many.", prose.Count(extra, "pair"))
	}
	return lines
}

// strayNeighbor points to a cell that is too far away for the list that it was put in.
func strayNeighbor(w explain.Writer, v mark.Verdict) prose.Text {
	if v.Kind != mark.Neighbors || !w.Source.HasDistances() {
		return nil
	}
	strays := set.Without(v.Given.Cells, slices.Concat([]int{v.A}, v.Expected.Cells, w.Lists.Tie(v.A))...)
	if len(strays) == 0 {
		return nil
	}
	return prose.Textf("%s is %s away, and another cell is nearer.",
		w.Cell(strays[0]), prose.Decimal(w.Distances.Between(v.A, strays[0])))
}
