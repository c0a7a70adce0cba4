package tui

import (
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/link"
)

// heldTable is the last table that went to Hold, and the last view of it.
type heldTable struct {
	table    *model.Source
	walk     *walk
	fragment string
}

// address returns a frame's Fragment and OnTable, which together bring a reload back to this view.
func (p *page) address() (fragment *string, onTable string) {
	var v sharedView
	shown := p.topEditor()
	switch s := shown.(type) {
	case *lesson:
		v, _ = s.view(p.inner())
	case *walk:
		if s.Page == nil { // until its page comes, a reload goes to the view before
			return nil, p.held.fragmentOf(s)
		}
		v = s.view(p.inner())
		onTable = p.hold(s, v)
	}
	switch p.top().(type) {
	case *menu:
		return new(""), onTable
	case *lesson, *walk:
		return p.fragment(v), onTable
	}
	return nil, onTable
}

// topEditor returns the walk, the lesson or the draft that the user is in, even under a page of help. It may be nil.
func (p *page) topEditor() screen {
	for _, s := range slices.Backward(p.stack) {
		if _, isEditor := s.(editor); isEditor {
			return s
		}
	}
	return nil
}

// fragment returns the address of the top screen's view.
func (p *page) fragment(v sharedView) *string {
	fragment := link.Command{Arguments: v.command}.Fragment()
	isBuiltIn := v.command != nil && v.withTable == nil && p.canOpen(v.lesson)
	switch {
	case isBuiltIn && len(fragment) <= link.MaxBytes:
		return &fragment
	case p.top() == p.linked && !isUnsaved(p.top()):
		return nil
	}
	return new("")
}

// hold gives the browser a user's own table, which the address must not give away.
// It returns the fragment that opens the view on that table, or "" if it holds none.
func (p *page) hold(w *walk, v sharedView) string {
	const mostNumbers = 100_000 // a browser copies the table at each change of the view
	numbers := len(v.table.Values) + len(v.table.Edges) + v.table.Len()*(1+len(v.table.Measures))
	if v.withTable == nil || numbers > mostNumbers {
		return ""
	}
	if v.table != p.held.table {
		var text strings.Builder
		if table.Write(&text, v.table) != nil {
			return ""
		}
		p.Browser.Hold(text.String())
	}
	p.held = heldTable{table: v.table, walk: w, fragment: link.Command{Arguments: v.withTable}.Fragment()}
	return p.held.fragment
}

// fragmentOf returns the last view of a walk, unless its table has been edited since.
func (h heldTable) fragmentOf(w *walk) string {
	if h.walk != w || h.table != w.Working().Source {
		return ""
	}
	return h.fragment
}
