package plain

import (
	"cmp"
	"strings"

	"snnlab/lessons/explain"
)

// spokenRow gives each entry of a row with its column's heading.
func spokenRow(table explain.Table, row int) string {
	var parts []string
	for c := range table.Columns {
		entry := table.Entry(row, c)
		text := cmp.Or(entry.Spoken, entry.String())
		title := table.Column(c).Title
		switch {
		case text == "" || entry.IsFiller:
		case c == 0 && table.IsMatrix:
			parts = append(parts, cmp.Or(table.RowName, "row")+": "+text)
		case table.IsMatrix:
			parts = append(parts, strings.TrimSpace(table.ColumnName+" "+title)+": "+text)
		case title == "":
			parts = append(parts, text)
		default:
			parts = append(parts, title+": "+text)
		}
	}
	return strings.Join(parts, "; ")
}
