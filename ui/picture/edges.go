package picture

import (
	"cmp"
	"math"
	"slices"

	"snnlab/lessons/explain"
)

// link is an edge with its way from one node's outline to the other's.
type link struct {
	explain.Edge
	way  Path
	line int // its place among the scene's lines
}

// prominence orders edges for painting, the most prominent last.
func (g *graph) prominence(e explain.Edge) int {
	from, to := g.shown.Nodes[e.From], g.shown.Nodes[e.To]
	switch {
	case e.Tone == explain.Good:
		return 5
	case e.IsMove || e.Tone == explain.Selected || from.Selected && to.Selected:
		return 4
	case e.Tone == explain.Changed:
		return 3
	case e.Dashed:
		return 0
	case e.Choosers == 1:
		return 1
	}
	return 2
}

// edgesInOrder returns the edges as they are painted, and a function that gives each one's share of the heaviest
// weight. That is 0 if the weights are all alike.
func (g *graph) edgesInOrder() (edges []explain.Edge, shareOf func(explain.Edge) float64) {
	edges = slices.Clone(g.shown.Edges)
	slices.SortStableFunc(edges, func(a, b explain.Edge) int { return cmp.Compare(g.prominence(a), g.prominence(b)) })
	lightest, heaviest := math.Inf(1), 0.0
	for _, e := range edges {
		if e.Weight > 0 {
			lightest, heaviest = min(lightest, e.Weight), max(heaviest, e.Weight)
		}
	}
	return edges, func(e explain.Edge) float64 {
		if lightest >= heaviest*(1-touch) {
			return 0
		}
		return e.Weight / heaviest
	}
}

func (g *graph) lineFor(e explain.Edge, share float64) Line {
	target := Target{Selects: Pair, A: g.shown.Nodes[e.From].Cell, B: g.shown.Nodes[e.To].Cell}
	line := Line{Width: plainLine, Tone: e.Tone, Target: target}
	isOneWay := e.Choosers == 1
	// Among many edges, thick lines would merge.
	const fewEdges = 16
	thinning := clamp(math.Sqrt(fewEdges/float64(len(g.shown.Edges))), 0.45, 1)
	switch {
	case e.Tone == explain.Good || e.Choosers == 2:
		line.Width = thickLine
	case isOneWay, e.Dashed && e.Weight == 0:
		line.Width = thinLine
	case share > 0:
		line.Width = widthFor(share, 0.6, heavyLine)
	}
	line.Width *= thinning
	if g.isGrid && g.size.Y < 18*RowHeight { // a second row of dots would crowd it
		line.Width = min(line.Width, thickLine)
	}
	if e.Dashed || isOneWay && g.isGrid {
		line.Stroke = Dotted
	}
	return line
}

func (g *graph) addEdges() {
	edges, shareOf := g.edgesInOrder()
	for _, e := range edges {
		line := g.lineFor(e, shareOf(e))
		line.Path = g.route(e.From, e.To)
		way := outside(outside(line.Path, g.Nodes[e.From].Box).reversed(), g.Nodes[e.To].Box).reversed()
		g.links = append(g.links, link{Edge: e, way: way, line: len(g.Lines)})
		g.Lines = append(g.Lines, line)
	}
	// The most prominent edges choose first.
	for _, l := range slices.Backward(g.links) {
		if l.Arrow {
			g.addHead(l, l.To)
		}
		if l.Back {
			g.addHead(l, l.From)
		}
	}
	if slices.ContainsFunc(edges, func(e explain.Edge) bool { return e.Choosers == 2 }) {
		g.say(choose(g.Medium, "thick", "solid") + ": both chose")
	}
}

// route joins two nodes. It bows around any other node that the straight line would touch, and so seem to end at.
func (g *graph) route(from, to int) Path {
	a, b := g.centres[from], g.centres[to]
	clearance := choose(g.Medium, 7.0, 3.0)
	const bowStep, tries = 9, 17
	widest := bowStep*tries/2 + clearance
	var near []Box
	side := 0.0
	for i, node := range g.Nodes {
		apart := Path{a, b}.distance(node.Centre) - node.Half.X
		if i != from && i != to && apart < widest {
			near = append(near, node.Box)
			side -= b.minus(a).unit().cross(node.Centre.minus(a)) / (1 + max(0, apart)*max(0, apart))
		}
	}
	if math.Abs(side) < touch { // cells in a row take their arcs above and below in turn
		side = float64(from%2) - 0.5
	}
	best, leastHarm := 0.0, math.Inf(1)
	for try := 0; try < tries && leastHarm > 0; try++ {
		bow := alternating(try) * math.Copysign(bowStep, side)
		if math.Abs(bow) > a.distance(b)/2.5 || !g.room.padded(-2).holds(Box{Centre: middleOfBow(a, b, bow)}) {
			continue
		}
		harm := 0.0
		for _, node := range near {
			harm += max(0, clearance-clearanceOf(a, b, bow, node))
		}
		if harm < leastHarm {
			best, leastHarm = bow, harm
		}
	}
	return bowed(a, b, best)
}

func middleOfBow(a, b Point, bow float64) Point {
	return a.to(b, 0.5).plus(b.minus(a).unit().across().times(bow))
}

// clearanceOf returns about how far a node's outline is from the path bowed(a, b, bow), without making that path.
func clearanceOf(a, b Point, bow float64, node Box) float64 {
	length, along := a.distance(b), b.minus(a).unit()
	t := clamp(node.Centre.minus(a).dot(along)/length, 0, 1)
	beside := a.to(b, t).plus(along.across().times(4 * t * (1 - t) * bow))
	normal := along.plus(along.across().times(4 * (1 - 2*t) * bow / length)).unit().across()
	if t == 0 || t == 1 {
		return node.spine().distance(beside) - node.Half.Y
	}
	return math.Abs(node.Centre.minus(beside).dot(normal)) - node.spine().reach(normal) - node.Half.Y
}

// outside returns the part of a path that is left after it leaves the node in which it starts.
func outside(path Path, node Box) Path {
	inner, outer := 0.0, min(path.length(), 2*node.Half.X)
	for outer-inner > 0.25 {
		middle := (inner + outer) / 2
		if p, _, _ := path.locate(middle); node.spine().distance(p) < node.Half.Y {
			inner = middle
		} else {
			outer = middle
		}
	}
	return path.from(inner)
}

// coversOnly reports whether a box hides no edge but one.
func (g *graph) coversOnly(own link, b Box) bool {
	return !slices.ContainsFunc(g.links, func(l link) bool {
		return l.line != own.line && g.isCoveredBy(g.Lines[l.line], b)
	})
}
