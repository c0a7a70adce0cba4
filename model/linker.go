package model

import (
	"context"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/num"
)

// linker holds the lists, indexed so that any pair can be found and weighed.
type linker struct {
	Settings
	geometry  *geometry
	ranking   distance.Ranking
	lists     [][]int32
	listers   [][]lister // for each cell, those whose sets hold it, in order
	whole     func(int) num.Value
	threshold num.Value
	standIn   num.Value // for the inverse weight
	kernels   []Kernel  // for the fuzzy weight
}

// lister is a cell whose set holds another at some rank; itself at rank 0.
type lister struct{ cell, rank int32 }

func (w *Working) getLinker(ctx context.Context) (*linker, error) {
	return w.linker.get(ctx, func() (*linker, error) {
		lists, err := w.lists(ctx)
		if err != nil {
			return nil, err
		}
		l := &linker{Settings: w.Settings, geometry: w.geometry, lists: lists, whole: num.Int, threshold: num.Typed(w.Settings.Prune)}
		if !w.IsSmall() {
			l.whole = func(n int) num.Value { return num.Float(float64(n)) }
			l.threshold = num.Float(l.Prune)
		}
		l.index()
		if w.Source.HasDistances() && w.ownLists == nil {
			l.ranking = prepared(w.getRanking)
		}
		if w.Source.HasDistances() {
			l.prepareDistanceWeights()
		}
		return l, nil
	})
}

func (l *linker) index() {
	counts, total := make([]int, len(l.lists)), len(l.lists)
	for _, list := range l.lists {
		total += len(list)
		for _, j := range list {
			counts[j]++
		}
	}
	l.listers = make([][]lister, len(l.lists))
	all := make([]lister, total)
	for j, count := range counts {
		l.listers[j], all = all[:0:count+1], all[count+1:]
	}
	for i, list := range l.lists {
		if l.Self {
			l.listers[i] = append(l.listers[i], lister{int32(i), 0})
		}
		for place, j := range list {
			l.listers[j] = append(l.listers[j], lister{int32(i), int32(place + 1)})
		}
	}
}

func (l *linker) prepareDistanceWeights() {
	if l.Weight == Inverse {
		l.standIn = l.zeroStandIn()
	}
	if l.Weight == Fuzzy {
		l.kernels = make([]Kernel, len(l.lists))
		for i := range l.kernels {
			l.kernels[i] = l.fitKernel(i)
		}
	}
}

func (l *linker) rank(i, j int) int { return slices.Index(l.lists[i], int32(j)) + 1 }

func (l *linker) setSize(i int) int {
	if l.Self {
		return len(l.lists[i]) + 1
	}
	return len(l.lists[i])
}

// listed returns the distance from i to the neighbor at that place, from 0.
func (l *linker) listed(i, place int) float64 {
	if l.ranking.Width == 0 {
		return l.geometry.distance(i, int(l.lists[i][place])).Float()
	}
	_, distances := l.ranking.Row(i)
	return l.geometry.fromSpace(distances[place])
}

// comparesSets reports whether overlaps affect the graph.
func (l *linker) comparesSets() bool { return l.Symmetrize == Shared || l.Weight.UsesSets() }

// scanner finds one cell's overlaps with all the others at once.
type scanner struct {
	*linker
	withSets, withRanks bool
	overlaps            []overlap
	touched             []int32
}

func (l *linker) newScanner() *scanner {
	return &scanner{
		linker: l, withSets: l.comparesSets(), withRanks: l.Weight == Rank,
		overlaps: make([]overlap, len(l.lists)), touched: make([]int32, 0, len(l.lists)+1),
	}
}

// scan returns the cells after `after` that i lists, is listed by, or shares a
// member with; i itself may be among them. Their overlaps hold until the next scan.
func (s *scanner) scan(i int, after int32) []int32 {
	for _, j := range s.touched {
		s.overlaps[j] = overlap{}
	}
	s.touched = s.touched[:0]
	if s.withSets {
		if s.Self {
			s.share(int32(i), 0, after)
		}
		for place, member := range s.lists[i] {
			s.share(member, int32(place+1), after)
		}
	}
	for place, j := range s.lists[i] {
		if j > after {
			s.touch(j).rankAB = int32(place + 1)
		}
	}
	for _, other := range s.listers[i] {
		if other.cell > after && other.rank > 0 {
			s.touch(other.cell).rankBA = other.rank
		}
	}
	return s.touched
}

func (s *scanner) touch(j int32) *overlap {
	if s.overlaps[j] == (overlap{}) {
		s.touched = append(s.touched, j)
	}
	return &s.overlaps[j]
}

// share counts a member of the scanned cell's set for every other set that holds it.
func (s *scanner) share(member, rank, after int32) {
	listers, overlaps := s.listers[member], s.overlaps
	count, touched := len(s.touched), s.touched[:cap(s.touched)]
	for at := len(listers) - 1; at >= 0 && listers[at].cell > after; at-- {
		j := listers[at].cell
		o := &overlaps[j]
		if sum := rank + listers[at].rank; s.withRanks && (o.shared == 0 || sum < o.rankSum) {
			o.rankSum = sum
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

// givenEdge returns the weight that a source of weights gives a pair.
func givenEdge(source *Source, a, b int) float64 {
	want := cluster.Edge{A: int32(min(a, b)), B: int32(max(a, b))}
	if at, found := slices.BinarySearchFunc(source.Edges, want, cluster.CompareEdges); found {
		return source.Edges[at].Weight
	}
	return 0
}
