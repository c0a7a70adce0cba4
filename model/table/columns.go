package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/layout"
)

// column is one column of a sheet. Its role is "" until it gets one.
type column struct {
	index   int
	heading string
	role    model.Role
	isBlank bool // it has neither a heading nor a field, so it needs no role
	isCell  bool // it is one cell's column of a square table
	rank    int  // its place in the option that gave it its role, from 1
	content content
}

// content is what most of a column's fields are. The zero content is not yet known.
type content int

const (
	holdsNumbers content = iota + 1
	holdsText
	holdsDates
	holdsNothing
)

func (c *column) place() int { return c.index }

func (c *column) title() string { return cmp.Or(c.heading, "column "+strconv.Itoa(c.index+1)) }

func titlesOf(columns []*column) string {
	const mostNamed = 4
	var titles []string
	for _, c := range head(columns, mostNamed) {
		titles = append(titles, c.title())
	}
	if more := len(columns) - mostNamed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(titles, ", "), more)
	}
	return strings.Join(titles, ", ")
}

// statedRole takes apart a heading such as "labels: donor". The role is "" for any other heading.
func statedRole(heading string) (string, model.Role) {
	for _, role := range []model.Role{model.AsLabels, model.AsPositions} {
		if name, found := strings.CutPrefix(heading, string(role)+": "); found {
			return name, role
		}
	}
	return heading, ""
}

func (s *sheet) listColumns() {
	s.columns = make([]*column, max(len(s.header.fields), widthOf(s.rows)))
	for i := range s.columns {
		c := &column{index: i, heading: clean(s.header.at(i))}
		c.isBlank = c.heading == "" && all(s.rows, func(r row) bool { return r.at(i) == "" })
		if i > 0 {
			c.heading, c.role = statedRole(c.heading)
		}
		s.columns[i] = c
	}
}

func (s *sheet) fieldsOf(c *column) []string { return fieldsAt(s.rows, c.index) }

// withRole returns the columns that have a role, or for "" those that are still free.
func (s *sheet) withRole(role model.Role) []*column {
	columns := filter(s.columns, func(c *column) bool { return c.role == role && !c.isBlank })
	rank := func(c *column) int { return cmp.Or(c.rank, len(s.columns)+1) }
	slices.SortStableFunc(columns, func(a, b *column) int { return rank(a) - rank(b) })
	return columns
}

func (s *sheet) free() []*column { return s.withRole("") }

func assign(role model.Role, columns ...*column) {
	for _, c := range columns {
		c.role = role
	}
}

// holds judges a column by its first values. One that is partly numbers holds numbers, so
// that its first bad entry is refused, unless most of it is plain words.
func (s *sheet) holds(c *column) content {
	const enoughNumbers = 3
	var numbers, dates, texts, filled int
	for i := 0; c.content == 0 && i < len(s.rows) && filled < sampleLines; i++ {
		switch field := s.rows[i].at(c.index); {
		case isNumber(field):
			numbers++
		case isMissing(field):
			continue
		case !isDigit(field[0]) && !strings.ContainsAny(field, "0123456789!?") && !strings.HasSuffix(field, "nf"):
			texts++ // most names need no pattern
		case isDate(field):
			dates++
		case !spoiled().MatchString(field):
			texts++
		}
		if filled++; c.index > 0 && filled == enoughNumbers && numbers == filled {
			break
		}
	}
	switch {
	case c.content != 0:
	case 2*texts > filled || texts > 0 && (numbers == 0 && texts+dates == filled || c.index == 0 && 2*texts == filled):
		c.content = holdsText
	case dates < filled || isAxisHeading(c.heading):
		c.content = holdsNumbers
	case dates > 0:
		c.content = holdsDates
	default:
		c.content = holdsNothing
	}
	return c.content
}

func (s *sheet) isText(c *column) bool { return s.holds(c) == holdsText }

// isWhole reports whether the column starts with whole numbers and nothing else but gaps.
func (s *sheet) isWhole(c *column) bool {
	fits := func(r row) bool { return isWhole(r.at(c.index)) || isMissing(r.at(c.index)) }
	return s.holds(c) == holdsNumbers && all(head(s.rows, longSampleLines), fits)
}

// isRowNumbers reports whether a column has no heading in a header, and counts the rows.
func (s *sheet) isRowNumbers(c *column) bool {
	return s.hasHeader() && isUnnamed(c.heading) && isCounting(s.fieldsOf(c))
}

// findColumn finds a column by its heading, or else by its number, which may follow a #.
func (s *sheet) findColumn(text string) *column {
	text = strings.TrimSpace(text)
	for _, key := range []func(string) string{clean, strings.ToLower, fold} {
		found := filter(s.columns, func(c *column) bool { return key(c.heading) == key(text) })
		if len(found) == 1 && key(text) != "" && (found[0].heading == text || !strings.ContainsAny(text, "#,.")) {
			return found[0]
		}
	}
	if number, err := strconv.Atoi(strings.TrimPrefix(text, "#")); err == nil && number >= 1 && number <= len(s.columns) {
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
	return fmt.Errorf("no single column is headed %q; give a column's number, or one of %s", text, strings.Join(named, ", "))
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
				return fmt.Errorf("--%s: %s is named twice, and a column has one role; name it once", option.flag, c.title())
			}
			c.role, c.rank = option.role, i+1
		}
	}
	names, positions := r.withRole(model.AsNames), r.withRole(model.AsPositions)
	switch {
	case len(names) > 2:
		return fmt.Errorf("--names takes one column, or the two of a pair; it was given %s", titlesOf(names))
	case len(positions) != 0 && len(positions) != 2:
		return fmt.Errorf("positions take two columns, as in --positions UMAP_1,UMAP_2; there is %s", titlesOf(positions))
	case len(names) == 2:
		assign(model.AsPairs, names...)
	}
	return nil
}

// roles returns what became of each column. A square table with nothing else in it needs no list.
func (s *sheet) roles() (columns []model.Column) {
	isPlain := true
	for _, c := range filter(s.columns, func(c *column) bool { return !c.isBlank }) {
		columns = append(columns, model.Column{Title: c.title(), Role: cmp.Or(c.role, model.LeftOut)})
		isPlain = isPlain && (c.role == model.AsNames || c.isCell)
	}
	if isPlain {
		return nil
	}
	return columns
}

// addLabelsAndPositions copies those columns to a source that has one cell for each row.
func (s *sheet) addLabelsAndPositions(source *model.Source) (err error) {
	labelled, positions := s.withRole(model.AsLabels), s.withRole(model.AsPositions)
	if source.Len() != len(s.rows) {
		assign(model.LeftOut, append(labelled, positions...)...)
		return nil
	}
	for _, c := range labelled {
		labels := s.fieldsOf(c)
		for i, field := range labels {
			if labels[i], err = cleanText(field, s.rows[i].line); err != nil {
				return err
			}
		}
		source.LabelColumns = append(source.LabelColumns, model.LabelColumn{Name: c.heading, Labels: labels})
	}
	if len(positions) == 0 {
		return nil
	}
	source.LayoutAxes = []string{positions[0].title(), positions[1].title()}
	for i, r := range s.rows {
		var at [2]float64
		for axis, c := range positions {
			var ok bool
			if at[axis], ok = s.numbers.usable(r.at(c.index)); !ok {
				return s.errEntry(r, c, source.Cells[i])
			}
		}
		source.Layout = append(source.Layout, layout.Point{X: at[0], Y: at[1]})
	}
	return nil
}
