package tui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
	"snnlab/ui/picture"
	"snnlab/ui/theme"
)

// body says what goes between a screen's top rule and its words.
type body struct {
	parts  course.Show
	panels []explain.Panel // a lesson's own pictures; they take the place of the step
	own    []string        // a lesson's own table, drawn; it takes the place of the step's
}

var wholeBody = body{parts: course.ShowBoth}

// pictureWidth returns how many columns the picture gets; the table has the rest.
func (w *walk) pictureWidth(d display, show body) int {
	const usualTable, widestTable, narrowestPicture, usualPercent = 43, 66, 24, 57
	tableWidth := usualTable
	if show.own != nil {
		const margins = 2
		tableWidth = lipgloss.Width(strings.Join(show.own, "\n")) + margins
	}
	switch {
	case w.isSideBySide():
		return d.width / 2
	case show.parts == course.ShowPicture:
		return d.width
	case show.parts == course.ShowTable || d.width-tableWidth < narrowestPicture:
		return 0
	case show.own != nil:
		return d.width - tableWidth
	}
	return max(d.width-widestTable, min(d.width-tableWidth, d.width*usualPercent/100))
}

// junction returns the place where a rule meets the line between picture and table.
func (w *walk) junction(d display, show body, sign string) inset {
	if x := w.pictureWidth(d, show); x > 0 && x < d.width {
		return inset{x, d.Paint(theme.Rule, d.Text(sign))}
	}
	return inset{}
}

func divider(d display) string { return d.Paint(theme.Rule, d.Text("│")) }

// addTopRule names the step's tables on the rule above them.
func (w *walk) addTopRule(f *frame, d display, show body, overflow pieces) {
	tabs := inset{x: w.pictureWidth(d, show) + 2}
	switch {
	case w.Page == nil, show.own != nil, w.Walk.View.Known != nil && show.parts == course.ShowPicture:
	case len(w.Page.Panes) > 1 && w.Walk.View.Known == nil: // a course shows no tab that it has yet to teach
		tabs.text = w.tabs(f, d, tabs.x)
	default:
		tabs.text = label(d, explain.Faint, w.Page.Table.Title)
	}
	f.clickablePieces(0, overflow)
	f.add(rule(d, inset{0, overflow.text}, w.junction(d, show, "┬"), tabs))
}

// tabs names the step's panes, starting at column x, and makes each name clickable.
// If they do not fit, it names those around the present one.
func (w *walk) tabs(f *frame, d display, x int) (tabs string) {
	const brackets = 2
	ending := draw.Width(label(d, explain.Faint, "Tab"))
	panes := w.Page.Panes
	widthOf := func(panes []*explain.Pane) (width int) {
		for _, pane := range panes {
			width += draw.Width(label(d, explain.Faint, pane.Name))
		}
		return width + brackets + ending
	}
	for len(panes) > 1 && x+widthOf(panes) > d.width {
		if at := slices.Index(panes, w.Page.Place.Pane); 2*at >= len(panes) {
			panes = panes[1:]
		} else {
			panes = panes[:len(panes)-1]
		}
	}
	for _, pane := range panes {
		text := label(d, explain.Faint, pane.Name)
		if pane == w.Page.Place.Pane {
			text = label(d, explain.Selected, "["+pane.Name+"]")
		}
		f.clickable(x+draw.Width(tabs), draw.Width(text), 1, func(int, int) outcome {
			w.OpenPane(pane)
			return outcome{}
		})
		tabs += text
	}
	switch {
	case x+widthOf(panes) == d.width:
	case len(panes) < len(w.Page.Panes):
		tabs += d.Paint(explain.Faint, d.Text("…"))
	default:
		tabs += d.Paint(theme.Rule, d.Text("─"))
	}
	f.clickable(x+draw.Width(tabs), ending, 1, func(int, int) outcome { return outcome{press: keys.Pane.Keys()[0]} })
	return tabs + label(d, explain.Faint, "Tab")
}

