package draw

import (
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// column is a table's column, measured over the rows in view.
type column struct {
	explain.Column
	index        int
	entries      []explain.Entry // in the theme's characters, with any Mark moved into Aside
	textWidth    int
	asideWidth   int
	start, width int
}

// chooseColumns keeps the first column and as many as fit around the focus.
func (g Grid) chooseColumns(t theme.Theme, table explain.Table, room int) []column {
	focus := max(table.Focus, 1)
	// Every column takes two characters at least, so no more than these can show.
	reach := max(1, room/2)
	nearFocus := span(max(1, focus-reach), min(table.Columns, focus+reach))
	columns := g.measure(t, table, append([]int{0}, nearFocus...))
	if table.IsMatrix {
		columns = evened(columns, room)
	}
	gap := chooseGap(table, columns, room)
	shortenNames(columns, total(columns, gap)-room)
	if table.IsMatrix && total(columns, gap) > room {
		gap = 2
	}
	for len(columns) > 2 && total(columns, gap) > room {
		before, after := focus-columns[1].index, columns[len(columns)-1].index-focus
		// A matrix keeps its focus in the middle; any other table shows its first columns.
		if after > 0 && (after >= before || !table.IsMatrix) {
			columns = columns[:len(columns)-1]
		} else {
			columns = slices.Delete(columns, 1, 2)
		}
	}
	start := gutter
	for at := range columns {
		columns[at].start = start
		columns[at].shorten(t)
		start += columns[at].width + gap
	}
	return columns
}

// chooseGap returns the widest gap between columns that fits, or else the tightest allowed.
func chooseGap(table explain.Table, columns []column, room int) int {
	gap, tightest := 3, 1
	switch {
	case table.IsMatrix:
		gap = 2
	case table.Focus > 0 && table.Focus < table.Columns-1:
		tightest = 2 // it is better to scroll the columns after the focus away than to crowd them all
	}
	for gap > tightest && total(columns, gap) > room {
		gap--
	}
	return gap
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
		even[at].textWidth = max(even[at].textWidth, widest.textWidth)
		even[at].width = widest.width
	}
	if total(even, 2) > room {
		return columns
	}
	return even
}

// shortenNames takes up to that many characters from the widest loose columns.
func shortenNames(columns []column, excess int) {
	shortest := 7
	if len(columns) > 6 { // it will scroll anyway, so its names can stay long enough to read
		shortest = 14
	}
	for ; excess > 0; excess-- {
		widest, width := -1, shortest
		for at, c := range columns {
			if c.Loose && c.width > width {
				widest, width = at, c.width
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

func (g Grid) measure(t theme.Theme, table explain.Table, indices []int) []column {
	columns := make([]column, len(indices))
	// Row by row, because a table works out a whole row at a time.
	for r := range g.rows {
		for at, index := range indices {
			entry := table.Entry(g.top+r, index)
			entry.Text, entry.Aside = t.Text(entry.Text), t.Text(entry.Aside+entry.Mark)
			c := &columns[at]
			c.entries = append(c.entries, entry)
			c.textWidth = max(c.textWidth, Width(entry.Text))
			c.asideWidth = max(c.asideWidth, Width(entry.Aside))
		}
	}
	for at, index := range indices {
		c := &columns[at]
		c.Column = table.Column(index)
		c.index = index
		c.Title = t.Text(c.Title)
	}
	if table.IsMatrix {
		shortenTitles(t, columns)
	}
	for at := range columns {
		columns[at].fit()
	}
	return columns
}

func shortenTitles(t theme.Theme, columns []column) {
	const longestTitle = 12
	titles := make([]string, len(columns))
	for at, c := range columns {
		titles[at] = c.Title
	}
	for at, title := range Shorten(t, titles, longestTitle) {
		if c := &columns[at]; Width(c.Title) > c.textWidth {
			c.Title = title
		}
	}
}

// shorten fits the names of a loose column into its width.
func (c *column) shorten(t theme.Theme) {
	if !c.Loose || c.textWidth <= c.width {
		return
	}
	var texts, ends []string
	for _, entry := range c.entries {
		texts = append(texts, entry.Text)
		ends = append(ends, t.Text(entry.Pair[0]), t.Text(entry.Pair[1]))
	}
	texts, ends = Shorten(t, texts, c.width), Shorten(t, ends, (c.width-1)/2)
	for at := range c.entries {
		entry := &c.entries[at]
		if entry.Pair[0] != "" && Width(entry.Text) > c.width {
			texts[at] = ends[2*at] + t.Text("–") + ends[2*at+1]
		}
		entry.Text = texts[at]
	}
}

// fit sets the column's width.
func (c *column) fit() {
	switch {
	case c.Numeric:
		c.textWidth = max(c.textWidth, Width(c.Title))
		c.width = c.textWidth + c.asideWidth
	case c.Loose: // an aside follows its own text
		for _, entry := range c.entries {
			c.width = max(c.width, Width(strings.TrimSpace(entry.Text+" "+entry.Aside)))
		}
	default:
		c.width = c.textWidth + c.asideWidth + min(c.asideWidth, 1)
	}
	c.width = max(c.width, Width(c.Title))
}
