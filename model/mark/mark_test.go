package mark_test

import (
	"cmp"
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

func parse(t *testing.T, w *model.Result, text string) []mark.Answer {
	t.Helper()
	answers, err := mark.ParseAnswers(w, text)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func markAll(t *testing.T, w *model.Result, answers ...mark.Answer) []mark.Verdict {
	t.Helper()
	marked, err := mark.Mark(t.Context(), w, answers...)
	if err != nil {
		t.Fatal(err)
	}
	return marked
}

func verdicts(t *testing.T, w *model.Result, texts ...string) []mark.Verdict {
	t.Helper()
	var answers []mark.Answer
	for _, text := range texts {
		answers = append(answers, parse(t, w, text)...)
	}
	return markAll(t, w, answers...)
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
				// Distances and lists.
				"d(a, b) = 1,0",
				"N(C) = {A, D}", "n(c) = d,a", "N(C) = D A", "N(C)=AD", "N(C): A and D",
				// Candidates.
				"edges = A-B, A-C, B-C, C-D, C-E, D-E", "edges = AB AC BC CD CE DE",
				"edges = {(E,D), (E,C), (D,C), (C,B), (C,A), (B,A)}",
				// Sets.
				"N(A) ∩ N(B) = {C}", "shared(A,C) = {}", "shared(A,C) = ∅", "N(A) U N(B) = A,B,C", "|N(A) ∪ N(B)| = 3",
				// Weights.
				"w(A,B) = 2/6", "w(B,A) = 0.33", "w(A-B) = 0,333", "w(A,B) = 1/3 ≈ 0.3333", "w(A,D) = 0",
				"w_AB = ⅓", "W[A,B] = 1/3 (0.33)", "w(A,B) = 1/(2+2-1)",
				"w(A,B) = |N(A) ∩ N(B)| / |N(A) ∪ N(B)| = 1/3",
				// Sums of weights.
				"m = 4/3", "m = 1.33", "m = 1 1/3", "m = 1⅓", "m = 4 × 1/3",
				"k_A = 1/3", "Σin({A,B}) = 2/3", "w({A,B},{C,D,E}) = 1/3",
				// Modularity.
				"Q = 0.22", "Q(AB CDE) = 7/32", "Q(AB|CDE) = 7/32", "Q(A, B, C, D, E) = 0",
				"term(AB) = in / 2m - 9/64 = 7/64",
				// Partitions.
				"best = AB CDE", "best = A,B C,D,E", "best = (A, B), (C, D, E)", "best = {A,B},{C,D,E}",
				"clusters = AB, CDE",
			},
			mark.RoundedWeights: {"m = 1.32", "tot({A,B}) = 0.99"},
			mark.OtherBest:      {"best = {D,E},{A,B,C}"},
			mark.DiagonalEntry:  {"w({A,B},{A,B}) = 2/3"},
		},
		"six-point": {
			"": {
				"d(1,6) = 1.02", "d(1,6) = √1.04", "w(3,4) = 0",
				"m = 5", "strength(1) = 2", "in({1,2,3}) = 6", "tot({1,2,3}) = 6", "w({1,2,3},{4,5,6}) = 0",
				"Q({1,2,3},{4,5,6}) = 0.48", "best = {1,2,3},{4,5,6}",
				"dQ(3 -> {1,2}) = 0.24", "ΔQ(3 → {1,2}) = 6/25",
				"Q({1},{2},{3},{4},{5},{6}) = -0.17", "Q({1},{2},{3},{4},{5},{6}) = −0.18", // a half rounds either way
			},
			mark.ScaledGain: {"dQ(3 -> {1,2}) = 1.2", "dQ(3 -> {1,2}) = 2.4"},
			mark.WithSelf:   {"N(1) = {1,2,3}"},
		},
		"six-point partition=1,2|3,4,5,6": {"": {"dQ(3 -> {1,2}) = 0.4"}},
		"six-point weight=inverse":        {"": {"w(1,2) = 7.07"}, mark.RoundedDistances: {"w(1,2) = 7.14"}},
		"five-cell k=1":                   {"": {"Q = undefined", "m = 0", "kept = none"}},
		"two-lists.txt symmetrize=shared": {"": {"w(U,V) = 2/6", "union(U,V) = {a,b,c,d,e,f}"}},
		"five-cell symmetrize=mutual": {
			"":             {"best = {A,B},{D,E}", "Q({A,B},{D,E}) = 1/2"},
			mark.OtherBest: {"best = {A,B,C},{D,E}"},
		},
		"decimal-tie.csv k=1 symmetrize=mutual": {
			"":            {"N(B) = A", "edges = A-B"},
			mark.OtherTie: {"N(B) = C", "edges = {B,C}"},
		},
		"self-loop.csv": {"": {"m = 5", "strength(A) = 3", "w(A,A) = 1", "Q({A,B},{C,D}) = 0.3"}},
		"pbmc":          {"": {"w(AAAGCCTGGCTAAC-1, AAATTCGATGCACA-1) = 6/34", "m = 7246.26"}},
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
	for _, c := range []struct{ spec, answer, want string }{
		{"five-cell", "w(A,B) = 1", "self weight"},
		{"five-cell", "w(A,B) = 0.35", ""},
		{"five-cell", "w(A,B) = 0.3", ""},
		{"five-cell", "w(A,B) = 0.34", ""},
		{"five-cell", "w(A,B) = 1/4", "double-counted-union"},
		{"five-cell", "N(C) = {C, D}", "self-as-neighbor"},
		{"five-cell", "N(C) = {A, C, D}", "self"},
		{"five-cell", "N(A) = {C, E}", ""}, // it is D's list, but that is no evidence of swapped rows
		{"five-cell", "edges = A-B, A-C, C-D, D-E", "symmetrization"},
		{"five-cell", "Q = undefined", ""},
		{"six-point", "m = 5.6", "prune"},
		{"six-point", "m = 8", "self"}, // with the diagonal that Seurat prints
		{"six-point prune=0.2", "m = 5", "prune"},
		{"six-point", "Q({1,2,3},{4,5,6}) = -0.02", "inside-once"},
		{"six-point", "Q({1,2,3},{4,5,6}) = 0.655", "no-diagonal"},
		{"six-point", "Q = 0.123", ""},
		{"path.csv", "best = {A,B},{C,D},{E,F}", ""},
		{"self-loop.csv", "strength(A) = 2", "loop"},
	} {
		v := verdicts(t, exampletest.Result(t, c.spec), c.answer)[0]
		if got := strings.Join(mistakes(v), " "); v.Correct || got != c.want {
			t.Errorf("%s: %s: correct %t with mistakes %q, want %q", c.spec, c.answer, v.Correct, got, c.want)
		}
	}
}

