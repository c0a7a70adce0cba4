package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"snnlab/model"
)

// Before a table is read as coordinates, these ask about any row or column that may be something else.

var summaryName = pattern(`^(mean|average|median|sd|std|stdev|min|max|sum|totals?)$`)

// doubtRows asks about rows that may be something other than cells.
func (r *reader) doubtRows(b *body) error {
	if r.given.Kind != "" || b.names == nil {
		return nil
	}
	cells := asKind(model.Coordinates, "each row is a cell")
	summaries := len(b.names)
	isSummary := func(i int) bool { return summaryName().MatchString(fold(b.names[i])) && !r.kept.has(b.rows[i].line) }
	for summaries > 2 && isSummary(summaries-1) {
		summaries--
	}
	const fewestCells, mostSummaries = 3, 4
	for at := max(fewestCells, len(b.rows)-mostSummaries); at < summaries; at++ {
		if !r.kept.has(b.rows[at].line) && b.isSumOrMean(at) {
			summaries = at
		}
	}
	if rows := b.rows[summaries:]; len(rows) > 0 {
		return ask(fmt.Sprintf("line %d, %s, looks like a summary of the other rows", rows[0].line, b.names[summaries]),
			cells, Choice{If: "it is a summary", Options: Options{SkipLines: lineList(rows...)}}.likely())
	}
	areNamedLikeAxes := all(b.names, isAxisHeading) && fold(b.names[0]) != "y"
	if areNamedLikeAxes && len(b.columns) > len(b.rows) && !isAxisHeading(b.columns[0].heading) {
		return fault(fmt.Sprintf("the rows are named %s and so on, like coordinates; "+
			"turn the table so that each row is a cell", b.names[0]), cells)
	}
	return nil
}

// isSumOrMean spots a summary in any language: row n follows from those above it, and no name from there on is
// like theirs.
func (b *body) isSumOrMean(n int) bool {
	tolerance := 0.02 // it may be rounded
	if len(b.columns) == 1 {
		tolerance = 0.005 // one number agrees by chance far more often than several
	}
	above := project(head(b.sheet.rows[:n], sampleLines), b.withRole(model.AsNames))
	if slices.ContainsFunc(b.names[n:], func(name string) bool { return isLikeNames(name, above) }) {
		return false
	}
	// Of rows with unrelated names, only the last can be told from a cell.
	if n < len(b.rows)-1 && !isLikeNames(b.names[0], above[1:]) {
		return false
	}
	isSum, isMean := true, true
	for at := 0; at < len(b.columns) && (isSum || isMean); at++ {
		sum := 0.0
		for _, line := range b.rows[:n] {
			value, _ := b.numbers.parse(line.at(at))
			sum += value
		}
		given, _ := b.numbers.parse(b.rows[n].at(at))
		isSum = isSum && math.Abs(given-sum) < tolerance*math.Abs(sum)
		isMean = isMean && math.Abs(given*float64(n)-sum) < tolerance*math.Abs(sum)
	}
	return isSum || isMean
}

func withoutDigits(heading string) string {
	return strings.TrimRightFunc(fold(heading), unicode.IsDigit)
}

// isOneFamily reports whether the headings differ only in their numbers, as V1 and V2 do.
func isOneFamily(headings []string) bool {
	return all(headings, func(heading string) bool { return withoutDigits(heading) == withoutDigits(headings[0]) })
}

// doubtColumns asks about columns of numbers that may not be coordinates.
func (r *reader) doubtColumns(b *body) error {
	if r.given.Columns != "" {
		return nil
	}
	suspects := r.suspects(b)
	others := filter(b.columns, func(c *column) bool { return !slices.Contains(suspects, c) })
	if len(suspects) == 0 || len(others) == 0 {
		return nil
	}
	subject, isCoordinate := titlesOf(suspects), "is a coordinate"
	if len(suspects) > 1 {
		isCoordinate = "are coordinates"
	}
	choices := []Choice{{If: subject + " " + isCoordinate, Options: Options{Columns: r.columnList(b.columns...)}}}
	names := head(filter(suspects, func(c *column) bool { return r.given.Names == "" && r.mayBeNames(c, b) }), 1)
	if len(names) == 0 || b.hasOwnNames() {
		choices = append(choices, r.setApart(suspects, others))
	}
	if len(names) > 0 {
		choices = append(choices, r.setApart(suspects, others, names...))
	}
	choices[1].IsLikely = true
	return ask("it is not clear whether "+choices[0].If, choices...)
}

