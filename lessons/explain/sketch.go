package explain

import (
	"fmt"
	"slices"

	"snnlab/lessons/prose"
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
	k := &sketch{
		scene:     s,
		Extent:    s.layout.Points,
		KeepShape: s.layout.Placement == layout.ToScale,
		Scatter:   s.isLarge(),
		Nodes:     make([]Node, s.Len()),
		Caption:   s.caption(),
	}
	for i, at := range s.layout.Points {
		k.Nodes[i] = Node{At: at, Cell: i, Group: NoGroup}
		if !k.Scatter {
			k.Nodes[i].Name = s.Name(i)
		}
	}
	if !s.NoCursor {
		for _, i := range selected {
			k.Nodes[i].Selected, k.Nodes[i].Name = true, s.Name(i)
		}
	}
	// In a course, colours that the step is not about would only distract.
	wantsColours := s.Known == nil || s.Step.AboutClusters || s.ByLabel
	if k.Scatter && wantsColours {
		k.colour(s.Score.Partition)
	}
	if k.Scatter && k.KeepShape && len(s.Source.Axes) > 1 {
		k.Axes = s.Source.Axes[:2]
	}
	return k
}

// NotToScale is the caption of a diagram.
const NotToScale = "a diagram, not to scale"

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
	return NotToScale
}

// add adds an edge, marked if it is the selected pair's.
func (k *sketch) add(e Edge) {
	from, to := k.Nodes[e.From], k.Nodes[e.To]
	isUnmarked := e.Tone == Plain || e.Tone == Faint
	if from.Selected && to.Selected && isUnmarked {
		e.Tone = Selected
	}
	k.Edges = append(k.Edges, e)
}

// addCompared adds an edge that exists now or did before the last change, and marks it if that differs.
func (k *sketch) addCompared(e Edge, is, was bool) {
	if k.scene.before == nil {
		was = is
	}
	added, removed := "new", "removed"
	if k.scene.Comparison != nil {
		added, removed = "only on this side", "only on the other"
	}
	switch {
	case is && was:
		k.add(e)
	case is:
		e.Tone = Changed
		e.Label = "+" + e.Label
		k.add(e)
		k.explain(Phrase{"+ " + added, Changed})
	case was:
		k.add(Edge{From: e.From, To: e.To, Label: "×", Tone: Removed, Dashed: true})
		k.explain(Phrase{"× " + removed, Removed})
	}
}

// addDropped adds a pair that the step rejects, and says why.
func (k *sketch) addDropped(a, b int, why string) {
	k.add(Edge{From: a, To: b, Label: "×", Tone: Faint, Dashed: true})
	k.explain(Phrase{"× " + why, Faint})
}

func (k *sketch) explain(mark Phrase) {
	if !slices.Contains(k.Key, mark) {
		k.Key = append(k.Key, mark)
	}
}

// addFan adds, in a scatter, a line from the selected cell to each of the others. If the
// second selected cell is not among them, its line is dashed.
func (k *sketch) addFan(others []int, weigh func(other int) float64) *sketch {
	s := k.scene
	if s.NoCursor {
		return k
	}
	for _, other := range others {
		k.add(Edge{From: s.A, To: other, Weight: weigh(other)})
	}
	if s.B != s.A && k.Nodes[s.B].Selected && !slices.Contains(others, s.B) {
		k.add(Edge{From: s.A, To: s.B, Dashed: true})
	}
	return k
}

func unweighted(int) float64 { return 0 }

// addOwnEdges adds, in a scatter, the selected cell's edges in the final graph.
func (k *sketch) addOwnEdges() {
	s := k.scene
	k.addFan(set.Convert[int](s.Graph.Neighbors(s.A)), func(j int) float64 { return s.Graph.Weight(s.A, j).Float() })
}

// drawGraph draws the final weighted graph around the selected cells.
func (s scene) drawGraph(selected ...int) *sketch {
	k := s.drawCells(selected...)
	isGraphAResult := !s.Step.AboutClusters
	switch {
	case isGraphAResult && s.Hide:
	case !k.Scatter:
		k.addWeights()
	case isGraphAResult && len(selected) > 0:
		k.addOwnEdges()
	}
	return k
}

func (k *sketch) addWeights() {
	// Beside clusters, colour and dots say where an edge lies. Marks for a change would hide that.
	if k.scene.Step.AboutClusters && k.scene.Comparison == nil {
		k.scene.before = nil
	}
	s := k.scene
	for _, pair := range everyPair(s.Len()) {
		a, b := pair[0], pair[1]
		weight := s.Graph.Weight(a, b)
		e := Edge{From: a, To: b, Weight: weight.Float(), Label: shortText(weight)}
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
		return s.drawGraph().uncolour().Picture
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
