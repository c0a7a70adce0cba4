package cluster

import (
	"context"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/parallel"
)

// Seurat compares gains with no tolerance, so the last bit of a sum can decide a move. Every sum here is
// therefore added in Seurat's order, and float64(x*y) keeps a product from being fused with what follows.

// seuratSearch runs one start after another on one stream of random numbers.
type seuratSearch struct {
	cells  seuratLevel
	twoM   float64
	scale  float64 // γ/2m
	random javaRandom
	trace  *Trace

	sums *tally
}

// seuratLevel is a graph with no diagonal, whose strengths still count the weight inside each node.
type seuratLevel struct {
	*graph.Graph
	strengths []float64
	kept      keptSums
}

// isInterior reports whether all of a node's edges are known to end in its own cluster.
func (l seuratLevel) isInterior(i int, clusterOf []int32) bool {
	links, isKept := l.kept.of(i)
	return isKept && len(links) == 1 && links[0].cluster == clusterOf[i]
}

func newSeuratSearch(g *graph.Graph, resolution float64, random javaRandom) *seuratSearch {
	s := &seuratSearch{random: random, sums: newTally(g.Len())}
	s.cells = seuratLevel{g, make([]float64, g.Len()), newKeptSums(g.Len())}
	for i := range g.Len() {
		_, weights := g.Row(i)
		for _, weight := range weights {
			s.cells.strengths[i] += weight
			s.twoM += weight
		}
	}
	s.scale = resolution / s.twoM
	return s
}

// start repeats Louvain from its own result until nothing moves.
func (s *seuratSearch) start(ctx context.Context) (start Start, err error) {
	const mostIterations = 10
	n := s.cells.Len()
	start = Start{Labels: Singles(n), random: s.random}
	s.cells.kept.forget(start.Labels...)
	for moved := true; moved && start.Iterations < mostIterations; start.Iterations++ {
		s.trace.repeat(start.Labels)
		if start.Labels, moved, err = s.iterate(ctx, start.Labels); err != nil {
			return start, err
		}
	}
	start.Score = s.score(start.Labels)
	return start, nil
}

// iterate moves and merges until nothing merges. The cells' kept links are then those to the new clusters.
func (s *seuratSearch) iterate(ctx context.Context, from []int32) (_ []int32, moved bool, _ error) {
	level, nodeOf, clusterOf := s.cells, Singles(len(from)), slices.Clone(from)
	var settled []int32 // the cells' clusters, as their kept links number them
	for level.Len() > 1 {
		s.trace.begin(nodeOf, clusterOf)
		m := s.newMover(level, clusterOf)
		if err := m.settle(ctx); err != nil {
			return nil, false, err
		}
		moved = moved || m.hasMoved
		if settled == nil {
			settled = slices.Clone(clusterOf)
		}
		count := m.renumber()
		if nodeOf = carry(nodeOf, clusterOf); count == level.Len() {
			break
		}
		level, clusterOf = s.merge(m, count), Singles(count)
	}
	became := make([]int32, len(from))
	for cell, c := range settled {
		became[c] = nodeOf[cell]
	}
	s.cells.kept.renumber(became)
	return nodeOf, moved, nil
}

// merge makes each cluster a node, and drops the weight inside it.
func (s *seuratSearch) merge(m *seuratMover, count int) seuratLevel {
	start, strengths := make([]int32, 1, count+1), make([]float64, count)
	var to []int32
	var weights []float64
	for c, members := range Partition(m.clusterOf).Groups() {
		for _, i := range members {
			strengths[c] += m.strengths[i]
			if !m.wasInterior[i] {
				s.sums.add(m.Graph, i, m.clusterOf)
			}
		}
		for _, l := range s.sums.take() {
			if int(l.cluster) != c {
				to, weights = append(to, l.cluster), append(weights, l.weight)
			}
		}
		start = append(start, int32(len(to)))
	}
	return seuratLevel{graph.FromRows(start, to, weights, make([]float64, count)), strengths, newKeptSums(count)}
}

