package mark

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Finding is a mistake that gives the learner's answer.
type Finding struct {
	Mistake  *Mistake
	Settings model.Settings // with the mistake made, where it is one of settings
	Sets     [2][]int       // if the question ComparesTwoSets, the two that the mistake gives
	Swapped  [2]int         // for RowOrder
	// IsLikely is false if the answer is so simple, or the mistake so rare, that they could match by chance.
	IsLikely bool

	scenario *scenario // nil if it was found without one
}

// HasLikelyMistake reports whether the first mistake that was found is unlikely to match by chance.
func (v Verdict) HasLikelyMistake() bool { return v.Findings != nil && v.Findings[0].IsLikely }

// FromAGivenGraph returns the verdict for someone who read the graph from a screen, and so made no mistake in
// building it.
func (v Verdict) FromAGivenGraph() Verdict {
	if v.Kind.depth < ofGraph || v.Kind.Shape != Number {
		return v
	}
	var own []Finding
	for _, finding := range v.Findings {
		if finding.Mistake.isTypicalOf(v.Kind) {
			own = append(own, finding)
		}
	}
	v.Findings = own
	return v
}

// trial is a mistake and one scenario in which it is made.
type trial struct {
	mistake  *Mistake
	scenario *scenario
}

// diagnose finds the mistakes that give a wrong answer.
func (m *marker) diagnose(ctx context.Context, v *Verdict) {
	if v.Kind.Shape == Matrix {
		v.WrongEntries = differences(v.Given, v.Expected)
	}
	// No mistake leaves a large graph with only a few pairs.
	isFarTooShort := v.Kind.Shape == Pairs && m.result.Len() > mostCellsKept && len(v.Given.Pairs) < m.result.Len()/100
	if v.BreaksTieTwice || isFarTooShort {
		return
	}
	alike := m.answersLike(*v)
	v.Findings = m.find(v.Question, alike, func(s *scenario) bool { return m.explains(ctx, s, v.Answer) })
	if v.Kind.Shape != Matrix {
		return
	}
	isOffDiagonal := func(at [2]int) bool { return at[0] != at[1] }
	switch {
	case v.Findings != nil:
	case m.result.Source.HasLists() && !slices.ContainsFunc(v.WrongEntries, isOffDiagonal):
		v.Findings = []Finding{{Mistake: SeuratDiagonal, Settings: m.result.Settings, IsLikely: true}}
	default:
		// A mistake that was made in only a few entries still explains those.
		explains := func(s *scenario) bool { return s.swap.isNone() && s.givesEntries(ctx, *v) }
		v.Findings = m.find(v.Question, alike, explains)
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

// evidence gives, for each rank of mistake from the most common, how many answers there must be like
// the learner's before a match is worth naming, and before it is unlikely to be chance.
var evidence = []struct{ toName, toTrust float64 }{{1, 5}, {3, 300}, {5, 3000}, {100, 30_000}}

// answersLike estimates how many answers are as simple as the learner's, and as near to the right one.
func (m *marker) answersLike(v Verdict) float64 {
	n := m.result.Len()
	choose := func(from, differing int) float64 {
		return combin.GeneralizedBinomial(float64(max(from, differing)), float64(differing))
	}
	switch given := v.Given.Number; {
	case v.Given.Undefined || v.Kind.Shape == YesNo:
		return 2
	case v.Kind.Shape == Number:
		span := max(1, math.Abs(given.Float()), math.Abs(v.Expected.Number.Float()))
		return span * given.perUnit()
	case v.Kind.Shape == Partition:
		return math.Exp2(float64(n - 1))
	case v.Kind.Shape == Matrix:
		return choose(n*n, len(v.WrongEntries))
	case v.Kind.Shape == Pairs:
		missing, extra := PairDifferences(v.Given, v.Expected)
		return choose(n*(n-1)/2, min(missing.Count+extra.Count, n))
	case v.Kind.Shape == Set:
		these, those := v.Given.Cells, v.Expected.Cells
		return choose(n, len(set.Union(these, those))-len(set.Intersection(these, those)))
	}
	return 3 // a node has few clusters to choose from
}

// perUnit returns about how many numbers between 0 and 1 are written as simply.
func (f Figure) perUnit() float64 {
	const mostDenominator = 1000
	if f.Places > 0 {
		return math.Pow10(f.Places)
	}
	// There are about 0.3q² fractions whose denominator is q or less.
	q := 1.0
	for q < mostDenominator && !num.Close(f.Float()*q, math.Round(f.Float()*q)) {
		q++
	}
	return 0.3*q*q + 0.7
}

const (
	mostCellsKept  = 1000 // a dozen larger graphs would fill the memory
	mostVastGraphs = 4    // enough for the likeliest mistakes, which are about self and k
)

// find returns the most common mistake that has a scenario which passes the test, or two that are equally common.
func (m *marker) find(q Question, answersLike float64, explains func(*scenario) bool) (found []Finding) {
	const mostNamed = 2
	graphsLeft := mostVastGraphs
	for rank, needed := range evidence {
		if found != nil || answersLike < needed.toName {
			break
		}
		for _, t := range m.allTrials() {
			s := t.scenario
			isNamed := slices.ContainsFunc(found, func(f Finding) bool { return f.Mistake.Name == t.mistake.Name })
			if t.rank(q.Kind) != rank || isNamed || len(found) == mostNamed || !t.mistake.canAffect(q.Kind, m.result) {
				continue
			}
			if m.result.IsVast() && s.needsOwnGraph(q, m.result) {
				if graphsLeft == 0 {
					continue
				}
				graphsLeft--
			}
			if explains(s) {
				f := t.finding(q)
				f.IsLikely = answersLike >= needed.toTrust
				found = append(found, f)
			}
			if s.working != m.result.Working && s.working.Len() > mostCellsKept {
				s.forget()
			}
		}
	}
	return found
}

// rank is 0 for a common mistake of the step that was asked about, and higher for a less likely one.
func (t trial) rank(kind *Kind) int {
	rank := t.mistake.rarity + t.scenario.rarity
	if !t.mistake.isTypicalOf(kind) {
		rank++
	}
	return min(rank, len(evidence)-1)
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

// explains reports whether the scenario gives the answer. A learner may also write
// N(i) as the set that is compared, or read it from another cell's row.
func (m *marker) explains(ctx context.Context, s *scenario, answer Answer) bool {
	givesAnswer := s.gives(ctx, answer)
	if answer.Kind != Neighbors || s.pairs == nil {
		return givesAnswer
	}
	given := answer.Given.Cells
	if !s.swap.isNone() {
		return slices.Equal(given, set.Of(s.lists().Of(s.swap.cell(answer.A))...))
	}
	keepsSelf := s.working.Settings.Self == m.result.Settings.Self
	return givesAnswer && keepsSelf || slices.Equal(given, s.pairs.Sets.Of(answer.A))
}
