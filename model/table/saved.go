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
	return slices.Contains(model.Kinds, model.Kind(corner)) || strings.HasPrefix(text, edgesHeader+"\n")
}

// readSaved leaves a table to readRectangle if it only starts as a saved one does, or if options say how to read it.
func (r *reader) readSaved(ctx context.Context, text string) (*model.Source, error) {
	s := &sheet{separator: ',', plain: !strings.Contains(text, `"`)}
	if err := s.splitDelimited(ctx, text); err != nil {
		return nil, err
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

// isSavedSquare reports whether the headings repeat the names, and any others are those of labels or positions.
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
