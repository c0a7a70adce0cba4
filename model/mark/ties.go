package mark

import (
	"iter"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"snnlab/model"
	"snnlab/model/set"
)

// maxTieBreaks bounds how many other ways of breaking ties are tried.
const maxTieBreaks = 200

// tieAt returns the neighbors of i that are surely in, and the cells that tie
// for the remaining places.
func tieAt(r *model.Result, i int) (sure, tied []int) {
	neighbors := r.Lists.Of(i)
	last := r.Distances.Between(i, neighbors[len(neighbors)-1])
	known := r.Lists.Tie(i)
	for j := range r.Len() {
		if j != i && (slices.Contains(known, j) || r.Distances.Between(i, j).Cmp(last) == 0) {
			tied = append(tied, j)
		}
	}
	return set.Without(neighbors, tied...), tied
}

// isFairList reports whether a set of cells is i's k nearest under some tie rule.
func isFairList(r *model.Result, i int, cells []int) bool {
	if r.Lists.Tie(i) == nil {
		return slices.Equal(cells, set.Of(r.Lists.Of(i)...))
	}
	sure, tied := tieAt(r, i)
	hasEverySure := len(set.Without(sure, cells...)) == 0
	hasNoOthers := len(set.Without(cells, slices.Concat(sure, tied)...)) == 0
	return len(cells) == r.Settings.K && hasEverySure && hasNoOthers
}

// fairLists returns the ways to fill i's list, the one with the latest rows last.
func fairLists(r *model.Result, i int) (lists [][]int) {
	const mostTied = 12
	sure, tied := tieAt(r, i)
	places := r.Settings.K - len(sure)
	if len(tied) > mostTied {
		return [][]int{r.Lists.Of(i), slices.Concat(sure, tied[len(tied)-places:])}
	}
	for _, chosen := range combin.Combinations(len(tied), places) {
		list := slices.Clone(sure)
		for _, at := range chosen {
			list = append(list, tied[at])
		}
		lists = append(lists, list)
	}
	return lists
}

// tieBreaks yields workings in which ties that bear on q went another way:
// as the learner's own lists say, to the later row throughout, then in every mix.
func (m *marker) tieBreaks(q Question) iter.Seq[*model.Working] {
	r := m.result
	cells := r.Lists.Ties()
	if q.Kind.about != aboutAll && q.Kind.depth <= ofOneWeight {
		cells = set.Intersection(cells, set.Of(q.A, q.B))
	}
	with := func(lists map[int][]int) *model.Working {
		return r.WithLists(func(i int) []int {
			if lists[i] != nil && isFairList(r, i, set.Of(lists[i]...)) {
				return lists[i]
			}
			return r.Lists.Of(i)
		})
	}
	return func(yield func(*model.Working) bool) {
		if len(cells) == 0 {
			return
		}
		stated := statedLists(m.answers)
		choices := map[int][][]int{}
		own, latest := map[int][]int{}, map[int][]int{}
		mixes := 1
		for _, i := range cells {
			choices[i] = fairLists(r, i)
			own[i] = stated[i]
			latest[i] = choices[i][len(choices[i])-1]
			mixes = min(mixes*len(choices[i]), maxTieBreaks)
		}
		if !yield(with(own)) || !yield(with(latest)) {
			return
		}
		for mix := 1; mix < mixes; mix++ {
			if !yield(with(nthMix(cells, choices, mix))) {
				return
			}
		}
	}
}

// nthMix picks one list for each cell, reading n as a number with one digit for each.
func nthMix(cells []int, choices map[int][][]int, n int) map[int][]int {
	lists := map[int][]int{}
	for _, i := range cells {
		lists[i] = choices[i][n%len(choices[i])]
		n /= len(choices[i])
	}
	return lists
}
