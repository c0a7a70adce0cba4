package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/model"
)

// Entry is one entry of a table.
type Entry struct {
	Text  string
	Aside string // words or a number after the text, shown more quietly
	Mark  string // one sign after the text, which a note explains; a space keeps its place
	Tone  Tone
	Value float64 // what it is shaded by, in a table that has Shading; 0 for no shade
	Given bool    // known before the step is worked, so never hidden

	Pair     [2]string // the two names that Text joins, if it is a pair, so that each can be shortened
	Spoken   string    // if not "", what a screen reader gets in place of the text
	IsFiller bool      // it only keeps an empty place visible
}

func computed(text prose.Text) Entry { return Entry{Text: text.String()} }
func given(text prose.Text) Entry    { return Entry{Text: text.String(), Given: true} }
func faint(text string) Entry        { return Entry{Text: text, Tone: Faint} }
func heading(text string) Entry      { return Entry{Text: text, Tone: Strong, Given: true} }

func (n Names) pairEntry(a, b int) Entry {
	return Entry{Text: n.Pair(a, b).String(), Pair: [2]string{n.Name(a), n.Name(b)}, Given: true}
}

// blank is an entry that holds nothing.
var blank = Entry{Given: true}

// changedIf marks an entry if it differs from the one before the last change.
func (e Entry) changedIf(changed bool) Entry {
	if changed {
		e.Tone = Changed
	}
	return e
}

// bit is an entry of a 0/1 matrix.
func bit(set bool) Entry {
	if set {
		return Entry{Text: "1", Value: 1}
	}
	return faint("0")
}

// Tick marks something as passed or failed.
func Tick(passed bool) Entry {
	if passed {
		return Entry{Text: "✓", Spoken: "passed", Tone: Good}
	}
	return Entry{Text: "✗", Spoken: "failed", Tone: Bad}
}

// Column heads a column.
type Column struct {
	Title   string
	Tone    Tone // Plain for the usual look of a title
	Numeric bool // aligned to the right
	Loose   bool // holds names or words, which may be cut short; a number never is
}

func words(title string) Column   { return Column{Title: title, Loose: true} }
func figures(title string) Column { return Column{Title: title} }
func numbers(title string) Column { return Column{Title: title, Numeric: true} }

// Shading says which entries of a matrix get the strongest shade.
type Shading int

// Nearest is the Value of a distance of 0.
const Nearest = math.SmallestNonzeroFloat64

// The kinds of shading.
const (
	Unshaded Shading = iota
	Largest
	Smallest
)

// Table is a table with a cursor. Entries are worked out only when asked for,
// so one with 50,000 columns costs no more than what is visible.
type Table struct {
	Title         string
	Rows, Columns int
	Column        func(column int) Column
	Entry         func(row, column int) Entry
	Notes         prose.Lines // under the table
	Shading       Shading

	// RowName and ColumnName say what a matrix's rows and columns stand for, if not cells.
	RowName, ColumnName string

	Row      int  // the cursor's row
	Focus    int  // the column to keep in view
	IsMatrix bool // the cursor is on the entry at Focus, not on a whole row
	Select   func(row, column int) Place
	Changed  func(row int) bool // nil if no row is marked

	// Apply, if not nil, changes the settings to those that the selected row stands for.
	Apply     func(*model.Settings)
	ApplyHelp string

	EachRowWorked bool // a printed page shows every row's arithmetic, not only the cursor's
	WorthPrinting int  // if not 0, a printed page stops after this many rows
}

// listOf returns a table that is worked out a row at a time. A row may be shorter than the columns.
func listOf(title string, columns []Column, rows int, row func(r int) []Entry) Table {
	var kept []Entry
	keptRow := -1
	return Table{
		Title: title, Rows: rows, Columns: len(columns),
		Column: func(c int) Column { return columns[c] },
		Entry: func(r, c int) Entry {
			if r != keptRow {
				keptRow, kept = r, row(r)
			}
			if c >= len(kept) {
				return blank
			}
			return kept[c]
		},
	}
}

// gridShape is the frame of a table whose cursor is on one entry. A first column
// heads the rows; the functions here number the other columns from 0.
type gridShape struct {
	rowName, columnName string
	rows, columns       int
	row                 func(r int) Entry
	column              func(c int) string
	columnTone          func(c int) Tone // nil if the columns have no colours
}

