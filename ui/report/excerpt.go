package report

import (
	"cmp"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
	"snnlab/ui/draw"
)

// pageWidth is the width at which the lines about a large source are wrapped.
const pageWidth = 100

// isLarge reports whether a source has too many cells for its tables to be printed whole.
func isLarge(w *model.Working) bool { return w.Len() > 2*num.MaxExactCells }

// excerpt returns as much of a table as a person can read.
func excerpt(table explain.Table, w *model.Working) explain.Table {
	const allRows, someRows = 2000, 20
	switch {
	case isLargeMatrix(table, w):
		return blockAroundCursor(table)
	case table.WorthPrinting > 0:
		return table.Excerpt(table.WorthPrinting)
	case isLarge(w):
		return table.Excerpt(someRows)
	}
	return table.Excerpt(allRows)
}

// isLargeMatrix reports whether a table has a row and a column for each cell of a large source.
func isLargeMatrix(table explain.Table, w *model.Working) bool {
	isOfCells := table.IsMatrix && table.RowName == "" && table.Shading != explain.Unshaded // coordinates have no shade
	return isOfCells && isLarge(w) && table.Rows == w.Len() && table.Columns == w.Len()+1
}

// closestCells returns the other cells that have an entry in the cursor's row of a matrix, the closest first.
func closestCells(matrix explain.Table) []int {
	closeness := make([]float64, matrix.Rows)
	for j := range closeness {
		closeness[j] = matrix.Entry(matrix.Row, j+1).Value
	}
	cells := slices.DeleteFunc(set.UpTo(matrix.Rows), func(j int) bool { return j == matrix.Row || closeness[j] <= 0 })
	slices.SortStableFunc(cells, func(a, b int) int {
		if matrix.Shading == explain.Smallest {
			return cmp.Compare(closeness[a], closeness[b])
		}
		return cmp.Compare(closeness[b], closeness[a])
	})
	return cells
}

// blockAroundCursor keeps the rows and columns of the selected pair, and of the cells that are closest to its first.
// The top corner of a large matrix would show only zeros.
func blockAroundCursor(matrix explain.Table) explain.Table {
	const leastColumnWidth, gap = 10, 3
	cells, widest := []int{matrix.Row}, leastColumnWidth
	for _, j := range append([]int{matrix.Focus - 1}, closestCells(matrix)...) {
		if slices.Contains(cells, j) {
			continue
		}
		widest = max(widest, draw.Width(matrix.Column(j+1).Title))
		isTooWide := (len(cells)+2)*(widest+gap) > pageWidth // with this cell and the column of names
		if isTooWide && len(cells) > 1 {
			break
		}
		cells = append(cells, j)
	}
	columns := []int{0}
	for _, j := range cells {
		columns = append(columns, j+1)
	}
	block := matrix
	block.Rows, block.Columns, block.Changed = len(cells), len(columns), nil
	block.Column = func(c int) explain.Column { return matrix.Column(columns[c]) }
	block.Entry = func(r, c int) explain.Entry { return matrix.Entry(cells[r], columns[c]) }
	note := prose.Sentence.Linef("This shows %d of the %s, around %s.",
		len(cells), prose.Count(matrix.Rows, "cell"), matrix.Column(matrix.Row+1).Title)
	block.Notes = slices.Concat(prose.Lines{note}, matrix.Notes)
	return block
}
