package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/parallel"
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

func (c census) values() int { return c.numbers + c.gaps }
func (c census) filled() int { return c.values() + c.words }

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

func (r row) hasNumber() bool { return slices.ContainsFunc(r.fields, isNumber) }

func (r row) isAllWhole() bool { return all(r.fields, isWhole) }

// text gives the start of the row for a message.
func (r row) text() string {
	return model.Printable(clip(strings.Join(head(r.filled(), sampleLines), " ")))
}

// place names a line for a message, with its start.
func (r row) place() string { return fmt.Sprintf("line %d (%s)", r.line, r.text()) }

// filled returns a row's fields from its first filled one.
func (r row) filled() []string {
	first := slices.IndexFunc(r.fields, func(field string) bool { return field != "" })
	return r.fields[max(0, first):]
}

// sheet is a table as rows of text.
type sheet struct {
	header          row // with no fields if there is none
	isHeaderComment bool
	rows            []row
	columns         []*column

	separator rune // ' ' where columns are only spaced; 0 where no character divides them
	size      int
	plain     bool // it is comma-separated with no quotes, so no field holds a comma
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
	fields = withoutBlankEnd(fields)
	if len(fields) > 0 {
		s.rows = append(s.rows, row{line: line, fields: fields, written: written})
	}
	return nil
}

func (s *sheet) hasHeader() bool { return s.header.fields != nil }

func widthOf(rows []row) (width int) {
	for _, r := range rows {
		width = max(width, len(r.fields))
	}
	return width
}

func isRagged(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return len(r.fields) != len(rows[0].fields) })
}

// fieldsAt returns one field of each row.
func fieldsAt(rows []row, index int) []string {
	fields := make([]string, len(rows))
	for i, r := range rows {
		fields[i] = r.at(index)
	}
	return fields
}

// project returns the rows with only those columns.
func project(rows []row, columns []*column) []row {
	isOneRun := len(runs(columns, (*column).place)) == 1
	projected := make([]row, len(rows))
	for i, r := range rows {
		var fields []string
		if isOneRun { // the usual case, which need copy nothing
			fields = head(r.fields, last(columns).index+1)
			fields = fields[min(len(fields), columns[0].index):]
		} else {
			for _, c := range columns {
				fields = append(fields, r.at(c.index))
			}
		}
		projected[i] = row{line: r.line, fields: withoutBlankEnd(fields)}
	}
	return projected
}

func withoutBlankEnd(fields []string) []string {
	for len(fields) > 0 && last(fields) == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// eachRow reads the rows on all cores and returns the earliest row's error.
func eachRow(ctx context.Context, rows []row, read func(i int, r row) error) error {
	const batch = 128
	failures := make([]error, (len(rows)+batch-1)/batch)
	err := parallel.Each(ctx, "reading the table", len(failures), func(_ context.Context, _, at int) error {
		end := min(len(rows), (at+1)*batch)
		for i := at * batch; i < end && failures[at] == nil; i++ {
			failures[at] = read(i, rows[i])
		}
		return failures[at]
	})
	return cmp.Or(cmp.Or(failures...), err)
}
