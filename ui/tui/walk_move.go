package tui

import (
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/ui/keys"
)

func (w *walk) moveKeys(d display) []handler {
	goBy := func(steps int) func() {
		return func() { w.GoTo(explain.StepNumbered(w.Walk.View.Step.Number + steps)) }
	}
	return []handler{
		onQuietly(keys.Next, goBy(1)),
		onQuietly(keys.Previous, goBy(-1)),
		{binding: keys.Jump, do: w.jump},
		// In a presentation Esc comes from the clicker, and must not leave.
		on(keys.Back, func() outcome { return outcome{close: !d.presenting} }),
		onQuietly(keys.Up, func() { w.MoveRows(-1) }).withPage(),
		onQuietly(keys.Down, func() { w.MoveRows(1) }).withPage(),
		onQuietly(keys.First, func() { w.MoveRows(-w.Page.Table.Rows) }).withPage(),
		onQuietly(keys.Last, func() { w.MoveRows(w.Page.Table.Rows) }).withPage(),
		{binding: keys.Across, do: w.across, needsPage: true},
		onEither(keys.Pane, w.nextPane).withPage(),
		on(keys.Enter, func() outcome { return complain(w.Apply()) }).withPage(),
		on(keys.Search, func() outcome {
			return outcome{ask: ask("Find:", "Part of a cell's name or label, or a pair such as A-B.", "", w.find)}
		}),
	}
}

// find names what it has selected, since the page of a large table may not.
func (w *walk) find(text string) (outcome, error) {
	if err := w.Find(text); err != nil || w.Working().IsSmall() {
		return outcome{}, err
	}
	return outcome{say: prose.Notice.Of(w.Found(text))}, nil
}

func (w *walk) jump(digit string) outcome {
	w.GoTo(explain.StepNumbered(int(digit[0] - '0')))
	return outcome{}
}

func (w *walk) across(pressed string) outcome {
	w.MoveAcross(keys.Offset(keys.Across, pressed))
	return outcome{}
}

// nextPane goes forward for Tab, which is its binding's first key.
func (w *walk) nextPane(direction int) outcome {
	w.OpenPane(w.Page.PaneAfter(-direction))
	return outcome{}
}

func wheelRows(msg tea.MouseWheelMsg) int {
	switch msg.Button {
	case tea.MouseWheelUp:
		return -1
	case tea.MouseWheelDown:
		return 1
	default:
		return 0
	}
}
