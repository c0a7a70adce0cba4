package mark

import (
	"cmp"
	"context"
	"slices"

	"snnlab/model/num"
	"snnlab/model/set"
)

// Remark says why an answer counts as right although it differs from ours.
type Remark string

// The remarks.
const (
	RoundedDistances Remark = "rounded-distances" // it follows from rounded distances
	RoundedWeights   Remark = "rounded-weights"   // it follows from rounded weights
	RoundedSteps     Remark = "rounded-steps"     // it follows from rounded sums, shares, squares or terms
	CutOff           Remark = "cut-off"           // its later digits were dropped
	OtherTie         Remark = "other-tie"         // a tie went the other way, in a list or in Louvain
	OtherBest        Remark = "other-best"        // another partition with the same Q
	WithSelf         Remark = "with-self"         // the cell is in its own list, or not on the diagonal
	ScaledGain       Remark = "scaled-gain"       // ΔQ times m or 2m
	DiagonalEntry    Remark = "diagonal-entry"    // a merged node's Σin for its loop's weight
	TwoMeanings      Remark = "two-meanings"      // its name can also mean something else
	SizeOnly         Remark = "size-only"         // it says how many members a set has, but not which
	SkippedMoves     Remark = "skipped-moves"     // it comes after moves that were not written down
)

// Remarks lists every remark.
var Remarks = []Remark{
	RoundedDistances, RoundedWeights, RoundedSteps, CutOff, OtherTie, OtherBest, WithSelf, ScaledGain, DiagonalEntry,
	TwoMeanings, SizeOnly, SkippedMoves,
}

func (r Remark) onlyIf(condition bool) Remark {
	if condition {
		return r
	}
	return ""
}

// judgement is how one reading of an answer stands in a scenario.
type judgement struct {
	Answer
	expected Value
	isRight  bool
	remark   Remark
}

// judge tries each reading of an answer. It returns the first that is right, or else the one that comes nearest.
// With no rounding it is much faster.
func (s *scenario) judge(ctx context.Context, answer Answer, withRounding bool) (best judgement, err error) {
	var tried []judgement
	for _, reading := range append([]Answer{answer}, answer.or...) {
		expected, failure := s.solve(ctx, reading.Question)
		if failure != nil {
			err = cmp.Or(err, failure)
			continue
		}
		j := judgement{Answer: reading, expected: expected}
		j.isRight = reading.Kind.Shape.Agrees(reading.Given, j.expected)
		if !j.isRight && !reading.Given.Undefined && reading.Kind.alsoRight != nil {
			j.remark = reading.Kind.alsoRight(s, reading, j.expected)
			j.isRight = j.remark != ""
		}
		if j.isRight {
			return j, nil
		}
		tried = append(tried, j)
	}
	if tried == nil {
		return best, err
	}
	slices.SortStableFunc(tried, func(a, b judgement) int { return cmp.Compare(a.miss(), b.miss()) })
	for _, j := range tried {
		if !withRounding || j.Given.Undefined || j.expected.Undefined {
			break
		}
		if s.startsWith(ctx, j.Answer) {
			j.remark = CutOff
		} else {
			j.remark = s.roundsTo(ctx, j.Answer)
		}
		if j.remark != "" {
			j.isRight = true
			return j, nil
		}
	}
	return tried[0], nil
}

// miss is how far a number is from the expected one, as a share of their sizes. It is 0 for any other shape.
func (j judgement) miss() float64 {
	given, expected := j.Given.Number, j.expected.Number
	if j.Kind.Shape != Number {
		return 0
	}
	return given.Sub(expected.Value).Abs().Div(given.Abs().Add(expected.Abs())).Float()
}

// startsWith reports whether the answer is the scenario's with the later digits of each number cut off.
func (s *scenario) startsWith(ctx context.Context, answer Answer) bool {
	if shape := answer.Kind.Shape; shape != Number && shape != Matrix {
		return false
	}
	want, err := s.solve(ctx, answer.Question)
	if err != nil {
		return false
	}
	if answer.Kind.Shape == Number {
		return answer.Given.Number.Starts(want.Number.Value)
	}
	isNotCutOff := func(at [2]int) bool {
		return !answer.Given.Matrix[at[0]][at[1]].Starts(want.Matrix[at[0]][at[1]].Value)
	}
	return !slices.ContainsFunc(differences(answer.Given, want), isNotCutOff)
}

// allowSelf allows, with self on, for the cell in its own list or not.
func allowSelf(s *scenario, answer Answer, _ Value) Remark {
	isNeitherZeroNorOne := func(entry Figure) bool { return !entry.IsZero() && entry.Cmp(num.One) != 0 }
	if !s.working.Settings.Self || slices.ContainsFunc(slices.Concat(answer.Given.Matrix...), isNeitherZeroNorOne) {
		return ""
	}
	for i, cells := range answer.Kind.lists(answer) {
		if !slices.Equal(set.Without(cells, i), set.Of(s.lists().Of(i)...)) {
			return ""
		}
	}
	return WithSelf
}
