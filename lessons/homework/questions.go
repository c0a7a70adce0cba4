package homework

import (
	"context"
	"strings"

	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/model"
	"snnlab/model/mark"
)

// questionsOf numbers the parts of the problems, and answers each.
func questionsOf(ctx context.Context, r *model.Result, problems []practice.Problem) (questions []Question, err error) {
	run := practice.StartOfRun(r)
	for _, problem := range problems {
		topic := PredictionTopic
		if problem.Topic != nil {
			topic = problem.Topic.String()
		}
		for _, part := range problem.Parts {
			q := part.Question
			if q.Kind == mark.Move {
				q.From, run = run.Partition, run.Step()
			}
			about, err := q.Supposing(ctx, r)
			if err != nil {
				return nil, err
			}
			value, err := mark.Solve(ctx, about, q)
			if err != nil {
				return nil, err
			}
			questions = append(questions, Question{
				Number: len(questions) + 1, Topic: topic, Prompt: part.Prompt.String(),
				Ask: ask(r.Source, q), Expected: feedback.Literal(r.Source, q.Kind, value),
			})
		}
	}
	return questions, nil
}

// ask writes a question so that check reads it, whatever signs the cells' names hold.
func ask(source *model.Source, q mark.Question) string {
	var groups []string
	for _, group := range q.Groups {
		groups = append(groups, "{"+strings.Join(source.Literals(group), ",")+"}")
	}
	text, _, hasArguments := strings.Cut(q.Text, "(")
	switch {
	case !hasArguments:
		return q.Text
	case q.Kind == mark.Neighbors:
		text += "(" + source.Literal(q.A) + ")"
	case q.Kind == mark.Move:
		text += "(" + source.Literal(q.Groups[0][0]) + ")"
	case q.Kind == mark.DeltaQ:
		text += "(" + source.Literal(q.Groups[0][0]) + " -> " + groups[1] + ")"
	case groups != nil:
		text += "(" + strings.Join(groups, ",") + ")"
	default:
		text += "(" + source.Literal(q.A) + "," + source.Literal(q.B) + ")"
	}
	if q.IsPrediction() {
		return mark.Question{Text: text}.If(q.Condition).Text
	}
	return text
}
