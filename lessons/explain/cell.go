package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Cell shows why the selected cell is in its cluster, and why it is apart from another.
var Cell = &Pane{
	Name: "cell", Terms: append(terms(glossary.Gain), scoreTerms...), write: withEdges(scene.cell),
}

// standing is where one cell stands: the clusters that it could be in, and then its neighbors.
type standing struct {
	scene
	move      cluster.Move
	choices   []cluster.Gain // its own cluster, the others by their ΔQ, and perhaps standing alone
	neighbors []int          // by weight
}

func (s scene) standing() standing {
	move, others := s.weigh(s.Score.Partition, []int{s.A})
	st := standing{scene: s, move: move, choices: append([]cluster.Gain{move.Stay}, others...)}
	if move.Stay.Nodes != nil {
		st.choices = append(st.choices, cluster.Gain{})
	}
	st.neighbors = set.Convert[int](s.Graph.Neighbors(s.A))
	if s.B != s.A && !slices.Contains(st.neighbors, s.B) {
		st.neighbors = append(st.neighbors, s.B)
	}
	heavier := func(i, j int) int { return s.Graph.Weight(s.A, j).Cmp(s.Graph.Weight(s.A, i)) }
	slices.SortStableFunc(st.neighbors, heavier)
	return st
}

func (s scene) cell() (page Page) {
	st := s.standing()
	columns := []Column{words(s.Name(s.A)), words("cluster"), numbers("weight"), numbers("ΔQ")}
	t := listOf("one cell's links", columns, len(st.choices)+len(st.neighbors), st.row)
	start := 0
	if s.B != s.A {
		start = len(st.choices) + slices.Index(st.neighbors, s.B)
	}
	t.selectByRow(s.Place, s.rowIn(t.Rows, start))
	t.Focus = t.Columns - 1

	selected, target := []int{s.A}, -1
	if t.Row < len(st.choices) {
		page.Lines = st.choiceLines(t.Row)
		if nodes := st.choices[t.Row].Nodes; nodes != nil {
			target = int(s.Score.Partition[nodes[0]])
		}
	} else {
		other := st.neighbors[t.Row-len(st.choices)]
		page.Lines = st.pairLines(other)
		selected, target = append(selected, other), int(s.Score.Partition[other])
	}
	moved := s.Score.Partition.Moved([]int{s.A}, target)
	if !moved.Equal(s.Score.Partition) {
		t.ApplyHelp = "make the move"
		t.Apply = func(settings *model.Settings) { settings.Partition = moved }
	}
	page.Lines.Add(s.fullNames(selected...))
	k := s.drawGraph(selected...).colour(s.Score.Partition)
	if k.Scatter {
		k.addOwnEdges()
	}
	page.Table, page.Picture = t, k.Picture
	return page
}

func (st standing) clusterOf(cell int) Entry { return st.clusterEntry(int(st.Score.Partition[cell])) }

func (st standing) row(r int) []Entry {
	if r >= len(st.choices) {
		j := st.neighbors[r-len(st.choices)]
		return []Entry{given(st.Cell(j)), st.clusterOf(j), given(prose.Short(st.Graph.Weight(st.A, j)))}
	}
	choice := st.choices[r]
	link, delta := computed(prose.Short(choice.Link)), st.move.Delta(choice)
	change := Entry{Text: smallText(delta).String()}
	if delta.Float() > 0 {
		change.Tone = Good
	}
	switch {
	case r == 0:
		return []Entry{heading("stay in"), st.clusterOf(st.A), link, faint("0")}
	case choice.Nodes == nil:
		return []Entry{heading("be alone"), blank, blank, change}
	}
	return []Entry{heading("move to"), st.clusterOf(choice.Nodes[0]), link, change}
}

// smallText writes a ΔQ, which on real data is far below 0.01.
func smallText(v num.Value) prose.Text {
	if _, isFraction := v.Fraction(); isFraction {
		return prose.Short(v)
	}
	return prose.Fixed(v, scorePlaces)
}

