package graph

import (
	"slices"

	"snnlab/model/distance"
	"snnlab/model/num"
)

// Sets are what is compared for each cell: its neighbors and, with Self, the cell itself.
type Sets struct {
	Lists *distance.Lists
	Self  bool
}

// Of returns cell i's set.
func (s Sets) Of(i int) []int {
	members := s.Lists.Of(i)
	if s.Self {
		members = append(members, i)
	}
	slices.Sort(members)
	return members
}

// Size returns the number of members of cell i's set.
func (s Sets) Size(i int) int { return s.withSelf(len(s.Lists.Row(i))) }

// FullSize returns the number of members that a list of k gives.
func (s Sets) FullSize() int { return s.withSelf(s.Lists.K()) }

func (s Sets) withSelf(neighbors int) int {
	if s.Self {
		return neighbors + 1
	}
	return neighbors
}

func (s Sets) areEqualInSize() bool {
	for i := range s.Lists.Len() {
		if s.Size(i) != s.FullSize() {
			return false
		}
	}
	return true
}

// BestRanked returns the member of shared whose ranks in the lists of a and b
// have the smallest sum, and those ranks. A cell's rank in its own set is 0.
// With nothing shared, both ranks are k, the worst.
func (s Sets) BestRanked(a, b int, shared []int) (member, rankForA, rankForB int) {
	rankForA, rankForB = s.Lists.K(), s.Lists.K()
	for at, other := range shared {
		forA, forB := s.Lists.Rank(a, other), s.Lists.Rank(b, other)
		if at == 0 || forA+forB < rankForA+rankForB {
			member = other
			rankForA, rankForB = forA, forB
		}
	}
	return member, rankForA, rankForB
}

func (s Sets) keepFractions() bool { return s.Lists.Len() <= num.MaxExactCells }

// number returns n as a fraction for a small table, and as a float for a large one.
func (s Sets) number(n int) num.Value {
	if s.keepFractions() {
		return num.Int(n)
	}
	return num.Float(float64(n))
}
