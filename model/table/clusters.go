package table

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/set"
)

// WithClusterFiles reads the file that a partition's value names, if it names one.
// FILE:COLUMN chooses one of its columns.
func WithClusterFiles(
	ctx context.Context,
	source *model.Source,
	given ...model.Assignment,
) ([]model.Assignment, error) {
	given = slices.Clone(given)
	for at, a := range given {
		if a.Option != model.PartitionOption {
			continue
		}
		path, heading := a.Value, ""
		if colon := strings.LastIndex(path, ":"); colon > 0 && !isFile(path) {
			path, heading = path[:colon], path[colon+1:]
		}
		if !isFile(path) {
			if fileLike().MatchString(path) {
				return nil, fmt.Errorf("partition: there is no file %s; check the path", path)
			}
			continue
		}
		clusters, err := readClusters(ctx, source, path, heading)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, withoutChoices(err))
		}
		clusters.Origin, given[at].Given = a.Value, clusters
	}
	return given, nil
}

var fileLike = pattern(`(?i)\.(csv|tsv|txt|xlsx)$`)

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func readClusters(ctx context.Context, source *model.Source, path, heading string) (*model.GivenClusters, error) {
	s, err := splitFile(ctx, path)
	if err != nil {
		return nil, err
	}
	cellOf := indexOf(source.Cells)
	names := s.frameClusters(source, cellOf)
	c, err := s.clusterColumn(names, heading)
	if err != nil {
		return nil, err
	}
	clusters := &model.GivenClusters{Names: make([]string, source.Len())}
	if names != nil {
		if others := len(s.rows) - source.Len(); others > 0 {
			clusters.Notes = []string{fmt.Sprintf("%s also has %d cells that the table lacks", path, others)}
		}
		return clusters, s.fillClusters(clusters.Names, source, c, cellsNamed(s.fieldsOf(names), cellOf))
	}
	cells, err := s.cellsInOrder(source)
	if err != nil {
		return nil, err
	}
	order := "in order"
	if !slices.IsSorted(cells) {
		order = "in the order of the numbers in its first column"
	}
	clusters.Notes = []string{path + " does not name the table's cells, so its rows are taken " + order}
	return clusters, s.fillClusters(clusters.Names, source, c, cells)
}

// cellsNamed returns the cell that each field names, or −1.
func cellsNamed(fields []string, cellOf map[string]int) []int {
	cells := slices.Repeat([]int{-1}, len(fields))
	for at, field := range fields {
		if i, isKnown := cellOf[clean(field)]; isKnown {
			cells[at] = i
		}
	}
	return cells
}

// cellsInOrder returns the cell that each row is about, in a file that does not name them.
func (s *sheet) cellsInOrder(source *model.Source) ([]int, error) {
	first := s.fieldsOf(s.columns[0])
	switch {
	case len(s.rows) != source.Len():
		return nil, fmt.Errorf("it has %d rows for %d cells, and no column of their names, such as %s; "+
			"give each cell's name and its cluster", len(s.rows), source.Len(), source.Cells[0])
	case len(s.columns) == 1 || isCounting(first):
		return set.UpTo(source.Len()), nil
	case !isCounting(source.Cells):
		return nil, fmt.Errorf("its cells have names such as %s, but the table's are such as %s; use the same names",
			clip(first[0]), source.Cells[0])
	}
	// The rows may have been sorted after they were numbered, as pandas does it from 0 and R from 1.
	for base := range 2 {
		cells := cellsNamed(first, indexOf(numbered(source.Len(), base)))
		if isDistinct(first) && !slices.Contains(cells, -1) {
			return cells, nil
		}
	}
	return set.UpTo(source.Len()), nil
}

func indexOf(names []string) map[string]int {
	index := make(map[string]int, len(names))
	for i, name := range names {
		index[name] = i
	}
	return index
}

func splitFile(ctx context.Context, path string) (*sheet, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	in, err := readInput(file, path)
	if err != nil {
		return nil, err
	}
	r := &reader{}
	if isZip(string(in)) {
		return r.splitWorkbook(string(in))
	}
	return r.split(ctx, r.withoutComments(string(in)))
}

