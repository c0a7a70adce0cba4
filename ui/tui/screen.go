// Package tui is the Bubble Tea program: a root model that routes, and one
// small model for each screen. What a learner can do is in package session;
// this package binds it to keys and draws it.
package tui

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/ui/keys"
	"snnlab/ui/theme"
)

// screen is one level of the program.
type screen interface {
	// Update handles a message. The context lasts as long as the program does.
	Update(ctx context.Context, msg tea.Msg, d display) outcome
	View(d display) frame
	Keys() []keys.Offer // the next few, for the bottom line
}

// editor is a screen that can hold a table which exists nowhere else.
type editor interface {
	// Unsaved returns that table, or nil if nothing would be lost. It returns the
	// same one until there is a change, and never alters one that it has returned.
	Unsaved() *model.Source
}

// claimer is a screen that can take a key which would otherwise mean the same everywhere.
type claimer interface {
	Claim(ctx context.Context, msg tea.KeyPressMsg, d display) (o outcome, isClaimed bool)
}

// worker is a screen that may have work in the background.
type worker interface{ stopWork() }

// stopWork is for a screen that has closed.
func stopWork(s screen) {
	if w, works := s.(worker); works {
		w.stopWork()
	}
}

// teacher is a screen that knows which terms of the glossary it uses.
type teacher interface {
	Terms() []*glossary.Term
}

// display is what a screen has to draw on.
type display struct {
	theme.Theme
	graphics
	host          host
	width, height int
	presenting    bool
	covered       bool // another screen lies over this one
}

// outcome is what a screen asks of the root. Navigation is returned, not sent
// as a message, so that a fast next key cannot overtake it.
type outcome struct {
	cmd   tea.Cmd
	close bool
	open  screen // after closing, if both are set
	ask   *prompt
	// A click can stand for a key, or for a message. Either goes to the screen that is then on top.
	press string
	send  tea.Msg
	say   prose.Line // shown until the next key
}

// complain reports a failure. For nil it does nothing.
func complain(err error) outcome { return saying(prose.Wrong, err) }

// decline says why something was not done, where that is no failure. For nil it does nothing.
func decline(err error) outcome { return saying(prose.Notice, err) }

func saying(role prose.Role, err error) outcome {
	if err == nil {
		return outcome{}
	}
	return outcome{say: role.Of(prose.Message(err.Error()))}
}

func tell(text string) outcome { return outcome{say: prose.Notice.Of(prose.Words(text))} }

// replacedBy closes the screen and opens another in its place.
func (o outcome) replacedBy(next screen) outcome {
	o.close = true
	o.open = next
	return o
}

// shownMsg tells a screen that it has come to the top.
type shownMsg struct{}

// isPress reports whether a message is a press of one of a binding's keys.
func isPress(msg tea.Msg, b key.Binding) bool {
	press, isKey := msg.(tea.KeyPressMsg)
	return isKey && key.Matches(press, b)
}
