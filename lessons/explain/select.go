package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
)

// lastRow is past the end of any table, which puts the cursor on its last row.
const lastRow = 1 << 30

// Select moves a place to what the text names: a cell, a pair of cells,
// "row 3" or "row 3,2" of a table of anything else, or its "last" row.
func (p Place) Select(source *model.Source, text string) (Place, error) {
	if i, err := source.Find(text); err == nil {
		return p.WithCell(i), nil
	}
	if strings.EqualFold(text, "last") {
		p.Row = lastRow
		return p, nil
	}
	if numbers, isRow := strings.CutPrefix(strings.ToLower(text), "row"); isRow {
		row, column, hasColumn := strings.Cut(strings.TrimSpace(numbers), ",")
		var rowErr, columnErr error
		if p.Row, rowErr = strconv.Atoi(row); hasColumn {
			p.Column, columnErr = strconv.Atoi(column)
		}
		if rowErr != nil || columnErr != nil || p.Row < 1 || p.Column < 0 {
			return p, fmt.Errorf("%q is not a row; write it as \"row 3\"", text)
		}
		return p, nil
	}
	var err error
	if !strings.ContainsAny(text, "-–—,") {
		_, err = source.Find(text)
		return p, err
	}
	p.A, p.B, err = source.FindPair(text)
	return p, err
}

// WithCell selects a cell. The one selected before becomes the other of the pair.
func (p Place) WithCell(i int) Place {
	if i != p.A {
		p.A, p.B = i, p.A
	}
	if p.Step == Modularity {
		p.Row, p.Column = 0, 0
	}
	return p
}

// Selections returns texts that Select reads, one after another, as this place's cursor.
func (p Place) Selections(source *model.Source) (texts []string) {
	if p.A != Start.A || p.B != Start.B {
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

// Search returns the next cell after `from` whose name or label holds the text,
// unless the text is some cell's whole name.
func Search(source *model.Source, text string, from int) (int, error) {
	if i, err := source.Find(text); err == nil {
		return i, nil
	}
	holds := func(name string) bool { return strings.Contains(strings.ToLower(name), strings.ToLower(text)) }
	for step := range source.Len() {
		if i := (from + 1 + step) % source.Len(); holds(source.Cells[i]) || source.Labels != nil && holds(source.Labels[i]) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("no cell's name or label holds %q", text)
}

// ParsePane checks that a step has a pane of that name.
func ParsePane(w *model.Working, step Step, name string) (string, error) {
	pane, err := model.Choose(name, step.Panes(w))
	if err == nil && slices.Index(step.Panes(w), pane) == 0 {
		return "", nil
	}
	return pane, err
}
