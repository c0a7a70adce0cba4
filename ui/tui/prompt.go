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

	offersToSave bool // the question is about an unsaved table, so Ctrl+S is a third answer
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

func confirm(question string, yes func() outcome) *prompt { return &prompt{label: question, yes: yes} }

// confirmLoss asks before an unsaved table is given up.
func confirmLoss(doing string, yes func() outcome) *prompt {
	p := confirm(doing+" and lose the unsaved table?", yes)
	p.offersToSave = true
	return p
}

// isQuestion reports whether the prompt asks for yes or no, and so has no field.
func (p *prompt) isQuestion() bool { return p.yes != nil }

func (p *prompt) answer(msg tea.KeyPressMsg) (o outcome, done bool) {
	msg.Text = strings.ToLower(msg.Text) // a capital Y or N counts too
	if key.Matches(msg, keys.Yes) {
		return p.yes(), true
	}
	return o, key.Matches(msg, keys.No, keys.Back, keys.Enter)
}

func (p *prompt) press(msg tea.KeyPressMsg) (o outcome, done bool) {
	switch {
	case p.isQuestion():
		return p.answer(msg)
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
	if p.isQuestion() {
		return
	}
	if p.fresh {
		p.field.Reset()
	}
	p.fresh = false
	p.field, _ = p.field.Update(msg)
}

// replace takes the whole text from a field of the web page.
func (p *prompt) replace(text string) {
	p.fresh, p.problem = false, nil
	p.field.SetValue(text)
	p.field.CursorEnd()
}

func (p *prompt) fieldLine(d display) string {
	label := draw.Clip(d.Theme, d.Text(p.label), d.width/2) + " "
	style := textinput.StyleState{Text: lipgloss.NewStyle().Underline(p.fresh)}
	p.field.SetStyles(textinput.Styles{Focused: style})
	p.field.SetWidth(d.width - draw.Width(label) - 3)
	return " " + d.Paint(explain.Selected, label) + p.field.View()
}

// guidance is the lines above the field: the question, or what was wrong with the text, or else what to type.
func (p *prompt) guidance(d display) []string {
	line := prose.Aside.Of(prose.Words(p.hint))
	withKeys := p.hint + " Enter submits, Esc closes."
	switch {
	case p.isQuestion():
		line = prose.Notice.Of(prose.Words(p.label))
	case p.problem != nil:
		line = complain(p.problem).say
	case d.host.hasKeyLine() && draw.Width(d.Text(withKeys)) <= d.width-2:
		line = prose.Aside.Of(prose.Words(withKeys))
	}
	return indent(draw.Paragraph(d.Theme, line, d.width-2, ""))
}

func (p *prompt) offers() []keys.Offer {
	if !p.isQuestion() {
		return []keys.Offer{keys.Offering("OK", keys.Enter), keys.Offering("close", keys.Back)}
	}
	offers := []keys.Offer{keys.Offering("yes", keys.Yes), keys.Offering("no", keys.No)}
	if p.offersToSave {
		offers = append(offers, keys.Offering("save it", keys.Save))
	}
	return offers
}
