package session

import (
	"errors"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Apart from GoTo, Find and Found, the methods here need the walk to have a Page.

// GoTo goes to a step with the same cells selected. For nil it does nothing.
func (w *Walk) GoTo(step *explain.Step) {
	if step == nil {
		return
	}
	if w.Page != nil {
		w.View.Place = w.Page.Place
	}
	w.View.Place = w.View.At(step)
	w.View.Before = nil
	w.View.NoCursor = false
	w.notes = nil
}

// OpenPane goes to another of the step's panes.
func (w *Walk) OpenPane(pane *explain.Pane) { w.View.Place = w.Page.Place.In(pane) }

// SelectEntry puts the cursor on an entry of the table, or on the nearest one.
func (w *Walk) SelectEntry(row, column int) {
	w.View.NoCursor = false
	if t := w.Page.Table; t.Rows > 0 {
		w.View.Place = t.Select(max(0, min(row, t.Rows-1)), max(0, min(column, t.Columns-1)))
	}
}

// MoveRows moves the cursor down that many rows, or up for a negative number.
func (w *Walk) MoveRows(rows int) { w.SelectEntry(w.Page.Table.Row+rows, w.Page.Table.Focus) }

// MoveAcross moves the cursor within a matrix. In any other table it selects the next cell or the one before.
func (w *Walk) MoveAcross(rows, columns int) {
	if t := w.Page.Table; t.IsMatrix {
		w.SelectEntry(t.Row+rows, t.Focus+columns)
		return
	}
	n := w.Working().Len()
	cell := (w.Page.Place.A + rows + columns + n) % n
	w.View.Place = w.Page.Place.WithCell(cell).WithPair(cell, cell)
}

// SelectCell selects a cell, as a click on its node does.
func (w *Walk) SelectCell(cell int) { w.View.Place = w.Page.Place.WithCell(cell) }

// SelectPair selects two cells, as a click on their edge does.
func (w *Walk) SelectPair(a, b int) {
	if b == w.Page.Place.A { // the selected cell stays selected
		a, b = b, a
	}
	w.View.Place = w.Page.Place.WithCell(a).WithPair(a, b)
}

// Find selects the pair, the cell or the cluster that the text names, or else the next cell
// whose name or label holds it.
func (w *Walk) Find(text string) (err error) {
	if w.Page != nil {
		w.View.Place = w.Page.Place
	}
	w.View.Place, err = w.View.Search(w.Working(), text)
	return err
}

// Found names the cell or the pair that Find has just selected for the text.
// It is empty for a column of numbers, which has a row of its own on the page.
func (w *Walk) Found(text string) prose.Text {
	source := w.Working().Source
	_, _, pairErr := source.FindPair(text)
	_, cellErr := source.Find(text)
	switch {
	case pairErr == nil:
		return prose.Textf("Found %s and %s.", describeCell(source, w.View.A), describeCell(source, w.View.B))
	case cellErr != nil && source.FindMeasure(text) >= 0:
		return nil
	}
	return prose.Textf("Found %s.", describeCell(source, w.View.A))
}

// describeCell gives a cell's name, and in brackets any number that stands for it and any label.
func describeCell(source *model.Source, cell int) prose.Text {
	name := prose.Cell(cell, source.Cells[cell])
	var details []prose.Text
	if short := explain.NewNames(source, false).Cell(cell); !short.Equal(name) {
		details = append(details, short)
	}
	if source.HasLabels() && source.Labels()[cell] != "" {
		details = append(details, prose.Words(source.Labels()[cell]))
	}
	if details == nil {
		return name
	}
	return prose.Textf("%s (%s)", name, prose.Join(details, ", "))
}

// Apply takes the settings that the selected row stands for, if it stands for any.
func (w *Walk) Apply() error {
	if w.Page.Table.Apply == nil {
		return nil
	}
	return w.vary(w.Page.Table.Apply)
}

// Arithmetic returns all of the selected row's arithmetic.
func (w *Walk) Arithmetic() (prose.Lines, error) {
	if w.View.Hide {
		return nil, errors.New("this step's answers are hidden")
	}
	return w.Page.Lines, nil
}

// ShowMoves goes to the algorithm's moves, and reports whether they were there already to step through.
func (w *Walk) ShowMoves() bool {
	if w.Page.Place.Pane == explain.Moves {
		return w.Page.Table.Rows > 1
	}
	w.GoTo(explain.Louvain)
	return false
}

// Skip goes to the algorithm's next event of some sort, or with direction −1 to
// the one before. From any other pane it goes to the first event.
func (w *Walk) Skip(to explain.Skip, direction int) {
	if !w.ShowMoves() {
		return
	}
	if trace, isReady := model.TraceStage.Ready(w.Working()); isReady {
		w.View.Place = to.From(w.Page.Place, trace, direction)
	}
}
