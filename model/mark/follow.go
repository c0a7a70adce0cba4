package mark

import (
	"context"
	"slices"

	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// followThrough finds the first step that went wrong, and the later answers
// that are correctly worked from the wrong ones before them.
func (m *marker) followThrough(ctx context.Context, verdicts []Verdict) error {
	var wrong []*Verdict
	for at := range verdicts {
		if !verdicts[at].Correct {
			wrong = append(wrong, &verdicts[at])
		}
	}
	if len(verdicts) < 2 || wrong == nil {
		return nil
	}
	slices.SortStableFunc(wrong, func(a, b *Verdict) int { return compareKinds(a.Kind, b.Kind) })
	wrong[0].First = true
	for _, v := range wrong {
		earlier := slices.DeleteFunc(slices.Clone(wrong), func(other *Verdict) bool {
			return compareKinds(other.Kind, v.Kind) >= 0 || other.Given.Undefined || other.Kind.isOfRun()
		})
		var err error
		if v.Follows, err = m.follows(ctx, v.Answer, earlier); err != nil {
			return err
		}
	}
	return nil
}

// follows reports whether an answer is correctly worked from the earlier wrong
// answers, or from the mistake behind the first of them.
func (m *marker) follows(ctx context.Context, answer Answer, earlier []*Verdict) (bool, error) {
	if len(earlier) == 0 {
		return false, nil
	}
	var premises []Answer
	for _, v := range earlier {
		premises = append(premises, v.Answer)
	}
	if follows, err := m.isWorkedFrom(ctx, answer, premises); follows || err != nil {
		return follows, err
	}
	// A mistake that was made once is usually made throughout.
	repeatsMistake := func(f Finding) bool {
		return f.scenario != nil && f.scenario.swap.isNone() && f.scenario.gives(ctx, answer)
	}
	if slices.ContainsFunc(earlier[0].Findings, repeatsMistake) {
		return true, nil
	}
	return m.followsUnwritten(ctx, answer, premises)
}

// isWorkedFrom reports whether an answer is right, perhaps with rounding, once the premises are taken as true.
func (m *marker) isWorkedFrom(ctx context.Context, answer Answer, premises []Answer) (bool, error) {
	told, err := m.asTold(ctx, premises)
	if err != nil {
		return false, err
	}
	return told.gives(ctx, answer) || told.roundsTo(ctx, answer) != "", nil
}

// asTold returns the scenario in which these answers are taken as true.
func (m *marker) asTold(ctx context.Context, answers []Answer) (s *scenario, err error) {
	s = &scenario{working: m.result.Working, rework: reworkAsTold, told: map[string]Value{}}
	for _, answer := range answers {
		s.tell(answer)
	}
	statesDistance := slices.ContainsFunc(answers, func(a Answer) bool { return a.Kind == Distance })
	if statesDistance && m.result.Len() <= MaxMatrixCells {
		if s.working, err = withDistances(s.working, s.toldDistance); err != nil {
			return nil, err
		}
	}
	s.working, err = withStatedLists(ctx, s.working, answers)
	return s, err
}

func (s *scenario) tell(answer Answer) {
	s.told[answer.key()] = answer.Given
	if answer.Kind.entry == nil {
		return
	}
	for i, row := range answer.Given.Matrix {
		for j := i; j < len(row); j++ {
			q, value := answer.Kind.entry(i, j, row[j])
			s.told[q.key()] = value
		}
	}
}

func (s *scenario) toldDistance(i, j int) num.Value {
	told := s.ownNumber(Distance.Of(i, j))
	if i == j || told.Float() > model.MaxMagnitude {
		return s.working.Distances.Between(i, j)
	}
	return told.Abs()
}

// statedLists returns the lists that the answers state, each without its own cell.
func statedLists(answers []Answer) map[int][]int {
	lists := map[int][]int{}
	for _, answer := range answers {
		if answer.Kind.lists == nil {
			continue
		}
		for i, cells := range answer.Kind.lists(answer) {
			lists[i] = set.Without(cells, i)
		}
	}
	return lists
}

// withStatedLists puts the lists that the answers state in place of the working's.
func withStatedLists(ctx context.Context, w *model.Working, answers []Answer) (*model.Working, error) {
	stated := statedLists(answers)
	if len(stated) == 0 {
		return w, nil
	}
	listsItself := func(a Answer) bool { return a.Kind == Neighbors && slices.Contains(a.Given.Cells, a.A) }
	w, err := w.Vary(func(s *model.Settings) { s.Self = s.Self || slices.ContainsFunc(answers, listsItself) })
	if err != nil {
		return nil, err
	}
	lists, err := model.ListsStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	return withSomeLists(w, lists, stated), nil
}

// withSomeLists returns the working in which some cells have other lists, and the rest keep their usual ones.
func withSomeLists(w *model.Working, usual *distance.Lists, others map[int][]int) *model.Working {
	return w.WithLists(func(i int) []int {
		if list, found := others[i]; found {
			return list
		}
		return usual.Of(i)
	})
}

// reworkAsTold weighs a pair from the learner's own candidates and sets, with
// the weight's own formula.
func reworkAsTold(s *scenario, p graph.Pair) graph.Pair {
	p.Candidate = s.own(IsCandidate.Of(p.A, p.B)).Yes
	if told, found := s.told[Candidates.OfGroups().key()]; found {
		p.Candidate = slices.Contains(told.Pairs, pairOf(p.A, p.B))
	}
	if s.pairs.WeighSets() {
		p.Inputs.Shared = s.ownNumber(SharedSize.Of(p.A, p.B))
		p.Inputs.Union = s.ownNumber(UnionSize.Of(p.A, p.B))
		p.Formula = s.pairs.Weigh(p.Inputs)
	}
	if told, found := s.told[Jaccard.Of(p.A, p.B).key()]; found && s.working.Settings.Weight == graph.Jaccard {
		p.Formula = told.Number.Value
	}
	return s.pairs.Finish(p)
}
