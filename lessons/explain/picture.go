package explain

import (
	"strings"

	"snnlab/model/layout"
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
	Extent    []layout.Point // the points that the frame must hold; no setting changes them
	KeepShape bool           // distances in it mean something, so both axes get one scale
	Scatter   bool           // too many nodes to name: draw dots, and name only the marked
	Nodes     []Node
	Edges     []Edge
	Groups    []string // for a scatter, what to write on each cluster
	Caption   string
}

// Node is a cell, or a merged group of cells.
type Node struct {
	At       layout.Point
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
	Legend           string // what the lines' labels mean, if not their ranges
}

// PlotLine is Q = Start − Slope · γ, highest between From and To.
type PlotLine struct {
	Label        string
	Start, Slope float64
	From, To     float64
	Tone         Tone
	Selected     bool
}

// thinLabels keeps only the selected cells' labels where all of them would be too many to read.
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

// Describe lists the picture's edges in words, for those who cannot see it.
func (p Picture) Describe() string {
	descriptions := make([]string, len(p.Edges))
	for at, e := range p.Edges {
		from, to := p.Nodes[e.From].Name, p.Nodes[e.To].Name
		switch {
		case e.Arrow && e.Back:
			descriptions[at] = from + " and " + to + " both ways"
		case e.Arrow:
			descriptions[at] = from + " to " + to
		case e.Back:
			descriptions[at] = to + " to " + from
		case e.Label != "" && e.Label != hiddenText:
			descriptions[at] = from + " and " + to + " at " + e.Label
		default:
			descriptions[at] = from + " and " + to
		}
	}
	return strings.Join(descriptions, "; ")
}
