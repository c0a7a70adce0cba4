package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/ui/keys"
)

func (w *walk) moveActions(d display) []action {
	row := func(to func(t explain.Table) int) func(string) outcome {
		return func(string) outcome { return w.selectEntry(to(w.page.Table), w.page.Table.Focus) }
	}
	return []action{
		always(keys.Next, func(string) outcome { return w.goTo(w.view.Step + 1) }),
		always(keys.Previous, func(string) outcome { return w.goTo(w.view.Step - 1) }),
		always(keys.Jump, func(pressed string) outcome { return w.goTo(explain.Step(pressed[0] - '1')) }),
		always(keys.Back, func(string) outcome { return w.leave(d) }),
		onPage(keys.Up, row(func(t explain.Table) int { return t.Row - 1 })),
		onPage(keys.Down, row(func(t explain.Table) int { return t.Row + 1 })),
		onPage(keys.First, row(func(explain.Table) int { return 0 })),
		onPage(keys.Last, row(func(t explain.Table) int { return t.Rows })),
		onPage(keys.Across, w.across),
		onPage(keys.Pane, func(pressed string) outcome { return w.openPane(w.paneAfter(-keys.Direction(keys.Pane, pressed))) }),
		onPage(keys.Enter, func(string) outcome { return w.apply() }),
		always(keys.Search, func(string) outcome { return w.search() }),
	}
}

// leave goes back a level, except in a presentation, where Esc comes from the clicker.
func (w *walk) leave(d display) outcome {
	return outcome{close: !d.presenting}
}

func (w *walk) selectEntry(row, column int) outcome {
	w.view.NoCursor = false
	if t := w.page.Table; t.Rows > 0 {
		w.view.Place = t.Select(max(0, min(row, t.Rows-1)), max(0, min(column, t.Columns-1)))
	}
	return outcome{}
}

func (w *walk) across(pressed string) outcome {
	rows, columns := keys.Offset(keys.Across, pressed)
	if t := w.page.Table; t.IsMatrix {
		return w.selectEntry(t.Row+rows, t.Focus+columns)
	}
	n := w.working().Len()
	w.view.Place = w.page.Place.WithCell((w.page.Place.A + rows + columns + n) % n)
	w.view.B = w.view.A
	return outcome{}
}

func (w *walk) wheel(msg tea.MouseWheelMsg) {
	if w.page != nil {
		w.selectEntry(w.page.Table.Row+wheelRows(msg), w.page.Table.Focus)
	}
}

func wheelRows(msg tea.MouseWheelMsg) int {
	return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
}

// paneAfter returns the pane that many after the present one, going round.
func (w *walk) paneAfter(steps int) string {
	panes := w.page.Panes
	if len(panes) == 0 {
		return ""
	}
	return panes[(slices.Index(panes, w.page.Place.Pane)+steps+len(panes))%len(panes)]
}

func (w *walk) openPane(pane string) outcome {
	w.view.Place = w.page.Place.At(w.view.Step)
	w.view.Pane = pane
	return outcome{}
}

func (w *walk) apply() outcome {
	if w.page.Table.Apply == nil {
		return outcome{}
	}
	next, err := w.working().With(w.page.Table.Apply(w.working().Settings))
	if err != nil {
		return complain(err)
	}
	w.change(next)
	return outcome{}
}

func (w *walk) search() outcome {
	return outcome{ask: ask("Find:", "Part of a cell's name or label, or a pair such as A-B.", "", func(text string) (outcome, error) {
		source := w.working().Source
		if a, b, err := source.FindPair(text); err == nil {
			w.view.A, w.view.B = a, b
			return outcome{}, nil
		}
		i, err := explain.Search(source, text, w.view.A)
		if err == nil {
			w.view.Place = w.view.WithCell(i)
		}
		return outcome{}, err
	})}
}
