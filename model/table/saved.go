package table

import (
	"context"
	"math"
	"slices"

	"snnlab/model"
)

// UnfinishedError is the error for a saved table of distances that still has gaps.
type UnfinishedError struct {
	// Table holds NaN for each distance that is still to be typed. It cannot be worked on.
	Table *model.Source
	cause error
}

func (e *UnfinishedError) Error() string { return e.cause.Error() }
func (e *UnfinishedError) Unwrap() error { return e.cause }

// kindInCorner returns the kind that a square table names in its corner, as the
// ones that snnlab writes do, or "". A column of labels may follow the cells' own.
func (s *sheet) kindInCorner() model.Kind {
	kind := model.Kind(fold(s.header.at(0)))
	if kind != model.Distances && kind != model.Weights {
		return ""
	}
	headings, n := s.header.fields[1:], len(s.rows)
	fitsTheRows := len(headings) == n || len(headings) == n+1 && s.holdsLabels(n+1)
	if !fitsTheRows || !slices.Equal(headings[:n], s.column(0)) {
		return ""
	}
	return kind
}

// couldPassForSquare reports whether that many rows and columns of coordinates
// might be taken for a table of distances, give or take its diagonal or its labels.
func couldPassForSquare(rows, columns int) bool {
	return columns >= 2 && max(rows-columns, columns-rows) <= 2
}

// isSavedCoordinates reports whether the first row starts as Write starts
// coordinates that couldPassForSquare. Its first column then holds the names.
func (s *sheet) isSavedCoordinates() bool {
	if len(s.rows) == 0 || s.rows[0].at(0) != string(model.Coordinates) {
		return false
	}
	rows, columns := len(s.rows)-1, len(s.rows[0].fields)-1
	return couldPassForSquare(rows, columns) || couldPassForSquare(rows, columns-1) // the last may be labels
}

// asSavedSquare takes the first row as the header, if the sheet is laid out as
// snnlab writes a square table: a kindInCorner, and a field under each heading.
// Otherwise the kind is "".
func (s *sheet) asSavedSquare() (saved sheet, kind model.Kind) {
	if len(s.rows) == 0 || s.separator == ' ' {
		return saved, ""
	}
	saved = *s
	saved.header, saved.rows = s.rows[0], s.rows[1:]
	isFull := func(r row) bool {
		return r.written == saved.header.written && len(r.fields) <= len(saved.header.fields)
	}
	if !all(saved.rows, isFull) {
		return saved, ""
	}
	return saved, saved.kindInCorner()
}

// readSavedSquare reads what asSavedSquare found. Its layout is known, so
// numbers as names or labels leave nothing in doubt.
func (s *sheet) readSavedSquare(ctx context.Context, kind model.Kind) (*model.Source, error) {
	n := len(s.rows)
	switch {
	case n < 2:
		return nil, errTooFewCells
	case n > model.MaxMatrixCells:
		return nil, errTooManyValues
	}
	cells, err := cleanNames(s.column(0), func(i int) int { return s.rows[i].line })
	if err != nil {
		return nil, err
	}
	source := &model.Source{Kind: kind, Cells: cells}
	if heading := s.header.at(n + 1); heading != "" {
		source.LabelName = clean(heading)
		for _, label := range s.column(n + 1) {
			source.Labels = append(source.Labels, clean(label))
		}
	}
	m, columns := newSquare(cells), span(0, n)
	err = s.eachRow(ctx, func(i int, r row) error {
		m.lines[i] = r.line
		return m.fill(s, i, columns, r.fields[1:min(len(r.fields), n+1)])
	})
	if err != nil {
		return nil, err
	}
	if kind == model.Distances && m.isUnfinished() {
		unfinished := *source
		unfinished.Values = slices.Clone(m.values)
		return nil, &UnfinishedError{Table: &unfinished, cause: m.finish(source)}
	}
	err = m.finish(source)
	source.Form += optional(", labelled by ", source.LabelName)
	return source, err
}

// isUnfinished reports whether the matrix has gaps, and no other fault as a table of distances.
func (m *square) isUnfinished() bool {
	if !slices.ContainsFunc(m.values, math.IsNaN) {
		return false
	}
	for i := range m.cells {
		for j := range i + 1 {
			lower, upper := *m.at(i, j), *m.at(j, i)
			isGap := i != j && math.IsNaN(lower) && math.IsNaN(upper)
			isSound := lower == upper && lower >= 0 && (i != j || lower == 0)
			if !isGap && !isSound {
				return false
			}
		}
	}
	return true
}
