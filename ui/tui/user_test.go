package tui

import (
	"strings"
	"sync"
	"testing"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/course"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/ui/keys"
)

// user drives the program as Bubble Tea would, but waits for its background work.
type user struct {
	testing.TB
	app      *app
	root     tea.Model // the app, or the web page around it
	quit     bool
	pending  []tea.Cmd
	hurrying bool // background work is left pending until settle
}

func newUser(tb testing.TB, start Start) *user {
	tb.Helper()
	if start.Store.Files == nil {
		start.Store = progress.In(tb.TempDir())
	}
	u := &user{TB: tb, app: newApp(tb.Context(), start)}
	u.root, u.pending = u.app, []tea.Cmd{u.app.Init()}
	return u.resize(80, 24)
}

func walkingOn(tb testing.TB, w *model.Working) *user {
	tb.Helper()
	return newUser(tb, Start{Walk: walkOn(w)})
}

func walkOn(w *model.Working) *Walk {
	return &Walk{View: explain.View{Working: w, Place: explain.Start(w.Source)}}
}

func walking(tb testing.TB, spec string) *user {
	tb.Helper()
	return walkingOn(tb, exampletest.Open(tb, spec))
}

// learning opens a built-in lesson at a screen, or for 0 where the store says.
func learning(tb testing.TB, name string, screen int, start Start) *user {
	tb.Helper()
	return playing(tb, builtIn(tb, name), screen, start)
}

// opened keeps each lesson, since some take seconds to work out.
var opened sync.Map

func builtIn(tb testing.TB, name string) *course.Lesson {
	tb.Helper()
	if deck, isOpen := opened.Load(name); isOpen {
		return deck.(*course.Lesson)
	}
	deck, err := course.Open(tb.Context(), name)
	if err != nil {
		tb.Fatal(err)
	}
	opened.Store(name, deck)
	return deck
}

func playing(tb testing.TB, deck course.Deck, screen int, start Start) *user {
	tb.Helper()
	if start.Store.Files == nil {
		start.Store = progress.In(tb.TempDir())
	}
	var err error
	if start.Lesson, err = session.Open(tb.Context(), deck, screen, start.Store); err != nil {
		tb.Fatal(err)
	}
	return newUser(tb, start)
}

func (u *user) send(msg tea.Msg) *user {
	_, cmd := u.root.Update(msg)
	u.pending = append(u.pending, cmd)
	if !u.hurrying {
		u.settle()
	}
	return u
}

func (u *user) settle() *user {
	for len(u.pending) > 0 {
		cmd := u.pending[0]
		u.pending = u.pending[1:]
		if cmd == nil {
			continue
		}
		switch msg := cmd().(type) {
		case nil, spinner.TickMsg:
		case tea.BatchMsg:
			u.pending = append(u.pending, msg...)
		case tea.QuitMsg:
			u.quit = true
		default:
			_, cmd = u.root.Update(msg)
			u.pending = append(u.pending, cmd)
		}
	}
	return u
}

func (u *user) resize(width, height int) *user {
	return u.send(tea.WindowSizeMsg{Width: width, Height: height})
}

// press presses keys, named as bindings name them and separated by spaces.
func (u *user) press(names string) *user {
	for name := range strings.FieldsSeq(names) {
		u.send(keys.Press(name))
	}
	return u
}

// enter types a line into the open text field.
func (u *user) enter(text string) *user {
	for _, r := range text {
		u.send(keys.Press(string(r)))
	}
	return u.press("enter")
}

func (u *user) screen() string {
	if p, isPage := u.root.(*page); isPage {
		return ansi.Strip(strings.Join(p.pageFrame().Lines, "\n"))
	}
	lines := strings.Split(ansi.Strip(u.app.View().Content), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

func flatten(text string) string { return strings.Join(strings.Fields(text), " ") }

func (u *user) sees(texts ...string) *user {
	u.Helper()
	for _, text := range texts {
		if !strings.Contains(flatten(u.screen()), flatten(text)) {
			u.Fatalf("%q is not on the screen:\n%s", text, u.screen())
		}
	}
	return u
}

func (u *user) doesNotSee(text string) *user {
	u.Helper()
	if strings.Contains(flatten(u.screen()), text) {
		u.Fatalf("%q is on the screen:\n%s", text, u.screen())
	}
	return u
}

// click clicks the first place where the text stands.
func (u *user) click(text string) *user {
	u.Helper()
	for y, line := range strings.Split(u.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return u.send(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft})
		}
	}
	u.Fatalf("%q is not on the screen:\n%s", text, u.screen())
	return u
}

// walk returns the walk on top, alone or in a lesson, or nil.
func (u *user) walk() *walk {
	if l, isLesson := u.app.top().(*lesson); isLesson {
		return l.walk
	}
	w, _ := u.app.top().(*walk)
	return w
}
