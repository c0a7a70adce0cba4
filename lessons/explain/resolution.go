package explain

import (
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
)

// Resolution is step 8.
var Resolution = &Step{
	Number: 8, Name: "resolution", AboutClusters: true,
	panes:   []*Pane{RangePlot, Ranges, Grid, ClusterTree},
	effects: []effect{change.ofEdgesAndClusters},
	extras:  func(*model.Working) []model.AnyStage { return []model.AnyStage{model.MapStage} },
	companion: func(p Page) *Pane {
		if p.Place.Pane == Grid {
			return Ranges
		}
		return Grid
	},
}

var rangeTerms = terms(glossary.Cell, glossary.Cluster, glossary.Modularity, glossary.Resolution, glossary.Best)

// Ranges shows the ranges of γ over which each partition is best.
var Ranges = &Pane{Name: "ranges", Terms: rangeTerms, write: withEdges(scene.ranges)}

// RangePlot is Ranges with each partition's line drawn.
var RangePlot = &Pane{Name: "plot", Terms: rangeTerms, write: withEdges(scene.ranges), PrintedAs: Ranges}

func (s scene) ranges() (page Page) {
	m, isReady := s.Map()
	if !isReady {
		return s.waiting("the best partition at every γ")
	}
	heading := "best found"
	if m.Proven {
		heading = "best partition"
	}
	columns := []Column{numbers(""), figures("γ from"), words(heading)}
	t := listOf("ranges of γ", columns, len(m.Ranges), func(r int) []Entry {
		this := m.Ranges[r]
		name := computed(s.Groups(this.Partition))
		if this.Ties > 1 {
			name.Aside = prose.Textf("or %s more", prose.Whole(this.Ties-1)).String()
		}
		return []Entry{{Text: strconv.Itoa(r + 1), Tone: Strong, Given: true}, {Text: this.From.String()}, name}
	})
	t.EachRowWorked = true
	gamma := s.Settings.Gamma()
	current := m.Find(gamma)
	t.selectByRow(s.Place, s.rowIn(len(m.Ranges), current))
	selected := m.Ranges[t.Row]
	t.ApplyHelp = "set γ"
	t.Apply = func(settings *model.Settings) {
		settings.Resolution = min(selected.Within().Float(), model.MaxResolution)
	}

	isAtEnd := !m.Ranges[current].Endless && gamma.Cmp(m.Ranges[current].To) == 0
	if isAtEnd {
		t.Notes.Sayf("[γ] = %s is where %d and %d tie.", prose.Plain(gamma), current+1, current+2)
	} else {
		t.Notes.Sayf("[γ] = %s is in range %d.", prose.Plain(gamma), current+1)
	}
	if !m.Proven {
		t.Notes.Add(prose.Aside.Linef("These are the best [partitions] found, and are not proven."))
	}
	hasPlot := s.Pane.PrintedAs != nil
	if hasPlot {
		page.Chart = s.plot(m.Ranges, t.Row)
	}
	page.Table, page.Picture, page.Lines = t, s.drawResult(selected.Partition), s.rangeLines(m.Ranges, t.Row)
	return page
}

func lineFormula(l cluster.Line) prose.Text {
	return prose.Textf("%s − %s·[γ]", l.Inside, prose.Operand(l.Chance))
}

func (w Writer) rangeLines(ranges []cluster.Range, r int) (lines prose.Lines) {
	const mostNamed = 3
	this := ranges[r]
	end := prose.Words("up")
	if !this.Endless {
		end = prose.Textf("to %s", this.To)
	}
	lines.Headlinef("Range %d, [γ] from %s %s: %s, with [Q] = %s.",
		r+1, this.From, end, w.Groups(this.Partition), lineFormula(this.Line))
	if !this.Endless {
		lines.Add(crossingLines(this, ranges[r+1].Line)...)
	}
	switch others := prose.Each(this.Tied[1:], w.Groups); {
	case this.Ties-1 > mostNamed:
		lines.Sayf("The same line belongs to %s, such as %s.", prose.Count(this.Ties-1, "other partition"), others[0])
	case this.Ties > 1:
		lines.Sayf("The same line belongs to %s.", prose.Series(others))
	}
	lines.Sayf("A [partition]'s line is (the sum of [Σin]/[2m]) − γ·(the sum of ([Σtot]/2m)²).")
	return lines
}

// crossingLines works out the γ at which a range ends.
func crossingLines(this cluster.Range, next cluster.Line) (lines prose.Lines) {
	const smallestVisibleGap = 0.001
	gap := cluster.Line{Inside: this.Inside.Sub(next.Inside), Chance: this.Chance.Sub(next.Chance)}
	_, isFraction := gap.Chance.Fraction()
	crossing := prose.Textf("(%s − %s)/(%s − %s)", this.Inside, next.Inside, this.Chance, next.Chance)
	if isFraction || gap.Chance.Float() >= smallestVisibleGap {
		lines.Sayf("The next line, %s, crosses it where the two are equal:", lineFormula(next))
	} else { // the rounded numbers would give 0/0, or little better
		lines.Sayf("The next line is lower by only %s. They cross where that gap is 0:", lineFormula(gap))
		crossing = prose.Textf("%s/%s", prose.Operand(gap.Inside), gap.Chance)
	}
	lines.Sayf("%s", prose.Solved(this.To, prose.Textf("[γ]"), crossing))
	return lines
}