// standing names a verdict. It has two names, or more, only if the marking is at fault.
func standing(v mark.Verdict) string {
	var names []string
	if v.Correct {
		names = append(names, "right")
	}
	if v.First {
		names = append(names, "first")
	}
	if v.Follows {
		names = append(names, "follows")
	}
	return cmp.Or(strings.Join(names, " and "), "wrong")
}

func TestLaterAnswersFollowFromTheFirstWrongStep(t *testing.T) {
	// With N(C) = {D, E}, A–C and B–C weigh 0, and C–D, C–E and D–E weigh 1/3 like A–B.
	steps := []struct{ answer, want string }{
		{"w(C,D) = 1/3", "follows"},
		{"N(A) = {B,C}", "right"},
		{"N(C) = {D,E}", "first"},
		{"shared(C,D) = {E}", "follows"},
		{"w(A,B) = 0.9", "wrong"},
		{"strength(D) = 2/3", "follows"},
		{"m = 1.9", "follows"},
		{"Q = 5", "wrong"},
	}
	var answers []string
	for _, step := range steps {
		answers = append(answers, step.answer)
	}
	for at, v := range verdicts(t, exampletest.Result(t, "five-cell"), answers...) {
		if got := standing(v); got != steps[at].want {
			t.Errorf("%s: got %s, want %s", v.Text, got, steps[at].want)
		}
	}
}

