package tui

import (
	"io"
	"runtime"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/shell"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// host is what the screens run in, a terminal or a web page. It does all that differs between the two.
type host interface {
	chooseFile() outcome
	askForPaste() outcome
	save(s saving) outcome
	share(v sharedView) outcome
	copy(text string) tea.Cmd

	// hasKeyLine reports whether the screen's last line names keys and holds the text field.
	hasKeyLine() bool
	// binding returns a binding as it works here, if it does.
	binding(b key.Binding) (own key.Binding, isThere bool)
	// keptTables returns the menu's rows for the unsaved tables of an earlier visit.
	keptTables() []item
	waysOut(a *app) []keys.Offer
	quit(a *app) outcome
}

// sharedView is a view to give to someone else.
type sharedView struct {
	// command opens it, or else missing says why none does.
	command []string
	missing string
	// withTable opens it on a table that is given as standard input. It is nil for a built-in source.
	withTable []string
	table     *model.Source
	lesson    course.Entry      // if the command opens one
	clusters  *model.Clustering // if the command names each cell's
}

// terminal is the host that has a shell and a disk.
type terminal struct{ store progress.Store }

func (t terminal) chooseFile() outcome    { return openPicker(t.store) }
func (terminal) save(s saving) outcome    { return s.askForPath() }
func (terminal) copy(text string) tea.Cmd { return tea.SetClipboard(text) }
func (terminal) hasKeyLine() bool         { return true }
func (terminal) quit(*app) outcome        { return outcome{cmd: tea.Quit} }

// keptTables returns none, since the terminal names their files when it ends.
func (terminal) keptTables() []item { return nil }

func (terminal) askForPaste() outcome {
	return tell("Paste the table now, with Ctrl+Shift+V, or Cmd+V on a Mac.")
}

// binding leaves out Ctrl+Z on Windows, which cannot suspend a program.
func (terminal) binding(b key.Binding) (key.Binding, bool) {
	return b, runtime.GOOS != "windows" || !slices.Equal(b.Keys(), keys.Suspend.Keys())
}

func (terminal) waysOut(*app) []keys.Offer { return []keys.Offer{keys.Offering("quit", keys.Quit)} }

func (t terminal) share(v sharedView) outcome {
	if v.command == nil {
		return tell(v.missing)
	}
	command := "snnlab " + shell.Command(v.command...)
	const longest = 8000 // cmd.exe takes 8,191 characters
	switch {
	case len(command) > longest && v.clusters != nil:
		o := saving{
			name: "clusters.csv", remark: "To open these clusters again, give that file after --partition.",
			write: func(out io.Writer) error { return table.WriteClusters(out, v.table, *v.clusters) },
			done:  func(string) {},
		}.askForPath()
		o.ask.hint = "A command cannot name so many cells, so the clusters need a file."
		return o
	case len(command) > longest:
		return tell("The command for this view would be too long for a terminal.")
	}
	var lines prose.Lines
	lines.Sayf("%s\n", model.Printable(command))
	lines.Sayf("It is on your clipboard, if this terminal allows that.")
	return outcome{cmd: t.copy(command), open: newTextPage("The command for this view", lines)}
}
