package model

import (
	"context"
	"slices"

	"snnlab/model/distance"
)

// MaxListed bounds cells × k.
const MaxListed = 20_000_000

func (w *Working) getRanking(ctx context.Context) (distance.Ranking, error) {
	return w.ranking.get(ctx, func() (distance.Ranking, error) {
		if w.Source.Kind == Distances {
			return distance.FromTable(ctx, w.Len(), w.Source.Values, w.width)
		}
		return distance.Search(ctx, w.geometry.space, w.width)
	})
}

func (w *Working) lists(ctx context.Context) ([][]int32, error) {
	switch {
	case w.ownLists != nil:
		return w.ownLists, nil
	case w.Source.Kind == Lists:
		return w.Source.Lists, nil
	case w.Source.Kind == Weights:
		return make([][]int32, w.Len()), nil
	}
	ranking, err := w.getRanking(ctx)
	if err != nil {
		return nil, err
	}
	lists := make([][]int32, w.Len())
	for i := range lists {
		row, _ := ranking.Row(i)
		lists[i] = row[:w.Settings.K:w.Settings.K]
	}
	return lists, nil
}

// Neighbors returns N(i): cell i's k nearest other cells, nearest first.
func (w *Working) Neighbors(i int) []int { return ints(prepared(w.getLinker).lists[i]) }

// Set returns the cells that are compared for cell i, in table order: its
// neighbors and, with Self, i itself.
func (w *Working) Set(i int) []int {
	set := w.Neighbors(i)
	if w.Settings.Self {
		set = append(set, i)
	}
	slices.Sort(set)
	return set
}

// Lists reports whether j is in N(i).
func (w *Working) Lists(i, j int) bool { return prepared(w.getLinker).rank(i, j) > 0 }

// Nearest returns the other cells in order of distance from i: all of them for
// a small source, and else the neighbors and the next one.
func (w *Working) Nearest(i int) []int {
	if !w.Source.HasDistances() {
		return w.Neighbors(i)
	}
	row, _ := prepared(w.getRanking).Row(i)
	if !w.IsSmall() {
		row = row[:min(len(row), w.Settings.K+1)]
	}
	return ints(row)
}

// Tie returns the cells of Nearest(i) that are as far as the k-th neighbor, if
// the cut at k falls among them.
func (w *Working) Tie(i int) (tied []int) {
	k := w.Settings.K
	if !w.Source.HasDistances() || k == w.Len()-1 {
		return nil
	}
	_, distances := prepared(w.getRanking).Row(i)
	if distances[k] != distances[k-1] {
		return nil
	}
	for place, j := range w.Nearest(i) {
		if distances[place] == distances[k] {
			tied = append(tied, j)
		}
	}
	return tied
}

// Ties returns the cells with a tie at the k-th place.
func (w *Working) Ties() (cells []int) {
	for i := range w.Len() {
		if w.Tie(i) != nil {
			cells = append(cells, i)
		}
	}
	return cells
}

func ints(cells []int32) []int {
	wide := make([]int, len(cells))
	for at, i := range cells {
		wide[at] = int(i)
	}
	return wide
}
