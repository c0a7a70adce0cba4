package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"snnlab/model"
)

// readPoints reads a row of coordinates for each cell.
func (r *reader) readPoints(ctx context.Context, b *body) (*model.Source, error) {
	if err := r.refuseExtraValues(b); err != nil {
		return nil, err
	}
	if r.hasColumns && !r.isSaved {
		if err := r.doubtRows(b); err != nil {
			return nil, err
		}
		if err := r.doubtColumns(b); err != nil {
			return nil, err
		}
	}
	if len(b.columns)*len(b.rows) > model.MaxValues {
		return nil, errTooManyValues
	}
	assign(model.AsCoordinates, b.columns...)
	source := &model.Source{Kind: model.Coordinates, Cells: b.names}
	if b.names == nil {
		source.Cells = numbered(len(b.rows), 1)
	}
	if r.given.SkipMissing {
		source.Cells = r.skipMissing(source.Cells, slices.Concat(b.columns, r.withRole(model.AsPositions)))
	}
	if source.Len() == 0 {
		return nil, errors.New("every row has a missing value; leave out the columns that lack values, with --columns")
	}
	for i, c := range b.columns {
		axis := c.heading
		if axis == "" || isNumber(axis) {
			axis = "x" + strconv.Itoa(i+1)
		}
		source.Axes = append(source.Axes, axis)
	}
	width := len(b.columns)
	source.Values = make([]float64, width*source.Len())
	err := eachRow(ctx, r.rows, func(i int, line row) error {
		values := source.Values[i*width : (i+1)*width]
		for at, c := range b.columns {
			value, ok := r.numbers.usable(line.at(c.index))
			if !ok {
				return r.errEntry(line, c, source.Cells[i])
			}
			values[at] = value
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return source, r.addLabelsAndPositions(source)
}

// errEntry says why an entry of a cell's row is not a usable number, and offers other readings.
func (s *sheet) errEntry(line row, c *column, cell string) error {
	field := line.at(c.index)
	place := func() string { return fmt.Sprintf("line %d, %s of cell %s", line.line, c.title(), cell) }
	_, err := s.number(field, place)
	switch {
	case isNumber(field) || withUnit().MatchString(field) && isAxisHeading(c.heading):
	case line.census().numbers == 0 && !isMissing(field):
		return faultOf(err, asSkipped(line))
	case isMissing(field):
		return faultOf(err, skipMissing)
	case !mostly(s.fieldsOf(c), isNumber):
		return faultOf(err, s.asLabels(c))
	}
	return err
}

var skipMissing = Choice{If: "you want to leave out such rows", Options: Options{SkipMissing: true}}

// skipMissing drops each row that lacks a value in one of the columns, and returns the other rows' cells.
func (r *reader) skipMissing(cells []string, columns []*column) (kept []string) {
	var rows []row
	for i, line := range r.rows {
		if slices.ContainsFunc(columns, func(c *column) bool { return isMissing(line.at(c.index)) }) {
			r.account.Omit(line.line, missingValue)
		} else {
			rows, kept = append(rows, line), append(kept, cells[i])
		}
	}
	r.rows = rows
	return kept
}

// refuseExtraValues refuses a row that is longer than the header, or than most other rows.
func (r *reader) refuseExtraValues(b *body) error {
	width := len(r.header.fields)
	if !r.hasHeader() {
		lengths := make([]int, len(r.rows))
		for i, line := range r.rows {
			lengths[i] = len(line.fields)
		}
		slices.Sort(lengths)
		width = lengths[len(lengths)/2]
	}
	extra := slices.IndexFunc(b.columns, func(c *column) bool { return c.index >= width && c.role != chosen })
	if extra < 0 {
		return nil
	}
	line := r.rows[slices.IndexFunc(r.rows, func(line row) bool { return line.at(b.columns[extra].index) != "" })]
	return errExtraFields(line, width)
}

func errExtraFields(line row, width int) error {
	return fmt.Errorf("line %d has %d fields where the table has %d columns; "+
		"remove the extra one, and write decimals with a point", line.line, len(line.fields), width)
}
