package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
	"snnlab/ui/theme"
)

// The smallest windows in which everything fits.
const (
	minWidth, minHeight               = 80, 24
	minPresentWidth, minPresentHeight = 60, 18
)

// app is the root model. It owns the stack of screens, the text field and the
// keys that mean the same everywhere, and passes everything else to the top screen.
type app struct {
	display
	stack   []screen
	prompt  *prompt
	message explain.Entry
	blank   bool
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

// inner is the display less the root's own lines at the bottom.
func (a *app) inner() display {
	d := a.display
	if !d.presenting {
		d.height -= 2
	}
	return d
}

func (a *app) Init() tea.Cmd {
	return tea.Batch(tea.RequestBackgroundColor, a.send(shownMsg{}))
}

func (a *app) restyle(change func(*theme.Options)) {
	options := a.Options
	change(&options)
	options.Contrast = a.presenting
	a.Theme = theme.New(options)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		a.restyle(func(o *theme.Options) { o.Dark = msg.IsDark() })
	case tea.ColorProfileMsg:
		a.restyle(func(o *theme.Options) { o.Profile = msg.Profile })
	case tea.KeyPressMsg:
		return a, a.press(msg)
	case tea.PasteMsg:
		return a, a.paste(msg)
	case tea.MouseClickMsg, tea.MouseWheelMsg:
		if a.prompt == nil && !a.blank && a.fits() {
			return a, a.send(msg)
		}
	default:
		// The end of background work finds its screen even under a help page.
		var cmds []tea.Cmd
		for _, s := range slices.Clone(a.stack) {
			d := a.inner()
			d.covered = s != a.top()
			cmds = append(cmds, a.carryOut(s.Update(msg, d)))
		}
		return a, tea.Batch(cmds...)
	}
	return a, nil
}

func (a *app) send(msg tea.Msg) tea.Cmd { return a.carryOut(a.top().Update(msg, a.inner())) }

func (a *app) carryOut(o outcome) tea.Cmd {
	if o.say.Text != "" {
		a.message = o.say
	}
	if o.ask != nil {
		a.prompt = o.ask
	}
	if o.close && o.open == nil && isUnsaved(a.top()) {
		a.prompt = confirm("Leave and lose the unsaved table? Ctrl+S would save it.", func() outcome {
			a.stack = a.stack[:len(a.stack)-1]
			return a.top().Update(shownMsg{}, a.inner())
		})
		return o.cmd
	}
	if o.close && len(a.stack) > 1 {
		a.stack = a.stack[:len(a.stack)-1]
	}
	if o.open != nil {
		a.stack = append(a.stack, o.open)
	}
	if o.close || o.open != nil {
		return tea.Batch(o.cmd, a.send(shownMsg{}))
	}
	return o.cmd
}

func isUnsaved(s screen) bool {
	e, ok := s.(editor)
	return ok && e.Unsaved() != nil
}

func (a *app) press(msg tea.KeyPressMsg) tea.Cmd {
	a.message = explain.Entry{}
	switch {
	case key.Matches(msg, keys.Interrupt):
		return tea.Quit
	case a.blank:
		a.blank = false
		return nil
	case a.prompt != nil && a.prompt.yes != nil && key.Matches(msg, keys.Save):
		for !isUnsaved(a.top()) && slices.ContainsFunc(a.stack, isUnsaved) {
			a.stack = a.stack[:len(a.stack)-1]
		}
	case a.prompt != nil && !key.Matches(msg, keys.PageDown, keys.PageUp):
		p := a.prompt
		o, done := p.press(msg)
		if done {
			a.prompt = nil
		}
		return a.carryOut(o)
	}
	a.prompt = nil
	if o, isGlobal := a.global(msg); isGlobal {
		return a.carryOut(o)
	}
	return a.send(msg)
}

