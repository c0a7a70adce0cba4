package explain

import (
	"cmp"
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
)

// Grid shows the number of clusters over k and γ.
var Grid = &Pane{
	Name:  "grid",
	Terms: terms(glossary.K, glossary.Graph, glossary.Cluster, glossary.Resolution),
	write: scene.grid,

	stages:  []model.AnyStage{model.GridStage},
	isQuick: func(w *model.Working) bool { return !w.IsVast() },
}

func (s scene) grid() (page Page) {
	grid, isReady := model.GridStage.Ready(s.Working)
	if !isReady {
		return s.waiting("the clusters at each k and γ")
	}
	gammaAt := func(c int) prose.Text { return prose.Plain(num.Typed(grid.Resolutions[c])) }
	presentRow := slices.Index(grid.Ks, s.Settings.K)
	presentColumn := slices.Index(grid.Resolutions, s.Settings.Resolution)
	t := gridShape{
		rowName: "k", columnName: "γ", rows: len(grid.Ks), columns: len(grid.Resolutions),
		column: func(c int) string { return gammaAt(c).String() },
		row: func(r int) Entry {
			if !s.Source.HasDistances() {
				return heading("–")
			}
			return heading(strconv.Itoa(grid.Ks[r]))
		},
	}.filled(func(r, c int) Entry {
		switch count := grid.Counts[r][c]; {
		case count == model.PastLimits:
			return faint("?")
		case count == 0:
			return faint("–")
		case r == presentRow && c == presentColumn:
			return Entry{Text: "*" + strconv.Itoa(count), Value: float64(count), Tone: Strong}
		default:
			return Entry{Text: strconv.Itoa(count), Value: float64(count)}
		}
	})
	t.Title = "clusters by k and γ"
	t.Row = s.rowIn(t.Rows, max(0, presentRow))
	t.Focus = min(cmp.Or(s.Column, presentColumn+1, 1), t.Columns-1)
	t.Select = s.atEntry
	t.Notes.Add(prose.Aside.Linef("* the present settings; – no [edges]"))

	row, column := t.Row, t.Focus-1
	t.ApplyHelp = "use square"
	t.Apply = func(settings *model.Settings) {
		settings.K, settings.Resolution = grid.Ks[row], grid.Resolutions[column]
	}
	square := prose.Textf("[γ] = %s", gammaAt(column))
	if s.Source.HasDistances() {
		square = prose.Textf("[k] = %d and %s", grid.Ks[row], square)
	}
	switch count := grid.Counts[row][column]; count {
	case model.PastLimits:
		page.Lines.Headlinef("With %s, the [graph] is too large to build.", square)
	case 0:
		page.Lines.Headlinef("With %s, there are no [edges].", square)
	default:
		page.Lines.Headlinef("With %s, %s finds %s.",
			square, AlgorithmTitle(grid.Algorithm), prose.Count(count, "cluster"))
	}
	if grid.Algorithm == s.Settings.Algorithm {
		page.Lines.Sayf("Each square is one run with the other settings as they are.")
	} else {
		t.Notes.Add(prose.Aside.Linef("For speed, each square is one run of plain [Louvain]."))
		page.Lines.Sayf("With the present settings, %s finds %s.", s.algorithm(), s.Groups(s.Clusters))
	}
	page.Table = t
	page.Picture = s.drawResult(s.Clusters)
	return page
}
