package course

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

// Ask makes the task of answering a question that check knows.
func Ask(ctx context.Context, r *model.Result, q mark.Question) (*Task, error) {
	want, err := questionFact(ctx, r, q)
	if err != nil {
		return nil, err
	}
	return want.task(r), nil
}

// ask makes the task of answering a fact, such as "w(A,B)", as it is after the reveal.
func (e evaluator) ask(ctx context.Context, text string) (*Task, error) {
	want, err := e.fact(ctx, text)
	if err != nil {
		return nil, err
	}
	if strings.Contains(text, " with ") {
		return nil, errors.New("a question cannot use \"with\"; put the settings under the question's own set")
	}
	isMove := want.question != nil && want.question.Kind == mark.DeltaQ
	if isMove && !e.after.Settings.Partition.Equal(e.before.Settings.Partition) {
		e.found.addf(e.line, "this ΔQ is worked out after the question's set has moved cells; "+
			"move them on the next screen")
	}
	r, err := e.after.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return want.task(r), nil
}

func (f fact) task(r *model.Result) *Task {
	answer := f.showInFull(r.Source)
	if f.isDecimal {
		answer = f.show(r.Source)
	}
	if f.question != nil {
		answer = feedback.Statement(*f.question, answer)
	}
	var replies []string
	if f.shape == mark.YesNo {
		replies = []string{explain.YesOrNo(true), explain.YesOrNo(false)}
	}
	form := f.shape.Form()
	if f.isCount {
		form = "a whole number"
	}
	return &Task{Answer: answer, Question: &Question{
		Replies: replies,
		Form:    form,
		Openers: openers(r.Source, f.shape),
		Reply:   feedback.LiteralOfShape(r.Source, f.shape, f.Value),
		Judge:   func(ctx context.Context, reply string) (Judgement, error) { return f.judge(ctx, r, reply) },
	}}
}

// openers returns the characters, besides digits, that a value of some shape can start with.
func openers(source *model.Source, shape mark.Shape) string {
	initials := []rune{'{'}
	for _, name := range source.Cells {
		first := []rune(name)[0]
		initials = append(initials, unicode.ToUpper(first), unicode.ToLower(first))
	}
	switch shape {
	case mark.Number:
		return "-−(."
	case mark.YesNo:
		return "ynYN"
	case mark.Destination:
		return string(initials) + "s"
	}
	return string(initials)
}

func (f fact) judge(ctx context.Context, r *model.Result, reply string) (Judgement, error) {
	if f.question != nil {
		answer, err := f.question.Answer(r, reply)
		if err != nil {
			return Judgement{}, err
		}
		return judgeAnswer(ctx, r, answer)
	}
	given, err := f.shape.Parse(r, reply)
	if err != nil {
		return Judgement{}, err
	}
	isFirstDigits := f.shape == mark.Number && !f.Undefined && given.Number.Starts(f.Number.Value)
	switch {
	case f.agrees(r, given) || isFirstDigits:
		return Judgement{Right: true}, nil
	case f.changeIn != nil:
		return f.judgePrediction(ctx, r, given)
	}
	return Judgement{}, nil
}

func judgeAnswer(ctx context.Context, r *model.Result, answer mark.Answer) (Judgement, error) {
	verdicts, err := mark.Mark(ctx, r, answer)
	if err != nil {
		return Judgement{}, err
	}
	switch v := verdicts[0]; {
	case v.Correct:
		return Judgement{Right: true, Differs: v.Remark == mark.OtherTie, Remarks: feedback.Remarks(v)}, nil
	case v.Kind.Shape == mark.YesNo: // any mistake at all can turn a yes into a no
		return Judgement{}, nil
	default:
		return Judgement{Remarks: feedback.LikeliestMistake(v.FromAGivenGraph())}, nil
	}
}

// judgePrediction marks the whole list of pairs that a wrong prediction implies, to find its mistake.
func (f fact) judgePrediction(ctx context.Context, r *model.Result, given mark.Value) (Judgement, error) {
	whole := f.changeIn.OfGroups()
	implied, err := mark.Solve(ctx, r, whole)
	if err != nil {
		return Judgement{}, err
	}
	// Undo the real change, and make the predicted one.
	for _, pair := range slices.Concat(f.Pairs, given.Pairs) {
		if at := slices.Index(implied.Pairs, pair); at >= 0 {
			implied.Pairs = slices.Delete(implied.Pairs, at, at+1)
		} else {
			implied.Pairs = append(implied.Pairs, pair)
		}
	}
	implied.Pairs = mark.SortedPairs(implied.Pairs)
	verdicts, err := mark.Mark(ctx, r, mark.Answer{Question: whole, Given: implied})
	switch {
	case err != nil:
		return Judgement{}, err
	case verdicts[0].Correct:
		return Judgement{Right: true}, nil
	}
	// The earlier steps are on the screen, so a pair that is overlooked is likelier than a rare mistake in them.
	if v := verdicts[0]; v.HasLikelyMistake() {
		return Judgement{Remarks: feedback.LikeliestMistake(v)}, nil
	}
	return Judgement{Remarks: feedback.Miscount(given, f.Value)}, nil
}

// Option is one choice of a multiple-choice question.
type Option struct {
	Text, Why prose.Text // Why says what is wrong with it
	IsRight   bool
}

func letter(i int) string { return string(rune('a' + i)) }

// Choose makes the task of picking the right option.
func Choose(options []Option) *Task {
	question := &Question{Form: "a letter from a to " + letter(len(options)-1)}
	task := &Task{Question: question}
	var texts []string
	for i, o := range options {
		texts = append(texts, o.Text.String())
		question.Openers += letter(i) + strings.ToUpper(letter(i))
		question.Replies = append(question.Replies, letter(i))
		question.Choices = append(question.Choices, prose.Textf("%s) %s", letter(i), o.Text))
		if o.IsRight {
			task.Answer, question.Reply = question.Choices[i], letter(i)
		}
	}
	question.Judge = func(_ context.Context, reply string) (judgement Judgement, err error) {
		at, found := mark.ParseChoice(reply, texts)
		if !found {
			return judgement, fmt.Errorf("type %s, or the words of one choice", question.Form)
		}
		judgement.Right = options[at].IsRight
		judgement.Remarks.Add(prose.Sentence.Of(options[at].Why))
		return judgement, nil
	}
	return task
}
