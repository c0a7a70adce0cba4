package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Labels compares the clusters with the labels that came with the cells.
var Labels = &Pane{
	Name:  "labels",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Label, glossary.Rand),
	shows: func(v View) bool { return v.Working.Source.HasLabels() },
	write: scene.labels,
}

func (s scene) labels() (page Page) {
	labels, clusters := model.Named(s.Source.Labels()), s.Scored
	both := cross(labels, clusters)
	both.sortRows()
	// The table's colours are the picture's: those of the labels, or those of the clusters.
	toneOf := func(group int, isLabel bool) Tone {
		if isLabel == s.ByLabel {
			return ClusterTone(group)
		}
		return Plain
	}
	page.Table = both.table(s.Place, gridShape{
		rowName: "label", columnName: "cluster",
		row: func(r int) Entry {
			label := both.rows.Order[r]
			return Entry{Text: labels.Names[label], Tone: toneOf(label, true), Given: true}
		},
		column:     func(c int) string { return clusters.Names[clusters.Order[c]] },
		columnTone: func(c int) Tone { return toneOf(clusters.Order[c], false) },
	})
	page.Table.Title = "labels against clusters"

	agreement := clusters.Agree(labels.Partition)
	page.Table.Notes.Add(agreementNote(agreement))
	label, c := both.selectedIn(page.Table)
	page.Lines.Sayf("%s of the %s [labelled] %s are in [cluster] %s, which has %s.",
		prose.Whole(both.counts[label][c]), prose.Count(labels.Sizes()[label], "cell"), labels.Names[label],
		clusters.Names[c], prose.Count(len(s.Score.Terms[c].Nodes), "cell"))
	page.Lines.Add(agreementLines(agreement, "a cluster", "a label")...)
	page.Picture = s.drawResult(clusters.Partition)
	return page
}
