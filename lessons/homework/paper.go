package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

// Paper is a student's sheet, with its table worked out.
type Paper struct {
	Student
	Result *model.Result
	// Key has the right answer to each question, with the clusters that each move starts from.
	Key []mark.Answer
}

// Open works out a student's table, and reads their questions.
func (s Student) Open(ctx context.Context) (p Paper, err error) {
	p.Student = s
	if p.Result, err = open(ctx, s.Source); err != nil {
		return p, fmt.Errorf("the source of %q: %w", s.ID, err)
	}
	run := practice.StartOfRun(p.Result)
	for _, q := range s.Questions {
		answers, err := mark.ParseAnswers(p.Result, q.Ask+" = "+q.Expected)
		if err == nil && len(answers) != 1 {
			err = errors.New("it is not one question")
		}
		if err != nil {
			return p, fmt.Errorf("question %d of %q: %w", q.Number, s.ID, err)
		}
		answer := answers[0]
		if answer.Kind == mark.Move {
			answer.From, run = run.Partition, run.After(answer.Groups[0], answer.Given.Cells)
		}
		p.Key = append(p.Key, answer)
	}
	return p, nil
}

// Working returns the right working for the question at a place, from 0.
func (p Paper) Working(ctx context.Context, at int) (prose.Lines, error) {
	r, err := p.Key[at].Supposing(ctx, p.Result)
	if err != nil {
		return nil, err
	}
	return feedback.Working(ctx, r, p.Key[at].Question)
}

// HasTopic reports whether some question is on a topic.
func (s Student) HasTopic(topic fmt.Stringer) bool {
	return slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Topic == topic.String() })
}