// addBody adds the picture and the table, and the rule under them. It returns the picture's scene.
func (w *walk) addBody(f *frame, d display, height int, show body) (scene picture.Scene) {
	switch {
	case w.Page == nil:
		f.add(draw.Fit(w.waiting(d), height)...)
	case show.panels != nil:
		scene = f.addSideBySide(d, show.panels, height)
	case w.isSideBySide():
		scene = w.addComparison(f, d, height)
	default:
		scene = w.addPanels(f, d, height, show)
	}
	if d.presenting && !w.isSideBySide() {
		w.addPresentedRule(f, d, scene, show)
		return scene
	}
	var progress inset
	if w.Page != nil && w.job != nil {
		progress = inset{-1, " " + w.job.view(d) + " "}
	}
	words := inset{1, caption(d, scene, d.width-draw.Width(progress.text)-3)}
	f.add(rule(d, words, w.junction(d, show, "┴"), progress))
	return scene
}

// addPresentedRule adds the settings. A lesson's title fills the top line, so there the caption comes here too, and
// the settings get what room it leaves.
func (w *walk) addPresentedRule(f *frame, d display, scene picture.Scene, show body) {
	var settings []settingText
	if show.panels == nil {
		_, settings = w.settingTexts(d)
	}
	words := ""
	if w.isInLesson {
		words = caption(d, scene, d.width*2/3)
	}
	shown := inRule(settings[:fitting(settings, d.width-draw.Width(words)-4)])
	f.clickablePieces(1, shown)
	f.add(rule(d, inset{1, shown.text}, inset{-1, words}))
}

// waiting stands in for a page that is on its way, or that cannot come.
func (w *walk) waiting(d display) []string {
	switch {
	case w.failure != nil && w.wanted.equal(w.failed):
		advice := prose.Wrong.Linef("%s Press u to undo.", prose.Message(w.failure.Error()))
		return paragraphs(d, "", prose.Line{}, advice)
	case w.job != nil:
		return []string{"", "  " + w.job.view(d)}
	}
	return []string{"", "  " + d.Paint(explain.Faint, "Working…")}
}

// addPanels adds the picture and the table, and returns the picture's scene.
func (w *walk) addPanels(f *frame, d display, height int, show body) (scene picture.Scene) {
	tableAt := func(x int) []string {
		if show.own != nil {
			return append(draw.Fit(nil, max(0, height-len(show.own))/2), show.own...)
		}
		return w.table(f, d, x, height)
	}
	pictureWidth := w.pictureWidth(d, show)
	if pictureWidth == 0 {
		f.add(draw.Fit(tableAt(0), height)...)
		return scene
	}
	lines, scene := w.picture(f, d, pictureWidth-1, height)
	if pictureWidth < d.width {
		lines = draw.Beside(lines, pictureWidth, divider(d), tableAt(pictureWidth+1))
	}
	f.add(draw.Fit(lines, height)...)
	return scene
}

// table draws the page's table from column x, and under it another if there is room.
func (w *walk) table(f *frame, d display, x, height int) []string {
	width := d.width - x - 1
	grid := draw.Table(d.Theme, w.Page.Table, width, height, true)
	f.clickableTable(x, width, grid, w.clickEntry)
	return slices.Concat(grid.Lines, w.companion(d, width, height-len(grid.Lines)))
}

func (w *walk) clickEntry(row, column int) outcome {
	w.SelectEntry(row, column)
	if isSquare := w.Page.Place.Pane == explain.Grid && column > 0; isSquare {
		w.Refresh()
		return complain(w.Apply())
	}
	return outcome{}
}

// companion shows another of the step's tables where there is room for it.
func (w *walk) companion(d display, width, room int) []string {
	const leastRoom = 9
	pane := w.Page.Companion(w.Working())
	isInCourse := w.Walk.View.Known != nil // which shows one thing at a time
	if pane == nil || room < leastRoom || d.presenting || isInCourse {
		return nil
	}
	view := w.Walk.View
	view.Place = w.Page.Place.In(pane)
	page, _ := explain.OpenNow(view)
	table := page.Table
	if table.Rows == 0 {
		return nil
	}
	table.Notes = slices.DeleteFunc(table.Notes, w.Page.Table.Notes.Has)
	heading := []string{"", "  " + d.Paint(explain.Strong, d.Text(table.Title))}
	return append(heading, draw.Table(d.Theme, table, width, room-len(heading), false).Lines...)
}
