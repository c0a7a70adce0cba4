package explain

import (
	"fmt"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/layout"
	"snnlab/model/num"
	"snnlab/model/set"
)

// sketch is a scene's picture while it is being drawn.
type sketch struct {
	Picture
	scene scene
}

// drawCells starts a picture with its nodes.
func (s scene) drawCells(selected ...int) *sketch {
	k := &sketch{scene: s, Picture: Picture{
		Extent:    s.layout.Points,
		KeepShape: s.layout.Placement == layout.ToScale,
		Scatter:   s.isLarge(),
		Nodes:     make([]Node, s.Len()),
		Caption:   s.caption(),
	}}
	for i, at := range s.layout.Points {
		k.Nodes[i] = Node{At: at, Cell: i, Group: -1}
		if !k.Scatter {
			k.Nodes[i].Name = s.Name(i)
		}
	}
	if !s.NoCursor && len(selected) > 0 {
		for _, i := range selected {
			k.Nodes[i].Selected = true
		}
		// In a scatter, more names than one would hide the cells around them.
		k.Nodes[selected[0]].Name = s.Name(selected[0])
	}
	if k.Scatter {
		k.colour(s.Score.Partition)
	}
	return k
}

func (s scene) caption() string {
	axes := s.Source.Axes
	switch placement := s.layout.Placement; {
	case placement == layout.ToScale && len(axes) == 1:
		return axes[0] + " across"
	case placement == layout.ToScale:
		return fmt.Sprintf("%s across, %s up", axes[0], axes[1])
	case s.isLarge() || placement == layout.Components:
		return "positions are for drawing only"
	}
	return "a diagram, not to scale"
}

// colour colours the nodes by cluster, or by label if the view asks.
func (k *sketch) colour(partition cluster.Partition) *sketch {
	source := k.scene.Source
	if k.scene.ByLabel && source.HasLabels() {
		return k.colourAs(model.Named(source.Labels()))
	}
	clusters := k.scene.Naming(partition)
	if !k.Scatter && k.scene.Settings.Given != nil && partition.Equal(k.scene.Scored.Partition) {
		// Named nodes leave no room for their clusters' names, so the caption is the key to their brackets.
		var key []string
		for _, c := range clusters.Order {
			key = append(key, Bracket(c, clusters.Names[c]))
		}
		k.Caption = strings.Join(key, " ")
	}
	return k.colourAs(clusters)
}

func (k *sketch) colourAs(clusters model.Clustering) *sketch {
	k.Groups = clusters.Names
	for i := range k.Nodes {
		k.Nodes[i].Group = int(clusters.Partition[k.Nodes[i].Cell])
	}
	for at, e := range k.Edges {
		k.Edges[at].Dashed = e.Dashed || k.Nodes[e.From].Group != k.Nodes[e.To].Group
	}
	return k
}

// add adds an edge, marked if it is the selected pair's.
func (k *sketch) add(e Edge) {
	from, to := &k.Nodes[e.From], &k.Nodes[e.To]
	isUnmarked := e.Tone == Plain || e.Tone == Faint
	if from.Selected && to.Selected && isUnmarked {
		e.Tone = Selected
	}
	if k.Scatter {
		from.Near, to.Near = true, true
		e.Label = ""
	}
	k.Edges = append(k.Edges, e)
}

// addCompared adds an edge that exists now or did before the last change, and marks it if that differs.
func (k *sketch) addCompared(e Edge, is, was bool) {
	if k.scene.before == nil {
		was = is
	}
	switch {
	case is && was:
		k.add(e)
	case is:
		e.Tone = Changed
		e.Label = "+" + e.Label
		k.add(e)
	case was:
		k.add(Edge{From: e.From, To: e.To, Label: "×", Tone: Removed, Dashed: true})
	}
}

// markNeighbors marks, in a scatter, the cells that the first selected cell
// lists, and joins it to the second.
func (k *sketch) markNeighbors(selected ...int) *sketch {
	s := k.scene
	if len(selected) == 0 || s.NoCursor {
		return k
	}
	near := s.Lists.Of(selected[0])
	if !s.Source.HasLists() {
		near = set.Convert[int](s.Graph.Neighbors(selected[0]))
	}
	for _, j := range near {
		k.Nodes[j].Near = true
	}
	if len(selected) == 2 && selected[0] != selected[1] {
		k.add(Edge{From: selected[0], To: selected[1]})
	}
	return k
}

// drawGraph draws the final weighted graph around the selected cells.
func (s scene) drawGraph(selected ...int) *sketch {
	k := s.drawCells(selected...)
	isGraphAResult := !s.Step.AboutClusters
	switch {
	case isGraphAResult && s.Hide:
	case isGraphAResult && k.Scatter:
		k.markNeighbors(selected...)
	case !k.Scatter:
		k.addWeights()
	}
	return k
}

func (k *sketch) addWeights() {
	s := k.scene
	for _, pair := range everyPair(s.Len()) {
		a, b := pair[0], pair[1]
		weight := s.Graph.Weight(a, b)
		e := Edge{From: a, To: b, Label: shortText(weight)}
		if s.weightChanged(a, b) {
			e.Tone = Changed
		}
		k.addCompared(e, !weight.IsZero(), s.before != nil && !s.before.Graph.Weight(a, b).IsZero())
	}
	for i := range s.Len() {
		if loop := s.Graph.Weight(i, i); !loop.IsZero() {
			k.Nodes[i].Loop = shortText(loop)
		}
	}
}

// drawResult draws the graph in a partition that the step works out, unless that is hidden.
func (s scene) drawResult(partition cluster.Partition) Picture {
	if s.Hide {
		partition = cluster.Together(s.Len())
	}
	return s.drawGraph().colour(partition).Picture
}

func shortText(v num.Value) string { return prose.Short(v).String() }

// everyPair returns each pair of n cells once.
func everyPair(n int) (pairs [][2]int) {
	for a := range n {
		for b := a + 1; b < n; b++ {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}

// pairsOf returns the pairs that cell a makes with each of the others.
func pairsOf(a int, others []int) (pairs [][2]int) {
	for _, b := range others {
		pairs = append(pairs, [2]int{a, b})
	}
	return pairs
}
