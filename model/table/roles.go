package table

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// These find the columns of names and of labels, where no option has named them.

// findNames gives the role of names to the first column that fits one of the rules, tried in order.
func (r *reader) findNames() {
	free := r.free()
	if r.given.Names != "" || len(free) == 0 || len(r.withRole(model.AsNames)) > 0 {
		return
	}
	first := free[0]
	isDistinctText := func(c *column) bool { return r.isText(c) && isDistinct(r.fieldsOf(c)) }
	isHeaded := func(c *column) bool {
		if !r.hasHeader() || !isNameHeading(c.heading) || r.isRowNumbers(c) {
			return false
		}
		// In a matrix, a later heading such as "cell" may be one cell's name.
		return c == first || c.heading != "" && r.isHeadedAsNames(c) && !slices.Contains(r.fieldsOf(first), c.heading)
	}
	rules := []func(c *column) bool{
		func(c *column) bool { return c == first && r.repeatsHeader(c) },
		func(c *column) bool { return isHeaded(c) && (count(free, isHeaded) == 1 || isDistinct(r.fieldsOf(c))) },
		isHeaded,
		func(c *column) bool {
			mayBeNames := !r.isRowNumbers(first) || c.index == first.index+1
			return mayBeNames && !isLabelHeading(c.heading) && c.index < sampleLines && isDistinctText(c)
		},
		r.isRowNumbers,
		func(c *column) bool { return c == first && r.isLastResortForNames(c) },
	}
	for _, fits := range rules {
		if at := slices.IndexFunc(free, fits); at >= 0 {
			free[at].role = model.AsNames
			return
		}
	}
}

// repeatsHeader reports whether a column's fields are the headings that follow it.
func (s *sheet) repeatsHeader(c *column) bool {
	headings := s.header.fields[min(c.index+1, len(s.header.fields)):]
	return len(headings) >= max(2, len(s.rows)) && slices.Equal(headings[:len(s.rows)], s.fieldsOf(c))
}

// isLastResortForNames judges the first column, when no other holds names.
func (s *sheet) isLastResortForNames(c *column) bool {
	fields := s.fieldsOf(c)
	switch s.holds(c) {
	case holdsText:
		// Names that repeat here and there are a mistake. Those that repeat all the time are labels.
		repeatsOften := 2*len(setOf(fields)) <= len(fields)
		return isDistinct(fields) || !repeatsOften && !isLabelHeading(c.heading) && !all(fields, isTruthValue)
	case holdsDates:
		return isDistinct(fields)
	default:
		// R writes X for a blank heading.
		wasBlank := c.heading == "X" && (slices.Contains(s.header.fields, "x") || s.header.at(1) == "X1")
		return wasBlank && isCounting(fields)
	}
}

func isTruthValue(field string) bool {
	return strings.EqualFold(field, "true") || strings.EqualFold(field, "false")
}

// names returns the names of the rows, or nil if they have none.
func (r *reader) names() ([]string, error) {
	named := r.withRole(model.AsNames)
	if len(named) == 0 {
		return nil, nil
	}
	fields := r.fieldsOf(named[0])
	names, err := cleanNames(fields, func(i int) int { return r.rows[i].line })
	if err == nil || isDistinct(fields) || r.given.Names != "" || !r.hasColumns {
		return names, err
	}
	var choices []Choice
	isOtherText := func(c *column) bool { return c != named[0] && r.isText(c) }
	for _, c := range head(filter(head(r.columns, sampleLines), isOtherText), 3) {
		choices = append(choices, r.asNames(c))
	}
	unnamed := Choice{If: "the cells have no names", Options: Options{Names: none}}
	if heading := named[0].heading; !isNameHeading(heading) && len(choices) > 0 {
		return nil, ask(heading+" repeats some of its entries, so it cannot hold the names",
			slices.Insert(choices, 0, unnamed)...)
	}
	return nil, faultOf(err, append(choices, unnamed)...)
}

// findLabels gives a role to each free column that does not hold numbers. Those headed by a cell's name stay free.
func (r *reader) findLabels() error {
	var cellOf []int
	if named := r.withRole(model.AsNames); len(named) > 0 && len(r.rows) <= len(r.header.fields)+1 {
		headings := slices.Clone(r.header.fields)
		if named[0].index < len(headings) {
			headings[named[0].index] = "" // a cell may have the same name as the corner
		}
		cellOf = matchHeadings(headings, r.fieldsOf(named[0]))
	}
	for _, c := range r.free() {
		content := r.holds(c)
		isCell := c.index < len(cellOf) && isMatched(cellOf[c.index])
		isEmpty := content == holdsNothing && r.isEmpty(c)
		mayAsk := r.given.Columns == "" && r.given.Labels != none
		switch {
		case isCell && content != holdsText:
		case content == holdsDates || isEmpty || r.isRowNumbers(c):
			c.role = model.LeftOut
		case isLabelHeading(c.heading) || c.heading != "" && r.isHeadedAsNames(c):
			c.role = model.AsLabels
		case content != holdsText:
		case mayAsk && slices.ContainsFunc(r.fieldsOf(c), isNumber):
			return r.doubtMixedColumn(c)
		default:
			c.role = model.AsLabels
		}
	}
	if r.given.Labels == none {
		assign(model.LeftOut, r.withRole(model.AsLabels)...)
	}
	return nil
}

// isHeadedAsNames judges a column other than the first. There, numbers under "cells" are a count.
func (s *sheet) isHeadedAsNames(c *column) bool {
	return isNameHeading(c.heading) && (s.isText(c) || s.isWhole(c) && !strings.HasSuffix(c.heading, "s"))
}

func (s *sheet) isEmpty(c *column) bool {
	return all(s.rows, func(r row) bool { return r.at(c.index) == "" })
}

func (s *sheet) asNames(c *column) Choice {
	return Choice{If: c.title() + " holds the names", Options: Options{Names: s.columnList(c)}}
}

func (s *sheet) asLabels(c *column) Choice {
	return Choice{If: c.title() + " holds labels", Options: Options{Labels: s.columnList(c)}}
}

func (s *sheet) doubtMixedColumn(c *column) error {
	isBad := func(r row) bool { return !isNumber(r.at(c.index)) && !isMissing(r.at(c.index)) }
	line := s.rows[slices.IndexFunc(s.rows, isBad)]
	return ask(fmt.Sprintf("line %d, %s: %q is not a number, but other entries of that column are; "+
		"correct it if the column holds numbers", line.line, c.title(), clip(line.at(c.index))), s.asLabels(c))
}
