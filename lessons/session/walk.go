// Package session holds what a learner can do: change a setting, undo, move the
// cursor, answer a question and reach a goal. It knows nothing of keys or
// terminals, so every front end behaves alike.
package session

import (
	"context"
	"errors"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
)

// Walk is one person's way through the eight steps on one source. Its methods
// change the View; Refresh or Prepare then brings the Page up to date.
type Walk struct {
	View   explain.View
	Pinned *model.Working // shown beside the view's, if not nil

	Page       *explain.Page // nil while the step's needs are not ready
	PinnedPage *explain.Page // the pinned working's, at the same place

	comparison *model.Comparison // it is kept, with its results, until either working changes

	opening model.Settings
	history []*model.Working
	notes   []string // on the last change, where it was not quite as asked
	// isNarrated is set while a lesson has not come to the settings of later steps, so they go unsaid.
	isNarrated bool
}

// NewWalk starts a walk on a view.
func NewWalk(view explain.View) *Walk { return &Walk{View: view, opening: view.Working.Settings} }

// Working returns the working that is shown.
func (w *Walk) Working() *model.Working { return w.View.Working }

// Workings returns the working that is shown, and the pinned one if there is one.
func (w *Walk) Workings() []*model.Working {
	if w.Pinned == nil {
		return []*model.Working{w.Working()}
	}
	return []*model.Working{w.Working(), w.Pinned}
}

// Shown returns the view with what it is compared with.
func (w *Walk) Shown() explain.View {
	switch c := w.comparison; {
	case w.Pinned == nil:
		w.comparison = nil
	case c == nil || c.Pinned != w.Pinned || c.Now != w.Working():
		w.comparison = model.Compare(w.Pinned, w.Working())
	}
	view := w.View
	view.Before, view.Comparison = w.Compared(), w.comparison
	return view
}

// Refresh writes the page if all that it needs is ready. It never waits.
func (w *Walk) Refresh() {
	w.Page, w.PinnedPage = nil, nil
	view := w.Shown()
	page, isReady := explain.OpenNow(view)
	if isReady && w.Pinned != nil {
		view.Working, view.Before = w.Pinned, w.Working()
		view.Place = page.Place
		var pinned explain.Page
		pinned, isReady = explain.OpenNow(view)
		w.PinnedPage = &pinned
	}
	if isReady {
		w.Page = &page
	}
}

// Prepare computes all that the step shows, and writes the page.
func (w *Walk) Prepare(ctx context.Context) error {
	defer w.Refresh()
	for _, working := range w.Workings() {
		if err := working.Prepare(ctx, w.View.Stages(working)...); err != nil {
			return err
		}
	}
	return nil
}

// Compared returns the working against which differences are marked, or nil.
func (w *Walk) Compared() *model.Working {
	if w.Pinned != nil {
		return w.Pinned
	}
	return w.View.Before
}

// TogglePin pins the present working to compare with, or unpins it.
func (w *Walk) TogglePin() {
	w.View.Before = nil
	if w.Pinned == nil {
		w.Pinned = w.Working()
	} else {
		w.Pinned = nil
	}
}

// Change moves to another working, which Undo can take back.
func (w *Walk) Change(next *model.Working, notes ...string) {
	w.remember(next)
	w.show(next)
	w.notes = notes
}

// remember adds the present working to the history, as far as there is memory for it beside the next.
func (w *Walk) remember(next *model.Working) {
	const mostUndone, manyCells = 200, 200
	last, source := len(w.history)-1, w.Working().Source
	// Each edit holds a copy of the table. On a vast one, edits in a row are undone as one.
	isEditAfterEdit := last >= 0 && w.history[last].Source != source && next.Source != source
	if !isEditAfterEdit || !next.IsVast() {
		depth := min(mostUndone, 2*model.MaxValues/max(1, len(next.Source.Values)))
		w.history = append(w.history[max(0, len(w.history)-depth):], w.Working())
	}
	// Large graphs would fill the memory, so only the last few workings keep theirs.
	keptWhole := 2
	if next.IsVast() {
		keptWhole = 0
	}
	older := len(w.history) - 1 - keptWhole
	if older >= 0 && next.Len() > manyCells {
		w.history[older] = w.history[older].Lean()
	}
}

