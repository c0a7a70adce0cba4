package table

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

func isZip(data string) bool { return strings.HasPrefix(data, "PK\x03\x04") }

func (r *reader) readWorkbook(ctx context.Context, data string) (*model.Source, error) {
	s, err := r.splitWorkbook(data)
	if err != nil {
		return nil, err
	}
	s.rows = slices.DeleteFunc(s.rows, func(line row) bool {
		isSkipped := r.skipped.has(line.line)
		if isSkipped {
			r.account.Omit(line.line, askedFor)
		}
		return isSkipped
	})
	return r.readSheet(ctx, s)
}

// excelDigits is the most digits that Excel shows. A workbook may hold 0.33 as 0.33000000000000002.
const excelDigits = 15

func asExcelShows(value float64) string { return strconv.FormatFloat(value, 'g', excelDigits, 64) }