func (s *seuratSearch) score(labels []int32) (sum float64) {
	totals := make([]float64, Partition(labels).Count())
	for i, c := range labels {
		totals[c] += s.cells.strengths[i]
		to, weights := s.cells.Row(i)
		isInterior := s.cells.isInterior(i, labels)
		for slot, weight := range weights {
			if isInterior || labels[to[slot]] == c {
				sum += weight
			}
		}
	}
	for _, total := range totals {
		sum -= float64(float64(total*total) * s.scale)
	}
	return sum / s.twoM
}

// seuratMover moves the nodes of one level.
type seuratMover struct {
	*seuratSearch
	seuratLevel
	clusterOf   []int32
	wasInterior []bool // once the nodes have settled
	totals      []float64
	sizes       []int32
	unused      []int32 // a stack of the numbers of empty clusters
	hasMoved    bool
}

func (s *seuratSearch) newMover(level seuratLevel, clusterOf []int32) *seuratMover {
	n := level.Len()
	m := &seuratMover{
		seuratSearch: s, seuratLevel: level, clusterOf: clusterOf, wasInterior: make([]bool, n),
		totals: make([]float64, n), sizes: make([]int32, n),
	}
	for i, c := range clusterOf {
		m.totals[c] += m.strengths[i]
		m.sizes[c]++
	}
	for c, size := range m.sizes {
		if size == 0 {
			m.unused = append(m.unused, int32(c))
		}
	}
	return m
}

// settle goes round one random order until each node has had a visit since the last move.
func (m *seuratMover) settle(ctx context.Context) error {
	order := m.random.order(m.Len())
	for sweep, quiet := 1, 0; quiet < len(order); sweep++ {
		if err := parallel.Check(ctx); err != nil {
			return err
		}
		for _, i := range order {
			if m.visit(int(i), sweep) {
				quiet, m.hasMoved = 0, true
			}
			if quiet++; quiet == len(order) {
				break
			}
		}
	}
	for i := range m.clusterOf {
		m.wasInterior[i] = m.isInterior(i, m.clusterOf)
	}
	return nil
}

func (m *seuratMover) visit(i, sweep int) (moved bool) {
	own, strength := m.clusterOf[i], m.strengths[i]
	links, isKept := m.kept.of(i)
	if !isKept {
		m.sums.add(m.Graph, i, m.clusterOf)
		links = m.sums.take()
		m.kept.keep(i, links)
	}
	m.totals[own] -= strength
	if m.sizes[own]--; m.sizes[own] == 0 {
		m.unused = append(m.unused, own)
	}
	best, bestGain := int32(-1), 0.0
	for _, l := range links {
		gain := l.weight - m.chance(strength, l.cluster)
		if gain > bestGain || gain == bestGain && l.cluster < best {
			best, bestGain = l.cluster, gain
		}
	}
	if best < 0 {
		best, m.unused = m.unused[len(m.unused)-1], m.unused[:len(m.unused)-1]
	}
	if m.trace != nil {
		m.trace.visited(sweep, i, own, best, 2*(bestGain-m.stayingGain(i, links))/m.twoM)
	}
	m.totals[best] += strength
	m.sizes[best]++
	if best != own {
		m.clusterOf[i] = best
		m.kept.forget(m.Neighbors(i)...)
	}
	return best != own
}

func (m *seuratMover) chance(strength float64, c int32) float64 {
	return float64(float64(strength*m.totals[c]) * m.scale)
}

func (m *seuratMover) stayingGain(i int, links []link) float64 {
	own := m.clusterOf[i]
	gain := -m.chance(m.strengths[i], own)
	if at := slices.IndexFunc(links, func(l link) bool { return l.cluster == own }); at >= 0 {
		gain += links[at].weight
	}
	return gain
}

// renumber closes the gaps in the clusters' numbers, and returns how many there are.
func (m *seuratMover) renumber() (count int) {
	numbers := make([]int32, len(m.sizes))
	for c, size := range m.sizes {
		numbers[c] = int32(count)
		count += int(min(size, 1))
	}
	copy(m.clusterOf, carry(m.clusterOf, numbers))
	return count
}