// setApart returns the choice in which the suspects are not coordinates, and one of them may hold the names.
func (r *reader) setApart(suspects, coordinates []*column, names ...*column) (choice Choice) {
	use := func(list *string, columns []*column) {
		*list = r.columnList(columns...)
		suspects = filter(suspects, func(c *column) bool { return !slices.Contains(columns, c) })
	}
	isAlone := len(suspects) == 1
	choice.If = "the coordinates are only " + titlesOf(coordinates)
	use(&choice.Options.Names, names)
	if names != nil {
		choice.If = titlesOf(names) + " holds the names"
	}
	// Labels that are named are shown, so they must not take the place of any that the table has.
	areLabels := all(suspects, func(c *column) bool { return r.isWhole(c) && !isDistinct(r.fieldsOf(c)) })
	if areLabels && len(r.withRole(model.AsLabels)) == 0 && r.given.Labels == "" {
		if isAlone && names == nil {
			choice.If = titlesOf(suspects) + " holds labels"
		}
		use(&choice.Options.Labels, suspects)
	}
	if len(suspects) > 0 {
		choice.Options.Columns = r.columnList(coordinates...)
	}
	embedded := filter(suspects, func(c *column) bool { return embeddingHeading().MatchString(fold(c.heading)) })
	if len(embedded) >= 2 && len(r.withRole(model.AsPositions)) == 0 {
		use(&choice.Options.Positions, embedded[:2])
	}
	return choice
}

func (s *sheet) mayBeNames(c *column, b *body) bool {
	isIdentifier := c == b.columns[0] || identifierHeading().MatchString(fold(c.heading))
	return isIdentifier && s.isWhole(c) && isDistinct(s.fieldsOf(c))
}

// suspects returns the columns that stand apart from the coordinates, by their headings or by their values.
func (r *reader) suspects(b *body) []*column {
	isComponent := func(c *column) bool { return componentHeading().MatchString(fold(c.heading)) }
	hasComponents := count(b.columns, isComponent) >= 2
	odd, codes := r.oddWholeColumn(b), r.codeColumns(b)
	return filter(b.columns, func(c *column) bool {
		heading := fold(c.heading)
		isCounter := c == b.columns[0] && !b.hasOwnNames() && isCounting(r.fieldsOf(c))
		switch {
		case isCounter && r.given.Kind != "":
			return false
		case hasComponents:
			return !isComponent(c)
		case embeddingHeading().MatchString(heading):
			return true
		case isAxisHeading(c.heading):
			return isCounter && c.heading == "X" && !slices.Contains(b.headings, "Y") // R writes X for a blank heading
		case identifierHeading().MatchString(heading) || groupHeading().MatchString(heading):
			return r.isWhole(c)
		}
		return c == odd || slices.Contains(codes, c) || isCounter && len(b.rows) > 3 && len(b.columns) > 2
	})
}

// codeColumns returns the columns that only repeat 0 to 3, as codes for groups do, if the others hold larger numbers.
func (r *reader) codeColumns(b *body) []*column {
	const mostColumns, largestCode = 12, 3
	if b.headings == nil || isOneFamily(b.headings) || len(b.columns) > mostColumns {
		return nil
	}
	start := head(r.rows, longSampleLines)
	codes := filter(b.columns, func(c *column) bool {
		isCode := func(line row) bool { n, ok := whole(line.at(c.index)); return ok && n <= largestCode }
		return all(start, isCode) && 2*len(setOf(fieldsAt(start, c.index))) <= len(start)
	})
	if len(b.columns)-len(codes) < max(2, len(codes)) {
		return nil
	}
	return codes
}

// oddWholeColumn returns the one column of whole numbers among fractions, if it stands out: the others
// are axes, or it comes first and names each row, or it is at one end and has few different values.
func (r *reader) oddWholeColumn(b *body) *column {
	at := slices.IndexFunc(b.columns, r.isWhole)
	if at < 0 || len(b.columns) < 3 || slices.ContainsFunc(b.columns[at+1:], r.isWhole) {
		return nil
	}
	distinct, n := len(setOf(r.fieldsOf(b.columns[at]))), len(b.rows)
	isBesideAxes := count(b.headings, isAxisHeading) == len(b.columns)-1
	namesRows := at == 0 && !b.hasOwnNames() && distinct == n
	groupsRows := (at == 0 || at == len(b.columns)-1) && 2*distinct <= n
	if isBesideAxes || n > 3 && (namesRows || groupsRows) {
		return b.columns[at]
	}
	return nil
}
