package mark_test

import (
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/mark"
)

// The values are those of docs/mathematics.md. At γ = 2, six-point's Q is 1 − 2 × 0.52.
func TestAPredictionIsMarkedUnderItsOwnSetting(t *testing.T) {
	for _, c := range []struct{ source, answer, want string }{
		{"five-cell", "N(A) if k is 3 = {B,C,D}", "right"},
		{"five-cell", "N(A) if k = 3: B, C", "wrong"},
		{"five-cell", "candidate(B,C) if symmetrize mutual = no", "right"},
		{"six-point", "Q({1,2,3},{4,5,6}) if γ is 2 = -0.04", "right"},
		{"six-point", "Q({1,2,3},{4,5,6}) if resolution is 2 = 0.48", "wrong"},
		{"five-cell", "N(A) if k is 9 = {B}", "refused"},
		{"five-cell", "N(A) if colour is red = {B}", "refused"},
	} {
		r, _ := exampletest.Open(t, c.source).Solve(t.Context())
		answers, err := mark.ParseAnswers(r, c.answer)
		var verdicts []mark.Verdict
		if err == nil {
			plain, _ := mark.ParseAnswers(r, "|clusters| = 2")
			verdicts, err = mark.Mark(t.Context(), r, append(answers, plain...)...)
		}
		got := "refused"
		if err == nil && verdicts[1].Correct {
			got = map[bool]string{true: "right", false: "wrong"}[verdicts[0].Correct]
		}
		if got != c.want {
			t.Errorf("%q is %s, want %s: %v", c.answer, got, c.want, err)
		}
	}
}

// At k = 3, five-cell has N(A) = {B, C, D}, w(A,B) = w(B,C) = 1/2 and m = 39/10.
func TestTheOtherSettingCoversItsWholeStatementAndNoMore(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for text, want := range map[string][]bool{
		"N(A) if k is 3 = {B,C,D} = 3":            {true, true},
		"w(A,B) if k is 3 = w(B,C) = 1/2":         {true, true},
		"M if k is 3 = 3.9":                       {true},
		"N(A) if k is 3 = {B,C,D}, N(B) = {A, C}": {true, false},
		"w(A,B) ≈ 0.33, N(A) if k is 3 = {B,C,D}": {false, true},
		"N(Z) if k is 3 = {B,C,D}, N(B) = {A, C}": {false},
	} {
		answers, _ := mark.ParseAnswers(r, text) // the last line has a part that is refused
		var arePredictions []bool
		for _, v := range markAll(t, r, answers...) {
			arePredictions = append(arePredictions, v.IsPrediction())
			if !v.Correct {
				t.Errorf("%q: %s is marked wrong", text, v.Text)
			}
		}
		if !slices.Equal(arePredictions, want) {
			t.Errorf("%q: the predictions are %v, want %v", text, arePredictions, want)
		}
	}
}
