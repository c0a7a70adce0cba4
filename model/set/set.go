// Package set works on sets of cells. A set is a slice of row numbers in rising order.
package set

import "slices"

// Of returns the cells as a set: in order, and once each.
func Of(cells ...int) []int { return Union(cells, nil) }

// UpTo returns the set of the first n cells.
func UpTo(n int) []int {
	cells := make([]int, n)
	for i := range cells {
		cells[i] = i
	}
	return cells
}

// Has reports whether a set holds the cell.
func Has(cells []int, cell int) bool {
	_, found := slices.BinarySearch(cells, cell)
	return found
}

// Intersection returns the members of both sets, or nil if there are none.
func Intersection(a, b []int) (both []int) {
	for _, member := range a {
		if Has(b, member) {
			both = append(both, member)
		}
	}
	return both
}

// Union returns the members of either set. The two need not be in order.
func Union(a, b []int) []int {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// Without returns the cells that are not among the others, in the order given.
func Without(cells []int, others ...int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(i int) bool { return slices.Contains(others, i) })
}

// Convert changes the type of row numbers. Large tables keep them as int32 to save memory.
func Convert[To, From int | int32](cells []From) []To {
	converted := make([]To, len(cells))
	for at, i := range cells {
		converted[at] = To(i)
	}
	return converted
}
