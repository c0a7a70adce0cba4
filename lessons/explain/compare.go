package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
)

// Compare sets the clusters against those of the pinned working.
var Compare = &Pane{
	Name:  "compare",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Rand),
	shows: func(v View) bool { return v.Comparison != nil && v.Comparison.Pinned.Len() == v.Comparison.Now.Len() },
}

// This is set here, because the page names settings, and each setting names its step.
func init() { Compare.write = scene.compare }

// RandIndex returns how well two results' clusters agree.
func RandIndex(a, b *model.Result) prose.Text {
	return prose.Fixed(num.Float(a.Score.Partition.Agree(b.Score.Partition).Index), 3)
}

func (s scene) compare() (page Page) {
	pinned := s.Comparison.Pinned.Solved()
	if pinned == nil {
		return s.waiting("the pinned clusters")
	}
	old, now := pinned.Scored, s.Scored
	counts := old.Crossed(now.Partition)
	t := gridShape{
		rowName: "pinned", columnName: "now", rows: len(old.Order), columns: len(now.Order),
		row:        func(r int) Entry { return heading(s.clusterLabel(old, old.Order[r])) },
		column:     func(c int) string { return s.clusterLabel(now, now.Order[c]) },
		columnTone: func(c int) Tone { return ClusterTone(now.Order[c]) },
	}.filled(func(r, c int) Entry {
		if count := counts[old.Order[r]][now.Order[c]]; count > 0 {
			return Entry{Text: strconv.Itoa(count), Value: float64(count)}
		}
		return Entry{Text: "·", Tone: Faint, IsFiller: true}
	})
	t.Title, t.Select = "pinned clusters against the present ones", s.atEntry
	t.Row = s.rowIn(t.Rows, slices.Index(old.Order, int(old.Partition[s.A])))
	t.Focus = slices.Index(now.Order, int(now.Partition[s.A])) + 1
	if s.Row > 0 {
		t.Focus = min(max(s.Column, 1), len(now.Order))
	}
	t.Notes.Add(prose.Headline.Linef("Adjusted [Rand] index %s", RandIndex(pinned, s.Result)))

	from, to := old.Order[t.Row], now.Order[t.Focus-1]
	page.Lines.Headlinef("Pinned %s has %s, and %s now has %s. They have %s in common.",
		s.cluster(old, from), prose.Count(len(pinned.Score.Terms[from].Nodes), "cell"),
		s.cluster(now, to), prose.Whole(len(s.Score.Terms[to].Nodes)), prose.Whole(counts[from][to]))
	page.Lines.Add(s.effectLines(pinned)...)
	page.Lines.Add(agreementLines(old.Agree(now.Partition), "a pinned cluster", "a present one").As(prose.Sentence)...)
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
