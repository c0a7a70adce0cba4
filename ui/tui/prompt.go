package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// prompt is a text field, or a yes-or-no question, on the bottom lines. While it
// is open it takes every printable key and arrow.
type prompt struct {
	label, hint string
	field       textinput.Model
	fresh       bool // the text is a suggestion, which typing replaces
	problem     error

	submit func(text string) (outcome, error) // an error keeps the field open, with its text
	blank  func() outcome                     // if not nil, what Enter does in an empty field
	yes    func() outcome                     // for a question, in place of submit
}

func ask(label, hint, suggestion string, submit func(string) (outcome, error)) *prompt {
	field := textinput.New()
	field.Prompt = ""
	field.CharLimit = 20_000
	field.KeyMap.Paste.SetEnabled(false) // it would run a clipboard program; the terminal's own paste works
	field.SetValue(suggestion)
	field.Focus()
	return &prompt{label: label, hint: hint, field: field, fresh: suggestion != "", submit: submit}
}

// askFor opens an empty text field whose text goes to do.
func askFor(label, hint string, do func(text string) error) outcome {
	return outcome{ask: ask(label, hint, "", func(text string) (outcome, error) { return outcome{}, do(text) })}
}

func confirm(question string, yes func() outcome) *prompt { return &prompt{label: question, yes: yes} }

func (p *prompt) press(msg tea.KeyPressMsg) (o outcome, done bool) {
	switch {
	case p.yes != nil && key.Matches(msg, keys.Yes):
		return p.yes(), true
	case p.yes != nil:
		return o, key.Matches(msg, keys.No, keys.Back, keys.Enter)
	case key.Matches(msg, keys.Back):
		return o, true
	case key.Matches(msg, keys.Enter):
		text := strings.TrimSpace(p.field.Value())
		if text == "" && p.blank != nil {
			return p.blank(), true
		}
		if text == "" {
			return o, true
		}
		o, p.problem = p.submit(text)
		return o, p.problem == nil
	case p.fresh && msg.Text != "":
		p.field.Reset()
	}
	p.fresh = false
	p.problem = nil
	p.field, _ = p.field.Update(msg) // its only command blinks the cursor
	return o, false
}

func (p *prompt) paste(msg tea.PasteMsg) {
	if p.yes != nil {
		return
	}
	if p.fresh {
		p.field.Reset()
	}
	p.fresh = false
	p.field, _ = p.field.Update(msg)
}

func (p *prompt) view(d display) []string {
	if p.yes != nil {
		option := func(key, meaning string) string {
			return d.Paint(explain.Strong, key) + d.Paint(explain.Faint, meaning)
		}
		question := draw.Paragraph(d.Theme, prose.Notice.Of(prose.Words(p.label)), d.width-2, "")
		return indent(append(question, option("y", " yes  ")+option("n", " no")))
	}
	label := draw.Clip(d.Theme, d.Text(p.label), d.width/2) + " "
	style := textinput.StyleState{Text: lipgloss.NewStyle().Underline(p.fresh)}
	p.field.SetStyles(textinput.Styles{Focused: style})
	p.field.SetWidth(d.width - draw.Width(label) - 3)
	guidance := draw.Paragraph(d.Theme, p.guidance(d), d.width-2, "")
	return indent(append(guidance, d.Paint(explain.Selected, label)+p.field.View()))
}

// guidance is the line above the field: what was wrong with its text, or else what to type.
func (p *prompt) guidance(d display) prose.Line {
	if p.problem != nil {
		return complain(p.problem).say
	}
	if withKeys := p.hint + " Enter submits, Esc closes."; draw.Width(d.Text(withKeys)) <= d.width-2 {
		return prose.Aside.Of(prose.Words(withKeys))
	}
	return prose.Aside.Of(prose.Words(p.hint))
}
