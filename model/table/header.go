package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// findHeader takes the header out of the rows, with everything above it.
func (r *reader) findHeader(usual census) (err error) {
	at := slices.IndexFunc(r.rows, func(line row) bool { return r.headed.has(line.line) })
	switch {
	case r.headed != nil && at < 0:
		return fmt.Errorf("line %s holds no headings; give --header the number of the line that does", r.given.Header)
	case r.headed != nil:
	case usual.numbers == 0:
		at, err = r.headerOverNames()
	default:
		at, err = r.headerOverNumbers(usual)
	}
	if at < 0 || err != nil {
		return err
	}
	r.header, r.rows = r.rows[at], r.rows[at+1:]
	if len(r.rows) > 1 && isSubheading(r.rows[0], r.header) && !r.kept.has(r.rows[0].line) {
		r.account.Omit(r.rows[0].line, "part of the header")
		r.rows = r.rows[1:]
	}
	return nil
}

// headerOverNumbers returns the index of the header. If there is none, it drops any titles and returns −1.
func (r *reader) headerOverNumbers(usual census) (int, error) {
	best, mostKnown, titles := -1, 0, 0
	for at, line := range head(r.rows[:len(r.rows)-1], sampleLines) {
		c, below := line.census(), r.rows[at+1:]
		isProse := line.isProse(usual) && (c.filled() > 1 || !isLikeNames(line.at(0), below))
		isWorded := best >= 0 && (mostKnown > 0 || r.separator != ' ')
		if r.kept.has(line.line) || c.values() > 0 && isWorded && !isProse {
			break
		}
		if c.values() > 0 && !isWorded && isNumberedHeader(line, below) {
			return at, nil
		}
		if !isProse && (c.values() >= usual.values() || isNumber(line.at(0))) {
			break
		}
		if isProse && titles == at && !startsTriangle(line, below) {
			titles++
		}
		if c.values() > 0 || !isProse || at > 0 && best == at-1 && isSubheading(line, r.rows[best]) {
			continue
		}
		known := count(head(line.fields, sampleLines), isKnownHeading)
		if known < mostKnown || !r.fitsAsHeader(line, below, usual) {
			continue
		}
		isSecondHeader := isWorded && r.rows[best].census() == c
		isFailedRow := usual.words > 0 && !isDistinct(line.filled()) && !slices.Contains(line.fields[1:], "")
		if known == 0 && c.filled() == usual.filled() && (isSecondHeader || isFailedRow) {
			return 0, ask(fmt.Sprintf("line %d (%s) has words where a row has numbers; correct it if it is a row",
				line.line, line.text()), asHeader(line))
		}
		best, mostKnown = at, known
	}
	if best >= 0 {
		return best, nil
	}
	if len(r.rows) > titles+2 && r.isCount(r.rows[titles], r.rows[titles+1:]) {
		titles++
	}
	r.rows = r.rows[titles:]
	return r.doubtFirstRow()
}

func asHeader(line row) Choice {
	return Choice{If: fmt.Sprintf("line %d is the header", line.line), Options: Options{Header: lineList(line)}}
}

func asRow(line row) Choice {
	return Choice{If: fmt.Sprintf("line %d is a row", line.line), Options: Options{KeepLines: lineList(line)}}
}

// startsTriangle reports whether a line is the first row of a lower triangle, which has only a name.
func startsTriangle(line row, below []row) bool {
	return len(line.fields) == 1 && len(below) > 1 && len(below[0].fields) == 2 && len(below[1].fields) == 3
}

// isCount reports whether a line only says how many named rows follow.
func (r *reader) isCount(line row, below []row) bool {
	isNumberOfRows := len(line.fields) == 1 && line.at(0) == strconv.Itoa(len(below))
	return isNumberOfRows && !isNumber(below[0].at(0)) && !r.kept.has(line.line)
}

var unit = pattern(`^[(\[<].*[)\]>]$|^([nµμumck]?m|[mk]?g|m?s|m?[lL]|%|a\.?u\.?|units?|counts?|°C)$`)

// isSubheading reports whether a line only adds units, or the names' heading, to a header.
func isSubheading(line, header row) bool {
	if len(line.fields) == 1 {
		return len(header.fields) > 1 && isNameHeading(line.at(0)) && !isDash(line.at(0))
	}
	isUnit := func(field string) bool { return field == "" || isDash(field) || unit().MatchString(field) }
	if header.census().filled() <= 1 || !all(line.fields, isUnit) {
		return false
	}
	isTypes := strings.HasPrefix(line.at(0), "<") // as a tibble gives them
	if !isTypes && (isNameHeading(header.at(0)) || isFromHeading(header.at(0))) {
		return fold(line.at(0)) == ""
	}
	return line.census().words > 0
}

