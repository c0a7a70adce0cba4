package model

import (
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// InnerTies returns the cells that list two equally near neighbors, if the weight reads their ranks.
func (w *Working) InnerTies(lists *distance.Lists) (cells []int) {
	if w.Distances == nil || w.Settings.Weight.Reads != graph.SetRanks {
		return nil
	}
	for i := range w.Len() {
		if w.HasInnerTie(lists, i) {
			cells = append(cells, i)
		}
	}
	return cells
}

// HasInnerTie reports whether two of a cell's neighbors are equally near.
func (w *Working) HasInnerTie(lists *distance.Lists, i int) bool {
	if w.Distances == nil {
		return false
	}
	row := lists.Row(i)
	for at := 1; at < len(row); at++ {
		if w.Distances.Between(i, int(row[at-1])).Cmp(w.Distances.Between(i, int(row[at]))) == 0 {
			return true
		}
	}
	return false
}

// Twins returns the cells that are at a distance of 0 from another, if the rule is PhenoGraph's.
func (w *Working) Twins(lists *distance.Lists) (cells []int) {
	if w.Distances == nil || w.Settings.Rule != Phenograph.Rule {
		return nil
	}
	for i := range w.Len() {
		if row := lists.Row(i); len(row) > 0 && w.Distances.Between(i, int(row[0])).IsZero() {
			cells = append(cells, i)
		}
	}
	return cells
}
