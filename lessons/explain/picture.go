package explain

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

const (
	// maxDrawn is the most cells drawn as named nodes, and listed pair by pair.
	maxDrawn = 30
	// maxLabelled is the most nodes whose edges all carry labels.
	maxLabelled      = 10
	maxLabelledEdges = 16
)

// Picture is a graph to draw, in the source's own units.
type Picture struct {
	Extent    []model.Point // the points that the frame must hold; no setting changes them
	KeepShape bool          // distances in it mean something, so both axes get one scale
	Scatter   bool          // too many nodes to name: draw dots, and name only the marked
	Nodes     []Node
	Edges     []Edge
	Groups    []string // for a scatter, what to write on each cluster
	Caption   string
}

// Node is a cell, or a merged group of cells.
type Node struct {
	At       model.Point
	Name     string
	Cell     int
	Group    int // its cluster, or −1
	Selected bool
	Near     bool   // in a scatter, a neighbor of the selected cell
	Loop     string // the weight of its loop
}

// Edge joins two of a picture's nodes.
type Edge struct {
	From, To    int
	Arrow, Back bool // arrowheads at To and at From
	Label       string
	Tone        Tone
	Dashed      bool
}

// Plot shows partitions' lines of Q against γ.
type Plot struct {
	MaxX, MinY, MaxY float64
	Lines            []PlotLine
	Gamma            float64
	GammaLabel       string
}

// PlotLine is Q = Start − Slope · γ, highest between From and To.
type PlotLine struct {
	Label        string
	Start, Slope float64
	From, To     float64
	Tone         Tone
	Selected     bool
}

func (p *writer) isLarge() bool { return p.w.Len() > maxDrawn }

// drawCells starts the picture with its nodes.
func (p *writer) drawCells(selected ...int) {
	layout := p.w.Layout()
	picture := &p.page.Picture
	*picture = Picture{
		Extent: layout.Points, KeepShape: layout.Placement == model.ToScale, Scatter: p.isLarge(),
		Nodes: make([]Node, p.w.Len()), Caption: p.caption(layout.Placement),
	}
	for i, at := range layout.Points {
		picture.Nodes[i] = Node{At: at, Cell: i, Group: -1}
		if !picture.Scatter {
			picture.Nodes[i].Name = p.Name(i)
		}
	}
	if p.NoCursor {
		selected = nil
	}
	for _, i := range selected {
		picture.Nodes[i].Name, picture.Nodes[i].Selected = p.Name(i), true
	}
	if picture.Scatter {
		// More names than one would hide the cells around them.
		for _, i := range selected {
			if i != selected[0] || p.Step == Modularity {
				picture.Nodes[i].Name = ""
			}
		}
		p.drawPartition(p.w.Partition())
	}
}

func (p *writer) caption(placement model.Placement) string {
	source := p.w.Source
	switch {
	case placement == model.ToScale && len(source.Axes) == 1:
		return source.Axes[0] + " across"
	case placement == model.ToScale:
		return fmt.Sprintf("%s across, %s up", source.Axes[0], source.Axes[1])
	case p.isLarge() || placement == model.Components:
		return "positions are for drawing only"
	}
	return "a diagram, not to scale"
}

// drawPartition colours the nodes by cluster, or by label if the view asks.
func (p *writer) drawPartition(partition cluster.Partition) {
	picture := &p.page.Picture
	byLabel := p.ByLabel && p.w.Source.Labels != nil
	if byLabel {
		partition = cluster.NewPartition(p.w.Source.Labels)
	}
	picture.Groups = make([]string, partition.Count())
	for i := range picture.Nodes {
		node := &picture.Nodes[i]
		node.Group = int(partition[node.Cell])
		if picture.Groups[node.Group] == "" {
			picture.Groups[node.Group] = fmt.Sprint(node.Group + 1)
			if byLabel {
				picture.Groups[node.Group] = p.w.Source.Labels[node.Cell]
			}
		}
	}
	for at, e := range picture.Edges {
		picture.Edges[at].Dashed = e.Dashed || picture.Nodes[e.From].Group != picture.Nodes[e.To].Group
	}
}

