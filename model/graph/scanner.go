package graph

import "snnlab/model/set"

// overlap is all that the rules and weights need to know about two lists.
type overlap struct {
	rankOfA, rankOfB int32 // each cell's place in the other's list, from 1; 0 if it is not there
	shared           int32 // |X ∩ Y|
	rankSum          int32 // the smallest sum of a shared member's two ranks
}

// arrows returns how many of the two cells list the other.
func (o overlap) arrows() int { return int(min(o.rankOfA, 1) + min(o.rankOfB, 1)) }

// holder is a cell whose set holds another at some rank, or itself at rank 0.
type holder struct{ cell, rank int32 }

// findHolders returns, for each cell, the cells whose sets hold it, in order.
func findHolders(sets Sets) [][]holder {
	n := sets.Lists.Len()
	counts := make([]int, n)
	total := n
	for i := range n {
		total += len(sets.Lists.Row(i))
		for _, j := range sets.Lists.Row(i) {
			counts[j]++
		}
	}
	holders := make([][]holder, n)
	free := make([]holder, total)
	for j, count := range counts {
		holders[j] = free[: 0 : count+1]
		free = free[count+1:]
	}
	for i := range n {
		if sets.Self {
			holders[i] = append(holders[i], holder{cell: int32(i)})
		}
		for place, j := range sets.Lists.Row(i) {
			holders[j] = append(holders[j], holder{cell: int32(i), rank: int32(place + 1)})
		}
	}
	return holders
}

// scanner finds one cell's overlaps with all the others at once, which is far
// less work than comparing the sets pair by pair.
type scanner struct {
	*Pairs
	withSets, withRanks bool
	overlaps            []overlap // by the other cell
	touched             []int32   // the cells whose overlap is not empty
}

func (p *Pairs) newScanner() *scanner {
	return &scanner{
		Pairs:     p,
		withSets:  p.recipe.ComparesSets(),
		withRanks: p.recipe.Weight.Reads == SetRanks,
		overlaps:  make([]overlap, p.Len()),
		touched:   make([]int32, 0, p.Len()+1),
	}
}

// ComparesSets reports whether the overlaps of sets affect the graph.
func (r Recipe) ComparesSets() bool { return r.Rule.UsesSets || r.Weight.UsesSets() }

// scan returns the cells after `after` that i lists or is listed by, and any other
// candidate. More may come with them; i itself may be among them. Their overlaps hold until the next scan.
func (s *scanner) scan(i int, after int32) []int32 {
	for _, j := range s.touched {
		s.overlaps[j] = overlap{}
	}
	s.touched = s.touched[:0]
	list := s.Sets.Lists.Row(i)
	byPair := s.withSets && !s.recipe.Rule.UsesSets && s.hasCrowdedMembers(i)
	if s.withSets && !byPair {
		if s.Sets.Self {
			s.share(int32(i), 0, after)
		}
		for place, member := range list {
			s.share(member, int32(place+1), after)
		}
	}
	for place, j := range list {
		if j > after {
			s.touch(j).rankOfB = int32(place + 1)
		}
	}
	for _, other := range s.holders[i] {
		if other.cell > after && other.rank > 0 {
			s.touch(other.cell).rankOfA = other.rank
		}
	}
	if byPair {
		s.shareByPair(i)
	}
	return s.touched
}

// hasCrowdedMembers reports whether far more sets hold i's neighbors than is usual, as with many identical cells.
func (s *scanner) hasCrowdedMembers(i int) bool {
	list, held := s.Sets.Lists.Row(i), 0
	for _, member := range list {
		held += len(s.holders[member])
	}
	return held > 4*len(list)*(len(list)+len(s.holders[i]))
}

// shareByPair compares i's set with those of the touched cells only.
func (s *scanner) shareByPair(i int) {
	own := s.Sets.Of(i)
	for _, j := range s.touched {
		shared := set.Intersection(own, s.Sets.Of(int(j)))
		s.overlaps[j].shared = int32(len(shared))
		if s.withRanks && len(shared) > 0 {
			_, rankForI, rankForJ := s.Sets.BestRanked(i, int(j), shared)
			s.overlaps[j].rankSum = int32(rankForI + rankForJ)
		}
	}
}

func (s *scanner) touch(j int32) *overlap {
	if s.overlaps[j] == (overlap{}) {
		s.touched = append(s.touched, j)
	}
	return &s.overlaps[j]
}

// share counts a member of the scanned cell's set for every other set that holds it.
func (s *scanner) share(member, rank, after int32) {
	holders := s.holders[member]
	overlaps := s.overlaps
	count := len(s.touched)
	touched := s.touched[:cap(s.touched)]
	for at := len(holders) - 1; at >= 0 && holders[at].cell > after; at-- {
		j := holders[at].cell
		o := &overlaps[j]
		rankSum := rank + holders[at].rank
		if s.withRanks && (o.shared == 0 || rankSum < o.rankSum) {
			o.rankSum = rankSum
		}
		// Writing first and counting after spares the processor a branch that it cannot predict.
		touched[count] = j
		if o.shared == 0 {
			count++
		}
		o.shared++
	}
	s.touched = touched[:count]
}
