package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"snnlab/model"
	"snnlab/model/parallel"
)

// body is a sheet whose names and labels are set aside, leaving its numbers.
type body struct {
	*sheet
	names     []string // nil if the rows have none
	labels    []string
	labelName string
}

// numberWithUnit is a field such as "1.5 cm", which must not pass for a label.
var numberWithUnit = pattern(`^[-−(]?[$€£]?\d+[.,]\d+|^[-−]?\d+\s*(%|[µμumck]?m)$|^[$€£]\d|^\d{1,3}( \d{3})+$`)

func (s *sheet) holdsText(c int) bool {
	isText := func(r row) bool {
		field := r.at(c)
		return !isNumber(field) && !isMissing(field) && !numberWithUnit().MatchString(field)
	}
	hasNumber := func(r row) bool { return isNumber(r.at(c)) }
	rows := head(s.rows, sampleLines)
	if c > 0 && all(head(rows, 3), hasNumber) {
		return false
	}
	if c == 0 && s.header.fields == nil {
		return 2*count(rows, isText) >= len(rows)
	}
	isOnlyText := slices.ContainsFunc(rows, isText) && !slices.ContainsFunc(rows, hasNumber)
	return isOnlyText || mostly(rows, isText)
}

func isDistinct(fields []string) bool {
	seen := make(map[string]bool, len(fields))
	return all(fields, func(field string) bool {
		isNew := !seen[field]
		seen[field] = true
		return isNew
	})
}

// nameColumn returns the column that holds the names, or −1.
func (s *sheet) nameColumn(kind model.Kind) (int, error) {
	hasHeader := s.header.fields != nil
	for c, heading := range s.header.fields {
		if !isNameHeading(heading) {
			continue
		}
		// In a matrix, a later heading such as "cell" may be one cell's name.
		if c == 0 || fold(heading) != "" && !slices.Contains(s.column(0), heading) {
			return c, nil
		}
	}
	for c := range min(s.width(), sampleLines) {
		if !s.holdsText(c) || isLabelHeading(s.header.at(c)) {
			continue
		}
		isOnlyChoice := c == 0 && (!hasHeader || !s.holdsText(1))
		if isOnlyChoice || isDistinct(s.column(c)) {
			return c, nil
		}
	}
	for c := 1; c < s.width() && hasHeader; c++ {
		if s.header.at(c) == "" && isCounting(s.column(c)) {
			return c, nil
		}
	}
	if hasHeader && s.startsWithNames() {
		return 0, nil
	}
	if kind == "" && s.mayStartWithRowNumbers() {
		return 0, kindInDoubt("the first column counts the rows, so it could hold names or a coordinate; " +
			"head it \"cell\" for names, or pass --input coordinates to keep it as a coordinate")
	}
	return -1, nil
}

// startsWithNames reports whether the first column holds names, although its heading does not say so.
func (s *sheet) startsWithNames() bool {
	corner, first := s.header.at(0), s.column(0)
	repeatsHeader := len(s.header.fields) > 2 && slices.Equal(s.header.fields[1:], first)
	hasDistinctLabels := isLabelHeading(corner) && s.holdsText(0) && isDistinct(first)
	// R writes X for a blank heading.
	wasBlank := corner == "X" && (slices.Contains(s.header.fields, "x") || s.header.at(1) == "X1")
	return repeatsHeader || hasDistinctLabels || wasBlank && isCounting(first)
}

// mayStartWithRowNumbers reports whether the first column could be either row numbers or a coordinate.
func (s *sheet) mayStartWithRowNumbers() bool {
	first := s.column(0)
	isLargeEnough := len(first) > 3 && s.width() > 2
	if !isLargeEnough || !isCounting(first) || isAxisHeading(s.header.at(0)) {
		return false
	}
	isTriangle := len(s.rows[0].fields) != len(s.rows[1].fields)
	isBareSquare := s.header.fields == nil && s.width() == len(first)
	return !isTriangle && !isBareSquare && !s.hasZeroDiagonal()
}

// hasAddedRowNumbers reports whether a program put row numbers before the real names.
func (s *sheet) hasAddedRowNumbers() bool {
	if s.header.fields == nil || s.width() <= 2 {
		return false
	}
	corner, next := s.header.at(0), s.header.at(1)
	isUnnamed := isNameHeading(corner) && (fold(corner) == "" || len(fold(corner)) > len("unnamed"))
	if !isUnnamed || !isCounting(s.column(0)) {
		return false
	}
	if isNameHeading(next) {
		return true
	}
	return s.holdsText(1) && !isLabelHeading(next) && isDistinct(s.column(1))
}

// sortColumns takes out the names, the labels and any other text.
func (s *sheet) sortColumns(kind model.Kind) (*body, error) {
	for s.hasAddedRowNumbers() {
		s.dropColumn(0)
	}
	b := &body{sheet: s}
	c, err := s.nameColumn(kind)
	if err != nil {
		return nil, err
	}
	if c >= 0 {
		b.names, err = cleanNames(s.column(c), func(i int) int { return s.rows[i].line })
		if err != nil {
			return nil, err
		}
		s.dropColumn(c)
	}
	b.takeLabels()
	return b, nil
}

var summaryName = pattern(`^(mean|average|median|sd|std|stdev)$`)

