package plain

import (
	"cmp"
	"fmt"
	"strings"

	"snnlab/lessons/explain"
)

// spokenRow gives each entry of a row with its column's heading.
func (r *reader) spokenRow(table explain.Table, row int) string {
	// The corner of a grid names its rows and then its columns, as in k\γ.
	rowName, columnName, _ := strings.Cut(table.Column(0).Title, `\`)
	var parts []string
	for c := range table.Columns {
		entry := table.Entry(row, c)
		text := r.spokenEntry(entry)
		title := table.Column(c).Title
		cluster, name, isBracketed := unbracketed(entry)
		switch {
		case text == "" || entry.IsFiller:
		case isBracketed && title == "": // the row is the cluster itself
			parts = append(parts, fmt.Sprintf("cluster %d", cluster+1))
		case isBracketed:
			parts = append(parts, fmt.Sprintf("%s: %s; cluster: %d", title, name, cluster+1))
		case c == 0 && table.IsMatrix:
			parts = append(parts, cmp.Or(rowName, "row")+": "+text)
		case table.IsMatrix:
			parts = append(parts, strings.TrimSpace(columnName+" "+title)+": "+text)
		case title == "":
			parts = append(parts, text)
		default:
			parts = append(parts, title+": "+text)
		}
	}
	return strings.Join(parts, "; ")
}

// spokenEntry gives words for the signs that a screen reader would skip.
func (r *reader) spokenEntry(entry explain.Entry) string {
	switch {
	case entry == explain.Tick(true):
		return "passed"
	case entry == explain.Tick(false):
		return "failed"
	case r.lesson.Walk.View.Hide && !entry.Given && entry.Text == "?":
		return "hidden"
	}
	return cmp.Or(entry.Spoken, entry.String())
}

// unbracketed takes apart an entry that shows its cluster only by colour and by the shape of its brackets.
func unbracketed(entry explain.Entry) (cluster int, name string, isBracketed bool) {
	cluster, isInCluster := entry.Tone.Cluster()
	if !isInCluster || len(entry.Text) < 2 {
		return 0, "", false
	}
	name = entry.Text[1 : len(entry.Text)-1]
	return cluster, name, entry.Text == explain.Bracket(cluster, name)
}
