package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
)

var (
	fromHeading     = pattern(`^(from|source|i|(var|node|cell|item|vertex|point)[1a])$`)
	toHeading       = pattern(`^(to|target|j|(var|node|cell|item|vertex|point)[2b])$`)
	weightHeading   = pattern(`^(w|(edge)?weights?|similarity|jaccard)$`)
	distanceHeading = pattern(`^(d|dist|distances?)$`)
)

// pairColumns locates a table that has a row for each pair of cells.
type pairColumns struct {
	header   int // the index of the header among the rows, or −1
	from, to int
	isEdges  bool // the heading says that the pairs are edges
}

func (s *sheet) findPairs(kind model.Kind) (pairColumns, bool) {
	if kind == model.Coordinates {
		return pairColumns{}, false
	}
	for at, r := range s.rows[:min(len(s.rows), sampleLines)] {
		if len(r.fields) > sampleLines || r.census().numbers > 1 {
			break
		}
		from := slices.IndexFunc(r.fields, func(field string) bool { return fromHeading().MatchString(fold(field)) })
		to := slices.IndexFunc(r.fields, func(field string) bool { return toHeading().MatchString(fold(field)) })
		if from < 0 || to < 0 || at+1 == len(s.rows) {
			continue
		}
		isEdges := fold(r.at(from)) == "from" || fold(r.at(from)) == "source"
		next := s.rows[at+1]
		// Var1 and Var2 may also be coordinates, and cell1 and cell2 a matrix's columns.
		isText := !isNumber(next.at(from)) && !isNumber(next.at(to)) && !isMissing(next.at(to))
		isValued := slices.ContainsFunc(r.fields, func(field string) bool {
			return weightHeading().MatchString(fold(field)) || distanceHeading().MatchString(fold(field))
		})
		isIndexed := len(r.fields) <= 3 && (fold(r.at(from)) == "i" || strings.HasPrefix(fold(r.at(from)), "node")) && to == from+1 && from == 0 && isWholeRow(row{fields: next.fields[:1]})
		isMatrix := slices.Contains(r.fields, next.at(0)) && next.at(0) != ""
		if !isMatrix && (isEdges || isText || isValued || isIndexed || kind == model.Weights && r.census().words <= 3) && (s.separator != ' ' || len(r.fields) <= len(next.fields)) {
			return pairColumns{at, from, to, isEdges}, true
		}
	}
	return s.findBarePairs(kind)
}

// findBarePairs recognizes pairs by names that turn up in both columns.
func (s *sheet) findBarePairs(kind model.Kind) (pairColumns, bool) {
	if width := s.width(); width < 2 || width > 3 || len(s.rows) < 2 {
		return pairColumns{}, false
	}
	columns := pairColumns{header: -1, from: 0, to: 1}
	if s.rows[0].census().numbers == 0 && s.rows[1].census().numbers > 0 {
		columns.header = 0
	}
	rest := sheet{rows: s.rows[columns.header+1 : min(len(s.rows), 20*sampleLines)]}
	from, to := rest.column(0), rest.column(1)
	known := columns.header
	// An unknown header over names shows itself by being unlike them.
	if first := rest.rows[0]; len(from) > 2 && len(first.at(0)) > 2 && !slices.ContainsFunc(slices.Concat(from[1:], to[1:]), func(name string) bool {
		return 2*len(name) > min(len(first.at(0)), len(first.at(1)))
	}) {
		columns.header++
	}
	isNamed := rest.holdsText(0) && rest.holdsText(1) && !rest.holdsText(2) && slices.ContainsFunc(to, func(name string) bool { return slices.Contains(from, name) })
	isSquare := len(rest.rows) == s.width() && rest.hasZeroDiagonal() || !isNumber(from[0]) && !rest.holdsText(1) || len(rest.rows[0].fields) < 2
	found := isNamed || kind == model.Weights && !isSquare && len(rest.rows) != s.width() && s.rows[0].at(0) != ""
	if found && columns.header > known {
		s.remarks = append(s.remarks, fmt.Sprintf("with line %d as its header", s.rows[columns.header].line))
	}
	return columns, found
}

// valueColumn returns the column of weights or distances, or −1.
func (s *sheet) valueColumn(columns pairColumns) (int, error) {
	var numeric []int
	for c := range max(s.width(), len(s.header.fields)) {
		heading := s.header.at(c)
		switch {
		case c == columns.from || c == columns.to:
		case weightHeading().MatchString(fold(heading)) || distanceHeading().MatchString(fold(heading)):
			return c, nil
		case (!isNameHeading(heading) || heading == "" && c > columns.to) && !isLabelHeading(heading) && !s.holdsText(c) &&
			slices.ContainsFunc(s.rows, func(r row) bool { return r.at(c) != "" }):
			numeric = append(numeric, c)
		}
	}
	if len(numeric) > 1 {
		return 0, errors.New("several columns could hold the weights; head the right one \"weight\"")
	}
	return append(numeric, -1)[0], nil
}

