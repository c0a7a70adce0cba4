package mark

import (
	"errors"
	"fmt"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// The kinds of question from the distances to the graph.

// Parts of the patterns.
const (
	call   = `\s*\((.*)\)`
	list   = `(?:k?nn|n|neighbou?rs)\s*[+⁺]?` + call
	both   = list + `\s*(?:∩|&|\^|n|and|intersect|\\cap)\s*` + list
	either = list + `\s*(?:∪|\||u|or|union|\\cup)\s*` + list
)

func inBars(pattern string) string { return `\|\s*` + pattern + `\s*\|` }

func withoutDistances(source *model.Source) error {
	if source.HasDistances() {
		return nil
	}
	return fmt.Errorf("this source gives its %s directly, so it has no distances to check", source.Kind)
}

func withoutLists(source *model.Source) error {
	if source.HasLists() {
		return nil
	}
	return errors.New("this source gives its weights directly, so it has no neighbor lists to check")
}

// Distance is d(A,B).
var Distance = &Kind{
	Name: "distance", Shape: Number, depth: ofDistances, about: aboutCells, refuses: withoutDistances,
	forms: []form{written(`d(?:ist|istance)?`+call, readPair)},
	value: func(s *scenario, q Question) Value { return number(s.distance(q.A, q.B)) },
}

// Neighbors is N(A).
var Neighbors = &Kind{
	Name: "neighbors", Shape: Set, depth: ofLists, about: aboutCells, refuses: withoutLists,
	forms:     []form{written(list, readCells)},
	value:     func(s *scenario, q Question) Value { return Value{Cells: set.Of(s.lists().Of(q.A)...)} },
	lists:     func(answer Answer) map[int][]int { return map[int][]int{answer.A: answer.Given.Cells} },
	alsoRight: allowSelf,
}

// ListSize is |N(A)|.
var ListSize = &Kind{
	Name: "list size", Shape: Number, depth: ofLists, about: aboutCells, refuses: withoutLists,
	forms: []form{written(inBars(list), readCells)},
	value: func(s *scenario, q Question) Value { return count(len(s.lists().Row(q.A))) },
	alsoRight: func(s *scenario, answer Answer, _ Value) Remark {
		return WithSelf.onlyIf(answer.Given.Number.StandsFor(num.Int(s.pairs.Sets.Size(answer.A))))
	},
}

// ArrowMatrix is the 0/1 matrix in which a row lists a column.
var ArrowMatrix = &Kind{
	Name: "arrow matrix", Shape: Matrix, depth: ofLists, about: aboutAll, refuses: withoutLists,
	value: func(s *scenario, _ Question) Value {
		return s.matrix(func(i, j int) num.Value {
			return num.Bit(s.lists().Has(i, j) || i == j && s.pairs.Sets.Self)
		})
	},
	lists:     rowsAsLists,
	alsoRight: allowSelf,
}

func rowsAsLists(answer Answer) map[int][]int {
	lists := map[int][]int{}
	for i, row := range answer.Given.Matrix {
		lists[i] = nil
		for j, entry := range row {
			if !entry.IsZero() {
				lists[i] = append(lists[i], j)
			}
		}
	}
	return lists
}

// IsCandidate is candidate(A,B).
var IsCandidate = &Kind{
	Name: "candidate", Shape: YesNo, depth: ofCandidates, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(`candidate`+call, readPair)},
	value: func(s *scenario, q Question) Value { return Value{Yes: s.pairs.Of(q.A, q.B).Candidate} },
}

// Candidates is every candidate pair.
var Candidates = &Kind{
	Name: "candidates", Shape: Pairs, depth: ofCandidates, about: aboutAll,
	forms: []form{written(`edges|candidates`, nil)},
	value: func(s *scenario, _ Question) Value {
		pairs, hasNoneByHand := s.pairs, s.working.Settings.ByHand == nil
		isCandidate := func(a, b int) bool { return pairs.Of(a, b).Candidate }
		return pairsOf(func(yield func(a, b int) bool) {
			for a, b := range pairs.Ends() {
				if (hasNoneByHand || isCandidate(a, b)) && !yield(a, b) {
					return
				}
			}
		}, isCandidate)
	},
}

// CandidateCount is the number of candidates.
var CandidateCount = &Kind{
	Name: "candidate count", Shape: Number, depth: ofCandidates, about: aboutAll,
	forms: []form{written(inBars(`(?:edges|candidates)`), nil)},
	value: func(s *scenario, _ Question) Value { return count(s.own(Candidates.OfGroups()).PairCount()) },
}

// CandidateMatrix is the 0/1 matrix of the candidates.
var CandidateMatrix = &Kind{
	Name: "candidate matrix", Shape: Matrix, depth: ofCandidates, about: aboutAll,
	value: func(s *scenario, _ Question) Value {
		return s.matrix(func(i, j int) num.Value { return num.Bit(s.pairs.Of(i, j).Candidate) })
	},
	entry: func(i, j int, entry Figure) (Question, Value) {
		return IsCandidate.Of(i, j), Value{Yes: !entry.IsZero()}
	},
}

