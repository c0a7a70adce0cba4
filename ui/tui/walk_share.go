package tui

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/picture"
)

// share gives the command or the link that opens this view.
func (w *walk) share(d display) outcome {
	if w.Pinned != nil && w.Pinned.Source != w.Working().Source {
		return tell("Two tables cannot be shared, and this one was edited after pinning. v unpins.")
	}
	return d.host.share(w.view(d))
}

func (w *walk) view(d display) sharedView {
	source := w.Working().Source
	name := cmp.Or(w.savedAs, source.Name)
	isAsOpened := source == w.saved.source && name != ""
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	// A table that snnlab has written says how to read it.
	asWritten := slices.Concat(w.settingFlags(source.UsualSettings()), w.viewFlags(d))
	v := sharedView{table: source, withTable: append([]string{"-"}, asWritten...)}
	if r := w.Working().Solved(); r != nil && r.Settings.Partition != nil {
		v.clusters = &r.Scored
	}
	switch {
	case !isAsOpened:
		v.missing = "No command opens this table, because it is not in a file. Ctrl+S saves it."
	case w.savedAs != "":
		v.command = append([]string{name}, asWritten...)
	default:
		flags := w.settingFlags(source.DefaultSettings())
		v.command = slices.Concat([]string{name}, w.options.Flags(), flags, w.viewFlags(d))
		if examples.IsBuiltIn(name) {
			v.withTable = nil
		}
	}
	return v
}

// settingFlags returns the flags that lead from some settings to the present ones, and to any that are pinned.
func (w *walk) settingFlags(base model.Settings) []string {
	flags := explain.Flags(w.Working(), base)
	if w.Pinned == nil {
		return flags
	}
	pins := w.Pinned.Settings.Assignments(w.Working().Source, base)
	if pins == nil {
		return append(flags, "--pin", "opening")
	}
	for _, a := range pins {
		flags = append(flags, "--pin", a.Option.Name+"="+a.Value)
	}
	return flags
}

// viewFlags returns the flags that open the walk at the present place.
func (w *walk) viewFlags(d display) []string {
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
	return withLayout(d, flags)
}

func withLayout(d display, arguments []string) []string {
	if d.presenting {
		return append(arguments, "--present")
	}
	return arguments
}

// saveFigure saves the picture as it stands, with its selection.
func (w *walk) saveFigure(d display) outcome {
	view := w.Shown()
	view.FullNames = true
	page, _ := explain.OpenNow(view) // all that it needs is ready, since its page is shown
	figure := picture.Slide(page, w.Working())
	return d.host.save(saving{
		name: view.Step.Name + ".svg", done: func(string) {},
		write: func(out io.Writer) error {
			_, err := io.WriteString(out, figure)
			return err
		},
	})
}