func (g gridShape) filled(entry func(r, c int) Entry) Table {
	corner := g.rowName
	if g.columnName != "" {
		corner += `\` + g.columnName
	}
	return Table{
		Rows: g.rows, Columns: g.columns + 1, IsMatrix: true, Shading: Largest,
		RowName: g.rowName, ColumnName: g.columnName,
		Column: func(c int) Column {
			if c == 0 {
				return words(corner)
			}
			column := numbers(g.column(c - 1))
			if g.columnTone != nil {
				column.Tone = g.columnTone(c - 1)
			}
			return column
		},
		Entry: func(r, c int) Entry {
			if c == 0 {
				return g.row(r)
			}
			return entry(r, c-1)
		},
	}
}

// Matrix returns a table with a row and a column for each cell.
func (n Names) Matrix(entry func(i, j int) Entry) Table {
	return gridShape{rows: len(n.cells), columns: len(n.cells), row: n.rowHeading, column: n.Name}.filled(entry)
}

func (n Names) rowHeading(i int) Entry { return heading(n.Name(i)) }

// cellMatrix is Matrix with the cursor on the selected pair.
func (s scene) cellMatrix(title string, entry func(i, j int) Entry) Table {
	t := s.Matrix(entry)
	t.Title = title
	t.Row, t.Focus = s.A, s.B+1
	t.Select = func(r, c int) Place { return s.WithPair(r, max(c, 1)-1) }
	return t
}

// withoutClusterTones leaves those colours to a picture that uses them for labels.
func (t Table) withoutClusterTones() Table {
	coloured, column := t.Entry, t.Column
	t.Column = func(c int) Column {
		plain := column(c)
		plain.Tone = Plain
		return plain
	}
	t.Entry = func(row, column int) Entry {
		entry := coloured(row, column)
		if _, isCluster := entry.Tone.Cluster(); isCluster {
			entry.Tone = Plain
		}
		return entry
	}
	return t
}

// rowIn returns the cursor's row in a table of that many rows that are not
// cells. Start is the row on which such a table opens.
func (p Place) rowIn(rows, start int) int { return max(0, min(cmp.Or(p.Row, start+1), rows)-1) }

// selectByRow gives the table a cursor that is a plain row number.
func (t *Table) selectByRow(place Place, row int) {
	t.Row = row
	t.Select = func(r, _ int) Place {
		moved := place
		moved.Row = r + 1
		return moved
	}
}

// rowAmong returns the row of the selected pair, or else of the first pair that has the selected cell.
func (p Place) rowAmong(pairs [][2]int) int {
	isSelected := func(pair [2]int) bool { return pair == [2]int{p.A, p.B} || pair == [2]int{p.B, p.A} }
	row := slices.IndexFunc(pairs, isSelected)
	if row < 0 {
		row = slices.IndexFunc(pairs, func(pair [2]int) bool { return pair[0] == p.A || pair[1] == p.A })
	}
	return max(0, row)
}

// among returns the place with one of the pairs selected, if there are any.
func (p Place) among(pairs [][2]int) Place {
	if len(pairs) == 0 {
		return p
	}
	pair := pairs[p.rowAmong(pairs)]
	return p.WithPair(pair[0], pair[1])
}

// selectByPair gives a table whose rows are these pairs its cursor.
func (t *Table) selectByPair(place Place, pairs [][2]int) {
	t.Row = place.rowAmong(pairs)
	t.Select = func(r, _ int) Place { return place.WithPair(pairs[r][0], pairs[r][1]) }
}

// String returns the entry as plain text, with its aside in brackets.
func (e Entry) String() string {
	if e.Aside != "" {
		return e.Text + " (" + e.Aside + ")"
	}
	return strings.TrimSpace(e.Text + " " + e.Mark)
}

// Excerpt returns the table cut down to at most that many rows, and to a few
// columns if it has too many for a page. A first note says what was left out.
func (t Table) Excerpt(rows int) Table {
	const mostColumns, fewColumns = 32, 7
	part := t
	part.Rows = min(rows, t.Rows)
	if t.Columns > mostColumns {
		part.Columns = fewColumns
	}
	allRows, allColumns := prose.Count(t.Rows, "row"), prose.Count(t.Columns-1, "column")
	var note prose.Lines
	switch {
	case part.Columns < t.Columns:
		note.Sayf("The first %d of %s and %d of %s.", part.Rows, allRows, part.Columns-1, allColumns)
	case part.Rows < t.Rows:
		note.Sayf("The first %d of %s.", part.Rows, allRows)
	}
	part.Notes = slices.Concat(note, t.Notes)
	return part
}
