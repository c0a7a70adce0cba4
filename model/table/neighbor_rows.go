package table

import (
	"cmp"
	"slices"

	"snnlab/model"
)

// readNeighborRows reads a row for each neighbor of each cell. A column of distances puts them in order.
func (r *reader) readNeighborRows(names, neighbors *column) (*model.Source, error) {
	var lists []writtenList
	rowsOf := map[string][]row{} // by the cell whose list they give
	owners := setOf(r.fieldsOf(names))
	for _, line := range r.rows {
		owner := line.at(names.index)
		if rowsOf[owner] == nil {
			lists = append(lists, writtenList{line: line.line, owner: owner})
			rowsOf[owner] = []row{}
		}
		if isPadding(line.at(neighbors.index), owners) {
			r.account.Omit(line.line, missingValue)
		} else {
			rowsOf[owner] = append(rowsOf[owner], line)
		}
	}
	holdsDistances := func(c *column) bool { return kindHeaded(c.heading) == model.Distances }
	if distances := filter(r.free(), holdsDistances); len(distances) > 0 {
		distances[0].role = model.AsDistances
		r.sortByDistance(rowsOf, distances[0])
	}
	for i, list := range lists {
		lists[i].members = fieldsAt(rowsOf[list.owner], neighbors.index)
	}
	assign(model.LeftOut, slices.Concat(r.free(), r.withRole(model.AsLabels), r.withRole(model.AsPositions))...)
	return r.listsOf(lists)
}

// sortByDistance puts each cell's rows in order. If one lacks its distance, they stay as they were written.
func (r *reader) sortByDistance(rowsOf map[string][]row, distances *column) {
	distance := func(line row) float64 {
		value, _ := r.numbers.parse(line.at(distances.index))
		return value
	}
	var gaps []int
	for _, rows := range rowsOf {
		gap := slices.IndexFunc(rows, func(line row) bool { return !isNumber(line.at(distances.index)) })
		if gap >= 0 {
			gaps = append(gaps, rows[gap].line)
			continue
		}
		slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(distance(a), distance(b)) })
	}
	if gaps != nil {
		r.account.Remarkf("line %d has no distance, and a list with such a gap is in the order of its lines",
			slices.Min(gaps))
	}
}
