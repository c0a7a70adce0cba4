package explain

import (
	"context"
	"fmt"
	"slices"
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

	seeksVisit bool // among the algorithm's moves, the cursor goes on to the next visit of cell A
}

// Start returns the place at which the walk opens for a source.
func Start(source *model.Source) Place { return FirstStep(source).Start() }

// Start returns the place on this step with the first pair selected.
func (s *Step) Start() Place { return Place{Step: s, A: 0, B: 1} }

// At returns the place on another step, with the same cells selected.
func (p Place) At(step *Step) Place { return Place{Step: step, A: p.A, B: p.B} }

// In returns the place in another pane of its step, with the same cells selected.
func (p Place) In(pane *Pane) Place {
	if pane == Cell { // it shows a pair only if one is chosen there
		p.B = p.A
	}
	return Place{Step: p.Step, Pane: pane, A: p.A, B: p.B}
}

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
	if p.Step == Modularity { // its tables follow the selected cell again
		p = p.In(p.Pane)
	}
	p.seeksVisit = p.Step == Louvain
	return p
}

// atEntry returns the place at an entry of a table whose rows are not cells.
func (p Place) atEntry(row, column int) Place {
	p.Row, p.Column = row+1, max(column, 1)
	return p
}

// clusterName returns what follows the word in "cluster 5".
func clusterName(text string) (name string, isCluster bool) {
	word, name, _ := strings.Cut(strings.TrimSpace(text), " ")
	return name, strings.EqualFold(word, "cluster") && name != ""
}

// withCluster selects the first cell of a cluster.
func (p Place) withCluster(clusters model.Clustering, name string) (Place, error) {
	c, err := clusters.Find(name)
	if err != nil {
		return p, err
	}
	return p.WithCell(clusters.Members(c)[0]), nil
}

// withMeasure goes to the pane that colours the cells by that column.
func (p Place) withMeasure(source *model.Source, name string) Place {
	p = p.At(Modularity).In(Means)
	p.Row = source.FindMeasure(name) + 1
	return p
}

// Select moves a place to what the text names: a cell, a pair of cells, a measure, a cluster as in
// "cluster 5", "row 3" or "row 3,2" of a table of anything else, or its "last" row.
func (p Place) Select(ctx context.Context, w *model.Working, text string) (Place, error) {
	source := w.Source
	i, err := source.Find(text)
	numbers, isRow := strings.CutPrefix(strings.ToLower(text), "row")
	name, isCluster := clusterName(text)
	switch {
	case err == nil:
		return p.WithCell(i), nil
	case source.FindMeasure(text) >= 0:
		return p.withMeasure(source, text), nil
	case isCluster:
		clusters, err := model.ScoredStage.Get(ctx, w)
		if err != nil {
			return p, err
		}
		return p.withCluster(clusters, name)
	case strings.EqualFold(text, "last"):
		return p.AtLastRow(), nil
	case isRow:
		return p.selectRow(text, strings.TrimSpace(numbers))
	}
	a, b, pairErr := source.FindPair(text)
	if pairErr == nil {
		return p.WithPair(a, b), nil
	}
	clusters, failure := model.ScoredStage.Get(ctx, w)
	if failure == nil && slices.Contains(clusters.Names, text) {
		return p.withCluster(clusters, text)
	}
	if strings.ContainsAny(text, "-–—,") {
		err = pairErr
	}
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

// Search moves a place to the pair, the cell or the cluster that the text names, or else to
// the next cell whose name or label holds the text.
func (p Place) Search(w *model.Working, text string) (Place, error) {
	source := w.Source
	if a, b, err := source.FindPair(text); err == nil {
		if p.Pane == Cell {
			p.Row = 0
		}
		return p.WithPair(a, b), nil
	}
	if i, err := source.Find(text); err == nil {
		return p.WithCell(i), nil
	}
	if source.FindMeasure(text) >= 0 {
		return p.withMeasure(source, text), nil
	}
	if clusters, isReady := model.ScoredStage.Ready(w); isReady {
		if name, isCluster := clusterName(text); isCluster {
			return p.withCluster(clusters, name)
		}
		if p.Step.AboutClusters && slices.Contains(clusters.Names, text) {
			return p.withCluster(clusters, text)
		}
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
