// Package keys holds every key binding. One key means one thing on every
// screen, and the help and the manual's key reference are made from this table.
package keys

import (
	"charm.land/bubbles/v2/key"
)

func bind(label, help string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, help))
}

// Moving.
var (
	Next     = bind("PgDn, Space, →", "next step or screen", "pgdown", "space", "right")
	Previous = bind("PgUp, ←", "previous step or screen", "pgup", "left")
	Jump     = bind("1 … 8", "jump to a step", "1", "2", "3", "4", "5", "6", "7", "8")
	Up       = bind("↑", "select the row above", "up")
	Down     = bind("↓", "select the row below", "down")
	First    = bind("Home", "select the first row", "home")
	Last     = bind("End", "select the last row", "end")
	Across   = bind("Shift+arrows", "move within a matrix, or to the next cell",
		"shift+left", "shift+right", "shift+up", "shift+down")
	Pane   = bind("Tab", "the step's next table", "tab", "shift+tab")
	Search = bind("/", "find a cell by name or label", "/")
	Enter  = bind("Enter", "answer, open or use what is selected", "enter")
	Back   = bind("Esc", "back one level; it never quits", "esc")
)

// Settings. A small letter lowers a number and its capital raises it.
var (
	K          = bind("k K", "fewer, more neighbors", "k", "K")
	Self       = bind("i", "include each cell in its own set, or not", "i")
	Symmetrize = bind("s", "next symmetrization rule", "s")
	Weight     = bind("w", "next weight", "w")
	Prune      = bind("p P", "prune less, more", "p", "P")
	Resolution = bind("r R", "lower, raise the resolution γ", "r", "R")
	Preset     = bind("t", "next tool's preset", "t")
	Metric     = bind("d", "next distance metric", "d")
	Dims       = bind("( )", "use fewer, more coordinates", "(", ")")
	Algorithm  = bind("l", "next algorithm, such as Leiden", "l")
	Order      = bind("o", "next order of visits", "o")
	Type       = bind(":", "type a setting exactly, such as prune 1/15", ":")
	Undo       = bind("u", "undo", "u")
	Reset      = bind("0", "reset, or return to the lesson", "0")
)

// Working by hand.
var (
	MoveCell  = bind("m", "move the selected cell to the next cluster", "m")
	AddEdge   = bind("a", "add, change or remove an edge by hand", "a")
	Edit      = bind("e", "edit the selected value of the table", "e")
	MovePoint = bind("x", "move the selected point with the arrows", "x")
	Check     = bind("c", "check your own answers", "c")
	Hint      = bind("h", "the next hint", "h")
	Open      = bind("Ctrl+O", "open a table; pasting one also opens it", "ctrl+o")
	New       = bind("Ctrl+N, T", "type a new table of distances", "ctrl+n", "T")
	Save      = bind("Ctrl+S", "save the table", "ctrl+s")
)

// Stepping through Louvain.
var (
	Move  = bind("N n", "previous, next move", "N", "n")
	Sweep = bind("[ ]", "previous, next sweep", "[", "]")
	Level = bind("{ }", "previous, next level", "{", "}")
	Play  = bind(">", "play or pause", ">")
	Pace  = bind("- +", "play slower, faster", "-", "+")
)

// Showing.
var (
	Arithmetic = bind("=", "all of the selected row's arithmetic", "=")
	Pin        = bind("v", "pin these settings to compare, or unpin", "v")
	Hide       = bind("z", "hide the results, or show them", "z")
	Colour     = bind("L", "colour by label or by cluster", "L")
	Copy       = bind("y", "copy the command or the link for this view", "y")
	Figure     = bind("F", "save the picture as an SVG figure", "F")
	Present    = bind("f", "projector layout, on or off", "f")
	Start      = bind("F5", "projector layout on, as a clicker sends it", "f5", "shift+f5")
	Blank      = bind("b .", "make the screen blank", "b", ".")
)

// Anywhere.
var (
	Glossary  = bind("g", "explain the terms on the screen", "g")
	Help      = bind("?", "all keys", "?")
	Suspend   = bind("Ctrl+Z", "suspend to the shell; not on Windows", "ctrl+z")
	Quit      = bind("q", "quit", "q")
	Interrupt = bind("Ctrl+C", "quit at once; an unsaved table is kept", "ctrl+c")
)

// Parts of other bindings, for the places where only they apply.
var (
	PageDown = bind("PgDn", "next", "pgdown")
	PageUp   = bind("PgUp", "previous", "pgup")
	Arrows   = bind("arrows", "move", "left", "right", "up", "down")
	Left     = bind("←", "previous", "left")
	Right    = bind("→", "next", "right")
	Columns  = bind("Shift+←/→", "column", "shift+left", "shift+right")
	NextMove = bind("n", "next move", "n")
	Yes      = bind("y", "yes", "y")
	No       = bind("n", "no", "n")
)

// Group is a titled set of bindings.
type Group struct {
	Title    string
	Bindings []key.Binding
}

// Groups lists every key for the help screen and the manual.
var Groups = []Group{
	{"Move", []key.Binding{Next, Previous, Jump, Up, Down, First, Last, Across, Pane, Search, Enter, Back}},
	{"Settings", []key.Binding{
		K, Self, Symmetrize, Weight, Prune, Resolution, Preset, Metric, Dims, Algorithm, Order, Type, Undo, Reset,
	}},
	{"By hand", []key.Binding{MoveCell, AddEdge, Edit, MovePoint, Check, Hint, Open, New, Save}},
	{"Louvain", []key.Binding{Move, Sweep, Level, Play, Pace}},
	{"Show", []key.Binding{Arithmetic, Pin, Hide, Colour, Copy, Figure, Present, Start, Blank}},
	{"Anywhere", []key.Binding{Glossary, Help, Suspend, Quit, Interrupt}},
}

// Direction returns −1 for a binding's first key and 1 for any other.
func Direction(b key.Binding, pressed string) int {
	if pressed == b.Keys()[0] {
		return -1
	}
	return 1
}

// Offset returns where an arrow key of Arrows or Across points.
func Offset(b key.Binding, pressed string) (rows, columns int) {
	for i, offset := range [][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
		if b.Keys()[i] == pressed {
			return offset[0], offset[1]
		}
	}
	return 0, 0
}