func (a *app) global(msg tea.KeyPressMsg) (o outcome, isGlobal bool) {
	_, onPage := a.top().(*pager)
	switch {
	case key.Matches(msg, keys.Quit):
		o = a.quit()
	case key.Matches(msg, keys.Suspend):
		o.cmd = tea.Suspend
	case key.Matches(msg, keys.Blank):
		a.blank = true
	case key.Matches(msg, keys.Present, keys.Start):
		a.presenting = !a.presenting || key.Matches(msg, keys.Start)
		a.restyle(func(*theme.Options) {})
	case key.Matches(msg, keys.Help, keys.Glossary) && onPage:
		o.close = true
	case key.Matches(msg, keys.Help):
		o.open = newKeyPage()
	case key.Matches(msg, keys.Glossary):
		o.open = newGlossary(a.top().View(display{width: a.width, height: a.inner().height, presenting: a.presenting}))
	case key.Matches(msg, keys.Open):
		o.open = newPicker()
	case key.Matches(msg, keys.New):
		o = askForGrid()
	default:
		return o, false
	}
	return o, true
}

func (a *app) quit() outcome {
	if !slices.ContainsFunc(a.stack, isUnsaved) {
		return outcome{cmd: tea.Quit}
	}
	return outcome{ask: confirm("Quit and lose the unsaved table? Ctrl+S would save it.", func() outcome {
		a.stack = slices.DeleteFunc(a.stack, isUnsaved)
		return outcome{cmd: tea.Quit}
	})}
}

func (a *app) paste(msg tea.PasteMsg) tea.Cmd {
	a.message = explain.Entry{}
	_, isChecking := a.top().(*checker)
	isOneLine := !strings.ContainsAny(strings.TrimSpace(msg.Content), "\r\n")
	switch {
	case a.prompt != nil && (isOneLine || !isChecking):
		a.prompt.paste(msg)
		return nil
	case isChecking:
		return a.send(msg)
	}
	return a.carryOut(outcome{open: newLoader(pasted(msg.Content), "")})
}

func (a *app) fits() bool {
	if a.presenting {
		return a.width >= minPresentWidth && a.height >= minPresentHeight
	}
	return a.width >= minWidth && a.height >= minHeight
}

func (a *app) View() tea.View {
	view := tea.NewView(strings.Join(a.lines(), "\n"))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func (a *app) lines() []string {
	var lines []string
	switch {
	case a.blank || a.width == 0:
		return nil
	case !a.fits():
		lines = a.tooSmall()
	default:
		lines = draw.Fit(a.top().View(a.inner()), a.height)
	}
	foot := a.foot()
	lines = append(lines[:max(0, a.height-len(foot))], foot...)[:a.height]
	for i, line := range lines {
		if draw.Width(line) > a.width {
			lines[i] = draw.Pad(line, a.width)
		}
	}
	return lines
}

func (a *app) tooSmall() []string {
	text := fmt.Sprintf("This window is %d×%d, and snnlab needs %d×%d. Enlarge it, or press f for the projector layout, which needs %d×%d. q quits.",
		a.width, a.height, minWidth, minHeight, minPresentWidth, minPresentHeight)
	return draw.Fit(draw.Paragraph(a.Theme, explain.Entry{Text: text}, a.width, ""), a.height)
}

// foot returns the bottom lines: any message, then the text field or the keys.
func (a *app) foot() (lines []string) {
	rule := a.Paint(theme.Rule, a.Text(strings.Repeat("─", a.width)))
	if a.message.Text != "" {
		lines = indent(draw.Paragraph(a.Theme, a.message, a.width-2, ""))
	}
	switch {
	case a.prompt != nil:
		return append(lines, a.prompt.view(a.display)...)
	case a.presenting || !a.fits():
		return lines
	case lines != nil:
		return slices.Concat([]string{rule}, lines, []string{" " + a.helpLine()})
	}
	return []string{rule, " " + a.helpLine()}
}

func (a *app) helpLine() string {
	model := help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey: a.Style(explain.Strong), ShortDesc: a.Style(explain.Faint), ShortSeparator: lipgloss.NewStyle(),
	}}
	own, last := a.top().Keys(), []key.Binding{keys.Help, keys.Quit}
	for {
		var bindings []key.Binding
		width := 0
		for _, b := range slices.Concat(own, last) {
			b = keys.Labelled(b, a.Text(b.Help().Key), a.Text(b.Help().Desc))
			bindings, width = append(bindings, b), width+draw.Width(b.Help().Key+b.Help().Desc)+3
		}
		// The way to all keys and the way out must stay in sight.
		if width <= a.width || len(own) == 0 {
			return model.ShortHelpView(bindings)
		}
		own = own[:len(own)-1]
	}
}

func indent(lines []string) []string {
	for i, line := range lines {
		lines[i] = " " + line
	}
	return lines
}
