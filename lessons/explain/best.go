package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
)

// Best shows the best partitions, or for a few cells all of them.
var Best = &Pane{
	Name:  "best",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Modularity, glossary.Best),
	write: withEdges(scene.best),
}

func (s scene) best() Page {
	best, hasBest := model.BestStage.Ready(s.Working)
	ranking, hasRanking := model.RankedStage.Ready(s.Working)
	isRanked := s.Len() <= cluster.MaxRanked
	if !hasBest || isRanked && !hasRanking {
		return s.waiting("the best partition")
	}
	title, rows := "the best found", len(best.Partitions)
	at := func(r int) (p cluster.Partition, place int) { return best.Partitions[r], 1 }
	var note prose.Line
	switch {
	case isRanked:
		title, rows, at = "every partition, ranked", ranking.Len(), ranking.At
		note = prose.Aside.Linef("%s; * is %s.", prose.Count(rows, "partition"), s.algorithms(""))
	case best.Proven:
		title = "the best"
	}
	if !isRanked && best.Ties > rows {
		note = prose.Aside.Linef("These are the first %d of %s that tie.", rows, prose.Whole(best.Ties))
	}
	t := listOf(title, []Column{numbers(""), words("partition"), numbers("Q")}, rows, func(r int) []Entry {
		partition, place := at(r)
		name := computed(s.Groups(partition))
		if partition.Equal(s.Clusters) {
			name.Mark = "*"
		}
		q := computed(prose.Decimal(s.ScoreOf(partition).Q))
		return []Entry{{Text: prose.Ordinal(place), Tone: Faint, Given: true}, name, q}
	})
	t.WorthPrinting = 10
	t.Notes.Add(note)
	t.selectByRow(s.Place, s.rowIn(rows, 0))
	selected, _ := at(t.Row)
	t.ApplyHelp = "use partition"
	t.Apply = func(settings *model.Settings) { settings.Partition, settings.Given = selected, nil }
	return Page{Table: t, Picture: s.drawResult(selected), Lines: s.RivalLines(selected)}
}

// RivalLines scores a partition that competes with the algorithm's, after
// comparing the algorithm's with the best.
func (w Writer) RivalLines(partition cluster.Partition) prose.Lines {
	score := w.ScoreOf(partition)
	lines := w.standingLines()
	lines.Headlinef("%s: %s", w.Groups(partition), termByTerm(score))
	for _, t := range score.Terms[:min(len(score.Terms), cluster.MaxProven)] {
		lines.Sayf("%s: [Σin] = %s, [Σtot] = %s, term = %s − %s = %s",
			w.Group(t.Nodes), t.In, t.Tot, t.Inside, t.Chance, t.Q)
	}
	return lines
}

// standingLines compares the algorithm's result, and the user's, with the best.
func (w Writer) standingLines() (lines prose.Lines) {
	best, isKnown := model.BestStage.Ready(w.Working)
	if !isKnown {
		lines.Sayf("Looking for the [best] partition…")
		return lines
	}
	against := func(partition cluster.Partition) prose.Text {
		if gap := best.Q.Sub(w.ScoreOf(partition).Q); gap.Float() > 0 {
			return prose.Textf("is below it by %s", gap)
		}
		return prose.Words("reaches it")
	}
	claim := prose.Textf("The proven [best] is %s", qIs(best.Q))
	if !best.Proven {
		claim = prose.Textf("The [best] found in %d seeded runs is %s", best.Runs, qIs(best.Q))
	}
	if best.Ties > 1 {
		claim = prose.Textf("%s; %s [partitions] tie", claim, prose.Whole(best.Ties))
	}
	lines.Sayf("%s. %s %s.", claim, w.algorithm(), against(w.Clusters))
	if own := w.Settings.Partition; own != nil {
		whose := "The [partition] made by hand"
		if w.Settings.Given != nil {
			whose = "Your [partition]"
		}
		lines.Sayf(whose+" %s.", against(own))
	}
	return lines
}
