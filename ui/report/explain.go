package report

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Explanation says what to explain.
type Explanation struct {
	View     explain.View // if it names a pane, only that one is written
	Steps    []*explain.Step
	Selected bool // work out only the view's selection, not every row
	ASCII    bool
}

// Stages returns what the explanation will compute, for a caller that shows progress.
func (e Explanation) Stages() (stages []model.AnyStage) {
	for _, step := range e.Steps {
		stages = append(stages, e.at(step).Stages(e.View.Working)...)
	}
	return stages
}

// at returns the view on a step.
func (e Explanation) at(step *explain.Step) explain.View {
	view := e.View
	view.FullNames = true
	if view.Step != step {
		view.Place = view.At(step)
	}
	return view
}

// Text writes the explanation as plain text.
func (e Explanation) Text(ctx context.Context, out io.Writer) error {
	p := &printer{out: out}
	d := newText(p, e.ASCII)
	d.width = e.width()
	return cmp.Or(e.write(ctx, d), p.err)
}

// Markdown writes the explanation as Markdown.
func (e Explanation) Markdown(ctx context.Context, out io.Writer) error {
	p := &printer{out: out}
	return cmp.Or(e.write(ctx, markdownDocument{printer: p, width: e.width()}), p.err)
}

// width returns the width at which to wrap lines. A small source has short sets, so its lines stay whole.
func (e Explanation) width() int {
	if isLarge(e.View.Working) {
		return pageWidth
	}
	return unwrapped
}

func (e Explanation) write(ctx context.Context, d document) error {
	source := e.View.Working.Source
	d.heading(1, model.Printable(source.Name))
	d.paragraph("Read as " + source.Reading() + ".")
	d.paragraph("Settings: " + explain.Summary(e.View.Working) + ".")
	if c := e.View.Comparison; c != nil {
		d.paragraph("Pinned: " + explain.Summary(c.Pinned) + ".")
	}
	if len(e.Steps) > 1 { // the end of the working is many pages away
		r, err := e.View.Working.Solve(ctx)
		if err != nil {
			return err
		}
		d.paragraph("Result: " + explain.NewWriter(r).Outcome().String() + ".")
	}
	for _, step := range e.Steps {
		d.heading(2, fmt.Sprintf("%d. %s", step.Number, step.Title()))
		s := section{Explanation: e, document: d}
		for _, pane := range step.Panes(e.View) {
			if !e.prints(pane) {
				continue
			}
			view := e.at(step)
			view.Pane = pane
			if pane == explain.Cell && !e.Selected {
				view.Place = view.In(pane)
			}
			if err := s.writePane(ctx, view); err != nil {
				return err
			}
		}
	}
	if credit := source.Credit.String(); credit != "" {
		d.paragraph(credit)
	}
	return nil
}

// prints reports whether a pane is wanted. One that was asked for by name is
// wanted on every step that has a pane of that name.
func (e Explanation) prints(pane *explain.Pane) bool {
	asked := e.View.Pane
	if asked == nil {
		return pane.PrintedAs == nil && !pane.IsSlow(e.View.Working) && !pane.IsExperiment
	}
	return pane.Name == cmp.Or(asked.PrintedAs, asked).Name
}

// section writes one step, and says nothing twice in it.
type section struct {
	Explanation
	document
	said prose.Lines
}

// unsaid returns the lines that are new. The credit is left for the end of the whole explanation.
func (s *section) unsaid(lines prose.Lines) prose.Lines {
	return slices.DeleteFunc(lines.Without(prose.Credit), s.said.Has)
}

// writePane writes one table and its arithmetic.
func (s *section) writePane(ctx context.Context, view explain.View) error {
	page, err := s.open(ctx, view)
	if err != nil {
		return err
	}
	page.Table.Notes = s.unsaid(page.Table.Notes)
	table := excerpt(page.Table, view.Working)
	if table.Rows > 0 {
		s.heading(3, table.Title)
	}
	s.table(table)

	blocks := []prose.Lines{page.Lines}
	if table.EachRowWorked && table.Rows > 0 && !s.Selected && view.Working.IsSmall() {
		if blocks, err = eachRow(ctx, view, table); err != nil {
			return err
		}
	}
	for _, block := range withCommonLast(blocks) {
		s.arithmetic(s.unsaid(block))
	}
	s.said = slices.Concat(s.said, page.Table.Notes, slices.Concat(blocks...))
	return nil
}

// open returns a pane's page. If nothing is selected in a large matrix, it selects a pair that has an entry.
func (s *section) open(ctx context.Context, view explain.View) (explain.Page, error) {
	page, err := explain.Open(ctx, view)
	if err != nil || s.Selected || !isLargeMatrix(page.Table, view.Working) {
		return page, err
	}
	closest := closestCells(page.Table)
	if len(closest) == 0 {
		return page, nil
	}
	view.Place = page.Table.Select(page.Table.Row, closest[0]+1)
	return explain.Open(ctx, view)
}

// eachRow returns the arithmetic of each row that differs from the row before.
func eachRow(ctx context.Context, view explain.View, table explain.Table) (blocks []prose.Lines, err error) {
	for r := range table.Rows {
		view.Place = table.Select(r, table.Focus)
		page, err := explain.Open(ctx, view)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, page.Lines)
	}
	readTheSame := func(a, b prose.Lines) bool { return slices.Equal(a.Strings(), b.Strings()) }
	return slices.CompactFunc(blocks, readTheSame), nil
}

// withCommonLast moves the lines that most blocks repeat into one block at the end.
func withCommonLast(blocks []prose.Lines) (result []prose.Lines) {
	uses := map[string]int{}
	for _, line := range slices.Concat(blocks...) {
		uses[line.String()]++
	}
	var common prose.Lines
	for _, block := range blocks {
		var own prose.Lines
		for _, line := range block {
			count := uses[line.String()]
			isCommon := count > 1 && 3*count > 2*len(blocks)
			switch {
			case !isCommon:
				own.Add(line)
			case !common.Has(line):
				common.Add(line)
			}
		}
		result = append(result, own)
	}
	return append(result, common)
}