func TestSeveralAnswersOnALineAreEachMarked(t *testing.T) {
	for text, want := range map[string]string{
		"w(A,B) = 1/4, w(B,C) = 1/3":                "[false true]",
		"w(A,B) = 1/3 and w(A,C) = 0":               "[true true]",
		"N(A) = B,C; N(C) = A, D, m = 8/6 = 1":      "[true true false]",
		"N(C) = {D,E} = 2":                          "[false true]",
		"shared(A,B) = {C} = 2":                     "[true false]",
		"N(A) = {B,C} because nearest; N(B): {D,E}": "[true false]",
		"w(A,B) = w(A,C) = 1/3":                     "[true false]",
		"m = 4/3   Q = 0.5":                         "[true false]",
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
		kind *mark.Kind
		text string
		want string // its start: whether correct, the wrong entries, the failed checks and the mistakes
	}{
		{
			mark.WeightMatrix,
			header + "A,0,1/3,0,0,0\nB,.33,0,.333,0,0\nC,0,1/3,0,0,1/3\nD,0,0,0,0,1/3\nE,0,0,1/3,1/3,0",
			"true [] [] []",
		},
		{
			mark.WeightMatrix,
			"0\n1/3 0\n0 1/3 0\n0 0 0 0\n0 0 1/3 1/3 0",
			"true [] [] []",
		},
		{
			mark.WeightMatrix,
			header + "A,0,1/3,0,0,0\nB,1/3,0,1/3,0,0\nC,0,0,0,0,1/3\nD,0,0,0,0,1/3\nE,0,0,1/3,1/3,0",
			"false [[2 1]] [0 4]",
		},
		{
			mark.WeightMatrix,
			header + "A,0,1,0,0,0\nB,1,0,1,0,0\nC,0,1,0,0,1\nD,0,0,0,0,1\nE,0,0,1,1,0",
			"false [[0 1] [1 0] [1 2] [2 1] [2 4] [3 4] [4 2] [4 3]] [4] [weight]",
		},
		{
			mark.WeightMatrix,
			header + "A,1,1/3,0,7,0\nB,1/3,0,1/3,0,0\nC,0,1/3,0,0,1/3\nD,7,0,0,0,1/3\nE,0,0,1/3,1/3,0",
			"false [[0 0] [0 3] [3 0]] [1 2 3] []",
		},
		{
			mark.ArrowMatrix,
			"0 1 1 0 0\n1 0 1 0 0\n1 0 0 1 0\n0 0 1 0 1\n0 0 1 1 0",
			"true [] [] []",
		},
		{
			mark.CandidateMatrix,
			"0 1 1 0 0\n1 0 0 0 0\n1 0 0 1 0\n0 0 1 0 1\n0 0 0 1 0",
			"false [[1 2] [2 1] [2 4] [4 2]] [] [symmetrization]",
		},
	} {
		w := exampletest.Result(t, "five-cell")
		answer, err := feedback.ReadMatrix(t.Context(), w.Source, c.kind, "matrix", strings.NewReader(c.text))
		if err != nil {
			t.Fatal(err)
		}
		v := markAll(t, w, answer)[0]
		var failed []int
		for at, check := range graph.Checks {
			if v.Checks[check] != nil {
				failed = append(failed, at)
			}
		}
		got := fmt.Sprint(v.Correct, v.WrongEntries, failed, mistakes(v))
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

var unreadable = []string{
	"m", "m =", "m = lots", "m = 1/0", // no value
	"x = 1", "w(A) = 1", "shared(A,A) = {}", // no such question
	"N(Z) = {A}", "N(A) = {Z}", "edges = A-Z", // no such cell
	"best = {A,B}", // cells left out
}

func TestUnreadableAnswers(t *testing.T) {
	w := exampletest.Result(t, "five-cell")
	for _, text := range unreadable {
		if answer, err := mark.ParseAnswers(w, text); err == nil {
			t.Errorf("%q was read as %+v", text, answer)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, text := range slices.Concat(unreadable, asPeopleWrite, []string{
		"A joins B, B stays, dQ(C -> A) = 0.1", "{A,B} joins C", "move(E) = stays",
		"d(A,B) = 1", "N(C) = {A, D}", "edges = A-B, (B,C)", "candidate(A,B) = no",
		"N(A) ∩ N(B) = C", "|union(A,B)| = 3", "w(A,B) = √2",
		"in({A,B}) = 1", "term(A) = 0", "w({A},{B,C}) = undefined", "Q({A,B},{C,D,E}) = 0,22",
		"best = AB|CDE", "clusters = ABCDE", "dQ(A -> {B}) = 1e-2", "dQ({A,B} -> {}) = 0",
	}) {
		f.Add(text, "N(A) = {A}")
	}
	workings := []*model.Result{
		exampletest.Result(f, "five-cell"),
		exampletest.Result(f, "five-cell k=1"),
		exampletest.Result(f, "self-loop.csv partition=A,B|C,D"),
		exampletest.Result(f, "duplicates.csv k=1 weight=fuzzy"),
	}
	f.Fuzz(func(t *testing.T, text, earlier string) {
		for _, w := range workings {
			answers, err := mark.ParseAnswers(w, text)
			if err != nil || answers == nil {
				continue
			}
			others, _ := mark.ParseAnswers(w, earlier)
			marked, err := feedback.Check(t.Context(), w, append(answers, others...)...)
			if err != nil {
				continue
			}
			answer := marked[0]
			if answer.Turn != nil || answer.NoCluster != nil || answer.From != nil && answer.Kind != mark.Move {
				continue // no value makes it right by itself
			}
			corrected := feedback.Literal(w.Source, answer.Kind, answer.Expected)
			again, err := answer.Question.Answer(w, corrected)
			if err != nil {
				t.Fatalf("%s: %v", corrected, err)
			}
			if !markAll(t, w, again)[0].Correct {
				t.Fatalf("our own answer %s is marked wrong", corrected)
			}
		}
	})
}
