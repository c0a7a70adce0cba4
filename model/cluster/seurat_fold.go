package cluster

import (
	"maps"
	"math/big"
	"math/bits"
	"slices"
)

// fold is a single cell that joins a cluster.
type fold struct {
	cell    int
	cluster int32
}

// foldSingles gives each single cell to the cluster to whose members it has the highest mean weight.
func (run *SeuratRun) foldSingles() {
	sizes := Partition(run.Labels).Sizes()
	var targets []int32
	place := map[int32]int{}
	var singles []int
	for i, c := range run.Labels {
		if _, isListed := place[c]; sizes[c] == 1 {
			singles = append(singles, i)
		} else if !isListed {
			place[c], targets = len(targets), append(targets, c)
		}
	}
	run.HasNoTarget = targets == nil
	if run.HasNoTarget {
		return
	}
	for _, i := range singles {
		best := run.nearestTargets(i, sizes)
		slices.SortFunc(best, func(a, b int32) int { return place[a] - place[b] })
		if best == nil {
			best = targets // every mean is 0
		}
		c := best[sampleAsR(len(best))]
		run.Labels[i] = c
		sizes[c]++
		run.folds = append(run.folds, fold{i, c})
	}
}

// nearestTargets returns the clusters with the highest mean weight from a cell, or nil if that is 0.
func (run *SeuratRun) nearestTargets(i int, sizes []int) (best []int32) {
	sums := map[int32]*big.Rat{} // R adds in more precision than a float has
	to, weights := run.graph.Row(i)
	for slot, j := range to {
		if c := run.Labels[j]; sizes[c] > 1 {
			if sums[c] == nil {
				sums[c] = new(big.Rat)
			}
			sums[c].Add(sums[c], new(big.Rat).SetFloat64(weights[slot]))
		}
	}
	highest := 0.0
	for _, c := range slices.Sorted(maps.Keys(sums)) {
		switch mean, _ := sums[c].Quo(sums[c], big.NewRat(int64(sizes[c]), 1)).Float64(); {
		case mean > highest:
			best, highest = []int32{c}, mean
		case mean == highest:
			best = append(best, c)
		}
	}
	return best
}

// sampleAsR returns what R's "set.seed(1); sample(n, 1)" does, counting from 0. R keeps the low
// bits of each of these draws until they are below n. That is exact for n up to 32,768.
func sampleAsR(n int) int {
	for _, draw := range []int{17400, 24387, 37542, 59520} {
		if low := draw % (1 << bits.Len(uint(n-1))); low < n {
			return low
		}
	}
	return 0
}
