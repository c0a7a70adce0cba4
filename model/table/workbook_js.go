package table

import "errors"

// splitWorkbook refuses, because the library for workbooks would make the web page a third larger.
func (*reader) splitWorkbook(string) (*sheet, error) {
	return nil, errors.New("this page cannot read a workbook; " +
		"select the cells in your spreadsheet, copy them, and paste them here")
}
