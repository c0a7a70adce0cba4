package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Labels sets the clusters against the labels that came with the cells.
var Labels = &Pane{
	Name:  "labels",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Label, glossary.Rand),
	shows: func(v View) bool { return v.Working.Source.HasLabels() },
	write: scene.labels,
}

func (s scene) labels() (page Page) {
	labels, clusters := cluster.NewPartition(s.Source.Labels()), s.Score.Partition
	byLabel, order := labels.Groups(), s.Scored.Order
	nameOf := func(label int) string { return s.Source.Labels()[byLabel[label][0]] }
	counts := labels.Crossed(clusters)
	// The table's colours are the picture's: those of the labels, or those of the clusters.
	toneOf := func(group int, isLabel bool) Tone {
		if isLabel == s.ByLabel {
			return ClusterTone(group)
		}
		return Plain
	}
	t := gridShape{
		rowName: s.Source.LabelName(), rows: len(byLabel), columns: clusters.Count(),
		row:        func(label int) Entry { return Entry{Text: nameOf(label), Tone: toneOf(label, true), Given: true} },
		column:     func(at int) string { return s.Scored.Names[order[at]] },
		columnTone: func(at int) Tone { return toneOf(order[at], false) },
	}.filled(func(label, at int) Entry {
		c := order[at]
		if count := counts[label][c]; count > 0 {
			return Entry{Text: strconv.Itoa(count), Value: float64(count)}
		}
		return Entry{Text: "·", Tone: Faint, IsFiller: true}
	})
	t.Title = "labels against clusters"
	t.Select = s.atEntry
	t.Row, t.Focus = int(labels[s.A]), slices.Index(order, int(clusters[s.A]))+1
	if s.Row > 0 {
		t.Row, t.Focus = min(s.Row, t.Rows)-1, min(max(s.Column, 1), clusters.Count())
	}

	agreement := clusters.Agree(labels)
	t.Notes.Add(prose.Headline.Linef("Adjusted [Rand] index %s", prose.Fixed(num.Float(agreement.Index), 3)))
	label, c := t.Row, order[t.Focus-1]
	page.Lines.Sayf("%s of the %s [labelled] %s are in [cluster] %s, which has %s.",
		prose.Whole(counts[label][c]), prose.Count(len(byLabel[label]), "cell"), nameOf(label),
		s.Scored.Names[c], prose.Count(len(s.Score.Terms[c].Nodes), "cell"))
	page.Lines.Add(agreementLines(agreement, "a cluster", "a label")...)
	page.Table = t
	page.Picture = s.drawResult(clusters)
	return page
}

func agreementLines(a cluster.Agreement, one, other string) (lines prose.Lines) {
	whole := func(pairs float64) prose.Text { return prose.Fixed(num.Float(pairs), 0) }
	first, second, both := whole(a.First), whole(a.Second), whole(a.Both)
	chance := prose.Short(num.Float(a.Chance))
	filledIn := prose.Textf("(%s − %s)/((%s + %s)/2 − %s)", both, chance, first, second, chance)
	lines.Sayf("Pairs that share %s: %s; %s: %s; both: %s; by chance: %s.", one, first, other, second, both, chance)
	lines.Headlinef("%s", prose.Measured(num.Float(a.Index), prose.Textf("[ARI]"), filledIn))
	lines.Sayf("It is 1 when the two agree, and about 0 when they are unrelated.")
	return lines
}
