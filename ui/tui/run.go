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

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/ui/theme"
)

// Start says what the program opens on. With neither View nor Deck, it is the menu.
type Start struct {
	View    *explain.View
	Pinned  *model.Working
	Input   model.Kind // how the view's file was told to be read, if it was
	Notes   []string   // on flags that did not go quite as asked
	Unsaved bool       // the view's table came from standard input

	Deck   course.Deck
	Screen int // from 1; 0 to resume

	Store          progress.Store
	ASCII, Present bool
}

func newApp(start Start) *app {
	a := &app{stack: []screen{newMenu(start.Store)}}
	a.presenting = start.Present
	a.restyle(func(o *theme.Options) { *o = theme.Options{Dark: true, Profile: colorprofile.ANSI, ASCII: start.ASCII} })
	switch {
	case start.Deck != nil:
		a.stack = append(a.stack, newLesson(start.Deck, start.Screen, start.Store))
	case start.View != nil:
		w := newWalk(start.View.Working, start.Input)
		w.view, w.pinned = *start.View, start.Pinned
		if start.Unsaved {
			w.saved = nil
		}
		a.stack = append(a.stack, w)
		if start.Notes != nil {
			a.message = tell(sentence(strings.Join(start.Notes, "; "))).say
		}
	}
	return a
}

// Run takes over the terminal until the user quits or ctx ends. However it ends,
// progress is saved and an unsaved table is kept; messages says where.
func Run(ctx context.Context, start Start, messages io.Writer) error {
	const fastestFPS = 120
	a := newApp(start)
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithFPS(fastestFPS), tea.WithoutSignalHandler()}
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.Ascii))
	}
	_, err := tea.NewProgram(a, options...).Run()
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return errors.Join(err, a.finish(start.Store, messages))
}

func (a *app) finish(store progress.Store, messages io.Writer) (failures error) {
	for _, s := range a.stack {
		if l, isLesson := s.(*lesson); isLesson {
			l.bookmark.flush()
		}
		if !isUnsaved(s) {
			continue
		}
		path, err := store.Rescue(s.(editor).Unsaved())
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("the unsaved table could not be kept: %w", err))
		} else {
			_, _ = fmt.Fprintf(messages, "snnlab: your unsaved table is kept in %s\n", path)
		}
	}
	return failures
}
