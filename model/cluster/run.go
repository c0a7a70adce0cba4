package cluster

import (
	"fmt"
	"iter"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Run is a moment of Louvain as a person works it, who may break a tie in any way and may
// go wrong. It never changes: each step returns a new one. It is meant for small graphs.
type Run struct {
	Partition Partition // of the cells

	graph *graph.Graph
	gamma num.Value
	nodes [][]int // the cells of each node of this level, in order of visit
	turn  int     // the node to visit next
	quiet int     // how many visits in a row have moved nothing
}

// NewRun starts a run from a partition, with every cell a node.
func NewRun(g *graph.Graph, search Search, start Partition) Run {
	r := Run{Partition: start, graph: g, gamma: num.Typed(search.Resolution)}
	order := search.Order
	if order == nil {
		order = Singles(g.Len())
	}
	for _, i := range order {
		r.nodes = append(r.nodes, []int{int(i)})
	}
	return r
}

// Turn returns the node to visit next.
func (r Run) Turn() []int { return r.nodes[r.turn] }

// NodeOf returns the node that holds a cell.
func (r Run) NodeOf(cell int) []int { return r.nodes[r.placeOf(cell)] }

func (r Run) placeOf(cell int) int {
	return slices.IndexFunc(r.nodes, func(node []int) bool { return set.Has(node, cell) })
}

// Choices returns the clusters that give a node the largest ΔQ, if that is above 0. Louvain takes the first.
func (r Run) Choices(node []int) (best [][]int) {
	move := NewMove(r.graph, r.Partition, node, r.gamma)
	highest := move.Stay.Value
	for _, gain := range move.Choices() {
		switch order := gain.Value.Cmp(highest); {
		case order > 0:
			best, highest = [][]int{gain.Nodes}, gain.Value
		case order == 0 && best != nil:
			best = append(best, gain.Nodes)
		}
	}
	firstVisit := func(cluster []int) int {
		return slices.IndexFunc(r.nodes, func(node []int) bool { return set.Has(cluster, node[0]) })
	}
	slices.SortFunc(best, func(a, b []int) int { return firstVisit(a) - firstVisit(b) })
	return best
}

// After returns the run after a node has joined the cluster of the target's first cell. With no target it stays.
func (r Run) After(node, target []int) Run {
	r.turn = (r.placeOf(node[0]) + 1) % len(r.nodes)
	if len(target) == 0 {
		r.quiet++
		return r
	}
	r.Partition, r.quiet = r.Partition.Moved(node, int(r.Partition[target[0]])), 0
	return r
}

// Step makes Louvain's own choice for the node whose turn it is.
func (r Run) Step() Run {
	var target []int
	if choices := r.Choices(r.Turn()); choices != nil {
		target = choices[0]
	}
	return r.After(r.Turn(), target)
}

// IsSettled reports whether every node has been visited since the last move.
func (r Run) IsSettled() bool { return r.quiet >= len(r.nodes) }

// CanMerge reports whether some cluster has more than one node.
func (r Run) CanMerge() bool { return r.Partition.Count() < len(r.nodes) }

// Merged makes each cluster a node, and starts the next level.
func (r Run) Merged() Run {
	groups := r.Partition.Groups()
	var nodes [][]int
	for _, node := range r.nodes {
		if c := r.Partition[node[0]]; groups[c] != nil {
			nodes, groups[c] = append(nodes, groups[c]), nil
		}
	}
	r.nodes, r.turn, r.quiet = nodes, 0, 0
	return r
}

// Outcomes yields the result of each way to break the ties from here on, Louvain's
// own first. It gives up after that many visits.
func (r Run) Outcomes(mostVisits int) iter.Seq[Partition] {
	return func(yield func(Partition) bool) {
		seen := map[string]bool{}
		for open := []Run{r}; len(open) > 0 && mostVisits > 0; mostVisits-- {
			r := open[len(open)-1]
			open = open[:len(open)-1]
			switch {
			case r.IsSettled() && r.CanMerge():
				open = append(open, r.Merged())
			case r.IsSettled():
				if !yield(r.Partition) {
					return
				}
			default:
				open = append(open, r.branches(seen)...)
			}
		}
	}
}

// branches returns the run after each choice of the next node, the first choice last, unless it has been seen.
func (r Run) branches(seen map[string]bool) (runs []Run) {
	choices := r.Choices(r.Turn())
	if choices == nil {
		return []Run{r.After(r.Turn(), nil)}
	}
	for _, target := range slices.Backward(choices) {
		next := r.After(r.Turn(), target)
		if key := fmt.Sprint(next.Partition, next.turn, len(next.nodes)); !seen[key] {
			seen[key] = true
			runs = append(runs, next)
		}
	}
	return runs
}
