package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// pager is a page of text to read and close: all keys, the glossary, long arithmetic.
type pager struct {
	title   string
	content func(d display) []string
	port    viewport.Model
}

func newPager(title string, content func(display) []string) *pager {
	port := viewport.New()
	port.KeyMap = viewport.KeyMap{Up: keys.Up, Down: keys.Down, PageUp: keys.Previous, PageDown: keys.Next}
	return &pager{title, content, port}
}

func newTextPage(title string, texts []string) *pager {
	return newPager(title, func(d display) (lines []string) {
		for _, text := range texts {
			lines = append(lines, paragraphs(d, "  ", explain.Entry{Text: text})...)
		}
		return lines
	})
}

func newGlossary(screen []string) *pager {
	terms := glossary.In(strings.Join(screen, "\n"))
	if len(terms) == 0 {
		terms = glossary.Terms
	}
	var texts []string
	for _, term := range terms {
		texts = append(texts, course.Emphasis+term.Name+course.Emphasis+"  "+term.Meaning)
	}
	return newTextPage("The terms on that screen", texts)
}

func newKeyPage() *pager {
	return newPager("All keys", func(d display) []string {
		const keyWidth, columnWidth = 16, 60
		var lines []string
		half := 0
		for i, group := range keys.Groups {
			if i == 2 {
				half = len(lines)
			}
			lines = append(lines, " "+d.Paint(explain.Selected, group.Title))
			for _, b := range group.Bindings {
				lines = append(lines, " "+d.Paint(explain.Strong, draw.Pad(d.Text(b.Help().Key)+" ", max(keyWidth, draw.Width(d.Text(b.Help().Key))+1)))+d.Text(b.Help().Desc))
			}
			lines = append(lines, "")
		}
		if d.width < 2*columnWidth {
			return lines
		}
		return draw.Beside(lines[:half], columnWidth, "", lines[half:])
	})
}

func (p *pager) fit(d display) {
	p.port.SetWidth(d.width)
	p.port.SetHeight(d.height - 2)
	p.port.SetContentLines(p.content(d))
}

func (p *pager) Update(msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		// A clicker's PgDn must find its way out too.
		if p.fit(d); key.Matches(msg, keys.Back, keys.Enter, keys.Arithmetic) || key.Matches(msg, keys.Next) && p.port.AtBottom() {
			return outcome{close: true}
		}
		p.port, _ = p.port.Update(msg)
	case tea.MouseWheelMsg:
		p.port, _ = p.port.Update(msg)
	}
	return outcome{}
}

func (p *pager) View(d display) []string {
	p.fit(d)
	more := ""
	if !p.port.AtBottom() {
		more = label(d, explain.Faint, "▼ more")
	}
	return append([]string{" " + d.Paint(explain.Selected, p.title), rule(d, inset{-1, more})}, strings.Split(p.port.View(), "\n")...)
}

func (p *pager) Keys() []key.Binding {
	return []key.Binding{keys.Brief(keys.Back, "back"), keys.Labelled(keys.Down, "↑/↓", "scroll"), keys.Brief(keys.PageDown, "page")}
}
