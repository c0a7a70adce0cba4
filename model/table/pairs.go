package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/graph"
)

var (
	fromHeading     = pattern(`^(from|source|i|(var|node|cell|item|vertex|point)[1a])$`)
	toHeading       = pattern(`^(to|target|j|(var|node|cell|item|vertex|point)[2b])$`)
	weightHeading   = pattern(`^(w|(edge)?weights?|similarity|jaccard)$`)
	distanceHeading = pattern(`^(d|dist|distances?)$`)
)

func isValueHeading(text string) bool {
	return weightHeading().MatchString(fold(text)) || distanceHeading().MatchString(fold(text))
}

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
	for at, r := range head(s.rows, sampleLines) {
		if len(r.fields) > sampleLines || r.census().numbers > 1 {
			break
		}
		from := slices.IndexFunc(r.fields, func(field string) bool { return fromHeading().MatchString(fold(field)) })
		to := slices.IndexFunc(r.fields, func(field string) bool { return toHeading().MatchString(fold(field)) })
		if from < 0 || to < 0 || at+1 == len(s.rows) {
			continue
		}
		heading := fold(r.at(from))
		isEdges := heading == "from" || heading == "source"
		next := s.rows[at+1]
		// Var1 and Var2 may also be coordinates, and cell1 and cell2 a matrix's columns.
		isText := !isNumber(next.at(from)) && !isNumber(next.at(to)) && !isMissing(next.at(to))
		isValued := slices.ContainsFunc(r.fields, isValueHeading)
		startsWithPair := from == 0 && to == 1 && len(r.fields) <= 3
		isIndexHeading := heading == "i" || strings.HasPrefix(heading, "node")
		isIndexed := startsWithPair && isIndexHeading && isWholeRow(row{fields: next.fields[:1]})
		isAskedFor := kind == model.Weights && r.census().words <= 3
		looksLikePairs := isEdges || isText || isValued || isIndexed || isAskedFor
		isMatrix := slices.Contains(r.fields, next.at(0)) && next.at(0) != ""
		isSentence := s.separator == ' ' && len(r.fields) > len(next.fields)
		if looksLikePairs && !isMatrix && !isSentence {
			return pairColumns{header: at, from: from, to: to, isEdges: isEdges}, true
		}
	}
	return s.findBarePairs(kind)
}

// findBarePairs recognizes pairs by names that turn up in both columns.
func (s *sheet) findBarePairs(kind model.Kind) (pairColumns, bool) {
	width := s.width()
	if width < 2 || width > 3 || len(s.rows) < 2 {
		return pairColumns{}, false
	}
	columns := pairColumns{header: -1, from: 0, to: 1}
	if s.rows[0].census().numbers == 0 && s.rows[1].census().numbers > 0 {
		columns.header = 0
	}
	rest := sheet{rows: head(s.rows, longSampleLines)[columns.header+1:]}
	from, to := rest.column(0), rest.column(1)
	known := columns.header
	if startsWithHeadings(from, to) {
		columns.header++
	}
	isInFrom := func(name string) bool { return slices.Contains(from, name) }
	hasTwoTexts := rest.holdsText(0) && rest.holdsText(1) && !rest.holdsText(2)
	isNamed := hasTwoTexts && slices.ContainsFunc(to, isInFrom)
	hasRowNames := !isNumber(from[0]) && !rest.holdsText(1)
	isTriangle := len(rest.rows[0].fields) < 2
	mayBeMatrix := len(rest.rows) == width || hasRowNames || isTriangle || s.rows[0].at(0) == ""
	found := isNamed || kind == model.Weights && !mayBeMatrix
	if found && columns.header > known {
		s.remarks = append(s.remarks, fmt.Sprintf("with line %d as its header", s.rows[columns.header].line))
	}
	return columns, found
}

// startsWithHeadings recognizes an unknown header over two columns of names:
// its words are at least twice as long as any name.
func startsWithHeadings(from, to []string) bool {
	if len(from) <= 2 || len(from[0]) <= 2 {
		return false
	}
	shorter := min(len(from[0]), len(to[0]))
	return all(slices.Concat(from[1:], to[1:]), func(name string) bool { return 2*len(name) <= shorter })
}

