package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// Matrix Market has a banner, comments, a line of sizes, and then one entry a line: "row column value"
// for a sparse matrix, or only the value, column by column, for a dense one.

func isMatrixMarket(text string) bool {
	const banner = "%%matrixmarket"
	return strings.EqualFold(prefix(strings.TrimSpace(prefix(text, sampleLineBytes)), len(banner)), banner)
}

func (r *reader) readMatrixMarket(ctx context.Context, text string) (*model.Source, error) {
	s := &sheet{}
	if err := s.splitLines(text, 1, strings.Fields); err != nil {
		return nil, err
	}
	banner := strings.Fields(strings.ToLower(strings.Join(s.rows[0].fields, " ")))
	s.rows = slices.DeleteFunc(s.rows[1:], func(line row) bool {
		isComment := line.fields[0][0] == '%'
		if isComment && line.text() != "%" {
			r.account.Omit(line.line, comment)
		}
		return isComment
	})
	isSymmetric, isSparse := slices.Contains(banner, "symmetric"), slices.Contains(banner, "coordinate")
	if slices.Contains(banner, "complex") || !isSymmetric && !slices.Contains(banner, "general") {
		return nil, errors.New("line 1: only a general or symmetric Matrix Market file of real numbers can be read")
	}
	if len(s.rows) == 0 || len(s.rows[0].fields) < 2 || !s.rows[0].isAllWhole() {
		return nil, errors.New("the Matrix Market file does not give its size; save it again")
	}
	sizes, entries := s.rows[0], s.rows[1:]
	rows, _ := whole(sizes.at(0))
	columns, _ := whole(sizes.at(1))
	promised, _ := whole(sizes.at(2))
	switch {
	case max(rows, columns) > model.MaxCells:
		return nil, errTooManyCells
	case min(rows, columns) == 0:
		return nil, ErrTooFewCells
	case rows != columns && (isSparse || isSymmetric):
		return nil, fmt.Errorf("it is a Matrix Market file of %d rows and %d columns, such as counts of genes, "+
			"and a graph is square; give the cells' principal components, or their graph", rows, columns)
	case !isSparse && isSymmetric:
		promised = rows * (rows + 1) / 2
	case !isSparse:
		promised = rows * columns
	}
	if len(entries) != promised {
		return nil, fmt.Errorf("line %d states %d entries, but there are %d; save the whole matrix again",
			sizes.line, promised, len(entries))
	}
	if isSparse {
		arrows, err := sparseArrows(entries, rows, slices.Contains(banner, "pattern"))
		if err != nil {
			return nil, err
		}
		return r.readSparse(arrows, rows, isSymmetric)
	}
	return r.readRows(ctx, denseSheet(entries, rows, columns, isSymmetric))
}

// denseSheet lays out entries that come column by column. A symmetric matrix gives only its lower triangle.
func denseSheet(entries []row, rows, columns int, isSymmetric bool) *sheet {
	s := &sheet{}
	for _, entry := range entries[:rows] {
		s.rows = append(s.rows, row{line: entry.line, fields: make([]string, columns)})
	}
	for j := range columns {
		for i := range rows {
			if isSymmetric && i < j {
				s.rows[i].fields[j] = s.rows[j].fields[i]
			} else {
				s.rows[i].fields[j], entries = strings.Join(entries[0].fields, " "), entries[1:]
			}
		}
	}
	return s
}

// sparseArrows reads the entries of a sparse matrix of n cells. In a pattern, they have no values and each is 1.
func sparseArrows(entries []row, n int, isPattern bool) ([]arrow, error) {
	arrows := make([]arrow, len(entries))
	for at, entry := range entries {
		i, _ := whole(entry.at(0))
		j, _ := whole(entry.at(1))
		if isPattern {
			entry.fields = append(entry.fields, "1")
		}
		value, err := (&sheet{}).number(entry.at(2), func() string { return "line " + strconv.Itoa(entry.line) })
		if min(i, j) < 1 || max(i, j) > n || len(entry.fields) > 3 || value < 0 {
			err = fmt.Errorf("line %d is not a row and a column from 1 to %d, and a value of 0 or more; correct it",
				entry.line, n)
		}
		if err != nil {
			return nil, err
		}
		arrows[at] = arrow{from: i - 1, to: j - 1, value: value, line: entry.line}
	}
	return arrows, nil
}

// withMirrors adds the half that a symmetric file leaves out, and puts each row in the order of its columns.
func withMirrors(arrows []arrow) []arrow {
	both := slices.Clone(arrows)
	for _, a := range arrows {
		a.from, a.to = a.to, a.from
		both = append(both, a)
	}
	byPlace := func(a, b arrow) int { return cmp.Or(a.from-b.from, a.to-b.to) }
	slices.SortStableFunc(both, byPlace)
	return slices.CompactFunc(both, func(a, b arrow) bool { return byPlace(a, b) == 0 })
}

// readSparse reads the entries as neighbor lists, as distances or as weights.
func (r *reader) readSparse(arrows []arrow, n int, isSymmetric bool) (*model.Source, error) {
	cells, kind := numbered(n, 1), r.given.Kind
	switch {
	case kind == model.Lists && isSymmetric:
		return r.listsOfArrows(cells, withMirrors(arrows), "")
	case kind == model.Lists, kind == "" && !isSymmetric && areNeighborArrows(n, arrows):
		return r.listsOfArrows(cells, arrows, "")
	}
	list := &edgeList{names: cells}
	var above, below, loops int
	for _, a := range arrows {
		switch {
		case a.value == 0:
		case a.from == a.to:
			loops++
			a.value /= 2 // a loop of weight w stands as 2w
		case a.from < a.to:
			above++
		default:
			below++
		}
		list.join(int32(a.from), int32(a.to), a.value, a.line)
	}
	if kind == model.Distances {
		return r.distancesOf(list)
	}
	source, err := r.weightsOf(list)
	isTriangle := above == 0 || below == 0
	isMirrored := err == nil && above == below && len(source.Edges) == above+loops
	if kind == "" && !isTriangle && !isMirrored {
		return nil, fault("the matrix is not symmetric; make it symmetric", asNeighborRows,
			asKind(model.Weights, "an entry in either direction is an edge"))
	}
	if err != nil {
		return nil, err
	}
	hasEveryPair := n > 2 && loops == 0 && len(source.Edges) == n*(n-1)/2
	if kind == "" && hasEveryPair && !all(arrows, isOne) {
		return nil, ask("it has a number for every pair of cells, and does not say what they are",
			asKind(model.Weights, "they are weights"), asKind(model.Distances, "they are distances").likely())
	}
	source.Form = "Matrix Market"
	return source, nil
}
