package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// row is one line of fields, each trimmed, with no blank ones at the end.
type row struct {
	line    int
	fields  []string
	written int // how many fields it had, blank ones included
}

func (r row) at(column int) string {
	if column < len(r.fields) {
		return r.fields[column]
	}
	return ""
}

// census counts a row's filled fields by what they hold.
type census struct{ numbers, gaps, words int }

func (c census) filled() int { return c.numbers + c.gaps + c.words }

func (r row) census() (c census) {
	for _, field := range r.fields {
		switch {
		case field == "":
		case isNumber(field):
			c.numbers++
		case isMissing(field):
			c.gaps++
		default:
			c.words++
		}
	}
	return c
}

// sheet is a table as rows of text, before any meaning is given to them.
type sheet struct {
	header    row // with no fields if there is none
	rows      []row
	separator rune // ' ' where columns are only spaced; 0 for a workbook
	size      int
	plain     bool     // it is comma-separated with no quotes, so no field holds a comma
	remarks   []string // what was left out or chosen, for the user to see
	numbers   numberStyle
}

var errTooManyValues = fmt.Errorf("it is past the limit of %d million numbers (%d cells in a square table); "+
	"keep fewer cells or columns", model.MaxValues/1_000_000, model.MaxMatrixCells)

// maxFields leaves room beside the numbers for names and labels.
const maxFields = model.MaxValues + 2*model.MaxCells

func (s *sheet) add(line int, fields []string) error {
	s.size += len(fields)
	if s.size > maxFields {
		return errTooManyValues
	}
	written := len(fields)
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	if len(fields) > 0 {
		s.rows = append(s.rows, row{line: line, fields: fields, written: written})
	}
	return nil
}

func (s *sheet) width() (width int) {
	for _, r := range s.rows {
		width = max(width, len(r.fields))
	}
	return width
}

func (s *sheet) column(c int) []string {
	fields := make([]string, len(s.rows))
	for i, r := range s.rows {
		fields[i] = r.at(c)
	}
	return fields
}

func (s *sheet) dropColumn(c int) {
	drop := func(r *row) {
		if c == 0 && len(r.fields) > 0 { // the usual case, which need move nothing
			r.fields = r.fields[1:]
		} else if c < len(r.fields) {
			r.fields = slices.Delete(r.fields, c, c+1)
		}
	}
	drop(&s.header)
	for i := range s.rows {
		drop(&s.rows[i])
	}
}

// interpret decides what the sheet holds and reads it.
func (s *sheet) interpret(ctx context.Context, kind model.Kind) (*model.Source, error) {
	if kind == model.Lists {
		return nil, errors.New("it holds no neighbor lists; write one a line, as N(A) = {B, C}")
	}
	if err := s.chooseNumberStyle(); err != nil {
		return nil, err
	}
	if saved, named := s.asSavedSquare(); named != "" && (kind == "" || kind == named) {
		return saved.readSavedSquare(ctx, named)
	}
	if (kind == "" || kind == model.Coordinates) && s.isSavedCoordinates() {
		kind, s.rows[0].fields[0] = model.Coordinates, "cell"
	}
	if columns, found := s.findPairs(kind); found {
		return s.readPairs(columns, kind)
	}
	if err := s.findBody(kind); err != nil {
		return nil, err
	}
	if len(s.rows) > model.MaxCells {
		return nil, errTooManyCells
	}
	if kind == "" {
		kind = s.kindInCorner()
	}
	isWeights := func(field string) bool { return fold(field) == string(model.Weights) }
	saysWeights := slices.ContainsFunc(s.header.fields, isWeights)
	body, err := s.sortColumns(kind)
	if err != nil {
		return nil, err
	}
	// The corner of a matrix still counts after its columns have been reordered or renamed.
	if kind == "" && saysWeights && !slices.ContainsFunc(body.names, isWeights) && body.looksLikeMatrix() {
		kind = model.Weights
	}
	if kind != model.Coordinates && (kind != "" || body.looksLikeMatrix()) {
		return body.readMatrix(ctx, kind)
	}
	if err := body.doubtRows(); err != nil && kind == "" {
		return nil, err
	}
	return body.readCoordinates(ctx)
}
