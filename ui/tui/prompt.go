package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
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
	yes    func() outcome                     // for a question, in place of submit
}

func ask(label, hint, suggestion string, submit func(string) (outcome, error)) *prompt {
	field := textinput.New()
	field.Prompt, field.CharLimit = "", 20_000
	field.KeyMap.Paste.SetEnabled(false) // it would run a clipboard program; the terminal's own paste works
	field.SetValue(suggestion)
	field.Focus()
	return &prompt{label: label, hint: hint, field: field, fresh: suggestion != "", submit: submit}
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
		if text == "" {
			return o, true
		}
		o, p.problem = p.submit(text)
		return o, p.problem == nil
	case p.fresh && msg.Text != "":
		p.field.Reset()
	}
	p.fresh, p.problem = false, nil
	p.field, _ = p.field.Update(msg) // its only command blinks the cursor
	return o, false
}

func (p *prompt) paste(msg tea.PasteMsg) {
	if p.yes == nil {
		if p.fresh {
			p.field.Reset()
		}
		p.fresh = false
		p.field, _ = p.field.Update(msg)
	}
}

func (p *prompt) view(d display) []string {
	if p.yes != nil {
		return indent(append(draw.Paragraph(d.Theme, explain.Entry{Text: p.label, Tone: explain.Changed}, d.width-2, ""),
			d.Paint(explain.Strong, "y")+d.Paint(explain.Faint, " yes  ")+d.Paint(explain.Strong, "n")+d.Paint(explain.Faint, " no")))
	}
	above := explain.Entry{Text: p.hint + " Enter submits, Esc closes.", Tone: explain.Faint}
	if draw.Width(d.Text(above.Text)) > d.width-2 {
		above.Text = p.hint
	}
	if p.problem != nil {
		above = explain.Entry{Text: sentence(p.problem.Error()), Tone: explain.Bad}
	}
	label := draw.Clip(d.Theme, d.Text(p.label), d.width/2) + " "
	style := textinput.StyleState{Text: lipgloss.NewStyle().Underline(p.fresh)}
	p.field.SetStyles(textinput.Styles{Focused: style})
	p.field.SetWidth(d.width - draw.Width(label) - 3)
	return indent(append(draw.Paragraph(d.Theme, above, d.width-2, ""), d.Paint(explain.Selected, label)+p.field.View()))
}

// sentence makes a Go error message read as one, unless it starts with a name.
func sentence(text string) string {
	text = model.Printable(text)
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); len(word) > 1 && !strings.ContainsAny(word, "./:(_-") {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}
