package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Stability shows how well each cluster comes back in samples of the cells.
var Stability = &Pane{
	Name:   "stability",
	Terms:  terms(glossary.Cell, glossary.Cluster, glossary.Jaccard, glossary.Stability),
	stages: anyStages(model.SampleStages),
	write:  withEdges(scene.stability),
}

// The usual reading of a stability (Hennig 2007), and the share of pairs from which two clusters are said to mix.
const (
	leastTrusted = 0.6
	highlyStable = 0.85
	leastMixing  = 0.05
)

func twoPlaces(x float64) prose.Text { return prose.Fixed(num.Float(x), 2) }

// readingOf returns a mark for a stability, and what it means.
func readingOf(stability float64) (tone Tone, mark, meaning string) {
	switch shown := num.Float(stability).Round(2).Float(); {
	case shown < leastTrusted:
		return Bad, "!", "Do not trust it: it often splits or merges"
	case shown > highlyStable:
		return Good, "✓", "It is highly stable"
	}
	return Plain, " ", "It comes back only in part, so its border is uncertain"
}

// closest returns the other cluster with which c mixes most, or −1 if it hardly mixes.
func closest(stability cluster.Stability, c int) int {
	others := slices.Clone(stability.Mixing)
	others[c] = 0
	if most := slices.Max(others); most >= leastMixing {
		return slices.Index(others, most)
	}
	return -1
}

// isOtherThanFound reports whether the scored clusters are so unlike the algorithm's that no sample can give them back.
func (w Writer) isOtherThanFound() bool {
	// Unstable clusters differ from run to run too, but there are about as many of them.
	const mostlyAlike, hardlyAlike = 0.9, 0.5
	own, found := w.Scored.Count(), w.Clusters.Count()
	hasOtherCount := 10*min(own, found) < 9*max(own, found)
	index := w.Scored.Agree(w.Clusters).Index
	return index < hardlyAlike || index < mostlyAlike && hasOtherCount
}

func (s scene) stability() (page Page) {
	samples := s.Samples()
	if samples == nil {
		return s.waiting("the clusters in samples of the cells")
	}
	resampled, isMismatched := cluster.Resample(s.Score.Partition, samples), s.isOtherThanFound()
	columns := []Column{words(""), numbers("cells"), numbers("stability"), words("mixes with")}
	t := listOf("stability", columns, len(s.Scored.Order), func(r int) []Entry {
		c := s.Scored.Order[r]
		stability := resampled.Stability(c)
		row := []Entry{s.clusterEntry(c), given(prose.Whole(len(s.Score.Terms[c].Nodes))), faint("–"), faint("–")}
		if stability.Matches != nil {
			row[2] = computed(twoPlaces(stability.Mean()))
		}
		if stability.Matches != nil && !isMismatched {
			var meaning string
			row[2].Tone, row[2].Mark, meaning = readingOf(stability.Mean())
			row[2].Spoken = row[2].Text + ". " + meaning
		}
		if other := closest(stability, c); other >= 0 {
			row[3] = s.clusterEntry(other)
			row[3].Given = false
		}
		return row
	})
	s.selectByCluster(&t)
	t.EachRowWorked = true
	if len(samples) < model.SampleCount {
		t.Notes.Add(prose.Notice.Linef("%d of %d samples so far…", len(samples), model.SampleCount))
	}
	if isMismatched {
		t.Notes.Add(prose.Notice.Linef("The samples use the settings above, which find %s.", s.Groups(s.Clusters)))
	} else {
		t.Notes.Add(prose.Legend.Linef("✓ above %s; ! below %s", twoPlaces(highlyStable), twoPlaces(leastTrusted)))
	}
	c := int(s.Score.Partition[s.A])
	lines := s.stabilityLines(c, resampled.Stability(c), isMismatched)
	return Page{Table: t, Picture: s.drawStability(c), Lines: lines}
}

// drawStability highlights the whole of the selected cluster, and no single cell of it.
func (s scene) drawStability(c int) Picture {
	k := s.drawGraph().colour(s.Score.Partition)
	if !s.NoCursor {
		k.selectGroupOf(s.A)
		k.fadeExcept(func(cell int) bool { return int(s.Score.Partition[cell]) == c })
	}
	return k.Picture
}

func (s scene) stabilityLines(c int, stability cluster.Stability, isMismatched bool) (lines prose.Lines) {
	name := s.cluster(s.Scored, c)
	if stability.Matches == nil {
		lines.Headlinef("No sample so far holds a cell of %s.", name)
		return lines
	}
	_, _, meaning := readingOf(stability.Mean())
	if isMismatched {
		meaning = "But these settings find other clusters than yours, so set k and γ as in your analysis first"
	}
	lines.Headlinef("The [stability] of %s is %s. %s.", name, twoPlaces(stability.Mean()), meaning)
	percent := func(share float64) prose.Text { return prose.Textf("%d%%", int(100*share+0.5)) }
	mixing := prose.Words("It almost never mixes with another cluster")
	if other := closest(stability, c); other >= 0 {
		mixing = prose.Textf("A cell of it and one of %s are together %s of the time",
			s.cluster(s.Scored, other), percent(stability.Mixing[other]))
	}
	if len(s.Score.Terms[c].Nodes) > 1 {
		mixing = prose.Textf("%s. Its own cells stay together %s of the time", mixing, percent(stability.Mixing[c]))
	}
	lines.Sayf("%s.", mixing)
	first := stability.Matches[0]
	quotient := prose.Textf("%d/(%d + %d − %d)", first.Shared, first.Sampled, first.Found, first.Shared)
	jaccard := prose.Measured(num.Float(first.Jaccard()), prose.Textf("[Jaccard]"), quotient)
	lines.Sayf("The first sample has %d of its cells. The cluster there that is most like it has %s, %d [shared]: %s",
		first.Sampled, prose.Count(first.Found, "cell"), first.Shared, jaccard)
	var each []num.Value
	for _, m := range stability.Matches {
		each = append(each, num.Float(m.Jaccard()))
	}
	mean := prose.Textf("(%s)/%d", prose.Sum(each, prose.Decimal), len(each))
	lines.Sayf("%s", prose.Measured(num.Float(stability.Mean()), prose.Words("the mean"), mean))
	lines.Sayf("Each sample has %s of the cells, and goes through all the steps again. "+
		"A stable cluster is not always a cell type.", percent(model.SampleShare))
	return lines
}
