package mark

import (
	"context"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/num"
)

// Verdict is the mark for one answer.
type Verdict struct {
	Answer
	Correct  bool
	Expected Value
	Remark   Remark    // for a right answer that differs from Expected
	Findings []Finding // for a wrong one, each slip that would give it

	First   bool // the earliest wrong step of several answers
	Follows bool // wrong, but rightly worked from an earlier wrong answer

	WrongEntries [][2]int       // of a matrix
	Checks       model.Findings // on a matrix of weights or candidates

	explainers []*scenario
}

// Solve returns the right answer to a question.
func Solve(ctx context.Context, w *model.Working, q Question) (Value, error) {
	if err := w.Prepare(ctx, model.StageClusters); err != nil {
		return Value{}, err
	}
	return (&scenario{ctx: ctx, w: w}).solve(q)
}

type marker struct {
	right    *scenario
	variants []variant
	lists    map[int][]int // the learner's own, without the cell itself
}

// Mark marks the answers, which may come in any order.
func Mark(ctx context.Context, w *model.Working, answers ...Answer) ([]Verdict, error) {
	if err := w.Prepare(ctx, model.StageClusters); err != nil {
		return nil, err
	}
	m := &marker{right: &scenario{ctx: ctx, w: w}, lists: ownLists(answers)}
	verdicts := make([]Verdict, len(answers))
	for at, answer := range answers {
		expected, err := m.right.solve(answer.Question)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", answer.Text, err)
		}
		v := &verdicts[at]
		v.Answer, v.Expected = answer, expected
		if v.Correct, v.Remark = m.judge(answer, expected); !v.Correct {
			m.diagnose(v)
		}
		if answer.Kind.Shape() == Matrix {
			m.inspect(v)
		}
	}
	m.followThrough(verdicts)
	return verdicts, ctx.Err()
}

func ownLists(answers []Answer) map[int][]int {
	lists := map[int][]int{}
	for _, answer := range answers {
		if answer.Kind == Neighbors {
			lists[answer.A] = without(answer.Given.Cells, answer.A)
		}
		for i, row := range answer.Given.Matrix {
			for j, entry := range row {
				if answer.Kind == ArrowMatrix && !entry.IsZero() && i != j && !slices.Contains(lists[i], j) {
					lists[i] = append(lists[i], j)
				}
			}
		}
	}
	return lists
}

func without(cells []int, i int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(j int) bool { return j == i })
}

// Agrees reports whether a given value of that shape stands for the wanted one.
func Agrees(shape Shape, given, want Value) bool {
	if given.Undefined || want.Undefined {
		return given.Undefined == want.Undefined
	}
	switch shape {
	case Set:
		return slices.Equal(given.Cells, want.Cells)
	case Pairs:
		return slices.Equal(given.Pairs, want.Pairs)
	case Partition:
		return given.Partition.Equal(want.Partition)
	case YesNo:
		return given.Yes == want.Yes
	case Matrix:
		return differences(given, want) == nil
	case Number:
	}
	return given.Number.StandsFor(want.Number.Value)
}

func differences(given, want Value) (entries [][2]int) {
	for i, row := range given.Matrix {
		for j, entry := range row {
			if !entry.StandsFor(want.Matrix[i][j].Value) {
				entries = append(entries, [2]int{i, j})
			}
		}
	}
	return entries
}

// gives reports whether working the question in this scenario gives the answer.
func (s *scenario) gives(answer Answer) bool {
	want, err := s.answer(answer.Question)
	switch {
	case err != nil:
		return false
	case answer.Kind == Best && !want.Undefined && !answer.Given.Undefined && s.swap[0] == s.swap[1]:
		return s.graph().Score(answer.Given.Partition, s.w.Gamma()).Q.Cmp(want.Number.Value) >= 0
	}
	return Agrees(answer.Kind.Shape(), answer.Given, want)
}

func (m *marker) judge(answer Answer, expected Value) (bool, Remark) {
	given := answer.Given
	switch {
	case Agrees(answer.Kind.Shape(), given, expected):
		return true, ""
	case given.Undefined:
	case answer.Kind == Best && m.right.gives(answer):
		return true, OtherBest
	case answer.Kind == Between && slices.Equal(answer.Groups[0], answer.Groups[1]) && given.Number.StandsFor(expected.Number.Mul(num.Two)):
		return true, DiagonalEntry
	case answer.Kind == Neighbors || answer.Kind == ArrowMatrix:
		return m.judgeLists(answer)
	}
	for remark, s := range m.allowances(answer.Question) {
		// Rounding can turn a small weight into 0, but that answer has lost it.
		isLost := (remark == RoundedWeights || remark == RoundedDistances) && answer.Kind.Shape() == Number && given.Number.IsZero()
		if !isLost && s.gives(answer) {
			return true, remark
		}
	}
	return false, ""
}