func (st standing) named(cell int) prose.Text {
	return st.cluster(st.Scored, int(st.Score.Partition[cell]))
}

// verdict says whether a move of the cell would raise Q.
func (st standing) verdict() prose.Text {
	best := slices.MaxFunc(st.choices, func(a, b cluster.Gain) int { return a.Value.Cmp(b.Value) })
	switch delta := st.move.Delta(best); {
	case delta.Float() <= 0:
		return prose.Textf("No move raises [Q].")
	case best.Nodes == nil:
		return prose.Textf("[Q] would be higher by %s if it were alone.", smallText(delta))
	default:
		return prose.Textf("[Q] would be higher by %s with it in %s.", smallText(delta), st.named(best.Nodes[0]))
	}
}

func (st standing) choiceLines(r int) (lines prose.Lines) {
	choice := st.choices[r]
	switch delta := st.move.Delta(choice); {
	case r == 0 && st.Graph.IsAlone(st.A):
		lines.Headlinef("%s has no [edge], so moving it adds no [weight] to any [cluster].", st.Cell(st.A))
		return lines
	case r == 0:
		lines.Headlinef("%s is in %s, with %s of its [strength] of %s. %s",
			st.Cell(st.A), st.named(st.A), prose.Short(choice.Link), prose.Short(st.move.Strength), st.verdict())
		const mostShown = 3
		others := slices.DeleteFunc(slices.Clone(st.choices[1:]), func(g cluster.Gain) bool { return g.Nodes == nil })
		lines.Add(st.gainLinesOf(st.move, others[:min(len(others), mostShown)], st.group)...)
	case choice.Nodes == nil:
		lines.Headlinef("Alone, %s would change [Q] by %s.", st.Cell(st.A), smallText(delta))
		lines.Add(st.gainLinesOf(st.move, nil, st.group)...)
	default:
		lines.Headlinef("In %s, %s would change [Q] by %s.", st.named(choice.Nodes[0]), st.Cell(st.A), smallText(delta))
		lines.Add(st.gainLinesOf(st.move, []cluster.Gain{choice}, st.group)...)
	}
	return lines
}

// group names the cells of a cluster, from which the moving ones have been taken.
func (st standing) group(cells []int) prose.Text {
	if st.IsSmall() {
		return st.Group(cells)
	}
	return st.named(cells[0])
}

// pairLines says why the cell and another are together, or apart.
func (st standing) pairLines(other int) (lines prose.Lines) {
	partition := st.Score.Partition
	edge := prose.Chain(st.Call("w", st.A, other), prose.Fraction(st.Graph.Weight(st.A, other)))
	if partition[other] == partition[st.A] {
		lines.Headlinef("%s and %s are both in %s; %s.", st.Cell(st.A), st.Cell(other), st.named(other), edge)
		lines.Sayf("One [edge] never decides. A cell goes where its [weights] add up to more than chance predicts.")
		return lines
	}
	there, back := st.move.Joining(other), st.newMove(partition, []int{other})
	whole := st.newMove(partition, st.Score.Terms[partition[st.A]].Nodes)
	merged := whole.Joining(other)
	lines.Headlinef("%s is in %s and %s in %s, and %s.",
		st.Cell(st.A), st.named(st.A), st.Cell(other), st.named(other), edge)
	lines.Sayf("[ΔQ] is %s if %s moves, %s if %s moves, and %s if the two clusters merge.",
		smallText(st.move.Delta(there)), st.Cell(st.A), smallText(back.Delta(back.Joining(st.A))), st.Cell(other),
		smallText(merged.Value))
	chance := whole.Strength.Mul(merged.Tot).Div(whole.M.Mul(num.Two))
	lines.Sayf("The [weight] between them is %s. A merge needs more than [γ] times the %s expected by chance.",
		prose.Short(merged.Link), prose.Short(chance))
	lines.Add(st.gainLinesOf(st.move, []cluster.Gain{there}, st.group)...)
	return lines
}
