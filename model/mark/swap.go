package mark

import (
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/set"
)

// swap is two cells whose rows were read in each other's place. The zero swap changes nothing.
type swap [2]int

func (s swap) isNone() bool { return s[0] == s[1] }

func (s swap) cell(i int) int {
	switch i {
	case s[0]:
		return s[1]
	case s[1]:
		return s[0]
	}
	return i
}

func (s swap) cells(cells []int) []int {
	swapped := make([]int, len(cells))
	for at, i := range cells {
		swapped[at] = s.cell(i)
	}
	return set.Of(swapped...)
}

func (s swap) question(q Question) Question {
	if s.isNone() {
		return q
	}
	q.A, q.B = s.cell(q.A), s.cell(q.B)
	q.Groups = slices.Clone(q.Groups)
	for at, group := range q.Groups {
		q.Groups[at] = s.cells(group)
	}
	return q
}

func (s swap) value(v Value) Value {
	if s.isNone() {
		return v
	}
	swapped := Value{Number: v.Number, Yes: v.Yes, Undefined: v.Undefined, Cells: s.cells(v.Cells)}
	for _, pair := range v.Pairs {
		swapped.Pairs = append(swapped.Pairs, pairOf(s.cell(pair[0]), s.cell(pair[1])))
	}
	swapped.Pairs = SortedPairs(swapped.Pairs)
	for i := range v.Partition {
		swapped.Partition = append(swapped.Partition, v.Partition[s.cell(i)])
	}
	swapped.Partition = cluster.NewPartition(swapped.Partition)
	for i := range v.Matrix {
		row := make([]Figure, len(v.Matrix))
		for j := range row {
			row[j] = v.Matrix[s.cell(i)][s.cell(j)]
		}
		swapped.Matrix = append(swapped.Matrix, row)
	}
	return swapped
}
