package cluster

import "slices"

// refine is Leiden's step between moving and merging (Traag, Waltman and van
// Eck 2019). It rebuilds each cluster from single nodes, joining a node only to
// a part that it has an edge to, so every part is connected. The paper draws
// the part at random; taking the best one makes a run repeatable.
func (g *Graph) refine(clusters Partition, resolution float64) Partition {
	n := g.Len()
	clusterTot := make([]float64, clusters.Count())
	toRest := make([]float64, n) // the weight between a part and the rest of its cluster
	for i, c := range clusters {
		clusterTot[c] += g.strength[i]
		to, weights := g.row(i)
		for slot, j := range to {
			if clusters[j] == c {
				toRest[i] += weights[slot]
			}
		}
	}
	partOf, tot, grown := Singles(n), slices.Clone(g.strength), make([]bool, n)
	// A part is well connected if it would not gain by leaving its cluster.
	wellConnected := func(part int32) bool {
		chance := resolution * tot[part] * (clusterTot[clusters[part]] - tot[part]) / g.twoM
		return toRest[part] >= chance-gainRounding*tot[part]*max(1, resolution)
	}

	sums := newTally(n)
	for i := range n {
		if grown[i] || !wellConnected(int32(i)) {
			continue
		}
		noise := gainRounding * g.strength[i] * max(1, resolution)
		best, bestGain := link{cluster: -1}, -2*noise
		sums.add(g, i, partOf)
		for _, l := range sums.take() {
			gain := g.scaledGain(i, l.weight, tot[l.cluster], resolution)
			if clusters[l.cluster] == clusters[i] && gain > bestGain+noise && wellConnected(l.cluster) {
				best, bestGain = l, gain
			}
		}
		if part := best.cluster; part >= 0 {
			partOf[i], grown[part] = part, true
			tot[part] += g.strength[i]
			toRest[part] += toRest[i] - 2*best.weight
		}
	}
	return NewPartition(partOf)
}
