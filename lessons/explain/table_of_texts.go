package explain

import (
	"math"
	"strings"

	"snnlab/model/num"
)

// TableOf makes a table whose first row has the headings. A column of numbers is shaded over its own
// range, except the first, which names the rows.
func TableOf(rows [][]Entry) Table {
	headings, rows := rows[0], rows[1:]
	columns := make([]Column, len(headings))
	for c, title := range headings {
		values, areNumbers := numbersIn(rows, c)
		columns[c] = Column{Title: title.Text, Numeric: areNumbers, Loose: !areNumbers}
		for r, row := range rows {
			if c > 0 {
				row[c].Value = values[r]
			} else if row[c].Tone == Plain {
				row[c].Tone = Strong
			}
		}
	}
	t := listOf("", columns, len(rows), func(r int) []Entry { return rows[r] })
	t.Shading = Largest
	return t
}

// numbersIn returns each value of a column as a share of the largest, or zeros if one of them is no number.
func numbersIn(rows [][]Entry, column int) (shares []float64, areNumbers bool) {
	largest := math.SmallestNonzeroFloat64
	shares = make([]float64, len(rows))
	for r, row := range rows {
		x, err := num.Parse(strings.ReplaceAll(row[column].Text, ",", ""))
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
