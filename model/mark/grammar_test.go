package mark_test

import (
	"fmt"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/mark"
)

// In five-cell, w(A,B) = 1/3, m = 4/3, N(C) = {A, D} and Q = 7/32.
var asPeopleWrite = []string{
	"w(A,B) = 33.3 %",
	"w(A,B) = one out of three",
	"w(A,B) = a third",
	"w(A,B) = 3^-1",
	"w(A,B) = 1 ÷ 3",
	"w(A,B) = 0.33 (rounded)",
	"w(A,B) is about 0.33",
	"2a) w(A,B) = 1/3.",
	"Question 4: J(N(A), N(B)) = 1/3",
	"w(A,B) = 1/3 because they share C",
	"w(A,B) = 1/3 for k = 2",
	"k = 2, so N(C) = A & D",
	"J({A,B},{B,C}) = 1/3",
	"m = [1 + 1 + 1 + 1] x (1/3)",
	"L = 1 1/3",
	"M = 4/3",
	"M = 7/32",
	"Q = 2(1/4 - 9/64)",
	"Q = 2 × [1/4 − (3/8)²]",
	"edges = B to A, C->A, BC, C→D, CE and DE",
	"edges = 6",
	"N(C) = 2 cells",
	"union(A,B) = three",
	"deg(B) = 2 edges",
	"clusters = AB and CDE",
	"clusters = A B; C D E",
	"clusters = 2",
	"candidate(A,D) = No.",
	"B(A,B) = 1/3 - 1/12",
	"w(A,C) = no edge",
	"w(A,C) = 0/4 = 0, so no edge",
	"N(C) = D (1.5), A (1.8)",
	"SNN(A,B) = {C}",
	"d(A,C) = 1,8 cm",
	"number of edges = 4",
	"neighbors of C are A and D",
	"weight of A-B = 1/3",
	"A join B",
	"move A to B",
	"#1 joins #2",
	"w(A,B) ~ 0.33",
	"w（A，B）＝1/3",
	`N(C) = "A", "D"`,
	"w(A,B) = 0.(3)",
	"tot(cluster 1) = 1",
	"dQ(C -> cluster 1) = 0",
}

func TestAnswersAsPeopleWriteThem(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for _, text := range asPeopleWrite {
		if v := verdicts(t, r, text); len(v) != 1 || !v[0].Correct || v[0].Unequal != nil {
			t.Errorf("%s: got %+v", text, v)
		}
	}
}

func TestNoPartOfALineIsPassedOver(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for text, named := range map[string]string{
		"w(A,B) = 1/4, foo(B,C) = 1/3": "foo", "w(A,B) = 1/3, k = 3": "k = 3", "m = 4/3 or 5/3": "or",
		"w(A,B) = banana = 1/3": "banana", "candidate(A,B) = yes, no": "no", "N(C) = {A, D}, w(A,Z) = 0": "Z",
		"candidate(B,C) = yes, weight 1/2": "weight", "w(A,B) = 1/3 (pruned)": "pruned",
		"w(A,B) = 1/3 as does A-C":                          "as",
		"w(A,B) = 1/3 because C is shared; size A-C = 0.25": "size", "in(cluster 9) = 1": "9",
	} {
		if _, err := mark.ParseAnswers(r, text); err == nil || !strings.Contains(err.Error(), named) {
			t.Errorf("%s: got %v, want %s to be named", text, err, named)
		}
	}
}

func TestAChainIsJudgedByItsEnd(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for text, want := range map[string]string{
		"w(A,B) = 1/4 = 1/3":         "true [[1/4 1/3]]",
		"w(A,B) = 1/3 = 0.25":        "false [[1/3 0.25]]",
		"m = 4 × 0.33 = 1.32 ≈ 1.33": "true []",
	} {
		if v := verdicts(t, r, text)[0]; fmt.Sprint(v.Correct, v.Unequal) != want {
			t.Errorf("%s: got %t %v, want %s", text, v.Correct, v.Unequal, want)
		}
	}
}

func TestOneSetOfAnswersBreaksATieInOneWay(t *testing.T) {
	r := exampletest.Result(t, "decimal-tie.csv k=1 symmetrize=mutual") // B is as far from A as from C
	for answers, want := range map[[2]string]bool{
		{"N(B) = C", "edges = B-C"}: true, {"N(B) = A", "edges = B-C"}: false, {"N(B) = C", "edges = A-B"}: false,
		{"candidate(A,B) = yes", "candidate(B,C) = yes"}: false,
	} {
		if v := verdicts(t, r, answers[:]...); !v[0].Correct || v[1].Correct != want || v[1].BreaksTieTwice == want {
			t.Errorf("%q: got %t and %t", answers, v[0].Correct, v[1].Correct)
		}
	}
}

func TestAChoiceIsFoundByItsLetterOrItsWords(t *testing.T) {
	choices := []string{"It goes up.", "It goes down.", "It stays the same."}
	for reply, want := range map[string]int{
		"b": 1, "(B)": 1, "Q2) c.": 2, "b) It goes down": 1, "it goes UP": 0, "down": 1,
		"the same, because m is fixed": 2,
		"it goes":                      -1, "d": -1, "a) It goes down.": -1, "": -1,
	} {
		if at, found := mark.ParseChoice(reply, choices); found != (want >= 0) || found && at != want {
			t.Errorf("%q: got %d, %t, want %d", reply, at, found, want)
		}
	}
}
