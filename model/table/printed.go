package table

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// This is the grammar of what R and pandas print: a dist, a matrix or a data frame. The header is
// indented past the row names, and each value ends where its heading ends, so names may hold
// spaces. A wide table is wrapped into blocks, each with a header and all the row names.

// printedLine holds one rune for each place on the screen.
type printedLine struct {
	number int
	places []rune
}

// wideFiller takes the second place of a wide character. tidy has ruled it out of the text.
const wideFiller = 0

func newPrintedLine(number int, text string) printedLine {
	line := printedLine{number: number}
	for _, r := range strings.TrimRight(text, ` \`) { // pandas ends a wrapped header with a backslash
		line.places = append(line.places, r)
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			line.places = append(line.places, wideFiller)
		}
	}
	return line
}

func (l printedLine) isBlankAt(at int) bool  { return at >= len(l.places) || l.places[at] == ' ' }
func (l printedLine) endsWordAt(at int) bool { return !l.isBlankAt(at-1) && l.isBlankAt(at) }
func (l printedLine) indent() int {
	return slices.IndexFunc(l.places, func(r rune) bool { return r != ' ' })
}

func (l printedLine) between(from, to int) string {
	text := string(head(l.places, to)[min(from, len(l.places)):])
	return strings.TrimSpace(strings.ReplaceAll(text, string(rune(wideFiller)), ""))
}

// splitPrinted splits a printed table. Each line around it becomes a row of one field.
func splitPrinted(text string) (s *sheet, isPrinted bool) {
	const mostBytes = 2 << 20 // R prints 99,999 values at most
	hasIndent := strings.HasPrefix(text, " ") || strings.Contains(prefix(text, mostBytes), "\n ")
	if len(text) > mostBytes || !hasIndent || strings.Contains(text, "\t") {
		return nil, false
	}
	var lines []printedLine
	for i, line := range strings.Split(text, "\n") {
		lines = append(lines, newPrintedLine(i+1, line))
	}
	restoreIndent(lines)
	s = &sheet{}
	var table []row
	for at := 0; at < len(lines); {
		block := blockAt(lines[at:])
		if block == nil {
			_ = s.add(lines[at].number, []string{lines[at].between(0, mostBytes)}) // the text is far below the limit
			at++
			continue
		}
		rows, isAligned := splitBlock(block)
		if !isAligned || table != nil && !slices.Equal(fieldsAt(rows, 0), fieldsAt(table, 0)) {
			return nil, false
		}
		table = joinBlocks(table, rows)
		at += len(block)
	}
	// A row outside the blocks shows that the table was only typed to look printed.
	isStray := func(r row) bool {
		fields := strings.Fields(r.at(0))
		return !isMarked(r.at(0)) && len(fields) > 1 && 2*count(fields, isNumber) > len(fields)
	}
	if table == nil || slices.ContainsFunc(s.rows, isStray) {
		return nil, false
	}
	for _, r := range table {
		_ = s.add(r.line, r.fields)
	}
	slices.SortFunc(s.rows, func(a, b row) int { return a.line - b.line })
	return s, true
}

// restoreIndent moves the first header back over its columns, if copying began at its first word.
func restoreIndent(lines []printedLine) {
	next := 1 + slices.IndexFunc(lines[1:], func(l printedLine) bool { return l.indent() > 0 })
	if lines[0].indent() != 0 || next < 3 {
		return
	}
	longest := slices.MaxFunc(lines[:next], func(a, b printedLine) int { return len(a.places) - len(b.places) })
	lines[0].places = append(slices.Repeat([]rune{' '}, len(longest.places)-len(lines[0].places)), lines[0].places...)
}

// blockAt returns the header that starts these lines with the rows under it, or nil.
func blockAt(lines []printedLine) []printedLine {
	header := lines[0]
	// A tibble gives the columns' types on a second line, which may be indented like the first.
	rows := slices.IndexFunc(head(lines, 3), func(l printedLine) bool { return l.indent() < header.indent() })
	if rows < 1 || lines[rows].indent() < 0 {
		return nil
	}
	end := rows
	for end < len(lines) && lines[end].indent() >= 0 && lines[end].indent() <= lines[rows].indent() {
		if isMarked(lines[end].between(0, 3)) {
			break
		}
		end++
	}
	return lines[:end]
}

// splitBlock cuts the lines after the row names, and wherever a heading ends together with a value.
func splitBlock(block []printedLine) (rows []row, isAligned bool) {
	header := block[0]
	isGap := func(at int) bool { return all(block, func(l printedLine) bool { return l.isBlankAt(at) }) }
	cuts := []int{header.indent() - 1}
	for cuts[0] > 0 && !isGap(cuts[0]) {
		cuts[0]--
	}
	for at := header.indent() + 1; at <= len(header.places); at++ {
		endsValue := slices.ContainsFunc(block[1:], func(l printedLine) bool { return l.endsWordAt(at) })
		if header.endsWordAt(at) && endsValue && isGap(at) {
			cuts = append(cuts, at)
		}
	}
	for _, line := range block {
		fields := []string{line.between(0, cuts[0])}
		for i, cut := range cuts[1:] {
			field := line.between(cuts[i], cut)
			parts := strings.Fields(field)
			isTwoValues := len(parts) > 1 && (isNumber(parts[0]) || strings.Contains(field, "  "))
			if field != "" && line.isBlankAt(cut-1) || isTwoValues || strings.ContainsAny(field, ";|") {
				return nil, false
			}
			fields = append(fields, field)
		}
		if len(line.places) > last(cuts) || strings.HasSuffix(fields[0], ",") {
			return nil, false
		}
		rows = append(rows, row{line: line.number, fields: fields})
	}
	return rows, cuts[0] > 0
}

// joinBlocks adds a block's columns to the table.
func joinBlocks(table, block []row) []row {
	for i, r := range block {
		for at, field := range r.fields {
			if parts := spacedFields(field); len(parts) == 1 {
				r.fields[at] = parts[0] // without its quotes, or the brackets of [1,]
			}
		}
		if table != nil {
			block[i] = row{line: table[i].line, fields: append(table[i].fields, r.fields[1:]...)}
		}
	}
	return block
}
