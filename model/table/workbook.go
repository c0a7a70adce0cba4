package table

import (
	"context"
	"slices"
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
		if r.skipped.has(line.line) {
			r.account.Omit(line.line, askedFor)
		}
		return r.skipped.has(line.line)
	})
	return r.readSheet(ctx, s)
}
