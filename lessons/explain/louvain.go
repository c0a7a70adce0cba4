package explain

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// GainFormula is what a node gains by joining a cluster.
const GainFormula = "g = link/m − γ·Σtot·k/(2m²)"

func (p *writer) moves() {
	if p.undefined() {
		return
	}
	trace := p.w.Trace()
	columns := []Column{left("sweep"), left("node"), left("choice"), right("Q")}
	t := p.list(p.algorithm()+"'s moves", columns, len(trace.Events), func(r int) []Entry { return p.eventRow(trace, r) })
	t.EachRowWorked = true
	r := p.byRow(0)
	event, moment := trace.Events[r], trace.At(r)
	if event.IsVisit() {
		p.A = trace.Visited(r)[0]
	}
	p.note(Faint, "Level %d%s, in %s order.", event.Level, pick(event.IsVisit(), fmt.Sprintf(", sweep %d", event.Sweep), ""), orderName(p.w.Settings.Order))
	p.drawMoment(moment, event)
	switch event.Kind {
	case cluster.Stayed, cluster.Moved:
		p.sayVisit(moment, trace.Visited(r))
	case cluster.Refined:
		p.sayRefinement(moment)
	case cluster.Merged:
		p.sayMerge(moment)
	case cluster.Finished:
		p.sayResult()
	}
}

func orderName(order model.Order) string {
	if order == model.InputOrder || order == model.ReverseOrder {
		return string(order)
	}
	return "seed " + string(order) + "'s"
}

func (p *writer) eventRow(trace *cluster.Trace, r int) []Entry {
	e := trace.Events[r]
	q := text(num.Float(e.Q).Fixed(num.Places))
	if !e.IsVisit() {
		name := map[cluster.EventKind]string{cluster.Refined: "refine", cluster.Merged: "merge", cluster.Finished: "done"}[e.Kind]
		return []Entry{{Text: name, Tone: Strong, Given: true}, {Given: true}, {Given: true}, q}
	}
	choice := toned("stays", Faint)
	if e.Kind == cluster.Moved {
		choice = text("moves")
		if p.w.IsSmall() {
			choice = text(p.destination(trace.At(r).After, trace.Visited(r)))
		}
	}
	return []Entry{given(fmt.Sprintf("%d.%d", e.Level, e.Sweep)), {Text: p.Node(trace.Visited(r)), Given: e.Level == 1}, choice, q}
}

func (p *writer) destination(after cluster.Partition, node []int) string {
	if joined := after.Companions(node); len(joined) > 0 {
		return "joins " + p.Group(joined)
	}
	return "leaves"
}

// drawMoment draws the graph that this level works on.
func (p *writer) drawMoment(moment cluster.Moment, event cluster.Event) {
	var visited []int
	if event.IsVisit() {
		visited = []int{p.A}
	}
	shown := moment.After
	if p.Hide { // the clusters before an event are its premise, not its result
		shown = moment.Before
	} else if event.Kind == cluster.Refined {
		shown = moment.Parts
	}
	nodes := moment.Nodes.Groups()
	if len(nodes) == p.w.Len() || len(nodes) > maxDrawn || event.Kind == cluster.Finished || p.isLarge() && event.IsVisit() {
		p.drawGraph(visited...)
	} else {
		p.drawMerged(nodes, moment.Nodes, visited)
	}
	p.drawPartition(shown)
}

func (p *writer) drawMerged(nodes [][]int, nodeOf cluster.Partition, visited []int) {
	p.drawCells()
	picture := &p.page.Picture
	picture.Nodes, picture.Scatter, picture.Caption = nil, false, "the merged graph; ↺ is a loop"
	links := mapTo(nodes, func(cells []int) []num.Value { return p.w.Graph().Links(cells, nodeOf) })
	for at, cells := range nodes {
		node := Node{Name: p.Node(cells), Cell: cells[0], Selected: slices.Equal(visited, cells[:1])}
		for _, i := range cells {
			node.At.X += picture.Extent[i].X / float64(len(cells))
			node.At.Y += picture.Extent[i].Y / float64(len(cells))
		}
		if in := links[at][at]; !in.IsZero() && len(nodes) <= maxLabelled && !p.isLarge() {
			node.Loop = short(in.Div(num.Two))
		}
		picture.Nodes = append(picture.Nodes, node)
	}
	for a := range nodes {
		for b := a + 1; b < len(nodes); b++ {
			if !links[a][b].IsZero() {
				p.drawEdge(Edge{From: a, To: b, Label: pick(p.isLarge(), "", short(links[a][b]))})
			}
		}
	}
}

func (p *writer) gain(move cluster.Move, g cluster.Gain) string {
	m := operand(move.M)
	return chain("g", fmt.Sprintf("%s/%s − %s%s·%s/(2·%s²)", operand(g.Link), m, p.gammaTimes(), operand(g.Tot), operand(move.Strength), m), g.Value.String())
}

