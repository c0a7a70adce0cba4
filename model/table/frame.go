package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The frame of a table is all that is not its rows: the header, and the titles, comments and
// notes around them. A line is part of it only if it lacks the shape of a row.

// findFrame leaves only the rows in r.rows, and accounts for every other line.
func (r *reader) findFrame() error {
	if err := refuseCutShort(r.rows); err != nil {
		return err
	}
	comments := r.takeComments()
	if len(r.rows) == 0 {
		return errors.New("it has no rows; give a table with a row for each cell")
	}
	usual := usualCensus(r.rows)
	top := r.rows[0].line
	if err := r.findHeader(usual); err != nil {
		return err
	}
	if len(r.rows) == 0 {
		return errors.New("it has no rows of numbers; give one for each cell, below the header")
	}
	if err := r.sortComments(comments, usual); err != nil {
		return err
	}
	if start := r.start(); start > top {
		r.account.Start = start
	}
	if err := r.chooseNumberStyle(); err != nil {
		return err
	}
	r.dropNotes(usual)
	if r.separator == ' ' && usual.numbers > 0 {
		r.joinWords()
	}
	r.alignHeader()
	return nil
}

func (s *sheet) start() int {
	if s.hasHeader() {
		return s.header.line
	}
	return s.rows[0].line
}

// usualCensus returns the census that most rows have. It counts only the rows with numbers, unless few have any.
func usualCensus(rows []row) (usual census) {
	var censuses []census
	for _, r := range head(rows, sampleLines) {
		r.fields = head(r.fields, longSampleLines)
		if c := r.census(); c.filled() > 1 || c.numbers > 0 {
			censuses = append(censuses, c)
		}
	}
	if numeric := filter(censuses, func(c census) bool { return c.numbers > 0 }); 3*len(numeric) >= len(censuses) {
		censuses = numeric
	}
	times := map[census]int{}
	for _, c := range censuses {
		times[c]++
		if times[c] > times[usual] || times[c] == times[usual] && c.values() >= usual.values() {
			usual = c
		}
	}
	return usual
}

// isProse reports whether a row is text for people to read, although it may hold a number.
func (r row) isProse(usual census) bool {
	const mostExtraWords = 3 // a name with spaces can add these
	c := r.census()
	if c.values() == 0 {
		return !r.isMistyped()
	}
	isWordy := c.values() < usual.values() || c.words > usual.words+mostExtraWords
	return c.words > usual.words && c.filled() != usual.filled() && isWordy
}

// isMistyped reports whether a row that holds no numbers was meant to: they are stuck together, or spoiled.
func (r row) isMistyped() bool {
	parts := words(strings.Join(r.fields, " "))
	numeric := count(parts, func(part string) bool { return isNumber(part) || spoiled().MatchString(part) })
	areHeadings := len(r.filled()) > 1 && isOneFamily(r.filled()) && withoutDigits(last(r.fields)) != "" // as "PC 1"
	return !areHeadings && r.census().numbers == 0 && numeric >= 2 && numeric >= len(parts)-2
}

var cutShort = pattern(`\b[\d,]+ more (row|variable|column)s?` +
	`|omitted ([\d,]+|several) (row|entr|edge)\w+|suppressing \d+ (row|col)\w+`)

// refuseCutShort refuses a table that a program printed only in part.
func refuseCutShort(rows []row) error {
	for _, r := range slices.Concat(head(rows, sampleLines), rows[max(0, len(rows)-3):]) {
		text := strings.Join(head(r.fields, sampleLines), " ")
		sign := ""
		switch {
		case len(r.fields) > 2 && (slices.Contains(r.fields, "...") || slices.Contains(r.fields, "…")):
			sign = "…"
		case strings.Contains(text, "more ") || strings.Contains(text, "omitted") || strings.Contains(text, "suppress"):
			sign = cutShort().FindString(text)
		}
		if sign != "" {
			return errCutShort(r.line, sign)
		}
	}
	return nil
}

func errCutShort(line int, sign string) error {
	return fmt.Errorf("line %d has “%s”, so part of the table was left out when it was printed; "+
		"save the whole table, as with to_csv or write.csv", line, sign)
}
