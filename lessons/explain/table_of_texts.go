package explain

import (
	"math"
	"strings"

	"snnlab/model/num"
)

// TableOf makes a table of texts whose first row has the headings. A column of numbers is shaded over its own
// range, except the first, which names the rows.
func TableOf(rows [][]string) Table {
	headings, rows := rows[0], rows[1:]
	columns, entries := make([]Column, len(headings)), make([][]Entry, len(rows))
	for c, title := range headings {
		values, areNumbers := numbersIn(rows, c)
		columns[c] = Column{Title: title, Numeric: areNumbers, Loose: !areNumbers}
		for r, row := range rows {
			entry := Entry{Text: row[c], Value: values[r]}
			if c == 0 {
				entry = heading(row[c])
			}
			entries[r] = append(entries[r], entry)
		}
	}
	t := listOf("", columns, len(rows), func(r int) []Entry { return entries[r] })
	t.Shading = Largest
	return t
}

// numbersIn returns each value of a column as a share of the largest, or zeros if one of them is no number.
func numbersIn(rows [][]string, column int) (shares []float64, areNumbers bool) {
	largest := math.SmallestNonzeroFloat64
	shares = make([]float64, len(rows))
	for r, row := range rows {
		x, err := num.Parse(strings.ReplaceAll(row[column], ",", ""))
		if err != nil {
			return make([]float64, len(rows)), false
		}
		shares[r], largest = x, max(largest, x)
	}
	for r := range shares {
		shares[r] /= largest
	}
	return shares, true
}
