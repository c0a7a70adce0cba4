package model

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

// Limits on a graph, which a small table can pass: under the shared rule, n
// identical cells make n²/2 edges.
const (
	MaxEdges       = 25_000_000
	maxComparisons = 4_000_000_000
)

// Census counts what became of the candidates, before any edge set by hand.
type Census struct{ Candidates, Zero, Pruned int }

type built struct {
	graph  *cluster.Graph
	census Census
}

// Graph returns the final weighted graph.
func (w *Working) Graph() *cluster.Graph { return prepared(w.getBuilt).graph }

// Census counts the candidates and their fates.
func (w *Working) Census() Census { return prepared(w.getBuilt).census }

func (w *Working) getBuilt(ctx context.Context) (built, error) {
	return w.built.get(ctx, func() (built, error) {
		l, err := w.getLinker(ctx)
		if err != nil {
			return built{}, err
		}
		batches := []batch{l.pruneGiven(w.Source.Edges)}
		if w.Source.Kind != Weights {
			if batches, err = l.weighAll(ctx); err != nil {
				return built{}, err
			}
		}
		var census Census
		edges := [][]cluster.Edge{slices.DeleteFunc(slices.Clone(l.Edges), func(e cluster.Edge) bool { return e.Weight == 0 })}
		for _, b := range batches {
			census.Candidates += b.Candidates
			census.Zero += b.Zero
			census.Pruned += b.Pruned
			edges = append(edges, l.withoutHandEdges(b.edges))
		}
		exact := func(e cluster.Edge) num.Value { return w.Pair(int(e.A), int(e.B)).Final }
		return built{cluster.NewGraph(w.Len(), exact, edges...), census}, nil
	})
}

func (l *linker) withoutHandEdges(edges []cluster.Edge) []cluster.Edge {
	if len(l.Edges) == 0 {
		return edges
	}
	return slices.DeleteFunc(edges, func(e cluster.Edge) bool {
		_, byHand := l.handEdge(int(e.A), int(e.B))
		return byHand
	})
}

// batch holds the edges of some rows.
type batch struct {
	Census
	edges []cluster.Edge
}

// pruned is the fate of a weight below the threshold.
const pruned = -1

// fate returns the weight as a float, or pruned.
func (l *linker) fate(weight num.Value) float64 {
	if l.prunes(weight) {
		return pruned
	}
	return weight.Float()
}

func (b *batch) add(i, j int32, fate float64) {
	b.Candidates++
	switch fate {
	case pruned:
		b.Pruned++
	case 0:
		b.Zero++
	default:
		b.edges = append(b.edges, cluster.Edge{A: i, B: j, Weight: fate})
	}
}

func (l *linker) pruneGiven(edges []cluster.Edge) (b batch) {
	for _, e := range edges {
		b.add(e.A, e.B, l.fate(num.Float(e.Weight)))
	}
	return b
}

// fatesByOverlap works out each size of overlap once, where a weight depends
// on nothing else. That spares a large graph millions of equal divisions.
func (l *linker) fatesByOverlap() (fates []float64) {
	uneven := slices.ContainsFunc(l.lists, func(list []int32) bool { return len(list) != l.K })
	if uneven || l.Symmetrize == Average || l.Weight == Rank || l.Weight.UsesDistances() {
		return nil
	}
	for shared := range int32(l.setSize(0)) + 1 {
		fates = append(fates, l.fate(l.weigh(0, 0, overlap{shared: shared})))
	}
	return fates
}

func (l *linker) weighAll(ctx context.Context) ([]batch, error) {
	const rowsPerBatch = 64
	if err := l.checkSize(); err != nil {
		return nil, err
	}
	n, fates := len(l.lists), l.fatesByOverlap()
	batches := make([]batch, (n+rowsPerBatch-1)/rowsPerBatch)
	scanners, buffers := make([]*scanner, parallel.Workers()), make([][]cluster.Edge, parallel.Workers())
	var total atomic.Int64
	err := parallel.Each(ctx, "weighing edges", len(batches), func(_ context.Context, worker, at int) error {
		if scanners[worker] == nil {
			scanners[worker] = l.newScanner()
		}
		s, b := scanners[worker], batch{edges: buffers[worker][:0]}
		for i := at * rowsPerBatch; i < min(n, (at+1)*rowsPerBatch); i++ {
			s.weighRow(i, fates, &b)
		}
		buffers[worker], batches[at] = b.edges, batch{b.Census, slices.Clone(b.edges)}
		if total.Add(int64(len(b.edges))) > MaxEdges {
			return l.tooLarge()
		}
		return nil
	})
	return batches, err
}

// weighRow adds the candidates between cell i and the later cells.
func (s *scanner) weighRow(i int, fates []float64, b *batch) {
	everyOverlapCounts := s.Symmetrize == Shared
	for _, j := range s.scan(i, int32(i)) {
		switch o := s.overlaps[j]; {
		case !everyOverlapCounts && !s.Symmetrize.admits(o):
		case fates != nil:
			b.add(int32(i), j, fates[o.shared])
		default:
			b.add(int32(i), j, s.fate(s.weigh(i, int(j), o)))
		}
	}
}

// checkSize refuses, from the lists alone, a graph that would be too large.
func (l *linker) checkSize() error {
	comparisons := 0
	for _, listers := range l.listers {
		// Every two cells that list the same cell overlap.
		pairs := len(listers) * (len(listers) - 1) / 2
		comparisons += pairs
		if l.Symmetrize == Shared && pairs > MaxEdges || l.comparesSets() && comparisons > maxComparisons {
			return l.tooLarge()
		}
	}
	return nil
}

func (l *linker) tooLarge() error {
	return fmt.Errorf("the graph is past the limit of %d million edges, or of %d billion comparisons, because too many cells list the same neighbors; "+
		"lower k from %d, remove repeated rows, or use the union rule with a weight that compares no sets",
		MaxEdges/1_000_000, maxComparisons/1_000_000_000, l.K)
}
