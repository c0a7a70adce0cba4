// Package cluster scores and finds partitions of a weighted graph: modularity,
// Louvain and Leiden, the best partition, and where it changes with γ.
package cluster

import (
	"cmp"
	"iter"
	"slices"

	"snnlab/model/num"
)

// MaxExact is the most nodes for which fractions are kept and the best
// partition is proven.
const MaxExact = 16

// Edge joins nodes A ≤ B. A loop has A = B.
type Edge struct {
	A, B   int32
	Weight float64
}

// Graph is an undirected weighted graph. It is never changed once made.
type Graph struct {
	start    []int32 // row i lies at start[i]:start[i+1] in the next two
	to       []int32
	weight   []float64
	diagonal []float64 // Wᵢᵢ, twice the weight of a loop
	strength []float64 // kᵢ = Σⱼ Wᵢⱼ
	twoM     float64
	exact    []num.Value // the whole matrix, for at most MaxExact nodes
}

// NewGraph joins n nodes by edges of positive weight, each pair given once, in
// any number of batches. Up to MaxExact nodes it asks exact for each weight.
func NewGraph(n int, exact func(Edge) num.Value, batches ...[]Edge) *Graph {
	g := &Graph{start: make([]int32, n+1), diagonal: make([]float64, n)}
	last, inOrder := int32(0), true
	for _, batch := range batches {
		for _, e := range batch {
			if inOrder, last = inOrder && e.A >= last, e.A; e.A == e.B {
				g.diagonal[e.A] = 2 * e.Weight
			} else {
				g.start[e.A+1]++
				g.start[e.B+1]++
			}
		}
	}
	if !inOrder {
		batches = [][]Edge{slices.Concat(batches...)}
		slices.SortFunc(batches[0], CompareEdges)
	}
	for i := range n {
		g.start[i+1] += g.start[i]
	}
	g.fill(batches)
	g.addUp()
	if n <= MaxExact {
		g.exact = make([]num.Value, n*n)
		for e := range g.Edges() {
			a, b, w := int(e.A), int(e.B), exact(e)
			g.exact[a*n+b] = w
			g.exact[b*n+a] = g.exact[b*n+a].Add(w) // a loop counts twice
		}
	}
	return g
}

// fill writes edges that come in order of A below the diagonal, and then copies
// that triangle above it. Both leave each row in order, with no sorting.
func (g *Graph) fill(batches [][]Edge) {
	n := g.Len()
	g.to, g.weight = make([]int32, g.start[n]), make([]float64, g.start[n])
	next := slices.Clone(g.start)
	for _, batch := range batches {
		for _, e := range batch {
			if e.A != e.B {
				g.to[next[e.B]], g.weight[next[e.B]] = e.A, e.Weight
				next[e.B]++
			}
		}
	}
	for i := range int32(n) {
		for slot := g.start[i]; slot < next[i]; slot++ {
			j := g.to[slot]
			g.to[next[j]], g.weight[next[j]] = i, g.weight[slot]
			next[j]++
		}
	}
}

func (g *Graph) addUp() {
	g.strength = make([]float64, g.Len())
	for i, strength := range g.diagonal {
		_, weights := g.row(i)
		for _, w := range weights {
			strength += w
		}
		g.strength[i] = strength
		g.twoM += strength
	}
}

func (g *Graph) row(i int) ([]int32, []float64) {
	from, until := g.start[i], g.start[i+1]
	return g.to[from:until], g.weight[from:until]
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.diagonal) }

// IsEmpty reports whether there are no edges, which leaves Q undefined.
func (g *Graph) IsEmpty() bool { return g.twoM == 0 }

// IsAlone reports whether node i has no edge, not even a loop.
func (g *Graph) IsAlone(i int) bool { return g.strength[i] == 0 }

// Loops returns how many nodes have an edge to themselves.
func (g *Graph) Loops() int {
	loops := 0
	for _, w := range g.diagonal {
		if w > 0 {
			loops++
		}
	}
	return loops
}

// EdgeCount returns the number of edges, loops included.
func (g *Graph) EdgeCount() int { return len(g.to)/2 + g.Loops() }

// Neighbors returns the other nodes joined to i, in order. Do not change them.
func (g *Graph) Neighbors(i int) []int32 {
	to, _ := g.row(i)
	return to
}

// Edges yields each edge once, in order.
func (g *Graph) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for i := range int32(g.Len()) {
			if g.diagonal[i] > 0 && !yield(Edge{i, i, g.diagonal[i] / 2}) {
				return
			}
			to, weights := g.row(int(i))
			for slot, j := range to {
				if j > i && !yield(Edge{i, j, weights[slot]}) {
					return
				}
			}
		}
	}
}

// Entry returns Wᵢⱼ. On the diagonal that is twice the loop's weight.
func (g *Graph) Entry(i, j int) num.Value {
	if i == j {
		return g.value(i, i, g.diagonal[i])
	}
	to, weights := g.row(i)
	if slot, found := slices.BinarySearch(to, int32(j)); found {
		return g.value(i, j, weights[slot])
	}
	return num.Value{}
}

// Weight returns the weight of the edge or loop between i and j, or 0.
func (g *Graph) Weight(i, j int) num.Value {
	if i == j {
		return g.Entry(i, i).Div(num.Two)
	}
	return g.Entry(i, j)
}

func (g *Graph) value(i, j int, float float64) num.Value {
	if g.exact == nil {
		return num.Float(float)
	}
	return g.exact[i*g.Len()+j]
}

// Strength returns kᵢ = Σⱼ Wᵢⱼ.
func (g *Graph) Strength(i int) num.Value {
	if g.exact == nil {
		return num.Float(g.strength[i])
	}
	return num.Sum(g.exact[i*g.Len() : (i+1)*g.Len()]...)
}

// Tot returns Σtot, the sum of these nodes' strengths.
func (g *Graph) Tot(nodes []int) (sum num.Value) {
	for _, i := range nodes {
		sum = sum.Add(g.Strength(i))
	}
	return sum
}

// M returns m, the sum of the edges' weights.
func (g *Graph) M() num.Value {
	if g.exact == nil {
		return num.Float(g.twoM / 2)
	}
	return num.Sum(g.exact...).Div(num.Two)
}

// Links returns, for each cluster of p, the sum of Wᵢⱼ over i in nodes and j
// in that cluster. For a cluster's own members that sum is its Σin.
func (g *Graph) Links(nodes []int, p Partition) []num.Value {
	links := make([]num.Value, p.Count())
	for _, i := range nodes {
		g.addLinks(links, i, p)
	}
	return links
}

func (g *Graph) addLinks(links []num.Value, i int, p Partition) {
	links[p[i]] = links[p[i]].Add(g.Entry(i, i))
	to, weights := g.row(i)
	for slot, j := range to {
		links[p[j]] = links[p[j]].Add(g.value(i, int(j), weights[slot]))
	}
}

// CompareEdges orders edges by their ends.
func CompareEdges(e, f Edge) int { return cmp.Or(cmp.Compare(e.A, f.A), cmp.Compare(e.B, f.B)) }
