package table

import (
	"context"
	"errors"

	"snnlab/model"
)

// settle reads the input. If that raises a question, it tries each choice and offers those that fit.
func settle(ctx context.Context, in input, given Options) (*model.Source, error) {
	source, _, err := attempt(ctx, in, given)
	q, isQuestion := errors.AsType[*Question](err)
	if !isQuestion {
		return source, err
	}
	offered := q.Choices
	q.Choices = nil
	var firstSource *model.Source
	var firstFailure error
	for i, c := range offered {
		source, err := c.try(ctx, in, given, q, mostFollowUps)
		if i == 0 {
			firstSource, firstFailure = source, err
		}
		if err == nil {
			q.Choices = append(q.Choices, c)
		}
	}
	isOnlyFirstLeft := len(offered) > 1 && len(q.Choices) == 1 && firstFailure == nil
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case q.IsFault && q.Choices == nil:
		return nil, q.bareDoubt()
	case q.IsFault:
		return nil, q
	case q.Choices == nil:
		return nil, firstFailure
	case isOnlyFirstLeft && firstSource != nil:
		return firstSource, nil
	case isOnlyFirstLeft:
		return settle(ctx, in, q.Choices[0].Options)
	}
	return nil, q
}

// mostFollowUps is how many further questions a choice may lead to.
const mostFollowUps = 3

var errSettled = errors.New("no reading fits it together with these flags; leave some of them out")

// try fills in the choice by reading the input in that way. The source is nil if a further question comes.
func (c *Choice) try(ctx context.Context, in input, given Options, q *Question, followUps int) (*model.Source, error) {
	overrulesKind := given.Kind != "" && c.Options.Kind != "" && c.Options.Kind != given.Kind
	c.Options = given.with(c.Options)
	if overrulesKind || c.Options == given {
		return nil, errSettled
	}
	source, s, err := attempt(ctx, in, c.Options)
	c.Preview = s.preview()
	if err == nil {
		c.Reading = source.Reading()
		return source, nil
	}
	// A reading fits if some answer to its own question does.
	if next, isQuestion := errors.AsType[*Question](err); isQuestion && next.Doubt != q.Doubt {
		return nil, c.followUp(ctx, in, next, followUps)
	}
	return nil, err
}

func (c *Choice) followUp(ctx context.Context, in input, q *Question, followUps int) error {
	failure := q.bareDoubt()
	if followUps == 0 {
		return failure
	}
	for i, answer := range q.Choices {
		_, err := answer.try(ctx, in, c.Options, q, followUps-1)
		if err == nil {
			c.Preview = answer.Preview
			return nil
		}
		if i == 0 && !q.IsFault {
			failure = err
		}
	}
	return failure
}
