package tui

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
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
	return &pager{title: title, content: content, port: port}
}

func newTextPage(title string, lines prose.Lines) *pager {
	return newPager(title, func(d display) []string { return paragraphs(d, "  ", lines...) })
}

// newGlossary explains the terms that a screen uses, or all of them for a screen that teaches none.
func newGlossary(s screen) *pager {
	terms := glossary.Terms
	if t, isTeacher := s.(teacher); isTeacher {
		terms = glossary.Sorted(t.Terms())
	}
	var lines prose.Lines
	for _, term := range terms {
		lines.Sayf("%s  %s", prose.Emphasis(term.Name), term.Meaning)
	}
	return newTextPage("The terms on that screen", lines)
}

func newKeyPage() *pager {
	return newPager("All keys", func(d display) []string {
		const columnWidth, groupsOnLeft = 60, 2
		left := keyLines(d, keys.Groups[:groupsOnLeft])
		right := keyLines(d, keys.Groups[groupsOnLeft:])
		if d.width < 2*columnWidth {
			return append(left, right...)
		}
		return draw.Beside(left, columnWidth, "", right)
	})
}

func keyLines(d display, groups []keys.Group) (lines []string) {
	const keyWidth = 16
	for _, group := range groups {
		lines = append(lines, d.Paint(explain.Selected, group.Title))
		for _, b := range group.Bindings {
			name := d.Text(b.Help().Key) + " "
			name = draw.Pad(name, max(keyWidth, draw.Width(name)))
			lines = append(lines, d.Paint(explain.Strong, name)+d.Text(b.Help().Desc))
		}
		lines = append(lines, "")
	}
	return indent(lines)
}

func (p *pager) fit(d display) {
	p.port.SetWidth(d.width)
	p.port.SetHeight(d.height - 2)
	p.port.SetContentLines(p.content(d))
}

func (p *pager) Update(_ context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		p.fit(d)
		isPastTheEnd := key.Matches(msg, keys.Next) && p.port.AtBottom() // a clicker must find its way out too
		if isPastTheEnd || key.Matches(msg, keys.Back, keys.Enter, keys.Arithmetic) {
			return outcome{close: true}
		}
		p.port, _ = p.port.Update(msg)
	case tea.MouseWheelMsg:
		p.port, _ = p.port.Update(msg)
	}
	return outcome{}
}

func (p *pager) View(d display) frame {
	p.fit(d)
	more := ""
	if !p.port.AtBottom() {
		more = label(d, explain.Faint, "▼ more")
	}
	heading := []string{" " + d.Paint(explain.Selected, p.title), rule(d, inset{-1, more})}
	return frame{lines: append(heading, strings.Split(p.port.View(), "\n")...)}
}

var scrollKeys = keys.Labelled(keys.Down, "↑/↓", "scroll")

func (p *pager) Keys() []key.Binding {
	return []key.Binding{keys.Brief(keys.Back, "back"), scrollKeys, keys.Brief(keys.PageDown, "page")}
}
