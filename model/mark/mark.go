package mark

import (
	"context"
	"fmt"

	"snnlab/model"
	"snnlab/model/graph"
)

// Verdict is the mark for one answer.
type Verdict struct {
	Answer
	Correct  bool
	Expected Value
	Remark   Remark    // for a right answer that differs from Expected
	Findings []Finding // for a wrong one, each mistake that would give it

	First   bool // the earliest wrong step of several answers
	Follows bool // wrong, but correctly worked from an earlier wrong answer

	WrongEntries [][2]int       // of a matrix
	Checks       graph.Failures // nil unless the five checks were run
	// Stated is set with Checks. It works out a pair from the learner's own lists and sets.
	Stated func(i, j int) graph.Pair
}

// Solve returns the right answer to a question.
func Solve(ctx context.Context, r *model.Result, q Question) (Value, error) {
	return (&scenario{working: r.Working}).solve(ctx, q)
}

// marker marks one set of answers.
type marker struct {
	result  *model.Result
	answers []Answer
	right   *scenario
	trials  []trial // nil until an answer is wrong
}

// Mark marks the answers, which may come in any order.
func Mark(ctx context.Context, r *model.Result, answers ...Answer) ([]Verdict, error) {
	m := &marker{result: r, answers: answers, right: &scenario{working: r.Working}}
	verdicts := make([]Verdict, len(answers))
	for at, answer := range answers {
		verdict, err := m.mark(ctx, answer)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", answer.Text, err)
		}
		verdicts[at] = verdict
	}
	if err := m.followThrough(ctx, verdicts); err != nil {
		return nil, err
	}
	// A scenario that ctx stopped seemed to give no answer, so the findings may be too few.
	return verdicts, ctx.Err()
}

func (m *marker) mark(ctx context.Context, answer Answer) (v Verdict, err error) {
	v.Answer = answer
	v.Expected, err = m.right.solve(ctx, answer.Question)
	if err != nil {
		return v, err
	}
	v.Correct = answer.Kind.Shape.Agrees(answer.Given, v.Expected)
	if !v.Correct && !answer.Given.Undefined {
		v.Remark, err = m.allow(ctx, answer, v.Expected)
		if err != nil {
			return v, err
		}
		v.Correct = v.Remark != ""
	}
	if !v.Correct {
		m.diagnose(ctx, &v)
	}
	err = m.inspect(ctx, &v)
	return v, err
}
