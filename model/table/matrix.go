package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"snnlab/model"
)

// looksLikeMatrix reports whether the columns stand for the cells themselves.
// In doubt it says yes, because a matrix with a mistake is then refused. Read as
// coordinates, it would give a wrong answer with no warning.
func (b *body) looksLikeMatrix() bool {
	n, width := len(b.rows), len(b.columns)
	headings := b.headings
	areAxes := len(headings) > 0 && all(headings, isAxisHeading)
	if areAxes && !slices.Equal(headings, b.names) {
		return false
	}
	if b.headingsAreNames() || b.slope() != 0 {
		return true
	}
	size := min(n, width)
	isNearlySquare := max(n, width) <= size+1
	isLargeEnough := size >= 3 || size == 2 && n == width
	if !isNearlySquare || !isLargeEnough {
		return false
	}
	return b.hasMatrixPattern() || len(headings) == n && width == n-1
}

// headingsAreNames reports whether at least half of the headings are also the names of rows.
func (b *body) headingsAreNames() bool {
	n := len(b.rows)
	headings := b.headings
	if b.names == nil || isCounting(headings) || n > 2*len(headings)+2 {
		return false
	}
	matched := count(matchHeadings(headings, b.names), isMatched)
	if matched < max(2, (len(headings)+1)/2) {
		return false
	}
	return !isCounting(b.names) || n == len(headings) || n == len(b.columns)
}

// hasMatrixPattern reports whether the top left has a zero diagonal, is symmetric,
// or holds only 0 and 1 with 1 on the diagonal.
func (b *body) hasMatrixPattern() bool {
	size := min(len(b.rows), len(b.columns), sampleLines)
	value := func(i, j int) float64 {
		v, _ := b.numbers.parse(b.rows[i].at(j))
		return v
	}
	pairs := size * (size - 1) / 2
	zeros, mirrored := 0, 0
	listsItself := true
	for i := range size {
		if value(i, i) == 0 {
			zeros++
		}
		listsItself = listsItself && value(i, i) == 1
		for j := range i {
			if sameNumber(value(i, j), value(j, i)) {
				mirrored++
			}
			listsItself = listsItself && isBit(value(i, j)) && isBit(value(j, i))
		}
	}
	if size == 2 || len(b.rows) != len(b.columns) {
		return zeros == size && mirrored == pairs
	}
	return zeros == size || 3*mirrored > 2*pairs || listsItself
}

func isBit(value float64) bool { return value == 0 || value == 1 }

func sameNumber(a, b float64) bool {
	const tolerance = 1e-9
	return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b))
}

// slope is 1 if each row is one longer than the last, −1 if one shorter, else 0.
func (b *body) slope() int {
	if len(b.rows) < 2 {
		return 0
	}
	slope := len(b.rows[1].filled()) - len(b.rows[0].filled())
	for i, r := range b.rows[1:] {
		if len(r.filled())-len(b.rows[i].filled()) != slope {
			return 0
		}
	}
	shortest := min(len(b.rows[0].filled()), len(b.rows[len(b.rows)-1].filled()))
	if slope*slope != 1 || shortest > 1 {
		return 0
	}
	return slope
}

// axes says which cell each row and each column of a matrix stands for.
type axes struct {
	cells         []string
	rows, columns []int
}

func (b *body) findAxes() (axes, error) {
	headings := b.headings
	if b.names != nil && headings != nil {
		if a, isNamed, err := b.axesByName(); isNamed {
			return a, err
		}
		headings = nil // such as V1, V2, …; the diagonal will show if the order differs
	}
	rows := len(b.rows)
	a := axes{cells: b.names, rows: span(0, rows)}
	n := rows
	// A triangle with no diagonal has one row fewer than it has cells.
	if slope := b.slope(); slope != 0 && b.lacksDiagonal(slope) {
		n = rows + 1
		a.rows = span(max(0, slope), rows)
	}
	var err error
	switch {
	case headings != nil:
		a.cells, err = cleanNames(headings, func(int) int { return b.header.line })
		if len(headings) != n {
			err = errNotSquare("line %d names %d cells, but the rows are those of %d", b.header.line, len(headings), n)
		}
	case a.cells == nil:
		a.cells = numbered(n, 1)
	case n > rows:
		err = fmt.Errorf("the triangle has no diagonal, so one of its %d cells has no row and no name; "+
			"add a header that names them all", n)
	}
	a.columns = span(0, n)
	return a, err
}

// lacksDiagonal reports whether a triangle's sloping side holds values, where a diagonal would hold zeros.
func (b *body) lacksDiagonal(slope int) bool {
	if !all(b.rows, func(r row) bool { return len(r.fields) > 0 }) {
		return false
	}
	hasZeroOnSide := func(r row) bool {
		fields := r.filled()
		if slope > 0 {
			return b.isZero(fields[len(fields)-1])
		}
		return b.isZero(fields[0])
	}
	return !mostly(b.rows, hasZeroOnSide)
}

var asCoordinates = asKind(model.Coordinates, "the columns are coordinates")

func errNotSquare(format string, args ...any) error {
	return fault(fmt.Sprintf(format, args...)+"; give each cell one row and one column", asCoordinates)
}

