package table

import (
	"cmp"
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

	in    input
	cause error // the error that the Doubt was made from, if there was one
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

// faultOf is fault for an error that must keep its type if none of the choices fits.
func faultOf(cause error, choices ...Choice) error {
	return &Question{Doubt: cause.Error(), Choices: choices, IsFault: true, cause: cause}
}

// bareDoubt returns the doubt as an error that offers no choice.
func (q *Question) bareDoubt() error { return cmp.Or(q.cause, errors.New(q.Doubt)) }

func asKind(kind model.Kind, when string) Choice {
	return Choice{If: when, Options: Options{Kind: kind}}
}

func (c Choice) likely() Choice {
	c.IsLikely = true
	return c
}

// withoutChoices keeps only the doubt of a question, for a file to which no flags apply.
func withoutChoices(err error) error {
	if q, isQuestion := errors.AsType[*Question](err); isQuestion {
		return q.bareDoubt()
	}
	return err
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
