package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// readRectangle reads rows and columns of text.
func (r *reader) readRectangle(ctx context.Context, text string) (*model.Source, error) {
	s, err := r.split(ctx, text)
	if err != nil {
		return nil, err
	}
	return r.readSheet(ctx, s)
}

func (r *reader) readSheet(ctx context.Context, s *sheet) (*model.Source, error) {
	if err := r.frame(s); err != nil {
		return nil, err
	}
	return r.readColumns(ctx)
}

// frame finds a sheet's rows and columns, and gives the columns the roles that the options name.
func (r *reader) frame(s *sheet) error {
	r.sheet, r.hasColumns = s, true
	if err := r.findFrame(); err != nil {
		return err
	}
	return r.adopt(s)
}

// adopt takes a sheet that has only its header and its rows.
func (r *reader) adopt(s *sheet) error {
	r.sheet = s
	r.listColumns()
	return r.takeGivenRoles()
}

// readRows reads a sheet that has no frame.
func (r *reader) readRows(ctx context.Context, s *sheet) (*model.Source, error) {
	r.hasColumns = true
	if err := r.adopt(s); err != nil {
		return nil, err
	}
	return r.readColumns(ctx)
}

// readColumns gives the other columns their roles, and so finds what a row stands for.
func (r *reader) readColumns(ctx context.Context) (*model.Source, error) {
	if r.findPairs() {
		return r.readPairs()
	}
	if len(r.rows) > model.MaxCells {
		return nil, errTooManyCells
	}
	if r.hasInteractions() {
		return nil, fault(foreignError{format: sifFile}.Error(), Choice{If: "each line is one edge", Options: Options{Names: "1,3"}})
	}
	r.findNames()
	if isHeaded := r.findHeadedNeighbors(); isHeaded || r.findListedNames() {
		return r.readLists(isHeaded)
	}
	b, err := r.findBody()
	if err != nil {
		return nil, err
	}
	kind := r.given.Kind
	switch {
	case len(b.columns) == 0:
		return nil, r.errNoNumbers()
	case kind == model.Coordinates:
		return r.readPoints(ctx, b)
	case b.looksLikeMatrix() && (kind != model.Lists || indexBase(b.rows) < 0):
		return r.readMatrix(ctx, b)
	case kind != "":
		return r.readNumberedCells(ctx, b)
	}
	if err := r.doubtNumberedCells(b); err != nil {
		return nil, err
	}
	return r.readPoints(ctx, b)
}

// hasInteractions reports whether each row is a name, a word such as "activates", and another name, as in SIF.
func (r *reader) hasInteractions() bool {
	start := head(r.rows, longSampleLines)
	isBareText := !r.hasHeader() && r.given.Names == "" && len(r.columns) > 2 && all(r.columns[:3], r.isText)
	return isBareText && namesRecur(start, 0, 2) && !namesRecur(start, 0, 1) && !namesRecur(start, 2, 1)
}

func (r *reader) errNoNumbers() error {
	if r.given.Columns == none {
		return errors.New("--columns none is for a row for each pair; name at least one column of numbers")
	}
	return fault("it has no column of numbers; give each cell at least one coordinate",
		asKind(model.Weights, "each row is an edge"), asKind(model.Lists, "each row is a cell and its neighbors"))
}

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
		// Further right, "cells" may be a count, and in a matrix "cell" may be one cell's name.
		mayBeCount := !r.isText(c) && (!r.isWhole(c) || strings.HasSuffix(c.heading, "s"))
		return c == first || c.heading != "" && !mayBeCount && !slices.Contains(r.fieldsOf(first), c.heading)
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
	for _, c := range head(filter(head(r.free(), sampleLines), r.isText), 3) {
		choices = append(choices, Choice{If: c.title() + " holds the names", Options: Options{Names: r.columnList(c)}})
	}
	return nil, fault(err.Error(), append(choices, Choice{If: "the cells have no names", Options: Options{Names: none}})...)
}

// findLabels gives a role to each free column that is no number. Those headed by a cell's name stay free.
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
		if c.index < len(cellOf) && isMatched(cellOf[c.index]) && !r.isText(c) {
			continue
		}
		isHeaded := isLabelHeading(c.heading) || isNameHeading(c.heading) && !isUnnamed(c.heading) && r.isText(c)
		isIdentifier := isNameHeading(c.heading) && c.heading != "" && !strings.HasSuffix(c.heading, "s") && r.isWhole(c)
		switch content := r.holds(c); {
		case content == holdsDates, content == holdsNothing && c.heading != "" && r.isEmpty(c), r.isRowNumbers(c):
			c.role = model.LeftOut
		case isHeaded, isIdentifier:
			c.role = model.AsLabels
		case content != holdsText:
		case r.given.Columns != "" || r.given.Labels == none:
			c.role = model.AsLabels
		case slices.ContainsFunc(r.fieldsOf(c), isNumber):
			return r.doubtMixedColumn(c)
		default:
			c.role = model.AsLabels
		}
		if c.role == model.AsLabels && r.given.Labels == none {
			c.role = model.LeftOut
		}
	}
	return nil
}

func (s *sheet) isEmpty(c *column) bool {
	return all(s.rows, func(r row) bool { return r.at(c.index) == "" })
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

// body is the part of a sheet that holds its numbers.
type body struct {
	*sheet
	columns  []*column
	rows     []row    // with only those columns
	headings []string // nil if there is no header
	names    []string // nil if the rows have none
}

// findBody sets the names and the labels aside.
func (r *reader) findBody() (*body, error) {
	if err := r.findLabels(); err != nil {
		return nil, err
	}
	if r.given.Columns != "" {
		assign(model.LeftOut, r.free()...)
	}
	return r.bodyOf(append(r.withRole(chosen), r.free()...))
}

func (r *reader) bodyOf(columns []*column) (b *body, err error) {
	b = &body{sheet: r.sheet, columns: columns, rows: project(r.rows, columns)}
	if r.hasHeader() {
		b.headings = project([]row{r.header}, columns)[0].fields
	}
	b.names, err = r.names()
	return b, err
}

// hasOwnNames reports whether the rows have names that are more than their numbers.
func (b *body) hasOwnNames() bool {
	return b.names != nil && !b.isRowNumbers(b.withRole(model.AsNames)[0])
}
