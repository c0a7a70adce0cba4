package table

import (
	"context"
	"slices"
	"strings"

	"snnlab/model"
)

// A saved table that could be misread is CSV with its kind in the corner, a name at the start of each
// row, and a field under every heading. Its layout is known, so no name or label can raise a doubt.

// edgesHeader is how a saved edge list starts.
const edgesHeader = "from,to,weight"

func isSaved(text string) bool {
	corner, _, _ := strings.Cut(prefix(text, sampleLineBytes), ",")
	isEdges := strings.HasPrefix(text, edgesHeader+"\n") || hasCellColumns(text)
	return slices.Contains(model.Kinds, model.Kind(corner)) || isEdges
}

// hasCellColumns reports whether a text starts as an edge list whose next heading states a role.
func hasCellColumns(text string) bool {
	rest, isEdges := strings.CutPrefix(text, edgesHeader+",")
	_, role := statedRole(strings.TrimPrefix(rest, `"`))
	return isEdges && role != ""
}

// readSaved leaves a table to readRectangle if it only starts as a saved one does, or if options say how to read it.
func (r *reader) readSaved(ctx context.Context, text string) (*model.Source, error) {
	s := &sheet{separator: ',', plain: !strings.Contains(text, `"`)}
	if err := s.splitDelimited(ctx, text); err != nil {
		return nil, err
	}
	if hasCellColumns(text) {
		return r.readEdgesWithCellColumns(ctx, s)
	}
	if strings.HasPrefix(text, edgesHeader) { // people write this header too, so notes may follow it
		return r.readSheet(ctx, s)
	}
	s.header, s.rows = s.rows[0], s.rows[1:]
	kind, n := model.Kind(s.header.at(0)), len(s.rows)
	isSquare := kind == model.Distances || kind == model.Weights
	isFull := func(line row) bool { return line.written == s.header.written }
	hasOwnOptions := r.given != Options{Kind: r.given.Kind, SkipMissing: r.given.SkipMissing}
	hasSavedRows := n > 0 && n <= model.MaxCells && all(s.rows, isFull)
	if !hasSavedRows || hasOwnOptions || isSquare && !s.isSavedSquare() {
		return r.readRectangle(ctx, text)
	}
	r.sheet, r.hasColumns, r.isSaved = s, true, true
	if err := r.chooseNumberStyle(); err != nil {
		return nil, err
	}
	r.listColumns()
	r.columns[0].role = model.AsNames
	if isSquare {
		assign(chosen, r.columns[1:n+1]...)
		assign(model.AsLabels, r.free()...)
	}
	if kind == model.Lists {
		assign(model.AsNeighbors, r.free()...)
		return r.readLists(true)
	}
	b, err := r.bodyOf(r.chosenAndFree())
	switch {
	case err != nil:
		return nil, err
	case len(b.columns) == 0 || len(r.withRole(model.AsPositions))%2 != 0:
		r.isSaved = false
		return r.readRectangle(ctx, text)
	case isSquare && r.given.Kind != model.Coordinates:
		return r.readMatrix(ctx, b)
	}
	return r.readPoints(ctx, b)
}

// readEdgesWithCellColumns reads an edge list with further columns, which are about cells and not edges.
// A cell has its fields on a line that joins it to itself with weight 0.
func (r *reader) readEdgesWithCellColumns(ctx context.Context, s *sheet) (*model.Source, error) {
	const edgeColumns = 3
	cells := &sheet{header: s.rows[0]}
	rowOf := map[string]row{}
	for _, line := range s.rows[1:] {
		isAboutCell := line.at(0) == line.at(1) && line.at(2) == "0"
		switch {
		case isAboutCell:
			rowOf[clean(line.at(0))] = line
		case len(line.fields) > edgeColumns: // snnlab did not write this
			return r.readSheet(ctx, s)
		}
	}
	for at, line := range s.rows {
		s.rows[at] = row{line.line, head(line.fields, edgeColumns), min(line.written, edgeColumns)}
	}
	source, err := r.readSheet(ctx, s)
	if err != nil {
		return nil, err
	}
	for _, name := range source.Cells {
		cells.rows = append(cells.rows, rowOf[name])
	}
	cells.listColumns()
	assign(model.AsPairs, cells.columns[:edgeColumns]...) // so that the weights are no measure
	if len(cells.withRole(model.AsPositions)) != 2 {
		assign(model.LeftOut, cells.withRole(model.AsPositions)...)
	}
	assign(model.LeftOut, cells.free()...)
	r.remarkOnNodeColumns(cells)
	return source, cells.addLabelsAndPositions(source)
}

// isSavedSquare reports whether the headings repeat the names, and any others state a role or are those of labels.
// Without that test, the column of a row that was lost would pass for labels.
func (s *sheet) isSavedSquare() bool {
	if !s.repeatsHeader(&column{}) {
		return false
	}
	for at := len(s.rows) + 1; at < len(s.header.fields); at++ {
		heading := s.header.at(at)
		_, role := statedRole(heading)
		if role == "" && !isLabelHeading(heading) && !s.isText(&column{index: at}) {
			return false
		}
	}
	return true
}
