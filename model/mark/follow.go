package mark

import (
	"slices"

	"snnlab/model"
	"snnlab/model/num"
)

// followThrough finds the first step that went wrong, and the later answers
// that are rightly worked from the wrong ones before them.
func (m *marker) followThrough(verdicts []Verdict) {
	var wrong []*Verdict
	for at := range verdicts {
		if !verdicts[at].Correct {
			wrong = append(wrong, &verdicts[at])
		}
	}
	if len(verdicts) < 2 || wrong == nil {
		return
	}
	slices.SortStableFunc(wrong, func(a, b *Verdict) int { return int(a.Kind - b.Kind) })
	wrong[0].First = true
	for _, v := range wrong {
		earlier := slices.DeleteFunc(slices.Clone(wrong), func(e *Verdict) bool { return e.Kind >= v.Kind || e.Given.Undefined })
		if len(earlier) == 0 {
			continue
		}
		// A slip that was made once is usually made throughout.
		v.Follows = m.asTold(earlier).gives(v.Answer) || slices.ContainsFunc(earlier[0].explainers, func(s *scenario) bool {
			return s.swap[0] == s.swap[1] && s.gives(v.Answer)
		})
	}
}

// asTold returns the scenario in which these wrong answers are taken as true.
func (m *marker) asTold(verdicts []*Verdict) *scenario {
	s := &scenario{ctx: m.right.ctx, w: m.right.w, told: map[string]Value{}}
	var answers []Answer
	for _, v := range verdicts {
		answers, s.told[v.key()] = append(answers, v.Answer), v.Given
		for i, row := range v.Given.Matrix {
			for j, entry := range row[i:] {
				s.tellEntry(v.Kind, i, i+j, entry)
			}
		}
	}
	if w := s.w; answers[0].Kind == Distance && w.Len() <= MaxMatrixCells {
		s.w = withDistances(w, func(i, j int) num.Value { return m.toldDistance(s, i, j) })
	}
	if lists, w := ownLists(answers), s.w; len(lists) > 0 {
		if slices.ContainsFunc(answers, func(a Answer) bool { return a.Kind == Neighbors && slices.Contains(a.Given.Cells, a.A) }) {
			w, _ = w.Vary(func(s *model.Settings) { s.Self = true }) // always allowed
		}
		s.w = w.WithLists(func(i int) []int {
			if list, found := lists[i]; found {
				return list
			}
			return w.Neighbors(i)
		})
	}
	s.weigh = s.weighAsTold
	return s
}

func (m *marker) toldDistance(s *scenario, i, j int) num.Value {
	if told, found := s.told[Question{Kind: Distance, A: i, B: j}.key()]; found && i != j && told.Number.Float() <= model.MaxMagnitude {
		return told.Number.Abs()
	}
	return m.right.w.Distance(i, j)
}

func (s *scenario) tellEntry(kind Kind, i, j int, entry Figure) {
	switch {
	case kind == CandidateMatrix:
		s.told[Question{Kind: IsCandidate, A: i, B: j}.key()] = Value{Yes: !entry.IsZero()}
	case kind == WeightMatrix && i == j:
		s.told[Question{Kind: Weight, A: i, B: j}.key()] = number(entry.Div(num.Two))
	case kind == WeightMatrix:
		s.told[Question{Kind: Weight, A: i, B: j}.key()] = Value{Number: entry}
	}
}

// weighAsTold weighs a pair from the learner's own candidates and sets.
func (s *scenario) weighAsTold(p model.Pair) num.Value {
	about := func(kind Kind) Value { return s.own(Question{Kind: kind, A: p.A, B: p.B}) }
	ends := [2]int{min(p.A, p.B), max(p.A, p.B)}
	p.Candidate = about(IsCandidate).Yes
	if told, found := s.told[Question{Kind: Candidates}.key()]; found {
		p.Candidate = slices.Contains(told.Pairs, ends)
	}
	formula := p.Formula
	if s.w.Source.Kind != model.Weights && s.w.Settings.Weight == model.Jaccard {
		formula = about(SharedSize).Number.Div(about(UnionSize).Number.Value)
	} else if s.w.Source.Kind != model.Weights && s.w.Settings.Weight == model.Count {
		formula = about(SharedSize).Number.Value
	}
	return asCandidate(s.w, p, formula)
}
