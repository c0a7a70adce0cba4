package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/prose"
	"snnlab/ui/keys"
)

func (a *app) press(msg tea.KeyPressMsg) tea.Cmd {
	a.message = prose.Line{}
	offersToSave := a.prompt != nil && a.prompt.offersToSave
	switch {
	case key.Matches(msg, keys.Interrupt):
		a.isInterrupted = true
		return tea.Quit
	case a.blank:
		a.blank = false
		return nil
	case offersToSave && key.Matches(msg, keys.Save):
		for !isUnsaved(a.top()) && slices.ContainsFunc(a.stack, isUnsaved) {
			a.pop()
		}
	case a.prompt != nil && !key.Matches(msg, keys.PageDown, keys.PageUp):
		o, done := a.prompt.press(msg)
		if done {
			a.prompt = nil
		}
		return a.carryOut(o)
	}
	a.prompt = nil
	if c, mayClaim := a.top().(claimer); mayClaim {
		if o, isClaimed := c.Claim(a.ctx, msg, a.inner()); isClaimed {
			return a.carryOut(o)
		}
	}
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
		a.restyle()
	case key.Matches(msg, keys.Help, keys.Glossary) && onPage:
		o.close = true
	case key.Matches(msg, keys.Help):
		o.open = newKeyPage()
	case key.Matches(msg, keys.Glossary):
		o.open = newGlossary(a.top())
	case key.Matches(msg, keys.Open):
		o = a.host.chooseFile()
	case key.Matches(msg, keys.New):
		o = askForGrid()
	default:
		return o, false
	}
	return o, true
}

func (a *app) quit() outcome {
	if !slices.ContainsFunc(a.stack, isUnsaved) {
		return a.host.quit(a)
	}
	return outcome{ask: confirmLoss("Quit", func() outcome {
		a.dropScreens(isUnsaved)
		return a.host.quit(a)
	})}
}

// lineTaker is a screen to which pasted lines are the same as typed ones.
type lineTaker interface{ takesLines() }

func (a *app) paste(msg tea.PasteMsg) tea.Cmd {
	a.message = prose.Line{}
	_, takesLines := a.top().(lineTaker)
	isOneLine := !strings.ContainsAny(strings.TrimSpace(msg.Content), "\r\n")
	switch {
	case a.prompt != nil && (isOneLine || !takesLines):
		a.prompt.paste(msg)
		return nil
	case takesLines:
		return a.send(msg)
	}
	return a.carryOut(outcome{open: pasted(msg.Content, a.rescuer.store)})
}

func (a *app) click(msg tea.MouseClickMsg) tea.Cmd {
	foot := a.foot()
	footTop := a.height - len(foot.lines)
	switch {
	case a.blank:
		a.blank = false
	case msg.Y >= footTop:
		return a.carryOut(foot.click(msg.X, msg.Y-footTop))
	case a.prompt == nil && a.fits():
		a.message = prose.Line{}
		return a.send(msg)
	}
	return nil
}
