package tui

import (
	"slices"
	"strings"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// pictureWidth returns how many columns the picture gets; the table has the rest.
func (w *walk) pictureWidth(d display, show course.Show) int {
	const tableWidth, narrowestPicture = 43, 24
	switch {
	case w.pinned != nil:
		return d.width / 2
	case show == course.ShowPicture:
		return d.width
	case show == course.ShowTable || d.width-tableWidth < narrowestPicture:
		return 0
	}
	return min(d.width-tableWidth, d.width*57/100)
}

// divider returns the junction of a rule with the line between picture and table.
func (w *walk) divider(d display, show course.Show, junction string) inset {
	if x := w.pictureWidth(d, show); x > 0 && x < d.width {
		return inset{x, d.Paint(theme.Rule, d.Text(junction))}
	}
	return inset{}
}

// addTopRule names the step's tables on the rule above them.
func (w *walk) addTopRule(f *frame, d display, show course.Show, overflow string) {
	start, tabs := w.pictureWidth(d, show)+2, ""
	if w.page != nil && len(w.page.Panes) > 1 {
		for _, pane := range w.page.Panes {
			text := label(d, explain.Faint, pane)
			if pane == w.page.Place.Pane {
				text = label(d, explain.Selected, "["+pane+"]")
			}
			f.clickable(start+draw.Width(tabs), draw.Width(text), 1, func(int, int) outcome { return w.openPane(pane) })
			tabs += text
		}
		tabs += d.Paint(theme.Rule, d.Text("─")) + label(d, explain.Faint, "Tab")
	} else if w.page != nil {
		tabs = label(d, explain.Faint, w.page.Table.Title)
	}
	f.add(rule(d, inset{0, overflow}, w.divider(d, show, "┬"), inset{start, tabs}))
}

// addBody adds the picture and the table, and the rule under them.
func (w *walk) addBody(f *frame, d display, height int, show course.Show) {
	left, right := inset{}, inset{}
	switch {
	case w.page == nil:
		lines := []string{"", "  " + d.Paint(explain.Faint, "Working…")}
		if err := w.failed[w.wanted]; err != nil {
			lines = paragraphs(d, "", explain.Entry{}, explain.Entry{Text: sentence(err.Error()) + " Press u to undo.", Tone: explain.Bad})
		} else if w.job != nil {
			lines[1] = "  " + w.job.view(d)
		}
		f.add(draw.Fit(lines, height)...)
	case w.pinned != nil:
		w.addComparison(f, d, height)
	default:
		w.addPanels(f, d, height, w.pictureWidth(d, show))
		if w.pictureWidth(d, show) > 0 && w.page.Plot == nil {
			left = inset{1, label(d, explain.Faint, w.page.Picture.Caption)}
		}
	}
	if w.page != nil && w.job != nil {
		right = inset{-1, " " + w.job.view(d) + " "}
	}
	if d.presenting && w.pinned == nil {
		texts := w.settingTexts(d, w.view.Before, true)
		f.add(rule(d, inset{1, label(d, explain.Plain, strings.Join(texts[:fitting(texts, d.width-3)], "  "))}))
		return
	}
	f.add(rule(d, left, w.divider(d, show, "┴"), right))
}

func (w *walk) addPanels(f *frame, d display, height, pictureWidth int) {
	var picture, table []string
	if pictureWidth > 0 {
		picture = w.picture(f, d, pictureWidth, height)
	}
	x := pictureWidth + min(pictureWidth, 1)
	if width := d.width - x - 1; width > 0 {
		grid := draw.Table(d.Theme, w.page.Table, width, height, true)
		f.clickable(x, width, len(grid.Lines), func(x, y int) outcome { return w.clickEntry(grid, x, y) })
		table = slices.Concat(grid.Lines, w.companion(d, width, height-len(grid.Lines)))
	}
	switch {
	case table == nil:
		f.add(draw.Fit(picture, height)...)
	case pictureWidth == 0:
		f.add(draw.Fit(table, height)...)
	default:
		f.add(draw.Beside(draw.Fit(picture, height), pictureWidth, d.Paint(theme.Rule, d.Text("│")), table)[:height]...)
	}
}

func (w *walk) clickEntry(grid draw.Grid, x, y int) outcome {
	row, column, found := grid.At(x, y)
	if !found {
		return outcome{}
	}
	w.selectEntry(row, column)
	if t := w.page.Table; t.IsMatrix && t.Apply != nil && column > 0 { // a square of the grid
		page := explain.Open(w.view)
		w.page = &page
		return w.apply()
	}
	return outcome{}
}

// picture draws the page's plot or graph, or in a tall window both.
func (w *walk) picture(f *frame, d display, width, height int) (lines []string) {
	const roomForBoth = 22
	if plot := w.page.Plot; plot != nil && height < roomForBoth {
		return draw.Plot(d.Theme, *plot, width, height)
	} else if plot != nil {
		lines = append(draw.Plot(d.Theme, *plot, width, height*11/20), "")
	}
	above, drawing := len(lines), draw.Graph(d.Theme, w.page.Picture, width-1, height-len(lines))
	f.clickable(0, width, height, func(x, y int) outcome {
		if cell, found := drawing.CellAt(x, y-above); found {
			w.view.Place = w.page.Place.WithCell(cell)
		}
		return outcome{}
	})
	return append(lines, drawing.Lines...)
}

// companion shows another of the step's tables where there is room for it.
func (w *walk) companion(d display, width, room int) []string {
	view := w.view
	view.Place = w.page.Place.At(view.Step)
	if view.Pane = w.paneAfter(1); view.Step == explain.Resolution && w.page.Place.Pane != "grid" {
		view.Pane = "grid"
	} else if w.page.Picture.Scatter && view.Step == explain.Modularity {
		view.Pane = w.page.Panes[len(w.page.Panes)-1]
	}
	const leastRoom = 9
	if room < leastRoom || view.Pane == w.page.Place.Pane || len(w.page.Panes) < 2 || view.Pane == "checks" || d.presenting {
		return nil
	}
	table := explain.Open(view).Table
	table.Notes = slices.DeleteFunc(table.Notes, func(note explain.Entry) bool { return slices.Contains(w.page.Table.Notes, note) })
	if table.Rows == 0 {
		return nil
	}
	return append([]string{"", "  " + d.Paint(explain.Strong, d.Text(table.Title))}, draw.Table(d.Theme, table, width, room-2, false).Lines...)
}

// pinnedPage opens the pinned working at the same place.
func (w *walk) pinnedPage() explain.Page {
	view := w.compared(w.pinned, w.working())
	view.Place = w.page.Place
	return explain.Open(view)
}

func (w *walk) addComparison(f *frame, d display, height int) {
	half := d.width / 2
	left := side(d, w.pinnedPage(), w.pinned, w.working(), "pinned", half-1, height)
	right := side(d, *w.page, w.working(), w.pinned, "now", d.width-half-2, height)
	f.add(draw.Beside(left, half, d.Paint(theme.Rule, d.Text("│")), right)...)
}

// side draws one half of a comparison under the settings in which it differs.
func side(d display, page explain.Page, own, other *model.Working, name string, width, height int) []string {
	others := explain.Settings(other)
	differences := slices.DeleteFunc(explain.Settings(own), func(s explain.Setting) bool { return slices.Contains(others, s) })
	var texts []string
	if translation := explain.Translation(own); translation != "" && translation != explain.Translation(other) {
		texts = []string{translation}
	}
	for _, s := range differences {
		if texts = append(texts, s.String()); s.IsSelfEvident() {
			texts[len(texts)-1] = s.Value
		}
	}
	lines := []string{" " + d.Paint(explain.Faint, name+" ") + d.Paint(explain.Changed, draw.Clip(d.Theme, d.Text(strings.Join(texts, ", ")), width-len(name)-2))}
	const roomForBoth = 18
	pictureHeight := height - 1
	if height >= roomForBoth && !d.presenting {
		pictureHeight = height * 11 / 20
	} else if page.Table.IsMatrix || page.Picture.Scatter && page.Place.Step < explain.Modularity {
		pictureHeight = 0
	}
	if page.Plot != nil {
		lines = append(lines, draw.Fit(draw.Plot(d.Theme, *page.Plot, width, pictureHeight), pictureHeight)...)
	} else {
		lines = append(lines, draw.Fit(draw.Graph(d.Theme, page.Picture, width, pictureHeight).Lines, pictureHeight)...)
	}
	if room := height - len(lines); room > 2 {
		lines = append(lines, draw.Table(d.Theme, page.Table, width, room, true).Lines...)
	}
	return draw.Fit(lines, height)
}

// headlines returns each side's line of arithmetic.
func (w *walk) headlines(d display) []string {
	half := d.width / 2
	wrap := func(page explain.Page) []string {
		return indent(draw.Paragraph(d.Theme, explain.Entry{Text: page.Headline}, half-3, "  "))
	}
	return draw.Beside(wrap(w.pinnedPage()), half, " ", wrap(*w.page))
}
