package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
)

// findPairs reports whether each row is a pair of cells, by its headings or by names that appear in two columns.
func (r *reader) findPairs() bool {
	if len(r.withRole(model.AsPairs)) == 2 {
		return true
	}
	if r.given.Names != "" || r.given.Kind == model.Coordinates || r.given.Kind == model.Lists || r.isSquareByNames() {
		return false
	}
	ends := r.headedPairs()
	if ends == nil {
		ends = r.barePairs()
	}
	for i, c := range ends {
		c.role, c.rank = model.AsPairs, i+1
	}
	return ends != nil
}

// isSquareByNames reports whether the first rows are named in the header, where any word may be a cell's name.
func (s *sheet) isSquareByNames() bool {
	isInHeader := func(r row) bool { return r.at(0) != "" && slices.Contains(s.header.fields, r.at(0)) }
	return len(s.rows) > 1 && mostly(head(s.rows, 3), isInHeader) && strings.Join(s.header.fields, ",") != edgesHeader
}

// headedPairs returns the two columns that are headed as the ends of an edge, or nil.
func (r *reader) headedPairs() []*column {
	from := slices.IndexFunc(r.header.fields, isFromHeading)
	to := slices.IndexFunc(r.header.fields, isToHeading)
	isSentence := r.separator == ' ' && to != from+1
	if from < 0 || to < 0 || isSentence || r.isHeaderComment && r.given.Kind == "" {
		return nil
	}
	ends := []*column{r.columns[from], r.columns[to]}
	// Var1 and Var2, or i and j, may also be coordinates.
	heading := fold(ends[0].heading)
	isPlain := strings.HasPrefix(heading, "from") || strings.HasPrefix(heading, "s")
	isNodes := strings.HasPrefix(heading, "node") && r.isWhole(ends[0])
	hasValues := slices.ContainsFunc(r.header.fields, func(heading string) bool { return kindHeaded(heading) != "" })
	areNames := all(ends, r.isText)
	mayBeNumberedCells := r.header.at(0) != "cell" && (isPlain || all(ends, r.isWhole))
	isMeantAsPairs := isPlain || isNodes || hasValues || r.given.Kind != ""
	if areNames || mayBeNumberedCells && isMeantAsPairs {
		return ends
	}
	return nil
}

// barePairs returns the first two columns if their names show that they are the ends of an edge, and else nil.
func (r *reader) barePairs() []*column {
	free := filter(head(r.free(), sampleLines), func(c *column) bool { return !r.isRowNumbers(c) })
	startsWithNames := len(free) >= 2 && all(free[:2], r.isText)
	if !startsWithNames || headsLists(r.header) {
		return nil
	}
	isOfOneCell := func(c *column) bool { return isLabelHeading(c.heading) || isAxisHeading(c.heading) }
	describesOneCell := slices.ContainsFunc(free[:2], isOfOneCell) || count(free, isOfOneCell) > 1
	if r.given.Kind == "" && describesOneCell || r.holdsLists(free[0], free[1]) {
		return nil
	}
	start := head(r.rows, longSampleLines)
	hasLoneCell := slices.ContainsFunc(start, func(line row) bool { return line.at(free[1].index) == "" })
	hasThirdName := len(free) > 2 && r.isText(free[2])
	isOneRowEach := isDistinct(r.fieldsOf(free[0]))
	recur := namesRecur(start, free[0].index, free[1].index)
	isHeadedAsNames := r.hasHeader() && isNameHeading(free[0].heading)
	switch {
	case isOneRowEach && (hasLoneCell || hasThirdName && (recur || r.given.Kind == "")):
		return nil // these are lists
	case recur && (len(free) <= 3 || !isOneRowEach), r.given.Kind != "":
		return free[:2]
	case len(free) == 2 && !isHeadedAsNames && len(r.withRole(chosen)) == 0:
		return free[:2]
	}
	return nil
}

// namesRecur reports whether some name appears in both columns.
func namesRecur(rows []row, a, b int) bool {
	names := setOf(fieldsAt(rows, a))
	return slices.ContainsFunc(rows, func(r row) bool {
		name := r.at(b)
		return names[name] && !isNumber(name) && !isMissing(name)
	})
}

var pairName = pattern(`^(.+?)\s*(?:-+|[–—/]| to )\s*(.+?)\s*[=:]?$`)

// pairsNamed takes apart names such as A-B. It returns nil unless all are such, and some cell is at both ends.
func pairsNamed(names []string) (pairs []row) {
	for _, name := range names {
		m := pairName().FindStringSubmatch(name)
		if m == nil || isNumber(m[1]) != isNumber(m[2]) {
			return nil
		}
		pairs = append(pairs, row{fields: m[1:]})
	}
	if !namesRecur(pairs, 0, 1) {
		return nil
	}
	return pairs
}