// Shared is N(A) ∩ N(B).
var Shared = &Kind{
	Name: "shared", Shape: Set, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(both, readCells).first(), written(`(?:shared|intersection)`+call, readPair)},
	value: func(s *scenario, q Question) Value { return Value{Cells: s.pairs.Of(q.A, q.B).Shared} },
}

// Union is N(A) ∪ N(B).
var Union = &Kind{
	Name: "union", Shape: Set, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(either, readCells).first(), written(`union`+call, readPair)},
	value: func(s *scenario, q Question) Value { return Value{Cells: s.pairs.Of(q.A, q.B).Union} },
}

// SharedSize is |N(A) ∩ N(B)|.
var SharedSize = &Kind{
	Name: "shared size", Shape: Number, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{
		written(inBars(both), readCells).first(),
		written(inBars(`shared`+call), readPair),
		written(`snn`+call, readPair),
	},
	value: func(s *scenario, q Question) Value { return count(len(s.own(Shared.Of(q.A, q.B)).Cells)) },
}

// UnionSize is |N(A) ∪ N(B)|.
var UnionSize = &Kind{
	Name: "union size", Shape: Number, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(inBars(either), readCells).first(), written(inBars(`union`+call), readPair)},
	value: func(s *scenario, q Question) Value { return count(len(s.own(Union.Of(q.A, q.B)).Cells)) },
}

// Jaccard is the Jaccard index of two cells' sets, whatever the weight is, or of two sets that are written out.
var Jaccard = &Kind{
	Name: "jaccard", Shape: Number, depth: ofOneWeight, about: aboutCells, refuses: withoutLists,
	forms: []form{
		written(`j(?:accard)?\s*\(\s*`+list+`\s*,\s*`+list+`\s*\)`, readCells),
		written(`j(?:accard)?\s*\(\s*(\{.*\})\s*,\s*(\{.*\})\s*\)`, readSets),
		written(`j(?:accard)?`+call, readPair),
	},
	value: func(s *scenario, q Question) Value {
		x, y := s.pairs.Sets.Of(q.A), s.pairs.Sets.Of(q.B)
		if q.Groups != nil {
			x, y = q.Groups[0], q.Groups[1]
		}
		in := graph.Inputs{
			SizeA: num.Int(len(x)), SizeB: num.Int(len(y)),
			Shared: num.Int(len(set.Intersection(x, y))), Union: num.Int(len(set.Union(x, y))),
		}
		if q.Groups == nil && q.A != q.B {
			in.Shared, in.Union = s.ownNumber(SharedSize.Of(q.A, q.B)), s.ownNumber(UnionSize.Of(q.A, q.B))
		}
		if s.divisor != nil {
			in.Union = s.divisor(in)
		}
		return number(graph.Jaccard.Fit(s.pairs.Sets).Weigh(in))
	},
}

// Weight is w(A,B) in the final graph.
var Weight = &Kind{
	Name: "weight", Shape: Number, depth: ofOneWeight, about: aboutCells,
	forms: []form{written(`w(?:eight)?`+call, readPair)},
	value: func(s *scenario, q Question) Value { return number(s.weight(q.A, q.B)) },
}

// Kept is every edge of the final graph.
var Kept = &Kind{
	Name: "kept", Shape: Pairs, depth: ofGraph, about: aboutAll,
	forms: []form{written(`kept`, nil)},
	value: func(s *scenario, _ Question) Value {
		g := s.graph
		return pairsOf(func(yield func(a, b int) bool) {
			for e := range g.Edges() {
				if !yield(int(e.A), int(e.B)) {
					return
				}
			}
		}, func(a, b int) bool { return !g.Weight(a, b).IsZero() })
	},
}

// KeptCount is the number of edges of the final graph.
var KeptCount = &Kind{
	Name: "kept count", Shape: Number, depth: ofGraph, about: aboutAll,
	forms: []form{
		written(inBars(`kept`), nil), written(`number of edges`, nil).orElse(func() *Kind { return CandidateCount }),
	},
	value: func(s *scenario, _ Question) Value { return count(s.own(Kept.OfGroups()).PairCount()) },
}

// Degree is the number of edges at a cell. A loop is one of them.
var Degree = &Kind{
	Name: "degree", Shape: Number, depth: ofGraph, about: aboutCells,
	forms: []form{written(`deg`+call, readCells)},
	value: func(s *scenario, q Question) Value {
		return number(num.Int(len(s.graph.Neighbors(q.A))).Add(num.Bit(!s.graph.Weight(q.A, q.A).IsZero())))
	},
}

// WeightMatrix is the weighted adjacency matrix.
var WeightMatrix = &Kind{
	Name: "weight matrix", Shape: Matrix, depth: ofGraph, about: aboutAll,
	value: func(s *scenario, _ Question) Value { return s.matrix(s.graph.Entry) },
	entry: func(i, j int, entry Figure) (Question, Value) {
		if i == j { // a loop stands twice on the diagonal
			return Weight.Of(i, j), number(entry.Div(num.Two))
		}
		return Weight.Of(i, j), Value{Number: entry}
	},
}
