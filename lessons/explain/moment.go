package explain

import (
	"snnlab/model/cluster"
	"snnlab/model/layout"
	"snnlab/model/num"
	"snnlab/model/set"
)

// drawMoment draws the graph that one level of the algorithm works on.
func (s scene) drawMoment(moment cluster.Moment, event cluster.Event) Picture {
	var visited []int
	if event.IsVisit() {
		visited = []int{s.A}
	}
	shown := moment.After
	switch {
	case s.Hide: // the clusters before an event are its premise, not its result
		shown = moment.Before
	case event.Kind == cluster.Refined:
		shown = moment.Parts
	}
	nodes := moment.Nodes.Count()
	isMerged := nodes < s.Len() && nodes <= maxDrawn
	wantsCells := event.Kind == cluster.Finished || s.isLarge() && event.IsVisit()
	if isMerged && !wantsCells {
		return s.drawMerged(moment.Nodes, event.IsVisit()).colour(shown).Picture
	}
	return s.drawGraph(visited...).colour(shown).Picture
}

// drawMerged draws each group of cells as one node. If a node is being visited,
// it holds the selected cell.
func (s scene) drawMerged(nodeOf cluster.Partition, isVisit bool) *sketch {
	k := s.drawCells()
	k.Nodes = nil
	k.Scatter = false
	k.Caption = "the merged graph; ↺ is a loop"
	nodes := nodeOf.Groups()
	links := make([][]num.Value, len(nodes))
	for at, cells := range nodes {
		links[at] = cluster.Links(s.Graph, cells, nodeOf)
		node := Node{Name: s.Node(cells).String(), Cell: cells[0], At: middleOf(k.Extent, cells)}
		node.Selected = isVisit && set.Has(cells, s.A)
		hasRoomForLoop := len(nodes) <= maxLabelled && !s.isLarge()
		if in := links[at][at]; !in.IsZero() && hasRoomForLoop {
			node.Loop = shortText(in.Div(num.Two))
		}
		k.Nodes = append(k.Nodes, node)
	}
	for _, pair := range everyPair(len(nodes)) {
		switch weight := links[pair[0]][pair[1]]; {
		case weight.IsZero():
		case s.isLarge():
			k.add(Edge{From: pair[0], To: pair[1]})
		default:
			k.add(Edge{From: pair[0], To: pair[1], Label: shortText(weight)})
		}
	}
	return k
}

func middleOf(points []layout.Point, cells []int) (middle layout.Point) {
	for _, i := range cells {
		middle.X += points[i].X / float64(len(cells))
		middle.Y += points[i].Y / float64(len(cells))
	}
	return middle
}

// Skip is a way to jump through the algorithm's events. It reports whether to
// stop at an event, given the one before it.
type Skip func(event, previous cluster.Event) bool

// The things that a key can skip to.
var (
	ToLevel Skip = func(event, previous cluster.Event) bool {
		return event.Level != previous.Level || event.Iteration != previous.Iteration
	}
	ToSweep Skip = func(event, previous cluster.Event) bool {
		return ToLevel(event, previous) || event.Sweep != previous.Sweep
	}
	ToMove Skip = func(event, previous cluster.Event) bool {
		return ToLevel(event, previous) || event.Kind != cluster.Stayed
	}
)

// From returns the place of the next such event, or with direction −1 of the one before.
func (stopsAt Skip) From(place Place, trace *cluster.Trace, direction int) Place {
	last := len(trace.Events) - 1
	row := max(place.Row, 1) - 1 + direction
	for row > 0 && row < last && !stopsAt(trace.Events[row], trace.Events[row-1]) {
		row += direction
	}
	place.Row = max(0, min(row, last)) + 1
	return place
}
