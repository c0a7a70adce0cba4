package tui

import (
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/ui/keys"
)

// paces are the times that playback spends on each visit.
var paces = []time.Duration{
	4 * time.Second, 2 * time.Second, time.Second,
	500 * time.Millisecond, 200 * time.Millisecond, 50 * time.Millisecond, 10 * time.Millisecond,
}

const defaultPace = 2

// playback steps through the algorithm's visits by itself, once asked to.
type playback struct {
	on   bool
	pace int
	run  int // tells this run's ticks from those of one that was paused
}

type playMsg struct {
	walk *walk
	run  int
}

func (w *walk) playKeys() []handler {
	skipping := func(b key.Binding, to explain.Skip) handler {
		return onEither(b, func(direction int) outcome {
			w.Skip(to, direction)
			return outcome{}
		}).withPage()
	}
	return []handler{
		skipping(keys.Move, explain.ToMove),
		skipping(keys.Sweep, explain.ToSweep),
		skipping(keys.Level, explain.ToLevel),
		on(keys.Play, w.togglePlay).withPage(),
		onEither(keys.Pace, w.changePace),
	}
}

func (w *walk) togglePlay() outcome {
	if w.ShowMoves() && w.Page.Table.Row == w.Page.Table.Rows-1 {
		w.SelectEntry(0, 0)
	}
	w.playing.on = !w.playing.on
	return outcome{cmd: w.tick()}
}

func (w *walk) changePace(direction int) outcome {
	w.playing.pace = max(0, min(w.playing.pace+direction, len(paces)-1))
	o := tell(fmt.Sprintf("Playing shows each visit for %v.", paces[w.playing.pace]))
	o.cmd = w.tick()
	return o
}

// tick starts a new run, and waits for its next visit if playback is on.
func (w *walk) tick() tea.Cmd {
	w.playing.run++
	if !w.playing.on {
		return nil
	}
	msg := playMsg{w, w.playing.run}
	return tea.Tick(paces[w.playing.pace], func(time.Time) tea.Msg { return msg })
}

func (w *walk) playOn(msg playMsg) (o outcome, handled bool) {
	if msg != (playMsg{w, w.playing.run}) || !w.playing.on {
		return o, false
	}
	switch {
	case w.Page == nil: // it waits for the page
	case w.Walk.View.Step != explain.Louvain:
		w.playing.on = false
	default:
		w.playing.on = w.Page.Table.Row+2 < w.Page.Table.Rows
		w.MoveRows(1)
	}
	return outcome{cmd: w.tick()}, true
}
