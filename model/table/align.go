package table

import "slices"

// These steps put each field under its heading.

// alignHeader gives the header a corner where, as R writes it, it has none.
func (s *sheet) alignHeader() {
	if s.header.at(0) != "" && s.lacksCorner() {
		s.header.fields = slices.Insert(slices.Clone(s.header.fields), 0, "")
	}
}

func (s *sheet) lacksCorner() bool {
	first, headings := s.rows[0], len(s.header.fields)
	names := fieldsAt(head(s.rows, max(headings+1, sampleLines)), 0)
	matches := matchHeadings(s.header.fields, head(names, headings+1))
	mayBeCell := !isNameHeading(s.header.at(0))
	headsCells := 2*count(matches, isMatched) >= headings
	if headsCells && (!isNumber(names[0]) || isRagged(s.rows)) {
		// A lower triangle with no diagonal may start at the second cell, whose row has one distance.
		hasOneDistance := len(first.fields) == 2 && isNumber(first.at(1)) && !s.isZero(first.at(1))
		startsAtSecond := hasOneDistance && headings > 1 && matches[1] == 0
		return isMatched(matches[0]) || mayBeCell && (startsAtSecond || widthOf(s.rows) > headings)
	}
	// One long row is a fault in that row, so most rows must agree.
	isLonger := func(r row) bool { return len(r.fields) == headings+1 && r.written != s.header.written }
	numbersNamedRows := isCounting(names) && !isNumber(first.at(1))
	switch {
	case !mostly(s.rows, isLonger):
		return false
	case numbersNamedRows:
		return true
	case headsPairs(s.header):
		return isCounting(names) && s.separator != ','
	}
	return mayBeCell && (!isNumber(names[0]) || isDistinct(names) && all(names, isWhole))
}

// joinWords joins the names and labels, such as "T cell" or "Cell 1", that spacing has split.
func (s *sheet) joinWords() {
	start := head(s.rows, longSampleLines)
	fitsHeader := func(r row) bool { return len(r.fields) == len(s.header.fields) }
	isAligned := all(start, fitsHeader) && !slices.Contains(s.header.fields, start[0].at(0))
	holdsSeveralNames := headsPairs(s.header) || headsLists(s.header) || namesRecur(start, 0, 1)
	if isAligned || holdsSeveralNames {
		return
	}
	areNumbered := areNumberedAlike(start)
	joined := map[string]bool{}
	for i, r := range s.rows {
		fields := r.fields[:1]
		for at, before := 1, r.fields[0]; at < len(r.fields); at++ {
			field := r.fields[at]
			if isWord(field) && isWord(before) || at == 1 && areNumbered {
				fields[len(fields)-1] += " " + field
				joined[last(fields)] = true
			} else {
				fields = append(fields, field)
			}
			before = field
		}
		s.rows[i].fields = fields
	}
	for at := 1; at < len(s.header.fields); {
		name := s.header.fields[at-1] + " " + s.header.fields[at]
		if joined[name] {
			s.header.fields = slices.Replace(s.header.fields, at-1, at+1, name)
		} else {
			at++
		}
	}
}

func isWord(field string) bool {
	return field != "" && !isDigit(field[0]) && !isNumber(field) && !isMissing(field) && !isTruthValue(field)
}

// areNumberedAlike reports whether each row starts with the same word, and then a number of its own.
func areNumberedAlike(rows []row) bool {
	isNumbered := func(r row) bool { return r.at(0) == rows[0].at(0) && isWhole(r.at(1)) }
	return len(rows) > 1 && isWord(rows[0].at(0)) && all(rows, isNumbered) && isDistinct(fieldsAt(rows, 1))
}
