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

// Picture is a graph to draw, in the source's own units. It says what to show, and nothing of sizes or fonts.
type Picture struct {
	Extent    []layout.Point // the points that the frame must hold; no setting changes them
	KeepShape bool           // distances in it mean something, so both axes get one scale
	Scatter   bool           // too many nodes to name: draw dots, and name only the marked
	Axes      []string       // the two coordinates that a scatter has across and up, if it is to scale
	IsBare    bool           // a scatter with no legend, whose clusters are not named
	Nodes     []Node
	Edges     []Edge
	Regions   []Region
	Reach     *Reach  // nil if none is drawn
	Groups    []Group // in the order of a legend
	ByLabel   bool    // the groups are labels, and not clusters
	Scale     *Scale  // if not nil, the nodes are coloured by their Level
	Caption   string
	Key       []Phrase // what this picture's colours and marks mean
}

// NoGroup is the Group of a node that has no colour of its own.
const NoGroup = -1

// Node is a cell, or a merged group of cells.
type Node struct {
	At       layout.Point
	Name     string
	Loop     string  // the weight of its loop
	Level    float64 // on the picture's Scale, from 0 to 1
	Cell     int
	Group    int  // its cluster or its label
	Tone     Tone // if not Plain, it replaces the group's colour
	Selected bool
	IsFaded  bool // in a scatter, others matter more just now
	Shared   bool // it is in both of the sets that are compared
}

// Edge joins two of a picture's nodes.
type Edge struct {
	From, To    int
	Arrow, Back bool    // arrowheads at To and at From
	Choosers    int     // how many of its ends chose it, where that is the point of the picture
	Weight      float64 // 0 if it has none to show
	Label       string
	Tone        Tone
	Dashed      bool
	IsMove      bool // From could join the cluster of To, and the label is the ΔQ
}

// Region shades nodes that belong together: a cluster, or one cell's set.
type Region struct {
	Nodes   []int
	Tone    Tone
	Name    string // to write beside it, if not ""
	IsFaded bool   // others matter more just now
}

// Reach is the line around one node on which all points are as far away as another node.
type Reach struct {
	From, To  int
	IsDiamond bool // distances are Manhattan, and not Euclidean
}

// Group is one colour of a picture.
type Group struct {
	Number   int
	Name     string
	Selected bool
}

// Phrase is a few words in one tone.
type Phrase struct {
	Text string
	Tone Tone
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
		case e.IsMove:
			descriptions[at] = from + " to " + to + " with ΔQ " + e.Label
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

// Chart is a drawing of something other than cells: a *Plot, *Curves, a *Tree or a *Heatmap.
type Chart interface{ isChart() }

func (*Plot) isChart()    {}
func (*Curves) isChart()  {}
func (*Tree) isChart()    {}
func (*Heatmap) isChart() {}
