package distance

import (
	"slices"

	"snnlab/model/num"
	"snnlab/model/set"
)

// Lists holds each cell's list of neighbors, nearest first. No list holds its own cell.
type Lists struct {
	k       int
	rows    [][]int32
	table   *Table   // nil if the cells have no distances
	ranking *Ranking // nil if the lists were given
}

// Cut returns the lists of the k nearest cells. Unless k takes in every other
// cell, the ranking must be wider than k, so that a tie at the cut shows.
func Cut(table *Table, ranking Ranking, k int) *Lists {
	rows := make([][]int32, table.n)
	for i := range rows {
		row, _ := ranking.Row(i)
		rows[i] = row[:k:k]
	}
	return &Lists{k: k, rows: rows, table: table, ranking: &ranking}
}

// GivenLists returns lists that someone wrote, which may differ in length from k.
// The table may be nil.
func GivenLists(rows [][]int32, k int, table *Table) *Lists {
	return &Lists{k: k, rows: rows, table: table}
}

// NoLists returns an empty list for each of n cells.
func NoLists(n int) *Lists { return &Lists{rows: make([][]int32, n)} }

// Len returns the number of cells.
func (l *Lists) Len() int { return len(l.rows) }

// K returns the number of neighbors that a list should have.
func (l *Lists) K() int { return l.k }

// Row returns cell i's list without copying it. Do not change it.
func (l *Lists) Row(i int) []int32 { return l.rows[i] }

// Of returns N(i).
func (l *Lists) Of(i int) []int { return set.Convert[int](l.rows[i]) }

// Rank returns j's place in i's list, from 1, or 0 if it is not there.
func (l *Lists) Rank(i, j int) int { return slices.Index(l.rows[i], int32(j)) + 1 }

// Has reports whether j is in N(i).
func (l *Lists) Has(i, j int) bool { return l.Rank(i, j) > 0 }

// Distances returns the table that the cells have, or nil.
func (l *Lists) Distances() *Table { return l.table }

// DistanceAt returns the distance from i to its neighbor of that rank.
func (l *Lists) DistanceAt(i, rank int) float64 {
	if l.ranking == nil {
		return l.table.Between(i, int(l.rows[i][rank-1])).Float()
	}
	_, distances := l.ranking.Row(i)
	if l.table.space == nil {
		return distances[rank-1]
	}
	return l.table.space.toMetric(distances[rank-1])
}

// Sorted returns the other cells in order of distance from i: all of them for a
// small table, and else the neighbors and the next one. Given lists stay as they are.
func (l *Lists) Sorted(i int) []int {
	if l.ranking == nil {
		return l.Of(i)
	}
	row, _ := l.ranking.Row(i)
	if l.Len() > num.MaxExactCells {
		row = row[:min(len(row), l.k+1)]
	}
	return set.Convert[int](row)
}

// Tie returns the cells of Sorted(i) that are as far as the k-th neighbor, if
// the cut at k falls among them.
func (l *Lists) Tie(i int) (tied []int) {
	if l.ranking == nil || l.k == l.Len()-1 {
		return nil
	}
	_, distances := l.ranking.Row(i)
	if distances[l.k] != distances[l.k-1] {
		return nil
	}
	for place, j := range l.Sorted(i) {
		if distances[place] == distances[l.k] {
			tied = append(tied, j)
		}
	}
	return tied
}

// Ties returns the cells that have a tie at the cut.
func (l *Lists) Ties() (cells []int) {
	for i := range l.Len() {
		if l.Tie(i) != nil {
			cells = append(cells, i)
		}
	}
	return cells
}
