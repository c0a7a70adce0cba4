package draw_test

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// smallSources have few enough cells for each to be drawn as a named node.
var smallSources = []string{
	"five-cell",
	"five-cell k=1", // it has no edges
	"six-point",
	"six-point prune=0 algorithm=leiden",
	"duplicates.csv",
	"self-loop.csv",
	"two-lists.txt",
}

// oddNames holds markup, wide characters and a combining accent.
const oddNames = "cell,x,y\n\"<b>&\"\"\",0,0\n細胞,1,2\n]]>,3,1\n&lt;,7,7\ne\u0301,9,6\n🧬,8,9\n"

var (
	plain    = theme.Theme{}
	ascii    = theme.Theme{ASCII: true}
	coloured = theme.New(theme.Options{Dark: true, Profile: colorprofile.TrueColor})
	themes   = []theme.Theme{plain, ascii, coloured}
)

type spot struct{ x, y int }

func open(t *testing.T, view explain.View) explain.Page {
	t.Helper()
	page, err := explain.Open(t.Context(), view)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// pagesOf yields every pane of every step, with its name.
func pagesOf(t *testing.T, w *model.Working) iter.Seq2[string, explain.Page] {
	return func(yield func(string, explain.Page) bool) {
		for _, step := range explain.Steps {
			for _, pane := range step.Panes(explain.View{Working: w}) {
				page := open(t, explain.View{Working: w, Place: step.Start().In(pane)})
				if !yield(fmt.Sprintf("%s/%s", step, pane), page) {
					return
				}
			}
		}
	}
}

// onSmallPages runs a test on every page of the small sources and of the odd names.
func onSmallPages(t *testing.T, test func(*testing.T, explain.Page)) {
	run := func(source string, w *model.Working) {
		for name, page := range pagesOf(t, w) {
			t.Run(source+"/"+name, func(t *testing.T) { test(t, page) })
		}
	}
	for _, spec := range smallSources {
		run(spec, exampletest.Open(t, spec))
	}
	run("odd names", exampletest.Read(t, oddNames, "self=yes"))
}

// shown returns lines as one text, without their colours.
func shown(lines []string) string { return ansi.Strip(strings.Join(lines, "\n")) }

func checkFits(t *testing.T, lines []string, width, height int) {
	t.Helper()
	if len(lines) > height {
		t.Fatalf("%d lines do not fit in %d:\n%s", len(lines), height, shown(lines))
	}
	for _, line := range lines {
		if draw.Width(line) > width {
			t.Fatalf("%q does not fit in %d columns:\n%s", ansi.Strip(line), width, shown(lines))
		}
	}
}
