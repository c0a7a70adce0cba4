package draw

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// Grid is a table laid out in a box. It works out only the entries in view and
// knows where each one lies, which a table of 50,000 columns and the mouse need
// and the Bubbles and Lip Gloss tables do not offer.
type Grid struct {
	Lines []string

	top, rows int
	columns   []column
}

type column struct {
	explain.Column
	index        int
	cells        []explain.Entry
	text, aside  int // the widths of the two parts
	start, width int
}

const gutter = 2

// At returns the entry at a position in the box.
func (g Grid) At(x, y int) (row, col int, found bool) {
	if y < 1 || y > g.rows {
		return 0, 0, false
	}
	for _, c := range g.columns {
		if x >= c.start {
			col = c.index
		}
	}
	return g.top + y - 1, col, true
}

// Table lays a table out in a box, with its notes under it and, if asked, its cursor.
func Table(t theme.Theme, table explain.Table, width, height int, withCursor bool) (g Grid) {
	var notes []string
	for _, note := range table.Notes {
		for _, line := range Paragraph(t, note, width-gutter, "") {
			notes = append(notes, "  "+line)
		}
	}
	if table.Rows == 0 {
		g.Lines = append([]string{""}, notes...)
		return g
	}
	// Rows come before notes, up to a point, and a mere summary never makes them scroll.
	isSummary := !slices.ContainsFunc(table.Notes, func(note explain.Entry) bool { return note.Tone > explain.Faint })
	if isSummary && table.Rows < height {
		notes = notes[:min(len(notes), height-1-table.Rows)]
	}
	const rowsWorthSeeing = 6
	notes = notes[:min(len(notes), max(0, height-1-min(table.Rows, rowsWorthSeeing)))]
	g.rows = min(table.Rows, height-1-len(notes))
	if scrolls := g.rows < table.Rows; scrolls && g.rows > 1 {
		g.rows--
	}
	g.top = max(0, min(table.Row-g.rows/2, table.Rows-g.rows))
	g.chooseColumns(t, table, width-gutter)
	g.Lines = append(g.Lines, g.header(t))
	for r := range g.rows {
		g.Lines = append(g.Lines, g.row(t, table, r, width, withCursor))
	}
	if more := g.more(table); len(g.Lines)+len(notes) < height && (notes != nil || more != "") {
		g.Lines = append(g.Lines, "  "+t.Paint(explain.Faint, Clip(t, t.Text(more), width-gutter)))
	}
	g.Lines = append(g.Lines, notes...)
	return g
}

// more says what lies out of view.
func (g Grid) more(table explain.Table) string {
	var parts []string
	add := func(arrow string, count int) {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%s %s", arrow, explain.Whole(count)))
		}
	}
	add("▲", g.top)
	add("▼", table.Rows-g.top-g.rows)
	if len(g.columns) > 1 {
		add("◀", g.columns[1].index-1)
	}
	add("▶", table.Columns-1-g.columns[len(g.columns)-1].index)
	if parts == nil {
		return ""
	}
	return strings.Join(parts, "  ") + " more"
}

// chooseColumns keeps the first column and as many as fit around the focus.
func (g *Grid) chooseColumns(t theme.Theme, table explain.Table, room int) {
	// Every column takes two characters at least, so no more than these can show.
	focus, reach := max(table.Focus, 1), room/2
	columns := g.measure(t, table, slices.Concat([]int{0}, span(max(1, focus-reach), min(table.Columns, focus+reach))))
	gap := 3
	if table.IsMatrix {
		columns, gap = evened(columns, room), 2
	}
	// It is better to scroll the columns after the focus away than to crowd them all.
	tightest := 1
	if !table.IsMatrix && table.Focus > 0 && table.Focus < table.Columns-1 {
		tightest = 2
	}
	for gap > tightest && total(columns, gap) > room {
		gap--
	}
	if shortenNames(columns, total(columns, gap)-room); total(columns, gap) > room && table.IsMatrix {
		gap = 2
	}
	for len(columns) > 2 && total(columns, gap) > room {
		if first, last := columns[1].index, columns[len(columns)-1].index; last > focus && (last-focus >= focus-first || !table.IsMatrix) {
			columns = columns[:len(columns)-1]
		} else {
			columns = slices.Delete(columns, 1, 2)
		}
	}
	start := gutter
	for at := range columns {
		columns[at].start, start = start, start+columns[at].width+gap
	}
	g.columns = columns
}

func total(columns []column, gap int) (sum int) {
	for _, c := range columns {
		sum += c.width + gap
	}
	return sum - gap
}

