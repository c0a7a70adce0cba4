package table

import (
	"context"
	"fmt"
	"io"
	"slices"

	"snnlab/model"
)

// ReadWritten reads a learner's matrix over these cells, entry by entry as it
// was written: right or wrong, symmetric or not. A triangle is mirrored, and
// any other blank is 0.
func ReadWritten(ctx context.Context, r io.Reader, cells []string) ([][]string, error) {
	b, err := writtenBody(ctx, r)
	if err != nil {
		return nil, err
	}
	a, err := b.findAxes()
	if err != nil {
		return nil, withoutChoices(err)
	}
	cellOf, err := matchCells(a.cells, cells)
	if err != nil {
		return nil, err
	}
	entries := make([][]string, len(cells))
	for i := range entries {
		entries[i] = make([]string, len(cells))
	}
	err = b.eachMatrixRow(ctx, a, func(i, _ int, fields []string) error {
		for c, field := range fields {
			if !isMissing(field) {
				entries[cellOf[i]][cellOf[a.columns[c]]] = field
			}
		}
		return nil
	})
	fillBlanks(entries, b.slope() != 0)
	return entries, withoutChoices(err)
}

func writtenBody(ctx context.Context, stream io.Reader) (b *body, err error) {
	in, err := readInput(stream, "")
	if err != nil {
		return nil, err
	}
	r := &reader{given: Options{Kind: model.Weights}, wantsDisplayed: true}
	var s *sheet
	switch text := string(in); {
	case isZip(text):
		s, err = r.splitWorkbook(text)
	case isArray(text):
		s, err = splitArray(text)
	default:
		s, err = r.split(ctx, unquoted(text))
	}
	if err == nil {
		err = r.frame(s)
	}
	if err == nil {
		r.findNames()
		b, err = r.findBody()
	}
	return b, withoutChoices(err)
}

func matchCells(written, cells []string) ([]int, error) {
	if len(written) != len(cells) {
		return nil, fmt.Errorf("the matrix has %d cells, but the source has %d; give a row and a column for each",
			len(written), len(cells))
	}
	matches := matchHeadings(written, cells)
	stray := slices.Index(matches, -1)
	switch {
	case stray < 0:
		return matches, nil
	case isCounting(written):
		return span(0, len(cells)), nil
	}
	return nil, fmt.Errorf("the matrix names a cell %q that the source lacks; use the source's names", written[stray])
}

func fillBlanks(entries [][]string, isTriangle bool) {
	for i, row := range entries {
		for j := range row {
			if row[j] == "" && isTriangle {
				row[j] = entries[j][i]
			}
			if row[j] == "" {
				row[j] = "0"
			}
		}
	}
}
