package table

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Record is a row of a table that holds text, such as a roster. It has at least one field that is not blank.
type Record struct {
	Line   int
	Fields []string
}

// At returns a field, or "" for a column that the row lacks.
func (r Record) At(column int) string {
	if column < 0 || column >= len(r.Fields) {
		return ""
	}
	return r.Fields[column]
}

// ReadRecords reads a workbook, or text whose fields are divided by commas, semicolons or tabs.
func ReadRecords(r io.Reader, name string) (records []Record, err error) {
	in, err := readInput(r, name)
	if foreign, isForeign := errors.AsType[foreignError](err); isForeign {
		return nil, fmt.Errorf("it is %s; save it as CSV or as .xlsx", foreign.format.name)
	}
	if err != nil {
		return nil, err
	}
	split := splitRecords
	if isZip(string(in)) {
		split = splitWorkbookRecords
	}
	s, err := split(string(in))
	if err != nil {
		return nil, err
	}
	for _, row := range s.rows {
		records = append(records, Record{row.line, row.fields})
	}
	return records, nil
}

func splitWorkbookRecords(data string) (*sheet, error) {
	s, err := (&reader{wantsZeros: true}).splitWorkbook(data)
	if err != nil {
		return nil, err
	}
	for _, row := range s.rows {
		for at, field := range row.fields {
			x, err := strconv.ParseFloat(field, 64)
			if err == nil && len(field) > excelDigits && strings.Contains(field, ".") {
				row.fields[at] = asExcelShows(x)
			}
		}
	}
	return s, nil
}

// splitRecords takes the separator that gives the first rows the most columns in common.
func splitRecords(text string) (best *sheet, err error) {
	separators := "\t;,"
	if m := separatorLine().FindStringSubmatch(text); m != nil {
		separators, text = m[1], text[len(m[0])-1:]
	}
	mostFields := -1
	for _, separator := range separators {
		s := &sheet{separator: separator}
		if err := s.eachRecord(text, separator != '\t', s.add); err != nil {
			return nil, err
		}
		fields := s.fieldsInCommon()
		if fields > mostFields || fields == mostFields && widthOf(head(s.rows, 1)) > widthOf(head(best.rows, 1)) {
			best, mostFields = s, fields
		}
	}
	return best, nil
}

// fieldsInCommon counts the separators of each row near the top that has as many as the row before. The commas
// inside answers such as "A, B" differ from row to row, and a separator does not.
func (s *sheet) fieldsInCommon() (count int) {
	const topRows = 10
	rows := head(s.rows, topRows)
	for at := 1; at < len(rows); at++ {
		if rows[at].written == rows[at-1].written {
			count += rows[at].written - 1
		}
	}
	return count
}
