package draw

import (
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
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

// gutter is the room at the left for the cursor and the mark of a change.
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
func Table(t theme.Theme, table explain.Table, width, height int, withCursor bool) Grid {
	if width <= gutter || height < 1 {
		return Grid{}
	}
	g := layOut(t, table, width, height, withCursor)
	g.Lines = g.Lines[:min(len(g.Lines), height)]
	// In a very narrow box even two columns are too wide. A number that is cut must show that it is.
	for i, line := range g.Lines {
		g.Lines[i] = Clip(t, line, width)
	}
	return g
}

func layOut(t theme.Theme, table explain.Table, width, height int, withCursor bool) (g Grid) {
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
	notes = notes[:min(len(notes), roomForNotes(table, height))]
	g.rows = min(table.Rows, height-1-len(notes))
	if scrolls := g.rows < table.Rows; scrolls && g.rows > 1 {
		g.rows--
	}
	g.top = max(0, min(table.Row-g.rows/2, table.Rows-g.rows))
	g.columns = g.chooseColumns(t, table, width-gutter)
	g.Lines = append(g.Lines, g.header(t))
	for r := range g.rows {
		g.Lines = append(g.Lines, g.row(t, table, r, width, withCursor))
	}
	more := g.more(table)
	hasSpareLine := len(g.Lines)+len(notes) < height
	if hasSpareLine && (notes != nil || more != "") {
		g.Lines = append(g.Lines, "  "+t.Paint(explain.Faint, Clip(t, t.Text(more), width-gutter)))
	}
	g.Lines = append(g.Lines, notes...)
	return g
}

// roomForNotes returns how many lines the notes may take. Rows come before
// notes, up to a point, and notes that do not stand out never make them scroll.
func roomForNotes(table explain.Table, height int) int {
	const rowsWorthSeeing = 6
	standsOut := func(note prose.Line) bool {
		return ToneOf(note.Role) != explain.Plain && ToneOf(note.Role) != explain.Faint
	}
	if table.Rows < height && !slices.ContainsFunc(table.Notes, standsOut) {
		return height - 1 - table.Rows
	}
	return max(0, height-1-min(table.Rows, rowsWorthSeeing))
}

// more says what lies out of view.
func (g Grid) more(table explain.Table) string {
	var parts []string
	add := func(arrow string, count int) {
		if count > 0 {
			parts = append(parts, arrow+" "+prose.Whole(count).String())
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

func (g Grid) header(t theme.Theme) string {
	line := ""
	for _, c := range g.columns {
		title := Clip(t, c.Title, c.width)
		if c.Numeric {
			title = strings.Repeat(" ", c.textWidth-Width(title)) + title
		}
		line = Pad(line, c.start) + title
	}
	return t.Paint(explain.Faint, strings.TrimRight(line, " "))
}

// rowPainter writes one row from left to right.
type rowPainter struct {
	strings.Builder
	theme      theme.Theme
	background theme.Emphasis // of the whole row
	used       int
}

func (p *rowPainter) put(at int, tone explain.Tone, emphasis theme.Emphasis, text string) {
	if text == "" {
		return
	}
	p.WriteString(p.theme.Mark(explain.Plain, p.background, strings.Repeat(" ", max(0, at-p.used))))
	p.WriteString(p.theme.Mark(tone, emphasis, text))
	p.used = max(at, p.used) + Width(text)
}

func (p *rowPainter) putEntry(c column, entry explain.Entry, emphasis theme.Emphasis) {
	at := c.start
	asideAt, asideTone := c.start+c.textWidth+1, explain.Faint
	switch {
	case c.Numeric:
		at += c.textWidth - Width(entry.Text)
		asideAt, asideTone = c.start+c.textWidth, entry.Tone
	case c.Loose:
		entry.Text = Clip(p.theme, entry.Text, c.width)
		asideAt = at + Width(entry.Text) + 1
		entry.Aside = Clip(p.theme, entry.Aside, max(0, c.start+c.width-asideAt))
	}
	p.put(at, entry.Tone, emphasis, entry.Text)
	p.put(asideAt, asideTone, p.background, strings.TrimSpace(entry.Aside))
}

func (g Grid) row(t theme.Theme, table explain.Table, r, width int, withCursor bool) string {
	p := rowPainter{theme: t}
	isCurrent := withCursor && g.top+r == table.Row
	if isCurrent && !table.IsMatrix {
		p.background = theme.Banded
	}
	if isCurrent {
		p.put(0, explain.Selected, p.background, t.Text("▸"))
	}
	if table.Changed != nil && table.Changed(g.top+r) {
		p.put(1, explain.Changed, p.background, "*")
	}
	for _, c := range g.columns {
		entry := c.entries[r]
		if isCurrent && table.IsMatrix && c.index == table.Focus {
			entry.Tone = explain.Selected
			p.putEntry(c, entry, theme.Reversed)
		} else {
			p.putEntry(c, entry, p.background)
		}
	}
	if p.background == theme.Banded && p.used < width {
		last := g.columns[len(g.columns)-1]
		p.put(min(width-1, max(p.used, last.start+last.width)), explain.Plain, p.background, " ")
	}
	return p.String()
}
