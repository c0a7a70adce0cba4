package graph

import (
	"cmp"
	"slices"
)

// Edge joins nodes A ≤ B. A loop has A = B.
type Edge struct {
	A, B   int32
	Weight float64
}

// NewEdge returns the edge between two nodes, given in either order.
func NewEdge(a, b int, weight float64) Edge {
	return Edge{A: int32(min(a, b)), B: int32(max(a, b)), Weight: weight}
}

// CompareEdges orders edges by their ends.
func CompareEdges(e, f Edge) int { return cmp.Or(cmp.Compare(e.A, f.A), cmp.Compare(e.B, f.B)) }

// WithEdge returns a copy of the edges with this one last, in place of any
// that joins the same nodes.
func WithEdge(edges []Edge, edge Edge) []Edge {
	others := slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return CompareEdges(e, edge) == 0 })
	return append(others, edge)
}

// Positive returns a copy of the edges without those of weight 0.
func Positive(edges []Edge) []Edge {
	return slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return e.Weight == 0 })
}
