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
		if r := s.rowIn(len(trace.Events), 0); trace.Events[r].IsVisit() && !set.Has(trace.Visited(r), s.A) {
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

// weigh returns a node's move and its choices, the best first.
func (w Writer) weigh(from cluster.Partition, node []int) (cluster.Move, []cluster.Gain) {
	move := cluster.NewMove(w.Graph, from, node, w.Settings.Gamma())
	choices := move.Choices()
	slices.SortStableFunc(choices, func(a, b cluster.Gain) int { return b.Value.Cmp(a.Value) })
	return move, choices
}

// ChoiceLines works out each move that a node could make.
func (w Writer) ChoiceLines(from cluster.Partition, node []int) prose.Lines {
	lines := w.gainLines(w.weigh(from, node))
	lines.Sayf("A node makes the move with the largest [ΔQ], and stays if none is above 0.")
	return lines
}

func (w Writer) visitLines(moment cluster.Moment, node []int) (lines prose.Lines) {
	move, choices := w.weigh(moment.Before, node)
	before := w.ScoreOf(moment.Before).Q
	switch {
	case !moment.After.Equal(moment.Before):
		var chosen cluster.Gain
		if joined := moment.After.Companions(node); len(joined) > 0 {
			chosen = move.Joining(joined[0])
		}
		what := w.destination(moment.After, node)
		if isTied := len(choices) > 1 && choices[1].Value.Cmp(chosen.Value) == 0; isTied {
			what = prose.Textf("%s, the %s of equal gains", what, w.tieWinner())
		}
		delta := move.Delta(chosen)
		lines.Headlinef("%s %s: %s", w.Node(node), what, qIs(before.Add(delta), prose.Textf("%s + %s", before, delta)))
	case len(choices) == 0:
		lines.Headlinef("%s stays: no [edge] leads to another [cluster]. %s", w.Node(node), qIs(before))
	default:
		lines.Headlinef("%s stays: no [ΔQ] is above 0. %s", w.Node(node), qIs(before))
	}
	lines.Add(w.gainLines(move, choices)...)
	lines.Sayf("Link is the [weight] between the node and a [cluster]; [Σtot] leaves the node out.")
	lines.Add(w.fullNames(node[0]))
	return lines
}

func (w Writer) refinementLines(moment cluster.Moment) (lines prose.Lines) {
	var splits prose.Lines
	for _, parts := range moment.Before.Splits(moment.Parts) {
		if len(parts) > 1 {
			whole := set.Of(slices.Concat(parts...)...)
			splits.Sayf("%s splits into %s.", w.Group(whole), prose.Series(prose.Each(parts, w.Group)))
		}
	}
	outcome := prose.Words("none splits")
	if splits != nil {
		outcome = prose.Textf("%s split into parts", prose.Count(len(splits), "cluster"))
	}
	lines.Headlinef("%s rebuilds each [cluster] along its own [edges]: %s.", w.algorithm(), outcome)
	lines.Add(splits...)
	lines.Sayf("Each part becomes one node, and starts the next [level] in its old cluster.")
	return lines
}

func (w Writer) mergeLines(moment cluster.Moment) (lines prose.Lines) {
	nodes := moment.Nodes.Groups()
	var loops []prose.Text
	for a, cells := range nodes[:min(len(nodes), maxLabelled)] {
		loops = append(loops, prose.Textf("%s has %s", w.Node(cells), cluster.Links(w.Graph, cells, moment.Nodes)[a]))
	}
	if len(nodes) > maxLabelled {
		loops = append(loops, prose.Words("…"))
	}
	lines.Headlinef("Each %s becomes one [node], %d in all. Before and after, %s.",
		wordingOf(algorithmWordings, w.Settings.Algorithm).merges, len(nodes), qIs(w.ScoreOf(moment.After).Q))
	lines.Sayf("A node's [diagonal] entry is its [Σin]: %s.", prose.Join(loops, ", "))
	lines.Sayf("Its [loop] weighs half of that, since a loop counts twice. Textbooks differ.")
	lines.Add(w.mergedEdgesLine(moment.Nodes))
	return lines
}

// mergedEdgesLine gives the weights of the first few edges of a merged graph, and counts the rest.
func (w Writer) mergedEdgesLine(nodeOf cluster.Partition) prose.Line {
	nodes := nodeOf.Groups()
	var first []prose.Text
	count := 0
	for _, cells := range nodes {
		joined := w.laterNodesJoinedTo(cells, nodeOf)
		count += len(joined)
		for _, b := range joined[:min(len(joined), prose.MostInSeries-len(first))] {
			weight := cluster.Links(w.Graph, cells, nodeOf)[b]
			first = append(first, prose.Textf("%s–%s weighs %s", w.Node(cells), w.Node(nodes[b]), weight))
		}
	}
	if count == 0 {
		return prose.Sentence.Linef("No edge joins two nodes.")
	}
	return prose.Sentence.Linef("Edges between nodes add up: %s.", prose.SeriesOf(first, count))
}

// laterNodesJoinedTo returns the nodes that have an edge to the node with these cells, and come after it.
func (w Writer) laterNodesJoinedTo(cells []int, nodeOf cluster.Partition) []int {
	var joined []int
	for _, i := range cells {
		for _, j := range w.Graph.Neighbors(i) {
			if nodeOf[j] > nodeOf[i] {
				joined = append(joined, int(nodeOf[j]))
			}
		}
	}
	return set.Of(joined...)
}

// ResultLines gives the algorithm's result. It says more if the Stages of step 7 are ready.
func (w Writer) ResultLines() (lines prose.Lines) {
	lines.Headlinef("%s, so %s stops at %s: %s", wordingOf(algorithmWordings, w.Settings.Algorithm).ends,
		w.algorithm(), w.Groups(w.Clusters), qIs(w.ScoreOf(w.Clusters).Q))
	lines.Add(w.foldingLine())
	for _, broken := range w.brokenClusters(w.Clusters) {
		lines.Sayf("! %s. [Leiden] never returns such a cluster.", broken)
	}
	lines.Add(w.standingLines()...)
	usual, isKnown := model.InputOrderStage.Ready(w.Working)
	switch {
	case !isKnown || !comparesOrders(w.Working):
	case usual.Equal(w.Clusters):
		lines.Sayf("Input order gives the same [clusters].")
	default:
		lines.Sayf("The order matters here: input order gives %s.", w.Groups(usual))
	}
	return lines
}
