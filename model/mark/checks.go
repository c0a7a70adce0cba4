package mark

import (
	"context"
	"maps"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// inspect runs the five checks on a matrix of weights or of candidates.
func (m *marker) inspect(ctx context.Context, v *Verdict) error {
	var standard graph.Standard
	switch v.Kind {
	case CandidateMatrix:
		standard = m.result.Pairs.CandidateStandard()
	case WeightMatrix:
		stated, err := m.withStatedSets(ctx)
		if err != nil {
			return err
		}
		standard = m.result.Pairs.Standard()
		standard.Stated = stated.pair
	default:
		return nil
	}
	entries := v.Given.Matrix
	matrix := graph.Matrix{
		Entry:     func(i, j int) num.Value { return entries[i][j].Value },
		StandsFor: func(i, j int, want num.Value) bool { return entries[i][j].StandsFor(want) },
	}
	cells := set.UpTo(m.result.Len())
	v.Stated = standard.Stated
	v.Checks = standard.Inspect(matrix, cells, func(int) []int { return cells })
	if v.Remark != "" && v.Remark != OtherTie { // these two checks know nothing of rounding
		delete(v.Checks, graph.CandidatesOnly)
		delete(v.Checks, graph.SetArithmetic)
	}
	return nil
}

// withStatedSets returns the scenario that follows from the lists and sets
// among the learner's answers, right or wrong, and from the right ones elsewhere.
func (m *marker) withStatedSets(ctx context.Context) (*scenario, error) {
	var stated []Answer
	for _, answer := range m.answers {
		statesSets := answer.Kind.depth == ofLists || answer.Kind.depth == ofSets
		if statesSets && !answer.Given.Undefined {
			stated = append(stated, answer)
		}
	}
	s, err := m.asTold(ctx, stated)
	if err != nil {
		return nil, err
	}
	if holdsItself, isMixed := m.selfByCell(); isMixed {
		s.rework = reworkWithSelfOnlyFor(holdsItself)
	}
	return s, s.prepare(ctx, ofOneWeight)
}

// selfByCell says which cells the learner put in their own lists. If every
// stated list holds its cell, the learner works with self on. If only some do,
// the lists are mixed, and each must be taken as it is written.
func (m *marker) selfByCell() (holdsItself map[int]bool, isMixed bool) {
	holdsItself = map[int]bool{}
	for _, answer := range m.answers {
		if answer.Kind == Neighbors {
			holdsItself[answer.A] = slices.Contains(answer.Given.Cells, answer.A)
		}
	}
	holds := slices.Collect(maps.Values(holdsItself))
	return holdsItself, !m.result.Settings.Self && slices.Contains(holds, true) && slices.Contains(holds, false)
}

// reworkWithSelfOnlyFor is reworkAsTold, where only these cells are in their own sets.
func reworkWithSelfOnlyFor(holdsItself map[int]bool) func(*scenario, graph.Pair) graph.Pair {
	return func(s *scenario, p graph.Pair) graph.Pair {
		setOf := func(i int) []int { return graph.Sets{Lists: s.lists(), Self: holdsItself[i]}.Of(i) }
		x, y := setOf(p.A), setOf(p.B)
		p.Inputs.SizeA, p.Inputs.SizeB = num.Int(len(x)), num.Int(len(y))
		for kind, cells := range map[*Kind][]int{Shared: set.Intersection(x, y), Union: set.Union(x, y)} {
			key := kind.Of(p.A, p.B).key()
			if _, isTold := s.told[key]; !isTold {
				s.told[key] = Value{Cells: cells}
			}
		}
		return reworkAsTold(s, p)
	}
}
