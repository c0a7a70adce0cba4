package table

import (
	"fmt"
	"slices"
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
		r.account.Omit(r.rows[0].line, subheading)
		r.rows = r.rows[1:]
	}
	return nil
}

// headerOverNumbers returns the index of the header. If there is none, it drops any titles and returns −1.
func (r *reader) headerOverNumbers(usual census) (int, error) {
	isProse := func(at int) bool {
		line, below := r.rows[at], r.rows[at+1:]
		isBareName := len(line.fields) == 1 && (isLikeNames(line.at(0), below) || startsTriangle(below))
		return !r.kept.has(line.line) && line.isProse(usual) && !isBareName
	}
	// The header is above the first full row, or is that row itself.
	end, numbered := 0, -1
	for ; end < min(len(r.rows)-1, sampleLines) && !r.kept.has(r.rows[end].line); end++ {
		line := r.rows[end]
		if line.census().values() > 0 && isNumberedHeader(line, r.rows[end+1:]) {
			numbered = end
			break
		}
		if !isProse(end) && (line.census().values() >= usual.values() || isNumber(line.at(0))) {
			break
		}
	}
	worded, err := r.wordedHeader(filter(span(0, end), isProse), usual)
	mayBeTitle := worded < 0 || r.separator == ' ' && knownHeadings(r.rows[worded]) == 0
	switch {
	case err != nil:
		return 0, err
	case numbered >= 0 && mayBeTitle:
		return numbered, nil
	case worded >= 0:
		return worded, nil
	}
	titles := slices.IndexFunc(span(0, end+1), func(at int) bool { return at == end || !isProse(at) })
	r.rows = r.rows[titles:]
	return r.doubtFirstRow()
}

// wordedHeader chooses among those lines the one with the most known headings, and of equals the last.
func (r *reader) wordedHeader(candidates []int, usual census) (int, error) {
	best := -1
	for _, at := range candidates {
		line := r.rows[at]
		if line.census().values() > 0 || !r.fitsAsHeader(line, r.rows[at+1:], usual) {
			continue
		}
		if best >= 0 && (knownHeadings(line) < knownHeadings(r.rows[best]) || isSubheading(line, r.rows[best])) {
			continue
		}
		isSecondHeader := best >= 0 && r.separator != ' ' && r.rows[best].census() == line.census()
		repeatsWord := usual.words > 0 && !isDistinct(line.filled()) && !slices.Contains(line.fields[1:], "")
		if (isSecondHeader || repeatsWord) && knownHeadings(line) == 0 && line.census().filled() == usual.filled() {
			return 0, ask(line.place()+" has words where a row has numbers; correct it if it is a row", asHeader(line))
		}
		best = at
	}
	return best, nil
}

func knownHeadings(line row) int { return count(head(line.fields, sampleLines), isKnownHeading) }

func asHeader(line row) Choice {
	return Choice{If: fmt.Sprintf("line %d is the header", line.line), Options: Options{Header: lineList(line)}}
}

func asRow(line row) Choice {
	return Choice{If: fmt.Sprintf("line %d is a row", line.line), Options: Options{KeepLines: lineList(line)}}
}

func doubtHeader(line row) error {
	return ask(line.place()+" could be the header or a row", asRow(line), asHeader(line).likely())
}

// startsTriangle reports whether the rows are a lower triangle from its second cell on.
func startsTriangle(rows []row) bool {
	return len(rows) > 1 && len(rows[0].fields) == 2 && len(rows[1].fields) == 3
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
	headings, columns, known := line.census().filled(), usual.filled(), knownHeadings(line)
	isSpaced := s.separator == ' '
	hasNames := usual.words > 0 || isSpaced && all(fieldsAt(head(below, 3), 0), isWhole)
	switch {
	case headings == 1:
		return columns == 1 || columns == 2 && (hasNames || line.at(0) == "")
	case known >= 2 && (!isSpaced || 2*known > headings && slices.ContainsFunc(line.fields, isAxisHeading)):
		return true
	case !isSpaced:
		return len(line.fields) >= columns-1
	}
	// A name or a label of several words makes its row longer than the header.
	fitsRows := headings <= columns && (headings >= usual.values() || hasNames && headings == columns-1)
	hasShortWords := all(line.fields, func(word string) bool { return len(word) <= 2 })
	return fitsRows || hasShortWords || slices.Contains(line.fields, below[0].at(0))
}

