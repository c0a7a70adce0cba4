package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// findBody takes the header, and any titles and notes, out of the rows.
func (s *sheet) findBody(kind model.Kind) error {
	if len(s.rows) == 0 {
		return errors.New("it is empty; give a table with a row for each cell")
	}
	if at := slices.IndexFunc(head(s.rows, sampleLines), row.isCutShort); at >= 0 {
		return fmt.Errorf("line %d has … where part of the table was left out when it was printed; "+
			"save the whole table, as with to_csv or write.csv", s.rows[at].line)
	}
	first := s.rows[0].line
	s.findWordedHeader()
	s.dropTitles()
	if len(s.rows) > 0 {
		if start := cmp.Or(s.header.line, s.rows[0].line); start > first {
			s.remarks = append(s.remarks, fmt.Sprintf("starting at line %d", start))
		}
	}
	s.dropEmptyColumns()
	if all(s.rows, func(r row) bool { return r.census().numbers == 0 }) {
		return errors.New("it has no rows of numbers; " +
			"give one for each cell, below the header if there is one, or head an edge list from,to")
	}
	if s.separator == ' ' {
		s.joinWrappedBlocks()
	}
	if s.header.fields == nil {
		isHeader, err := s.startsWithNumberedHeader(kind)
		if err != nil {
			return err
		}
		if isHeader {
			s.header, s.rows = s.rows[0], s.rows[1:]
		}
	}
	s.dropNotes()
	if s.separator == ' ' {
		s.joinWords()
	}
	s.alignHeader()
	return nil
}

func (r row) isCutShort() bool {
	return len(r.fields) > 2 && (slices.Contains(r.fields, "...") || slices.Contains(r.fields, "…"))
}

// isMistyped reports whether a row that holds no numbers was meant to: they are
// stuck together, or spoiled by a letter. Such a row is never a title or a note.
func (r row) isMistyped() bool {
	parts := words(strings.Join(r.fields, " "))
	numeric := count(parts, func(part string) bool { return isNumber(part) || numberWithUnit().MatchString(part) })
	return r.census().numbers == 0 && numeric >= 2 && numeric >= len(parts)-2
}

// findWordedHeader takes the last line of words above the numbers as the header.
func (s *sheet) findWordedHeader() {
	for at, r := range head(s.rows[:len(s.rows)-1], sampleLines) {
		if s.followsHeader(at) && isSubheading(r, s.header) {
			s.rows = slices.Delete(s.rows, at, at+1)
			break
		}
		c := r.census()
		if c.numbers+c.gaps > 0 || r.isMistyped() || s.isBelowHeader(at) {
			continue
		}
		// A line of words below rows of data is a fault in them, not their header.
		isTitle := func(above row) bool {
			t := above.census()
			return t.numbers == 0 || t.words > t.numbers || t.filled() < c.filled()
		}
		if !all(s.rows[:at], isTitle) {
			break
		}
		s.header = r
	}
	if s.header.fields == nil {
		return
	}
	headerAt := slices.IndexFunc(s.rows, func(r row) bool { return r.line == s.header.line })
	s.rows = s.rows[headerAt+1:]
	if len(s.rows) > 0 && !s.headerFits() {
		if len(s.header.fields) == 1 && len(s.rows[0].fields) == 2 && s.width() > 2 {
			s.rows = slices.Insert(s.rows, 0, s.header) // the empty first row of a lower triangle
		}
		s.header = row{}
	}
}

func (s *sheet) followsHeader(at int) bool { return at > 0 && s.header.line == s.rows[at-1].line }

// isBelowHeader reports whether a row of words comes right after a whole header
// that heads its names, and so is a faulty row and not a better header.
func (s *sheet) isBelowHeader(at int) bool {
	if !s.followsHeader(at) {
		return false
	}
	headsNames := s.header.at(0) != "" && isNameHeading(s.header.at(0))
	isWhole := len(s.header.fields) > 2 && len(s.header.fields) == len(s.rows[at+1].fields)
	return headsNames && isWhole && !isNameHeading(s.rows[at].at(0))
}

// isSubheading reports whether r only adds units, or the names' heading, to a header.
func isSubheading(r, header row) bool {
	if len(r.fields) == 1 {
		return len(header.fields) > 1 && isNameHeading(r.at(0)) && !isDash(r.at(0))
	}
	isUnit := func(field string) bool { return field == "" || isDash(field) || unit().MatchString(field) }
	if header.census().filled() <= 1 || !all(r.fields, isUnit) {
		return false
	}
	hasNames := isNameHeading(header.at(0)) || fromHeading().MatchString(fold(header.at(0)))
	if hasNames {
		return fold(r.at(0)) == ""
	}
	return r.census().words > 0
}

var unit = pattern(`^[(\[].*[)\]]$|^([nµμumck]?m|[mk]?g|m?s|m?[lL]|%|a\.?u\.?|units?|counts?|°C)$`)

