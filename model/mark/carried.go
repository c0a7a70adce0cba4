package mark

import (
	"context"
	"math"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// A learner can carry a wrong sum into later answers by steps that are not written down.

// followsUnwritten reports whether a later sum follows from the wrong premises by such a step. The learner may have
// gone on with the fraction that they wrote as a decimal. They may also have found the Σtot of one of two clusters
// by subtracting the other's from 2m.
func (m *marker) followsUnwritten(ctx context.Context, answer Answer, premises []Answer) (bool, error) {
	if answer.Kind.depth != ofSums || answer.Kind.Shape != Number {
		return false, nil
	}
	var versions [][]Answer
	premises, isChanged := m.unrounded(premises)
	if isChanged {
		versions = append(versions, premises)
	}
	for _, cells := range m.clustersBySubtraction(ctx, answer) {
		tot, err := m.subtractedTot(ctx, cells, premises)
		if err != nil {
			return false, err
		}
		versions = append(versions, append(slices.Clip(premises), tot))
	}
	for _, version := range versions {
		if follows, err := m.isWorkedFrom(ctx, answer, version); follows || err != nil {
			return follows, err
		}
	}
	return false, nil
}

// unrounded replaces each weight or sum that looks like a rounded fraction with that fraction.
func (m *marker) unrounded(answers []Answer) (_ []Answer, isChanged bool) {
	answers = slices.Clone(answers)
	parts := partsOfOne(m.result.Graph)
	for i, answer := range answers {
		isSum := slices.Contains([]*Kind{Weight, Strength, M, TwoM, In, Tot}, answer.Kind)
		written := answer.Given.Number
		if !isSum || written.Places == 0 || math.Abs(written.Float()) > math.MaxInt16 {
			continue
		}
		fraction := num.Int(int(math.Round(written.Float() * float64(parts)))).Div(num.Int(parts))
		if written.StandsFor(fraction) && written.Cmp(fraction) != 0 {
			answers[i].Given.Number, isChanged = Figure{Value: fraction}, true
		}
	}
	return answers, isChanged
}

// partsOfOne returns a common denominator for a learner's weights. Sixtieths hold all fractions down to sixths.
// Larger sets give Jaccard weights in sevenths, with thirds and fifths.
func partsOfOne(g *graph.Graph) int {
	const usual, withSevenths = 60, 3 * 5 * 7
	for edge := range g.Edges() {
		if parts := edge.Weight * usual; !num.Close(parts, math.Round(parts)) {
			return withSevenths
		}
	}
	return usual
}

// clustersBySubtraction returns each cluster whose Σtot the answer needs, and may have taken from 2m.
// It is one of only two, and the learner has not stated its Σtot.
func (m *marker) clustersBySubtraction(ctx context.Context, answer Answer) [][]int {
	var clusters [][]int
	switch answer.Kind {
	case Q:
		clusters = m.twoClusters(ctx, answer.Question)
	case DeltaQ:
		target := answer.Groups[1]
		others := m.othersThan(target)
		isOthers := func(cells []int) bool { return slices.Equal(cells, others) }
		namesOthers := func(a Answer) bool { return slices.ContainsFunc(a.Groups, isOthers) }
		if slices.ContainsFunc(m.answers, namesOthers) {
			clusters = [][]int{target}
		}
	}
	isStated := func(cells []int) bool { return slices.ContainsFunc(m.answers, Tot.OfGroups(cells).Asks) }
	return slices.DeleteFunc(clusters, isStated)
}

// twoClusters returns the clusters of a question if there are two, not counting cells that have no edge.
func (m *marker) twoClusters(ctx context.Context, q Question) [][]int {
	p, err := q.Partition(ctx, m.result.Working)
	if err != nil {
		return nil // marking has reported it
	}
	hasNoEdge := func(cells []int) bool { return len(cells) == 1 && m.result.Graph.IsAlone(cells[0]) }
	clusters := slices.DeleteFunc(slices.Clone(p.Groups()), hasNoEdge)
	if len(clusters) != 2 {
		return nil
	}
	return clusters
}

// othersThan returns the other cells that have an edge.
func (m *marker) othersThan(cells []int) []int {
	isLeftOut := func(i int) bool { return set.Has(cells, i) || m.result.Graph.IsAlone(i) }
	return slices.DeleteFunc(set.UpTo(m.result.Len()), isLeftOut)
}

// subtractedTot returns the Σtot of some cells as 2m minus that of all the others, from the learner's own values.
func (m *marker) subtractedTot(ctx context.Context, cells []int, premises []Answer) (Answer, error) {
	told, err := m.asTold(ctx, premises)
	if err == nil {
		err = told.prepare(ctx, ofSums)
	}
	if err != nil {
		return Answer{}, err
	}
	rest := told.ownNumber(TwoM.OfGroups()).Sub(told.ownNumber(Tot.OfGroups(m.othersThan(cells))))
	return Answer{Question: Tot.OfGroups(cells), Given: number(rest)}, nil
}

// followWrongM lets the moves and the clusters follow from a wrong m. The answers are as they were given.
func (m *marker) followWrongM(ctx context.Context, answers []Answer, verdicts []Verdict) {
	at := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.IsLost() && (v.Kind == M || v.Kind == TwoM) })
	if at < 0 {
		return
	}
	versions := []Answer{verdicts[at].Answer}
	if fraction, isChanged := m.unrounded(versions); isChanged {
		versions = append(versions, fraction...)
	}
	for _, version := range versions {
		ownM := version.Given.Number.Value
		if version.Kind == TwoM {
			ownM = ownM.Div(num.Two)
		}
		m.followRunWith(ctx, ownM, answers, verdicts)
	}
}

// followRunWith marks as following each move and each result that is right in a run with another m.
func (m *marker) followRunWith(ctx context.Context, ownM num.Value, answers []Answer, verdicts []Verdict) {
	g := m.result.Graph
	if ownM.Float() <= 0 || g.IsEmpty() {
		return
	}
	// A node goes where link − γ·s·Σtot/2m is largest. So a wrong m acts as γ does when multiplied by m/(wrong m).
	resolution := m.result.Settings.Gamma().Mul(g.M()).Div(ownM).Float()
	w, err := m.result.Vary(func(s *model.Settings) { s.Resolution = resolution })
	if err != nil {
		return // the resolution is past its limit
	}
	s := &scenario{working: w}
	answers = slices.Clone(answers)
	var f *follower
	if slices.ContainsFunc(answers, Answer.isMove) {
		f = followMoves(w, g, answers)
	}
	for at, answer := range answers {
		isResult := answer.Kind == Clusters || answer.Kind == ClusterCount
		if !verdicts[at].IsLost() || !isResult && !answer.isMove() {
			continue
		}
		if isResult && f != nil { // it may be written before the moves that lead to it
			answer.or = slices.Concat(answer.or, f.endings(answer))
		}
		j, err := s.judge(ctx, answer, false)
		verdicts[at].Follows = err == nil && j.isRight && !j.isFaulty()
	}
}

// IsLost reports whether an answer is wrong, and is not known to follow from an earlier one.
func (v Verdict) IsLost() bool { return !v.Correct && !v.Follows }
