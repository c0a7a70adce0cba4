package table

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/graph"
)

// Guard returns a name as a CSV field that no spreadsheet will run as a
// formula, nor Read take for a comment. Reading a table takes the apostrophe off again.
func Guard(name string) string {
	bare := strings.TrimLeft(name, "'")
	isFormula := bare != "" && strings.ContainsAny(bare[:1], "=+-@") && !isNumber(bare)
	if isFormula || isMarked(bare) {
		return "'" + name
	}
	return name
}

// Number writes a float with every digit that it needs, and no more.
func Number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// unwrittenEndings are those of the formats that people expect, but snnlab never writes.
var unwrittenEndings = []string{".xlsx", ".png", ".jpg", ".jpeg", ".pdf", ".tif", ".tiff", ".eps", ".gif"}

// UnwrittenEnding returns a path's ending, and reports whether it names a format that snnlab never writes.
// Another program would fail to open a table or a figure that was saved under that name.
func UnwrittenEnding(path string) (ending string, isUnwritten bool) {
	ending = strings.ToLower(filepath.Ext(path))
	return ending, slices.Contains(unwrittenEndings, ending)
}

// Write saves a source so that Read gives it back with no question: as CSV, or for
// neighbor lists in their own notation if that can hold them.
func Write(w io.Writer, source *model.Source) error {
	const mostInMatrix = 100 // a larger graph would be mostly zeros
	hasMoreColumns := source.HasLabels() || source.LayoutAxes != nil || len(source.Measures) > 0
	if source.Kind == model.Lists && !hasMoreColumns && all(source.Cells, isPlainName) {
		return writeLists(w, source)
	}
	out := csv.NewWriter(w)
	if source.Kind == model.Weights && (!hasMoreColumns || source.Len() > mostInMatrix) {
		writeEdges(out, source)
	} else {
		writeRows(out, source, span(0, source.Len()), !speaksForItself(source))
	}
	out.Flush()
	return out.Error()
}

// isPlainName reports whether N(A) = {B, C} can hold a name.
func isPlainName(name string) bool {
	members := listMembers(typedLine(name)+",", nil)
	hasNoSigns := !strings.ContainsAny(name, "(){}[]#") && !strings.HasSuffix(name, ".")
	return hasNoSigns && slices.Equal(members, []string{name})
}

// speaksForItself reports whether a table reads back as it is without stating the role of each column.
// It tries a large one by its two ends.
func speaksForItself(source *model.Source) bool {
	const rowsTried = 2 * longSampleLines
	isClear := func(c model.LabelColumn) bool {
		isWord := func(label string) bool {
			return label == "" || !isDigit(label[0]) && !isNumber(label) && !isDate(label)
		}
		isHeaded := isLabelHeading(cmp.Or(c.Name, "label"))
		return (isHeaded || all(c.Labels, isWord)) && !slices.Contains(source.Cells, c.Name)
	}
	switch {
	case !all(source.LabelColumns, isClear), source.Kind == model.Lists, len(source.Measures) > 0:
		return false
	case !source.HasCoordinates():
		return all(source.LabelColumns, func(c model.LabelColumn) bool { return isLabelHeading(c.Name) })
	}
	rows := span(0, source.Len())
	if len(rows) > rowsTried {
		rows = slices.Concat(rows[:rowsTried/2], rows[len(rows)-rowsTried/2:])
	}
	var text strings.Builder
	out := csv.NewWriter(&text)
	writeRows(out, source, rows, false)
	out.Flush()
	again, _, err := attempt(context.Background(), input(text.String()), Options{})
	if err != nil || !again.HasCoordinates() || again.Len() != len(rows) || last(again.Cells) != last(source.Cells) {
		return false
	}
	return len(again.Axes) == len(source.Axes) && len(again.LabelColumns) == len(source.LabelColumns)
}

// Guarded guards each of the names.
func Guarded(names ...string) []string {
	fields := make([]string, len(names))
	for i, name := range names {
		fields[i] = Guard(name)
	}
	return fields
}

// The csv.Writer keeps its first error for Error, so these do not check each row.

// writeRows writes a row for each of those cells. If it statesRoles, the corner and the headings leave nothing open.
func writeRows(out *csv.Writer, source *model.Source, cells []int, statesRoles bool) {
	header, fields := valueColumns(source)
	if statesRoles && source.HasCoordinates() {
		header[0] = string(model.Coordinates)
	}
	_ = out.Write(Guarded(append(header, extraHeadings(source, statesRoles)...)...))
	for _, i := range cells {
		_ = out.Write(slices.Concat(Guarded(source.Cells[i]), fields(i), extraFields(source, i)))
	}
}

