package draw

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// Drawing is a picture laid out in a box.
type Drawing struct {
	Lines []string

	nodes   []explain.Node
	centres []point
}

// CellAt returns the cell whose node is at or next to a position in the box.
func (d Drawing) CellAt(x, y int) (cell int, found bool) {
	nearest := 7.0 // dots
	for i, centre := range d.centres {
		distance := centre.distance(spot{x, y}.centre())
		if distance < nearest {
			nearest = distance
			cell, found = d.nodes[i].Cell, true
		}
	}
	return cell, found
}

// graph paints one picture.
type graph struct {
	*canvas
	explain.Picture
	centres []point
	boxes   [][2]spot // each node's first and last character
}

// Graph draws a picture in a box.
func Graph(t theme.Theme, picture explain.Picture, width, height int) Drawing {
	const leastWidth, leastHeight, narrowWidth = 8, 3, 48
	if len(picture.Nodes) == 0 || width < leastWidth || height < leastHeight {
		return Drawing{}
	}
	// A roomy box keeps a border; a tight one needs every row.
	margin := spot{2 + width/50*3, height / 16}
	if picture.Scatter {
		margin = spot{1, 0}
	}
	legend := 0
	legendFits := len(picture.Groups) <= height && width >= 2*legendWidth
	if picture.Scatter && legendFits && hasLongNames(picture) {
		legend = legendWidth
	}
	origin := margin.centre()
	// In a narrow box, close points would fall on neighboring rows with no room
	// for their edge. Fonts differ in shape by nearly as much as this.
	taller := 1.0
	if width < narrowWidth {
		taller = 1.3
	}
	innerWidth := (width - legend - 1 - 2*margin.x) * dotsWide
	innerHeight := (height - 1 - 2*margin.y) * dotsHigh
	position := frame(picture, float64(innerWidth), float64(innerHeight), taller)
	g := graph{canvas: newCanvas(t, width, height), Picture: picture, centres: make([]point, len(picture.Nodes))}
	for i, node := range picture.Nodes {
		p := position(node.At)
		g.centres[i] = point{origin.x + p.x, origin.y + p.y}
	}
	if picture.Scatter {
		g.scatter()
		g.nameGroups(legend)
	} else {
		g.placeNodes()
		g.drawEdges()
	}
	return Drawing{Lines: g.lines(), nodes: picture.Nodes, centres: g.centres}
}

func emphasisOf(node explain.Node) theme.Emphasis {
	if node.Selected {
		return theme.Reversed
	}
	return theme.None
}

func (g *graph) placeNodes() {
	// Names get shorter in a narrow box, and where they would cover more than a sixth of it.
	longest := max(3, min(14, g.width/5, g.width*g.height/len(g.Nodes)/6))
	for i, node := range g.Nodes {
		text := explain.Bracket(max(0, node.Group), Clip(g.theme, node.Name, longest))
		at := g.clearSpot(i, Width(text))
		start := g.place(at, text, nodeTone(node), emphasisOf(node), g.height)
		end := spot{start.x + Width(text) - 1, start.y}
		g.boxes = append(g.boxes, [2]spot{start, end})
		g.centres[i] = start.centre().to(end.centre(), 0.5)
	}
}

// clearSpot moves a node up or down a little, if that is what it takes to leave
// room for an edge between it and the nodes already placed.
func (g *graph) clearSpot(i, width int) spot {
	at := g.centres[i].spot()
	left := max(0, min(at.x-width/2, g.width-width))
	crowder := func(y int) int {
		return slices.IndexFunc(g.boxes, func(box [2]spot) bool {
			rows := max(box[0].y-y, y-box[0].y)
			return rows <= 1 && left <= box[1].x+2-rows && box[0].x <= left+width+1-rows
		})
	}
	const mostNodes = 16 // among more, a move would only crowd another node
	other := crowder(at.y)
	if other < 0 || len(g.Nodes) > mostNodes {
		return at
	}
	away := 1
	if g.Nodes[i].At.Y > g.Nodes[other].At.Y {
		away = -1
	}
	for _, rows := range []int{away, 2 * away, -away, -2 * away, 4 * away, -4 * away} {
		y := at.y + rows
		if y >= 0 && y < g.height && crowder(y) < 0 {
			return spot{at.x, y}
		}
	}
	return at
}

