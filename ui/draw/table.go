package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/theme"
)

// Grid is a table laid out in a box. It works out only the entries in view, so it can show 50,000 columns.
// It also knows where each entry lies, for the mouse. The tables of Bubbles and Lip Gloss do neither.
type Grid struct {
	Lines []string

	top, rows int
	columns   []column
	shadeOf   func(explain.Entry) float64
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
	if table.Rows == 0 {
		g.Lines = append([]string{""}, noteLines(t, table, width, math.MaxInt)...)
		return g
	}
	notes := noteLines(t, table, width, roomForNotes(table, height))
	g.rows = min(table.Rows, height-1-len(notes))
	scrolls := g.rows < table.Rows
	if scrolls && g.rows > 1 {
		g.rows--
	}
	place := func() {
		g.top = max(0, min(table.Row-g.rows/2, table.Rows-g.rows))
		g.columns = g.chooseColumns(t, table, width-gutter)
	}
	place()
	// Columns that are out of view need a line that says so.
	isFull := 1+g.rows+len(notes) == height
	if isFull && g.more(table) != "" {
		if len(notes) > 0 {
			notes = noteLines(t, table, width, len(notes)-1)
		} else if g.rows > 1 {
			g.rows--
			place()
		}
	}
	g.shadeOf = shading(table.Shading, g.columns)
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

// noteLines wraps the notes into some room. A note that is cut short ends in an ellipsis.
func noteLines(t theme.Theme, table explain.Table, width, room int) (lines []string) {
	for _, note := range table.Notes {
		for at, line := range Paragraph(t, note, width-gutter, "") {
			if len(lines) == room && at > 0 {
				lines[room-1] = Clip(t, lines[room-1]+" "+t.Text("…"), width)
			}
			if len(lines) == room {
				return lines
			}
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// shading returns the share of ink behind an entry. It spans the values in view, so that their differences show.
func shading(kind explain.Shading, columns []column) func(explain.Entry) float64 {
	const lightest, darkest = 0.05, 0.42
	low, high := math.Inf(1), 0.0
	for _, c := range columns {
		for _, entry := range c.entries {
			if entry.Value > explain.Nearest {
				low, high = min(low, entry.Value), max(high, entry.Value)
			}
		}
	}
	return func(entry explain.Entry) float64 {
		switch {
		case kind == explain.Unshaded || entry.Value <= 0:
			return 0
		case kind == explain.Smallest && entry.Value <= low:
			return darkest
		case kind == explain.Smallest:
			// The square keeps the strong shades for the few nearest pairs.
			nearness := (high - entry.Value) / (high - low)
			return lightest + (darkest-lightest)*nearness*nearness
		}
		return lightest + (darkest-lightest)*entry.Value/high
	}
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
	p := rowPainter{theme: t}
	for _, c := range g.columns {
		title, at := Clip(t, c.Title, c.width), c.start
		if c.Numeric {
			at += c.textWidth - Width(title)
		}
		p.put(at, cmp.Or(c.Tone, explain.Faint), theme.None, title)
	}
	return p.String()
}

// rowPainter writes one row from left to right.
type rowPainter struct {
	strings.Builder
	theme      theme.Theme
	background theme.Emphasis // of the whole row
	shade      float64        // behind the entry that is being written
	shadeTone  explain.Tone
	used       int
}

func (p *rowPainter) put(at int, tone explain.Tone, emphasis theme.Emphasis, text string) {
	if text == "" {
		return
	}
	p.padTo(at)
	p.write(tone, emphasis, text)
}

func (p *rowPainter) padTo(at int) {
	p.write(explain.Plain, p.background, strings.Repeat(" ", max(0, at-p.used)))
}

func (p *rowPainter) write(tone explain.Tone, emphasis theme.Emphasis, text string) {
	painted := p.theme.Mark(tone, emphasis, text)
	if emphasis != theme.Reversed {
		painted = p.theme.Shade(p.shadeTone, p.shade, painted)
	}
	p.WriteString(painted)
	p.used += Width(text)
}

// putShaded writes an entry whose shade fills its column, and a space on each side if there is one.
func (p *rowPainter) putShaded(c column, entry explain.Entry, emphasis theme.Emphasis, shade float64, until int) {
	if shade == 0 {
		p.putEntry(c, entry, emphasis)
		return
	}
	p.padTo(c.start - 1)
	p.shade, p.shadeTone = shade, explain.Selected
	if entry.Tone == explain.Faint { // it would be hard to read on a shade
		entry.Tone = explain.Plain
	}
	if _, isCluster := entry.Tone.Cluster(); isCluster {
		p.shadeTone, entry.Tone = entry.Tone, explain.Plain
	}
	p.putEntry(c, entry, emphasis)
	p.padTo(until)
	p.shade = 0
}

func (p *rowPainter) putEntry(c column, entry explain.Entry, emphasis theme.Emphasis) {
	at := c.start
	asideAt, asideTone := c.start+c.textWidth+1, explain.Faint
	switch {
	case c.Numeric:
		at += c.textWidth - Width(entry.Text)
		asideAt, asideTone = c.start+c.textWidth, entry.Tone
	case c.Loose:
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
	for at, c := range g.columns {
		entry, emphasis := c.entries[r], p.background
		if isCurrent && table.IsMatrix && c.index == table.Focus {
			entry.Tone, emphasis = explain.Selected, theme.Reversed
		}
		until := min(width, c.start+c.width+1)
		if at+1 < len(g.columns) {
			until = g.columns[at+1].start - 1
		}
		p.putShaded(c, entry, emphasis, g.shadeOf(entry), until)
	}
	if p.background == theme.Banded && p.used < width {
		last := g.columns[len(g.columns)-1]
		p.put(min(width-1, max(p.used, last.start+last.width)), explain.Plain, p.background, " ")
	}
	return p.String()
}