// judgeLists allows for ties, and with self on for the cell in its own list or not.
func (m *marker) judgeLists(answer Answer) (bool, Remark) {
	w, rows, remark := m.right.w, map[int][]int{}, WithSelf
	if answer.Kind == Neighbors {
		rows[answer.A] = answer.Given.Cells
	}
	for i, row := range answer.Given.Matrix {
		rows[i] = nil
		for j, entry := range row {
			if !entry.IsZero() && entry.Cmp(num.One) != 0 {
				return false, ""
			} else if !entry.IsZero() {
				rows[i] = append(rows[i], j)
			}
		}
	}
	for i, cells := range rows {
		others := without(cells, i)
		if len(others) < len(cells) && !w.Settings.Self || !isFairList(w, i, others) {
			return false, ""
		}
		if !slices.Equal(others, model.Unite(w.Neighbors(i), nil)) {
			remark = OtherTie
		}
	}
	return true, remark
}

func (m *marker) diagnose(v *Verdict) {
	if m.variants == nil {
		m.variants = m.slips()
	}
	if v.Kind.Shape() == Matrix {
		v.WrongEntries = differences(v.Given, v.Expected)
	}
	m.find(v, func(s *scenario) bool { return m.explains(s, v.Answer) })
	if v.Kind.Shape() != Matrix || v.Findings != nil {
		return
	}
	// A slip made in a few entries only still explains those.
	if !slices.ContainsFunc(v.WrongEntries, func(at [2]int) bool { return at[0] != at[1] }) && m.right.w.Source.Kind != model.Weights {
		v.Findings = []Finding{{Slip: SlipSelf, Working: m.right.w, OnDiagonal: true}}
		return
	}
	m.find(v, func(s *scenario) bool {
		want, err := s.answer(v.Question)
		return err == nil && s.swap[0] == s.swap[1] && !slices.ContainsFunc(v.WrongEntries, func(at [2]int) bool {
			return !v.Given.Matrix[at[0]][at[1]].StandsFor(want.Matrix[at[0]][at[1]].Value)
		})
	})
}

func (m *marker) find(v *Verdict, explains func(*scenario) bool) {
	for _, variant := range m.variants {
		isNamed := slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Slip == variant.slip })
		s := variant.scenario
		if !isNamed && variant.slip.canAffect(v.Kind) && explains(s) {
			v.Findings = append(v.Findings, Finding{variant.slip, s.w, s.swap, s.onDiagonal})
			v.explainers = append(v.explainers, s)
		}
		if s.w != m.right.w && s.w.Len() > 10*MaxMatrixCells { // a dozen large graphs would fill the memory
			s.w = s.w.Lean()
		}
	}
	// A slip in the step that was asked about is likelier than one further back.
	isFar := func(f Finding) int { return int(bit(!f.Slip.belongsTo(v.Kind)).Float()) }
	slices.SortStableFunc(v.Findings, func(f, g Finding) int { return isFar(f) - isFar(g) })
}

func (s Slip) belongsTo(kind Kind) bool {
	switch s {
	case SlipSymmetrization:
		return kind >= IsCandidate && kind <= CandidateMatrix
	case SlipPrune:
		return kind == Kept
	case SlipInsideOnce, SlipMFor2M, SlipTotalWithoutOutside, SlipNoDiagonal, SlipUnweighted, SlipResolution, SlipNoLeavingCost, SlipLoop:
		return kind >= Strength
	default:
		return false
	}
}

// canAffect keeps a slip from being blamed for a step that comes before it.
func (s Slip) canAffect(kind Kind) bool {
	switch s {
	case SlipSymmetrizedSets:
		return kind >= Shared || kind == Neighbors || kind == ArrowMatrix
	case SlipUnweighted:
		return kind > Weight
	default:
		return true
	}
}

// explains is gives, except that a learner who slips may write N(i) as the set
// that is compared, or read it from another cell's row.
func (m *marker) explains(s *scenario, answer Answer) bool {
	if answer.Kind != Neighbors {
		return s.gives(answer)
	}
	if at := slices.Index(s.swap[:], answer.A); at >= 0 && s.swap[0] != s.swap[1] {
		return slices.Equal(answer.Given.Cells, model.Unite(s.w.Neighbors(s.swap[1-at]), nil)) || s.gives(answer)
	}
	return s.swap[0] == s.swap[1] && slices.Equal(answer.Given.Cells, s.w.Set(answer.A)) ||
		s.w.Settings.Self == m.right.w.Settings.Self && s.gives(answer)
}

func (m *marker) inspect(v *Verdict) {
	w := m.right.w
	if v.Kind == ArrowMatrix {
		return
	}
	if v.Kind == CandidateMatrix {
		w, _ = w.Vary(func(s *model.Settings) { // every source takes these
			if s.Weight, s.Prune, s.Edges = model.Binary, 0, nil; s.Symmetrize == model.Average {
				s.Symmetrize = model.Union
			}
		})
	}
	entries := v.Given.Matrix
	v.Checks = w.Inspect(w.EveryCell(), func(i, j int) num.Value { return entries[i][j].Value },
		func(i, j int, want num.Value) bool { return entries[i][j].StandsFor(want) })
	if v.Correct { // by an allowance, which the checks on the formula know nothing of
		v.Checks[model.CheckCandidates], v.Checks[model.CheckSets] = nil, nil
	}
}
