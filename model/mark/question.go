package mark

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"snnlab/model"
	"snnlab/model/cluster"
)

// Question is the left side of an answer.
type Question struct {
	Kind   *Kind
	Text   string  // as it was written
	A, B   int     // the cells that it is about; both are the same for a question about one
	Groups [][]int // the sets that it is about
	// From, if not nil, is the partition that the learner's earlier moves have made.
	From cluster.Partition
	// Condition is the other setting of a prediction.
	Condition model.Assignment

	or *Kind // what else the same name means in some textbooks
}

// Of returns the question of this kind about two cells.
func (k *Kind) Of(a, b int) Question { return Question{Kind: k, A: a, B: b} }

// OfGroups returns the question of this kind about these sets, or about none.
func (k *Kind) OfGroups(groups ...[]int) Question { return Question{Kind: k, Groups: groups} }

// IsLoop reports whether a question about two groups names the same one twice.
func (q Question) IsLoop() bool { return slices.Equal(q.Groups[0], q.Groups[1]) }

// Partition returns the clusters that the question starts from: those that it
// names, or else the working's.
func (q Question) Partition(ctx context.Context, w *model.Working) (cluster.Partition, error) {
	if q.From != nil {
		return q.From, nil
	}
	if q.Kind.partition == nil {
		return w.Partition(ctx)
	}
	return q.Kind.partition(ctx, w, q)
}

// key is equal for questions that ask the same thing.
func (q Question) key() string {
	// Marking asks for millions of keys, which fmt would make slow.
	key := append(make([]byte, 0, 64), q.Kind.Name...)
	for _, group := range append([][]int{{min(q.A, q.B), max(q.A, q.B)}}, q.Groups...) {
		key = append(key, ':')
		for _, cell := range group {
			key = append(strconv.AppendInt(key, int64(cell), 10), ',')
		}
	}
	return string(key)
}

// HasTwoMeanings reports whether the question's name means different things in different textbooks.
func (q Question) HasTwoMeanings() bool { return q.or != nil }

// Asks reports whether an answer is to the same question.
func (q Question) Asks(answer Answer) bool {
	return q.key() == answer.key() && q.Condition == answer.Condition
}

// form is one way to write a question. Its pattern's groups hold the arguments.
type form struct {
	pattern    func() *regexp.Regexp // compiled when first used, to keep the start fast
	read       argumentReader        // nil if there are no arguments
	triedFirst bool
	or         func() *Kind // nil if the name has one meaning
}

type argumentReader func(q *Question, source *model.Source, arguments []string) error

func written(pattern string, read argumentReader) form {
	compile := func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:` + pattern + `)$`) }
	return form{pattern: sync.OnceValue(compile), read: read}
}

// first marks a form that a wider one would also match, as N(…) matches "N(A) ∩ N(B)".
func (f form) first() form {
	f.triedFirst = true
	return f
}

// orElse marks a name that may also mean another kind.
func (f form) orElse(kind func() *Kind) form {
	f.or = kind
	return f
}

var subscripted = regexp.MustCompile(`^(\pL)(?:_\{(.+)\}|_(\S+)|\[(.+)\])$`)

// match finds the form in which text is written. The kind is nil if there is none.
func match(text string) (kind *Kind, matched form, arguments []string) {
	// w_AB and W[A,B] become w(AB) and W(A,B).
	text = subscripted.ReplaceAllString(strings.TrimSpace(text), "$1($2$3$4)")
	for _, triedFirst := range []bool{true, false} {
		for _, kind := range Kinds {
			for _, f := range kind.forms {
				if f.triedFirst != triedFirst {
					continue
				}
				if m := f.pattern().FindStringSubmatch(text); m != nil {
					return kind, f, m[1:]
				}
			}
		}
	}
	return nil, form{}, nil
}

// ErrUnknown means that a text is not a question that can be marked.
var ErrUnknown = errors.New(
	"write it as on paper, such as N(X) = {Y, Z}, w(X,Y) = 5/13, m = 9, Q = 0.38 or X joins Y")

var sumOfCalls = regexp.MustCompile(`\)\s*[-+]\s*\S*\(`)

// isQuestion reports whether text has the form of one, whatever cells it names.
func isQuestion(text string) bool {
	isFormula := strings.ContainsAny(text, "/×−*") && strings.Count(text, "(") > 1 || sumOfCalls.MatchString(text)
	kind, _, _ := match(text)
	return kind != nil && !isFormula
}

// ParseQuestion reads the left side of an answer.
func ParseQuestion(source *model.Source, text string) (Question, error) {
	q := Question{Text: strings.TrimSpace(text)}
	kind, f, arguments := match(text)
	if kind == nil {
		return q, fmt.Errorf("%q is not something that can be checked; %w", clip(text), ErrUnknown)
	}
	q.Kind = kind
	if f.or != nil {
		q.or = f.or()
	}
	if f.read != nil {
		if err := f.read(&q, source, arguments); err != nil {
			return q, err
		}
	}
	return q, q.check(source)
}

func (q Question) check(source *model.Source) error {
	if q.Kind.refuses != nil {
		if err := q.Kind.refuses(source); err != nil {
			return err
		}
	}
	if q.Kind.about == aboutTwoCells && q.A == q.B {
		return fmt.Errorf("%s is named twice; name two different cells", source.Cells[q.A])
	}
	return nil
}
