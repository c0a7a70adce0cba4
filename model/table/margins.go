package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Why a line was left out.
const (
	comment      = "comment"
	note         = "note"
	totals       = "totals"
	subheading   = "part of the header"
	missingValue = "missing value"
	askedFor     = "as asked"
)

// takeComments takes out the rows that start as a comment does.
func (r *reader) takeComments() (comments []row) {
	isSpaced := r.separator == ' '
	numeric := filter(head(r.rows, sampleLines), row.hasNumber)
	if !isSpaced && len(numeric) > 1 && all(numeric, func(line row) bool { return isMarked(line.at(0)) }) {
		return nil // the cells are called "# 1", "# 2", …
	}
	isComment := func(line row) bool {
		first, isOneText := line.at(0), isSpaced || len(line.fields) == 1
		if isMarked(first) {
			return isOneText || len(first) > 1 // a # that fills a field heads a column of numbers
		}
		// Below the first numbers, words after a # need no space before them.
		isBelow := strings.HasPrefix(first, "#") && len(numeric) > 0 && line.line > numeric[0].line
		return isBelow && isOneText && line.census().values() == 0 && strings.Contains(line.text(), " ")
	}
	r.rows = slices.DeleteFunc(r.rows, func(line row) bool {
		found := isComment(line)
		if found {
			comments = append(comments, line)
		}
		return found
	})
	return comments
}

// unmarked returns a comment without its mark.
func (r row) unmarked() row {
	r.fields = slices.Clone(r.fields)
	r.fields[0] = strings.TrimSpace(strings.TrimLeft(r.fields[0], commentMarks))
	if r.fields[0] == "" {
		r.fields = r.fields[1:]
	}
	return r
}

// sortComments puts back each comment that is really a row or the header, and asks about any that may be.
func (r *reader) sortComments(comments []row, usual census) error {
	var doubtful, restored []row
	for _, line := range comments {
		bare := line.unmarked()
		isHash := line.fields[0][0] == '#'
		isAbove := line.line < r.header.line || !isHash && line.line < r.start() && r.separator == ' '
		isRow := !isAbove && r.hasRowShape(bare, usual)
		// "> 65" is a name, where a separator shows that the mark is in its field.
		isName := !isAbove && r.separator != ' ' && usual.words > 0 && r.hasRowShape(line, usual)
		switch {
		case isName && (!isHash || r.kept.has(line.line)):
			restored = append(restored, line)
		case r.kept.has(line.line):
			restored = append(restored, bare)
		case isHash && r.isCommentedHeader(bare, usual):
			r.header, r.isHeaderComment = bare, true
		case isRow || isName:
			doubtful = append(doubtful, line)
		default:
			r.account.Omit(line.line, comment)
		}
	}
	if doubtful != nil {
		return doubtComments(doubtful)
	}
	if restored != nil {
		r.rows = append(r.rows, restored...)
		slices.SortFunc(r.rows, func(a, b row) int { return a.line - b.line })
	}
	return nil
}

// isCommentedHeader reports whether a comment names the columns right below it, as NumPy's header does.
func (s *sheet) isCommentedHeader(line row, usual census) bool {
	isRightAbove := !s.hasHeader() && line.line == s.rows[0].line-1
	hasWordForEach := usual.numbers > 0 && line.census() == census{words: usual.filled()}
	// A sentence can happen to have as many words.
	isPlain := func(word string) bool { return plainWord().MatchString(word) && word == strings.ToLower(word) }
	mayBeSentence := s.separator == ' ' && slices.ContainsFunc(line.fields, isPlain)
	return isRightAbove && hasWordForEach && (!mayBeSentence || slices.ContainsFunc(line.fields, isAxisHeading))
}

func doubtComments(comments []row) error {
	lines := lineList(comments...)
	return ask(comments[0].place()+" starts like a comment, but has the shape of a row",
		Choice{If: "such a line is a comment", Options: Options{SkipLines: lines}},
		Choice{If: "it is a row", Options: Options{KeepLines: lines}})
}

func asSkipped(line row) Choice {
	when := fmt.Sprintf("line %d is not part of the table", line.line)
	return Choice{If: when, Options: Options{SkipLines: lineList(line)}}
}

func (s *sheet) hasRowShape(line row, usual census) bool {
	c := line.census()
	if usual.numbers == 0 {
		return c.filled() == usual.filled() && namesCell(line.at(0), s.rows)
	}
	return c.filled() == usual.filled() && c.values() >= usual.values()
}

// dropNotes drops sentences and a row of totals from below the table.
func (r *reader) dropNotes(usual census) {
	for len(r.rows) > 2 {
		line := last(r.rows)
		switch {
		case r.kept.has(line.line) || slices.Contains(r.header.fields, line.at(0)):
			return
		case r.endsInNote(usual) || slices.Contains(line.fields, "dtype:"): // pandas ends a printed column so
			r.account.Omit(line.line, note)
		case r.endsInTotals():
			r.account.Omit(line.line, totals)
		default:
			return
		}
		r.rows = r.rows[:len(r.rows)-1]
	}
}

// endsInNote tells a note from a row that has a name and no values: it is set apart, or is a sentence.
func (s *sheet) endsInNote(usual census) bool {
	line, above := last(s.rows), s.rows[:len(s.rows)-1]
	c := line.census()
	isOneText := c.filled() == 1 || s.separator == ' '
	looksLikeRow := c.filled() > 1 && !line.isProse(usual)
	if looksLikeRow || c.words == 0 || line.isMistyped() {
		return false
	}
	isSetApart := line.line > last(above).line+1 && c.filled() != usual.filled()
	text := strings.Join(line.filled(), " ")
	isSentence := len(words(text)) > 3 || strings.Contains(text, ": ") || strings.HasSuffix(text, ".")
	return (isSetApart || isOneText && isSentence) && !namesCell(line.filled()[0], above)
}

// namesCell reports whether a word is in one of these rows, or is like their names.
func namesCell(word string, rows []row) bool {
	hasWord := func(r row) bool { return slices.Contains(r.fields, word) }
	return slices.ContainsFunc(head(rows, longSampleLines), hasWord) || isLikeNames(word, rows)
}

// endsInTotals reports whether the last row is named so, and its last number is the sum of those above it.
func (s *sheet) endsInTotals() bool {
	const tolerance = 1e-4 // the total may be rounded
	line := last(s.rows)
	if !slices.Contains([]string{"total", "totals", "sum", "grandtotal"}, fold(line.at(0))) {
		return false
	}
	sum := 0.0
	for _, field := range fieldsAt(s.rows[:len(s.rows)-1], len(line.fields)-1) {
		value, _ := s.numbers.parse(field)
		sum += value
	}
	total, isTotal := s.numbers.parse(last(line.fields))
	return isTotal && math.Abs(total-sum) <= tolerance*math.Abs(sum)
}
