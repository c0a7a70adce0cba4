package tui

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/keys"
)

// walk is the eight steps on one source. Every key changes its view, and
// refresh then brings its page up to date.
type walk struct {
	view   explain.View
	pinned *model.Working // shown beside the view's, if not nil

	opening model.Settings
	history []*model.Working
	notes   []string      // on the last change, where it was not quite as asked
	saved   *model.Source // the table as it is on disk; nil if it never was
	savedAs string        // where it was last saved from here
	input   model.Kind

	page     *explain.Page // nil while the step's needs are on their way
	job      *job
	wanted   goal
	failed   map[goal]error
	playing  playback
	narrated bool // a lesson has not come to the settings of later steps, so they go unsaid
	nudging  bool // the arrows move the selected point
}

// goal is what a job is preparing.
type goal struct {
	working *model.Working
	stages  model.Stages
}

func newWalk(w *model.Working, input model.Kind) *walk {
	return &walk{
		view:    explain.View{Working: w, Place: explain.Start.At(explain.FirstStep(w.Source))},
		opening: w.Settings, saved: w.Source, input: input, playing: playback{pace: defaultPace},
	}
}

func (w *walk) working() *model.Working { return w.view.Working }

// change moves to another working, which undo can take back.
func (w *walk) change(next *model.Working, notes ...string) {
	// Each edit holds a copy of the table, so a very large one is undone less far.
	mostUndone := min(200, 2*model.MaxValues/max(1, len(next.Source.Values)))
	w.history = append(w.history[max(0, len(w.history)-mostUndone):], w.working())
	// Kept workings would keep their graphs, and large ones fill the memory.
	if at := len(w.history) - 3; at >= 0 && next.Len() > 200 {
		w.history[at] = w.history[at].Lean()
	}
	w.show(next)
	w.notes = notes
}

// show moves to another working and marks what differs.
func (w *walk) show(next *model.Working) {
	if w.working().Has(model.StageClusters) {
		w.view.Before = w.working()
	}
	w.view.Working, w.notes = next, nil
	if w.view.Step == explain.Resolution && w.view.Pane != "grid" {
		w.view.Row = 0 // the cursor goes to the range that holds γ
	}
}

func (w *walk) goTo(step explain.Step) outcome {
	if step < 0 || step >= explain.StepCount {
		return outcome{}
	}
	if w.page != nil {
		w.view.Place = w.page.Place
	}
	w.view.Place, w.view.Before, w.view.NoCursor, w.notes = w.view.At(step), nil, false, nil
	return outcome{}
}

// nextGoal returns the first thing that the view lacks, and whether the page needs it.
func (w *walk) nextGoal() (next goal, isNeeded bool) {
	step := w.view.Step
	for _, working := range []*model.Working{w.working(), w.pinned} {
		if working != nil && !working.Has(step.Needs()) {
			return goal{working, step.Needs()}, true
		}
	}
	for _, working := range []*model.Working{w.working(), w.pinned} {
		for _, stage := range []model.Stages{model.StageBest, model.StageMap, model.StageGrid} {
			if g := (goal{working, stage}); working != nil && step.Extras(working)&stage != 0 && !working.Has(stage) && w.failed[g] == nil {
				return g, false
			}
		}
	}
	return goal{}, false
}

// patience is how long a key may wait to show its result in its own frame.
func patience(w *model.Working) time.Duration {
	if w.Len() > 2000 {
		return 0
	}
	return 14 * time.Millisecond
}

// refresh starts whatever work the view lacks, cancels any that it no longer
// wants, and opens its page if it can.
func (w *walk) refresh() (cmd tea.Cmd) {
	next, isNeeded := w.nextGoal()
	for next != w.wanted {
		w.job.stop()
		w.job, w.wanted = nil, next
		if next.working == nil || w.failed[next] != nil {
			break
		}
		g := next
		if isNeeded && g.working.IsSmall() {
			_ = g.working.Prepare(context.Background(), g.stages) // too small to be slow or to pass a limit
		} else if w.job = startJob(func(ctx context.Context) error { return g.working.Prepare(ctx, g.stages) }); isNeeded && w.job.endsWithin(patience(g.working)) {
			w.endJob()
		} else {
			cmd = w.job.watch()
		}
		next, isNeeded = w.nextGoal()
	}
	if w.page = nil; !isNeeded {
		page := explain.Open(w.compared(w.working(), w.pinned))
		w.page = &page
	}
	return cmd
}

