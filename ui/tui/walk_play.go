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
var paces = []time.Duration{4 * time.Second, 2 * time.Second, time.Second, 500 * time.Millisecond, 200 * time.Millisecond, 50 * time.Millisecond, 10 * time.Millisecond}

const defaultPace = 2

// playback steps through Louvain's visits by itself, once asked to.
type playback struct {
	on   bool
	pace int
	run  int // tells this run's ticks from those of one that was paused
}

type playMsg struct {
	walk *walk
	run  int
}

func (w *walk) louvainActions() []action {
	skip := func(b key.Binding, to explain.Skip) action {
		return onPage(b, func(pressed string) outcome {
			if w.showMoves() {
				w.view.Place = to.From(w.page.Place, w.working().Trace(), keys.Direction(b, pressed))
			}
			return outcome{}
		})
	}
	return []action{
		skip(keys.Move, explain.ToMove), skip(keys.Sweep, explain.ToSweep), skip(keys.Level, explain.ToLevel),
		onPage(keys.Play, func(string) outcome {
			if w.showMoves() && w.page.Table.Row == w.page.Table.Rows-1 {
				w.view.Row = 1
			}
			w.playing.on = !w.playing.on
			return w.tick()
		}),
		always(keys.Pace, func(pressed string) outcome {
			w.playing.pace = max(0, min(w.playing.pace+keys.Direction(keys.Pace, pressed), len(paces)-1))
			o := w.tick()
			o.say = tell(fmt.Sprintf("Playing shows each visit for %v.", paces[w.playing.pace])).say
			return o
		}),
	}
}

// showMoves goes to Louvain's moves, and reports whether they were there to step through.
func (w *walk) showMoves() bool {
	if w.view.Step == explain.Louvain && w.page.Place.Pane == w.page.Panes[0] {
		return w.page.Table.Rows > 0
	}
	w.goTo(explain.Louvain)
	return false
}

func (w *walk) tick() outcome {
	w.playing.run++
	if !w.playing.on {
		return outcome{}
	}
	msg := playMsg{w, w.playing.run}
	return outcome{cmd: tea.Tick(paces[w.playing.pace], func(time.Time) tea.Msg { return msg })}
}

func (w *walk) playOn(msg playMsg) (o outcome, handled bool) {
	if msg != (playMsg{w, w.playing.run}) || !w.playing.on {
		return o, false
	}
	if w.page != nil {
		t := w.page.Table
		if w.playing.on = w.view.Step == explain.Louvain && t.Row+2 < t.Rows; w.view.Step == explain.Louvain {
			w.selectEntry(t.Row+1, 0)
		}
	}
	return w.tick(), true
}
