package feedback

import (
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// remark is a right answer that differs from ours.
type remark struct {
	explain.Writer
	verdict mark.Verdict
}

// instead is a sentence that gives our own answer. A matrix is too long for one.
func (r remark) instead(lead string) prose.Text {
	ours := Show(r.Names, r.verdict.Kind.Shape, r.verdict.Expected)
	if ours == nil {
		return nil
	}
	return prose.Textf(" %s %s.", lead, ours)
}

const unrounded = "With no rounding, it is"

// remarkWordings say why an answer counts as right.
var remarkWordings = map[mark.Remark]func(r remark) prose.Text{
	mark.RoundedDistances: func(r remark) prose.Text {
		return prose.Textf("Your answer follows from rounded [distances].%s", r.instead(unrounded))
	},
	mark.RoundedWeights: func(r remark) prose.Text {
		return prose.Textf("Your answer follows from rounded [weights].%s", r.instead(unrounded))
	},
	mark.RoundedSteps: func(r remark) prose.Text {
		return prose.Textf("That follows from rounding in earlier steps.%s", r.instead(unrounded))
	},
	mark.CutOff: func(r remark) prose.Text {
		return prose.Textf("You cut off the later digits, and did not round.%s", r.instead("In full, it is"))
	},
	mark.OtherTie: func(r remark) prose.Text {
		return prose.Textf("You broke a [tie] the other way, which is also correct.%s",
			r.instead("Where the earlier cell wins, the answer is"))
	},
	mark.OtherBest: func(r remark) prose.Text {
		ours := r.verdict.Expected.Partition
		return prose.Textf("It ties with %s at [Q] = %s.", r.Groups(ours), prose.Both(r.ScoreOf(ours).Q))
	},
	mark.WithSelf: func(remark) prose.Text {
		return prose.Textf("With [self] on, a cell is in its own set but takes none of the [k] places, " +
			"so both forms are right.")
	},
	mark.ScaledGain: func(r remark) prose.Text {
		return prose.Textf("That is [ΔQ] times [m] or 2m, as some texts give it; it ranks moves in the same order.%s",
			r.instead("ΔQ itself is"))
	},
	mark.DiagonalEntry: func(r remark) prose.Text {
		return prose.Textf("That is the merged node's [diagonal] entry, [Σin].%s",
			r.instead("Its loop weighs half of that,"))
	},
	mark.TwoMeanings: func(r remark) prose.Text {
		return prose.Textf("Books use this name in two ways. Your answer is right for %s.", meanings[r.verdict.Kind])
	},
	mark.SizeOnly: func(remark) prose.Text {
		return prose.Words("That is how many there are. If the question asks which they are, name them too.")
	},
	mark.SkippedMoves: func(remark) prose.Text {
		return prose.Textf("That is right after the moves that come before it, which you did not write down.")
	},
}

// meanings describe the kinds that share a name with another.
var meanings = map[*mark.Kind]string{
	mark.M: "m, the total weight", mark.Q: "Q, the modularity",
	mark.Strength: "the strength, which adds the weights", mark.Degree: "the number of edges",
	mark.KeptCount: "the edges that are kept", mark.CandidateCount: "the candidates, before any is dropped",
}

// Remarks says why a right answer counts as right, if it differs from ours, and what in its chain does not hold.
func Remarks(v mark.Verdict) (lines prose.Lines) {
	if v.Remark != "" {
		lines.Add(prose.Sentence.Of(remarkWordings[v.Remark](remark{newWriter(v.Result), v})))
	}
	return append(lines, unequalLinks(v)...)
}

func unequalLinks(v mark.Verdict) (lines prose.Lines) {
	const most = 2
	for _, links := range v.Unequal[:min(len(v.Unequal), most)] {
		lines.Sayf("In your chain, %s is not equal to %s. Only the end of a chain is marked.",
			shortened(links[0]), shortened(links[1]))
	}
	return lines
}
