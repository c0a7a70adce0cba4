package tui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// walk is the screen of the eight steps on one source. Every key changes the
// session's view, and refresh then brings its page up to date.
type walk struct {
	*session.Walk
	background

	opened  *model.Source // the table as it was first read
	saved   contents      // what is on disk; zero if nothing ever was
	savedAs string        // where it was last saved from here
	merged  mergedTable
	options table.Options // how its file was told to be read

	playing playback

	isNudging    bool // the arrows move the selected point
	nudgeSize    num.Value
	held         heldArrow
	arrowPresses int // tells the last press of a held arrow from those before

	isInLesson    bool
	isForHomework bool // it has yet to ask for the exercise's settings
}

func newWalk(s *session.Walk, options table.Options) *walk {
	w := &walk{Walk: s, opened: s.Working().Source, options: options, playing: playback{pace: defaultPace}}
	w.saved = w.contents()
	return w
}

// startWalk opens the walk at its first step.
func startWalk(w *model.Working) *walk {
	return newWalk(session.NewWalk(explain.View{Working: w, Place: explain.Start(w.Source)}), table.Options{})
}

func (w *walk) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	o, handled := w.handle(ctx, msg, d)
	if handled {
		return w.refreshed(ctx, o)
	}
	return o
}

// refreshed refreshes the walk now, and again after any prompt that o opens.
func (w *walk) refreshed(ctx context.Context, o outcome) outcome {
	return afterPrompts(o, func(o outcome) outcome {
		o.cmd = tea.Batch(o.cmd, w.refresh(ctx))
		return o
	})
}

// afterPrompts applies then to an outcome, and to the outcomes of its prompts.
func afterPrompts(o outcome, then func(outcome) outcome) outcome {
	if p := o.ask; p != nil && p.submit != nil {
		submit := p.submit
		p.submit = func(text string) (outcome, error) {
			o, err := submit(text)
			return afterPrompts(o, then), err
		}
	}
	return then(o)
}

// handle changes the view, and reports whether the message concerned the walk.
func (w *walk) handle(ctx context.Context, msg tea.Msg, d display) (o outcome, handled bool) {
	switch msg := msg.(type) {
	case shownMsg:
		if w.isForHomework {
			w.isForHomework = false
			return startInterview(ctx, w.Walk), true
		}
		return o, true
	case tea.KeyPressMsg:
		return w.press(ctx, msg, d), true
	case tea.MouseClickMsg:
		return w.layout(d).click(msg.X, msg.Y), true
	case settingMsg:
		return w.change(ctx, msg.option), true
	case tea.MouseWheelMsg:
		if w.Page != nil {
			w.MoveRows(wheelRows(msg))
		}
		return o, true
	case playMsg:
		return w.playOn(msg)
	case arrowRestMsg:
		return w.arrowRests(ctx, msg)
	}
	o.cmd, handled = w.job.update(msg)
	if handled {
		w.endJob()
	}
	return o, handled
}

func (w *walk) press(ctx context.Context, msg tea.KeyPressMsg, d display) outcome {
	if w.isNudging {
		if o, handled := w.nudge(ctx, msg); handled {
			return o
		}
	}
	if !key.Matches(msg, keys.Pace, keys.Play) {
		w.playing.on = false
	}
	handlers := slices.Concat(w.moveKeys(d), w.settingKeys(ctx), w.editKeys(ctx, d), w.showKeys(d), w.playKeys())
	for _, h := range handlers {
		if key.Matches(msg, h.binding) && (w.Page != nil || !h.needsPage) {
			return h.do(msg.String())
		}
	}
	return outcome{}
}

// handler is what a binding does, given the key that was pressed.
type handler struct {
	binding   key.Binding
	do        func(pressed string) outcome
	needsPage bool
}

// on returns the handler of a binding whose keys all do the same.
func on(b key.Binding, do func() outcome) handler {
	return handler{binding: b, do: func(string) outcome { return do() }}
}

// onQuietly is on for something that has no outcome.
func onQuietly(b key.Binding, do func()) handler {
	return on(b, func() outcome {
		do()
		return outcome{}
	})
}

// onEither returns the handler of a binding with one key for each direction, −1 and 1.
func onEither(b key.Binding, do func(direction int) outcome) handler {
	return handler{binding: b, do: func(pressed string) outcome { return do(keys.Direction(b, pressed)) }}
}

// withPage makes a handler do nothing while the page is on its way.
func (h handler) withPage() handler {
	h.needsPage = true
	return h
}

func (w *walk) Keys() []keys.Offer {
	if w.isNudging {
		return []keys.Offer{keys.Offering("move the point", keys.Arrows), keys.Offering("done", keys.Enter), undoKey}
	}
	offers := []keys.Offer{keys.Offering("step", keys.Left, keys.Right), selectKeys}
	if w.Unsaved() != nil {
		offers = append(offers, keys.Offering("save", keys.Save))
	}
	if w.Pinned != nil {
		offers = append(offers, keys.Offering("unpin", keys.Pin))
	}
	if w.Page != nil && w.Page.Table.Apply != nil {
		offers = append(offers, keys.Offering(w.Page.Table.ApplyHelp, keys.Enter))
	}
	look := stepLooks[w.Walk.View.Step]
	if w.Page != nil && w.Page.Picture.Scatter && !look.ignoresCell {
		offers = append(offers, keys.Offering("find", keys.Search))
	}
	if w.Walk.View.Step == explain.Louvain && w.Working().Settings.Algorithm.Trace == nil {
		return append(offers, keys.Offering("algorithm", keys.Algorithm)) // it has no moves to step through
	}
	return append(offers, look.keys...)
}

// stepLook is what differs between the steps on this screen.
type stepLook struct {
	keys        []keys.Offer // for the bottom line
	extraLines  int          // of arithmetic
	ignoresCell bool         // selecting a cell changes nothing there
}

var (
	selectKeys     = keys.Offering("select", keys.Up, keys.Down)
	columnKeys     = keys.Offering("column", keys.Columns)
	kKeys          = keys.Adjusting("k", keys.K)
	ruleKey        = keys.Offering("symmetrize", keys.Symmetrize)
	pruneKeys      = keys.Adjusting("prune", keys.Prune)
	resolutionKeys = keys.Adjusting("resolution", keys.Resolution)
	undoKey        = keys.Offering("undo", keys.Undo)
	backKey        = keys.Offering("back", keys.Back)
)

var stepLooks = map[*explain.Step]stepLook{
	explain.Distances: {keys: []keys.Offer{columnKeys, keys.Offering("edit", keys.Edit)}},
	explain.Neighbors: {
		keys: []keys.Offer{kKeys, keys.Offering("self", keys.Self), keys.Offering("check", keys.Check)},
	},
	explain.Edges:   {keys: []keys.Offer{ruleKey, kKeys, undoKey}},
	explain.Weights: {keys: []keys.Offer{keys.Offering("weight", keys.Weight), pruneKeys, kKeys, undoKey}},
	explain.Matrix:  {keys: []keys.Offer{columnKeys, ruleKey}},
	explain.Modularity: {
		keys: []keys.Offer{
			keys.Offering("move cell", keys.MoveCell), keys.Offering("edge", keys.AddEdge), resolutionKeys,
		},
	},
	explain.Louvain: {
		keys: []keys.Offer{
			keys.Offering("next move", keys.NextMove), keys.Offering("play", keys.Play),
			keys.Offering("order", keys.Order),
		},
		extraLines:  2,
		ignoresCell: true,
	},
	explain.Resolution: {keys: []keys.Offer{resolutionKeys, kKeys}, ignoresCell: true},
}
