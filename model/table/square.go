package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// square is a matrix as it was written, with NaN where nothing was.
type square struct {
	cells  []string
	values []float64
	lines  []int // of each cell's row
}

func newSquare(cells []string) *square {
	n := len(cells)
	return &square{cells: cells, values: slices.Repeat([]float64{math.NaN()}, n*n), lines: make([]int, n)}
}

func (m *square) at(i, j int) *float64 { return &m.values[i*len(m.cells)+j] }

func (m *square) pair(i, j int) string { return m.cells[i] + "–" + m.cells[j] }

func (m *square) place(i, j int) string {
	if m.lines[i] == 0 {
		return m.pair(i, j)
	}
	return fmt.Sprintf("line %d, %s", m.lines[i], m.pair(i, j))
}

func (m *square) fill(s *sheet, i int, columns []int, fields []string) (err error) {
	j := 0
	place := func() string { return m.place(i, j) }
	for c, field := range fields {
		j = columns[c]
		// Looking at the first character spares most fields the search.
		isBlank := field == "" || !isDigit(field[0]) && isMissing(field)
		if isBlank || i == j && slices.Contains([]string{"x", "X", "×", "*"}, field) {
			continue
		}
		*m.at(i, j), err = s.number(field, place)
		if err != nil {
			return err
		}
	}
	return nil
}

