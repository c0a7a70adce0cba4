package feedback_test

import (
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/feedback"
	"snnlab/model/mark"
)

// said is an answer, and the parts of what is said about it.
type said struct {
	spec, answer string
	parts        []string
}

func says(spec, answer string, parts ...string) said { return said{spec, answer, parts} }

var wrongAnswers = map[*mark.Mistake][]said{
	// 1 + 0.2.
	mark.WrongMetric: {says("six-point", "d(1,6) = 1.2", "the manhattan metric gives your 1.2", "here is euclidean")},
	// {A,C} and {A,D} share 1 of 2.
	mark.OverSetSize: {says("five-cell", "J(B,C) = 1/2", "size of one set", "your 1/2", "size of the union")},
	mark.NoChance:    {says("two-triangles.txt", "Q(ABC|DEF) = 12/14", "what chance predicts", "your 12/14")},
	mark.OneTerm:     {says("six-point", "Q = 0.24", "your 0.24 is the term of one cluster")},
	mark.TimesTwoM:   {says("six-point", "Q = 4.8", "2m = 10", "your 4.8", "leidenalg")},
	// With every cell alone Q is −0.18, and the move adds 0.16.
	mark.QForDelta: {says("path.csv", "dQ(A -> B) = -0.02", "your -0.02 is Q after the move")},
	// 1 − 0.52/2.
	mark.InverseResolution: {says("six-point resolution=2", "Q(123|456) = 0.74", "1/γ", "your 0.74", "γ = 2")},
	mark.WrongSelf: {
		// {A,B,C} and {A,C,D} share 2 of 4.
		says("five-cell", "w(A,C) = 1/2", "in its own set", "self is off", "{A, B, C} with {A, C, D}", "your 1/2"),
		// {2,3} and {1,3} share 1 of 3.
		says("six-point", "w(1,2) = 1/3", "out of its own set", "self is on", "{2, 3} with {1, 3}", "your 1/3"),
	},
	mark.SeuratDiagonal: {
		// Six 1s on the diagonal make the matrix add up to 16, not 10.
		says("six-point", "m = 8", "diagonal that Seurat prints", "your 8", "no edge to itself"),
	},
	mark.SelfAsNeighbor: {
		// Row C starts with C at 0 and D at 1.5.
		says("five-cell", "N(C) = {C, D}", "0 on the diagonal", "its own 2 places", "your answer"),
	},
	mark.WrongK: {
		// Row C goes on with E at 2.0.
		says("five-cell", "N(C) = {D, A, E}", "took 3 neighbors", "k is 2"),
		// With one neighbor each, B lists A and C lists D.
		says("five-cell", "union(B,C) = {A, D}", "took 1 neighbor,", "k is 2", "{A} with {D}"),
	},
	mark.WrongRule: {
		// B–C and C–E were chosen by one end only.
		says("five-cell", "edges = A-B, A-C, C-D, D-E", "the mutual rule gives", "here is union"),
		// {B,C} and {C,E} share 1 of 3, but neither A nor D lists the other.
		says("five-cell", "w(A,D) = 1/3", "A–D would weigh your 1/3", "not a candidate under union"),
		// Average halves B–C and C–E, so m = 1. A–D, A–E, B–D and B–E would each add 1/3.
		says("five-cell symmetrize=average", "m = 7/3", "not candidates under average", "your 7/3"),
	},
	mark.SymmetrizedSets: {
		// B and E list C, so C's set grows to {A,B,D,E}, which shares 1 of 5 with {B,C}.
		says("five-cell", "w(A,C) = 1/5", "undirected first", "{B, C} with {A, B, D, E}", "your 1/5"),
	},
	mark.WrongWeight: {
		// The sets {3,4,5} and {4,5,6} share 2 cells.
		says("six-point", "w(4,5) = 2", "the count weight gives your 2", "here is jaccard"),
	},
	mark.DoubleCountedUnion: {
		// One shared cell over 2 + 2.
		says("five-cell", "w(B,C) = 1/4", "dividing by 2 + 2", "your 1/4", "only once"),
		// Two shared cells over 3 + 3, as each set holds its own cell.
		says("six-point", "w(4,5) = 2/6", "dividing by 3 + 3", "your 2/6"),
		// Three ends of edges of 1/4.
		says("five-cell", "tot({A,B}) = 3/4", "dividing by |X| + |Y|", "your 3/4"),
	},
	mark.WrongPruning: {
		// 5 + 3 × 1/5.
		says("six-point", "m = 5.6", "keeping the weights below 0.25", "your 5.6"),
		// The three edges of 1/5 equal the threshold, so they should stay.
		says("six-point prune=0.2", "m = 5", "dropping weights equal to 0.2", "your 5,"),
	},
	mark.InsideOnce: {
		// C–E and D–E, once each.
		says("five-cell", "in({C,D,E}) = 2/3", "inside edge once", "your 2/3", "Σin", "both ends"),
	},
	mark.MForTwoM: {
		// The whole matrix holds each 1/3 twice.
		says("five-cell", "m = 8/3", "your 8/3 is 2m", "each edge once"),
		// 6/5 − (6/5)² + 4/5 − (4/5)².
		says("six-point", "Q({1,2,3},{4,5,6}) = -0.08", "m = 5 and 2m = 10", "your -0.08"),
	},
	mark.TotalWithoutOutside: {
		// 5/3 without the 1/3 of B–C.
		says("five-cell", "tot({C,D,E}) = 4/3", "edges that leave", "your 4/3", "Σtot", "whole strengths"),
	},
	mark.NoDiagonal: {
		// 0.48 + (4 + 4 + 4 + 1 + 2.25 + 2.25)/10².
		says("six-point", "Q({1,2,3},{4,5,6}) = 0.655", "i = j terms", "your 0.655"),
	},
	mark.Unweighted: {
		// Six edges are left after pruning.
		says("six-point", "2m = 12", "each edge as 1", "your 12"),
	},
	mark.NoResolution: {
		// 0.48 is Q at γ = 1.
		says("six-point resolution=2", "Q({1,2,3},{4,5,6}) = 0.48", "leaving γ out", "your 0.48", "γ = 2 "),
	},
	mark.NoLeavingCost: {
		// Joining gains (1/3)/(4/3) − 1·(2/3)/(2·(4/3)²) = 1/16, and leaving {D,E} costs the same.
		says("five-cell partition=A,B|C,D,E", "dQ(C -> {A,B}) = 1/16", "your 1/16", "joining alone", "leaving"),
	},
	mark.WrongLoop: {
		// A has an edge of 1 and a loop of 1, which should count twice.
		says("self-loop.csv", "strength(A) = 2", "loops gives your 2", "w to m", "2w to its cell's strength"),
	},
	mark.RowOrder: {
		// This is d(2,4), which is √(0.5² + 0.2²).
		says("six-point", "d(1,4) = 0.5385", "rows of 1 and 2", "your"),
	},
}

