package graph

import (
	"snnlab/model/num"
	"snnlab/model/set"
)

// Check is one of the five checks on an adjacency matrix.
type Check struct {
	Name  string
	fails func(e examined) bool
}

// The checks.
var (
	// Symmetric requires Wᵢⱼ = Wⱼᵢ.
	Symmetric = &Check{"symmetric", func(e examined) bool {
		return e.i < e.j && !e.standsFor(e.matrix.Entry(e.j, e.i)) && !e.matrix.StandsFor(e.j, e.i, e.value)
	}}
	// ZeroDiagonal requires Wᵢᵢ = 0, unless the cell has a loop.
	ZeroDiagonal = &Check{"zero diagonal", func(e examined) bool {
		return e.i == e.j && !e.value.IsZero() && !e.pair.IsEdge()
	}}
	// InRange requires each entry to lie within the weight's own range.
	InRange = &Check{"in range", func(e examined) bool {
		isTooLarge := e.standard.bounded && e.value.Cmp(e.standard.most) > 0
		return !e.pair.ByHand && (e.value.Float() < 0 || isTooLarge)
	}}
	// CandidatesOnly requires each edge to be a candidate, by the right lists or by the stated ones.
	CandidatesOnly = &Check{"candidates only", func(e examined) bool {
		isEdge := e.isFromFormula() && !e.value.IsZero()
		return isEdge && !e.pair.Candidate && !e.standard.Stated(e.i, e.j).Candidate
	}}
	// SetArithmetic requires each candidate's entry to be the weight that its two
	// stated sets give. An entry of 0 also passes where that weight is pruned.
	SetArithmetic = &Check{"set arithmetic", func(e examined) bool {
		stated := e.standard.Stated(e.i, e.j)
		isRightZero := e.value.IsZero() && (stated.Pruned || e.standard.isUnweighted)
		// A true candidate passes CandidatesOnly, even if the stated lists give it no weight.
		isCandidate := stated.Candidate || e.pair.Candidate
		return e.isFromFormula() && isCandidate && !isRightZero && !e.standsFor(stated.Weight)
	}}
)

// Checks lists the five checks.
var Checks = []*Check{Symmetric, ZeroDiagonal, InRange, CandidatesOnly, SetArithmetic}

// Matrix is a matrix to check, the program's or a learner's.
type Matrix struct {
	Entry func(i, j int) num.Value
	// StandsFor reports whether the entry, which may be rounded, can mean that value.
	StandsFor func(i, j int, want num.Value) bool
}

// Standard is what a matrix is held to.
type Standard struct {
	// Stated works out a pair from the sets that come with the matrix. It starts
	// as the right sets; a learner may state others.
	Stated func(i, j int) Pair

	right        func(i, j int) Pair
	most         num.Value
	bounded      bool
	isUnweighted bool // a missing 1 in a 0/1 matrix is no mistake of arithmetic
}

// Standard returns the standard for a matrix of these pairs' weights.
func (p *Pairs) Standard() Standard {
	most, bounded := p.Most()
	return Standard{Stated: p.Of, right: p.Of, most: most, bounded: bounded}
}

// CandidateStandard returns the standard for a 0/1 matrix of these pairs' candidates.
func (p *Pairs) CandidateStandard() Standard {
	unweighted := func(i, j int) Pair {
		isCandidate := p.Of(i, j).Candidate
		entry := num.Bit(isCandidate)
		return Pair{A: i, B: j, Candidate: isCandidate, Weight: entry, Final: entry}
	}
	return Standard{Stated: unweighted, right: unweighted, most: num.One, bounded: true, isUnweighted: true}
}

// examined is one entry under a check.
type examined struct {
	matrix   Matrix
	standard Standard
	i, j     int
	value    num.Value
	pair     Pair
}

func (e examined) standsFor(want num.Value) bool { return e.matrix.StandsFor(e.i, e.j, want) }

// isFromFormula is false on the diagonal and for an edge set by hand, which follow no formula.
func (e examined) isFromFormula() bool { return e.i != e.j && !e.pair.ByHand }

// Failures holds, for each check that fails, the row and column of each entry that fails it.
type Failures map[*Check][][2]int

// Inspect runs the five checks on the given columns of each of the rows.
func (s Standard) Inspect(matrix Matrix, rows []int, columns func(row int) []int) Failures {
	failures := Failures{}
	for _, i := range rows {
		for _, j := range columns(i) {
			e := examined{matrix: matrix, standard: s, i: i, j: j, value: matrix.Entry(i, j), pair: s.right(i, j)}
			for _, check := range Checks {
				if check.fails(e) {
					failures[check] = append(failures[check], [2]int{i, j})
				}
			}
		}
	}
	return failures
}

// InspectGraph runs the five checks on some rows of the graph that was built from these pairs.
func (p *Pairs) InspectGraph(g *Graph, rows []int) Failures {
	matrix := Matrix{
		Entry:     g.Entry,
		StandsFor: func(i, j int, want num.Value) bool { return g.Entry(i, j).Cmp(want) == 0 },
	}
	// No check can fail on an entry that is neither an edge nor a candidate.
	partners := p.Partners()
	columns := func(i int) []int {
		return set.Union(append(partners(i), i), set.Convert[int](g.Neighbors(i)))
	}
	return p.Standard().Inspect(matrix, rows, columns)
}
