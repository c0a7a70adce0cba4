package explain

import (
	"slices"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/set"
)

// weigh returns a node's move and its choices, the best first.
func (w Writer) weigh(from cluster.Partition, node []int) (cluster.Move, []cluster.Gain) {
	move := w.newMove(from, node)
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
		isTied := len(choices) > 1 && choices[1].Value.Cmp(chosen.Value) == 0
		if isTied {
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
