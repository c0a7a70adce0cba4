package mark

import (
	"context"
	"errors"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// scenario is one way of working the problem: the right one, or one with a change.
type scenario struct {
	ctx context.Context
	w   *model.Working

	weigh   func(p model.Pair) num.Value             // if not nil, replaces a pair's final weight
	reweigh func(w num.Value, isLoop bool) num.Value // if not nil, changes each edge of the graph
	sums    sums
	swap    [2]int           // two cells that traded places, if they differ
	told    map[string]Value // the learner's own earlier answers, by question

	onDiagonal bool // weigh gives each cell a loop
	built      *cluster.Graph
}

func number(v num.Value) Value { return Value{Number: Figure{Value: v}} }

func bit(set bool) num.Value {
	if set {
		return num.One
	}
	return num.Value{}
}

// own returns the learner's answer to a question, if they gave one, or else its value here.
func (s *scenario) own(q Question) Value {
	if told, found := s.told[q.key()]; found {
		return told
	}
	v, _ := s.solve(q) // only the learner's own questions can be ill-posed
	return v
}

// answer solves q, with the scenario's two cells, if any, in each other's place.
func (s *scenario) answer(q Question) (Value, error) {
	if s.swap[0] == s.swap[1] {
		return s.solve(q)
	}
	swap := func(i int) int {
		if at := slices.Index(s.swap[:], i); at >= 0 {
			return s.swap[1-at]
		}
		return i
	}
	v, err := s.solve(q.renamed(swap))
	return v.renamed(swap), err
}

func (s *scenario) solve(q Question) (Value, error) {
	w := s.w
	if q.Kind >= Kept && w.Prepare(s.ctx, model.StageGraph) != nil {
		return Value{}, errors.New("the graph is too large")
	}
	switch q.Kind {
	case Distance:
		return number(w.Distance(q.A, q.B)), nil
	case Neighbors:
		return Value{Cells: model.Unite(w.Neighbors(q.A), nil)}, nil
	case IsCandidate:
		return Value{Yes: w.Pair(q.A, q.B).Candidate}, nil
	case Candidates:
		return Value{Pairs: s.candidates()}, nil
	case Shared:
		return Value{Cells: w.Pair(q.A, q.B).Shared}, nil
	case Union:
		return Value{Cells: w.Pair(q.A, q.B).Union}, nil
	case SharedSize:
		return number(num.Int(len(s.own(Question{Kind: Shared, A: q.A, B: q.B}).Cells))), nil
	case UnionSize:
		return number(num.Int(len(s.own(Question{Kind: Union, A: q.A, B: q.B}).Cells))), nil
	case Weight:
		return number(s.weight(q.A, q.B)), nil
	case Kept:
		var pairs [][2]int
		for e := range s.graph().Edges() {
			pairs = append(pairs, [2]int{int(e.A), int(e.B)})
		}
		return Value{Pairs: pairs}, nil
	case ArrowMatrix, CandidateMatrix, WeightMatrix:
		return Value{Matrix: s.matrix(q.Kind)}, nil
	default:
		return s.solveSums(q)
	}
}

func (s *scenario) candidates() (pairs [][2]int) {
	partners := s.w.Partners()
	for a := range s.w.Len() {
		for _, b := range partners(a) {
			if b >= a && (s.w.Settings.Edges == nil || s.w.Pair(a, b).Candidate) {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	return pairs
}

func (s *scenario) weight(a, b int) num.Value {
	p := s.w.Pair(a, b)
	weight := p.Final
	if s.weigh != nil {
		weight = s.weigh(p)
	}
	if s.reweigh != nil && !weight.IsZero() {
		weight = s.reweigh(weight, a == b)
	}
	return weight
}

// graph returns the scenario's graph. Only a small one is worth building anew.
func (s *scenario) graph() *cluster.Graph {
	if s.weigh == nil && s.reweigh == nil || s.w.Len() > MaxMatrixCells {
		return s.w.Graph()
	}
	if s.built == nil {
		var edges []cluster.Edge
		weights := map[cluster.Edge]num.Value{}
		for a := range s.w.Len() {
			for b := a; b < s.w.Len(); b++ {
				if weight := s.own(Question{Kind: Weight, A: a, B: b}).Number.Value; weight.Float() > 0 {
					edge := cluster.Edge{A: int32(a), B: int32(b), Weight: weight.Float()}
					edges, weights[edge] = append(edges, edge), weight
				}
			}
		}
		s.built = cluster.NewGraph(s.w.Len(), func(e cluster.Edge) num.Value { return weights[e] }, edges)
	}
	return s.built
}

func (s *scenario) matrix(kind Kind) [][]Figure {
	entries := make([][]Figure, s.w.Len())
	for i := range entries {
		entries[i] = make([]Figure, s.w.Len())
		for j := range entries {
			switch kind {
			case ArrowMatrix:
				entries[i][j].Value = bit(s.w.Lists(i, j) || i == j && s.w.Settings.Self)
			case CandidateMatrix:
				entries[i][j].Value = bit(s.w.Pair(i, j).Candidate)
			default:
				entries[i][j].Value = s.graph().Entry(i, j)
			}
		}
	}
	return entries
}

func renameAll(cells []int, rename func(int) int) []int {
	renamed := make([]int, len(cells))
	for at, i := range cells {
		renamed[at] = rename(i)
	}
	return model.Unite(renamed, nil)
}

func (q Question) renamed(rename func(int) int) Question {
	q.A, q.B, q.Groups = rename(q.A), rename(q.B), slices.Clone(q.Groups)
	for at, group := range q.Groups {
		q.Groups[at] = renameAll(group, rename)
	}
	return q
}

func (v Value) renamed(rename func(int) int) Value {
	renamed := Value{Number: v.Number, Yes: v.Yes, Undefined: v.Undefined, Cells: renameAll(v.Cells, rename)}
	for _, pair := range v.Pairs {
		a, b := rename(pair[0]), rename(pair[1])
		renamed.Pairs = append(renamed.Pairs, [2]int{min(a, b), max(a, b)})
	}
	renamed.Pairs = SortedPairs(renamed.Pairs)
	for i := range v.Partition {
		renamed.Partition = append(renamed.Partition, v.Partition[rename(i)])
	}
	renamed.Partition = cluster.NewPartition(renamed.Partition)
	for i := range v.Matrix {
		row := make([]Figure, len(v.Matrix))
		for j := range row {
			row[j] = v.Matrix[rename(i)][rename(j)]
		}
		renamed.Matrix = append(renamed.Matrix, row)
	}
	return renamed
}