// fitsAsHeader tells a header from a title: it has a heading for each column, except perhaps the names.
func (s *sheet) fitsAsHeader(line row, below []row, usual census) bool {
	headings, columns := line.census().filled(), usual.filled()
	hasNames := usual.words > 0 || all(fieldsAt(head(below, 3), 0), isWhole)
	switch {
	case headings == 1:
		return columns == 1 || columns == 2 && (usual.words > 0 || line.at(0) == "" || s.separator == ' ' && hasNames)
	case count(head(line.fields, sampleLines), isKnownHeading) >= 2 && s.separator != ' ':
		return true
	case s.separator != ' ':
		return len(line.fields) >= columns-1
	}
	hasShortWords := all(line.fields, func(word string) bool { return len(word) <= 2 })
	// A name or a label of several words makes its row longer than the header.
	fitsRows := headings <= columns && (headings >= usual.values() || hasNames && headings == columns-1)
	return fitsRows || hasShortWords || slices.Contains(line.fields, below[0].at(0))
}

// isNumberedHeader reports whether a line of numbers surely names the columns: it repeats
// the names of the rows, or it counts upward after a corner.
func isNumberedHeader(line row, below []row) bool {
	headings := line.fields
	n := len(headings)
	names := fieldsAt(head(below, n), 0)
	firstWidth := len(below[0].fields)
	repeats := func(headings []string) bool {
		shared := min(len(headings), len(names))
		return shared >= max(2, len(headings)-3) && slices.Equal(headings[:shared], names[:shared])
	}
	switch corner := line.at(0); {
	case n < 2 || names[0] == "":
		return false
	case !isNumber(corner):
		isShifted := n > 2 && firstWidth <= 2 && repeats(headings[2:]) // a triangle with no first row
		isCorner := isNameHeading(corner) && (len(fold(corner)) != 2 || fold(corner) == "id")
		return repeats(headings[1:]) || isShifted || isCorner && isRising(filter(headings, isNumber))
	case widthOf(head(below, n)) == n+1:
		isShifted := len(names) == n && firstWidth == 2 && slices.Equal(headings[1:], names[:n-1]) // as R prints a dist
		return isShifted || slices.Equal(headings, names) || isCounting(headings) && !isRagged(head(below, 2))
	}
	// These are the names over a lower triangle, whose first row may be empty or absent.
	isSloping := n > 2 && len(below) > 1 && len(below[1].fields) == firstWidth+1
	return isSloping && (firstWidth == 2 && slices.Equal(headings[1:], names) || slices.Equal(headings, names))
}

// isRising reports whether the fields are whole numbers, each larger than the last.
func isRising(fields []string) bool {
	previous := -1
	return all(fields, func(field string) bool {
		n, ok := whole(field)
		rises := ok && n > previous
		previous = n
		return rises
	})
}

// doubtFirstRow asks about a first row of numbers that may also be headings. It returns 0 if they are, and else −1.
func (r *reader) doubtFirstRow() (int, error) {
	first, rest := r.rows[0], r.rows[1:]
	n, kind := len(first.fields), r.given.Kind
	if n < 2 || len(rest) == 0 || r.kept.has(first.line) {
		return -1, nil
	}
	start := head(rest, sampleLines)
	areAllWhole := all(start, func(line row) bool { return all(filter(line.fields, isNumber), isWhole) })
	var isInDoubt bool
	switch {
	case !isNumber(first.at(0)):
		year, _ := whole(first.at(1))
		standsOut := n > 3 && !areAllWhole && !isLikeNames(first.at(0), rest) || year >= 1900 && year < 2100
		isInDoubt = standsOut && n > 2 && isRising(first.fields[1:]) || len(first.at(0)) > 2 && isNameHeading(first.at(0))
	case !isCounting(first.fields) || r.hasZeroDiagonal(r.rows):
	case len(rest) == n && (kind == model.Weights || kind == model.Distances || r.hasZeroDiagonal(rest)):
		return 0, nil
	case widthOf(rest) != n || isRagged(start) || kind != "" && kind != model.Lists:
	case areAllWhole && n > 2 && first.at(0) == "0" && indexBase(rest) == 0:
		isInDoubt = true
	default:
		isLikelyCell := n < 4 && (first.at(0) == "1" || r.separator == ' ' || areAllWhole) || indexBase(r.rows) >= 0
		isInDoubt = !isLikelyCell
	}
	if !isInDoubt {
		return -1, nil
	}
	return 0, ask(fmt.Sprintf("line %d (%s) could be the header or a row", first.line, first.text()),
		asRow(first), asHeader(first).likely())
}

// headerOverNames is headerOverNumbers for edges or lists. There, a header
// or a title is a line whose words appear nowhere else.
func (r *reader) headerOverNames() (int, error) {
	if len(r.rows) == 1 && count(r.rows[0].fields, isKnownHeading) > 1 {
		return 0, nil
	}
	isApart := r.apartness()
	apart := slices.IndexFunc(head(r.rows, sampleLines), func(line row) bool { return !isApart(line) })
	if apart < 0 {
		apart = min(len(r.rows), sampleLines)
	}
	// A title can hold such words too, so the lowest line that has them is taken.
	for at, line := range slices.Backward(head(r.rows, min(apart+1, len(r.rows)-1))) {
		fits := len(line.fields) <= widthOf(head(r.rows[at+1:], sampleLines))+1
		if fits && !r.kept.has(line.line) && (headsPairs(line) || at < apart && headsLists(line)) {
			return at, nil
		}
	}
	for apart > 0 && len(r.rows) > 2 && len(r.rows[0].fields) != len(r.rows[apart%len(r.rows)].fields) {
		r.rows, apart = r.rows[1:], apart-1
	}
	first := r.rows[0]
	name := cmp.Or(first.at(0), first.at(1))
	isLong := all(head(r.rows[1:], sampleLines), func(line row) bool { return 2*len(line.at(0)) <= len(name) })
	switch {
	case apart == 0 || len(r.rows) < 3 || isLikeNames(name, r.rows[1:]) && !isKnownHeading(name):
		return -1, nil
	case isLong && len(name) > 2 || isNameHeading(first.at(0)):
		return 0, nil
	}
	return 0, ask(fmt.Sprintf("line %d (%s) could be the header or a row", first.line, first.text()),
		asRow(first), asHeader(first))
}

