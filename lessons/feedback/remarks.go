package feedback

import (
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// remarkWordings say why an answer counts as right. Ours is the expected answer, or nil for a matrix.
var remarkWordings = map[mark.Remark]func(ours prose.Text, v mark.Verdict) prose.Text{
	mark.RoundedDistances: func(ours prose.Text, _ mark.Verdict) prose.Text {
		return prose.Textf("That follows from [distances] rounded to two places.%s", instead("Unrounded, it is", ours))
	},
	mark.RoundedWeights: func(ours prose.Text, _ mark.Verdict) prose.Text {
		return prose.Textf("That follows from [weights] rounded to two places.%s", instead("Unrounded, it is", ours))
	},
	mark.OtherTie: func(ours prose.Text, _ mark.Verdict) prose.Text {
		return prose.Textf("You broke a [tie] the other way, which is just as right.%s",
			instead("Where the earlier row wins, it is", ours))
	},
	mark.OtherBest: func(ours prose.Text, v mark.Verdict) prose.Text {
		return prose.Textf("It ties with %s at [Q] = %s.", ours, prose.Both(v.Expected.Number.Value))
	},
	mark.WithSelf: func(prose.Text, mark.Verdict) prose.Text {
		return prose.Textf("With [self] on, a cell is in its own set but takes none of the [k] places, " +
			"so both forms are right.")
	},
	mark.ScaledGain: func(ours prose.Text, _ mark.Verdict) prose.Text {
		return prose.Textf("That is [ΔQ] times [m] or 2m, as some texts give it; it ranks moves alike.%s",
			instead("ΔQ itself is", ours))
	},
	mark.DiagonalEntry: func(ours prose.Text, _ mark.Verdict) prose.Text {
		return prose.Textf("That is the merged node's [diagonal] entry, [Σin].%s",
			instead("Its loop weighs half of that,", ours))
	},
}

// instead is a sentence that gives our own answer, if it can be given.
func instead(lead string, ours prose.Text) prose.Text {
	if ours == nil {
		return nil
	}
	return prose.Textf(" %s %s.", lead, ours)
}

// Remarks says why a right answer counts as right, if it differs from ours.
func Remarks(w explain.Writer, v mark.Verdict) (lines prose.Lines) {
	if v.Remark != "" {
		lines.Add(prose.Sentence.Of(remarkWordings[v.Remark](Show(w.Names, v.Kind.Shape, v.Expected), v)))
	}
	return lines
}
