package graph

import (
	"snnlab/model/choice"
	"snnlab/model/num"
)

// Weight is a way to weigh a candidate edge.
type Weight struct {
	Name  string
	Reads Basis
	// Fit returns the formula for these sets. Use Always for one that needs no fitting.
	Fit func(Sets) Formula
	// Most returns the largest value that the formula can give, if there is one.
	Most func(Sets) (most num.Value, bounded bool)
	// NeedsSolver is set if the formula cannot be worked out with pen and paper.
	NeedsSolver bool
}

func (w *Weight) String() string { return w.Name }

// Weights lists every weight.
var Weights choice.Table[*Weight]

// Basis says what a weight's formula reads. A large graph is built without
// working out the inputs that its weight does not read.
type Basis string

// The bases.
const (
	Nothing   Basis = "nothing"
	SetSizes  Basis = "set sizes" // Shared, Union, SizeA and SizeB only
	SetRanks  Basis = "set ranks" // any of the inputs
	Distances Basis = "distances" // the cells, their ranks in each other's lists, and their distances
)

// UsesSets reports whether the weight compares the two cells' sets.
func (w *Weight) UsesSets() bool { return w.Reads == SetSizes || w.Reads == SetRanks }

// UsesDistances reports whether the weight needs more than the lists.
func (w *Weight) UsesDistances() bool { return w.Reads == Distances }

// Inputs is what a formula is told about cells A and B, whose sets are X and Y.
// Marking puts a learner's own numbers here.
type Inputs struct {
	A, B             int
	RankOfA, RankOfB int // each cell's place in the other's list, from 1; 0 if it is not there

	SizeA, SizeB  num.Value // |X| and |Y|
	Shared, Union num.Value // |X ∩ Y| and |X ∪ Y|
	RankSum       int       // the smallest sum of a shared member's two ranks
}

// Formula weighs pairs. It may be used from several goroutines at once.
type Formula interface {
	Weigh(Inputs) num.Value
}

type formulaFunc func(Inputs) num.Value

func (f formulaFunc) Weigh(in Inputs) num.Value { return f(in) }

// Always returns the Fit of a formula that depends on its inputs alone.
func Always(formula func(Inputs) num.Value) func(Sets) Formula {
	return func(Sets) Formula { return formulaFunc(formula) }
}

// AtMostOne is the Most of a weight that runs from 0 to 1.
func AtMostOne(Sets) (num.Value, bool) { return num.One, true }
