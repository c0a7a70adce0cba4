// Package tui is the Bubble Tea program: a root model that routes, and one
// small model for each screen.
package tui

import (
	"io"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// screen is one level of the program.
type screen interface {
	Update(msg tea.Msg, d display) outcome
	View(d display) []string
	Keys() []key.Binding // the next few, for the bottom line
}

// editor is a screen that can hold a table which exists nowhere else.
type editor interface {
	// Unsaved returns a way to write that table, or nil if nothing would be lost.
	Unsaved() func(io.Writer) error
}

// display is what a screen has to draw on.
type display struct {
	theme.Theme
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
	say   explain.Entry // shown until the next key
}

func complain(err error) outcome {
	return outcome{say: explain.Entry{Text: sentence(err.Error()), Tone: explain.Bad}}
}

func tell(text string) outcome { return outcome{say: explain.Entry{Text: text, Tone: explain.Changed}} }

// shownMsg tells a screen that it has come to the top.
type shownMsg struct{}
