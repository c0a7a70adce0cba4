package tui

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/ui/keys"
)

// pager is a page of text to read and close: all keys, the glossary, long arithmetic.
type pager struct {
	title   string
	content func(d display) frame
	port    viewport.Model
}

func newPager(title string, lines func(display) []string) *pager {
	return newClickablePager(title, func(d display) frame { return frame{lines: lines(d)} })
}

func newClickablePager(title string, content func(display) frame) *pager {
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

func (p *pager) fit(d display) frame {
	content := p.content(d)
	p.port.SetWidth(d.width)
	p.port.SetHeight(d.height - 2)
	p.port.SetContentLines(content.lines)
	return content
}

func (p *pager) Update(_ context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		p.fit(d)
		isPastTheEnd := key.Matches(msg, keys.Next) && p.port.AtBottom() // so that a clicker can close the page too
		if isPastTheEnd || key.Matches(msg, keys.Back, keys.Enter, keys.Arithmetic) {
			return outcome{close: true}
		}
		p.port, _ = p.port.Update(msg)
	case tea.MouseClickMsg:
		return p.View(d).click(msg.X, msg.Y)
	case tea.MouseWheelMsg:
		p.port, _ = p.port.Update(msg)
	}
	return outcome{}
}

func (p *pager) View(d display) (f frame) {
	content := p.fit(d)
	more := ""
	if !p.port.AtBottom() {
		more = label(d, explain.Faint, "▼ more")
	}
	f.add(titled(d, p.title, inset{-1, more})...)
	content.zones = slices.DeleteFunc(content.zones, func(z zone) bool { return z.y < p.port.YOffset() })
	f.adopt(content, 0, len(f.lines)-p.port.YOffset())
	f.add(strings.Split(p.port.View(), "\n")...)
	return f
}

var scrollKeys = keys.Offering("scroll", keys.Up, keys.Down)

func (p *pager) Keys() []keys.Offer {
	return []keys.Offer{backKey, scrollKeys, keys.Offering("page", keys.PageDown)}
}