// extraHeadings returns the headings of the positions, the labels and the measures.
func extraHeadings(source *model.Source, statesRoles bool) (headings []string) {
	for _, name := range source.LayoutAxes {
		headings = append(headings, positionsPrefix+name)
	}
	for _, c := range source.LabelColumns {
		heading := cmp.Or(c.Name, "label")
		if statesRoles {
			heading = labelsPrefix + heading
		}
		headings = append(headings, heading)
	}
	for _, m := range source.Measures {
		headings = append(headings, measurePrefix+m.Name)
	}
	return headings
}

// extraFields returns what cell i has under the extraHeadings.
func extraFields(source *model.Source, i int) (fields []string) {
	if source.LayoutAxes != nil {
		fields = append(fields, Number(source.Layout[i].X), Number(source.Layout[i].Y))
	}
	for _, c := range source.LabelColumns {
		fields = append(fields, Guard(c.Labels[i]))
	}
	for _, m := range source.Measures {
		field := ""
		if !math.IsNaN(m.Values[i]) {
			field = Number(m.Values[i])
		}
		fields = append(fields, field)
	}
	return fields
}

// valueColumns returns the header as far as the source's own values, and a cell's fields under it.
func valueColumns(source *model.Source) (header []string, fields func(i int) []string) {
	row := source.Row
	header = slices.Concat([]string{string(source.Kind)}, source.Cells)
	switch source.Kind {
	case model.Lists:
		return listColumnsOf(source)
	case model.Weights:
		row = weightRows(source)
	case model.Coordinates:
		header = slices.Concat([]string{"cell"}, source.Axes)
	}
	return header, func(i int) (fields []string) {
		for _, value := range row(i) {
			fields = append(fields, Number(value))
		}
		return fields
	}
}

func listColumnsOf(source *model.Source) (header []string, fields func(i int) []string) {
	header = []string{string(model.Lists)}
	for _, number := range numbered(max(2, source.LongestList()), 1) {
		header = append(header, "nn"+number)
	}
	return header, func(i int) []string {
		fields := make([]string, len(header)-1)
		for at, j := range source.Lists[i] {
			fields[at] = Guard(source.Cells[j])
		}
		return fields
	}
}

// weightRows gives the rows of a source's adjacency matrix, in which a loop of weight w stands as 2w.
func weightRows(source *model.Source) func(i int) []float64 {
	n := source.Len()
	matrix := make([]float64, n*n)
	for _, e := range source.Edges {
		matrix[int(e.A)*n+int(e.B)] += e.Weight
		matrix[int(e.B)*n+int(e.A)] += e.Weight
	}
	return func(i int) []float64 { return matrix[i*n : (i+1)*n] }
}

// writeEdges introduces a cell by an edge of weight 0 wherever its real edges
// would not list it in its turn. If some name could pass for a mistake, it introduces them all.
// It also does so if the cells have labels, positions or measures, and writes those on the same lines.
func writeEdges(out *csv.Writer, source *model.Source) {
	write := func(a, b int32, weight float64, extras []string) {
		_ = out.Write(slices.Concat(Guarded(source.Cells[a], source.Cells[b]), []string{Number(weight)}, extras))
	}
	headings := extraHeadings(source, true)
	blanks := make([]string, len(headings))
	_ = out.Write(append(strings.Split(edgesHeader, ","), headings...))
	edges := slices.Clone(source.Edges)
	slices.SortStableFunc(edges, func(e, f graph.Edge) int { return cmp.Compare(e.B, f.B) })
	next := int32(0) // the first cell that no line has named
	introduce := func(until int32) {
		for ; next < until; next++ {
			write(next, next, 0, extraFields(source, int(next)))
		}
	}
	hasDoubtfulName := slices.ContainsFunc(source.Cells, isMissing) || RefuseNamesAlike(source.Cells) != nil
	if hasDoubtfulName || headings != nil {
		introduce(int32(source.Len()))
	}
	for _, e := range edges {
		if e.A != next || e.B != next+1 {
			introduce(e.B)
		}
		write(e.A, e.B, e.Weight, blanks)
		next = max(next, e.B+1)
	}
	introduce(int32(source.Len()))
}

func writeLists(w io.Writer, source *model.Source) error {
	for i, list := range source.Lists {
		members := make([]string, len(list))
		for at, j := range list {
			members[at] = source.Cells[j]
		}
		if _, err := fmt.Fprintf(w, "N(%s) = {%s}\n", source.Cells[i], strings.Join(members, ", ")); err != nil {
			return err
		}
	}
	return nil
}

// WriteClusters writes each cell's cluster as CSV.
func WriteClusters(out io.Writer, source *model.Source, clusters model.Clustering) error {
	rows := [][]string{{"cell", "cluster"}}
	for i, c := range clusters.Partition {
		rows = append(rows, []string{Guard(source.Cells[i]), Guard(clusters.Names[c])})
	}
	return csv.NewWriter(out).WriteAll(rows)
}
