package report

import (
	"fmt"
	"io"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/cluster"
)

// Explanation says what to explain. Each step's Needs and Extras must be prepared.
type Explanation struct {
	View     explain.View
	Steps    []explain.Step
	Selected bool // work out only the view's selection, not every row
	ASCII    bool
}

// Text writes the explanation as plain text.
func (e Explanation) Text(w io.Writer) { e.write(newText(w, e.ASCII)) }

// Markdown writes the explanation as Markdown.
func (e Explanation) Markdown(w io.Writer) { e.write(markdownDocument{printer{w}}) }

func (e Explanation) write(d document) {
	working := e.View.Working
	d.heading(1, model.Printable(working.Source.Name))
	d.paragraph("Read as " + working.Source.Reading() + ".")
	d.paragraph("Settings: " + explain.Summary(working) + ".")
	for _, step := range e.Steps {
		d.heading(2, fmt.Sprintf("%d. %s", step+1, step))
		view := e.View
		view.FullNames = true
		if view.Step != step {
			view.Place = view.At(step)
		}
		var said []string
		for _, pane := range step.Panes(working) {
			if pane != "plot" && (e.View.Pane == "" || e.View.Pane == pane || e.View.Pane == "plot" && pane == "ranges") {
				view.Pane = pane
				said = e.writePane(d, view, said)
			}
		}
	}
	if credit := working.Source.Credit; credit != "" {
		d.paragraph(credit)
	}
}

// writePane writes one table and its arithmetic, less what the step has already said.
func (e Explanation) writePane(d document, view explain.View, said []string) []string {
	page := explain.Open(view)
	t, isSmall := page.Table, view.Working.Len() <= 2*cluster.MaxExact
	rows := 20
	if isSmall {
		rows = 2000
	}
	if t.WorthPrinting > 0 {
		rows = t.WorthPrinting
	}
	if t.Rows > 0 {
		d.heading(3, t.Title)
	}
	isSaid := func(line string) bool { return slices.Contains(said, line) || line == view.Working.Source.Credit }
	t.Notes = slices.DeleteFunc(t.Notes, func(note explain.Entry) bool { return isSaid(note.Text) })
	d.table(t, rows)

	blocks := [][]string{page.Work}
	if t.EachRowWorked && !e.Selected && view.Working.IsSmall() && t.Rows > 0 {
		blocks = nil
		for r := range min(rows, t.Rows) {
			view.Place = t.Select(r, t.Focus)
			if work := explain.Open(view).Work; len(blocks) == 0 || !slices.Equal(work, blocks[len(blocks)-1]) {
				blocks = append(blocks, work)
			}
		}
	}
	for _, block := range withCommonLast(blocks) {
		d.arithmetic(slices.DeleteFunc(slices.Clone(block), isSaid))
	}
	for _, note := range t.Notes {
		said = append(said, note.Text)
	}
	return append(said, slices.Concat(blocks...)...)
}

// withCommonLast moves the lines that most blocks repeat into one block at the end.
func withCommonLast(blocks [][]string) (result [][]string) {
	uses := map[string]int{}
	for _, line := range slices.Concat(blocks...) {
		uses[line]++
	}
	var common []string
	for _, block := range blocks {
		result = append(result, slices.DeleteFunc(slices.Clone(block), func(line string) bool {
			isCommon := uses[line] > 1 && 3*uses[line] > 2*len(blocks)
			if isCommon && !slices.Contains(common, line) {
				common = append(common, line)
			}
			return isCommon
		}))
	}
	return append(result, common)
}
