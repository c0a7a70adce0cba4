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
		if distance := centre.distance(spot{x, y}.centre()); distance < nearest {
			nearest, cell, found = distance, d.nodes[i].Cell, true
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
	if len(picture.Nodes) == 0 || width < 8 || height < 3 {
		return Drawing{}
	}
	// A roomy box keeps a border; a tight one needs every row.
	margin := spot{2 + width/50*3, height / 16}
	if picture.Scatter {
		margin = spot{1, 0}
	}
	legend := 0
	if picture.Scatter && len(picture.Groups) <= height && width >= 2*legendWidth && hasLongNames(picture) {
		legend = legendWidth
	}
	origin := margin.centre()
	// In a narrow box, close points would fall on neighboring rows with no room
	// for their edge. Fonts differ in shape by nearly as much as this.
	taller := 1.0
	if width < 48 {
		taller = 1.3
	}
	position := frame(picture, float64((width-legend-1-2*margin.x)*dotsWide), float64((height-1-2*margin.y)*dotsHigh), taller)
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
	return Drawing{g.lines(), picture.Nodes, g.centres}
}

func emphasisOf(node explain.Node) theme.Emphasis {
	if node.Selected {
		return theme.Reversed
	}
	return theme.None
}

func (g *graph) placeNodes() {
	longest := max(3, min(14, g.width/5, 2*g.width*g.height/len(g.Nodes)/12))
	for i, node := range g.Nodes {
		text := explain.Bracket(max(0, node.Group), Clip(g.theme, node.Name, longest))
		at := g.clearSpot(i, Width(text))
		start := g.place(at, text, nodeTone(node), emphasisOf(node), g.height)
		end := spot{start.x + Width(text) - 1, start.y}
		g.boxes, g.centres[i] = append(g.boxes, [2]spot{start, end}), start.centre().to(end.centre(), 0.5)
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
	other, away := crowder(at.y), 1
	if other < 0 || len(g.Nodes) > 16 {
		return at
	}
	if g.Nodes[i].At.Y > g.Nodes[other].At.Y {
		away = -1
	}
	for _, rows := range []int{away, 2 * away, -away, -2 * away, 4 * away, -4 * away} {
		if y := at.y + rows; y >= 0 && y < g.height && crowder(y) < 0 {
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
		if s := path[arrival].spot(); s.y != first.y || s.x < first.x || s.x > last.x {
			break
		}
	}
	aim, best, nearest := path[max(0, arrival-1)], spot{}, math.Inf(1)
	for y := first.y - 1; y <= first.y+1; y++ {
		for x := first.x - 1; x <= last.x+1; x++ {
			if s := (spot{x, y}); g.isFree(s, 1, 0) && s.centre().distance(aim) < nearest {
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
	if rows := float64(first.y - best.y); rows == 0 {
		dx, dy = float64(first.x-best.x), 0
	} else {
		dy = rows * max(math.Abs(dy), math.Abs(dx)/2)
	}
	g.write(best, heads[(int(math.Round(math.Atan2(dy, dx)/(math.Pi/4)))+8)%8], tone, theme.None)
}

// label slides text along a path to the place where it hides the least. It is
// left out rather than cut.
func (g *graph) label(path []point, text string, tone explain.Tone) {
	width, best, cheapest := Width(text), spot{}, math.Inf(1)
	for i, p := range path {
		for _, shift := range []spot{{0, 0}, {-width / 2, 0}, {width / 2, 0}, {0, -1}, {0, 1}, {-(width + 1) / 2, 0}, {(width + 2) / 2, 0}} {
			s := spot{p.spot().x - width/2 + shift.x, p.spot().y + shift.y}
			cost := 6 * math.Abs(float64(i)/float64(len(path)-1)-0.5)
			if cost >= cheapest || !g.isFree(s, width, 0) {
				continue
			}
			if cost += g.labelCost(path, s, width); shift != (spot{}) {
				cost += 2.5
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
		cost += 6 // it would run into other text
	}
	own := map[int]bool{}
	before, after := false, false
	for _, p := range path {
		at := p.spot()
		switch glyph := g.at(at); {
		case at.y == s.y && at.x >= s.x && at.x < s.x+width:
			own[at.x] = true
		case glyph != nil && !glyph.isText && len(own) == 0:
			before = true
		case glyph != nil && !glyph.isText:
			after = true
		}
	}
	if len(own) > 0 && (!before || !after) {
		cost += 3 // some line should show on both sides
	}
	for x := s.x; x < s.x+width; x++ {
		if others := g.at(spot{x, s.y}).lines; others > 1 || others == 1 && !own[x] {
			cost += 2 // it would hide, and seem to belong to, another edge
		}
	}
	return cost
}