func (b *body) axesByName() (a axes, isNamed bool, err error) {
	headings := b.headings
	a = axes{cells: b.names, rows: span(0, len(b.names)), columns: matchHeadings(headings, b.names)}
	strays := count(a.columns, func(c int) bool { return c < 0 })
	stray := slices.Index(a.columns, -1)
	slope := b.slope()
	areColumnNumbers := strays > 0 && isCounting(headings) && len(headings) == len(b.names)
	isStrayAtTip := slope > 0 && stray == 0 || slope < 0 && stray == len(headings)-1
	switch {
	case slope == 0 && (strays == len(headings) || areColumnNumbers):
		return a, false, nil
	case strays == 1 && isStrayAtTip:
		// The cell whose row would be empty appears only in the header.
		name, err := cleanName(headings[stray], b.header.line)
		at := len(b.names)
		if slope > 0 {
			at = 0
			a.rows = span(1, len(b.names))
			for c := range a.columns {
				a.columns[c]++
			}
		}
		a.cells = slices.Insert(slices.Clone(b.names), at, name)
		a.columns[stray] = at
		return a, true, err
	case strays > 0:
		return a, true, errNotSquare("line %d has a column %q, but no row has that name",
			b.header.line, clip(headings[stray]))
	case len(headings) < len(b.names) && slope == 0:
		missing := slices.IndexFunc(a.rows, func(i int) bool { return !slices.Contains(a.columns, i) })
		return a, true, errNotSquare("line %d has a row %s, but no column has that name",
			b.rows[missing].line, b.names[missing])
	}
	return a, true, nil
}

func (r *reader) readMatrix(ctx context.Context, b *body) (*model.Source, error) {
	if len(b.rows) > model.MaxMatrixCells {
		return nil, errTooManyValues
	}
	a, err := b.findAxes()
	if err != nil {
		return nil, err
	}
	m := newSquare(a.cells)
	err = b.eachMatrixRow(ctx, a, func(i, line int, fields []string) error {
		m.lines[i] = line
		return m.fill(b.sheet, i, a.columns, fields)
	})
	if err != nil {
		return nil, err
	}
	if r.given.SkipMissing {
		m = r.withoutEmptyCells(m)
	}
	source, err := r.readSquare(m, b.cornerKind(m, r.given.Kind))
	if unfinished, found := errors.AsType[*UnfinishedError](err); found {
		return nil, cmp.Or(r.addLabelsAndPositions(unfinished.Table), err)
	}
	if err != nil {
		return nil, err
	}
	for _, c := range b.columns {
		c.role, c.isCell = roleOfValues[source.Kind], true
	}
	return source, r.addLabelsAndPositions(source)
}

// cornerKind returns the kind that the heading of the names states, or "". Similarities have a diagonal
// that is not meant as loops. If there is one and no kind was asked for, only the word "weights" decides.
func (b *body) cornerKind(m *square, asked model.Kind) model.Kind {
	named := b.withRole(model.AsNames)
	if len(named) == 0 {
		return ""
	}
	corner := named[0].heading
	mayBeSimilarities := kindHeaded(corner) == model.Weights && fold(corner) != string(model.Weights)
	if mayBeSimilarities && asked == "" && *m.at(0, 0) > 0 {
		return ""
	}
	return kindHeaded(corner)
}

// withoutEmptyCells leaves out each cell that has no number in its row or its column.
func (r *reader) withoutEmptyCells(m *square) *square {
	var kept []int
	var names []string
	for i, name := range m.cells {
		hasValue := func(j int) bool { return j != i && (!math.IsNaN(*m.at(i, j)) || !math.IsNaN(*m.at(j, i))) }
		if slices.ContainsFunc(span(0, len(m.cells)), hasValue) {
			kept, names = append(kept, i), append(names, name)
			continue
		}
		r.account.Remarkf("%s has no values, and was left out", name)
		r.rows = slices.DeleteFunc(r.rows, func(line row) bool { return line.line == m.lines[i] })
	}
	smaller := newSquare(names)
	for i, from := range kept {
		smaller.lines[i] = m.lines[from]
		for j, to := range kept {
			*smaller.at(i, j) = *m.at(from, to)
		}
	}
	return smaller
}

// eachMatrixRow gives each cell's fields, lined up with a.columns.
func (b *body) eachMatrixRow(ctx context.Context, a axes, read func(i, line int, fields []string) error) error {
	slope := b.slope()
	skipsDiagonal := b.separator == ' ' && len(a.columns) == len(b.rows) &&
		all(b.rows, func(r row) bool { return len(r.fields) == len(a.columns)-1 })
	return eachRow(ctx, b.rows, func(at int, r row) error {
		i := a.rows[at]
		fields := r.fields
		switch {
		case slope < 0 && len(r.filled()) <= len(a.columns): // an upper triangle ends at the last column
			fields = slices.Concat(make([]string, len(a.columns)-len(r.filled())), r.filled())
		case skipsDiagonal:
			fields = slices.Insert(slices.Clone(fields), slices.Index(a.columns, i), "")
		}
		if len(fields) > len(a.columns) {
			return errNotSquare("line %d has %d values for %d cells", r.line, len(fields), len(a.columns))
		}
		return read(i, r.line, fields)
	})
}

func (s *sheet) hasZeroDiagonal(rows []row) bool {
	for i, r := range rows {
		if !s.isZero(r.at(i)) {
			return false
		}
	}
	return true
}
