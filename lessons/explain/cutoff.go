package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Cutoffs tries the simple way to group cells: join every two that are no further apart than one distance.
var Cutoffs = &Pane{
	Name:         "cutoff",
	Terms:        terms(glossary.Cell, glossary.Distance),
	shows:        func(v View) bool { return v.Working.IsSmall() && v.Working.Source.HasDistances() },
	write:        scene.cutoffs,
	IsExperiment: true,
}

// Within returns the pairs that are at most that far apart, and the groups that they join up.
func (w Writer) Within(cutoff num.Value) (pairs [][2]int, groups cluster.Partition) {
	var edges []graph.Edge
	for _, pair := range everyPair(w.Len()) {
		if w.Distances.Between(pair[0], pair[1]).Cmp(cutoff) <= 0 {
			pairs = append(pairs, pair)
			edges = append(edges, graph.Edge{A: int32(pair[0]), B: int32(pair[1]), Weight: 1})
		}
	}
	one := func(graph.Edge) num.Value { return num.Int(1) }
	return pairs, cluster.Components(graph.New(w.Len(), one, edges))
}

// cutoffsToTry returns round distances in equal steps, up to the first that joins all the cells.
func (w Writer) cutoffsToTry() (cutoffs []num.Value) {
	var distances []float64
	for _, pair := range everyPair(w.Len()) {
		distances = append(distances, w.Distances.Between(pair[0], pair[1]).Float())
	}
	slices.Sort(distances)
	joinsAll, _ := slices.BinarySearchFunc(distances, 1, func(d float64, count int) int {
		_, groups := w.Within(num.Float(d))
		return count - groups.Count()
	})
	longest := distances[joinsAll]
	if longest == 0 {
		return []num.Value{{}}
	}
	const mostRows = 9
	step := num.Typed(num.RoundStep(longest / mostRows))
	for count := range mostRows {
		cutoff := step.Mul(num.Int(count + 1))
		cutoffs = append(cutoffs, cutoff)
		if cutoff.Cmp(num.Float(longest)) >= 0 {
			break
		}
	}
	return cutoffs
}

func (s scene) cutoffs() (page Page) {
	cutoffs := s.cutoffsToTry()
	// A row is filled in only when the cursor reaches it, so that each cutoff is seen before its result is read.
	row := s.rowIn(len(cutoffs), 0)
	columns := []Column{numbers("cutoff"), numbers("groups"), numbers("cells alone")}
	page.Table = listOf("one cutoff for all", columns, len(cutoffs), func(r int) []Entry {
		entries := []Entry{given(prose.Plain(cutoffs[r]))}
		if r > row {
			return entries
		}
		_, groups := s.Within(cutoffs[r])
		alone := len(slices.DeleteFunc(groups.Sizes(), func(size int) bool { return size > 1 }))
		return append(entries, computed(prose.Whole(groups.Count()-alone)), computed(prose.Whole(alone)))
	})
	page.Table.selectByRow(s.Place, row)

	pairs, groups := s.Within(cutoffs[row])
	k := s.drawCells()
	for _, pair := range pairs {
		k.add(Edge{From: pair[0], To: pair[1]})
	}
	for c, members := range groups.Groups() {
		if len(members) > 1 {
			k.Regions = append(k.Regions, Region{Nodes: members, Tone: ClusterTone(c)})
		}
	}
	if s.Hide {
		k = s.drawCells()
	}
	k.Key = append(k.Key, Phrase{"cutoff " + cutoffs[row].Plain(), Strong})
	page.Picture = k.Picture
	isJoined := func(i int) bool { return groups.Companions([]int{i}) != nil }
	page.Lines.Headlinef("A cutoff of %s joins %s. Still alone: %s.", prose.Plain(cutoffs[row]),
		prose.Count(len(pairs), "pair"), s.CellList(slices.DeleteFunc(set.UpTo(s.Len()), isJoined)))
	return page
}
