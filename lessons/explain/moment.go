package explain

import (
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/layout"
	"snnlab/model/num"
	"snnlab/model/set"
)

// drawMoment draws the graph that one level of the algorithm works on. For a visit, node holds the visited cells.
func (s scene) drawMoment(moment cluster.Moment, event cluster.Event, node []int) Picture {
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
	var k *sketch
	nodeOf := cluster.Singles(s.Len())
	switch {
	case isMerged && !wantsCells:
		k, nodeOf = s.drawMerged(moment.Nodes, event.IsVisit()).colourAs(s.Naming(shown)), moment.Nodes
	case event.IsVisit():
		k = s.drawGraph(s.A).colour(shown)
	default:
		k = s.drawGraph().colour(shown)
	}
	isChoice := event.Kind == cluster.Moved || event.Kind == cluster.Stayed
	if isChoice && !s.Hide {
		k.addMoves(moment, node, nodeOf)
	}
	return k.Picture
}

// addMoves adds an arrow from the visited node to each cluster that it could join, with the ΔQ of that move.
// NodeOf gives each cell's place among the picture's nodes.
func (k *sketch) addMoves(moment cluster.Moment, node []int, nodeOf cluster.Partition) {
	s := k.scene
	move, choices := s.weigh(moment.Before, node)
	joined := moment.After.Companions(node)
	isChosen := func(choice cluster.Gain) bool { return set.Has(joined, choice.Nodes[0]) }
	if k.Scatter {
		// The chosen one comes first, even among equal gains. More arrows would hide each other.
		const mostArrows = 3
		if at := slices.IndexFunc(choices, isChosen); at > 0 {
			choices[0], choices[at] = choices[at], choices[0]
		}
		choices = choices[:min(len(choices), mostArrows)]
	}
	isConcerned := map[int32]bool{moment.After[node[0]]: true}
	if left := move.Stay.Nodes; left != nil {
		isConcerned[moment.After[left[0]]] = true
	}
	links := cluster.Links(s.Graph, node, nodeOf)
	for _, choice := range choices {
		isConcerned[moment.After[choice.Nodes[0]]] = true
		// The arrow follows the heaviest edge into the cluster.
		to := slices.MaxFunc(choice.Nodes, func(i, j int) int { return links[nodeOf[i]].Cmp(links[nodeOf[j]]) })
		arrow := Edge{
			From: int(nodeOf[s.A]), To: int(nodeOf[to]), Arrow: true, IsMove: true,
			Label: signedText(move.Delta(choice)), Tone: Strong,
		}
		if isChosen(choice) {
			arrow.Tone = Good
		}
		k.replaceEdge(arrow)
	}
	k.fadeExcept(func(cell int) bool { return isConcerned[moment.After[cell]] })
	if len(choices) > 0 {
		k.Key = append(k.Key, Phrase{"arrows: ΔQ of each move", Faint})
	}
}

// replaceEdge puts an edge in the place of any that joins the same nodes.
func (k *sketch) replaceEdge(e Edge) {
	k.Edges = append(slices.DeleteFunc(k.Edges, func(old Edge) bool {
		return old.From == e.From && old.To == e.To || old.From == e.To && old.To == e.From
	}), e)
}

func signedText(v num.Value) string {
	if v.Float() > 0 {
		return "+" + v.String()
	}
	return v.String()
}

// drawMerged draws each group of cells as one node. If a node is being visited,
// it holds the selected cell.
func (s scene) drawMerged(nodeOf cluster.Partition, isVisit bool) *sketch {
	k := s.drawCells().uncolour()
	k.Nodes = nil
	k.Scatter, k.KeepShape = false, false
	k.Caption = "the merged graph"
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
		weight := links[pair[0]][pair[1]]
		if weight.IsZero() {
			continue
		}
		e := Edge{From: pair[0], To: pair[1], Weight: weight.Float()}
		if !s.isLarge() {
			e.Label = shortText(weight)
		}
		k.add(e)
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
