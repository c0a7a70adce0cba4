package mark_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/mark"
)

func verdicts(t *testing.T, w *model.Result, texts ...string) []mark.Verdict {
	t.Helper()
	var answers []mark.Answer
	for _, text := range texts {
		more, err := mark.ParseAnswers(w, text)
		if err != nil {
			t.Fatal(err)
		}
		answers = append(answers, more...)
	}
	marked, err := mark.Mark(t.Context(), w, answers...)
	if err != nil {
		t.Fatal(err)
	}
	return marked
}

func mistakes(v mark.Verdict) (names []string) {
	for _, finding := range v.Findings {
		names = append(names, finding.Mistake.Name)
	}
	return names
}

func TestRightAnswers(t *testing.T) {
	for spec, byRemark := range map[string]map[mark.Remark][]string{
		"five-cell": {
			"": {
				"N(C) = {A, D}", "n(c) = d,a", "N(C) = D A", "N(C)=AD", "d(a, b) = 1,0", "w(A,B) = 2/6", "w(B,A) = 0.33", "w(A-B) = 0,333", "w(A,B) = 1/3 ≈ 0.3333",
				"edges = A-B, A-C, B-C, C-D, C-E, D-E", "edges = {(E,D), (E,C), (D,C), (C,B), (C,A), (B,A)}", "edges = AB AC BC CD CE DE",
				"N(A) ∩ N(B) = {C}", "shared(A,C) = {}", "shared(A,C) = ∅", "N(A) U N(B) = A,B,C", "|N(A) ∪ N(B)| = 3", "w(A,D) = 0",
				"m = 1 1/3", "m = 1⅓", "m = 4 × 1/3", "w_AB = ⅓", "W[A,B] = 1/3 (0.33)", "w(A,B) = 1/(2+2-1)", "k_A = 1/3", "N(C): A and D",
				"best = AB CDE", "clusters = AB, CDE", "best = A,B C,D,E", "best = (A, B), (C, D, E)", "Q(AB CDE) = 7/32", "Q(A, B, C, D, E) = 0",
				"w(A,B) = |N(A) ∩ N(B)| / |N(A) ∪ N(B)| = 1/3", "term(AB) = in / 2m - 9/64 = 7/64",
				"m = 4/3", "m = 1.33", "Q = 0.22", "Q(AB|CDE) = 7/32", "best = {A,B},{C,D,E}", "Σin({A,B}) = 2/3", "w({A,B},{C,D,E}) = 1/3",
			},
			mark.RoundedWeights: {"m = 1.32", "tot({A,B}) = 0.99"},
			mark.OtherBest:      {"best = {D,E},{A,B,C}"},
			mark.DiagonalEntry:  {"w({A,B},{A,B}) = 2/3"},
		},
		"six-point": {
			"": {
				"d(1,6) = 1.02", "d(1,6) = √1.04", "m = 5", "strength(1) = 2", "in({1,2,3}) = 6", "tot({1,2,3}) = 6", "Q({1,2,3},{4,5,6}) = 0.48",
				"best = {1,2,3},{4,5,6}", "dQ(3 -> {1,2}) = 0.24", "ΔQ(3 → {1,2}) = 6/25", "w(3,4) = 0", "w({1,2,3},{4,5,6}) = 0",
				"Q({1},{2},{3},{4},{5},{6}) = -0.17", "Q({1},{2},{3},{4},{5},{6}) = −0.18", // a half rounds either way
			},
			mark.ScaledGain: {"dQ(3 -> {1,2}) = 1.2", "dQ(3 -> {1,2}) = 2.4"},
			mark.WithSelf:   {"N(1) = {1,2,3}"},
		},
		"six-point partition=1,2|3,4,5,6":       {"": {"dQ(3 -> {1,2}) = 0.4"}},
		"six-point weight=inverse":              {"": {"w(1,2) = 7.07"}, mark.RoundedDistances: {"w(1,2) = 7.14"}},
		"five-cell k=1":                         {"": {"Q = undefined", "m = 0", "kept = none"}},
		"five-cell symmetrize=mutual":           {"": {"best = {A,B},{D,E}", "Q({A,B},{D,E}) = 1/2"}, mark.OtherBest: {"best = {A,B,C},{D,E}"}},
		"decimal-tie.csv k=1 symmetrize=mutual": {"": {"N(B) = A", "edges = A-B"}, mark.OtherTie: {"N(B) = C", "edges = {B,C}"}},
		"two-lists.txt symmetrize=shared":       {"": {"w(U,V) = 2/6", "union(U,V) = {a,b,c,d,e,f}"}},
		"self-loop.csv":                         {"": {"m = 5", "strength(A) = 3", "w(A,A) = 1", "Q({A,B},{C,D}) = 0.3"}},
		"pbmc":                                  {"": {"w(AAAGCCTGGCTAAC-1, AAATTCGATGCACA-1) = 6/34", "m = 7246.26"}},
	} {
		w := exampletest.Result(t, spec)
		for remark, texts := range byRemark {
			for _, text := range texts {
				if v := verdicts(t, w, text)[0]; !v.Correct || v.Remark != remark {
					t.Errorf("%s: %s: correct %t with remark %q, want %q", spec, text, v.Correct, v.Remark, remark)
				}
			}
		}
	}
}

