package table

import (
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
		if isBlank {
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

// finish makes the matrix symmetric, checks it, and stores it in the source.
// A source of no kind yet must prove to be distances.
func (m *square) finish(source *model.Source) error {
	var largest float64
	var hasUpper, hasLower bool
	_ = m.eachPair(func(_, _ int, upper, lower *float64) error { // this visit never fails
		hasUpper = hasUpper || math.Abs(*upper) > 0
		hasLower = hasLower || math.Abs(*lower) > 0
		for _, value := range [2]float64{*upper, *lower} {
			if value > largest {
				largest = value
			}
		}
		return nil
	})
	source.Form = "full table"
	if hasLower && !hasUpper {
		source.Form = "lower triangle"
	} else if hasUpper && !hasLower {
		source.Form = "upper triangle"
	}
	const negativeNoise = 1e-12 // a program's rounding can leave a 0 this far below, relative to the largest
	err := m.eachPair(func(i, j int, upper, lower *float64) error {
		isUpperBlank, isLowerBlank := math.IsNaN(*upper), math.IsNaN(*lower)
		switch {
		case isUpperBlank && isLowerBlank && source.Kind == model.Weights:
			*upper, *lower = 0, 0
		case isUpperBlank && isLowerBlank:
			return kindInDoubt("%s: the distance is missing; "+
				"fill it in, or pass --input weights if a blank means no edge", m.place(i, j))
		case isUpperBlank || !hasUpper && !isLowerBlank:
			*upper = *lower
		case isLowerBlank || !hasLower || sameNumber(*upper, *lower):
			*lower = *upper
		default:
			return fmt.Errorf("%s is %s but %s is %s; the table must be symmetric, so correct one of them",
				m.place(i, j), show(*upper), m.place(j, i), show(*lower))
		}
		if *upper < -negativeNoise*largest {
			return fmt.Errorf("%s is %s, but neither a distance nor a weight can be negative; correct it",
				m.place(i, j), show(*upper))
		}
		*upper, *lower = max(0, *upper), max(0, *lower)
		return nil
	})
	if err != nil {
		return err
	}
	if source.Kind == model.Weights {
		return m.storeWeights(source)
	}
	return m.storeDistances(source, largest)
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
			return kindInDoubt("%s is %s, but a cell's distance to itself is 0; "+
				"correct it, pass --input weights if these are weights%s",
				m.place(i, i), show(*m.at(i, i)), orCoordinates)
		}
		*m.at(i, i) = 0
	}
	wasGuessed := source.Kind == ""
	source.Kind = model.Distances
	source.Values = m.values
	if !wasGuessed {
		return nil
	}
	const remedy = "pass --input weights if a 0 means no edge, or --input distances if they are distances after all"
	isBinary := largest == 1 && all(m.values, func(value float64) bool { return value == 0 || value == 1 })
	for j := range m.cells {
		i := slices.Index(source.Row(j), 0)
		switch {
		case i < j && !slices.EqualFunc(source.Row(i), source.Row(j), sameNumber):
			return kindInDoubt("%s is 0, so as distances %s and %s would coincide, yet their rows differ; %s",
				m.place(i, j), m.cells[i], m.cells[j], remedy)
		case i < j && isBinary:
			return kindInDoubt("%s is 0 and every entry is 0 or 1, as in an adjacency matrix; %s",
				m.place(i, j), remedy)
		}
	}
	return nil
}