// frameClusters takes out the header, and returns the column that names most of the cells, or nil.
func (s *sheet) frameClusters(source *model.Source, cellOf map[string]int) (names *column) {
	isCell := func(field string) bool { _, found := cellOf[clean(field)]; return found }
	most := 0
	s.listColumns()
	for _, c := range head(s.columns, sampleLines) {
		fields := filter(s.fieldsOf(c), isCell)
		// Numbers that miss a numbered cell are another count, as pandas's is from 0.
		matches := len(setOf(fields))
		isOtherCount := isCounting(source.Cells) && matches < source.Len()
		if len(s.columns) > 1 && matches > max(most, source.Len()/2) && !isOtherCount {
			names, most = c, matches
		}
	}
	var hasHeader bool
	if names == nil {
		hasHeader = s.startsWithHeadings(source.Len())
	} else {
		first := s.rows[0]
		hasHeader = !isCell(first.at(names.index)) || len(first.fields) < len(s.columns)
	}
	if !hasHeader {
		return names
	}
	s.header, s.rows = s.rows[0], s.rows[1:]
	if len(s.header.fields) == widthOf(s.rows)-1 { // R's write.table gives the names no heading
		s.header.fields = slices.Insert(s.header.fields, 0, "")
	}
	for _, c := range s.columns {
		c.heading = clean(s.header.at(c.index))
	}
	return names
}

// startsWithHeadings judges a file that should have a row for each of n cells, and does not name them.
// The number of lines alone would hide one row too many or too few, and give each cell another's cluster.
func (s *sheet) startsWithHeadings(n int) bool {
	if len(s.rows) < 2 {
		return false
	}
	first, end := s.rows[0], len(s.columns)-1
	// If a table has no headings, pandas writes 0, 1, … over its columns and nothing over its index.
	isFromPandas := first.filled()[0] == "0" && isCounting(first.filled()) && (end == 0 || first.at(0) == "")
	if !isFromPandas && slices.Contains(fieldsAt(s.rows[1:], end), last(first.fields)) {
		return false
	}
	return len(s.rows) == n+1 || slices.ContainsFunc(first.fields, isLabelHeading)
}

var (
	activeClusters = pattern(`^(seuratclusters|ident|clusters?)$`)
	someClusters   = pattern(`^(leiden|louvain)|snnres|cluster|^graphbased$`)
)

func (s *sheet) clusterColumn(names *column, heading string) (*column, error) {
	if heading != "" {
		if c := s.findColumn(heading); c != nil {
			return c, nil
		}
		return nil, s.errNoColumn(heading)
	}
	others := filter(s.columns, func(c *column) bool { return c != names })
	if names == nil && len(others) > 1 && isDistinct(s.fieldsOf(others[0])) { // it numbers or names the rows
		others = others[1:]
	}
	for _, isHeaded := range []func(string) bool{activeClusters().MatchString, someClusters().MatchString} {
		if headed := filter(others, func(c *column) bool { return isHeaded(fold(c.heading)) }); len(headed) > 0 {
			others = headed
			break
		}
	}
	switch len(others) {
	case 0:
		return nil, errors.New("it has no column of clusters; give each cell's name and its cluster")
	case 1:
		return others[0], nil
	}
	return nil, fmt.Errorf("the clusters could be in %s; put the column after the file's name, as in FILE:%s",
		titlesOf(others), s.columnList(others[0]))
}

// fillClusters gives each cell its cluster's name. Cells holds the cell that each row is about, or −1.
func (s *sheet) fillClusters(names []string, source *model.Source, c *column, cells []int) error {
	for at, r := range s.rows {
		i, field := cells[at], r.at(c.index)
		switch {
		case i < 0:
		case names[i] != "":
			return fmt.Errorf("line %d gives %s a second cluster; keep one line for each cell", r.line, source.Cells[i])
		case field == "" || field == "NA" || strings.EqualFold(field, "nan"):
			return fmt.Errorf("line %d gives %s no cluster; fill it in", r.line, source.Cells[i])
		default:
			var err error
			if names[i], err = cleanName(field, r.line); err != nil {
				return err
			}
		}
	}
	if i := slices.Index(names, ""); i >= 0 {
		return fmt.Errorf("it has no line for the cell %s; give every cell of the table a cluster", source.Cells[i])
	}
	return nil
}
