package mark

import (
	"context"
	"iter"
	"slices"

	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Remark says why an answer counts as right although it differs from ours.
type Remark string

// The remarks.
const (
	RoundedDistances Remark = "rounded-distances" // it follows from distances at two places
	RoundedWeights   Remark = "rounded-weights"   // it follows from weights at two places
	OtherTie         Remark = "other-tie"         // a tie at the cut went the other way
	OtherBest        Remark = "other-best"        // another partition with the same Q
	WithSelf         Remark = "with-self"         // the cell is in its own list, or not on the diagonal
	ScaledGain       Remark = "scaled-gain"       // ΔQ times m or 2m
	DiagonalEntry    Remark = "diagonal-entry"    // a merged node's Σin for its loop's weight
)

// Remarks lists every remark.
var Remarks = []Remark{RoundedDistances, RoundedWeights, OtherTie, OtherBest, WithSelf, ScaledGain, DiagonalEntry}

func (r Remark) onlyIf(condition bool) Remark {
	if condition {
		return r
	}
	return ""
}

// allow returns the remark under which an answer is right although it is not
// the expected one, or "" if it is wrong.
func (m *marker) allow(ctx context.Context, answer Answer, expected Value) (Remark, error) {
	kind := answer.Kind
	if kind.alsoRight != nil {
		if remark := kind.alsoRight(m, answer, expected); remark != "" {
			return remark, nil
		}
	}
	isTooLarge := kind.depth >= ofGraph && m.result.Len() > MaxMatrixCells
	if kind.depth <= ofLists || isTooLarge {
		return "", nil
	}
	var rounded *model.Working
	if kind.depth >= ofOneWeight && m.canRoundDistances() {
		var err error
		if rounded, err = WithRoundedDistances(m.result); err != nil {
			return "", err
		}
	}
	// Rounding can turn a small weight into 0, but an answer of 0 has lost that weight.
	isZero := kind.Shape == Number && answer.Given.Number.IsZero()
	for remark, s := range m.otherWays(answer.Question, rounded) {
		isLost := isZero && remark != OtherTie
		if !isLost && s.gives(ctx, answer) {
			return remark, nil
		}
	}
	return "", nil
}

func (m *marker) canRoundDistances() bool {
	r := m.result
	return r.Settings.Weight.UsesDistances() && r.Source.HasDistances() && r.Len() <= MaxMatrixCells
}

// otherWays yields the other right ways to work a question. Rounded may be nil.
func (m *marker) otherWays(q Question, rounded *model.Working) iter.Seq2[Remark, *scenario] {
	round := func(weight num.Value, _ bool) num.Value { return weight.Round(leastPlaces) }
	addsWeights := isSum(q.Kind) && q.Kind.Shape == Number
	return func(yield func(Remark, *scenario) bool) {
		withRoundedWeights := func(remark Remark, w *model.Working) bool {
			return !addsWeights || yield(remark, &scenario{working: w, reweigh: round})
		}
		bothWays := func(remark Remark, w *model.Working) bool {
			return yield(remark, &scenario{working: w}) && withRoundedWeights(remark, w)
		}
		if !withRoundedWeights(RoundedWeights, m.result.Working) {
			return
		}
		if rounded != nil && !bothWays(RoundedDistances, rounded) {
			return
		}
		for broken := range m.tieBreaks(q) {
			if !bothWays(OtherTie, broken) {
				return
			}
		}
	}
}

// WithRoundedDistances returns the working as done by hand from a table of
// distances at two places, with the same lists.
func WithRoundedDistances(r *model.Result) (*model.Working, error) {
	w, err := withDistances(r.Working, func(i, j int) num.Value { return r.Distances.Between(i, j).Round(leastPlaces) })
	if err != nil {
		return nil, err
	}
	return w.WithLists(r.Lists.Of), nil
}

// withDistances returns the working for another table of distances.
func withDistances(w *model.Working, between func(i, j int) num.Value) (*model.Working, error) {
	source := &model.Source{Kind: model.Distances, Cells: w.Source.Cells}
	for i := range w.Len() {
		for j := range w.Len() {
			source.Values = append(source.Values, between(i, j).Float())
		}
	}
	return model.New(source, w.Settings)
}

// judgeLists allows for ties, and with self on for the cell in its own list or not.
func (m *marker) judgeLists(answer Answer, _ Value) Remark {
	isNeitherZeroNorOne := func(entry Figure) bool { return !entry.IsZero() && entry.Cmp(num.One) != 0 }
	if slices.ContainsFunc(slices.Concat(answer.Given.Matrix...), isNeitherZeroNorOne) {
		return ""
	}
	remark := WithSelf
	for i, cells := range answer.Kind.lists(answer) {
		others := set.Without(cells, i)
		hasStraySelf := len(others) < len(cells) && !m.result.Settings.Self
		if hasStraySelf || !isFairList(m.result, i, others) {
			return ""
		}
		if !slices.Equal(others, set.Of(m.result.Lists.Of(i)...)) {
			remark = OtherTie
		}
	}
	return remark
}
