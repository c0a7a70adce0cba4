package mark

import (
	"errors"
	"fmt"

	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
)

// The kinds of question from the distances to the graph.

// Parts of the patterns.
const (
	call   = `\s*\((.*)\)`
	list   = `n\s*[+⁺]?` + call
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
	value: func(s *scenario, q Question) Value { return number(s.working.Distances.Between(q.A, q.B)) },
}

// Neighbors is N(A).
var Neighbors = &Kind{
	Name: "neighbors", Shape: Set, depth: ofLists, about: aboutCells, refuses: withoutLists,
	forms:     []form{written(list, readCells)},
	value:     func(s *scenario, q Question) Value { return Value{Cells: set.Of(s.lists().Of(q.A)...)} },
	lists:     func(answer Answer) map[int][]int { return map[int][]int{answer.A: answer.Given.Cells} },
	alsoRight: (*marker).judgeLists,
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
	alsoRight: (*marker).judgeLists,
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
	value: func(s *scenario, _ Question) (v Value) {
		hasNoneByHand := s.working.Settings.ByHand == nil
		for a, b := range s.pairs.Ends() {
			if hasNoneByHand || s.pairs.Of(a, b).Candidate {
				v.Pairs = append(v.Pairs, [2]int{a, b})
			}
		}
		return v
	},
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
	Name: "shared", Shape: Set, depth: ofSets, about: aboutTwoCells, refuses: withoutLists, hasSize: true,
	forms: []form{written(both, readCells).first(), written(`(?:shared|intersection)`+call, readPair)},
	value: func(s *scenario, q Question) Value { return Value{Cells: s.pairs.Of(q.A, q.B).Shared} },
}

// Union is N(A) ∪ N(B).
var Union = &Kind{
	Name: "union", Shape: Set, depth: ofSets, about: aboutTwoCells, refuses: withoutLists, hasSize: true,
	forms: []form{written(either, readCells).first(), written(`union`+call, readPair)},
	value: func(s *scenario, q Question) Value { return Value{Cells: s.pairs.Of(q.A, q.B).Union} },
}

// SharedSize is |N(A) ∩ N(B)|.
var SharedSize = &Kind{
	Name: "shared size", Shape: Number, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(inBars(both), readCells), written(inBars(`shared`+call), readPair)},
	value: func(s *scenario, q Question) Value { return count(len(s.own(Shared.Of(q.A, q.B)).Cells)) },
}

// UnionSize is |N(A) ∪ N(B)|.
var UnionSize = &Kind{
	Name: "union size", Shape: Number, depth: ofSets, about: aboutTwoCells, refuses: withoutLists,
	forms: []form{written(inBars(either), readCells), written(inBars(`union`+call), readPair)},
	value: func(s *scenario, q Question) Value { return count(len(s.own(Union.Of(q.A, q.B)).Cells)) },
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
	value: func(s *scenario, _ Question) (v Value) {
		for e := range s.graph.Edges() {
			v.Pairs = append(v.Pairs, [2]int{int(e.A), int(e.B)})
		}
		return v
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
