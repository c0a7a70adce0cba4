package tui

import (
	"snnlab/lessons/prose"
	"snnlab/ui/keys"
)

func (w *walk) showKeys(d display) []handler {
	view := &w.Walk.View
	return []handler{
		on(keys.Arithmetic, w.showArithmetic).withPage(),
		on(keys.Pin, w.togglePin),
		onQuietly(keys.Hide, func() { view.Hide = !view.Hide }),
		on(keys.Colour, w.toggleColours),
		on(keys.Copy, func() outcome { return w.share(d) }).withPage(),
		on(keys.Figure, func() outcome { return w.saveFigure(d) }).withPage(),
	}
}

func (w *walk) showArithmetic() outcome {
	lines, err := w.Arithmetic()
	if err != nil {
		return decline(err)
	}
	return outcome{open: newTextPage("Arithmetic", lines.As(prose.Sentence))}
}

func (w *walk) togglePin() outcome {
	w.TogglePin()
	if w.Pinned == nil {
		return outcome{}
	}
	return tell("The left side is pinned. Change a setting. Step 6's compare tab has a summary.")
}

func (w *walk) toggleColours() outcome {
	if !w.Working().Source.HasLabels() {
		return tell("This source has no labels to colour by.")
	}
	w.Walk.View.ByLabel = !w.Walk.View.ByLabel
	return outcome{}
}
