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
	if err := refuseBrokenItems(s); err != nil {
		return nil, err
	}
	return r.readSheet(ctx, s)
}

// refuseBrokenItems refuses lines that were typed in a notation that is not known, and so were split inside a bracket.
func refuseBrokenItems(s *sheet) error {
	isBroken := func(r row) bool {
		first := r.at(0)
		isOpen := strings.LastIndexAny(first, "([{") > strings.LastIndexAny(first, ")]}")
		return isOpen || strings.Contains(first, "=") && strings.Contains(r.at(1), "=")
	}
	start := head(s.rows, sampleLines)
	at := slices.IndexFunc(start, isBroken)
	switch {
	case at < 0:
	case at == 0 && strings.HasPrefix(start[0].at(0), "[") && isNumber(start[0].at(0)[1:]):
		return fmt.Errorf("line %d starts one long list of numbers, which does not say whose they are; "+
			"give a row for each cell, as SciPy's squareform does", start[at].line)
	case mostly(start, isBroken):
		return formErrorf("%s is in no form that snnlab knows; write a point as A = (1, 2), "+
			"a distance as d(A,B) = 1, or a list as N(A) = {B, C}", start[at].place())
	}
	return nil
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
		edges := Choice{If: "each line is one edge", Options: Options{Names: "1,3"}}
		return nil, fault(foreignError{format: sifFile}.Error(), edges)
	}
	r.findNames()
	isHeaded := r.findHeadedNeighbors()
	if isHeaded || r.findListedNames() {
		return r.readLists(isHeaded)
	}
	b, err := r.findBody()
	if err != nil {
		return nil, err
	}
	var pairs []row
	if len(b.columns) == 1 {
		pairs = pairsNamed(b.names)
	}
	kind := r.given.Kind
	switch {
	case len(b.columns) == 0:
		return nil, r.errNoNumbers()
	case kind == model.Coordinates:
		return r.readPoints(ctx, b)
	case pairs != nil:
		return r.readNamedPairs(b, pairs)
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
	return r.bodyOf(r.chosenAndFree())
}

// chosenAndFree returns the columns that were chosen as values, and then those that have no role.
func (s *sheet) chosenAndFree() []*column { return append(s.withRole(chosen), s.free()...) }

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
