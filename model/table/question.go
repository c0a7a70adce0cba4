package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"snnlab/model"
	"snnlab/model/shell"
)

// Question is the error for a table that can be read only once the user has chosen how.
type Question struct {
	Name  string // of the table
	Doubt string
	// Choices holds each reading that fits. A lesson file cannot be asked, and takes the
	// first. So the first must stay the same from one release to the next.
	Choices []Choice
	// IsFault marks a table that is probably mistaken. Its Doubt says how to correct it.
	IsFault bool

	in input
}

// Answer reads the table again as one of the choices says. That may raise a further question.
func (q *Question) Answer(ctx context.Context, c Choice) (*model.Source, error) {
	return readNamed(ctx, q.in, q.Name, c.Options)
}

// Choice is one way to read a table.
type Choice struct {
	If       string  // when it is the right one, as in "each row is a point"
	Options  Options // all that were given, and those that select this reading
	IsLikely bool

	Reading string // of the source that it gives
	Preview Preview
}

// Flags returns the flags that select the choice, as they are typed.
func (c Choice) Flags() string { return shell.Command(c.Options.Flags()...) }

func (q *Question) Error() string {
	if !q.IsFault {
		return q.Doubt + "; choose a reading"
	}
	message := q.Doubt
	for _, c := range q.Choices {
		message += fmt.Sprintf(", or pass %s if %s", c.Flags(), c.If)
	}
	return message
}

// Details gives each reading with its flags.
func (q *Question) Details() (lines []string) {
	if q.IsFault {
		return nil
	}
	for _, c := range q.Choices {
		advice := fmt.Sprintf("  If %s, pass %s", c.If, c.Flags())
		if c.IsLikely {
			advice = fmt.Sprintf("  If %s (most likely), pass %s", c.If, c.Flags())
		}
		lines = append(lines, advice)
		if c.Reading != "" {
			lines = append(lines, "      "+c.Reading)
		}
	}
	return lines
}

// Likeliest returns the index of the choice to suggest.
func (q *Question) Likeliest() int {
	return max(0, slices.IndexFunc(q.Choices, func(c Choice) bool { return c.IsLikely }))
}

// ask returns the error for a table that fits each of the choices.
func ask(doubt string, choices ...Choice) error { return &Question{Doubt: doubt, Choices: choices} }

// fault returns the error for a table that is mistaken, unless one of the choices was meant.
func fault(causeAndRemedy string, choices ...Choice) error {
	return &Question{Doubt: causeAndRemedy, Choices: choices, IsFault: true}
}

func asKind(kind model.Kind, when string) Choice {
	return Choice{If: when, Options: Options{Kind: kind}}
}

func (c Choice) likely() Choice {
	c.IsLikely = true
	return c
}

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
		return nil, errors.New(q.Doubt)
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
	failure := errors.New(q.Doubt)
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

// ReadUnasked is Read where nobody can be asked. It answers each question that is
// not about a fault with its first choice, and returns those questions.
func ReadUnasked(ctx context.Context, r io.Reader, name string, o Options) (*model.Source, []*Question, error) {
	var answered []*Question
	source, err := Read(ctx, r, name, o)
	for {
		q, isQuestion := errors.AsType[*Question](err)
		if !isQuestion || q.IsFault {
			return source, answered, err
		}
		answered = append(answered, q)
		source, err = q.Answer(ctx, q.Choices[0])
	}
}
