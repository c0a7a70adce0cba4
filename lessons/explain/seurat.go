package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Starts shows the ten starts of Seurat's search.
var Starts = &Pane{
	Name:  "starts",
	Terms: terms(glossary.Cell, glossary.Cluster, glossary.Modularity, glossary.Louvain, glossary.SeuratSearch),
	shows: func(v View) bool { return v.Working.Settings.Algorithm == cluster.Seurat },
	write: withEdges(scene.starts),
}

// seuratRun returns nil under any other algorithm.
func (w Writer) seuratRun() *cluster.SeuratRun {
	run, _ := model.SeuratStage.Ready(w.Working)
	return run
}

// scorePlaces tells apart starts whose Q differs only by a cell or two.
const scorePlaces = 6

func (s scene) starts() (page Page) {
	run := s.seuratRun()
	scoreOf := func(r int) prose.Text { return prose.Fixed(num.Float(run.Starts[r].Score), scorePlaces) }
	columns := []Column{numbers("start"), words("it finds"), numbers("Q")}
	t := listOf("the starts", columns, len(run.Starts), func(r int) []Entry {
		q := computed(scoreOf(r))
		q.Mark = " "
		if r == run.Winner {
			q.Mark, q.Tone = "*", Strong
		}
		return []Entry{heading(strconv.Itoa(r + 1)), computed(s.Groups(cluster.NewPartition(run.Starts[r].Labels))), q}
	})
	t.selectByRow(s.Place, s.rowIn(t.Rows, run.Winner))
	t.Notes.Add(prose.Legend.Linef("* the winner; seed %d", s.Settings.Order.Seed()))

	start := run.Starts[t.Row]
	found := cluster.NewPartition(start.Labels)
	page.Lines.Headlinef("Start %d runs [Louvain] in random orders for %s, and finds %s: [Q] = %s.",
		t.Row+1, prose.Count(start.Iterations, "round"), s.Groups(found), scoreOf(t.Row))
	switch winner := run.Starts[run.Winner]; {
	case t.Row == run.Winner:
		page.Lines.Sayf("It is the first to reach the highest Q, which [Seurat] prints as the maximum modularity.")
		page.Lines.Add(s.foldingLine())
	case found.Equal(cluster.NewPartition(winner.Labels)):
		page.Lines.Sayf("Start %d found the same clusters, and wins.", run.Winner+1)
	default:
		page.Lines.Sayf("Start %d wins with %s. The two agree with an [ARI] of %s.", run.Winner+1, scoreOf(run.Winner),
			randText(found.Agree(cluster.NewPartition(winner.Labels))))
	}
	page.Table, page.Picture = t, s.drawResult(found)
	return page
}

const seuratStops = "every cell is single, so there is no [cluster] to [fold] them into. " +
	"[Seurat] stops with an error here"

// foldingLine says what Seurat did with the winner's single cells, if it had any.
func (w Writer) foldingLine() prose.Line {
	run := w.seuratRun()
	if run == nil || run.Starts == nil {
		return prose.Line{}
	}
	winner := cluster.NewPartition(run.Starts[run.Winner].Labels)
	switch folded := winner.Count() - w.Clusters.Count(); {
	case run.HasNoTarget:
		return prose.Sentence.Of(prose.Textf(seuratStops + ".").Capitalized())
	case folded > 0:
		before, after := prose.Decimal(w.ScoreOf(winner).Q), prose.Decimal(w.ScoreOf(w.Clusters).Q)
		return prose.Sentence.Linef("[Seurat] then [folds] %s into larger clusters, which takes [Q] from %s to %s.",
			prose.Count(folded, "single cell"), before, after)
	}
	return prose.Line{}
}

// foldLines works out which cluster a single cell is folded into.
func (w Writer) foldLines(moment cluster.Moment, cell int) (lines prose.Lines) {
	move := w.newMove(moment.Before, []int{cell})
	chosen := move.Joining(moment.After.Companions(move.Nodes)[0])
	before := w.ScoreOf(moment.Before).Q
	delta := move.Delta(chosen)
	lines.Headlinef("%s is single, so [Seurat] [folds] it into %s: %s", w.Cell(cell), w.Group(chosen.Nodes),
		qIs(before.Add(delta), prose.Textf("%s + %s", before, prose.Addend(delta))))
	mean := func(g cluster.Gain) num.Value { return g.Link.Div(num.Int(len(g.Nodes))) }
	targets := slices.DeleteFunc(move.Choices(), func(g cluster.Gain) bool { return len(g.Nodes) == 1 })
	slices.SortStableFunc(targets, func(a, b cluster.Gain) int { return mean(b).Cmp(mean(a)) })
	for _, g := range targets {
		quotient := prose.Textf("%s/%d", prose.Operand(g.Link), len(g.Nodes))
		working := prose.Chain(prose.Textf("mean [weight]"), quotient, prose.Fraction(mean(g)))
		lines.Sayf("%s: %s", w.Group(g.Nodes), working)
	}
	switch {
	case targets == nil:
		lines.Sayf("It has no [edge] to a larger cluster, so every mean weight is 0, and Seurat picks one at random.")
	case len(targets) > 1 && mean(targets[0]).Cmp(mean(targets[1])) == 0:
		lines.Sayf("The highest means are equal, so Seurat picks one at random.")
	}
	lines.Sayf("Seurat takes the highest mean weight and does not look at [Q], so Q can fall.")
	lines.Add(w.fullNames(cell))
	return lines
}
