package explain

import (
	"fmt"
	"strconv"
	"strings"

	"snnlab/model"
)

// Place is where in the walk the cursor is. Each table reads the part of it
// that suits it, so a selected pair stays selected from step to step.
type Place struct {
	Step        *Step
	Pane        *Pane // nil for the step's first
	A, B        int   // the selected cell, and the other cell of its pair
	Row, Column int   // in a table of anything else, from 1; 0 for its natural start
}

// Start returns the place at which the walk opens for a source.
func Start(source *model.Source) Place { return FirstStep(source).Start() }

// Start returns the place on this step with the first pair selected.
func (s *Step) Start() Place { return Place{Step: s, A: 0, B: 1} }

// At returns the place on another step, with the same cells selected.
func (p Place) At(step *Step) Place { return Place{Step: step, A: p.A, B: p.B} }

// In returns the place in another pane of its step, with the same cells selected.
func (p Place) In(pane *Pane) Place { return Place{Step: p.Step, Pane: pane, A: p.A, B: p.B} }

// AtLastRow returns the place on the last row of a table whose rows are not cells.
func (p Place) AtLastRow() Place {
	const pastAnyTable = 1 << 30
	p.Row = pastAnyTable
	return p
}

// WithPair selects two cells.
func (p Place) WithPair(a, b int) Place {
	p.A, p.B = a, b
	return p
}

// WithCell selects a cell. The one selected before becomes the other of the pair.
func (p Place) WithCell(i int) Place {
	if i != p.A {
		p.A, p.B = i, p.A
	}
	if p.Step == Modularity { // the table of labels follows the selected cell again
		p.Row, p.Column = 0, 0
	}
	return p
}

// atEntry returns the place at an entry of a table whose rows are not cells.
func (p Place) atEntry(row, column int) Place {
	p.Row, p.Column = row+1, max(column, 1)
	return p
}

// Select moves a place to what the text names: a cell, a pair of cells,
// "row 3" or "row 3,2" of a table of anything else, or its "last" row.
func (p Place) Select(source *model.Source, text string) (Place, error) {
	i, err := source.Find(text)
	numbers, isRow := strings.CutPrefix(strings.ToLower(text), "row")
	switch {
	case err == nil:
		return p.WithCell(i), nil
	case strings.EqualFold(text, "last"):
		return p.AtLastRow(), nil
	case isRow:
		return p.selectRow(text, strings.TrimSpace(numbers))
	case !strings.ContainsAny(text, "-–—,"):
		return p, err
	}
	p.A, p.B, err = source.FindPair(text)
	return p, err
}

func (p Place) selectRow(text, numbers string) (Place, error) {
	row, column, hasColumn := strings.Cut(numbers, ",")
	var err error
	p.Row, err = strconv.Atoi(row)
	if err == nil && hasColumn {
		p.Column, err = strconv.Atoi(column)
	}
	if err != nil || p.Row < 1 || p.Column < 0 {
		return p, fmt.Errorf("%q is not a row; write it as \"row 3\"", text)
	}
	return p, nil
}

// Selections returns texts that Select reads, one after another, as this place's cursor.
func (p Place) Selections(source *model.Source) (texts []string) {
	if start := p.Step.Start(); p.A != start.A || p.B != start.B {
		texts = append(texts, source.PairLiteral(p.A, p.B))
	}
	switch {
	case p.Column > 0:
		texts = append(texts, fmt.Sprintf("row %d,%d", max(p.Row, 1), p.Column))
	case p.Row > 0:
		texts = append(texts, fmt.Sprintf("row %d", p.Row))
	}
	return texts
}

// Search moves a place to the pair or the cell that the text names, or else to
// the next cell whose name or label holds the text.
func (p Place) Search(source *model.Source, text string) (Place, error) {
	if a, b, err := source.FindPair(text); err == nil {
		return p.WithPair(a, b), nil
	}
	if i, err := source.Find(text); err == nil {
		return p.WithCell(i), nil
	}
	holds := func(name string) bool { return strings.Contains(strings.ToLower(name), strings.ToLower(text)) }
	for step := range source.Len() {
		i := (p.A + 1 + step) % source.Len()
		if holds(source.Cells[i]) || source.HasLabels() && holds(source.Labels()[i]) {
			return p.WithCell(i), nil
		}
	}
	return p, fmt.Errorf("no cell's name or label holds %q", text)
}
