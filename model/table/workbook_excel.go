//go:build !js

package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"snnlab/model"
)

// splitWorkbook takes the first visible sheet that holds rows of numbers, or else the one with the most rows.
func (r *reader) splitWorkbook(data string) (*sheet, error) {
	if strings.Contains(data, "word/document.xml") { // a zip file lists its contents in plain text
		return nil, foreignError{format: wordDocument}
	}
	book, err := excelize.OpenReader(strings.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as an .xlsx workbook (%w); save the sheet as CSV", err)
	}
	defer func() { _ = book.Close() }()
	names, err := r.sheetsToTry(book)
	if err != nil {
		return nil, err
	}
	restoreFormats := rememberFormats(book)
	var revise func(raw, shown string) string
	if r.wantsDisplayed {
		revise = asDisplayed
	} else if markDates(book) || hasTruthValues(book) {
		revise = asItsType
	}
	best, bestName := &sheet{}, ""
	for _, name := range names {
		s, err := splitSheet(book, name, revise)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		isNumeric := count(head(s.rows, sampleLines), row.hasNumber) >= 2
		if isNumeric || len(s.rows) > len(best.rows) {
			best, bestName = s, name
		}
		if isNumeric {
			break
		}
	}
	if others := filter(book.GetSheetList(), func(name string) bool { return name != bestName }); len(others) > 0 {
		r.account.Remarkf("%s", model.Printable("sheet “"+bestName+"”, not “"+strings.Join(others, "”, “")+"”"))
	}
	if r.wantsZeros && bestName != "" {
		restoreFormats()
		return best, reviseSheet(book, bestName, best, withZeros)
	}
	return best, nil
}

// rememberFormats returns a function that undoes markDates.
func rememberFormats(book *excelize.File) (restore func()) {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return func() {}
	}
	styles := slices.Clone(book.Styles.CellXfs.Xf)
	return func() { book.Styles.CellXfs.Xf = styles }
}

func (r *reader) sheetsToTry(book *excelize.File) ([]string, error) {
	names := book.GetSheetList()
	wanted := filter(names, func(name string) bool {
		isVisible, _ := book.GetSheetVisible(name) // it fails only for a name that no sheet can have
		return isVisible && r.given.Sheet == "" || strings.EqualFold(name, r.given.Sheet)
	})
	if len(wanted) == 0 && r.given.Sheet != "" {
		return nil, fmt.Errorf("it has no sheet %q; give one of %s", r.given.Sheet, strings.Join(names, ", "))
	}
	return wanted, nil
}

// A workbook stores a date or a truth value as a number. Only a cell's style or type tells them apart.

// markDates makes each style of date show as 2024-01-31, and each other style as a plain
// number. It reports whether there is a style of date.
func markDates(book *excelize.File) (found bool) {
	const plainFormat, shortDateFormat = 0, 14
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return false
	}
	for id := range book.Styles.CellXfs.Xf {
		format := plainFormat
		if style, err := book.GetStyle(id); err == nil && isDateStyle(style) {
			format, found = shortDateFormat, true
		}
		book.Styles.CellXfs.Xf[id].NumFmtID = &format
	}
	return found
}

func isDateStyle(style *excelize.Style) bool {
	if style.CustomNumFmt == nil {
		// These are the built-in formats of dates and times in ECMA-376, part 1, 18.8.30.
		id := style.NumFmt
		return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58
	}
	parser := nfp.NumberFormatParser()
	return slices.ContainsFunc(parser.Parse(*style.CustomNumFmt), func(section nfp.Section) bool {
		return slices.ContainsFunc(section.Items, func(t nfp.Token) bool { return t.TType == nfp.TokenTypeDateTimes })
	})
}

func hasTruthValues(book *excelize.File) (found bool) {
	book.Pkg.Range(func(_, part any) bool {
		xml, _ := part.([]byte)
		found = bytes.Contains(xml, []byte(` t="b"`))
		return !found
	})
	return found
}

// asItsType shows a date or a truth value as what it is.
func asItsType(raw, shown string) string {
	if !isNumber(shown) {
		return shown
	}
	return raw
}

// asDisplayed takes a number as the learner sees it, unless its format hides the second decimal place.
func asDisplayed(raw, shown string) string {
	_, decimals, _ := strings.Cut(shown, ".")
	if len(decimals) >= 2 || isDate(shown) {
		return shown
	}
	value, _ := numberStyle("").parse(raw)
	return asExcelShows(value)
}

// withZeros takes a number as it is shown if that only puts zeros before it, as the format 00000 does.
func withZeros(raw, shown string) string {
	padding, endsInRaw := strings.CutSuffix(shown, raw)
	if endsInRaw && strings.Trim(padding, "0") == "" {
		return shown
	}
	return raw
}

// splitSheet takes raw values, which keep the digits that a cell's format hides. It revises them unless revise is nil.
func splitSheet(book *excelize.File, name string, revise func(raw, shown string) string) (*sheet, error) {
	s := &sheet{}
	err := eachSheetRow(book, name, excelize.Options{RawCellValue: true}, s.add)
	if err != nil || revise == nil {
		return s, err
	}
	return s, reviseSheet(book, name, s, revise)
}

// reviseSheet lets revise choose between each number and how it is shown.
func reviseSheet(book *excelize.File, name string, s *sheet, revise func(raw, shown string) string) error {
	rows := s.rows
	return eachSheetRow(book, name, excelize.Options{}, func(line int, shown []string) error {
		if len(rows) == 0 || rows[0].line != line {
			return nil
		}
		for at, field := range head(shown, len(rows[0].fields)) {
			if raw := rows[0].fields[at]; isNumber(raw) {
				rows[0].fields[at] = revise(raw, strings.TrimSpace(field))
			}
		}
		rows = rows[1:]
		return nil
	})
}

func eachSheetRow(book *excelize.File, name string, o excelize.Options, take func(int, []string) error) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for line := 1; rows.Next(); line++ {
		fields, err := rows.Columns(o)
		if err == nil {
			err = take(line, fields)
		}
		if err != nil {
			return err
		}
	}
	return rows.Error()
}
