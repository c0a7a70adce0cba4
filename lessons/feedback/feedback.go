// Package feedback puts the marks for a learner's answers into words.
package feedback

import (
	"context"
	"slices"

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
		if notes[i], err = write(ctx, explain.NewWriter(r), v); err != nil {
			return nil, err
		}
	}
	return notes, nil
}

func write(ctx context.Context, w explain.Writer, v mark.Verdict) (note Note, err error) {
	note = Note{Verdict: v, Heading: heading(w, v)}
	if v.Kind.Shape == mark.Matrix {
		note.Matrix = new(markedMatrix(w, v))
	}
	switch {
	case v.Correct:
		note.Remarks = Remarks(w, v)
		return note, nil
	case v.Follows:
		note.Remarks.Sayf("It follows rightly from your earlier answers, so mend those first.")
		return note, nil
	case v.First:
		note.Remarks.Sayf("This is the first step that went wrong.")
	}
	note.Remarks.Add(likelyMistakes(w, v)...)
	if v.Kind.Shape == mark.Matrix {
		note.Working = entryWorking(w, v)
		return note, nil
	}
	note.Working, err = Working(ctx, w.Result, v.Question)
	return note, err
}

// Tick returns the sign that starts a line about a right or a wrong answer.
func Tick(isRight bool, spoken string) prose.Text {
	return prose.Drawn(explain.Tick(isRight).Text+" ", spoken)
}

func heading(w explain.Writer, v mark.Verdict) prose.Line {
	if v.Correct {
		return prose.Right.Linef("%s%s", Tick(true, "Right: "), v.Text)
	}
	answer := prose.Textf("%s%s", Tick(false, "Wrong: "), v.Text)
	if v.Kind.Shape == mark.Matrix {
		return prose.Wrong.Linef("%s has %s.", answer, prose.Count(len(v.WrongEntries), "wrong value"))
	}
	const mostPairs = 100 // real data has tens of thousands
	if pairs := v.Expected.Pairs; len(pairs) > mostPairs {
		return prose.Wrong.Linef("%s; it should be %s.", answer, w.PairList(pairs))
	}
	return prose.Wrong.Linef("%s; it should be %s.", answer, Show(w.Names, v.Kind.Shape, v.Expected))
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
		case n.First:
			start = prose.Textf("Start with %s.", n.Question.Text)
		case n.Follows:
			following++
		}
	}
	if following > 0 {
		outlook = prose.Textf("Mending earlier steps will also mend %s.", prose.Count(following, "later answer"))
	}
	score := prose.Textf("%d of %d right.", right, len(notes))
	return prose.Headline.Of(prose.Join([]prose.Text{score, start, outlook}, " "))
}