// sayMove works out the cost of leaving and the gain of each choice.
func (p *writer) sayMove(move cluster.Move, choices []cluster.Gain) {
	p.say("%s, where %s has strength k = %s, and m = %s.", GainFormula, p.Node(move.Nodes), move.Strength, move.M)
	if move.Stay.Nodes == nil {
		p.say("leave: it is alone, so leaving costs g = 0")
	} else {
		p.say("leave %s: %s", p.Group(move.Stay.Nodes), p.gain(move, move.Stay))
	}
	for _, choice := range choices {
		if move.Stay.Nodes == nil {
			p.say("join %s: ΔQ = %s", p.Group(choice.Nodes), p.gain(move, choice))
			continue
		}
		// No-break spaces keep the subtraction whole if the line wraps.
		delta := chain("ΔQ", choice.Value.String()+" − "+addend(move.Stay.Value), move.Delta(choice).String())
		p.say("join %s: %s,  %s", p.Group(choice.Nodes), p.gain(move, choice), strings.ReplaceAll(delta, " ", "\u00a0"))
	}
}

func (p *writer) sayVisit(moment cluster.Moment, node []int) {
	g, name := p.w.Graph(), p.Node(node)
	move := g.Move(moment.Before, node, p.w.Gamma())
	choices := move.Choices()
	slices.SortStableFunc(choices, func(a, b cluster.Gain) int { return b.Value.Cmp(a.Value) })
	before := g.Score(moment.Before, p.w.Gamma()).Q

	switch joined := moment.After.Companions(node); {
	case !moment.After.Equal(moment.Before):
		var chosen cluster.Gain
		if len(joined) > 0 {
			chosen = move.Joining(joined[0])
		}
		tied := len(choices) > 1 && choices[1].Value.Cmp(chosen.Value) == 0
		delta := move.Delta(chosen)
		p.headline("%s %s%s: %s", name, p.destination(moment.After, node), pick(tied, ", the earliest of equal gains", ""),
			solved(before.Add(delta), "Q", before.String()+" + "+delta.String()))
	case len(choices) == 0:
		p.headline("%s stays: no edge leads to another cluster. %s", name, solved(before, "Q"))
	default:
		p.headline("%s stays: no ΔQ is above 0. %s", name, solved(before, "Q"))
	}
	p.sayMove(move, choices)
	p.say("Link is the weight between the node and a cluster; Σtot leaves the node out.")
	p.legend(node[0])
}

func (p *writer) sayRefinement(moment cluster.Moment) {
	var splits []string
	for _, parts := range moment.Before.Splits(moment.Parts) {
		if len(parts) > 1 {
			splits = append(splits, fmt.Sprintf("%s splits into %s.", p.Group(model.Unite(slices.Concat(parts...), nil)), Series(mapTo(parts, p.Group))))
		}
	}
	p.headline("Leiden rebuilds each cluster along its own edges: %s.", pick(splits == nil, "none splits", Count(len(splits), "cluster")+" came out in parts"))
	p.page.Work = append(p.page.Work, splits...)
	p.say("Each part becomes one node, and starts the next level in its old cluster.")
}

func (p *writer) sayMerge(moment cluster.Moment) {
	g, nodes := p.w.Graph(), moment.Nodes.Groups()
	p.headline("Each %s becomes one node, %d in all. Before and after, %s.", pick(p.w.Settings.Algorithm == model.Leiden, "part", "cluster"),
		len(nodes), solved(g.Score(moment.After, p.w.Gamma()).Q, "Q"))
	var loops, between []string
	for a, cells := range nodes[:min(len(nodes), maxLabelled)] {
		links := g.Links(cells, moment.Nodes)
		loops = append(loops, fmt.Sprintf("%s has %s", p.Node(cells), links[a]))
		for b := a + 1; b < len(nodes); b++ {
			if !links[b].IsZero() {
				between = append(between, fmt.Sprintf("%s–%s weighs %s", p.Node(cells), p.Node(nodes[b]), links[b]))
			}
		}
	}
	p.say("A node's diagonal entry is its Σin: %s.", strings.Join(loops, ", ")+pick(len(nodes) > maxLabelled, ", …", ""))
	p.say("Its loop weighs half of that, since a loop counts twice. Textbooks differ.")
	p.say("%s.", pick(between == nil, "No edge joins two nodes", "Edges between nodes add up: "+Series(between)))
}

func (p *writer) sayResult() {
	found := p.w.Clusters()
	q := p.w.Graph().Score(found, p.w.Gamma()).Q
	p.headline("Nothing merges, so %s stops at %s: %s", p.algorithm(), p.Partition(found), solved(q, "Q"))
	for _, broken := range p.brokenClusters(found) {
		p.say("! %s. Leiden never returns such a cluster.", broken)
	}
	p.notePieces(found)
	p.sayStanding()
	if order := p.w.Settings.Order; order != model.InputOrder && !p.isLarge() {
		usual, _ := p.w.Vary(func(s *model.Settings) { s.Order = model.InputOrder }) // any order is valid
		p.say("%s", pick(usual.Clusters().Equal(found), "Input order gives the same clusters.",
			"The order matters here: input order gives "+p.Partition(usual.Clusters())+"."))
	}
}

// Skip is a way to jump through the algorithm's events.
type Skip int

// The things that a key can skip to.
const (
	ToMove Skip = iota
	ToSweep
	ToLevel
)

// From returns the place of the next such event, or with direction −1 the last.
func (s Skip) From(place Place, trace *cluster.Trace, direction int) Place {
	events := trace.Events
	row := max(place.Row, 1) - 1 + direction
	for ; row > 0 && row < len(events)-1; row += direction {
		e, last := events[row], events[row-1]
		if e.Level != last.Level || s == ToSweep && e.Sweep != last.Sweep || s == ToMove && e.Kind != cluster.Stayed {
			break
		}
	}
	place.Pane, place.Row = "", max(0, min(row, len(events)-1))+1
	return place
}
