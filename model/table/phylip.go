package table

import (
	"context"
	"slices"
	"strings"

	"snnlab/model"
)

// PHYLIP gives the number of cells, and then each cell's name and distances, which may wrap onto
// further lines. The distances are a square or a triangle, and the name may fill ten places.

// phylipLayout gives, for row i of n, its first column and how many it has.
type phylipLayout func(i, n int) (first, count int)

var phylipLayouts = []phylipLayout{
	func(_, n int) (int, int) { return 0, n },
	func(i, _ int) (int, int) { return 0, i },
	func(i, _ int) (int, int) { return 0, i + 1 },
	func(i, n int) (int, int) { return i + 1, n - i - 1 },
	func(i, n int) (int, int) { return i, n - i },
}

func isPHYLIP(text string) bool { return splitPHYLIP(text) != nil }

func (r *reader) readPHYLIP(ctx context.Context, text string) (*model.Source, error) {
	r.sheet = splitPHYLIP(text)
	r.listColumns()
	r.columns[0].role = model.AsNames
	b, err := r.bodyOf(r.columns[1:])
	if err != nil {
		return nil, err
	}
	source, err := r.readMatrix(ctx, b)
	if err == nil {
		source.Form = "PHYLIP"
	}
	return source, err
}

// splitPHYLIP returns the square table, or nil if the text fits no layout.
func splitPHYLIP(text string) *sheet {
	trimmed := strings.TrimLeft(text, " \t\n")
	count, rest, _ := strings.Cut(trimmed, "\n")
	n, isCount := whole(strings.TrimSpace(count))
	if !isCount || n < 2 || n > model.MaxMatrixCells {
		return nil
	}
	firstLine := 2 + strings.Count(text[:len(text)-len(trimmed)], "\n")
	lines := strings.Split(rest, "\n")
	for _, splitName := range []func(string) []string{nameOfWords, nameOfTenPlaces} {
		for _, layout := range phylipLayouts {
			if rows := phylipRows(lines, firstLine, n, splitName, layout); rows != nil {
				return &sheet{header: row{fields: append([]string{"distances"}, fieldsAt(rows, 0)...)}, rows: rows}
			}
		}
	}
	return nil
}

// nameOfWords takes the first field as the name, with any words that follow it.
func nameOfWords(line string) []string {
	fields := strings.Fields(line)
	end := 1
	for end < len(fields) && !isNumber(fields[end]) {
		end++
	}
	return append([]string{strings.Join(fields[:end], " ")}, fields[end:]...)
}

func nameOfTenPlaces(line string) []string {
	const places = 10
	name := string(head([]rune(line), places))
	return append([]string{strings.TrimSpace(name)}, strings.Fields(line[min(len(name), len(line)):])...)
}

func phylipRows(lines []string, firstLine, n int, splitName func(string) []string, layout phylipLayout) (rows []row) {
	var open row // the row that is being read
	for at, line := range lines {
		switch {
		case strings.TrimSpace(line) == "":
			continue
		case len(rows) == n:
			return nil
		case open.fields == nil:
			open = row{line: firstLine + at, fields: splitName(line)}
		default:
			open.fields = append(open.fields, strings.Fields(line)...)
		}
		i := len(rows)
		first, count := layout(i, n)
		if len(open.fields) > 1+count || len(open.fields) > 1 && !isNumber(last(open.fields)) {
			return nil
		}
		if len(open.fields) < 1+count {
			continue
		}
		open.fields = slices.Insert(open.fields, 1, make([]string, first)...)
		if diagonal := open.at(1 + i); diagonal != "" && !(&sheet{}).isZero(diagonal) {
			return nil
		}
		rows, open = append(rows, open), row{}
	}
	if len(rows) < n {
		return nil
	}
	return rows
}
