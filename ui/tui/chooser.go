package tui

import (
	"context"
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// chooser asks a question with a few numbered answers, and shows what the selected one would give.
type chooser struct {
	title    string
	question prose.Line
	answers  []answer
	cursor   int
}

type answer struct {
	text, aside string
	preview     func(d display) []string // d is the room that is left
	take        func() outcome
}

// example is the preview of an answer that needs only a sentence and a few lines to show what it means.
func example(about string, lines ...string) func(display) []string {
	return func(d display) []string {
		text := prose.Lines{prose.Sentence.Linef("%s\n", about)}
		for _, line := range lines {
			text.Add(prose.Aside.Linef("%s", line))
		}
		return paragraphs(d, "", text...)
	}
}

func (c *chooser) Update(_ context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return c.View(d).click(msg.X, msg.Y)
	case tea.MouseWheelMsg:
		c.move(wheelRows(msg))
	case tea.KeyPressMsg:
		number, _ := strconv.Atoi(msg.String())
		switch {
		case number >= 1 && number <= len(c.answers):
			return c.answers[number-1].take()
		case key.Matches(msg, keys.Enter):
			return c.answers[c.cursor].take()
		case key.Matches(msg, keys.Back):
			return outcome{close: true}
		case key.Matches(msg, keys.Up):
			c.move(-1)
		case key.Matches(msg, keys.Down):
			c.move(1)
		}
	}
	return outcome{}
}

func (c *chooser) move(rows int) { c.cursor = max(0, min(c.cursor+rows, len(c.answers)-1)) }

func (c *chooser) View(d display) (f frame) {
	f.add(titled(d, c.title)...)
	f.add(paragraphs(d, "", c.question, prose.Line{})...)
	f.clickable(0, d.width, len(c.answers), func(_, y int) outcome { return c.answers[y].take() })
	textWidth := 0
	for _, a := range c.answers {
		textWidth = max(textWidth, draw.Width(d.Text(a.text)))
	}
	for i, a := range c.answers {
		cursor, tone := " ", explain.Plain
		if i == c.cursor {
			cursor, tone = "▸", explain.Selected
		}
		number := d.Paint(explain.Strong, strconv.Itoa(i+1))
		f.add(fmt.Sprintf(" %s %s  %s   %s", d.Paint(tone, d.Text(cursor)), number,
			draw.Pad(d.Paint(tone, d.Text(a.text)), textWidth), d.Paint(explain.Faint, d.Text(a.aside))))
	}
	f.add("", rule(d, inset{1, label(d, explain.Faint, fmt.Sprintf("what %d gives", c.cursor+1))}))
	d.height -= len(f.lines)
	f.add(c.answers[c.cursor].preview(d)...)
	return f
}

func (c *chooser) Keys() []keys.Offer {
	return []keys.Offer{
		{Help: "choose", Keys: keys.Jump.Keys()[:min(len(c.answers), len(keys.Jump.Keys()))]},
		keys.Offering("preview", keys.Up, keys.Down),
		keys.Offering("choose this", keys.Enter),
		backKey,
	}
}
