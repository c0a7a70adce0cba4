//go:build !js

package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// Run takes over the terminal until the user quits or ctx ends. However it ends,
// progress is saved and an unsaved table is kept; messages says where.
func Run(ctx context.Context, start Start, messages io.Writer) error {
	const fastestFPS = 120
	a := newApp(ctx, start)
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithFPS(fastestFPS), tea.WithoutSignalHandler()}
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.Ascii))
		a.wantsImages = false
	}
	a.isInTmux = os.Getenv("TMUX") != ""
	_, err := tea.NewProgram(a, options...).Run()
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	failure := a.finish(messages)
	if a.isInterrupted && failure == nil {
		return ErrInterrupted
	}
	return errors.Join(err, failure)
}

// ErrInterrupted means that the user ended the program with Ctrl+C.
var ErrInterrupted = errors.New("interrupted")

// finish saves each lesson's progress, and keeps each unsaved table.
func (a *app) finish(messages io.Writer) error {
	say := func(message string) {
		_, _ = fmt.Fprintf(messages, "snnlab: %s\n", message) // the terminal may be gone
	}
	if err := a.saveProgress(); err != nil {
		say(err.Error())
	}
	a.rescuer.follow(a.stack)
	paths, err := a.rescuer.write()
	for _, path := range paths {
		say("your unsaved table is kept in " + path)
	}
	return err
}

func (a *app) View() tea.View {
	f := a.contents()
	view := tea.NewView(strings.Join(f.lines, "\n"))
	for _, shown := range f.images {
		view.Images = append(view.Images, a.tiles(shown)...)
	}
	view.AltScreen = true
	view.ReportFocus = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func (a *app) Init() tea.Cmd {
	var askAboutImages tea.Cmd
	if a.wantsImages {
		askAboutImages = tea.RequestImageSupport
	}
	return tea.Batch(tea.RequestBackgroundColor, askAboutImages, a.send(shownMsg{}), a.rescuer.follow(a.stack))
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := a.handle(msg)
	return a, tea.Batch(cmd, a.rescuer.follow(a.stack))
}