// apartness returns the test of whether a row's words appear in no other row.
func (r *reader) apartness() func(row) bool {
	times := map[string]int{}
	for _, line := range r.rows {
		for _, field := range line.fields {
			times[field]++
		}
	}
	return func(line row) bool {
		return !r.kept.has(line.line) && all(line.filled(), func(field string) bool { return times[field] == 1 })
	}
}

func headsPairs(line row) bool {
	return slices.ContainsFunc(line.fields, isFromHeading) && slices.ContainsFunc(line.fields, isToHeading)
}

func headsLists(line row) bool {
	return isNameHeading(line.at(0)) && slices.ContainsFunc(line.fields, isNeighborHeading) ||
		all(line.fields, isNeighborHeading)
}

func (s *sheet) hasZeroDiagonal(rows []row) bool {
	for i, r := range rows {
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

// alignHeader gives the header a corner where, as R writes it, it has none.
func (s *sheet) alignHeader() {
	if !s.hasHeader() || s.header.at(0) == "" {
		return
	}
	headings := len(s.header.fields)
	names := fieldsAt(head(s.rows, max(headings+1, sampleLines)), 0)
	matches := matchHeadings(s.header.fields, head(names, headings+1))
	var lacksCorner bool
	if areNumbers := isNumber(names[0]); 2*count(matches, isMatched) >= headings && (!areNumbers || isRagged(s.rows)) {
		// A lower triangle with no diagonal may start at the second cell, whose row has one distance.
		lacksFirstRow := len(s.rows[0].fields) == 2 && isNumber(s.rows[0].at(1)) && !s.isZero(s.rows[0].at(1))
		startsAtSecond := headings > 1 && matches[1] == 0 && lacksFirstRow && !isNameHeading(s.header.at(0))
		lacksCorner = isMatched(matches[0]) || startsAtSecond || widthOf(s.rows) > headings && !isNameHeading(s.header.at(0))
	} else {
		// One long row is a fault in that row, so most rows must agree.
		isLonger := mostly(s.rows, func(r row) bool { return len(r.fields) == headings+1 && r.written != s.header.written })
		hasNames := isDistinct(names) && all(names, isWhole) || !areNumbers
		if headsPairs(s.header) {
			hasNames = isCounting(names) && (s.separator != ',' || !isNumber(s.rows[0].at(1)))
		}
		lacksCorner = isLonger && hasNames && (!isNameHeading(s.header.at(0)) || isCounting(names) && !isNumber(s.rows[0].at(1)))
	}
	if lacksCorner {
		s.header.fields = slices.Insert(slices.Clone(s.header.fields), 0, "")
	}
}

// joinWords joins the names and labels, such as "T cell" or "Cell 1", that spacing has split.
func (s *sheet) joinWords() {
	start := head(s.rows, longSampleLines)
	fitsHeader := func(r row) bool { return len(r.fields) == len(s.header.fields) }
	isMatrix := slices.Contains(s.header.fields, s.rows[0].at(0))
	if all(start, fitsHeader) && !isMatrix || headsPairs(s.header) || headsLists(s.header) && s.hasHeader() || namesRecur(start, 0, 1) {
		return
	}
	isWord := func(field string) bool {
		return field != "" && !isNumber(field) && !isMissing(field) && !isDigit(field[0]) && !isTruthValue(field)
	}
	isNumbered := func(r row) bool { return isWord(r.at(0)) && r.at(0) == start[0].at(0) && isWhole(r.at(1)) }
	areNumbered := len(start) > 1 && all(start, isNumbered) && isDistinct(fieldsAt(start, 1))
	joined := map[string]bool{}
	for i, r := range s.rows {
		var fields []string
		for at, field := range r.fields {
			if at > 0 && isWord(field) && isWord(r.fields[at-1]) || at == 1 && areNumbered {
				fields[len(fields)-1] += " " + field
				joined[last(fields)] = true
			} else {
				fields = append(fields, field)
			}
		}
		s.rows[i].fields = fields
	}
	for at := 1; at < len(s.header.fields); {
		if name := s.header.fields[at-1] + " " + s.header.fields[at]; joined[name] {
			s.header.fields = slices.Replace(s.header.fields, at-1, at+1, name)
		} else {
			at++
		}
	}
}