func TestEveryMistakeIsExplained(t *testing.T) {
	for at, mistake := range mark.Mistakes {
		if len(wrongAnswers[mistake]) == 0 {
			t.Errorf("mark.Mistakes[%d], %s, needs a case in wrongAnswers", at, mistake)
		}
		for _, c := range wrongAnswers[mistake] {
			note := checkText(t, c.spec, c.answer)[0]
			found := slices.IndexFunc(note.Findings, func(f mark.Finding) bool { return f.Mistake == mistake })
			if found < 0 {
				t.Errorf("%s: %s comes from %s, but got %q", c.spec, c.answer, mistake, note.Remarks)
				continue
			}
			label := "(" + mistake.Name + ")"
			wantInOrder(
				t,
				c.answer,
				note.Remarks[len(note.Remarks)-len(note.Findings)+found].String(),
				append([]string{label}, c.parts...)...)
		}
	}
}

var fairAnswers = map[mark.Remark]said{
	// 1/0.14, where d(1,2) is √0.02.
	mark.RoundedDistances: says("six-point weight=inverse", "w(1,2) = 7.14", "rounded distances", "it is 7.0711."),
	// 4 × 0.33.
	mark.RoundedWeights: says("five-cell", "m = 1.32", "rounded weights", "it is 4/3"),
	// B is 0.1 from both A and C.
	mark.OtherTie: says("decimal-tie.csv k=1", "N(B) = C", "tie the other way", "is {A}."),
	// The graph is a path of five cells, so it can be cut on either side of C.
	mark.OtherBest: says("five-cell", "best = {A,B,C},{D,E}", "ties with {A,B} {C,D,E}", "Q = 7/32"),
	mark.WithSelf:  says("six-point", "N(1) = {1,2,3}", "self on", "both forms are right"),
	// 2/5 − 4·2/(2·5²) = 6/25, times m = 5.
	mark.ScaledGain: says("six-point", "dQ(3 -> {1,2}) = 1.2", "times m or 2m", "itself is 6/25"),
	// Each term is 7/64, which is 0.11 at two places. Rounding 7/32 itself gives 0.219.
	mark.RoundedSteps: says("five-cell", "Q = 0.220", "rounding in earlier steps", "it is 7/32"),
	mark.CutOff:       says("five-cell", "Q = 0.218", "cut off", "it is 7/32"),
	mark.TwoMeanings:  says("five-cell", "M = 4/3", "two ways", "right for m, the total weight"),
	mark.SizeOnly:     says("five-cell", "union(A,B) = 3", "how many", "name them"),
	mark.SkippedMoves: says("two-triangles.txt", "C joins {A,B}", "did not write down"),
	// Σin of {A,B} is twice the 1/3 of A–B.
	mark.DiagonalEntry: says("five-cell", "w({A,B},{A,B}) = 2/3", "diagonal entry, Σin", "half of that, 1/3"),
}

