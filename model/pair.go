package model

import (
	"slices"

	"snnlab/model/num"
)

// Pair is the whole account of two cells, from their lists to their edge.
type Pair struct {
	A, B           int
	AChose, BChose bool  // whether each lists the other
	Shared, Union  []int // of their sets, in table order
	Candidate      bool

	Formula num.Value // what the weight's formula gives, candidate or not
	Halved  bool      // by the average rule
	Weight  num.Value // before pruning; 0 if no candidate
	Pruned  bool
	ByHand  bool
	Final   num.Value // its weight in the graph; 0 for no edge

	Closest      int       // rank: the shared member with the smallest sum of ranks
	RankA, RankB int       // rank: its place in each list
	StandIn      num.Value // inverse: what replaces a distance of 0
	ArrowA       Arrow     // fuzzy: from A to B
	ArrowB       Arrow     // fuzzy: from B to A
}

// Arrow is one direction of a fuzzy weight.
type Arrow struct {
	Kernel
	Weight float64
}

// IsEdge reports whether the pair is an edge of the final graph.
func (p Pair) IsEdge() bool { return !p.Final.IsZero() }

// Pair works out cells a and b.
func (w *Working) Pair(a, b int) Pair {
	l := prepared(w.getLinker)
	p := Pair{A: a, B: b}
	switch {
	case w.Source.Kind == Weights:
		p.Formula = num.Typed(givenEdge(w.Source, a, b))
		p.Weight, p.Candidate = p.Formula, !p.Formula.IsZero()
	case a != b:
		l.compare(&p, w.Set(a), w.Set(b))
	}
	if p.Pruned = l.prunes(p.Weight); !p.Pruned {
		p.Final = p.Weight
	}
	if weight, byHand := w.Settings.handEdge(a, b); byHand {
		p.ByHand, p.Final = true, num.Typed(weight)
	}
	return p
}

func (l *linker) compare(p *Pair, setA, setB []int) {
	o := overlap{rankAB: int32(l.rank(p.A, p.B)), rankBA: int32(l.rank(p.B, p.A))}
	p.Shared, p.Union = Intersect(setA, setB), Unite(setA, setB)
	o.shared = int32(len(p.Shared))
	if l.Weight == Rank {
		for at, member := range p.Shared {
			if a, b := l.rank(p.A, member), l.rank(p.B, member); at == 0 || a+b < p.RankA+p.RankB {
				p.Closest, p.RankA, p.RankB = member, a, b
			}
		}
		o.rankSum = int32(p.RankA + p.RankB)
	}
	if l.Weight == Fuzzy {
		p.ArrowA = Arrow{l.kernels[p.A], l.arrow(p.A, o.rankAB)}
		p.ArrowB = Arrow{l.kernels[p.B], l.arrow(p.B, o.rankBA)}
	}
	p.AChose, p.BChose, p.StandIn = o.rankAB > 0, o.rankBA > 0, l.standIn
	p.Formula, p.Halved = l.formula(p.A, p.B, o), l.Symmetrize.halves(o)
	if p.Candidate = l.Symmetrize.admits(o); p.Candidate {
		p.Weight = l.weigh(p.A, p.B, o)
	}
}

// Intersect returns the members of both sorted sets.
func Intersect(a, b []int) (both []int) {
	for _, member := range a {
		if _, found := slices.BinarySearch(b, member); found {
			both = append(both, member)
		}
	}
	return both
}

// Unite returns the members of either set, in order and once each.
func Unite(a, b []int) []int {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// Partners returns a function that gives, in order, the cells with which a
// cell is a candidate or has an edge set by hand. The function is not safe for
// concurrent use.
func (w *Working) Partners() func(i int) []int {
	s := prepared(w.getLinker).newScanner()
	given := map[int][]int{}
	for _, e := range slices.Concat(w.Source.Edges, w.Settings.Edges) {
		given[int(e.A)] = append(given[int(e.A)], int(e.B))
		given[int(e.B)] = append(given[int(e.B)], int(e.A))
	}
	return func(i int) []int {
		var found []int
		for _, j := range s.scan(i, -1) {
			if int(j) != i && s.Symmetrize.admits(s.overlaps[j]) {
				found = append(found, int(j))
			}
		}
		return Unite(found, given[i])
	}
}

// Candidates yields every pair that is a candidate or is set by hand, in order.
func (w *Working) Candidates(yield func(Pair) bool) {
	partners := w.Partners()
	for a := range w.Len() {
		for _, b := range partners(a) {
			if b >= a && !yield(w.Pair(a, b)) {
				return
			}
		}
	}
}

// Prunes reports whether the threshold removes an edge of that weight.
func (w *Working) Prunes(weight num.Value) bool { return prepared(w.getLinker).prunes(weight) }
