package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/prose"
	"snnlab/ui/keys"
	"snnlab/ui/theme"
)

// app is the root model. It owns the stack of screens, the text field and the
// keys that mean the same everywhere, and passes everything else to the top screen.
type app struct {
	display
	ctx           context.Context //nolint:containedctx // Bubble Tea gives Update none
	stack         []screen
	prompt        *prompt
	message       prose.Line
	blank         bool
	wantsImages   bool
	rescuer       *rescuer
	isInterrupted bool
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) pop() {
	stopWork(a.top())
	a.stack = a.stack[:len(a.stack)-1]
}

// dropScreens closes some of the screens above the menu, and stops their work.
func (a *app) dropScreens(isDropped func(screen) bool) {
	home := a.stack[0]
	a.stack = slices.DeleteFunc(a.stack, func(s screen) bool {
		if s == home || !isDropped(s) {
			return false
		}
		stopWork(s)
		return true
	})
}

// inner is the display minus the root's own lines at the bottom.
func (a *app) inner() display {
	d := a.display
	d.height -= a.footHeight()
	return d
}

// usualFoot is the rule and the line of keys.
const usualFoot = 2

func (a *app) footHeight() int {
	switch {
	case a.presenting:
		return 0
	case a.host.hasKeyLine():
		return usualFoot
	}
	return usualFoot - 1
}

// restyle makes the theme again after its options or the layout have changed.
func (a *app) restyle() {
	a.Contrast = a.presenting
	a.Theme = theme.New(a.Options)
}

func (a *app) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case rescueFailedMsg:
		return a.carryOut(complain(msg.err))
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		a.Dark, a.Background = msg.IsDark(), msg.Color
		a.restyle()
	case tea.ImageSupportMsg:
		isFirstAnswer := a.support.Protocol == tea.ImageProtocolAuto
		a.support = msg
		if isFirstAnswer && msg.Protocol == tea.ImageProtocolHalfBlocks {
			return tea.ClearScreen // some terminals print the question that they do not understand
		}
	case tea.ModeReportMsg:
		canBeSet := !msg.Value.IsNotRecognized() && !msg.Value.IsPermanentlyReset()
		if msg.Mode == ansi.ModeUnicodeCore && canBeSet {
			a.SplitsEmoji = false // Bubble Tea now has the terminal join them
			a.restyle()
		}
	case tea.TerminalVersionMsg:
		a.noteVersion(msg.Name)
	case tea.FocusMsg, tea.ResumeMsg: // the terminal's colours may have been changed meanwhile
		return tea.RequestBackgroundColor
	case tea.ColorProfileMsg:
		a.Profile = msg.Profile
		a.restyle()
	case tea.KeyPressMsg:
		return a.press(msg)
	case tea.PasteMsg:
		return a.paste(msg)
	case tea.MouseClickMsg:
		return a.click(msg)
	case tea.MouseWheelMsg:
		if a.prompt == nil && !a.blank && a.fits() {
			return a.send(msg)
		}
	default:
		return a.sendToAll(msg)
	}
	return nil
}

func (a *app) send(msg tea.Msg) tea.Cmd { return a.carryOut(a.top().Update(a.ctx, msg, a.inner())) }

// sendToAll lets the end of background work find its screen, even under a help page.
func (a *app) sendToAll(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, s := range slices.Clone(a.stack) {
		d := a.inner()
		d.covered = s != a.top()
		cmds = append(cmds, a.carryOut(s.Update(a.ctx, msg, d)))
	}
	return tea.Batch(cmds...)
}

func (a *app) carryOut(o outcome) tea.Cmd {
	cmd := a.navigate(o)
	switch {
	case o.press != "":
		return tea.Batch(cmd, a.press(keys.Press(o.press)))
	case o.send != nil:
		return tea.Batch(cmd, a.send(o.send))
	}
	return cmd
}

func (a *app) navigate(o outcome) tea.Cmd {
	if o.say.Text != nil {
		a.message = o.say
	}
	if o.ask != nil {
		a.prompt = o.ask
	}
	if o.close && o.open == nil && isUnsaved(a.top()) {
		a.prompt = confirmLoss("Leave", func() outcome {
			a.pop()
			return a.top().Update(a.ctx, shownMsg{}, a.inner())
		})
		return o.cmd
	}
	if o.close && len(a.stack) > 1 {
		a.pop()
	}
	if w, isWalk := o.open.(*walk); isWalk {
		_, w.isForHomework = a.top().(homework) // whether its table was typed, pasted or opened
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