// valueColumn returns the column of weights or distances, or −1.
func (s *sheet) valueColumn(columns pairColumns) (int, error) {
	var numeric []int
	for c := range max(s.width(), len(s.header.fields)) {
		heading := s.header.at(c)
		isNames := isNameHeading(heading) && (heading != "" || c <= columns.to)
		isFilled := func(r row) bool { return r.at(c) != "" }
		switch {
		case c == columns.from || c == columns.to:
		case isValueHeading(heading):
			return c, nil
		case isNames || isLabelHeading(heading) || s.holdsText(c):
		case slices.ContainsFunc(s.rows, isFilled):
			numeric = append(numeric, c)
		}
	}
	switch len(numeric) {
	case 0:
		return -1, nil
	case 1:
		return numeric[0], nil
	}
	return 0, errors.New("several columns could hold the weights; head the right one \"weight\"")
}

func (s *sheet) readPairs(columns pairColumns, kind model.Kind) (*model.Source, error) {
	if columns.header >= 0 {
		s.header, s.rows = s.rows[columns.header], s.rows[columns.header+1:]
		longer := func(r row) bool { return len(r.fields) == len(s.header.fields)+1 }
		hasRowNumbers := all(s.rows, longer) && isCounting(s.column(0))
		if hasRowNumbers && (!isNumber(s.rows[0].at(1)) || s.separator == ' ') {
			s.header.fields = slices.Insert(s.header.fields, 0, "") // R's row numbers have no heading
			columns.from, columns.to = columns.from+1, columns.to+1
		}
		s.dropNotes()
		if len(s.rows) > 1 && isSubheading(s.rows[0], s.header) && len(s.header.fields) > 2 {
			s.rows = s.rows[1:]
		}
	}
	value, err := s.valueColumn(columns)
	if err != nil {
		return nil, err
	}
	list := edgeList{asked: kind}
	if kind == "" {
		heading := fold(s.header.at(max(0, value)))
		switch {
		case value >= 0 && distanceHeading().MatchString(heading):
			kind = model.Distances
		case value < 0 || columns.isEdges || weightHeading().MatchString(heading):
			kind = model.Weights
		default:
			return nil, kindInDoubt("it has a row for each pair of cells, and does not say what the numbers are; " +
				"pass --input distances or --input weights")
		}
	}
	for _, r := range s.rows {
		if s.header.fields != nil && len(r.fields) > max(len(s.header.fields), value+1) {
			return nil, fmt.Errorf("line %d has more fields than the header; "+
				"remove the extra one, and write decimals with a point", r.line)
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
	graph.Edge
	line int
}

func (l *edgeList) add(s *sheet, line int, from, to, weightText string) error {
	if from == "" || to == "" {
		return fmt.Errorf("line %d names only one cell; "+
			"an edge needs two (give it weight 0 to list a cell that has no edge)", line)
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
	if err != nil {
		return err
	}
	if weight < 0 {
		return fmt.Errorf("%s is %s, but neither a weight nor a distance can be negative; "+
			"correct it or remove the line", place(), weightText)
	}
	edge := graph.Edge{A: min(a, b), B: max(a, b), Weight: weight}
	l.edges = append(l.edges, listedEdge{edge, line})
	return nil
}

// distinct returns each pair once, in order. A repeat must agree.
func (l *edgeList) distinct() (edges []graph.Edge, err error) {
	slices.SortFunc(l.edges, func(e, f listedEdge) int {
		if order := graph.CompareEdges(e.Edge, f.Edge); order != 0 {
			return order
		}
		return e.line - f.line
	})
	for at, e := range l.edges {
		if at == 0 || graph.CompareEdges(e.Edge, l.edges[at-1].Edge) != 0 {
			edges = append(edges, e.Edge)
			continue
		}
		before := l.edges[at-1]
		if !sameNumber(e.Weight, before.Weight) {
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
	if err != nil {
		return nil, err
	}
	source.Edges = slices.DeleteFunc(edges, func(e graph.Edge) bool { return e.Weight == 0 })
	return source, nil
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
