// Package graph turns neighbor lists into a weighted graph. A Rule says which
// pairs are candidates, a Weight weighs them, and pruning removes the weak ones.
package graph

import (
	"iter"
	"slices"

	"snnlab/model/num"
)

// Graph is an undirected weighted graph. It is never changed once made.
type Graph struct {
	start    []int32 // row i lies at start[i]:start[i+1] in the next two
	to       []int32
	weight   []float64
	diagonal []float64 // Wᵢᵢ, twice the weight of a loop
	strength []float64 // kᵢ = Σⱼ Wᵢⱼ
	twoM     float64
	exact    []num.Value // the whole matrix, for at most num.MaxExactCells nodes
}

// New joins n nodes by edges of positive weight, each pair given once, in any
// number of batches. For a small graph it asks exact for each edge's fraction.
func New(n int, exact func(Edge) num.Value, batches ...[]Edge) *Graph {
	g := &Graph{start: make([]int32, n+1), diagonal: make([]float64, n)}
	if inOrder := g.measureRows(batches); !inOrder {
		all := slices.Concat(batches...)
		slices.SortFunc(all, CompareEdges)
		batches = [][]Edge{all}
	}
	g.fill(batches)
	g.addUp()
	if n <= num.MaxExactCells {
		g.exact = make([]num.Value, n*n)
		for e := range g.Edges() {
			a, b := int(e.A), int(e.B)
			weight := exact(e)
			g.exact[a*n+b] = weight
			g.exact[b*n+a] = g.exact[b*n+a].Add(weight) // a loop counts twice
		}
	}
	return g
}

// FromRows makes a graph of floats from the rows of its matrix. Row i lies at
// start[i]:start[i+1] in to and weight. If the rows are not sorted, Entry and
// Weight can be used on the diagonal only.
func FromRows(start, to []int32, weight, diagonal []float64) *Graph {
	g := &Graph{start: start, to: to, weight: weight, diagonal: diagonal}
	g.addUp()
	return g
}

// measureRows sets the diagonal and the start of each row, and reports whether
// the edges come in order of A.
func (g *Graph) measureRows(batches [][]Edge) (inOrder bool) {
	inOrder = true
	var last int32
	for _, batch := range batches {
		for _, e := range batch {
			inOrder = inOrder && e.A >= last
			last = e.A
			if e.A == e.B {
				g.diagonal[e.A] = 2 * e.Weight
			} else {
				g.start[e.A+1]++
				g.start[e.B+1]++
			}
		}
	}
	for i := range g.Len() {
		g.start[i+1] += g.start[i]
	}
	return inOrder
}

// fill writes edges that come in order of A below the diagonal, and then copies
// that triangle above it. Both leave each row in order, with no sorting.
func (g *Graph) fill(batches [][]Edge) {
	n := g.Len()
	g.to = make([]int32, g.start[n])
	g.weight = make([]float64, g.start[n])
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
		_, weights := g.Row(i)
		for _, w := range weights {
			strength += w
		}
		g.strength[i] = strength
		g.twoM += strength
	}
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.diagonal) }

// IsEmpty reports whether there are no edges, which leaves Q undefined.
func (g *Graph) IsEmpty() bool { return g.twoM == 0 }

// IsAlone reports whether node i has no edge, not even a loop.
func (g *Graph) IsAlone(i int) bool { return g.strength[i] == 0 }

// Loops returns how many nodes have an edge to themselves.
func (g *Graph) Loops() (loops int) {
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
	to, _ := g.Row(i)
	return to
}

// Edges yields each edge once, in order.
func (g *Graph) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for i := range int32(g.Len()) {
			if g.diagonal[i] > 0 && !yield(Edge{A: i, B: i, Weight: g.diagonal[i] / 2}) {
				return
			}
			to, weights := g.Row(int(i))
			for slot, j := range to {
				if j > i && !yield(Edge{A: i, B: j, Weight: weights[slot]}) {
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
	to, weights := g.Row(i)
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

// AddRow adds each entry Wᵢⱼ of row i to the sum of j's group.
func (g *Graph) AddRow(sums []num.Value, i int, groupOf []int32) {
	sums[groupOf[i]] = sums[groupOf[i]].Add(g.Entry(i, i))
	to, weights := g.Row(i)
	for slot, j := range to {
		sums[groupOf[j]] = sums[groupOf[j]].Add(g.value(i, int(j), weights[slot]))
	}
}

// Strength returns kᵢ = Σⱼ Wᵢⱼ.
func (g *Graph) Strength(i int) num.Value {
	if g.exact == nil {
		return num.Float(g.strength[i])
	}
	return num.Sum(g.exact[i*g.Len() : (i+1)*g.Len()]...)
}

// M returns m, the sum of the edges' weights.
func (g *Graph) M() num.Value {
	if g.exact == nil {
		return num.Float(g.twoM / 2)
	}
	return num.Sum(g.exact...).Div(num.Two)
}

// The methods below give plain floats, for the inner loops of a search. Do not
// change the slices that they return.

// Row returns the other nodes joined to i, and the weight to each.
func (g *Graph) Row(i int) ([]int32, []float64) {
	from, until := g.start[i], g.start[i+1]
	return g.to[from:until], g.weight[from:until]
}

// Diagonal returns every Wᵢᵢ.
func (g *Graph) Diagonal() []float64 { return g.diagonal }

// Strengths returns every kᵢ.
func (g *Graph) Strengths() []float64 { return g.strength }

// TwoM returns 2m.
func (g *Graph) TwoM() float64 { return g.twoM }
