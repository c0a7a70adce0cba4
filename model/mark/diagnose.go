package mark

import (
	"context"
	"slices"

	"snnlab/model"
	"snnlab/model/set"
)

// Finding is a mistake that gives the learner's answer.
type Finding struct {
	Mistake  *Mistake
	Settings model.Settings // with the mistake made, where it is one of settings
	Sets     [2][]int       // if the question ComparesTwoSets, the two that the mistake gives
	Swapped  [2]int         // for RowOrder

	scenario *scenario // nil if it was found without one
}

// trial is a mistake and one scenario in which it is made.
type trial struct {
	mistake  *Mistake
	scenario *scenario
}

// diagnose finds the mistakes that give a wrong answer.
func (m *marker) diagnose(ctx context.Context, v *Verdict) {
	v.Findings = m.find(v.Question, func(s *scenario) bool { return m.explains(ctx, s, v.Answer) })
	if v.Kind.Shape != Matrix {
		return
	}
	v.WrongEntries = differences(v.Given, v.Expected)
	isOffDiagonal := func(at [2]int) bool { return at[0] != at[1] }
	switch {
	case v.Findings != nil:
	case m.result.Source.HasLists() && !slices.ContainsFunc(v.WrongEntries, isOffDiagonal):
		v.Findings = []Finding{{Mistake: SeuratDiagonal, Settings: m.result.Settings}}
	default:
		// A mistake that was made in only a few entries still explains those.
		v.Findings = m.find(v.Question, func(s *scenario) bool { return s.swap.isNone() && s.givesEntries(ctx, *v) })
	}
}

// givesEntries reports whether the scenario gives each wrong entry of a matrix.
func (s *scenario) givesEntries(ctx context.Context, v Verdict) bool {
	want, err := s.solve(ctx, v.Question)
	differs := func(at [2]int) bool {
		return !v.Given.Matrix[at[0]][at[1]].StandsFor(want.Matrix[at[0]][at[1]].Value)
	}
	return err == nil && !slices.ContainsFunc(v.WrongEntries, differs)
}

// find returns each mistake that has a scenario which passes the test. Mistakes
// of the step that was asked about come first, as they are the more likely.
func (m *marker) find(q Question, explains func(*scenario) bool) []Finding {
	const mostCellsKept = 1000 // a dozen larger graphs would fill the memory
	var own, earlier []Finding
	named := map[string]bool{}
	for _, t := range m.allTrials() {
		s := t.scenario
		if !named[t.mistake.Name] && t.mistake.canAffect(q.Kind) && explains(s) {
			named[t.mistake.Name] = true
			if t.mistake.isTypicalOf(q.Kind) {
				own = append(own, t.finding(q))
			} else {
				earlier = append(earlier, t.finding(q))
			}
		}
		if s.working != m.result.Working && s.working.Len() > mostCellsKept {
			s.forget()
		}
	}
	return append(own, earlier...)
}

func (t trial) finding(q Question) Finding {
	s := t.scenario
	f := Finding{Mistake: t.mistake, Settings: s.working.Settings, Swapped: s.swap, scenario: s}
	if q.Kind.ComparesTwoSets() {
		f.Sets = [2][]int{s.pairs.Sets.Of(q.A), s.pairs.Sets.Of(q.B)}
	}
	return f
}

// allTrials returns every way to make one mistake on this working. Nothing is
// computed until a scenario is asked a question.
func (m *marker) allTrials() []trial {
	if m.trials != nil {
		return m.trials
	}
	for _, mistake := range Mistakes {
		if mistake.needsLists && !m.result.Source.HasLists() {
			continue
		}
		for _, s := range mistake.ways(m.result) {
			if s.working == nil {
				s.working = m.result.Working
			}
			m.trials = append(m.trials, trial{mistake, &s})
		}
	}
	return m.trials
}

// explains is gives, except for a list: a learner may write N(i) as the set that
// is compared, or read it from another cell's row.
func (m *marker) explains(ctx context.Context, s *scenario, answer Answer) bool {
	givesAnswer := s.gives(ctx, answer)
	if answer.Kind != Neighbors || s.pairs == nil {
		return givesAnswer
	}
	given := answer.Given.Cells
	if !s.swap.isNone() {
		return givesAnswer || slices.Equal(given, set.Of(s.lists().Of(s.swap.cell(answer.A))...))
	}
	keepsSelf := s.working.Settings.Self == m.result.Settings.Self
	return givesAnswer && keepsSelf || slices.Equal(given, s.pairs.Sets.Of(answer.A))
}
