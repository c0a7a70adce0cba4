package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// These steps drop what people write around a table: titles, notes, totals and empty columns.

// dropTitles drops lines such as "Exercise 3" from above a table with no header.
func (s *sheet) dropTitles() {
	for s.header.fields == nil && len(s.rows) > 2 {
		first, last := s.rows[0], s.rows[len(s.rows)-1]
		top, bottom := first.census(), last.census()
		startsWithWord := !isNumber(first.at(0)) && !isNameHeading(first.at(0))
		isMostlyWords := top.numbers > 0 && top.words >= top.numbers
		hasMoreWords := top.words > top.numbers+bottom.words
		hasOtherWidth := isNumber(last.at(0)) && top.filled() != bottom.filled()
		isTitle := startsWithWord && isMostlyWords && (hasMoreWords || hasOtherWidth)
		isSentence := top.words > top.numbers && top.words > bottom.words+2
		// PHYLIP writes the number of cells on the first line.
		isCount := len(first.fields) == 1 && first.at(0) == strconv.Itoa(len(s.rows)-1) && !isNumber(s.rows[1].at(0))
		if !isTitle && !isSentence && !isCount {
			return
		}
		s.rows = s.rows[1:]
	}
}

func (s *sheet) dropEmptyColumns() {
	for c := min(s.width(), sampleLines) - 1; c >= 0; c-- {
		if s.header.at(c) == "" && all(s.rows, func(r row) bool { return r.at(c) == "" }) {
			s.dropColumn(c)
		}
	}
}

var totalNames = []string{"total", "totals", "sum", "grandtotal"}

// dropNotes drops sentences and a row of totals from below the table.
func (s *sheet) dropNotes() {
	for len(s.rows) > 2 {
		last := s.rows[len(s.rows)-1]
		if slices.Contains(s.header.fields, last.at(0)) {
			return // the row is a cell's
		}
		c := last.census()
		isOneText := c.words == 1 && c.filled() == 1
		isSentence := isOneText && len(strings.Fields(strings.Join(last.fields, " "))) > 2
		isSplitSentence := s.separator == ' ' && c.words > 1+s.rows[1].census().words && c.words > c.numbers
		switch {
		case (isSentence || isSplitSentence) && !last.isMistyped():
			s.remarks = append(s.remarks, fmt.Sprintf("without line %d", last.line))
		case slices.Contains(totalNames, fold(last.at(0))) && s.endsInTotals():
			s.remarks = append(s.remarks, "without the row of totals")
		default:
			return
		}
		s.rows = s.rows[:len(s.rows)-1]
	}
}

// endsInTotals reports whether the last row's last number is the sum of those above it.
func (s *sheet) endsInTotals() bool {
	const tolerance = 1e-4 // the total may be rounded
	last := s.rows[len(s.rows)-1]
	c := len(last.fields) - 1
	sum := 0.0
	for _, field := range s.column(c)[:len(s.rows)-1] {
		value, _ := s.numbers.parse(field)
		sum += value
	}
	total, isTotal := s.numbers.parse(last.at(c))
	return isTotal && math.Abs(total-sum) <= tolerance*math.Abs(sum)
}
