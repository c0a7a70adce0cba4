package feedback_test

import (
	"errors"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
)

// The expected values in this package's tests are worked by hand from these facts.
//
// five-cell has k = 2, no self, union and Jaccard. N(A) = {B,C}, N(B) = {A,C},
// N(C) = {D,A}, N(D) = {C,E} and N(E) = {D,C}. A–B, B–C, C–E and D–E weigh 1/3,
// and A–C and C–D are candidates that weigh 0. So m = 4/3, and the strengths of A
// to E are 1/3, 2/3, 2/3, 1/3 and 2/3.
//
// six-point has k = 2, self, shared and Jaccard. N(1) = {2,3}, N(2) = {1,3},
// N(3) = {1,2}, N(4) = {5,3}, N(5) = {4,6} and N(6) = {5,4}. 1–2, 1–3, 2–3 and 5–6
// weigh 1, and 4–5 and 4–6 weigh 1/2. Pruning at 0.25 removes 1–4, 2–4 and 3–4,
// which weigh 1/5. So m = 5, and the strengths are 2, 2, 2, 1, 3/2 and 3/2.

func check(t *testing.T, r *model.Result, answers ...mark.Answer) []feedback.Note {
	t.Helper()
	notes, err := feedback.Check(t.Context(), r, answers...)
	if err != nil {
		t.Fatal(err)
	}
	return notes
}

// checkText marks answers, one a line, on a source with settings.
func checkText(t *testing.T, spec, text string) []feedback.Note {
	t.Helper()
	r := exampletest.Result(t, spec)
	script, err := feedback.ReadAny(t.Context(), r, text)
	if err := errors.Join(err, script.Failure()); err != nil {
		t.Fatal(err)
	}
	return check(t, r, script.Answers...)
}

// checkMatrix marks a matrix whose rows end in semicolons.
func checkMatrix(t *testing.T, r *model.Result, kind *mark.Kind, rows string) feedback.Note {
	t.Helper()
	in := strings.NewReader(strings.ReplaceAll(rows, ";", "\n"))
	answer, err := feedback.ReadMatrix(t.Context(), r.Source, kind, "matrix", in)
	if err != nil {
		t.Fatal(err)
	}
	return check(t, r, answer)[0]
}

// wantInOrder fails unless the text holds each part, one after the other, and no fault of format.
func wantInOrder(t *testing.T, about, text string, parts ...string) {
	t.Helper()
	if strings.Contains(text, "%!") {
		t.Errorf("%s: a format is faulty in:\n%s", about, text)
	}
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Errorf("%s: want %q in its place in:\n%s", about, part, text)
			return
		}
	}
}

func TestTheHeadingGivesTheRightValue(t *testing.T) {
	for answer, want := range map[string]string{
		"m = 8/6":             "✓ m = 8/6",
		"m = 2":               "✗ m = 2; it should be 4/3 ≈ 1.3333.",
		"N(C) = D, E":         "✗ N(C) = D, E; it should be {A, D}.",
		"candidate(B,C) = no": "✗ candidate(B,C) = no; it should be yes.",
		"kept = none":         "✗ kept = none; it should be A–B, B–C, C–E, D–E.",
		"clusters = ABCDE":    "✗ clusters = ABCDE; it should be {A,B} {C,D,E}.",
	} {
		heading := checkText(t, "five-cell", answer)[0].Heading
		if heading.String() != want {
			t.Errorf("got %q, want %q", heading, want)
		}
		if spoken := heading.Text.Spoken().String(); strings.ContainsAny(spoken, "✓✗") {
			t.Errorf("a screen reader gets %q", spoken)
		}
	}
}

func TestTheHeadingDoesNotListThousandsOfPairs(t *testing.T) {
	if heading := checkText(t, "pbmc", "kept = none")[0].Heading.String(); len(heading) > 300 {
		t.Errorf("the heading has %d bytes", len(heading))
	}
}

