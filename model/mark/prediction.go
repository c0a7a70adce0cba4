package mark

import (
	"context"
	"regexp"
	"strings"

	"snnlab/model"
)

// A prediction asks what an answer would be under one other setting: "N(A) if k is 3 = {B,C,D}".

var predicting = regexp.MustCompile(
	`(?i)^([^=]*?)\s+if\s+(\pL+)(?:\s+is\s|\s+were\s|\s*=|\s)\s*([^\s=:]+)\s*[=:≈](.*)$`)

// withoutCondition takes the "if" out of a prediction. For any other text, the condition has no Option.
func withoutCondition(text string) (rest string, condition model.Assignment) {
	m := predicting.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil || settingNamed(m[2]) == nil {
		return text, condition
	}
	return m[1] + " = " + m[4], settingNamed(m[2]).To(m[3])
}

// statementWithCondition returns the index of the statement that had the "if", in what withoutCondition left.
// The "if" stood before the first = sign, but earlier statements may be written without one.
func statementWithCondition(rest string) int {
	before, _, _ := strings.Cut(rest, "=")
	return len(splitLine(before+"= 0")) - 1
}

// If returns the question as a prediction.
func (q Question) If(condition model.Assignment) Question {
	q.Condition = condition
	q.Text += " if " + condition.Option.Name + " is " + condition.Value
	return q
}

// IsPrediction reports whether the question is about another setting.
func (q Question) IsPrediction() bool { return q.Condition.Option != nil }

// Supposing returns the result that a question is about: r itself, unless the question is a prediction.
func (q Question) Supposing(ctx context.Context, r *model.Result) (*model.Result, error) {
	if !q.IsPrediction() {
		return r, nil
	}
	if !q.Condition.Option.Applies(r.Source) {
		return nil, q.Condition.Option.NoEffect(r.Source)
	}
	w, _, err := r.Assign(q.Condition)
	if err != nil {
		return nil, err
	}
	return w.Solve(ctx)
}

// markPrediction lets a prediction follow from those wrong answers whose right value its setting does not change.
func markPrediction(ctx context.Context, r *model.Result, answer Answer, wrong []Verdict) (Verdict, error) {
	other, err := answer.Supposing(ctx, r)
	if err != nil {
		return Verdict{}, err
	}
	var answers []Answer
	for _, v := range wrong {
		if there, err := Solve(ctx, other, v.Question); err == nil && v.Kind.Shape.Agrees(there, v.Expected) {
			answers = append(answers, v.Answer)
		}
	}
	verdicts, err := markTogether(ctx, other, []Answer{answer})
	if err == nil && !verdicts[0].Correct && answers != nil {
		verdicts, err = markTogether(ctx, other, append(answers, answer))
	}
	if err != nil {
		return Verdict{}, err
	}
	v := verdicts[len(verdicts)-1]
	v.First = false
	return v, nil
}
