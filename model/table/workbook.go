package table

import (
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"snnlab/model"
)

func isWorkbook(data string) bool { return strings.HasPrefix(data, "PK\x03\x04") }

// readWorkbook takes the first sheet that holds rows of numbers, or else the
// first that holds anything.
func readWorkbook(data string) (*sheet, error) {
	limits := excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes}
	book, err := excelize.OpenReader(strings.NewReader(data), limits)
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as an .xlsx workbook (%w); save the sheet as CSV", err)
	}
	defer func() { _ = book.Close() }()
	chosen := &sheet{}
	names := book.GetSheetList()
	for _, name := range names {
		s, err := readSheet(book, name)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		if len(names) > 1 {
			s.remarks = []string{fmt.Sprintf("sheet “%s”", model.Printable(name))}
		}
		hasNumber := func(r row) bool { return r.census().numbers > 0 }
		if count(s.rows, hasNumber) >= 2 {
			return s, nil
		}
		if len(s.rows) > len(chosen.rows) {
			chosen = s
		}
	}
	return chosen, nil
}

func readSheet(book *excelize.File, name string) (*sheet, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	s := &sheet{}
	for line := 1; rows.Next(); line++ {
		// Raw values keep the digits that a cell's format hides.
		fields, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		if err := s.add(line, fields); err != nil {
			return nil, err
		}
	}
	return s, rows.Error()
}
