package graph

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"snnlab/model/limit"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

// Limits on a graph, which a small table can pass: under the shared rule, n
// identical cells make n²/2 edges.
const (
	MaxEdges       = limit.Edges
	maxComparisons = 4_000_000_000
)

// Census counts what became of the candidates, before any edge set by hand.
type Census struct{ Candidates, Zero, Pruned int }

// Built is the final graph, and how it came from the candidates.
type Built struct {
	Graph  *Graph
	Census Census
}

// Build weighs every candidate. It fails if the graph would be past the limits.
func (p *Pairs) Build(ctx context.Context) (Built, error) {
	batches, err := p.weighAll(ctx)
	if err != nil {
		return Built{}, err
	}
	var census Census
	edges := [][]Edge{Positive(p.recipe.ByHand)}
	for _, b := range batches {
		census.Candidates += b.Candidates
		census.Zero += b.Zero
		census.Pruned += b.Pruned
		edges = append(edges, p.withoutHandEdges(b.edges))
	}
	exact := func(e Edge) num.Value { return p.Of(int(e.A), int(e.B)).Final }
	return Built{Graph: New(p.Len(), exact, edges...), Census: census}, nil
}

func (p *Pairs) withoutHandEdges(edges []Edge) []Edge {
	if len(p.recipe.ByHand) == 0 {
		return edges
	}
	return slices.DeleteFunc(edges, func(e Edge) bool {
		_, byHand := p.byHand(e)
		return byHand
	})
}

// fate is what becomes of a pair: its weight, or one of the constants below.
type fate float64

const (
	pruned      fate = -1
	noCandidate fate = -2
)

func (p *Pairs) fateOf(weight num.Value) fate {
	if p.prunes(weight) {
		return pruned
	}
	return fate(weight.Float())
}

func (p *Pairs) decide(a, b int, o overlap) fate {
	decision := p.recipe.Rule.Decide(o.arrows(), o.shared > 0)
	if !decision.Candidate {
		return noCandidate
	}
	return p.fateOf(decision.apply(p.Weigh(p.inputs(a, b, o))))
}

// fateTable holds the fate of a pair by its number of shared cells, and then its number of arrows.
type fateTable [][3]fate

// tabulate works out each case once, if a pair's fate depends on nothing more.
// That spares a large graph millions of equal divisions. Otherwise it returns nil.
func (p *Pairs) tabulate() fateTable {
	readsSizesAtMost := p.recipe.Weight.Reads == SetSizes || p.recipe.Weight.Reads == Nothing
	if !readsSizesAtMost || !p.Sets.areEqualInSize() {
		return nil
	}
	table := make(fateTable, p.Sets.FullSize()+1)
	for shared := range table {
		for _, o := range []overlap{{}, {rankOfA: 1}, {rankOfA: 1, rankOfB: 1}} {
			o.shared = int32(shared)
			table[shared][o.arrows()] = p.decide(0, 0, o)
		}
	}
	return table
}

// batch holds the edges of some rows.
type batch struct {
	Census
	edges []Edge
}

func (b *batch) add(i, j int32, f fate) {
	switch f {
	case noCandidate:
		return
	case pruned:
		b.Pruned++
	case 0:
		b.Zero++
	default:
		b.edges = append(b.edges, Edge{A: i, B: j, Weight: float64(f)})
	}
	b.Candidates++
}

func (p *Pairs) weighAll(ctx context.Context) ([]batch, error) {
	const rowsPerBatch = 64
	if p.AreGiven() {
		var b batch
		for _, e := range p.given {
			b.add(e.A, e.B, p.fateOf(num.Float(e.Weight)))
		}
		return []batch{b}, nil
	}
	if err := p.checkSize(); err != nil {
		return nil, err
	}
	table := p.tabulate()
	batches := make([]batch, (p.Len()+rowsPerBatch-1)/rowsPerBatch)
	scanners := make([]*scanner, parallel.Workers())
	buffers := make([][]Edge, parallel.Workers())
	var total atomic.Int64
	err := parallel.Each(ctx, "weighing edges", len(batches), func(_ context.Context, worker, at int) error {
		if scanners[worker] == nil {
			scanners[worker] = p.newScanner()
		}
		b := batch{edges: buffers[worker][:0]}
		for i := at * rowsPerBatch; i < min(p.Len(), (at+1)*rowsPerBatch); i++ {
			scanners[worker].weighRow(i, table, &b)
		}
		buffers[worker] = b.edges
		batches[at] = batch{b.Census, slices.Clone(b.edges)}
		if total.Add(int64(len(b.edges))) > MaxEdges {
			return p.tooLarge()
		}
		return nil
	})
	return batches, err
}

// weighRow adds the candidates between cell i and the later cells.
func (s *scanner) weighRow(i int, table fateTable, b *batch) {
	for _, j := range s.scan(i, int32(i)) {
		o := s.overlaps[j]
		if table != nil {
			b.add(int32(i), j, table[o.shared][o.arrows()])
		} else {
			b.add(int32(i), j, s.decide(i, int(j), o))
		}
	}
}

// checkSize refuses, from the lists alone, a graph that would be too large.
func (p *Pairs) checkSize() error {
	everyOverlapIsCandidate := p.recipe.Rule.Decide(0, true).Candidate
	comparisons := 0
	for _, holders := range p.holders {
		// Every two cells whose sets hold the same cell overlap.
		overlapping := len(holders) * (len(holders) - 1) / 2
		comparisons += overlapping
		tooManyEdges := everyOverlapIsCandidate && overlapping > MaxEdges
		tooManyComparisons := p.recipe.Rule.UsesSets && comparisons > maxComparisons
		if tooManyEdges || tooManyComparisons {
			return p.tooLarge()
		}
	}
	return nil
}

// CheckK refuses a k at which any n cells would need too many comparisons. Cells that are all listed equally often
// need the fewest.
func (r Recipe) CheckK(k, n int) error {
	if most := int(math.Sqrt(2 * maxComparisons / float64(n))); r.ComparesSets() && k > most {
		return fmt.Errorf("k = %d on %d cells is past the limit of %d billion comparisons of sets; use k ≤ %d",
			k, n, maxComparisons/1_000_000_000, most)
	}
	return nil
}

func (p *Pairs) tooLarge() error {
	return fmt.Errorf("the graph is past the limit of %d million edges, or of %d billion comparisons, "+
		"because too many cells list the same neighbors; lower k from %d, remove repeated rows, "+
		"or use the union rule",
		MaxEdges/1_000_000, maxComparisons/1_000_000_000, p.Sets.Lists.K())
}