// headerFits tells a header from a title over a table that has none.
func (s *sheet) headerFits() bool {
	headings := s.header.census().filled()
	widest := 0
	for _, r := range head(s.rows, sampleLines) {
		widest = max(widest, r.census().filled())
	}
	startsWithName := !isNumber(s.rows[0].at(0))
	if s.separator != ' ' {
		hasNames := s.header.at(0) == "" || startsWithName
		return headings > 1 || widest == 1 || widest == 2 && hasNames
	}
	if startsWithName {
		return headings > 1 || widest <= 2
	}
	startsWhole := func(r row) bool { return !strings.ContainsAny(r.at(0), ".,") }
	lacksCorner := headings < widest && (headings > 1 || widest == 2)
	hasRowNumbers := lacksCorner && all(head(s.rows, 3), startsWhole)
	hasShortWords := all(s.header.fields, func(word string) bool { return len(word) <= 2 })
	return headings == widest || hasRowNumbers || hasShortWords
}

// startsWithNumberedHeader reports whether the first row, though numbers,
// names the columns.
func (s *sheet) startsWithNumberedHeader(kind model.Kind) (bool, error) {
	first := s.rows[0]
	rest := &sheet{rows: s.rows[1:], numbers: s.numbers}
	if len(rest.rows) == 0 || len(first.fields) < 2 {
		return false, nil
	}
	if !isNumber(first.at(0)) {
		// A corner, then names. "cell,1,2" heads a table, but "no,1,2" may be a row of one.
		isCorner := isNameHeading(first.at(0)) ||
			first.census().words > 0 && slices.Equal(first.fields[1:], rest.column(0))
		return isCorner && rest.rows[0].at(0) != "", nil
	}
	if rest.isHeadedBy(first.fields) {
		return true, nil
	}
	if !isCounting(first.fields) || s.hasZeroDiagonal() {
		return false, nil
	}
	n := len(first.fields)
	isMatrix := kind == model.Weights || kind == model.Distances || rest.hasZeroDiagonal()
	if isMatrix && len(rest.rows) == n {
		return true, nil
	}
	isLikelyCell := n < 4 && (first.at(0) == "1" || s.separator == ' ' || all(rest.rows, isWholeRow))
	if kind != "" || rest.width() != n || isLikelyCell {
		return false, nil
	}
	return false, kindInDoubt("line %d (%s) could be column numbers or a cell's coordinates; "+
		"replace it with names such as x and y, or pass --input coordinates to keep it as a cell",
		first.line, clip(strings.Join(first.fields, ", ")))
}

// isHeadedBy reports whether the rows start with names and these numbers fit them as a header.
func (s *sheet) isHeadedBy(headings []string) bool {
	n := len(headings)
	names := s.column(0)
	firstWidth := len(s.rows[0].fields)
	lacksCorner := s.width() == n+1
	switch {
	case lacksCorner && (isCounting(headings) || slices.Equal(headings, names)):
		return true
	case n > 2 && firstWidth == 2 && slices.Equal(headings[1:], names):
		return true // a lower triangle under all the names
	case n > 2 && firstWidth <= 1 && slices.Equal(headings, names):
		return true // the same, with its empty first row
	}
	// R prints a dist with no first row and no last column.
	isShifted := len(names) == n && slices.Equal(headings[1:], names[:n-1])
	return isShifted && firstWidth == 2 && lacksCorner
}

func isWholeRow(r row) bool { return !strings.ContainsAny(strings.Join(r.fields, ""), ".,") }

func (s *sheet) hasZeroDiagonal() bool {
	for i, r := range s.rows {
		if !s.isZero(r.at(i)) {
			return false
		}
	}
	return true
}

// isZero reports whether a field is 0, or a dash that stands for 0.
func (s *sheet) isZero(field string) bool {
	value, ok := s.numbers.parse(field)
	return ok && value == 0 || isDash(field)
}

// lacksFirstRow recognizes a lower triangle with no diagonal under a header of
// all the names: its first row is the second cell's, with one distance.
func (s *sheet) lacksFirstRow() bool {
	value, isValue := s.numbers.parse(s.rows[0].at(1))
	return len(s.rows[0].fields) == 2 && isValue && value != 0 && !isNameHeading(s.header.at(0))
}

// alignHeader gives the header a corner where, as R writes it, it has none.
func (s *sheet) alignHeader() {
	if s.header.fields == nil || s.header.at(0) == "" {
		return
	}
	names := s.column(0)
	headings := len(s.header.fields)
	// One long row is a fault in that row, so most rows must agree.
	isLonger := mostly(s.rows, func(r row) bool { return len(r.fields) == headings+1 && r.written != s.header.written })
	matches := matchHeadings(s.header.fields, head(names, headings+1))
	secondHeadsFirstRow := len(matches) > 1 && matches[1] == 0
	cornerIsName := isMatched(matches[0]) || secondHeadsFirstRow && (s.width() > headings || s.lacksFirstRow())
	isTriangle := s.width() != len(s.rows[0].fields) || s.width() != len(s.rows[len(s.rows)-1].fields)
	namesMatch := 2*count(matches, isMatched) >= len(matches)
	isOneShort := isLonger && !isNameHeading(s.header.at(0)) && (!isTriangle || namesMatch)
	startsWithCell := namesMatch && cornerIsName && (isTriangle || !isNumber(names[0]))
	if isOneShort || startsWithCell {
		s.header.fields = slices.Insert(slices.Clone(s.header.fields), 0, "")
	}
}
