package explain

import (
	"cmp"
	"slices"

	"snnlab/model"
)

// Tone says what a piece of a page means. Whatever shows the page picks a look for it.
type Tone int

// The tones. From Cluster up, each is one cluster's.
const (
	Plain Tone = iota
	Faint
	Strong
	Selected
	Changed
	Removed
	Good
	Bad
	Cluster
)

// ClusterTone returns cluster c's tone.
func ClusterTone[T int | int32](c T) Tone { return Cluster + Tone(c) }

var brackets = [][2]string{{"(", ")"}, {"[", "]"}, {"<", ">"}, {"{", "}"}, {"/", "/"}, {"|", "|"}, {`\`, `\`}}

// Bracket marks text as belonging to cluster c by shape, for those who see no colour.
func Bracket(c int, text string) string {
	pair := brackets[c%len(brackets)]
	return pair[0] + text + pair[1]
}

// Entry is one entry of a table.
type Entry struct {
	Text  string
	Aside string // shown after the text, more quietly
	Tone  Tone
	Given bool // known before the step is worked, so never hidden
}

func text(s string) Entry             { return Entry{Text: s} }
func given(s string) Entry            { return Entry{Text: s, Given: true} }
func toned(s string, tone Tone) Entry { return Entry{Text: s, Tone: tone} }

// Column heads a column.
type Column struct {
	Title   string
	Numeric bool // aligned to the right
	Loose   bool // holds names or words, which may be cut short; a number never is
}

// Table is a table with a cursor. Entries are worked out only when asked for,
// so one with 50,000 columns costs no more than what is visible.
type Table struct {
	Title         string
	Rows, Columns int
	Column        func(column int) Column
	Entry         func(row, column int) Entry
	Notes         []Entry // lines under the table

	Row      int  // the cursor's row
	Focus    int  // the column to keep in view
	IsMatrix bool // the cursor is on the entry at Focus, not on a whole row
	Select   func(row, column int) Place
	Changed  func(row int) bool // nil if no row is marked

	// Apply, if not nil, gives the settings that the selected row stands for.
	Apply     func(model.Settings) model.Settings
	ApplyHelp string

	EachRowWorked bool // a full account shows every row's arithmetic, not only the cursor's
	WorthPrinting int  // if not 0, a full account stops after this many rows
}

func left(title string) Column    { return Column{Title: title, Loose: true} }
func figures(title string) Column { return Column{Title: title} }
func right(title string) Column   { return Column{Title: title, Numeric: true} }

// list sets a table that is worked out a row at a time.
func (p *writer) list(title string, columns []Column, rows int, row func(r int) []Entry) *Table {
	t := &p.page.Table
	t.Title, t.Rows, t.Columns = title, rows, len(columns)
	t.Column = func(c int) Column { return columns[c] }
	last, cells := -1, []Entry(nil)
	t.Entry = func(r, c int) Entry {
		if r != last {
			last, cells = r, row(r)
		}
		if c >= len(cells) {
			return Entry{Given: true}
		}
		return cells[c]
	}
	return t
}

// byRow makes the cursor a plain row number, starting at the given row.
func (p *writer) byRow(start int) int {
	t := &p.page.Table
	t.Row = max(0, min(cmp.Or(p.Row, start+1), t.Rows)-1)
	t.Select = func(r, _ int) Place {
		place := p.Place
		place.Row = r + 1
		return place
	}
	return t.Row
}

// byPair puts the cursor on the selected pair, or on the next one listed.
func (p *writer) byPair(pairs [][2]int) {
	t := &p.page.Table
	if len(pairs) == 0 {
		return
	}
	t.Row = slices.IndexFunc(pairs, func(pair [2]int) bool { return pair == [2]int{p.A, p.B} || pair == [2]int{p.B, p.A} })
	if t.Row < 0 {
		t.Row = max(0, slices.IndexFunc(pairs, func(pair [2]int) bool { return pair[0] == p.A || pair[1] == p.A }))
	}
	p.A, p.B = pairs[t.Row][0], pairs[t.Row][1]
	t.Select = func(r, _ int) Place { return p.with(pairs[r][0], pairs[r][1]) }
}

// atEntry returns the place at an entry of a table whose rows are not cells.
func (p *writer) atEntry(row, column int) Place {
	place := p.Place
	place.Row, place.Column = row+1, max(column, 1)
	return place
}

func (p *writer) with(a, b int) Place {
	place := p.Place
	place.A, place.B = a, b
	return place
}

// MatrixOf returns a table with a row and a column for each of n cells.
func MatrixOf(names Names, n int, entry func(i, j int) Entry) Table {
	return Table{
		Rows: n, Columns: n + 1, IsMatrix: true,
		Column: func(c int) Column {
			if c == 0 {
				return left("")
			}
			return right(names.Name(c - 1))
		},
		Entry: func(r, c int) Entry {
			if c == 0 {
				return Entry{Text: names.Name(r), Tone: Strong, Given: true}
			}
			return entry(r, c-1)
		},
	}
}

func (p *writer) matrix(title string, entry func(i, j int) Entry) {
	t := &p.page.Table
	*t = MatrixOf(p.Names, p.w.Len(), entry)
	t.Title, t.Row, t.Focus = title, p.A, p.B+1
	t.Select = func(r, c int) Place { return p.with(r, max(c, 1)-1) }
}

// bit is an entry of a 0/1 matrix.
func bit(set, changed bool) Entry {
	cell := toned("0", Faint)
	if set {
		cell = text("1")
	}
	if changed {
		cell.Tone = Changed
	}
	return cell
}