func TestWrongAnswers(t *testing.T) {
	for _, c := range [][3]string{
		{"five-cell", "w(A,B) = 1", "self self-as-neighbor weight"},
		{"five-cell", "w(A,B) = 0.35", ""},
		{"five-cell", "w(A,B) = 0.3", ""},
		{"five-cell", "w(A,B) = 0.34", ""},
		{"five-cell", "w(A,B) = 1/4", "double-counted-union"},
		{"five-cell", "N(C) = {C, D}", "self-as-neighbor row-order"}, // it is also E's list
		{"five-cell", "N(C) = {A, C, D}", "self"},
		{"five-cell", "N(A) = {C, E}", "row-order"},
		{"five-cell", "edges = A-B, A-C, C-D, D-E", "symmetrization"},
		{"five-cell", "Q = undefined", "k"},
		{"six-point", "m = 5.6", "prune"},
		{"six-point", "m = 8", "self"}, // with the diagonal that Seurat prints
		{"six-point prune=0.2", "m = 5", "prune"},
		{"six-point", "Q({1,2,3},{4,5,6}) = -0.02", "inside-once"},
		{"six-point", "Q({1,2,3},{4,5,6}) = 0.655", "no-diagonal"},
		{"six-point", "Q = 0.123", ""},
		{"path.csv", "best = {A,B},{C,D},{E,F}", ""},
		{"self-loop.csv", "strength(A) = 2", "loop"},
	} {
		if v := verdicts(t, exampletest.Result(t, c[0]), c[1])[0]; v.Correct || strings.Join(mistakes(v), " ") != c[2] {
			t.Errorf("%s: %s: correct %t with slips %q, want %q", c[0], c[1], v.Correct, mistakes(v), c[2])
		}
	}
}