// readNamedPairs reads one number for each name such as A-B.
func (r *reader) readNamedPairs(b *body, pairs []row) (*model.Source, error) {
	kind, value := r.given.Kind, b.columns[0]
	if kind != model.Weights && kind != model.Distances {
		distances := asKind(model.Distances, "each row is a pair and its distance")
		weights := asKind(model.Weights, "each row is an edge and its weight")
		weights.IsLikely = kindHeaded(value.heading) == model.Weights
		distances.IsLikely = !weights.IsLikely
		return nil, ask("a name such as "+b.names[0]+" could be one cell, or a pair of cells",
			asKind(model.Coordinates, "each row is a cell"), distances, weights)
	}
	var list edgeList
	for i, line := range b.rows {
		if err := list.add(r.sheet, writtenPair{line.line, pairs[i].at(0), pairs[i].at(1), line.at(0)}); err != nil {
			return nil, err
		}
	}
	assign(model.LeftOut, r.withRole(model.AsLabels)...)
	assign(model.AsPairs, r.withRole(model.AsNames)...)
	value.role = roleOfValues[kind]
	return r.sourceOf(&list, kind)
}

// pairValues finds the column of weights or distances, which may be nil, and which of the two it holds.
func (r *reader) pairValues() (value *column, kind model.Kind, err error) {
	kind = r.given.Kind
	candidates := r.withRole(chosen)
	if r.given.Columns == "" {
		candidates = r.valueCandidates()
	} else if len(candidates) > 1 {
		return nil, "", fmt.Errorf("--columns takes one column for pairs, not %s", titlesOf(candidates))
	}
	switch {
	case len(candidates) == 0 && kind == model.Distances:
		return nil, "", errors.New("it has pairs of cells but no column of distances; add one, or leave out --input")
	case len(candidates) == 0:
		return nil, model.Weights, nil
	case len(candidates) == 1 && kind != "":
		return candidates[0], kind, nil
	case len(candidates) == 1 && kindHeaded(candidates[0].heading) != "":
		return candidates[0], kindHeaded(candidates[0].heading), nil
	}
	return nil, "", r.doubtValues(candidates)
}

// valueCandidates returns the columns that are headed as weights or distances, or else every column of measurements.
func (r *reader) valueCandidates() []*column {
	free := r.free()
	for _, fits := range []func(*column) bool{
		func(c *column) bool { return r.given.Kind != "" && kindHeaded(c.heading) == r.given.Kind },
		func(c *column) bool { return kindHeaded(c.heading) != "" },
	} {
		if headed := filter(free, fits); len(headed) > 0 {
			return headed
		}
	}
	return filter(free, func(c *column) bool {
		isNamed := c.heading != "" && isNameHeading(c.heading) || identifierHeading().MatchString(fold(c.heading))
		isIndex := r.hasHeader() && c.index == 0 && isUnnamed(c.heading)
		return r.holds(c) == holdsNumbers && !isIndex && !isLabelHeading(c.heading) && (!isNamed || !r.isWhole(c))
	})
}

func (r *reader) doubtValues(candidates []*column) error {
	const mostOffered = 4
	var choices []Choice
	for _, c := range head(candidates, mostOffered) {
		var named Options
		if len(candidates) > 1 {
			named.Columns = r.columnList(c)
		}
		for _, kind := range []model.Kind{model.Weights, model.Distances} {
			if headed := kindHeaded(c.heading); headed == "" || headed == kind {
				named.Kind = kind
				choices = append(choices, Choice{If: fmt.Sprintf("%s holds %s", c.title(), kind), Options: named})
			}
		}
	}
	if r.hasColumns && r.given.Columns == "" {
		choices = append(choices, Choice{If: "every edge weighs 1", Options: Options{Columns: none}})
	}
	return ask("it has a row for each pair of cells, and does not say how to use the numbers in "+titlesOf(candidates),
		choices...)
}

func (r *reader) readPairs() (*model.Source, error) { return r.readPairsInto(&edgeList{}) }

// readPairsInto reads a row for each pair. The list may already name some cells.
func (r *reader) readPairsInto(list *edgeList) (*model.Source, error) {
	ends := r.withRole(model.AsPairs)
	value, kind, err := r.pairValues()
	if err != nil {
		return nil, err
	}
	for _, c := range filter(r.columns, func(c *column) bool { return c.role != model.AsPairs }) {
		c.role = model.LeftOut
	}
	width := len(r.header.fields)
	if value != nil {
		value.role = roleOfValues[kind]
		width = max(width, value.index+1)
	}
	list.edges = make([]listedEdge, 0, len(r.rows))
	for _, line := range r.rows {
		if r.hasHeader() && len(line.fields) > width {
			return nil, errExtraFields(line, len(r.header.fields))
		}
		pair := writtenPair{line: line.line, from: line.at(ends[0].index), to: line.at(ends[1].index), value: "1"}
		if value != nil {
			pair.value = line.at(value.index)
		}
		if r.given.SkipMissing && (isMissing(pair.value) || pair.lacksCell()) {
			r.account.Omit(line.line, missingValue)
			continue
		}
		if err := list.add(r.sheet, pair); err != nil {
			return nil, err
		}
	}
	for _, name := range r.vertices.fields {
		if _, err := list.declare(name, r.vertices.line); err != nil {
			return nil, err
		}
	}
	return r.sourceOf(list, kind)
}
