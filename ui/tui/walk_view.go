package tui

import (
	"cmp"
	"fmt"
	"path/filepath"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/ui/draw"
)

func (w *walk) View(d display) frame {
	if shown := w.standIn(); shown != nil {
		return shown.layout(d)
	}
	return w.layout(d)
}

func (w *walk) layout(d display) (f frame) {
	if d.presenting {
		return w.presentation(d)
	}
	const chrome, fewestLines, mostLines = 4, 6, 10
	w.addSteps(&f, d)
	overflow := w.addSettings(&f, d, w.sourceName(d))
	// The picture's size depends on the window and the step alone, so no setting moves a node.
	lines := min(mostLines, max(fewestLines, (d.height-chrome)/4))
	if !w.isSideBySide() {
		lines += stepLooks[w.Walk.View.Step].extraLines
	}
	w.addTopRule(&f, d, wholeBody, overflow)
	w.addBody(&f, d, d.height-chrome-lines, wholeBody)
	f.add(w.arithmetic(d, lines)...)
	return f
}

// presentation is the layout for a projector.
func (w *walk) presentation(d display) (f frame) {
	const chrome, lines = 2, 3
	title := " " + d.Paint(explain.Selected, stepHeading(w.Walk.View.Step))
	f.add(title)
	show := body{parts: course.ShowPicture}
	if w.showsMatrix() {
		show = wholeBody
	}
	scene := w.addBody(&f, d, d.height-chrome-lines, show)
	if !w.isSideBySide() {
		title += " " + caption(d, scene, d.width-draw.Width(title)-1)
	}
	f.lines[0] = spread(d, title, w.sourceName(d))
	f.add(w.arithmetic(d, lines)...)
	return f
}

func (w *walk) showsMatrix() bool { return w.Page != nil && w.Page.Table.IsMatrix }

func stepHeading(step *explain.Step) string { return fmt.Sprintf("%d %s", step.Number, step.Title()) }

func (w *walk) sourceName(d display) string {
	const longest = 24
	name := cmp.Or(w.savedAs, w.Working().Source.Name)
	if name == "" {
		return ""
	}
	return draw.Clip(d.Theme, model.Printable(filepath.Base(name)), longest)
}

func (w *walk) addSteps(f *frame, d display) {
	const roomForNames = 112
	present := w.Walk.View.Step
	line := ""
	for _, step := range explain.Steps {
		text, tone := fmt.Sprintf(" %d ", step.Number), explain.Faint
		switch {
		case step == present:
			text, tone = " ["+stepHeading(step)+"] ", explain.Selected
		case d.width >= roomForNames:
			text = " " + stepHeading(step) + " "
		}
		f.clickable(draw.Width(line), len(text), 1, func(int, int) outcome {
			w.GoTo(step)
			return outcome{}
		})
		line += d.Paint(tone, text)
	}
	var remark string
	if next := explain.StepNumbered(present.Number + 1); next != nil && d.width < roomForNames {
		remark = d.Paint(explain.Faint, "next: "+next.Title())
	}
	if w.Unsaved() != nil {
		remark = d.Paint(explain.Changed, "unsaved") + "  " + remark
	}
	f.add(spread(d, line, remark))
}

// arithmetic fills the lower panel: the selected row's working, then the last change.
func (w *walk) arithmetic(d display, height int) []string {
	const mostCellsSummed = 10 // in a course, longer sums only hide the point
	var change []string
	if line := w.ChangeLine(); line.Text != nil && (w.Pinned == nil || w.isSideBySide()) {
		change = paragraphs(d, "", line)
		change = change[:min(len(change), max(2, height/2))]
	}
	room := height - len(change)
	var lines []string
	switch {
	case w.Page == nil:
	case w.Walk.View.Hide:
		lines = paragraphs(d, "", prose.Aside.Linef("This step's answers are hidden. z shows them."))
	case d.presenting, w.Walk.View.Known != nil && w.Working().Len() > mostCellsSummed:
		lines = fitLines(d, prose.Lines{prose.Headline.Of(w.Page.Lines.Headline())}, room)
		if len(lines) > room {
			return lines
		}
		return append(lines, change...)
	case w.isSideBySide():
		lines = w.headlines(d)
	default:
		lines = fitLines(d, w.Page.Lines, room)
	}
	return append(draw.Fit(lines, room), change...)
}

// fitLines returns as many whole lines of arithmetic as fit, always with the headline.
// Long sums are cut short only if they would not fit.
func fitLines(d display, lines prose.Lines, room int) (rows []string) {
	if whole := paragraphs(d, "  ", lines...); len(whole) <= room {
		return whole
	}
	lines = lines.Abridged()
	headline := paragraphs(d, "  ", prose.Headline.Of(lines.Headline()))
	reserved := len(headline)
	isCutShort := false
	for _, line := range lines {
		if line.Role == prose.Headline {
			rows = append(rows, headline...)
			reserved = 0
			continue
		}
		if !isCutShort {
			next := paragraphs(d, "  ", line)
			isCutShort = len(rows)+len(next)+reserved > room
			if !isCutShort {
				rows = append(rows, next...)
			}
		}
	}
	more := d.Paint(explain.Faint, moreArithmetic)
	switch last := len(rows) - 1; {
	case isCutShort && len(rows) < room:
		rows = append(rows, " "+more)
	case isCutShort && last >= 0:
		rows[last] = spread(d, rows[last], more)
	}
	return rows
}

// moreArithmetic ends lines that are cut short.
const moreArithmetic = "more: press ="
