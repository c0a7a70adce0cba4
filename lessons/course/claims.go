package course

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

var comparison = regexp.MustCompile(`^(.+?) (=|<|>|!=) (.+)$`)

// holds tests a claim such as "w(A,B) = 1/3", "Q < best Q" or "|clusters| = 4
// with resolution=3", and says what the left side really is.
func (e evaluator) holds(ctx context.Context, claim string) (ok bool, actual prose.Text, err error) {
	e, claim, err = e.varied(claim)
	if err != nil {
		return false, nil, err
	}
	m := comparison.FindStringSubmatch(claim)
	if m == nil {
		return false, nil, errors.New("a claim has the form \"fact = value\", with spaces around =, <, > or !=")
	}
	r, err := e.after.Solve(ctx)
	if err != nil {
		return false, nil, err
	}
	left, err := e.fact(ctx, m[1])
	if err != nil {
		return false, nil, err
	}
	right, err := e.valueOrFact(ctx, r, left.shape, m[3])
	if err != nil {
		return false, nil, err
	}
	switch order := left.Number.Cmp(right.Number.Value); m[2] {
	case "<":
		ok = order < 0 && !left.Undefined
	case ">":
		ok = order > 0 && !left.Undefined
	case "=":
		ok = left.agrees(r, right)
	default:
		ok = !left.agrees(r, right)
	}
	return ok, left.showInFull(r.Source), nil
}

// valueOrFact reads the right side of a claim. If it is neither, the error is about it as a value.
func (e evaluator) valueOrFact(
	ctx context.Context, r *model.Result, shape mark.Shape, text string,
) (mark.Value, error) {
	value, err := shape.Parse(r, text)
	if err == nil {
		return value, nil
	}
	if other, factErr := e.fact(ctx, text); factErr == nil && other.shape == shape {
		return other.Value, nil
	}
	return value, err
}

// verify returns an error for each claim that is false or cannot be worked out.
func (e evaluator) verify(ctx context.Context, claims []phrase) (failures error) {
	for _, claim := range claims {
		ok, actual, err := e.at(claim).holds(ctx, claim.text)
		if err == nil && !ok {
			err = fmt.Errorf("the claim %q is false: the left side is %s", claim.text, actual)
		}
		failures = errors.Join(failures, claim.blame(err))
	}
	return failures
}

// Goal is a task that is met by changing the settings or the table.
type Goal struct {
	start *model.Working
	until []phrase
}

// IsMet reports whether a working meets the goal. It fails only if ctx ends.
func (g *Goal) IsMet(ctx context.Context, w *model.Working) (bool, error) {
	if w.Len() != g.start.Len() {
		return false, nil
	}
	// A claim that means nothing under these settings, such as one on a range that is gone, does not hold.
	isMet := evaluator{before: g.start, after: w}.verify(ctx, g.until) == nil
	return isMet, ctx.Err()
}