// show moves to another working and marks what differs.
func (w *Walk) show(next *model.Working) {
	if w.Working().Solved() != nil {
		w.View.Before = w.Working()
	}
	w.View.Working = next
	w.notes = nil
	if w.View.Step == explain.Resolution && w.View.Pane != explain.Grid {
		w.View.Row = 0 // the cursor goes to the range that holds γ
	}
	if w.View.Pane == explain.Cell {
		w.View.Row = 0 // its rows are in another order now
	}
}

// Undo takes back the last change.
func (w *Walk) Undo() error {
	last := len(w.history) - 1
	if last < 0 {
		return errors.New("there is nothing to undo")
	}
	w.show(w.history[last])
	w.history = w.history[:last]
	return nil
}

// Reset returns to the opening settings. An edited table stays as it is.
func (w *Walk) Reset() error {
	if w.Working().Settings.Equal(w.opening) {
		return errors.New("these are the opening settings already")
	}
	return w.vary(func(s *model.Settings) { *s = w.opening })
}

func (w *Walk) vary(change func(*model.Settings)) error {
	next, err := w.Working().Vary(change)
	if err == nil {
		w.Change(next)
	}
	return err
}

// ChangeLine says what the last change did, or how the pinned settings differ.
// It is empty if there is nothing to compare.
func (w *Walk) ChangeLine() prose.Line {
	other := w.Compared()
	if other == nil {
		return prose.Line{}
	}
	var sentences []prose.Text
	if w.View.Hide {
		sentences = []prose.Text{explain.Cause(other, w.Working())}
	} else {
		sentences = []prose.Text{explain.Change(other, w.Working(), w.View.Step), w.agreement()}
	}
	sentences = append(sentences, prose.Each(w.notes, prose.Message)...)
	sentences = slices.DeleteFunc(sentences, func(t prose.Text) bool { return !w.View.Known.CanRead(t.String()) })
	return prose.Notice.Of(prose.Join(sentences, " "))
}

// agreement says how alike the pinned clusters and the present ones are. It is empty unless they differ.
func (w *Walk) agreement() prose.Text {
	if w.Pinned == nil || !w.View.Step.AboutClusters {
		return nil
	}
	old, now := w.Pinned.Solved(), w.Working().Solved()
	canCompare := old != nil && now != nil && old.Len() == now.Len()
	if !canCompare || old.Score.Partition.Equal(now.Score.Partition) {
		return nil
	}
	return prose.Textf("[ARI] %s.", explain.RandIndex(old, now))
}

// Setting is a setting that is worth showing now.
type Setting struct {
	explain.Setting
	HasChanged bool
}

// Settings returns the settings that are worth showing, and marks those that
// differ from the Compared working's.
func (w *Walk) Settings() (shown []Setting) {
	var others []explain.Setting
	if other := w.Compared(); other != nil {
		others = explain.Settings(other)
	}
	for _, s := range explain.Settings(w.Working()) {
		hasChanged := others != nil && !slices.Contains(others, s)
		isAhead := w.isNarrated && s.Step.Number > w.View.Step.Number
		isWorthShowing := hasChanged || !s.Usual && !isAhead && !w.isNamedByPreset(s)
		// A lesson says in its own words which clusters and edges it has chosen.
		isTold := w.isNarrated && (s.Option == model.PartitionOption || s.Option == model.EdgeOption)
		if isWorthShowing && !isTold && w.View.Known.Has(s.Terms()...) {
			shown = append(shown, Setting{Setting: s, HasChanged: hasChanged})
		}
	}
	return shown
}

// Translation gives k in a package's own terms, if the learner has met the packages.
func (w *Walk) Translation() prose.Text {
	if !w.View.Known.Has(glossary.Preset) {
		return nil
	}
	return explain.Translation(w.Working())
}

// isNamedByPreset reports whether a setting is the search of the package whose name is already shown.
func (w *Walk) isNamedByPreset(s explain.Setting) bool {
	settings := w.Working().Settings
	return s.Option == model.AlgorithmOption && explain.Translation(w.Working()) != nil &&
		settings.Algorithm == cluster.Seurat && settings.Preset == model.Seurat
}

// Terms returns the terms that the settings, the page and the last change use.
func (w *Walk) Terms() []*glossary.Term {
	terms := slices.Concat(w.Translation().Terms(), w.ChangeLine().Text.Terms())
	for _, s := range w.Settings() {
		terms = append(terms, s.Terms()...)
	}
	if w.Page != nil {
		terms = append(terms, w.Page.Terms()...)
	}
	return terms
}
