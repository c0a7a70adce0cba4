package tui

import (
	"cmp"
	"strings"

	"al.essio.dev/pkg/shellescape"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/ui/keys"
)

func (w *walk) showKeys(d display) []handler {
	view := &w.Walk.View
	return []handler{
		on(keys.Arithmetic, w.showArithmetic).withPage(),
		on(keys.Pin, w.togglePin),
		onQuietly(keys.Hide, func() { view.Hide = !view.Hide }),
		on(keys.Colour, w.toggleColours),
		on(keys.Copy, func() outcome { return w.copy(d) }).withPage(),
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

func (w *walk) copy(d display) outcome {
	source := w.Working().Source
	name := cmp.Or(w.savedAs, source.Name)
	switch {
	case w.Pinned != nil && w.Pinned.Source != source:
		return tell("No command compares two tables, and this one was edited after pinning. v unpins.")
	case source != w.saved.source || name == "":
		return tell("No command opens this table, because it is not in a file. Ctrl+S saves it.")
	case strings.HasPrefix(name, "-"):
		name = "./" + name
	}
	arguments := append([]string{name}, w.settingFlags()...)
	return copyCommand(d, append(arguments, w.viewFlags()...))
}

func copyCommand(d display, arguments []string) outcome {
	if d.presenting {
		arguments = append(arguments, "--present")
	}
	command := shellescape.QuoteCommand(append([]string{"snnlab"}, arguments...))
	var lines prose.Lines
	lines.Sayf("%s\n", model.Printable(command))
	lines.Sayf("It is on your clipboard, if this terminal allows that.")
	return outcome{cmd: tea.SetClipboard(command), open: newTextPage("The command for this view", lines)}
}

// settingFlags returns the flags that open the table with these settings and any pinned ones.
func (w *walk) settingFlags() []string {
	source := w.Working().Source
	flags, base := w.options.Flags(), source.DefaultSettings()
	if w.savedAs != "" { // a saved table says how to read it
		flags, base = nil, source.UsualSettings()
	}
	flags = append(flags, explain.Flags(w.Working(), base)...)
	if w.Pinned == nil {
		return flags
	}
	pins := w.Pinned.Settings.Assignments(source, base)
	if pins == nil {
		return append(flags, "--pin", "opening")
	}
	for _, a := range pins {
		flags = append(flags, "--pin", a.Option.Name+"="+a.Value)
	}
	return flags
}

// viewFlags returns the flags that open the walk at this place.
func (w *walk) viewFlags() []string {
	place := w.Page.Place
	flags := []string{"--step", place.Step.Name}
	if len(w.Page.Panes) > 0 && place.Pane != w.Page.Panes[0] {
		flags = append(flags, "--pane", place.Pane.Name)
	}
	for _, selection := range place.Selections(w.Working().Source) {
		flags = append(flags, "--select="+selection)
	}
	if w.Walk.View.Hide {
		flags = append(flags, "--hide")
	}
	if w.Walk.View.ByLabel {
		flags = append(flags, "--by-label")
	}
	return flags
}