func TestLaterAnswersFollowFromTheFirstWrongStep(t *testing.T) {
	// With N(C) = {D, E}, A–C and B–C weigh 0, and C–D, C–E and D–E weigh 1/3 like A–B.
	marked := verdicts(t, exampletest.Result(t, "five-cell"),
		"w(C,D) = 1/3", "N(A) = {B,C}", "N(C) = {D,E}", "shared(C,D) = {E}", "w(A,B) = 0.9", "strength(D) = 2/3", "m = 1.9", "Q = 5")
	var got []string
	for _, v := range marked {
		got = append(got, map[[3]bool]string{{true}: "right", {false, true}: "first", {false, false, true}: "follows", {}: "wrong"}[[3]bool{v.Correct, v.First, v.Follows}])
	}
	if want := "follows right first follows wrong follows follows wrong"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestSeveralAnswersOnALineAreEachMarked(t *testing.T) {
	for text, want := range map[string]string{
		"w(A,B) = 1/4, w(B,C) = 1/3":           "[false true]",
		"w(A,B) = 1/3 and w(A,C) = 0":          "[true true]",
		"N(A) = B,C; N(C) = A, D, m = 8/6 = 1": "[true true false]",
		"w(A,B) = w(A,C) = 1/3":                "[true false]",
		"m = 4/3   Q = 0.5":                    "[true false]",
	} {
		var got []bool
		for _, v := range verdicts(t, exampletest.Result(t, "five-cell"), text) {
			got = append(got, v.Correct)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestMatrices(t *testing.T) {
	const header = ",A,B,C,D,E\n"
	for _, c := range []struct {
		kind       *mark.Kind
		text, want string
	}{
		{mark.WeightMatrix, header + "A,0,1/3,0,0,0\nB,.33,0,.333,0,0\nC,0,1/3,0,0,1/3\nD,0,0,0,0,1/3\nE,0,0,1/3,1/3,0", "true [] [] []"},
		{mark.WeightMatrix, "0\n1/3 0\n0 1/3 0\n0 0 0 0\n0 0 1/3 1/3 0", "true [] [] []"},
		{mark.WeightMatrix, header + "A,0,1/3,0,0,0\nB,1/3,0,1/3,0,0\nC,0,0,0,0,1/3\nD,0,0,0,0,1/3\nE,0,0,1/3,1/3,0", "false [[2 1]] [0 4]"},
		{mark.WeightMatrix, header + "A,0,1,0,0,0\nB,1,0,1,0,0\nC,0,1,0,0,1\nD,0,0,0,0,1\nE,0,0,1,1,0", "false [[0 1] [1 0] [1 2] [2 1] [2 4] [3 4] [4 2] [4 3]] [4] [weight unweighted]"},
		{mark.WeightMatrix, header + "A,1,1/3,0,7,0\nB,1/3,0,1/3,0,0\nC,0,1/3,0,0,1/3\nD,7,0,0,0,1/3\nE,0,0,1/3,1/3,0", "false [[0 0] [0 3] [3 0]] [1 2 3] []"},
		{mark.ArrowMatrix, "0 1 1 0 0\n1 0 1 0 0\n1 0 0 1 0\n0 0 1 0 1\n0 0 1 1 0", "true [] [] []"},
		{mark.CandidateMatrix, "0 1 1 0 0\n1 0 0 0 0\n1 0 0 1 0\n0 0 1 0 1\n0 0 0 1 0", "false [[1 2] [2 1] [2 4] [4 2]] [] [symmetrization]"},
	} {
		w := exampletest.Result(t, "five-cell")
		answer, err := feedback.ReadMatrix(t.Context(), w.Source, c.kind, "matrix", strings.NewReader(c.text))
		if err != nil {
			t.Fatal(err)
		}
		marked, _ := mark.Mark(t.Context(), w, answer)
		var failed []int
		for at, check := range graph.Checks {
			if marked[0].Checks[check] != nil {
				failed = append(failed, at)
			}
		}
		if got := fmt.Sprint(marked[0].Correct, marked[0].WrongEntries, failed, mistakes(marked[0])); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

var unreadable = []string{"", "m", "m =", "x = 1", "N(Z) = {A}", "N(A) = {Z}", "w(A) = 1", "m = five", "best = {A,B}", "shared(A,A) = {}", "edges = A-Z", "m = 1/0"}

func TestUnreadableAnswers(t *testing.T) {
	w := exampletest.Result(t, "five-cell")
	for _, text := range unreadable {
		if answer, err := mark.ParseAnswers(w, text); err == nil {
			t.Errorf("%q was read as %+v", text, answer)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, text := range slices.Concat(unreadable, []string{
		"d(A,B) = 1", "N(C) = {A, D}", "edges = A-B, (B,C)", "N(A) ∩ N(B) = C", "|union(A,B)| = 3", "w(A,B) = √2", "in({A,B}) = 1", "term(A) = 0",
		"Q({A,B},{C,D,E}) = 0,22", "best = AB|CDE", "dQ(A -> {B}) = 1e-2", "dQ({A,B} -> {}) = 0", "w({A},{B,C}) = undefined", "clusters = ABCDE", "candidate(A,B) = no",
	}) {
		f.Add(text, "N(A) = {A}")
	}
	workings := []*model.Result{
		exampletest.Result(f, "five-cell"), exampletest.Result(f, "five-cell k=1"), exampletest.Result(f, "self-loop.csv partition=A,B|C,D"),
		exampletest.Result(f, "duplicates.csv k=1 weight=fuzzy"),
	}
	f.Fuzz(func(t *testing.T, text, earlier string) {
		for _, w := range workings {
			answers, err := mark.ParseAnswers(w, text)
			if err != nil {
				continue
			}
			answer := answers[0]
			others, _ := mark.ParseAnswers(w, earlier)
			marked, err := feedback.Check(t.Context(), w, append(answers, others...)...)
			if err != nil {
				continue
			}
			corrected := answer.Question.Text + " = " + feedback.Literal(w.Source, answer.Kind, marked[0].Expected)
			if again, err := answer.Answer(w, corrected); err != nil {
				t.Fatalf("%s: %v", corrected, err)
			} else if marked, _ := mark.Mark(t.Context(), w, again); !marked[0].Correct {
				t.Fatalf("our own answer %s is marked wrong", corrected)
			}
		}
	})
}