func (w *walk) endJob() {
	if w.job.err != nil {
		w.failed = map[goal]error{w.wanted: w.job.err}
	}
	w.job = nil
}

// compared returns the view of one working, marked against the other if there is one.
func (w *walk) compared(own, other *model.Working) explain.View {
	view := w.view
	if view.Working = own; other != nil {
		view.Before = other
	}
	return view
}

func (w *walk) Update(msg tea.Msg, d display) outcome {
	o, handled := w.handle(msg, d)
	if handled {
		return w.refreshed(o)
	}
	return o
}

// refreshed refreshes the walk now, and again after any prompt that o opens.
func (w *walk) refreshed(o outcome) outcome {
	return afterPrompts(o, func(o outcome) outcome {
		o.cmd = tea.Batch(o.cmd, w.refresh())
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
func (w *walk) handle(msg tea.Msg, d display) (o outcome, handled bool) {
	switch msg := msg.(type) {
	case shownMsg:
	case tea.KeyPressMsg:
		o = w.press(msg, d)
	case tea.MouseClickMsg:
		o = w.layout(d).click(msg.X, msg.Y)
	case tea.MouseWheelMsg:
		w.wheel(msg)
	case playMsg:
		return w.playOn(msg)
	default:
		var ended bool
		if o.cmd, ended = w.job.update(msg); !ended {
			return o, false
		}
		w.endJob()
	}
	return o, true
}

func (w *walk) press(msg tea.KeyPressMsg, d display) outcome {
	if w.nudging {
		if o, handled := w.nudge(msg); handled {
			return o
		}
	}
	if !key.Matches(msg, keys.Pace, keys.Play) {
		w.playing.on = false
	}
	for _, actions := range [][]action{w.moveActions(d), w.settingActions(), w.editActions(), w.showActions(d), w.louvainActions()} {
		at := slices.IndexFunc(actions, func(a action) bool { return key.Matches(msg, a.binding) })
		if at >= 0 && (w.page != nil || !actions[at].needsPage) {
			return actions[at].do(msg.String())
		}
	}
	return outcome{}
}

// action is what a binding does, given the key that was pressed.
type action struct {
	binding   key.Binding
	needsPage bool
	do        func(pressed string) outcome
}

func always(b key.Binding, do func(string) outcome) action { return action{b, false, do} }
func onPage(b key.Binding, do func(string) outcome) action { return action{b, true, do} }

func (w *walk) Keys() []key.Binding {
	if w.nudging {
		return []key.Binding{keys.Brief(keys.Arrows, "move the point"), keys.Brief(keys.Enter, "done"), keys.Undo}
	}
	step, row := keys.Labelled(keys.Next, "←/→", "step"), keys.Labelled(keys.Down, "↑/↓", "select")
	k, gamma := keys.Labelled(keys.K, "k/K", "k"), keys.Labelled(keys.Resolution, "r/R", "resolution")
	own := [explain.StepCount][]key.Binding{
		explain.Distances:  {keys.Labelled(keys.Across, "Shift+←/→", "column"), keys.Brief(keys.Edit, "edit")},
		explain.Neighbors:  {k, keys.Brief(keys.Self, "self"), keys.Brief(keys.Check, "check")},
		explain.Edges:      {keys.Brief(keys.Symmetrize, "symmetrize"), k, keys.Undo},
		explain.Weights:    {keys.Brief(keys.Weight, "weight"), keys.Labelled(keys.Prune, "p/P", "prune"), k, keys.Undo},
		explain.Matrix:     {keys.Labelled(keys.Across, "Shift+←/→", "column"), keys.Brief(keys.Symmetrize, "symmetrize")},
		explain.Modularity: {keys.Brief(keys.MoveCell, "move cell"), keys.Brief(keys.AddEdge, "edge"), gamma},
		explain.Louvain:    {keys.Labelled(keys.Move, "n", "next move"), keys.Brief(keys.Play, "play"), keys.Brief(keys.Order, "order")},
		explain.Resolution: {gamma, k},
	}[w.view.Step]
	if w.page != nil && w.page.Picture.Scatter && w.view.Step <= explain.Modularity {
		own = slices.Insert(own, 0, keys.Brief(keys.Search, "find"))
	}
	if w.page != nil && w.page.Table.Apply != nil {
		own = slices.Insert(own, 0, keys.Brief(keys.Enter, w.page.Table.ApplyHelp))
	}
	if w.pinned != nil {
		own = slices.Insert(own, 0, keys.Brief(keys.Pin, "unpin"))
	}
	return append([]key.Binding{step, row}, own...)
}