// doubtRows refuses coordinates whose rows may be something other than cells.
func (b *body) doubtRows() error {
	const remedy = "or pass --input coordinates if each row is a cell"
	n := len(b.rows)
	isPair := func(r row) bool {
		a, errA := strconv.Atoi(r.at(0))
		z, errZ := strconv.Atoi(r.at(1))
		if errA != nil || errZ != nil || len(r.fields) != 3 {
			return false
		}
		return 0 <= a && a < z && z <= n+1
	}
	hasNames := b.names != nil
	hasAxisHeader := isAxisHeading(b.header.at(0))
	areNamedLikeAxes := hasNames && all(b.names, isAxisHeading) && fold(b.names[0]) != "y"
	switch {
	case n > 2 && hasNames && summaryName().MatchString(fold(b.names[n-1])):
		return kindInDoubt("line %d, %s, looks like a summary of the other rows; remove it, %s",
			b.rows[n-1].line, b.names[n-1], remedy)
	case areNamedLikeAxes && b.width() > n && !hasAxisHeader:
		return kindInDoubt("the rows are named %s and so on, like coordinates; "+
			"turn the table so that each row is a cell, %s", b.names[0], remedy)
	case n > 2 && !hasNames && !hasAxisHeader && all(b.rows, isPair):
		return kindInDoubt("each row could be two numbered cells and the weight between them; "+
			"pass --input weights if so, %s", remedy)
	}
	return nil
}

// holdsLabels reports whether a column's heading or its text marks it as labels.
func (s *sheet) holdsLabels(c int) bool {
	heading := s.header.at(c)
	return isLabelHeading(heading) || heading != "" && isNameHeading(heading) || s.holdsText(c)
}

// takeLabels keeps the first column of labels and drops any others.
func (b *body) takeLabels() {
	var cellOf []int // in a matrix, a cell may well be called "group"
	if len(b.names) <= len(b.header.fields)+1 {
		cellOf = matchHeadings(b.header.fields, b.names)
	}
	width := max(b.width(), len(b.header.fields))
	c := 0 // the column's place now that some before it are dropped
	for original := range width {
		heading := b.header.at(c)
		isCell := original < len(cellOf) && cellOf[original] >= 0
		lacksHeading := heading == "" && b.header.fields != nil
		if !b.holdsLabels(c) || isCell || lacksHeading {
			c++
			continue
		}
		if b.labels == nil {
			b.labels = b.column(c)
			b.labelName = clean(heading)
			for i, label := range b.labels {
				b.labels[i] = clean(label)
			}
			b.remarks = append(b.remarks, "labelled"+optional(" by ", b.labelName))
		} else {
			b.remarks = append(b.remarks, "without a column of text"+optional(" headed ", clean(heading)))
		}
		b.dropColumn(c)
	}
}

func optional(lead, text string) string {
	if text == "" {
		return ""
	}
	return lead + text
}

func (b *body) source(kind model.Kind, cells []string) (*model.Source, error) {
	if len(cells) < 2 {
		return nil, errTooFewCells
	}
	source := &model.Source{Kind: kind, Cells: cells}
	if len(b.labels) == len(cells) {
		source.Labels, source.LabelName = b.labels, b.labelName
	}
	return source, nil
}

func (b *body) readCoordinates(ctx context.Context) (*model.Source, error) {
	if b.names == nil {
		b.names = numbered(len(b.rows), 1)
	}
	source, err := b.source(model.Coordinates, b.names)
	if err != nil {
		return nil, err
	}
	width := len(b.header.fields)
	if b.header.fields == nil {
		width = len(b.rows[0].fields)
	}
	switch {
	case width == 0:
		return nil, errors.New("it has no column of numbers; " +
			"give each cell at least one coordinate, or head an edge list from,to")
	case width*len(b.rows) > model.MaxValues:
		return nil, errTooManyValues
	}
	for c := range width {
		source.Axes = append(source.Axes, clean(b.header.at(c)))
		if source.Axes[c] == "" || isNumber(source.Axes[c]) {
			source.Axes[c] = "x" + strconv.Itoa(c+1)
		}
	}
	source.Values = make([]float64, width*len(b.rows))
	return source, b.eachRow(ctx, func(i int, r row) (err error) {
		if len(r.fields) > width {
			return fmt.Errorf("line %d has %d values where the table has %d columns; "+
				"remove the extra one, and write decimals with a point", r.line, len(r.fields), width)
		}
		c := 0
		place := func() string { return fmt.Sprintf("line %d, %s of cell %s", r.line, source.Axes[c], source.Cells[i]) }
		values := source.Row(i)
		for ; c < width; c++ {
			values[c], err = b.number(r.at(c), place)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// eachRow reads the rows on all cores and returns the earliest row's error.
func (s *sheet) eachRow(ctx context.Context, read func(i int, r row) error) error {
	const batch = 128
	failures := make([]error, (len(s.rows)+batch-1)/batch)
	err := parallel.Each(ctx, "reading the table", len(failures), func(_ context.Context, _, at int) error {
		end := min(len(s.rows), (at+1)*batch)
		for i := at * batch; i < end && failures[at] == nil; i++ {
			failures[at] = read(i, s.rows[i])
		}
		return failures[at]
	})
	if at := slices.IndexFunc(failures, func(err error) bool { return err != nil }); at >= 0 {
		return failures[at]
	}
	return err
}
