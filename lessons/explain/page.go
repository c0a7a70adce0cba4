// Package explain puts each step of the working into words, tables and
// pictures, once. The terminal, the explain command, feedback, answer keys and
// figures all show what it writes.
package explain

import (
	"context"
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/layout"
)

// View is everything that decides what a page shows.
type View struct {
	Working    *model.Working
	Before     *model.Working    // if not nil, what differs from it is marked
	Comparison *model.Comparison // nil unless a working is pinned
	Place
	Hide      bool // mask the step's results
	Example   bool // with Hide, leave the selected row's results in view
	ByLabel   bool // colour a picture by label, not by cluster
	NoCursor  bool // mark no selection in the picture, as in a figure
	FullNames bool // never replace a long name by a number

	Known *glossary.Known // the page leaves out what uses any other term
}

// showsSelected reports whether the picture may show the results of the selected cells.
func (v View) showsSelected() bool { return !v.NoCursor && (!v.Hide || v.Example) }

// Page is one pane of one step.
type Page struct {
	Place   Place   // the view's, with its pane named and its cells on the cursor's row
	Panes   []*Pane // none if the step does not apply to the source
	Picture Picture
	Chart   Chart // shown before the picture, if not nil
	Table   Table
	Lines   prose.Lines // the selected row's arithmetic, with one Headline
}

// Open computes all that the view's step shows, and writes its page.
func Open(ctx context.Context, v View) (Page, error) {
	if err := v.Working.Prepare(ctx, v.Stages(v.Working)...); err != nil {
		return Page{}, err
	}
	for _, other := range v.Others() {
		if _, err := other.Solve(ctx); err != nil {
			return Page{}, err
		}
	}
	page, _ := OpenNow(v)
	return page, nil
}

// Others returns the other workings whose results the view shows as they arrive.
func (v View) Others() []*model.Working {
	if v.Pane != Compare || v.Comparison == nil {
		return nil
	}
	return v.Comparison.Workings()
}

// OpenNow writes the page if the step's Needs are ready, and never waits. The
// page says so in place of any Extras that are not ready.
func OpenNow(v View) (page Page, isReady bool) {
	if !v.Working.Has(v.Step.Needs(v.Working)...) {
		return page, false
	}
	s := newScene(v)
	if !s.Step.Applies(s.Source) {
		page = s.skipped()
	} else {
		if s.Pane.settle != nil {
			s.Place = s.Pane.settle(s)
		}
		page = s.Pane.write(s)
		page.Panes = s.Step.Panes(s.View)
	}
	page.Place = s.Place
	page.Picture.thinLabels()
	if page.Picture.ByLabel && s.Pane != Labels {
		page.Table = page.Table.withoutClusterTones()
	}
	if v.Known != nil {
		page.keepKnown(v.Known)
	}
	if v.Hide {
		page.hide(v.Example)
	}
	return page, true
}

// scene is all that a page is written from. Panes get it by value, so writing
// a page cannot move the cursor.
type scene struct {
	View
	Writer
	before *model.Result // nil if there is nothing to compare with
	layout layout.Layout
}

func newScene(v View) scene {
	last := v.Working.Len() - 1
	v.A, v.B = min(max(v.A, 0), last), min(max(v.B, 0), last)
	if panes := v.Step.Panes(v); !slices.Contains(panes, v.Pane) {
		v.Pane = panes[0]
	}
	result := v.Working.Solved()
	s := scene{View: v, Result: result, Names: NewNames(result.Source, v.FullNames)}
	s.layout, _ = model.LayoutStage.Ready(v.Working)
	if v.Before != nil && v.Before.Len() == result.Len() && !v.Hide {
		s.before = v.Before.Solved()
	}
	return s
}

func (s scene) skipped() (page Page) {
	first := FirstStep(s.Source)
	page.Picture = s.drawGraph().Picture
	page.Table.Notes.Add(prose.Aside.Linef("This step does not apply."))
	page.Lines.Headlinef("This source gives its %s directly, so there is nothing to work out here. "+
		"Its walk starts at step %d, %s.", s.aboutKind(string(s.Source.Kind)), first.Number, first.Title())
	return page
}

// waiting is the page to show until a slow stage is ready.
func (s scene) waiting(what string) (page Page) {
	page.Picture = s.drawGraph().Picture
	page.Table.Notes.Add(prose.Aside.Linef("Looking for %s…", what))
	return page
}

// hiddenText replaces a result that the learner is to work out.
const hiddenText = "?"

func (p *Page) hide(exceptCursor bool) {
	p.Lines, p.Chart, p.Table = nil, nil, p.Table.Hidden(exceptCursor)
}

// Hidden returns the table with its results masked, apart from those of the cursor's row if that is asked for.
func (t Table) Hidden(exceptCursor bool) Table {
	entry := t.Entry
	t.Notes = nil
	t.Entry = func(row, column int) Entry {
		if e := entry(row, column); e.Given || exceptCursor && row == t.Row {
			return e
		}
		return Entry{Text: hiddenText, Spoken: "hidden", Tone: Faint}
	}
	return t
}

// Terms returns the terms that the page uses.
func (p Page) Terms() []*glossary.Term {
	return slices.Concat(p.Place.Pane.Terms, p.Table.Notes.Terms(), p.Lines.Terms())
}

// Companion returns the pane whose table is most worth showing under this
// page's, or nil if none is.
func (p Page) Companion(w *model.Working) *Pane {
	if len(p.Panes) < 2 {
		return nil
	}
	companion := p.PaneAfter(1)
	if p.Place.Step.companion != nil {
		companion = p.Place.Step.companion(p)
	}
	if companion == p.Place.Pane || companion.IsSlow(w) || companion.IsExperiment {
		return nil
	}
	return companion
}

// PaneAfter returns the pane that many after the page's own, going round, or nil if there are none.
func (p Page) PaneAfter(steps int) *Pane {
	if len(p.Panes) == 0 {
		return nil
	}
	return p.Panes[(slices.Index(p.Panes, p.Place.Pane)+steps+len(p.Panes))%len(p.Panes)]
}