func (s *sheet) readPairs(columns pairColumns, kind model.Kind) (*model.Source, error) {
	if columns.header >= 0 {
		s.header, s.rows = s.rows[columns.header], s.rows[columns.header+1:]
		longer := func(r row) bool { return len(r.fields) == len(s.header.fields)+1 }
		if all(s.rows, longer) && isCounting(s.column(0)) && (!isNumber(s.rows[0].at(1)) || s.separator == ' ') {
			s.header.fields = slices.Insert(s.header.fields, 0, "") // R's row numbers have no heading
			columns.from, columns.to = columns.from+1, columns.to+1
		}
		if s.dropNotes(); len(s.rows) > 1 && isSubheading(s.rows[0], s.header) && len(s.header.fields) > 2 {
			s.rows = s.rows[1:]
		}
	}
	value, err := s.valueColumn(columns)
	if err != nil {
		return nil, err
	}
	list := edgeList{asked: kind}
	if kind == "" {
		switch heading := fold(s.header.at(max(0, value))); {
		case value >= 0 && distanceHeading().MatchString(heading):
			kind = model.Distances
		case value < 0 || columns.isEdges || weightHeading().MatchString(heading):
			kind = model.Weights
		default:
			return nil, errors.New("it has a row for each pair of cells, and does not say what the numbers are; pass --input distances or --input weights")
		}
	}
	for _, r := range s.rows {
		if s.header.fields != nil && len(r.fields) > max(len(s.header.fields), value+1) {
			return nil, fmt.Errorf("line %d has more fields than the header; remove the extra one, and write decimals with a point", r.line)
		}
		weight := "1"
		if value >= 0 {
			weight = r.at(value)
		}
		if err := list.add(s, r.line, r.at(columns.from), r.at(columns.to), weight); err != nil {
			return nil, err
		}
	}
	if kind == model.Distances {
		return list.distances()
	}
	return list.weights()
}

// edgeList gathers pairs and their numbers.
type edgeList struct {
	roster
	asked model.Kind // what --input said
	edges []listedEdge
}

type listedEdge struct {
	cluster.Edge
	line int
}

func (l *edgeList) add(s *sheet, line int, from, to, weightText string) error {
	if from == "" || to == "" {
		return fmt.Errorf("line %d names only one cell; an edge needs two (give it weight 0 to list a cell that has no edge)", line)
	}
	a, err := l.number(from, line)
	if err != nil {
		return err
	}
	b, err := l.number(to, line)
	if err != nil {
		return err
	}
	place := func() string { return fmt.Sprintf("line %d, %s–%s", line, l.names[a], l.names[b]) }
	weight, err := s.number(weightText, place)
	if weight < 0 {
		return fmt.Errorf("%s is %s, but neither a weight nor a distance can be negative; correct it or remove the line", place(), weightText)
	}
	l.edges = append(l.edges, listedEdge{cluster.Edge{A: min(a, b), B: max(a, b), Weight: weight}, line})
	return err
}

// distinct returns each pair once, in order. A repeat must agree.
func (l *edgeList) distinct() (edges []cluster.Edge, err error) {
	slices.SortFunc(l.edges, func(e, f listedEdge) int {
		if order := cluster.CompareEdges(e.Edge, f.Edge); order != 0 {
			return order
		}
		return e.line - f.line
	})
	for at, e := range l.edges {
		if at == 0 || cluster.CompareEdges(e.Edge, l.edges[at-1].Edge) != 0 {
			edges = append(edges, e.Edge)
		} else if before := l.edges[at-1]; !sameNumber(e.Weight, before.Weight) {
			return nil, fmt.Errorf("line %d gives %s–%s as %s, but line %d gave %s; keep one of them",
				e.line, l.names[e.A], l.names[e.B], show(e.Weight), before.line, show(before.Weight))
		}
	}
	return edges, nil
}

func (l *edgeList) weights() (*model.Source, error) {
	source, err := l.source(model.Weights, l.asked, "edge list")
	if err != nil {
		return nil, err
	}
	edges, err := l.distinct()
	source.Edges = slices.DeleteFunc(edges, func(e cluster.Edge) bool { return e.Weight == 0 })
	return source, err
}

func (l *edgeList) distances() (*model.Source, error) {
	edges, err := l.distinct()
	if err != nil {
		return nil, err
	}
	if len(l.names) > model.MaxMatrixCells {
		return nil, errTooManyValues
	}
	source, err := l.source(model.Distances, l.asked, "")
	if err != nil {
		return nil, err
	}
	m := newSquare(l.names)
	for _, e := range edges {
		*m.at(int(e.A), int(e.B)) = e.Weight
	}
	err = m.finish(source)
	source.Form = "a row for each pair"
	return source, err
}
