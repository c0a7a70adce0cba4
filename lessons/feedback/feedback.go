// Package feedback puts the marks for a learner's answers into words.
package feedback

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/mark"
)

// Note is what the learner is told about one answer.
type Note struct {
	Correct bool
	Verdict string   // the answer, marked
	Remarks []string // the likely slips, or why it counts as right
	Working []string // the right working, for a wrong answer
	Place   explain.Place
}

// Lines returns the whole note.
func (n Note) Lines() []string { return slices.Concat([]string{n.Verdict}, n.Remarks, n.Working) }

// Write words one verdict.
func Write(w *model.Working, v mark.Verdict) Note {
	note := Note{Correct: v.Correct, Verdict: explain.Tick(v.Correct).Text + " " + v.Text, Place: Place(w, v.Question)}
	switch {
	case v.Correct && v.Remark != "":
		note.Remarks = []string{remark(w, v)}
	case v.Correct:
	case v.Kind.Shape() == mark.Matrix:
		note.Verdict += " has " + explain.Count(len(v.WrongEntries), "wrong value") + "."
		note.Remarks, note.Working = Slips(w, v), entryWorking(w, v)
	default:
		note.Verdict += "; it should be " + Show(w, v.Kind.Shape(), v.Expected) + "."
		note.Remarks, note.Working = Slips(w, v), Working(w, v.Question)
	}
	switch {
	case v.First:
		note.Remarks = slices.Insert(note.Remarks, 0, "This is the first step that went wrong.")
	case v.Follows:
		note.Remarks, note.Working = []string{"It follows rightly from your earlier answers, so mend those first."}, nil
	}
	return note
}

// Show writes a value for reading.
func Show(w *model.Working, shape mark.Shape, v mark.Value) string {
	names := explain.NewNames(w.Source, true)
	switch {
	case v.Undefined:
		return "undefined"
	case shape == mark.Set:
		return names.Set(v.Cells)
	case shape == mark.Pairs && len(v.Pairs) == 0:
		return "none"
	case shape == mark.Pairs:
		pairs := make([]string, len(v.Pairs))
		for at, pair := range v.Pairs {
			pairs[at] = names.Pair(pair[0], pair[1])
		}
		return strings.Join(pairs, ", ")
	case shape == mark.Partition:
		return names.Partition(v.Partition)
	case shape == mark.YesNo && v.Yes:
		return "yes"
	case shape == mark.YesNo:
		return "no"
	}
	return v.Number.Both()
}

// Literal writes a value so that check reads it back as right.
func Literal(w *model.Working, kind mark.Kind, v mark.Value) string {
	set := func(cells []int) string {
		names := make([]string, len(cells))
		for at, i := range cells {
			names[at] = w.Source.Literal(i)
		}
		return "{" + strings.Join(names, ", ") + "}"
	}
	var parts []string
	switch shape := kind.Shape(); {
	case v.Undefined || shape == mark.YesNo || shape == mark.Pairs && len(v.Pairs) == 0:
		return Show(w, shape, v)
	case shape == mark.Set:
		return set(v.Cells)
	case shape == mark.Pairs:
		for _, pair := range v.Pairs {
			parts = append(parts, strings.Replace(w.Source.PairLiteral(pair[0], pair[1]), ",", "–", 1))
		}
	case shape == mark.Partition:
		for _, group := range v.Partition.Groups() {
			parts = append(parts, set(group))
		}
	case shape == mark.Matrix:
		return matrixLiteral(v)
	case kind == mark.Distance:
		return strings.ReplaceAll(v.Number.Decimal(), "−", "-")
	default:
		return strings.ReplaceAll(v.Number.String(), "−", "-")
	}
	return strings.Join(parts, ", ")
}

func matrixLiteral(v mark.Value) string {
	rows := make([]string, len(v.Matrix))
	for i, row := range v.Matrix {
		entries := make([]string, len(row))
		for j, entry := range row {
			entries[j] = entry.String()
		}
		rows[i] = strings.Join(entries, ", ")
	}
	return strings.Join(rows, "; ")
}

func remark(w *model.Working, v mark.Verdict) string {
	ours := Show(w, v.Kind.Shape(), v.Expected)
	instead := func(lead string) string {
		if v.Kind.Shape() == mark.Matrix {
			return ""
		}
		return " " + lead + " " + ours + "."
	}
	switch v.Remark {
	case mark.RoundedDistances:
		return "That follows from distances rounded to two places." + instead("Unrounded, it is")
	case mark.RoundedWeights:
		return "That follows from weights rounded to two places." + instead("Unrounded, it is")
	case mark.OtherTie:
		return "You broke a tie the other way, which is just as right." + instead("Where the earlier row wins, it is")
	case mark.OtherBest:
		return fmt.Sprintf("It ties with %s at Q = %s.", ours, v.Expected.Number.Both())
	case mark.WithSelf:
		return "With self on, a cell is in its own set but takes none of the k places, so both forms are right."
	case mark.ScaledGain:
		return "That is ΔQ times m or 2m, as some texts give it; it ranks moves alike." + instead("ΔQ itself is")
	case mark.DiagonalEntry:
		return "That is the merged node's diagonal entry, Σin." + instead("Its loop weighs half of that,")
	}
	return ""
}

// Summary closes a list of notes.
func Summary(verdicts []mark.Verdict) string {
	right, follows, first := 0, 0, ""
	for _, v := range verdicts {
		switch {
		case v.Correct:
			right++
		case v.First:
			first = " Start with " + v.Question.Text + "."
		case v.Follows:
			follows++
		}
	}
	summary := fmt.Sprintf("%d of %d right.%s", right, len(verdicts), first)
	if follows > 0 {
		summary += fmt.Sprintf(" Mending earlier steps will also mend %s.", explain.Count(follows, "later answer"))
	}
	return summary
}
