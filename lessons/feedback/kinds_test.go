package feedback_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// working is a wrong answer, and what its working must show.
type working struct {
	spec   string // five-cell if empty
	answer string // for a matrix, its rows

	holds []string // parts of the working, in order; spaces do not count
	// The last line of the working has a calculation "subject = … = value".
	subject, value string
}

// The questions are chosen so that a line about another quantity, cell or
// cluster would end in another value.
var workings = map[*mark.Kind][]working{
	mark.Distance: {
		{answer: "d(C,E) = 9", holds: []string{"d(C,E) = 2"}},
		{spec: "six-point", answer: "d(1,6) = 9", holds: []string{"d(1,6) =", "√1.04 ≈ 1.0198"}},
	},
	mark.Neighbors: {{answer: "N(C) = {B,E}", holds: []string{"D at 1.5", "A at 1.8", "N(C) = {D, A}"}}},
	mark.ArrowMatrix: {{
		answer: "0 1 1 0 0; 1 0 1 0 0; 1 1 0 1 0; 0 0 1 0 1; 0 0 1 1 0",
		holds:  []string{"C–B is 0, not 1.", "B is not in N(C)"},
	}},
	mark.IsCandidate: {
		{answer: "candidate(C,B) = no", holds: []string{"B lists C", "B–C is a candidate"}},
		{answer: "candidate(A,D) = yes", holds: []string{"A–D is not a candidate"}},
	},
	mark.Candidates: {
		{answer: "edges = A-B", holds: []string{"N(A) = {B, C}", "N(E) = {D, C}", "either cell lists the other"}},
		{spec: "path.csv", answer: "edges = A-B", holds: []string{"gives its weights directly"}},
	},
	mark.CandidateMatrix: {{
		answer: "0 1 1 0 0; 1 0 0 0 0; 1 0 0 1 1; 0 0 1 0 1; 0 0 1 1 0",
		holds:  []string{"B–C is 1, not 0.", "B–C is a candidate"},
	}},
	mark.Shared:     {{answer: "shared(B,C) = {E}", holds: []string{"{A,C}", "{A,D}", "{A}"}}},
	mark.Union:      {{answer: "union(B,C) = {E}", holds: []string{"{A,C}", "{A,D}", "{A,C,D}"}}},
	mark.SharedSize: {{answer: "|shared(B,C)| = 9", holds: []string{"{A}", "share 1 cell."}}},
	mark.UnionSize:  {{answer: "|union(B,C)| = 9", holds: []string{"{A,C,D}", "union has 3 cells."}}},
	mark.Weight: {
		{spec: "six-point", answer: "w(4,5) = 9", holds: []string{"w(4,5) =", "= 1/2"}},
		{spec: "six-point", answer: "w(3,4) = 9", holds: []string{"w(3,4) =", "= 1/5", "pruned"}},
		{answer: "w(A,D) = 9", holds: []string{"(A,D) = 0", "not a candidate"}},
	},
	mark.Kept: {{spec: "six-point", answer: "kept = 1-2", holds: []string{"N(1) = {2, 3}", "kept if", "0.25"}}},
	mark.WeightMatrix: {{
		answer: "0 1/3 0 0 0; 1/3 0 1/3 0 0; 0 1/3 0 0 1/4; 0 0 0 0 1/3; 0 0 1/4 1/3 0",
		holds:  []string{"C–E is 1/3, not 0.25.", "w(C,E) =", "= 1/3"},
	}},
	mark.Strength: {{spec: "six-point", answer: "strength(5) = 9", subject: "strength(5)", value: "3/2"}},
	mark.M: {
		{answer: "m = 9", subject: "m", value: "4/3"},
		{spec: "five-cell k=1", answer: "m = 9", holds: []string{"m = 0", "no edges"}},
	},
	mark.TwoM: {{answer: "2m = 9", subject: "2m", value: "8/3"}},
	mark.In: {
		// Twice the 1/2 of 4–5.
		{spec: "six-point", answer: "in({4,5}) = 9", holds: []string{"{4,5}"}, subject: "Σin", value: "1"},
		{spec: "five-cell k=1", answer: "in({A,B}) = 9", holds: []string{"Σin = 0", "no edges"}},
	},
	mark.Tot: {
		// 1 + 3/2.
		{spec: "six-point", answer: "tot({4,5}) = 9", holds: []string{"{4,5}"}, subject: "Σtot", value: "5/2"},
		{spec: "five-cell k=1", answer: "tot({A,B}) = 9", holds: []string{"Σtot = 0", "no edges"}},
	},
	// (2/3)/(8/3) − (4/3)²/(8/3)² is 0 for {B,C}, and (2/3)/(8/3) − 1/(8/3)² is 7/64 for {D,E}.
	mark.Term: {
		{answer: "term({B,C}) = 9", holds: []string{"2m = 8/3", "{B,C}"}, subject: "term", value: "0"},
		{answer: "term({D,E}) = 9", holds: []string{"2m = 8/3", "{D,E}"}, subject: "term", value: "7/64"},
	},
	mark.Q: {
		{answer: "Q = 9", holds: []string{"{A,B}", "7/64", "{C,D,E}", "7/64"}, subject: "Q", value: "7/32"},
		// 0.04 − 0.04 + 0.24, which is not the algorithm's partition.
		{spec: "six-point", answer: "Q({1,2},{3},{4,5,6}) = 9", subject: "Q", value: "0.24"},
		{spec: "five-cell k=1", answer: "Q = 9", holds: []string{"Q is undefined"}},
	},
	mark.DeltaQ: {
		// 2/5 − 4·2/50.
		{spec: "six-point", answer: "dQ(3 -> {1,2}) = 9", holds: []string{"join {1,2}"}, subject: "ΔQ", value: "6/25"},
		// Q goes from 0.08 to 0.48.
		{
			spec: "six-point partition=1,2|3,4,5,6", answer: "dQ(3 -> {1,2}) = 9",
			holds: []string{"leave {4,5,6}", "join {1,2}"}, subject: "ΔQ", value: "2/5",
		},
	},
	mark.Between: {
		// 4–6 and 5–6.
		{spec: "six-point", answer: "w({4,5},{6}) = 9", holds: []string{"weight", "= 1/2 + 1 = 3/2"}},
		// A loop counts each inside edge once.
		{spec: "six-point", answer: "w({1,2,3},{1,2,3}) = 9", holds: []string{"= 1 + 1 + 1 = 3"}},
	},
	mark.ListSize:       {{answer: "|N(C)| = 9", holds: []string{"N(C) = {D, A}", "has 2 cells."}}},
	mark.CandidateCount: {{answer: "|edges| = 9", holds: []string{"N(A) = {B, C}", "gives 6 candidates."}}},
	mark.KeptCount:      {{answer: "kept = 9", holds: []string{"kept if", "leaves 4 edges."}}},
	mark.Degree:         {{answer: "deg(B) = 9", holds: []string{"A–B (1/3), B–C (1/3)", "B has 2 edges."}}},
	mark.Jaccard: {
		// A–D is not a candidate, but {B,C} and {C,E} share 1 of 3.
		{answer: "J(A,D) = 9", holds: []string{"{B,C}", "{C,E}"}, subject: "J", value: "1/3"},
		{answer: "J({A,B,C},{B,C,D}) = 9", holds: []string{"2/4"}, subject: "J", value: "1/2"},
	},
	// 1 − 2·2/14.
	mark.PairTerm: {{spec: "two-triangles.txt", answer: "B(A,B) = 9", holds: []string{"2m = 14", "= 5/7"}}},
	// 1/7 − 2·2/98 and 1/7 − 3·2/98.
	mark.Move: {
		{spec: "two-triangles.txt", answer: "A joins C", holds: []string{"join {B}", "5/49", "{C}", "4/49"}},
	},
	mark.Clusters:     {{answer: "clusters = ABCDE", holds: []string{"Louvain stops at {A,B} {C,D,E}", "Q = 7/32"}}},
	mark.ClusterCount: {{answer: "|clusters| = 9", holds: []string{"{A,B} {C,D,E}", "has 2 clusters."}}},
	mark.Best: {
		{spec: "six-point", answer: "best = {1,2,3,4,5,6}", holds: []string{"best is", "{1,2,3} {4,5,6}:", "0.48"}},
		// Louvain stops at three pairs, with 13/50. Two halves give 2 × (4/10 − 1/4).
		{spec: "path.csv", answer: "best = AB, CD, EF", holds: []string{"best is", "{A,B,C} {D,E,F}:", "3/10"}},
	},
}