func TestEveryOtherRightAnswerIsExplained(t *testing.T) {
	for _, remark := range mark.Remarks {
		c, found := fairAnswers[remark]
		if !found {
			t.Errorf("%s needs a case in fairAnswers", remark)
			continue
		}
		note := checkText(t, c.spec, c.answer)[0]
		if note.Remark != remark || note.Working != nil {
			t.Errorf("%s: got remark %q and working %q, want only %q", c.answer, note.Remark, note.Working, remark)
		}
		wantInOrder(t, c.answer, note.Remarks.Joined("\n").String(), c.parts...)
	}
}

func TestAnAnswerThatNoMistakeGivesStillGetsAHint(t *testing.T) {
	for _, c := range []said{
		says("five-cell", "w(A,B) = 0.3", "rounded too far"),
		// 1² + 0.2², with no root taken.
		says("six-point", "d(1,6) = 1.04", "square root"),
		// The sets of 5 and 6 share three cells, and 3 is also a cell's name.
		says("six-point", "shared(5,6) = 3", "names a cell", "|shared(5,6)|"),
		says("five-cell", "kept = A-B, B-C, A-E", "left out C–E and D–E", "A–E should not be there"),
		says("five-cell", "N(C) = {D, E}", "E, at 2, is farther than A, at 1.8."),
		says("five-cell", "shared(A,B) = {B}", "B is not in B's set", "left out C"),
		says("five-cell", "w(A,B) = 1/4 = 0.9", "1/4 is not equal to 0.9", "first: N(A) = {B, C}"),
		says("two-triangles.txt", "C joins A", "not C's turn", "first moves A"),
		says("five-cell", "edges = 4", "write as kept"),
		says("five-cell", "m = 99", "edges that count are A–B (1/3), B–C (1/3), C–E (1/3), D–E (1/3)."),
	} {
		wantInOrder(t, c.answer, checkText(t, c.spec, c.answer)[0].Remarks.Joined("\n").String(), c.parts...)
	}
}

func TestALessonGivesOneCauseAndKeepsTheAnswerBack(t *testing.T) {
	for _, c := range []struct{ answer, says, secret string }{
		{"w(B,C) = 1/4", "dividing by 2 + 2", "1/3"},
		{"w(A,B) = 1", "may be", "1/3"}, // self gives it, and so does the count
		{"N(C) = {B, D}", "B is 3 away", "A"},
	} {
		lines := feedback.LikeliestMistake(checkText(t, "five-cell", c.answer)[0].Verdict).Strings()
		if len(lines) != 1 || !strings.Contains(lines[0], c.says) || strings.Contains(lines[0], c.secret) {
			t.Errorf("%s: got %q, want one line with %q and without %q", c.answer, lines, c.says, c.secret)
		}
	}
}
