package cluster

import (
	"slices"

	"snnlab/model/graph"
)

// Leiden is Louvain with a refinement between moving and merging, which keeps
// every cluster connected (Traag, Waltman and van Eck 2019). It repeats until nothing changes.
var Leiden = Algorithms.Add(2, multilevel{refine: refine, mayStandAlone: true, repeats: true}.algorithm("leiden"))

// refine rebuilds each cluster from single nodes, joining a node only to a part
// that it has an edge to, so every part is connected. The paper draws the part
// at random; taking the best one makes a run repeatable.
func refine(g *graph.Graph, clusters Partition, resolution float64) Partition {
	n := g.Len()
	strength := g.Strengths()
	clusterTot := make([]float64, clusters.Count())
	toRest := make([]float64, n) // the weight between a part and the rest of its cluster
	for i, c := range clusters {
		clusterTot[c] += strength[i]
		to, weights := g.Row(i)
		for slot, j := range to {
			if clusters[j] == c {
				toRest[i] += weights[slot]
			}
		}
	}
	partOf := Singles(n)
	tot := slices.Clone(strength)
	grown := make([]bool, n)
	// A part is well connected if it would not gain by leaving its cluster.
	wellConnected := func(part int32) bool {
		chance := resolution * tot[part] * (clusterTot[clusters[part]] - tot[part]) / g.TwoM()
		return toRest[part] >= chance-noiseIn(tot[part], resolution)
	}

	sums := newTally(n)
	for i := range n {
		if grown[i] || !wellConnected(int32(i)) {
			continue
		}
		noise := noiseIn(strength[i], resolution)
		best, bestGain := link{cluster: -1}, -2*noise
		sums.add(g, i, partOf)
		for _, l := range sums.take() {
			gain := scaledGain(g, i, l.weight, tot[l.cluster], resolution)
			isInOwnCluster := clusters[l.cluster] == clusters[i]
			if isInOwnCluster && gain > bestGain+noise && wellConnected(l.cluster) {
				best, bestGain = l, gain
			}
		}
		if part := best.cluster; part >= 0 {
			partOf[i] = part
			grown[part] = true
			tot[part] += strength[i]
			toRest[part] += toRest[i] - 2*best.weight
		}
	}
	return NewPartition(partOf)
}
