package tui

import (
	"cmp"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/keys"
)

func (w *walk) showActions(d display) []action {
	return []action{
		onPage(keys.Arithmetic, func(string) outcome {
			if len(w.page.Work) == 0 {
				return tell("This step's answers are hidden.")
			}
			return outcome{open: newTextPage("Arithmetic", w.page.Work)}
		}),
		always(keys.Pin, func(string) outcome {
			if w.view.Before = nil; w.pinned != nil {
				w.pinned = nil
				return outcome{}
			}
			w.pinned = w.working()
			return tell("Pinned on the left. Change a setting to compare.")
		}),
		always(keys.Hide, func(string) outcome {
			w.view.Hide = !w.view.Hide
			return outcome{}
		}),
		always(keys.Colour, func(string) outcome {
			if w.working().Source.Labels == nil {
				return tell("This source has no labels to colour by.")
			}
			w.view.ByLabel = !w.view.ByLabel
			return outcome{}
		}),
		onPage(keys.Copy, func(string) outcome {
			if w.pinned != nil && w.pinned.Source != w.working().Source {
				return tell("No command compares two tables, and this one was edited after pinning. v unpins.")
			}
			return copyCommand(d, w.command())
		}),
	}
}

func copyCommand(d display, arguments []string) outcome {
	if arguments == nil {
		return tell("No command opens this table, because it is not in a file. Ctrl+S saves it.")
	}
	if d.presenting {
		arguments = append(arguments, "--present")
	}
	command := shellescape.QuoteCommand(append([]string{"snnlab"}, arguments...))
	return outcome{
		cmd:  tea.SetClipboard(command),
		open: newTextPage("The command for this view", []string{model.Printable(command), "", "It is on your clipboard, if this terminal allows that."}),
	}
}

// command returns the arguments that reopen this view, or nil if none can.
func (w *walk) command() []string {
	working, place := w.working(), w.page.Place
	source := working.Source
	name := cmp.Or(w.savedAs, source.Name)
	if source != w.saved || name == "" {
		return nil
	}
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	arguments, base := []string{name}, source.DefaultSettings()
	if w.savedAs != "" { // a file has no opening settings of its own
		arguments, base = append(arguments, "--input", string(source.Kind)), (&model.Source{Kind: source.Kind, Cells: source.Cells, Lists: source.Lists}).DefaultSettings()
	} else if w.input != "" {
		arguments = append(arguments, "--input", string(w.input))
	}
	arguments = append(arguments, explain.Flags(working, base)...)
	if w.pinned != nil {
		pins := w.pinned.Settings.Assignments(source, base)
		for _, a := range pins {
			arguments = append(arguments, "--pin", a.Name+"="+a.Value)
		}
		if pins == nil {
			arguments = append(arguments, "--pin", "opening")
		}
	}
	arguments = append(arguments, "--step", explain.StepNames[place.Step])
	if slices.Index(w.page.Panes, place.Pane) > 0 {
		arguments = append(arguments, "--pane", place.Pane)
	}
	for _, selection := range place.Selections(source) {
		arguments = append(arguments, "--select="+selection)
	}
	if w.view.Hide {
		arguments = append(arguments, "--hide")
	}
	if w.view.ByLabel {
		arguments = append(arguments, "--by-label")
	}
	return arguments
}
