package tui

import (
	"context"
	"testing"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
)

// slowDeck gives no screen until its gate is closed.
type slowDeck struct {
	course.Deck
	gate chan struct{}
}

func (d slowDeck) Screen(ctx context.Context, i int) (*course.Screen, error) {
	<-d.gate
	return d.Deck.Screen(ctx, i)
}

func TestSomethingShowsWhileALessonsScreenIsWorkedOut(t *testing.T) {
	deck := slowDeck{builtIn(t, "why"), make(chan struct{})}
	a := newApp(t.Context(), Start{Deck: deck, Screen: 3, Store: progress.In(t.TempDir())})
	u := &user{TB: t, app: a, root: a, pending: []tea.Cmd{a.Init()}, hurrying: true}
	u.resize(80, 24).sees("opening the lesson", "Esc stop")
	close(deck.gate)
	u.settle().sees("Why neighbors? 3/")
}