// eachPair calls visit for i < j, with the entries above and below the diagonal.
// It goes block by block, so that a large matrix's columns stay in the cache.
func (m *square) eachPair(visit func(i, j int, upper, lower *float64) error) error {
	const block = 64
	for from := 0; from < len(m.cells); from += block {
		for j := from + 1; j < len(m.cells); j++ {
			for i := from; i < min(j, from+block); i++ {
				if err := visit(i, j, m.at(i, j), m.at(j, i)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// UnfinishedError is the error for a saved table of distances that still has gaps.
type UnfinishedError struct {
	// Table holds NaN for each distance that is still to be typed. It cannot be worked on.
	Table *model.Source
	cause string
}

func (e *UnfinishedError) Error() string { return e.cause }

// readSquare reads the matrix as the kind that was asked for, or else as its corner or its entries say.
func (r *reader) readSquare(m *square, corner model.Kind) (*model.Source, error) {
	source := &model.Source{Kind: cmp.Or(r.given.Kind, corner), Cells: m.cells}
	isBitOrBlank := func(value float64) bool { return isBit(value) || math.IsNaN(value) }
	switch {
	case len(m.cells) < 2:
		return nil, ErrTooFewCells
	case source.Kind == model.Lists && len(m.arrows()) >= len(m.cells)*(len(m.cells)-1) && !all(m.values, isBit):
		return nil, errNoLists
	case source.Kind == model.Lists,
		source.Kind == "" && all(m.values, isBitOrBlank) && areNeighborArrows(len(m.cells), m.arrows()):
		return r.listsOfArrows(m.cells, m.arrows(), corner)
	case source.Kind == corner && corner == model.Distances && m.isUnfinished():
		unfinished := *source
		unfinished.Values = slices.Clone(m.values)
		q, _ := errors.AsType[*Question](m.finish(source))
		return nil, &UnfinishedError{Table: &unfinished, cause: q.Doubt}
	}
	return source, m.finish(source)
}

var asNeighborRows = asKind(model.Lists, "each row marks one cell's neighbors")

func (m *square) arrows() (arrows []arrow) {
	for at, value := range m.values {
		if value > 0 {
			arrows = append(arrows, arrow{from: at / len(m.cells), to: at % len(m.cells), value: value})
		}
	}
	return arrows
}

// isUnfinished reports whether the matrix has gaps, and no other fault as a table of distances.
func (m *square) isUnfinished() bool {
	if !slices.ContainsFunc(m.values, math.IsNaN) {
		return false
	}
	for i := range m.cells {
		for j := range i + 1 {
			lower, upper := *m.at(i, j), *m.at(j, i)
			isGap := i != j && math.IsNaN(lower) && math.IsNaN(upper)
			isSound := lower == upper && lower >= 0 && (i != j || lower == 0)
			if !isGap && !isSound {
				return false
			}
		}
	}
	return true
}

// finish makes the matrix symmetric, checks it, and stores it in the source.
// A source of no kind yet must prove to be distances.
func (m *square) finish(source *model.Source) error {
	seen := m.survey()
	source.Form = seen.form()
	if err := m.mirror(seen, source.Kind); err != nil {
		return err
	}
	if source.Kind == model.Weights {
		return m.storeWeights(source)
	}
	return m.storeDistances(source, seen.largest)
}

// survey is what a matrix holds off its diagonal.
type survey struct {
	largest            float64
	hasUpper, hasLower bool // that triangle has an entry other than 0
}

func (m *square) survey() (seen survey) {
	_ = m.eachPair(func(_, _ int, upper, lower *float64) error { // this visit never fails
		seen.hasUpper = seen.hasUpper || math.Abs(*upper) > 0
		seen.hasLower = seen.hasLower || math.Abs(*lower) > 0
		for _, value := range [2]float64{*upper, *lower} {
			if value > seen.largest { // max would give NaN for a blank
				seen.largest = value
			}
		}
		return nil
	})
	return seen
}

func (s survey) form() string {
	switch {
	case s.hasLower && !s.hasUpper:
		return "lower triangle"
	case s.hasUpper && !s.hasLower:
		return "upper triangle"
	}
	return "full table"
}

// mirror gives both entries of each pair the same value. It refuses two that differ, and a negative one.
func (m *square) mirror(seen survey, kind model.Kind) error {
	const negativeNoise = 1e-12 // a program's rounding can leave a 0 this far below, relative to the largest
	const printedDigits = 1e-6  // R prints at least seven digits, but not as many in every column
	return m.eachPair(func(i, j int, upper, lower *float64) error {
		isUpperBlank, isLowerBlank := math.IsNaN(*upper), math.IsNaN(*lower)
		switch {
		case isUpperBlank && isLowerBlank && kind == model.Weights:
			*upper, *lower = 0, 0
		case isUpperBlank && isLowerBlank:
			return fault(m.place(i, j)+": the distance is missing; fill it in",
				asKind(model.Weights, "a blank means no edge"), skipMissing)
		case isUpperBlank || !seen.hasUpper && !isLowerBlank:
			*upper = *lower
		case isLowerBlank || !seen.hasLower || math.Abs(*upper-*lower) <= printedDigits*math.Abs(*upper):
			*lower = *upper
		default:
			return fault(fmt.Sprintf("%s is %s but %s is %s; the table must be symmetric, so correct one of them",
				m.place(i, j), show(*upper), m.place(j, i), show(*lower)), asNeighborRows)
		}
		if *upper < -negativeNoise*seen.largest {
			return fmt.Errorf("%s is %s, but neither a distance nor a weight can be negative; "+
				"correct it, or for correlations give 1 − r as the distance", m.place(i, j), show(*upper))
		}
		*upper, *lower = max(0, *upper), max(0, *lower)
		return nil
	})
}

func show(value float64) string { return num.Literal(value) }

func (m *square) storeWeights(source *model.Source) error {
	for i := range m.cells {
		if *m.at(i, i) < 0 {
			return fmt.Errorf("%s is %s, but a weight cannot be negative; correct it", m.place(i, i), show(*m.at(i, i)))
		}
		*m.at(i, i) /= 2 // a loop of weight w stands as 2w
		for j := i; j < len(m.cells); j++ {
			if weight := *m.at(i, j); weight > 0 {
				source.Edges = append(source.Edges, graph.Edge{A: int32(i), B: int32(j), Weight: weight})
			}
		}
	}
	return nil
}

func (m *square) storeDistances(source *model.Source, largest float64) error {
	const diagonalNoise = 1e-7 // a program's rounding can leave this much, relative to the largest
	for i := range m.cells {
		if math.Abs(*m.at(i, i)) > diagonalNoise*largest {
			return fault(fmt.Sprintf("%s is %s, but a cell's distance to itself is 0; correct it",
				m.place(i, i), show(*m.at(i, i))),
				asKind(model.Weights, "these are weights"), asNeighborRows, asCoordinates)
		}
		*m.at(i, i) = 0
	}
	wasGuessed := source.Kind == ""
	source.Kind = model.Distances
	source.Values = m.values
	if !wasGuessed {
		return nil
	}
	choices := []Choice{
		asKind(model.Weights, "a 0 means no edge").likely(), asKind(model.Distances, "they really are distances"),
	}
	isBinary := largest == 1 && all(m.values, isBit)
	for j := range m.cells {
		i := slices.Index(source.Row(j), 0)
		switch {
		case i < j && !slices.EqualFunc(source.Row(i), source.Row(j), sameNumber):
			return ask(fmt.Sprintf("%s is 0, so as distances %s and %s would be the same point, but their rows differ",
				m.place(i, j), m.cells[i], m.cells[j]), choices...)
		case i < j && isBinary:
			return ask(m.place(i, j)+" is 0 and every entry is 0 or 1, as in an adjacency matrix", choices...)
		}
	}
	return nil
}
