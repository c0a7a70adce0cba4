package table

import (
	"cmp"
	"fmt"
	"math"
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

// These start a heading that states its column's role.
const (
	labelsPrefix    = string(model.AsLabels) + ": "
	positionsPrefix = string(model.AsPositions) + ": "
	measurePrefix   = "other numbers: "
)

// statedRoles gives the role for each prefix. A column of numbers that is left out becomes a measure.
var statedRoles = map[string]model.Role{
	labelsPrefix: model.AsLabels, positionsPrefix: model.AsPositions, measurePrefix: model.LeftOut,
}

// statedRole takes apart a heading such as "labels: donor". The role is "" for any other heading.
func statedRole(heading string) (string, model.Role) {
	for start, role := range statedRoles {
		if name, found := strings.CutPrefix(heading, start); found {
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

// holds returns a column's content, which is judged once.
func (s *sheet) holds(c *column) content {
	if c.content == 0 {
		c.content = s.judgeContent(c)
	}
	return c.content
}

// judgeContent looks at a column's first values. One that is partly numbers holds numbers, so
// that its first bad entry is refused, unless most of it is plain words.
func (s *sheet) judgeContent(c *column) content {
	const enoughNumbers = 3
	var numbers, dates, texts, filled int
	for i := 0; i < len(s.rows) && filled < sampleLines; i++ {
		switch field := s.rows[i].at(c.index); {
		case isNumber(field):
			numbers++
		case isMissing(field):
			continue
		case isSurelyText(field):
			texts++
		case isDate(field):
			dates++
		case !spoiled().MatchString(field):
			texts++
		}
		filled++
		if c.index > 0 && filled == enoughNumbers && numbers == filled {
			break
		}
	}
	isTextAndDates := numbers == 0 && texts+dates == filled
	mayBeNames := c.index == 0 && 2*texts == filled
	switch {
	case 2*texts > filled, texts > 0 && (isTextAndDates || mayBeNames):
		return holdsText
	case dates < filled || isAxisHeading(c.heading):
		return holdsNumbers
	case dates > 0:
		return holdsDates
	}
	return holdsNothing
}

// isSurelyText is a quick test that most names pass. A date or a spoiled number has a digit, a ! or a ?, or is Inf.
func isSurelyText(field string) bool {
	return !strings.ContainsAny(field, "0123456789!?") && !strings.HasSuffix(field, "nf")
}

func (s *sheet) isText(c *column) bool { return s.holds(c) == holdsText }

// isWhole reports whether the column starts with whole numbers and nothing else but gaps.
func (s *sheet) isWhole(c *column) bool {
	fits := func(r row) bool { return isWhole(r.at(c.index)) || isMissing(r.at(c.index)) }
	return s.holds(c) == holdsNumbers && all(head(s.rows, longSampleLines), fits)
}

// isRowNumbers reports whether a column counts the rows, under no heading in a header or as "1." and "2." do.
func (s *sheet) isRowNumbers(c *column) bool {
	if c.index == 0 && s.rows[0].at(0) == "1." && last(s.rows).at(0) == strconv.Itoa(len(s.rows))+"." {
		return true
	}
	return s.hasHeader() && isUnnamed(c.heading) && isCounting(s.fieldsOf(c))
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

// measures returns the columns of numbers that have no other role.
func (s *sheet) measures() (measures []model.Measure) {
	const most = 100 // a whole table of genes would take long to read, and could not be looked through
	for _, c := range s.columns {
		isSpare := !c.isBlank && cmp.Or(c.role, model.LeftOut) == model.LeftOut && c.heading != ""
		if !isSpare || len(measures) == most || s.holds(c) != holdsNumbers {
			continue
		}
		if values := s.valuesOf(c); values != nil {
			measures = append(measures, model.NewMeasure(model.Printable(c.heading), values))
		}
	}
	return measures
}

// valuesOf returns a column's numbers, with NaN in its gaps. It returns nil if the column holds anything else.
func (s *sheet) valuesOf(c *column) []float64 {
	values, hasNumber := make([]float64, len(s.rows)), false
	for i, r := range s.rows {
		value, isNumber := s.numbers.usable(r.at(c.index))
		switch {
		case isNumber:
			values[i], hasNumber = value, true
		case isMissing(r.at(c.index)):
			values[i] = math.NaN()
		default:
			return nil
		}
	}
	if !hasNumber {
		return nil
	}
	return values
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
	source.Measures = s.measures()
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
