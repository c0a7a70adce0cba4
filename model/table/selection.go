package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// These turn the lists of columns in Options into columns, and back.

// findColumn finds a column by its heading, or else by its number, which may follow a #.
func (s *sheet) findColumn(text string) *column {
	text = strings.TrimSpace(text)
	for _, key := range []func(string) string{clean, strings.ToLower, fold} {
		found := filter(s.columns, func(c *column) bool { return key(c.heading) == key(text) })
		if len(found) == 1 && key(text) != "" && (found[0].heading == text || !strings.ContainsAny(text, "#,.")) {
			return found[0]
		}
	}
	if number, _ := strconv.Atoi(strings.TrimPrefix(text, "#")); number >= 1 && number <= len(s.columns) {
		return s.columns[number-1]
	}
	return nil
}

// findColumns reads a list such as "A,B" or "FIRST..LAST".
func (s *sheet) findColumns(list string) (columns []*column, err error) {
	if c := s.findColumn(list); c != nil {
		return []*column{c}, nil
	}
	if list == "" || list == none {
		return nil, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		from, to := item, item
		if s.findColumn(item) == nil && strings.Contains(item, "..") {
			from, to, _ = strings.Cut(item, "..")
		}
		first, final := s.findColumn(from), s.findColumn(to)
		switch {
		case first == nil:
			return nil, s.errNoColumn(from)
		case final == nil:
			return nil, s.errNoColumn(to)
		case final.index < first.index:
			return nil, fmt.Errorf("%s comes after %s; write the range as %s..%s", from, to, to, from)
		}
		columns = append(columns, s.columns[first.index:final.index+1]...)
	}
	return columns, nil
}

func (s *sheet) errNoColumn(text string) error {
	if !s.hasHeader() {
		return fmt.Errorf("there is no column %q; with no header, give its number, from 1 to %d", text, len(s.columns))
	}
	const mostNamed = 12
	named := slices.DeleteFunc(slices.Clone(s.header.fields), func(heading string) bool { return heading == "" })
	if len(named) > mostNamed {
		named = slices.Concat(named[:mostNamed/2], []string{"…"}, named[len(named)-mostNamed/2:])
	}
	return fmt.Errorf("no single column is headed %q; give a column's number, or one of %s",
		text, strings.Join(named, ", "))
}

// columnList writes columns as findColumns reads them.
func (s *sheet) columnList(columns ...*column) string {
	const longestList = 3
	name := func(c *column) string {
		number := strconv.Itoa(c.index + 1)
		for _, text := range []string{c.heading, number} {
			if !strings.Contains(text, ",") && !strings.Contains(text, "..") && s.findColumn(text) == c {
				return text
			}
		}
		return "#" + number
	}
	var items []string
	for _, run := range runs(columns, (*column).place) {
		if len(run) > longestList {
			items = append(items, name(run[0])+".."+name(last(run)))
			continue
		}
		for _, c := range run {
			items = append(items, name(c))
		}
	}
	return strings.Join(items, ",")
}

// chosen is the role of what --columns names, until the kind of table says what the numbers are.
const chosen model.Role = "values"

var roleOfValues = map[model.Kind]model.Role{
	model.Distances: model.AsDistances, model.Weights: model.AsWeights, model.Lists: model.AsNeighbors,
}

// takeGivenRoles gives the columns the roles that the options name.
func (r *reader) takeGivenRoles() error {
	for _, option := range []struct {
		flag, list string
		role       model.Role
	}{
		{"names", r.given.Names, model.AsNames},
		{"labels", r.given.Labels, model.AsLabels},
		{"positions", r.given.Positions, model.AsPositions},
		{"columns", r.given.Columns, chosen},
	} {
		columns, err := r.findColumns(option.list)
		if err != nil {
			return fmt.Errorf("--%s: %w", option.flag, err)
		}
		if option.list == none || option.list != "" && option.role == model.AsPositions {
			assign(model.LeftOut, r.withRole(option.role)...) // in place of those that the headings state
		}
		for i, c := range columns {
			if c.rank > 0 {
				return fmt.Errorf("--%s: %s is named twice, and a column has one role; name it once",
					option.flag, c.title())
			}
			c.role, c.rank = option.role, i+1
		}
	}
	names, positions := r.withRole(model.AsNames), r.withRole(model.AsPositions)
	switch {
	case len(names) > 2:
		return fmt.Errorf("--names takes one column, or the two of a pair; it was given %s", titlesOf(names))
	case len(positions) != 0 && len(positions) != 2:
		return fmt.Errorf("positions take two columns, as in --positions UMAP_1,UMAP_2; there is %s",
			titlesOf(positions))
	case len(names) == 2:
		assign(model.AsPairs, names...)
	}
	return nil
}
