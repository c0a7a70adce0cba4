// Package mark marks a hand calculation. It accepts every answer that is right
// on paper, and explains a wrong one by working it again with one thing changed.
package mark

import (
	"context"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
)

// Kind is what a question asks for. Its definition holds all that marking
// knows about it: how it is written, how it is solved and what else is right.
type Kind struct {
	Name  string
	Shape Shape

	depth   depth
	about   subject
	forms   []form
	refuses func(*model.Source) error // nil if it can be asked of any source

	// A kind has one of these two. Value reads what the scenario has already
	// computed, and search may run an algorithm or find that the question has no answer.
	value  func(s *scenario, q Question) Value
	search func(ctx context.Context, s *scenario, q Question) (Value, error)

	// The fields below are optional.

	// partition returns the clusters that the question starts from.
	partition func(ctx context.Context, w *model.Working, q Question) (cluster.Partition, error)
	// matches replaces the comparison of an answer with the value that a scenario gives.
	matches func(s *scenario, answer Answer, want Value) bool
	// alsoRight gives the remark for an answer that is right in another form, or "".
	alsoRight func(s *scenario, answer Answer, expected Value) Remark
	// lists returns the neighbor lists that an answer states, as they were written.
	lists func(Answer) map[int][]int
	// entry restates one entry of a matrix as an answer of its own.
	entry func(i, j int, entry Figure) (Question, Value)
	// size is the kind that asks how many members this one's answer has.
	size *Kind
}

func (k *Kind) String() string { return k.Name }

// Kinds lists every kind of question, in the order of a hand calculation. An
// answer can follow only from answers of earlier kinds.
var Kinds = []*Kind{
	Distance,
	Neighbors, ArrowMatrix, ListSize,
	IsCandidate, Candidates, CandidateMatrix, CandidateCount,
	Shared, Union, SharedSize, UnionSize,
	Jaccard, Weight,
	Kept, WeightMatrix, KeptCount, Degree,
	Strength, M, TwoM, PairTerm, In, Tot, Term, Q, DeltaQ, Move, Between, Clusters, ClusterCount, Best,
}

// These are set here, because a size is worked out from the kind whose size it is.
func init() {
	Neighbors.size, Candidates.size, Kept.size = ListSize, CandidateCount, KeptCount
	Shared.size, Union.size, Clusters.size = SharedSize, UnionSize, ClusterCount
}

// sizeOf returns the kind whose size this one is, or nil.
func (k *Kind) sizeOf() *Kind {
	if at := slices.IndexFunc(Kinds, func(whole *Kind) bool { return whole.size == k }); at >= 0 {
		return Kinds[at]
	}
	return nil
}

// compareKinds orders kinds as Kinds does.
func compareKinds(a, b *Kind) int { return slices.Index(Kinds, a) - slices.Index(Kinds, b) }

// depth says how much of the pipeline an answer needs. Each depth takes in those before it.
type depth int

const (
	ofDistances depth = iota + 1
	ofLists
	ofCandidates
	ofSets
	ofOneWeight
	ofGraph
	ofSums
)

// subject says what a question names.
type subject int

const (
	aboutAll      subject = iota + 1 // nothing, or only groups of cells
	aboutCells                       // cells A and B, which may be the same
	aboutTwoCells                    // cells A and B, which must differ
)

// ComparesTwoSets reports whether the answer comes from the sets of the question's two cells.
func (k *Kind) ComparesTwoSets() bool { return k.depth == ofSets || k.depth == ofOneWeight }