// drawResult draws the graph in a partition that the step works out, unless that is hidden.
func (p *writer) drawResult(partition cluster.Partition) {
	if p.drawGraph(); p.Hide {
		partition = make(cluster.Partition, len(partition))
	}
	p.drawPartition(partition)
}

// drawEdge adds an edge, marked if it is the selected pair's.
func (p *writer) drawEdge(e Edge) {
	picture := &p.page.Picture
	from, to := &picture.Nodes[e.From], &picture.Nodes[e.To]
	if from.Selected && to.Selected && e.Tone <= Strong {
		e.Tone = Selected
	}
	if picture.Scatter {
		from.Near, to.Near, e.Label = true, true, ""
	}
	picture.Edges = append(picture.Edges, e)
}

// thinLabels keeps only the selected cells' labels where all would be a tangle.
func (p *Picture) thinLabels() {
	if len(p.Nodes) <= maxLabelled && len(p.Edges) <= maxLabelledEdges {
		return
	}
	for at, e := range p.Edges {
		if !p.Nodes[e.From].Selected && !p.Nodes[e.To].Selected {
			p.Edges[at].Label = ""
		}
	}
}

// drawnPairs returns the pairs that a picture or a list of pairs can hold: all
// of them, or for a large source those of the selected cell that have(i) gives.
func (p *writer) drawnPairs(have func(i int) []int) (pairs [][2]int) {
	if p.isLarge() {
		for _, j := range have(p.A) {
			pairs = append(pairs, [2]int{p.A, j})
		}
		return pairs
	}
	for a := range p.w.Len() {
		for b := a + 1; b < p.w.Len(); b++ {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}

// mark returns how an edge looks, given whether it exists now and did before.
func (p *writer) mark(e Edge, is, was bool) (Edge, bool) {
	switch {
	case p.Before == nil || is == was:
	case is:
		e.Tone, e.Label = Changed, "+"+e.Label
	default:
		e.Tone, e.Label, e.Dashed, e.Arrow, e.Back = Removed, "×", true, false, false
	}
	return e, is || p.Before != nil && was
}

// drawGraph draws the final weighted graph around the selected cells.
func (p *writer) drawGraph(selected ...int) {
	p.drawCells(selected...)
	if p.Hide && p.Step <= Matrix {
		return
	}
	g := p.w.Graph()
	if p.isLarge() {
		p.drawNeighborhood(selected)
		return
	}
	for _, pair := range p.drawnPairs(nil) {
		weight, before := g.Weight(pair[0], pair[1]), num.Value{}
		e := Edge{From: pair[0], To: pair[1], Label: short(weight)}
		if p.Before != nil {
			if before = p.Before.Graph().Weight(pair[0], pair[1]); before.Cmp(weight) != 0 {
				e.Tone = Changed
			}
		}
		if e, shown := p.mark(e, !weight.IsZero(), !before.IsZero()); shown {
			p.drawEdge(e)
		}
	}
	for i := range p.w.Len() {
		if loop := g.Weight(i, i); !loop.IsZero() {
			p.page.Picture.Nodes[i].Loop = short(loop)
		}
	}
}

// drawNeighborhood marks, in a scatter, the cells that the first selected cell
// lists, and joins it to the second.
func (p *writer) drawNeighborhood(selected []int) {
	if len(selected) == 0 || p.NoCursor || p.Step >= Modularity {
		return
	}
	near := p.w.Neighbors(selected[0])
	if p.w.Source.Kind == model.Weights {
		near = mapTo(p.w.Graph().Neighbors(selected[0]), func(j int32) int { return int(j) })
	}
	for _, j := range near {
		p.page.Picture.Nodes[j].Near = true
	}
	if pair := slices.Compact(selected); len(pair) == 2 {
		p.drawEdge(Edge{From: pair[0], To: pair[1]})
	}
}

// Describe lists the picture's edges in words, for those who cannot see it.
func (p Picture) Describe() string {
	return strings.Join(mapTo(p.Edges, func(e Edge) string {
		from, to := p.Nodes[e.From].Name, p.Nodes[e.To].Name
		switch {
		case e.Arrow && e.Back:
			return from + " and " + to + " both ways"
		case e.Arrow:
			return from + " to " + to
		case e.Back:
			return to + " to " + from
		}
		return from + " and " + to + pick(e.Label == "", "", " at "+e.Label)
	}), "; ")
}
