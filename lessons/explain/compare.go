package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Compare compares the clusters with those of the pinned working.
var Compare = &Pane{
	Name:  "compare",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Rand),
	shows: func(v View) bool { return v.Comparison != nil && v.Comparison.Pinned.Len() == v.Comparison.Now.Len() },
}

// This is set here, because the page names settings, and each setting names its step.
func init() { Compare.write = scene.compare }

func (s scene) compare() (page Page) {
	pinned := s.Comparison.Pinned.Solved()
	if pinned == nil {
		return s.waiting("the pinned clusters")
	}
	old, now := pinned.Scored, s.Scored
	both, agreement := cross(old, now), old.Agree(now.Partition)
	t := both.table(s.Place, gridShape{
		rowName: "pinned", columnName: "now",
		row:        func(r int) Entry { return heading(s.clusterLabel(old, old.Order[r])) },
		column:     func(c int) string { return s.clusterLabel(now, now.Order[c]) },
		columnTone: func(c int) Tone { return ClusterTone(now.Order[c]) },
	})
	t.Title = "pinned clusters against the present ones"
	t.Notes.Add(agreementNote(agreement))

	from, to := both.selectedIn(t)
	page.Lines.Headlinef("Pinned %s has %s, and %s now has %s. They have %s in common.",
		s.cluster(old, from), prose.Count(len(pinned.Score.Terms[from].Nodes), "cell"),
		s.cluster(now, to), prose.Whole(len(s.Score.Terms[to].Nodes)), prose.Whole(both.counts[from][to]))
	page.Lines.Add(s.effectLines(pinned)...)
	page.Lines.Add(agreementLines(agreement, "a pinned cluster", "a present one").As(prose.Sentence)...)
	page.Table, page.Picture = t, s.drawResult(now.Partition)
	return page
}

// effectLines says what each differing setting does when it is the only one to change.
func (s scene) effectLines(pinned *model.Result) (lines prose.Lines) {
	if pinned.Source != s.Source {
		lines.Sayf("The table itself was edited after pinning.")
	}
	for _, step := range s.Comparison.Steps {
		if step.Working == nil {
			lines.Sayf("%s cannot change alone.", step.Option)
			continue
		}
		cause := Cause(pinned.Working, step.Working)
		if r := step.Working.Solved(); r == nil {
			lines.Sayf("Only %s: calculating…", cause)
		} else {
			lines.Sayf("Only %s: %s; [ARI] %s with pinned, %s with now.",
				cause, prose.Count(len(r.Score.Terms), "cluster"), RandIndex(r, pinned), RandIndex(r, s.Result))
		}
	}
	if lines == nil {
		lines.Sayf("The settings are the same. Change one to compare.")
	}
	return lines
}
