package tui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
)

func (w *walk) View(d display) []string { return w.layout(d).lines }

func (w *walk) layout(d display) (f frame) {
	if d.presenting {
		f.add(spread(d, " "+d.Paint(explain.Selected, fmt.Sprintf("%d %s", w.view.Step+1, w.view.Step)), w.sourceName(d)))
		show := course.ShowPicture
		if w.page != nil && w.page.Table.IsMatrix {
			show = course.ShowBoth
		}
		const lines = 3
		w.addBody(&f, d, d.height-2-lines, show)
		f.add(w.arithmetic(d, lines)...)
		return f
	}
	w.addSteps(&f, d)
	overflow := w.addSettings(&f, d, w.sourceName(d))
	// The picture's size depends on the window and the step alone, so no setting moves a node.
	lines := min(12, max(6, (d.height-4)/4))
	if w.view.Step == explain.Louvain && w.pinned == nil {
		lines += 2
	}
	w.addTopRule(&f, d, course.ShowBoth, overflow)
	w.addBody(&f, d, d.height-4-lines, course.ShowBoth)
	f.add(w.arithmetic(d, lines)...)
	return f
}

func (w *walk) sourceName(d display) string {
	name := cmp.Or(w.savedAs, w.working().Source.Name)
	if name != "" {
		name = filepath.Base(name)
	}
	return draw.Clip(d.Theme, model.Printable(name), 24)
}

func (w *walk) addSteps(f *frame, d display) {
	const roomForNames = 112
	line := ""
	for step := range explain.StepCount {
		text, tone := fmt.Sprintf(" %d ", step+1), explain.Faint
		if step == w.view.Step {
			text, tone = fmt.Sprintf(" [%d %s] ", step+1, step), explain.Selected
		} else if d.width >= roomForNames {
			text = fmt.Sprintf(" %d %s ", step+1, step)
		}
		f.clickable(draw.Width(line), len(text), 1, func(int, int) outcome { return w.goTo(step) })
		line += d.Paint(tone, text)
	}
	next := ""
	if w.view.Step+1 < explain.StepCount && d.width < roomForNames {
		next = "next: " + (w.view.Step + 1).String()
	}
	next = d.Paint(explain.Faint, next)
	if w.Unsaved() != nil {
		next = d.Paint(explain.Changed, "unsaved") + "  " + next
	}
	f.add(spread(d, line, next))
}

// settingTexts paints each setting worth showing, marking those that differ from
// other's. If brief, a value that speaks for itself goes without its name.
func (w *walk) settingTexts(d display, other *model.Working, brief bool) (texts []string) {
	own := w.working()
	translation := explain.Translation(own)
	var others []explain.Setting
	if other != nil {
		others = explain.Settings(other)
	}
	for _, s := range explain.Settings(own) {
		tone := explain.Plain
		if other != nil && !slices.Contains(others, s) {
			tone = explain.Changed
		} else if s.Usual || w.narrated && s.Step() > w.view.Step {
			continue
		}
		text := d.Paint(explain.Faint, d.Text(s.Name)+" ") + d.Paint(tone, d.Text(s.Value))
		if brief && s.IsSelfEvident() {
			text = d.Paint(tone, s.Value)
		}
		if s.Name == "k" && translation != "" {
			text += d.Paint(explain.Faint, " ("+translation+")")
		}
		texts = append(texts, text)
	}
	return texts
}

// addSettings adds the line of settings, as fully as it fits, and returns any that did not.
func (w *walk) addSettings(f *frame, d display, title string) (overflow string) {
	other := w.compared(w.working(), w.pinned).Before
	var texts []string
	for _, form := range []struct {
		gap          string
		brief, named bool
	}{{"   ", false, true}, {"  ", false, true}, {"   ", true, true}, {"  ", true, true}, {"  ", true, false}} {
		if texts = w.settingTexts(d, other, form.brief); form.named && title != "" {
			texts = slices.Insert(texts, 0, d.Paint(explain.Strong, title))
		}
		if line := " " + strings.Join(texts, form.gap); draw.Width(line) < d.width {
			f.add(line)
			return ""
		}
	}
	shown := fitting(texts, d.width-2)
	f.add(" " + strings.Join(texts[:shown], "  "))
	return " " + strings.Join(texts[shown:], "  ") + " "
}

// fitting returns how many of the texts fit a width, two spaces apart.
func fitting(texts []string, width int) (count int) {
	for count < len(texts) && draw.Width(strings.Join(texts[:count+1], "  ")) <= width {
		count++
	}
	return count
}

// changeText says what the last change did, or how the pinned settings differ.
func (w *walk) changeText() explain.Entry {
	other := w.compared(w.working(), w.pinned).Before
	if other == nil {
		return explain.Entry{}
	}
	text := explain.Cause(other, w.working())
	if !w.view.Hide {
		text = explain.Change(other, w.working(), w.view.Step)
	}
	for _, note := range w.notes {
		text += " " + sentence(note)
	}
	return explain.Entry{Text: strings.TrimSpace(text), Tone: explain.Changed}
}

// arithmetic fills the lower panel: the selected row's working, then the last change.
func (w *walk) arithmetic(d display, height int) []string {
	var change []string
	if text := w.changeText(); text.Text != "" {
		change = paragraphs(d, "", text)
		change = change[:min(len(change), max(2, height/2))]
	}
	room := height - len(change)
	switch {
	case w.page == nil:
		return append(draw.Fit(nil, room), change...)
	case w.view.Hide:
		return append(draw.Fit(paragraphs(d, "", explain.Entry{Text: "This step's answers are hidden. z shows them.", Tone: explain.Faint}), room), change...)
	case d.presenting:
		lines := append(paragraphs(d, "  ", explain.Entry{Text: w.page.Headline, Tone: explain.Strong}), change...)
		if len(lines) > height {
			return lines[:len(lines)-len(change)]
		}
		return lines
	case w.pinned != nil:
		return append(draw.Fit(w.headlines(d), room), change...)
	}
	return append(draw.Fit(workLines(d, *w.page, room), room), change...)
}

// workLines returns as many whole lines of a page's working as fit, always with its headline.
func workLines(d display, page explain.Page, room int) (lines []string) {
	headline := paragraphs(d, "  ", explain.Entry{Text: page.Headline, Tone: explain.Strong})
	owed, omitted := len(headline), false
	for _, text := range page.Work {
		if text == page.Headline {
			lines, owed = append(lines, headline...), 0
		} else if next := paragraphs(d, "  ", explain.Entry{Text: text}); !omitted && len(lines)+len(next)+owed <= room {
			lines = append(lines, next...)
		} else {
			omitted = true
		}
	}
	if more := d.Paint(explain.Faint, "more: press ="); omitted && len(lines) < room {
		lines = append(lines, " "+more)
	} else if omitted && len(lines) > 0 {
		lines[len(lines)-1] = spread(d, lines[len(lines)-1], more)
	}
	return lines
}