func (g *graph) drawEdges() {
	const clearance = 3 // dots
	edges := slices.Clone(g.Edges)
	slices.SortStableFunc(edges, func(a, b explain.Edge) int { return prominence(a) - prominence(b) })
	paths := make([][]point, len(edges))
	for at, e := range edges {
		paths[at] = trace(route(g.centres, e.From, e.To, clearance))
		g.line(paths[at], edgeTone(g.Picture, e), e.Dashed)
	}
	// Text takes the first free place, so the most prominent edges choose first.
	for at, e := range slices.Backward(edges) {
		if e.Arrow {
			g.arrowhead(paths[at], e.To, e.Tone)
		}
		if e.Back {
			back := slices.Clone(paths[at])
			slices.Reverse(back)
			g.arrowhead(back, e.From, e.Tone)
		}
	}
	for i, node := range g.Nodes {
		if node.Loop != "" {
			g.place(g.centres[i].spot(), g.theme.Text("↺"+node.Loop), nodeTone(node), theme.None, 4)
		}
	}
	// A short edge has the fewest places to offer.
	order := span(0, len(edges))
	slices.SortStableFunc(order, func(a, b int) int { return len(paths[a]) - len(paths[b]) })
	for _, at := range order {
		if e := edges[at]; e.Label != "" {
			g.label(paths[at], g.theme.Text(e.Label), e.Tone)
		}
	}
}

// arrowhead puts a head on the free character that touches the target and lies
// nearest to where the path arrives.
func (g *graph) arrowhead(path []point, target int, tone explain.Tone) {
	first, last := g.boxes[target][0], g.boxes[target][1]
	arrival := len(path) - 1
	for ; arrival > 0; arrival-- {
		s := path[arrival].spot()
		isOnTarget := s.y == first.y && first.x <= s.x && s.x <= last.x
		if !isOnTarget {
			break
		}
	}
	aim := path[max(0, arrival-1)]
	best, nearest := spot{}, math.Inf(1)
	for y := first.y - 1; y <= first.y+1; y++ {
		for x := first.x - 1; x <= last.x+1; x++ {
			s := spot{x, y}
			if g.isFree(s, 1, 0) && s.centre().distance(aim) < nearest {
				best, nearest = s, s.centre().distance(aim)
			}
		}
	}
	if math.IsInf(nearest, 1) {
		return
	}
	heads := []string{"▶", "◢", "▼", "◣", "◀", "◤", "▲", "◥"}
	if g.theme.ASCII {
		heads = []string{">", "v", "v", "v", "<", "^", "^", "^"}
	}
	// The head points along its edge, to the nearest eighth of a turn, but always at the node.
	from, to := path[len(path)/2], path[len(path)-1]
	dx, dy := to.x-from.x, to.y-from.y
	rows := float64(first.y - best.y)
	if rows == 0 {
		dx, dy = float64(first.x-best.x), 0
	} else {
		dy = rows * max(math.Abs(dy), math.Abs(dx)/2)
	}
	eighths := int(math.Round(math.Atan2(dy, dx) / (math.Pi / 4)))
	g.write(best, heads[(eighths+len(heads))%len(heads)], tone, theme.None)
}

// The costs of a label's place. The cheapest place wins.
const (
	offCentreCost = 6   // times its distance from the middle, as a share of the path
	shiftedCost   = 2.5 // it is not centred on the path
	touchingCost  = 6   // it runs into other text
	coveringCost  = 3   // its line does not show on both sides
	hidingCost    = 2   // for each character that hides another edge, and so seems to belong to it
)

// label slides text along a path to the place where it hides the least. It is
// left out rather than cut.
func (g *graph) label(path []point, text string, tone explain.Tone) {
	width := Width(text)
	shifts := []spot{
		{0, 0}, {-width / 2, 0}, {width / 2, 0}, // on the path
		{0, -1}, {0, 1}, {-(width + 1) / 2, 0}, {(width + 2) / 2, 0}, // beside it
	}
	best, cheapest := spot{}, math.Inf(1)
	for i, p := range path {
		for _, shift := range shifts {
			s := spot{p.spot().x - width/2 + shift.x, p.spot().y + shift.y}
			cost := offCentreCost * math.Abs(float64(i)/float64(len(path)-1)-0.5)
			if cost >= cheapest || !g.isFree(s, width, 0) {
				continue
			}
			cost += g.labelCost(path, s, width)
			if shift != (spot{}) {
				cost += shiftedCost
			}
			if cost < cheapest {
				best, cheapest = s, cost
			}
		}
	}
	if !math.IsInf(cheapest, 1) {
		g.write(best, text, tone, theme.None)
	}
}

func (g *graph) labelCost(path []point, s spot, width int) (cost float64) {
	if !g.isFree(s, width, 1) {
		cost += touchingCost
	}
	own := map[int]bool{}
	before, after := false, false
	for _, p := range path {
		at := p.spot()
		glyph := g.at(at)
		isVisible := glyph != nil && !glyph.isText
		switch {
		case at.y == s.y && at.x >= s.x && at.x < s.x+width:
			own[at.x] = true
		case isVisible && len(own) == 0:
			before = true
		case isVisible:
			after = true
		}
	}
	if len(own) > 0 && (!before || !after) {
		cost += coveringCost
	}
	for x := s.x; x < s.x+width; x++ {
		lines := g.at(spot{x, s.y}).lines
		hidesAnother := lines > 1 || lines == 1 && !own[x]
		if hidesAnother {
			cost += hidingCost
		}
	}
	return cost
}
