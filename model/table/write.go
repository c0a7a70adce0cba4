package table

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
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
	isComment := strings.HasPrefix(bare, "# ") || strings.HasPrefix(bare, "> ")
	if isFormula || isComment {
		return "'" + name
	}
	return name
}

// Number writes a float with every digit that it needs, and no more.
func Number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// Write saves a source so that Read gives it back: as CSV, or for neighbor
// lists in their own notation.
func Write(w io.Writer, source *model.Source) error {
	if source.Kind == model.Lists {
		return writeLists(w, source)
	}
	out := csv.NewWriter(w)
	if source.Kind == model.Weights && !source.HasLabels() { // a list of edges has no place for labels
		writeEdges(out, source)
	} else {
		writeRows(out, source)
	}
	out.Flush()
	return out.Error()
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

func writeRows(out *csv.Writer, source *model.Source) {
	header := slices.Concat([]string{"cell"}, source.Axes)
	row := source.Row
	if source.Kind == model.Weights {
		row = weightRows(source)
	}
	if !source.HasCoordinates() {
		header = slices.Concat([]string{string(source.Kind)}, source.Cells)
	} else if couldPassForSquare(source.Len(), len(source.Axes)) {
		header[0] = string(model.Coordinates)
	}
	if source.Labels != nil {
		header = append(header, cmp.Or(source.LabelName, "label"))
	}
	_ = out.Write(Guarded(header...))
	for i, name := range source.Cells {
		fields := Guarded(name)
		for _, value := range row(i) {
			fields = append(fields, Number(value))
		}
		if source.Labels != nil {
			fields = append(fields, Guard(source.Labels[i]))
		}
		_ = out.Write(fields)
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
// would not list it in its turn.
func writeEdges(out *csv.Writer, source *model.Source) {
	write := func(a, b int32, weight float64) {
		_ = out.Write(append(Guarded(source.Cells[a], source.Cells[b]), Number(weight)))
	}
	_ = out.Write([]string{"from", "to", "weight"})
	edges := slices.Clone(source.Edges)
	slices.SortStableFunc(edges, func(e, f graph.Edge) int { return cmp.Compare(e.B, f.B) })
	next := int32(0) // the first cell that no line has named
	introduce := func(until int32) {
		for ; next < until; next++ {
			write(next, next, 0)
		}
	}
	for _, e := range edges {
		if e.A != next || e.B != next+1 {
			introduce(e.B)
		}
		write(e.A, e.B, e.Weight)
		next = e.B + 1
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