// isNumberedHeader reports whether a line of numbers surely names the columns: it repeats
// the names of the rows, or it counts upward after a corner.
func isNumberedHeader(line row, below []row) bool {
	headings := line.fields
	n := len(headings)
	below = head(below, n)
	names := fieldsAt(below, 0)
	repeats := func(headings []string) bool {
		const mostOtherColumns = 3
		shared := min(len(headings), len(names))
		return shared >= max(2, len(headings)-mostOtherColumns) && slices.Equal(headings[:shared], names[:shared])
	}
	// A lower triangle may lack its first row, and as R prints it, its last column too.
	lacksFirstRow := startsTriangle(below)
	switch corner := line.at(0); {
	case n < 2 || names[0] == "":
		return false
	case !isNumber(corner):
		isCorner := isNameHeading(corner) && fold(corner) != "no" // that may be a row's name
		return repeats(headings[1:]) || lacksFirstRow && repeats(headings[2:]) ||
			isCorner && isRising(filter(headings, isNumber))
	case lacksFirstRow && len(names) >= n-1 && slices.Equal(headings[1:], names[:n-1]):
		return true
	}
	lacksCorner := widthOf(below) == n+1
	if slices.Equal(headings, names) {
		return lacksCorner || len(below[0].fields) == 1
	}
	return lacksCorner && isCounting(headings) && !isRagged(head(below, 2))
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
	first, rest, kind := r.rows[0], r.rows[1:], r.given.Kind
	isMatrix := kind == model.Weights || kind == model.Distances || r.hasZeroDiagonal(rest)
	switch {
	case len(first.fields) < 2 || len(rest) == 0 || r.kept.has(first.line):
	case !isNumber(first.at(0)) && mayHeadTimes(first, rest) && !areNumberedAlike(head(r.rows, sampleLines)):
		return 0, doubtHeader(first)
	case !isCounting(first.fields) || r.hasZeroDiagonal(r.rows):
	case len(rest) == len(first.fields) && isMatrix:
		return 0, nil
	case (kind == "" || kind == model.Lists) && r.mayNumberColumns(first, rest):
		return 0, doubtHeader(first)
	}
	return -1, nil
}

func areWhole(rows []row) bool {
	return all(head(rows, sampleLines), func(r row) bool { return all(filter(r.fields, isNumber), isWhole) })
}

// mayHeadTimes reports whether a word and some numbers may be a header, as "gene 0 6 12" or "land 2019 2020" may.
func mayHeadTimes(first row, rest []row) bool {
	numbers := first.fields[1:]
	year, _ := whole(numbers[0])
	areYears := len(numbers) > 1 && year >= 1900 && year < 2100
	isLikeLast := func(line row) bool { return isLikeNames(line.at(0), rest[len(rest)-1:]) }
	isOnlyOddName := len(rest) > 2 && len(first.at(0)) > 2 && all(head(rest, sampleLines), isLikeLast)
	headsFractions := len(numbers) > 2 && !areWhole(rest)
	standsOut := (headsFractions || isOnlyOddName) && !isLikeNames(first.at(0), rest)
	startsWithHeading := len(first.at(0)) > 2 && isNameHeading(first.at(0))
	return startsWithHeading || isRising(numbers) && (areYears || standsOut)
}

// mayNumberColumns reports whether a first row that counts may be the header that pandas writes by default.
func (s *sheet) mayNumberColumns(first row, rest []row) bool {
	n, startsAtZero := len(first.fields), first.at(0) == "0"
	switch {
	case widthOf(rest) != n || isRagged(head(rest, sampleLines)):
		return false
	case n > 2 && startsAtZero && indexBase(rest) == 0:
		return true
	case indexBase(s.rows) >= 0:
		return false
	}
	return n > 3 || startsAtZero && s.separator != ' ' && !areWhole(rest)
}

// headerOverNames is headerOverNumbers for edges or lists. There, a header
// or a title is a line whose words appear nowhere else.
func (r *reader) headerOverNames() (int, error) {
	if len(r.rows) == 1 && knownHeadings(r.rows[0]) > 1 {
		return 0, nil
	}
	const mostTitles = 12
	apart := 0
	for apart < min(len(r.rows)-1, mostTitles) && r.isApart(r.rows[apart]) {
		apart++
	}
	// A title can hold such words too, so the lowest line that has them is taken.
	for at, line := range slices.Backward(head(r.rows[:len(r.rows)-1], apart+1)) {
		fits := len(line.fields) <= widthOf(head(r.rows[at+1:], sampleLines))+1 && !r.kept.has(line.line)
		if fits && (headsPairs(line) || at < apart && headsLists(line)) {
			return at, nil
		}
	}
	for apart > 0 && len(r.rows) > 2 && len(r.rows[0].fields) != len(r.rows[apart].fields) {
		r.rows, apart = r.rows[1:], apart-1
	}
	first, rest := r.rows[0], r.rows[1:]
	name := first.filled()[0]
	isMuchShorter := func(line row) bool { return 2*len(line.at(0)) <= len(name) }
	isLong := len(name) > 2 && all(head(rest, sampleLines), isMuchShorter)
	switch {
	case apart == 0 || len(rest) < 2 || isLikeNames(name, rest) && !isKnownHeading(name):
		return -1, nil
	case isLong || isNameHeading(first.at(0)):
		return 0, nil
	}
	return 0, doubtHeader(first)
}

// isApart reports whether a row's words appear in no other row.
func (r *reader) isApart(line row) bool {
	own := setOf(line.fields)
	isShared := func(word string) bool { return word != "" && own[word] }
	sharesWord := func(other row) bool { return other.line != line.line && slices.ContainsFunc(other.fields, isShared) }
	return !r.kept.has(line.line) && !slices.ContainsFunc(r.rows, sharesWord)
}
