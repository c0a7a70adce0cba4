package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/table"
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

// atFirstStep starts a walk on a source with its own settings.
func atFirstStep(source *model.Source) (*Walk, error) {
	w, err := model.New(source, source.DefaultSettings())
	return &Walk{View: explain.View{Working: w, Place: explain.Start(source)}, SaysReading: true}, err
}

// startWalk opens the walk at its first step, with no message.
func startWalk(source *model.Source) (*walk, error) {
	start, err := atFirstStep(source)
	if err != nil {
		return nil, err
	}
	return newWalk(session.NewWalk(start.View), table.Options{}), nil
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
