package course

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
)

// Ask makes the task of answering a fact, such as "w(A,B)", as it is after the reveal.
func Ask(ctx context.Context, before *model.Working, after Scene, question string) (*Task, error) {
	e, w := evaluator{ctx, before, after.Working}, after.Working
	want, err := e.fact(question)
	if err != nil {
		return nil, err
	}
	if strings.Contains(question, " with ") {
		return nil, errors.New("a question cannot use \"with\"; put the settings under the question's own set")
	}
	task := &Task{After: after, Answer: want.show(w, "both"), Reply: feedback.Literal(w, kindsByShape[want.shape], want.Value), shape: want.shape}
	if want.decimal {
		task.Answer = want.show(w, "")
	}
	if want.question != nil && want.shape != mark.YesNo && !strings.HasPrefix(question, "|") {
		task.Answer = strings.NewReplacer("dQ(", "ΔQ(", "->", "→").Replace(question) + " = " + task.Answer
	}
	task.judge = func(reply string) (Judgement, error) {
		given, err := want.parse(w, reply)
		switch {
		case err != nil:
			return Judgement{}, err
		case want.question != nil:
			answer, _ := want.question.Answer(w, reply) // it has just been parsed
			return judge(ctx, w, answer)
		case isPrediction(question) && !want.agrees(w, given):
			return e.judgePrediction(question, want, given)
		}
		return Judgement{Right: want.agrees(w, given)}, nil
	}
	return task, nil
}

func judge(ctx context.Context, w *model.Working, answer mark.Answer) (Judgement, error) {
	verdicts, err := mark.Mark(ctx, w, answer)
	if err != nil {
		return Judgement{}, err
	}
	v := verdicts[0]
	if v.Correct {
		return Judgement{true, feedback.Write(w, v).Remarks}, nil
	}
	if v.Kind.Shape() == mark.YesNo { // any slip at all can flip a yes to a no
		return Judgement{}, nil
	}
	return Judgement{Remarks: feedback.BriefSlips(w, v)}, nil
}

// judgePrediction marks the graph that a wrong prediction implies, to find its slip.
func (e evaluator) judgePrediction(question string, want fact, given mark.Value) (Judgement, error) {
	whole, err := e.fact(call.FindStringSubmatch(question)[2])
	if err != nil {
		return Judgement{}, err
	}
	implied := whole.Pairs
	toggle := func(pair [2]int) {
		if at := slices.Index(implied, pair); at >= 0 {
			implied = slices.Delete(implied, at, at+1)
		} else {
			implied = append(implied, pair)
		}
	}
	for _, pair := range slices.Concat(want.Pairs, given.Pairs) {
		toggle(pair)
	}
	verdicts, err := mark.Mark(e.ctx, e.after, mark.Answer{Question: *whole.question, Text: question, Given: mark.Value{Pairs: mark.SortedPairs(implied)}})
	switch {
	case err != nil:
		return Judgement{}, err
	case verdicts[0].Correct:
		return Judgement{Right: true}, nil
	case verdicts[0].Findings == nil:
		return Judgement{Remarks: feedback.Miscount(given, want.Value)}, nil
	}
	return Judgement{Remarks: feedback.BriefSlips(e.after, verdicts[0])}, nil
}

// choose makes the task of picking a choice. Whys say what is wrong with each.
func choose(choices, whys []string, correct int) *Task {
	letter := func(i int) string { return string(rune('a' + i)) }
	task := &Task{Answer: letter(correct) + ") " + choices[correct], Reply: letter(correct)}
	for i, choice := range choices {
		task.Choices = append(task.Choices, letter(i)+") "+choice)
	}
	task.judge = func(reply string) (Judgement, error) {
		for i, choice := range choices {
			if reply = strings.Trim(reply, " )."); strings.EqualFold(reply, letter(i)) || strings.EqualFold(reply, strings.TrimSuffix(choice, ".")) {
				return Judgement{i == correct, slices.DeleteFunc([]string{whys[i]}, func(why string) bool { return why == "" })}, nil
			}
		}
		return Judgement{}, fmt.Errorf("type %s", task.Example())
	}
	return task
}