func TestOnlyTheFirstWrongStepIsWorkedOut(t *testing.T) {
	// With N(C) = {D,E}, C and D share E out of {C,D,E}, so 1/3 follows.
	notes := checkText(t, "five-cell", "w(C,D) = 1/3\nN(A) = {B,C}\nN(C) = {D,E}")
	follows, right, first := notes[0], notes[1], notes[2]
	wantInOrder(t, "w(C,D)", follows.Remarks.Joined("\n").String(), "from your earlier answers")
	wantInOrder(t, "N(C)", first.Remarks.Joined("\n").String(), "the first step that went wrong")
	if follows.Working != nil || right.Details() != nil || first.Working == nil {
		t.Errorf("the details are %q, %q and %q", follows.Details(), right.Details(), first.Details())
	}
	wantInOrder(t, "summary", feedback.Summary(notes).String(), "1 of 3 right.", "Start with N(C).", "1 later answer.")
	if feedback.AllCorrect(notes) || !feedback.AllCorrect(notes[1:2]) {
		t.Error("AllCorrect should hold for the right answer alone")
	}
}

func TestAMatrixHasItsWrongEntriesMarked(t *testing.T) {
	// Row C lacks the 1/3 that row B has for B–C.
	const rows = "0 1/3 0 0 0; 1/3 0 1/3 0 0; 0 0 0 0 1/3; 0 0 0 0 1/3; 0 0 1/3 1/3 0"
	note := checkMatrix(t, exampletest.Result(t, "five-cell"), mark.WeightMatrix, rows)
	wantInOrder(t, "heading", note.Heading.String(), "has 1 wrong value.")
	wantInOrder(t, "symmetry", note.Matrix.Notes[0].String(), "✗", "fails at B–C")
	wantInOrder(t, "working", note.Working.Joined("\n").String(), "C–B is 1/3, not 0.")
}

// With N(A) = {B, D} and the true N(C) = {A, D}, A–C shares D and weighs 1/3, though it truly weighs 0.
func TestSetArithmeticSaysWhatTheLearnersOwnSetsGive(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	list, err := ask(r, mark.Neighbors, "N(A)")
	if err != nil {
		t.Fatal(err)
	}
	ownList, err := reply(r, list, "{B, D}")
	if err != nil {
		t.Fatal(err)
	}
	const rows = "0, 0, 0, 0, 0; 0, 0, 1/3, 0, 0; 0, 1/3, 0, 0, 1/3; 0, 0, 0, 0, 1/3; 0, 0, 1/3, 1/3, 0"
	matrix, err := reply(r, mark.WeightMatrix.OfGroups(), rows)
	if err != nil {
		t.Fatal(err)
	}
	checks := check(t, r, ownList, matrix)[1].Matrix.Notes.Joined("\n").String()
	wantInOrder(t, "the checks", checks, "set arithmetic fails at A–C:", "your own sets, which give w(A,C) = 1/3.")
}

func TestAnswersAreReadFromANotebook(t *testing.T) {
	const page = "# Step 2\n\n1. N(C) = {A, D}   # nearest first\r\n- `m = 4/3`\n(a) w(A,B) = w(B,C) = 1/3\n"
	if notes := checkText(t, "five-cell", page); len(notes) != 4 || !feedback.AllCorrect(notes) {
		t.Errorf("got %s, want 4 of 4 right", feedback.Summary(notes))
	}
}

func TestUnreadableAnswersAreRefusedWithAReason(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for text, want := range map[string]string{
		"# only a comment":               "holds no answers",
		"m = 4/3\n\nN(Z) = {A}":          "line 3",
		strings.Repeat("m = 1\n", 2_001): "limit of 2000",
	} {
		var script feedback.Script
		err := script.AddFile(r, "", strings.NewReader(text))
		err = errors.Join(err, script.Failure())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestAValueInTheMillionsIsShownSoThatItCanBeCopied(t *testing.T) {
	// The distance is 2,000,000 × √2 = 2,828,427.1247.
	r := exampletest.Solve(t, exampletest.Read(t, "cell,x,y\nA,0,0\nB,2000000,2000000\nC,1,0", ""))
	answers, err := mark.ParseAnswers(r, "d(A,B) = 1, d(B,A) = 2828427.12")
	if err != nil {
		t.Fatal(err)
	}
	notes := check(t, r, answers...)
	wantInOrder(t, "heading", notes[0].Heading.String(), "it should be 2828427.12.")
	if literal := feedback.Literal(r.Source, mark.Distance, notes[0].Expected); literal != "2828427.12" {
		t.Errorf("the answer key has %s", literal)
	}
	if !notes[1].Correct {
		t.Error(notes[1].Heading)
	}
}
