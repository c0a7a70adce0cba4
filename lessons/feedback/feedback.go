// Package feedback puts the marks for a learner's answers into words.
package feedback

import (
	"context"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

// Note is what the learner is told about one answer.
type Note struct {
	mark.Verdict
	Heading prose.Line     // the answer, marked
	Matrix  *explain.Table // for a whole matrix, its entries, marked
	Remarks prose.Lines    // the likely mistakes, or why it counts as right
	Working prose.Lines    // the right working, for a wrong answer
}

// Details returns the lines under the heading.
func (n Note) Details() prose.Lines { return slices.Concat(n.Remarks, n.Working) }

// Terms returns the terms that the note uses.
func (n Note) Terms() []*glossary.Term {
	return slices.Concat(kindWordings[n.Kind].pane.Terms, n.Details().Terms())
}

// Check marks the answers and writes a note on each.
func Check(ctx context.Context, r *model.Result, answers ...mark.Answer) ([]Note, error) {
	verdicts, err := mark.Mark(ctx, r, answers...)
	if err != nil {
		return nil, err
	}
	notes := make([]Note, len(verdicts))
	for i, v := range verdicts {
		if notes[i], err = write(ctx, newWriter(v.Result), v); err != nil {
			return nil, err
		}
	}
	return notes, nil
}

// newWriter keeps a note on real data within one screen.
func newWriter(r *model.Result) explain.Writer {
	return explain.Writer{Result: r, Names: explain.Briefly(r.Source)}
}

func write(ctx context.Context, w explain.Writer, v mark.Verdict) (note Note, err error) {
	note = Note{Verdict: v, Heading: heading(w, v)}
	if v.Kind.Shape == mark.Matrix {
		note.Matrix = new(markedMatrix(w, v))
	}
	switch {
	case v.Correct:
		note.Remarks = Remarks(v)
		return note, nil
	case v.Follows:
		note.Remarks.Sayf("You worked it out correctly from your earlier answers, so fix those first.")
		return note, nil
	case v.First:
		note.Remarks.Sayf("This is the first step that went wrong.")
	}
	if lines := faultOfVisit(w, v); lines != nil {
		note.Remarks.Add(lines...)
		return note, nil
	}
	note.Remarks.Add(unequalLinks(v)...)
	note.Remarks.Add(likelyMistakes(w, v)...)
	if v.Kind.Shape == mark.Matrix {
		note.Working = entryWorking(w, v)
		return note, nil
	}
	working, err := Working(ctx, w.Result, v.Question)
	isSaid := func(line prose.Line) bool { return note.Remarks.Has(compareFirst(line.Text)) }
	note.Working = slices.DeleteFunc(working, isSaid)
	return note, err
}

// Tick returns the sign that starts a line about a right or a wrong answer.
func Tick(isRight bool, spoken string) prose.Text {
	return prose.Drawn(explain.Tick(isRight).Text+" ", spoken)
}

func heading(w explain.Writer, v mark.Verdict) prose.Line {
	const mostPairs = 30 // real data has tens of thousands
	if v.Correct {
		return prose.Right.Linef("%s%s", Tick(true, "Right: "), shortened(v.Text))
	}
	answer := prose.Textf("%s%s", Tick(false, "Wrong: "), strings.TrimSuffix(shortened(v.Text), "."))
	switch {
	case v.Kind.Shape == mark.Matrix:
		return prose.Wrong.Linef("%s has %s.", answer, prose.Count(len(v.WrongEntries), "wrong value"))
	case v.Turn != nil || v.NoCluster != nil:
		return prose.Wrong.Of(answer)
	case v.Kind == mark.Move && len(v.Expected.Cells) == 0:
		return prose.Wrong.Linef("%s; %s should stay.", answer, w.Node(v.Groups[0]))
	case v.Kind == mark.Move:
		return prose.Wrong.Linef("%s; %s should join %s.", answer, w.Node(v.Groups[0]), w.Group(v.Expected.Cells))
	case len(v.Expected.Pairs) > mostPairs:
		return prose.Wrong.Linef("%s; there should be %s.", answer, prose.Count(v.Expected.PairCount(), "pair"))
	}
	return prose.Wrong.Linef("%s; it should be %s.", answer, Show(w.Names, v.Kind.Shape, v.Expected))
}

// shortened cuts the middle out of a text that would take more than two lines.
func shortened(text string) string {
	const start, end = 110, 40
	if runes := []rune(text); len(runes) > start+end {
		return string(runes[:start]) + "…" + string(runes[len(runes)-end+1:])
	}
	return text
}

// AllCorrect reports whether every answer is right.
func AllCorrect(notes []Note) bool {
	return !slices.ContainsFunc(notes, func(n Note) bool { return !n.Correct })
}

// Summary closes a list of notes.
func Summary(notes []Note) prose.Line {
	var right, following int
	var start, outlook prose.Text
	for _, n := range notes {
		switch {
		case n.Correct:
			right++
		case n.First && n.Kind == mark.Move:
			start = prose.Textf("Start with the first wrong move.")
		case n.First:
			start = prose.Textf("Start with %s.", shortened(n.Question.Text))
		case n.Follows:
			following++
		}
	}
	if following > 0 {
		outlook = prose.Textf("When you fix the earlier steps, that will also fix %s.",
			prose.Count(following, "later answer"))
	}
	score := prose.Textf("%d of %d right.", right, len(notes))
	return prose.Headline.Of(prose.Join([]prose.Text{score, start, outlook}, " "))
}
