package mark_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/graph"
	"snnlab/model/mark"
)

// weightMatrix returns a symmetric matrix of the five cells, from edges such as "AB=1/3 BC=0.5".
func weightMatrix(edges string) [][]string {
	entries := make([][]string, 5)
	for i := range entries {
		entries[i] = slices.Repeat([]string{"0"}, 5)
	}
	for edge := range strings.FieldsSeq(edges) {
		i, j := edge[0]-'A', edge[1]-'A'
		entries[i][j], entries[j][i] = edge[3:], edge[3:]
	}
	return entries
}

// failingPairs names the pairs that fail a check, each once.
func failingPairs(v mark.Verdict, check *graph.Check) string {
	var pairs []string
	for _, at := range v.Checks[check] {
		if at[0] < at[1] {
			pairs = append(pairs, fmt.Sprintf("%c%c", 'A'+at[0], 'A'+at[1]))
		}
	}
	return strings.Join(pairs, " ")
}

// The right lists are N(A) = B,C  N(B) = A,C  N(C) = D,A  N(D) = C,E  N(E) = D,C.
func TestSetArithmeticUsesTheSetsThatTheLearnerStates(t *testing.T) {
	const right = "AB=1/3 BC=1/3 CE=1/3 DE=1/3"
	// With N(C) = {D,E}, B and C share nothing, and C and D share E of C, D, E.
	const fromOwnList = "AB=1/3 CD=1/3 CE=1/3 DE=1/3"
	for _, c := range []struct{ stated, edges, want string }{
		{"", right, ""},
		{"", "AB=0.33 BC=0.333 CE=1/3 DE=1/3", ""},
		{"", "AB=0.3 BC=0.34 CE=1/3 DE=1/3", "AB BC"},
		{"", fromOwnList, "BC CD"},
		{"N(C) = {A,D}", right, ""},
		{"N(C) = {D,E}", fromOwnList, ""},
		{"N(C) = {D,E}", right, "BC CD"},
		{"N(C) = {D,E}", "AB=1/4 CD=1/3 CE=1/3 DE=1/3", "AB"},
		// With N(B) = {A,E}, neither B nor C lists the other. A–B and B–E share nothing.
		{"N(B) = {A,E}", "CE=1/3 DE=1/3", ""},
		{"N(B) = {A,E}", "BC=0.9 CE=1/3 DE=1/3", "BC"},
		// Only A holds itself: {A,B} shares A with {A,C} and with {D,A}, each of three cells.
		{"N(A) = {A,B}; N(B) = {A,C}", "AB=1/3 AC=1/3 BC=1/3 CE=1/3 DE=1/3", ""},
		{"N(A) = {A,B}; N(B) = {A,C}", "AB=2/3 AC=1/3 BC=1/3 CE=1/3 DE=1/3", "AB"},
		// A stated union of four cells makes A–B weigh 1/4.
		{"union(A,B) = {A,B,C,D}", "AB=1/4 BC=1/3 CE=1/3 DE=1/3", ""},
		{"|union(A,B)| = 4", right, "AB"},
		// A stated weight is no set, so it excuses nothing.
		{"w(A,B) = 1/4", "AB=1/4 BC=1/3 CE=1/3 DE=1/3", "AB"},
	} {
		r := exampletest.Result(t, "five-cell")
		matrix, err := mark.MatrixAnswer(r.Source, mark.WeightMatrix, "matrix", weightMatrix(c.edges))
		if err != nil {
			t.Fatal(err)
		}
		answers := []mark.Answer{matrix}
		for stated := range strings.FieldsFuncSeq(c.stated, func(r rune) bool { return r == ';' }) {
			answers = append(answers, parse(t, r, stated)...)
		}
		verdict := markAll(t, r, answers...)[0]
		if got := failingPairs(verdict, graph.SetArithmetic); got != c.want {
			t.Errorf("%s, given %q: set arithmetic fails at %q, want %q", c.edges, c.stated, got, c.want)
		}
	}
}

// With N(A) = {B,E}, A–E is a candidate. {B,E} and {D,C} share nothing, but that is the fifth check's concern.
func TestCandidatesOnlyAllowsWhatTheLearnersListsAllow(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	matrix, err := mark.MatrixAnswer(r.Source, mark.WeightMatrix, "matrix", weightMatrix("AE=1/3 BD=1/3"))
	if err != nil {
		t.Fatal(err)
	}
	verdict := markAll(t, r, append(parse(t, r, "N(A) = {B,E}"), matrix)...)[1]
	if got := failingPairs(verdict, graph.CandidatesOnly); got != "BD" {
		t.Errorf("it fails at %q", got)
	}
}
