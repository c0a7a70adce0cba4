package explain

import (
	"fmt"
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Louvain is step 7. It keeps that name whichever algorithm it shows.
var Louvain = &Step{
	Number: 7, Name: "louvain", AboutClusters: true,
	panes:   []*Pane{Moves, Starts, Best},
	effects: []effect{change.ofEdgesAndClusters},
	needs: func(w *model.Working) []model.AnyStage {
		if comparesOrders(w) {
			return []model.AnyStage{model.TraceStage, model.InputOrderStage}
		}
		return []model.AnyStage{model.TraceStage}
	},
	extras: func(*model.Working) []model.AnyStage { return []model.AnyStage{model.BestStage, model.RankedStage} },
}

// Moves shows each step that the algorithm took, or only its result if it has no trace.
var Moves = &Pane{
	Name: "moves",
	Terms: terms(glossary.Cell, glossary.Graph, glossary.Weight, glossary.Cluster, glossary.Modularity,
		glossary.Louvain, glossary.Gain, glossary.Sweep),
	settle: func(s scene) Place {
		trace := s.trace()
		if trace == nil {
			return s.Place
		}
		if s.seeksVisit {
			visits := trace.VisitsOf(s.A)
			next, _ := slices.BinarySearch(visits, s.Row)
			s.Row, s.seeksVisit = visits[next%len(visits)]+1, false
		}
		r := s.rowIn(len(trace.Events), 0)
		visitsOtherCells := trace.Events[r].IsVisit() && !set.Has(trace.Visited(r), s.A)
		if visitsOtherCells {
			return s.WithPair(trace.Visited(r)[0], s.B)
		}
		return s.Place
	},
	write: withEdges(scene.moves),
}

// comparesOrders reports whether the result is set beside that of input order.
func comparesOrders(w *model.Working) bool {
	return w.Settings.Order != cluster.InputOrder && w.Settings.Algorithm != cluster.Seurat && w.Len() <= maxDrawn
}

// trace returns the algorithm's steps, or nil if there are none to show.
func (s scene) trace() *cluster.Trace {
	trace, _ := model.TraceStage.Ready(s.Working)
	if trace == nil || len(trace.Events) == 0 {
		return nil
	}
	return trace
}

func (s scene) moves() (page Page) {
	trace := s.trace()
	if trace == nil {
		return s.untraced()
	}
	columns := []Column{words("sweep"), words("node"), words("choice"), numbers("Q")}
	title := s.algorithms("moves").String()
	page.Table = listOf(title, columns, len(trace.Events), func(r int) []Entry { return s.eventRow(trace, r) })
	page.Table.EachRowWorked = true
	r := s.rowIn(len(trace.Events), 0)
	page.Table.selectByRow(s.Place, r)

	event, moment := trace.Events[r], trace.At(r)
	page.Table.Notes.Add(s.levelNote(event))
	page.Picture = s.drawMoment(moment, event, trace.Visited(r))
	switch event.Kind {
	case cluster.Stayed, cluster.Moved:
		page.Lines = s.visitLines(moment, trace.Visited(r))
		if s.Row > 0 && s.isLarge() {
			page.Lines = slices.Insert(page.Lines, 1, s.visitsLine(trace, s.A))
		}
	case cluster.Folded:
		page.Lines = s.foldLines(moment, trace.Visited(r)[0])
	case cluster.Repeated:
		page.Lines.Headlinef("The cells become the [nodes] again, in the [clusters] found so far: %s",
			qIs(s.ScoreOf(moment.After).Q))
		page.Lines.Sayf("A cell that was merged too early can now move by itself. %s repeats until nothing changes.",
			s.algorithm())
	case cluster.Refined:
		page.Lines = s.refinementLines(moment)
	case cluster.Merged:
		page.Lines = s.mergeLines(moment)
	case cluster.Finished:
		page.Lines = s.ResultLines()
		page.Table.Notes.Add(s.piecesNote(s.Clusters))
	}
	return page
}

// untraced shows the result of an algorithm that has no steps to show.
func (s scene) untraced() (page Page) {
	row := []Entry{computed(s.Groups(s.Clusters)), computed(prose.Fixed(s.ScoreOf(s.Clusters).Q, num.Places))}
	title := s.algorithms("result").String()
	page.Table = listOf(title, []Column{words("partition"), numbers("Q")}, 1, func(int) []Entry { return row })
	page.Table.selectByRow(s.Place, 0)
	page.Table.Notes.Add(prose.Aside.Linef("%s has no moves to step through.", s.algorithm()), s.piecesNote(s.Clusters))
	page.Picture = s.drawResult(s.Clusters)
	page.Lines = s.ResultLines()
	return page
}

func (s scene) levelNote(event cluster.Event) prose.Line {
	when := prose.Textf("[Level] %d", event.Level)
	if event.Iteration > 1 {
		when = prose.Textf("Round %d, [level] %d", event.Iteration, event.Level)
	}
	if event.Sweep > 0 {
		when = prose.Textf("%s, sweep %d", when, event.Sweep)
	}
	order := s.Settings.Order
	switch run := s.seuratRun(); {
	case event.Kind == cluster.Folded:
		return prose.Aside.Linef("Single cells join larger clusters.")
	case run != nil:
		return prose.Aside.Linef("%s; start %d is best.", when, run.Winner+1)
	case order.IsSeeded():
		return prose.Aside.Linef("%s, in seed %s's order.", when, order)
	case order.Listed() != nil:
		return prose.Aside.Linef("%s, in the given order.", when)
	}
	return prose.Aside.Linef("%s, in %s order.", when, order)
}

// visitsLine says where else in a long run a cell is visited.
func (w Writer) visitsLine(trace *cluster.Trace, cell int) prose.Line {
	visits := trace.VisitsOf(cell)
	var moves []prose.Text
	for _, at := range visits {
		if trace.Events[at].IsMove() {
			moves = append(moves, prose.Textf("%d", at+1))
		}
	}
	return prose.Sentence.Linef("%s, alone or in a merged node, has %s. The rows in which it moves: %s.",
		w.Cell(cell), prose.Count(len(visits), "visit"), prose.Series(moves))
}

func (w Writer) tieWinner() string {
	if w.Settings.Algorithm == cluster.Seurat {
		return "lowest numbered"
	}
	return "earliest"
}

func (s scene) eventRow(trace *cluster.Trace, r int) []Entry {
	e := trace.Events[r]
	q := computed(prose.Fixed(num.Float(e.Q), num.Places))
	var choice Entry
	switch e.Kind {
	case cluster.Refined:
		return []Entry{heading("refine"), blank, blank, q}
	case cluster.Merged:
		return []Entry{heading("merge"), blank, blank, q}
	case cluster.Finished:
		return []Entry{heading("done"), blank, blank, q}
	case cluster.Repeated:
		return []Entry{heading("again"), blank, blank, q}
	case cluster.Stayed:
		choice = faint("stays")
	case cluster.Moved, cluster.Folded:
		choice = Entry{Text: "moves"}
		if s.IsSmall() {
			choice = computed(s.destination(trace.At(r).After, trace.Visited(r)))
		}
	}
	sweep := Entry{Text: fmt.Sprintf("%d.%d", e.Level, e.Sweep), Given: true}
	if e.Kind == cluster.Folded {
		sweep = heading("fold")
	}
	node := Entry{Text: s.Node(trace.Visited(r)).String(), Given: e.Level == 1}
	return []Entry{sweep, node, choice, q}
}

func (w Writer) destination(after cluster.Partition, node []int) prose.Text {
	if joined := after.Companions(node); len(joined) > 0 {
		return prose.Textf("joins %s", w.Group(joined))
	}
	return prose.Words("leaves")
}