// evened gives a matrix's columns one width, if there is room for that.
func evened(columns []column, room int) []column {
	even := slices.Clone(columns)
	widest := slices.MaxFunc(even[1:], func(a, b column) int { return a.width - b.width })
	for at := 1; at < len(even); at++ {
		even[at].text, even[at].width = max(even[at].text, widest.text), widest.width
	}
	if total(even, 2) > room {
		return columns
	}
	return even
}

// shortenNames takes up to that many characters from the widest loose columns.
func shortenNames(columns []column, excess int) {
	shortest := 7
	if len(columns) > 6 { // it will scroll anyway, so its names may as well be legible
		shortest = 14
	}
	for ; excess > 0; excess-- {
		widest := -1
		for at, c := range columns {
			if c.Loose && c.width > shortest && (widest < 0 || c.width > columns[widest].width) {
				widest = at
			}
		}
		if widest < 0 {
			return
		}
		columns[widest].width--
	}
}

func span(from, until int) (indices []int) {
	for i := from; i < until; i++ {
		indices = append(indices, i)
	}
	return indices
}

func (g *Grid) measure(t theme.Theme, table explain.Table, indices []int) []column {
	const longestTitle = 12
	columns := make([]column, len(indices))
	for r := range g.rows {
		for at, index := range indices {
			cell, c := table.Entry(g.top+r, index), &columns[at]
			cell.Text, cell.Aside = t.Text(cell.Text), t.Text(cell.Aside)
			c.cells, c.text, c.aside = append(c.cells, cell), max(c.text, Width(cell.Text)), max(c.aside, Width(cell.Aside))
		}
	}
	for at, index := range indices {
		c := &columns[at]
		c.Column, c.index = table.Column(index), index
		if c.Title = t.Text(c.Title); table.IsMatrix {
			c.Title = Clip(t, c.Title, max(c.text, longestTitle))
		}
		switch {
		case c.Numeric:
			c.text = max(c.text, Width(c.Title))
			c.width = c.text + c.aside
		case c.Loose: // an aside follows its own text
			for _, cell := range c.cells {
				c.width = max(c.width, Width(strings.TrimSpace(cell.Text+" "+cell.Aside)))
			}
		default:
			c.width = c.text + c.aside + min(c.aside, 1)
		}
		c.width = max(c.width, Width(c.Title))
	}
	return columns
}

func (g Grid) header(t theme.Theme) string {
	line := ""
	for _, c := range g.columns {
		title := Clip(t, c.Title, c.width)
		if c.Numeric {
			title = strings.Repeat(" ", c.text-Width(title)) + title
		}
		line = Pad(line, c.start) + title
	}
	return t.Paint(explain.Faint, strings.TrimRight(line, " "))
}

func (g Grid) row(t theme.Theme, table explain.Table, r, width int, withCursor bool) string {
	isCurrent, emphasis := withCursor && g.top+r == table.Row, theme.None
	if isCurrent && !table.IsMatrix {
		emphasis = theme.Banded
	}
	var line strings.Builder
	used := 0
	put := func(at int, tone explain.Tone, how theme.Emphasis, text string) {
		if text != "" {
			line.WriteString(t.Mark(explain.Plain, emphasis, strings.Repeat(" ", max(0, at-used))) + t.Mark(tone, how, text))
			used = max(at, used) + Width(text)
		}
	}
	if isCurrent {
		put(0, explain.Selected, emphasis, t.Text("▸"))
	}
	if table.Changed != nil && table.Changed(g.top+r) {
		put(1, explain.Changed, emphasis, "*")
	}
	for _, c := range g.columns {
		cell, how, at := c.cells[r], emphasis, c.start
		if isCurrent && table.IsMatrix && c.index == table.Focus {
			cell.Tone, how = explain.Selected, theme.Reversed
		}
		asideAt, asideTone := c.start+c.text+1, explain.Faint
		switch {
		case c.Numeric:
			at, asideAt, asideTone = at+c.text-Width(cell.Text), c.start+c.text, cell.Tone
		case c.Loose:
			cell.Text = Clip(t, cell.Text, c.width)
			asideAt = at + Width(cell.Text) + 1
			cell.Aside = Clip(t, cell.Aside, max(0, c.start+c.width-asideAt))
		}
		put(at, cell.Tone, how, cell.Text)
		put(asideAt, asideTone, emphasis, strings.TrimSpace(cell.Aside))
	}
	if emphasis == theme.Banded && used < width {
		last := g.columns[len(g.columns)-1]
		put(min(width-1, max(used, last.start+last.width)), explain.Plain, emphasis, " ")
	}
	return line.String()
}
