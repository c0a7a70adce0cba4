package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/cluster"
)

// background is the state of the walk's slow work.
type background struct {
	job     *job
	wanted  order // what the job is computing, or last failed to
	failed  order
	failure error

	lastPage *explain.Page // it stays on the screen while a page that will come very soon is on its way
}

// standIn returns the walk with its last page, so that no empty frame flashes, or nil if the wait may be long.
func (w *walk) standIn() *walk {
	const mostCells = 1000
	isSoon := w.Page == nil && w.job != nil && w.Pinned == nil && w.Working().Len() <= mostCells
	if !isSoon || w.lastPage == nil || w.lastPage.Place.Step != w.Walk.View.Step {
		return nil
	}
	shown, state := *w, *w.Walk
	shown.Walk, shown.job, state.Page = &state, nil, w.lastPage
	return &shown
}

// order is some stages of a working to compute. The zero order asks for nothing.
type order struct {
	working  *model.Working
	stages   []model.AnyStage
	isNeeded bool // there is no page without them
}

func (o order) equal(other order) bool {
	return o.working == other.working && slices.Equal(o.stages, other.stages)
}

// nextOrder returns the first thing that the view lacks.
func (w *walk) nextOrder() order {
	step := w.Walk.View.Step
	for _, working := range w.Workings() {
		if needs := step.Needs(working); !working.Has(needs...) {
			return order{working: working, stages: needs, isNeeded: true}
		}
	}
	var extras []order
	for _, working := range w.Workings() {
		for _, stage := range w.Walk.View.Extras(working) {
			extras = append(extras, order{working: working, stages: []model.AnyStage{stage}})
		}
	}
	for _, other := range w.Shown().Others() {
		extras = append(extras, order{working: other, stages: model.ResultStages})
	}
	for _, extra := range extras {
		if !extra.working.Has(extra.stages...) && !extra.working.Fails(extra.stages...) {
			return extra
		}
	}
	return order{}
}

// refresh starts whatever work the view lacks, cancels any that it no longer
// wants, and writes its page if it can.
func (w *walk) refresh(ctx context.Context) (cmd tea.Cmd) {
	for next := w.nextOrder(); !next.equal(w.wanted); next = w.nextOrder() {
		w.job.stop()
		w.job = nil
		w.wanted = next
		if next.working != nil && !next.equal(w.failed) {
			cmd = w.start(ctx, next)
		}
	}
	if w.Page != nil {
		w.lastPage = w.Page
	}
	w.Refresh()
	return cmd
}

// start carries out an order. If that does not end at once, it returns the command that watches it.
func (w *walk) start(ctx context.Context, o order) tea.Cmd {
	prepare := func(ctx context.Context) error { return o.working.Prepare(ctx, o.stages...) }
	if o.isNeeded && o.working.IsSmall() { // waking another core would cost more than the work
		w.record(prepare(ctx))
		return nil
	}
	w.job = startJob(ctx, prepare)
	if o.isNeeded && w.job.endsWithin(patience(o.working)) {
		w.endJob()
		return nil
	}
	return w.job.watch()
}

// patience is how long a key may wait to show its result in its own frame.
func patience(w *model.Working) time.Duration {
	const tooManyToWaitFor = 2000
	if w.Len() > tooManyToWaitFor || w.Settings.Algorithm == cluster.Seurat { // its ten starts never end in time
		return 0
	}
	return 14 * time.Millisecond
}

func (b *background) stopWork() { b.job.stop() }

func (b *background) endJob() {
	b.record(b.job.err)
	b.job = nil
}

func (b *background) record(err error) {
	if err != nil {
		b.failed, b.failure = b.wanted, err
	}
}
