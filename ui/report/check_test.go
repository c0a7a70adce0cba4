package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
)

// marksJSON spells the fields out again, so that renaming one fails a test.
type marksJSON struct {
	Correct bool
	Answers []struct {
		Answer, Expected string
		Correct          bool
		Slips            []string
		WrongEntries     [][2]string `json:"wrong_entries"`
		Checks           map[string]bool
	}
}

func parse(t *testing.T, r *model.Result, lines string) []mark.Answer {
	t.Helper()
	script, err := feedback.ReadAny(t.Context(), r, lines)
	if err := errors.Join(err, script.Failure()); err != nil {
		t.Fatal(err)
	}
	return script.Answers
}

// reports returns the marks in both formats.
func reports(t *testing.T, r *model.Result, answers ...mark.Answer) (text string, marks marksJSON) {
	t.Helper()
	notes, err := feedback.Check(t.Context(), r, answers...)
	if err != nil {
		t.Fatal(err)
	}
	var words, data bytes.Buffer
	if err := CheckText(&words, r.Working, notes, false); err != nil {
		t.Fatal(err)
	}
	if err := CheckJSON(&data, r.Source, notes, nil); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data.Bytes(), &marks); err != nil || len(marks.Answers) != len(answers) {
		t.Fatalf("%v:\n%s", err, &data)
	}
	return words.String(), marks
}

func TestACheckReportMarksEachAnswer(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	text, marks := reports(t, r, parse(t, r, "m = 4/3\nw(A,B) = 1")...)
	expectIn(t, text, "✓ m = 4/3", "✗ w(A,B) = 1", "1/3")
	correct, wrong := marks.Answers[0], marks.Answers[1]
	if marks.Correct || !correct.Correct || correct.Slips == nil {
		t.Errorf("%+v", marks)
	}
	if wrong.Correct || wrong.Expected != "1/3" || len(wrong.Slips) == 0 {
		t.Errorf("a count in place of a Jaccard weight gives %+v", wrong)
	}
}

func TestACheckReportNamesTheWrongEntriesOfAMatrix(t *testing.T) {
	r := exampletest.Result(t, "six-point")
	written := strings.Replace(format(Matrix).of(t, r.Working), "4,0,0,0,0,0.5,0.5", "4,0,0,0,0,0.9,0.5", 1)
	answer, err := feedback.ReadMatrix(t.Context(), r.Source, mark.WeightMatrix, "mine", strings.NewReader(written))
	if err != nil {
		t.Fatal(err)
	}
	text, marks := reports(t, r, answer)
	expectIn(t, text, "0.9")
	got := marks.Answers[0]
	if got.Correct || !slices.Equal(got.WrongEntries, [][2]string{{"4", "5"}}) || len(got.Checks) != 5 {
		t.Errorf("%+v", got)
	}
}

func TestTheExpectedValueOfACheckReportIsCorrect(t *testing.T) {
	onEverySetting(t, func(t *testing.T, r *model.Result) {
		questions := []string{"w(#1,#2) = ", "N(#1) = "}
		text, marks := reports(t, r, parse(t, r, questions[0]+"77\n"+questions[1]+"{#2}")...)
		expectIn(t, text, oddNames[0], oddNames[1])
		for i, wrong := range marks.Answers {
			_, again := reports(t, r, parse(t, r, questions[i]+wrong.Expected)...)
			if wrong.Correct || !again.Correct {
				t.Errorf("%+v, and then %+v", wrong, again)
			}
		}
	})
}
