package cluster

import (
	"slices"

	"snnlab/model/graph"
	"snnlab/model/set"
)

// Partition gives each node its cluster. Clusters are numbered from 0 in order
// of their earliest member, so equal partitions are equal slices.
type Partition []int32

// NewPartition groups the nodes that have equal labels.
func NewPartition[Label comparable](labels []Label) Partition {
	numbers := map[Label]int32{}
	p := make(Partition, len(labels))
	for i, label := range labels {
		number, seen := numbers[label]
		if !seen {
			number = int32(len(numbers))
			numbers[label] = number
		}
		p[i] = number
	}
	return p
}

// Singles returns the partition in which each of n nodes stands alone.
func Singles(n int) Partition {
	p := make(Partition, n)
	for i := range p {
		p[i] = int32(i)
	}
	return p
}

// Together returns the partition in which n nodes make one cluster.
func Together(n int) Partition { return make(Partition, n) }

// Count returns the number of clusters.
func (p Partition) Count() int { return int(slices.Max(p)) + 1 }

// Groups returns each cluster's members, in order.
func (p Partition) Groups() [][]int {
	groups, room := make([][]int, p.Count()), make([]int, len(p))
	for c, size := range p.Sizes() {
		groups[c], room = room[:0:size], room[size:]
	}
	for i, c := range p {
		groups[c] = append(groups[c], i)
	}
	return groups
}

// Sizes returns the number of nodes in each cluster.
func (p Partition) Sizes() []int {
	sizes := make([]int, p.Count())
	for _, c := range p {
		sizes[c]++
	}
	return sizes
}

// Moved returns p with the nodes put in cluster c. A number that no cluster
// has makes a new one.
func (p Partition) Moved(nodes []int, c int) Partition {
	labels := slices.Clone(p)
	for _, i := range nodes {
		labels[i] = int32(c)
	}
	return NewPartition(labels)
}

// Companions returns the other members of the cluster that holds these nodes,
// which must be in order.
func (p Partition) Companions(nodes []int) (others []int) {
	for i, c := range p {
		if c == p[nodes[0]] && !set.Has(nodes, i) {
			others = append(others, i)
		}
	}
	return others
}

// Pieces splits each cluster of p into its connected parts.
func Pieces(g *graph.Graph, p Partition) Partition {
	pieces := slices.Repeat(Partition{-1}, len(p))
	var count int32
	for root := range pieces {
		if pieces[root] >= 0 {
			continue
		}
		pieces[root] = count
		for queue := []int32{int32(root)}; len(queue) > 0; queue = queue[1:] {
			for _, j := range g.Neighbors(int(queue[0])) {
				if pieces[j] < 0 && p[j] == p[root] {
					pieces[j] = count
					queue = append(queue, j)
				}
			}
		}
		count++
	}
	return pieces
}

// Components returns the connected parts of the whole graph.
func Components(g *graph.Graph) Partition { return Pieces(g, Together(g.Len())) }

// Splits returns the parts into which finer divides each cluster of p.
func (p Partition) Splits(finer Partition) [][][]int {
	parts := make([][][]int, p.Count())
	for _, group := range finer.Groups() {
		parts[p[group[0]]] = append(parts[p[group[0]]], group)
	}
	return parts
}

// Equal reports whether p and q group the nodes alike.
func (p Partition) Equal(q Partition) bool { return slices.Equal(p, q) }
