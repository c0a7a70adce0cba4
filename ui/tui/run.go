package tui

import (
	"cmp"
	"context"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/theme"
)

// Start says what the program opens on. With no Walk, Question, Lesson, Deck or Unfinished table, it is the menu.
type Start struct {
	Walk    *Walk
	Options table.Options // how the walk's file was told to be read
	Unsaved bool          // the table came from standard input

	Question *table.Question
	Open     func(*model.Source) (*Walk, error) // starts the walk once the Question is answered

	Lesson *session.Lesson
	// Deck is a lesson whose Screen is worked out in the background. For 0 that is where the learner stopped.
	Deck   course.Deck
	Screen int

	Unfinished *model.Source // a table of distances to go on typing

	Store          progress.Store
	ASCII, Present bool
	TextPictures   bool // never ask the terminal whether it shows images
}

// Walk says how a walk opens.
type Walk struct {
	View        explain.View
	Pinned      *model.Working
	Notes       []string // on flags that did not go quite as asked
	SaysReading bool
}

// open returns the walk, with the message for its first screen.
func (start Walk) open(options table.Options, isUnsaved bool) (*walk, outcome) {
	w := newWalk(session.NewWalk(start.View), options)
	w.Pinned = start.Pinned
	if isUnsaved {
		w.forgetFile()
	}
	notes := start.Notes
	if start.SaysReading {
		notes = append([]string{"read as " + w.Working().Source.Reading()}, notes...)
	}
	if notes == nil {
		return w, outcome{}
	}
	return w, outcome{say: prose.Notice.Of(prose.Message(strings.Join(notes, "; ")))}
}

func newApp(ctx context.Context, start Start) *app {
	a := &app{ctx: ctx, stack: []screen{&menu{store: start.Store}}, rescuer: newRescuer(start.Store)}
	a.host, a.Options = terminal{start.Store}, theme.Options{Dark: true, Profile: colorprofile.ANSI, SplitsEmoji: true}
	a.open(start)
	return a
}

// open takes a start's layout, and puts its screen on the stack.
func (a *app) open(start Start) {
	a.presenting, a.ASCII = start.Present, start.ASCII
	a.wantsImages = !start.TextPictures && !start.ASCII
	a.restyle()
	switch {
	case start.Lesson != nil:
		a.stack = append(a.stack, newLesson(start.Lesson, start.Store))
	case start.Deck != nil:
		open := func(ctx context.Context) outcome { return openDeck(ctx, start.Deck, start.Screen, start.Store) }
		a.stack = append(a.stack, loadingScreen(open))
	case start.Unfinished != nil:
		a.stack = append(a.stack, newGrid(start.Unfinished))
	case start.Question != nil:
		from := origin{unsaved: start.Unsaved, open: start.Open}
		a.stack = append(a.stack, from.askHowToRead(start.Question))
	case start.Walk != nil:
		w, first := start.Walk.open(start.Options, start.Unsaved)
		a.stack, a.message = append(a.stack, w), first.say
	}
}

func (a *app) saveProgress() (failure error) {
	for _, s := range a.stack {
		if l, isLesson := s.(*lesson); isLesson {
			failure = cmp.Or(l.Bookmark.Save(), failure)
		}
	}
	return failure
}