func TestTheWorkingIsAboutWhatWasAsked(t *testing.T) {
	for _, kind := range mark.Kinds {
		if len(workings[kind]) == 0 {
			t.Errorf("%s needs a case in workings", kind)
		}
		for _, c := range workings[kind] {
			lines := c.lines(t, kind)
			wantInOrder(t, c.answer, squeeze(lines.Joined("\n").String()), squeezeEach(c.holds)...)
			if last := lines[len(lines)-1].String(); c.subject != "" && !endsIn(last, c.subject, c.value) {
				t.Errorf("%s: want %s = … = %s in %q", c.answer, c.subject, c.value, last)
			}
		}
	}
}

func (c working) lines(t *testing.T, kind *mark.Kind) prose.Lines {
	t.Helper()
	spec := cmp.Or(c.spec, "five-cell")
	var note feedback.Note
	if kind.Shape == mark.Matrix {
		note = checkMatrix(t, exampletest.Result(t, spec), kind, c.answer)
	} else {
		note = checkText(t, spec, c.answer)[0]
	}
	if note.Kind != kind || len(note.Working) == 0 {
		t.Fatalf("%s: got %s with the working %q, want %s with a working", c.answer, note.Kind, note.Working, kind)
	}
	return note.Details()
}

func squeeze(text string) string { return strings.ReplaceAll(text, " ", "") }

func squeezeEach(texts []string) (squeezed []string) {
	for _, text := range texts {
		squeezed = append(squeezed, squeeze(text))
	}
	return squeezed
}

var (
	endOfCalculation = regexp.MustCompile(`, |  `)
	equalSign        = regexp.MustCompile(` [=≈] `)
	decimal          = regexp.MustCompile(`^−?\d+\.\d+$`)
)

// endsIn reports whether the line's calculation of the subject ends in the
// value, or in the value and then its decimal.
func endsIn(line, subject, value string) bool {
	_, calculation, found := strings.Cut(" "+line, " "+subject+" = ")
	stages := equalSign.Split(endOfCalculation.Split(calculation, 2)[0], -1)
	last := len(stages) - 1
	isBeforeDecimal := slices.Index(stages, value) == last-1 && last > 0 && decimal.MatchString(stages[last])
	return found && (stages[last] == value || isBeforeDecimal)
}
