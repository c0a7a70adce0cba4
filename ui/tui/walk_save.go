package tui

import (
	"slices"

	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/graph"
)

// contents is what saving a walk would write: its source and, for a source of
// weights, the edges that were set by hand.
type contents struct {
	source *model.Source
	byHand []graph.Edge
}

func (c contents) equal(other contents) bool {
	return c.source == other.source && slices.Equal(c.byHand, other.byHand)
}

// mergedTable keeps the one table that some contents make, so that it is made once.
type mergedTable struct {
	of    contents
	table *model.Source
}

func (w *walk) contents() contents {
	c := contents{source: w.Working().Source}
	if c.source.Kind == model.Weights {
		c.byHand = w.Working().Settings.ByHand
	}
	return c
}

func (w *walk) tableToSave() *model.Source {
	if c := w.contents(); !c.equal(w.merged.of) {
		w.merged = mergedTable{of: c, table: edit.WithHandEdges(c.source, c.byHand)}
	}
	return w.merged.table
}

// forgetFile marks the walk's table as one that is in no file.
func (w *walk) forgetFile() { w.opened, w.saved = nil, contents{} }

func (w *walk) Unsaved() *model.Source {
	if w.contents().equal(w.saved) {
		return nil
	}
	return w.tableToSave()
}

func (w *walk) saving() saving {
	c := w.contents()
	s := savingOf(w.tableToSave(), w.opened, w.savedAs)
	if w.saved.source != nil {
		s.lastKind = w.saved.source.Kind
	}
	s.done = func(path string) { w.saved, w.savedAs = c, path }
	if len(w.Working().Settings.ByHand) > len(c.byHand) {
		s.remark = "Edges set by hand are not in it; y shares the view with them."
	}
	return s
}
