package mark

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/graph"
)

// Verdict is the mark for one answer.
type Verdict struct {
	Answer   // as it was read, if it could be read in several ways
	Correct  bool
	Expected Value
	Remark   Remark    // for a right answer that differs from Expected
	Findings []Finding // for a wrong one, the one or two mistakes that best explain it

	// Result is the working that it was marked against, in which ties go as the learner's answers need.
	Result *model.Result
	// BreaksTieTwice marks a wrong answer that would be right alone, but needs a tie to go the other way.
	BreaksTieTwice bool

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

// Mark marks the answers. Their order matters only for the moves of a run, and what follows those.
func Mark(ctx context.Context, r *model.Result, answers ...Answer) ([]Verdict, error) {
	verdicts, err := markTogether(ctx, r, slices.DeleteFunc(slices.Clone(answers), Answer.IsPrediction))
	if err != nil {
		return nil, err
	}
	wrong := slices.DeleteFunc(slices.Clone(verdicts), func(v Verdict) bool { return v.Correct || v.DependsOnMoves() })
	for at, answer := range answers {
		if answer.IsPrediction() {
			v, err := markPrediction(ctx, r, answer, wrong)
			if err != nil {
				return nil, err
			}
			verdicts = slices.Insert(verdicts, at, v)
		}
	}
	return verdicts, nil
}

// marker marks one set of answers.
type marker struct {
	ours    *model.Result // in which the earlier row wins each tie
	result  *model.Result // in which the ties go the learner's way
	answers []Answer
	right   *scenario // of result
	trials  []trial   // nil until an answer is wrong
}

// markTogether marks answers that are all about one result.
func markTogether(ctx context.Context, r *model.Result, answers []Answer) (verdicts []Verdict, err error) {
	m := &marker{ours: r, right: breakTies(ctx, r, replay(r.Working, r.Graph, answers))}
	if m.result, err = m.right.working.Solve(ctx); err != nil {
		return nil, err
	}
	m.answers = replay(m.result.Working, m.result.Graph, answers)
	var stated cluster.Partition // the learner's last right clusters, which a later count must fit
	for _, answer := range m.answers {
		if answer.Kind == ClusterCount && stated != nil {
			answer.From, answer.or = stated, nil
		}
		verdict, err := m.mark(ctx, answer)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", clip(answer.Text), err)
		}
		if verdict.Kind == Clusters && verdict.Correct || verdict.Kind == Move {
			stated = verdict.Given.Partition
		}
		verdicts = append(verdicts, verdict)
	}
	if err := m.followThrough(ctx, verdicts); err != nil {
		return nil, err
	}
	m.followWrongM(ctx, answers, verdicts)
	// A scenario that ctx stopped seemed to give no answer, so the findings may be too few.
	return verdicts, ctx.Err()
}

func (m *marker) mark(ctx context.Context, answer Answer) (Verdict, error) {
	j, err := m.right.judge(ctx, answer, true)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Answer: j.Answer, Result: m.result, Expected: j.expected, Correct: j.isRight && !j.isFaulty()}
	if v.Correct {
		v.Remark = cmp.Or(j.remark, SkippedMoves.onlyIf(j.isSkipped), TwoMeanings.onlyIf(j.HasTwoMeanings()),
			SizeOnly.onlyIf(j.isSizeOnly))
		m.compareWithOurs(ctx, &v)
	} else if !j.isFaulty() {
		v.BreaksTieTwice = len(m.answers) > 1 && m.isRightAlone(ctx, j.Answer)
		m.diagnose(ctx, &v)
	}
	if v.Kind == Neighbors { // only our own lists come with the whole sorted row
		v.Result = m.ours
	}
	return v, m.inspect(ctx, &v)
}

// compareWithOurs adds the remark to an answer that is right only because a tie went the other way.
func (m *marker) compareWithOurs(ctx context.Context, v *Verdict) {
	if m.result.Working == m.ours.Working {
		return
	}
	v.or = nil
	ours := &scenario{working: m.ours.Working}
	j, err := ours.judge(ctx, v.Answer, v.Remark != "")
	if err == nil && !j.isRight {
		v.Remark, v.Expected = OtherTie, j.expected
	}
}

func (m *marker) isRightAlone(ctx context.Context, answer Answer) bool {
	if !m.ours.Source.HasDistances() || m.ours.Lists.Ties() == nil {
		return false
	}
	j, _ := breakTies(ctx, m.ours, []Answer{answer}).judge(ctx, answer, false)
	return j.isRight
}
