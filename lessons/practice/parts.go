package practice

import (
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
	"snnlab/model/mark"
)

// poser writes the parts of problems on one table.
type poser struct {
	explain.Writer
	// isBalanced makes yes as likely as no under every rule. A worksheet cannot have it, since its seeds are fixed.
	isBalanced bool
}

// newPart starts a part that is worked out on one step, from the givens of another.
func newPart(q mark.Question, written prose.Text, givens, worked *explain.Step) Part {
	q.Text = written.String()
	place := explain.Place{A: q.A, B: q.B}
	if q.Groups != nil {
		place.A = q.Groups[0][0]
	}
	return Part{Question: q, Givens: place.At(givens), Worked: place.At(worked)}
}

// newSum starts a part that is asked and worked out on the table of sums.
func newSum(q mark.Question, written prose.Text) Part {
	return newPart(q, written, explain.Modularity, explain.Modularity)
}

func (p Part) asking(prompt, hint prose.Text) Part {
	p.Prompt, p.Hint = prompt, hint
	return p
}

func (p poser) neighbors(d Dice) (goal prose.Text, parts []Part) {
	i, k := d.Roll(p.Len()), p.Settings.K
	// The two distances on either side of the cut decide the list.
	for _, j := range p.Lists.Sorted(i)[k-1 : min(k+1, p.Len()-1)] {
		part := newPart(mark.Distance.Of(i, j), p.Call("d", i, j), explain.Distances, explain.Distances)
		part.Givens.Pane = explain.Coordinates
		parts = append(parts, part.asking(
			prose.Textf("What is the %s [distance] from %s to %s?", p.Settings.Metric, p.Cell(i), p.Cell(j)),
			prose.Textf("Take the difference in x and the difference in y, then combine them as the [metric] says.")))
	}
	list := newPart(mark.Neighbors.Of(i, i), p.Call("N", i), explain.Distances, explain.Neighbors).asking(
		prose.Textf("Which are the %s of %s?", prose.Count(k, "nearest neighbor"), p.Cell(i)),
		prose.Textf("Read along the cell's row, skip its own 0, and take the [k] smallest."))
	return prose.Textf("Find the [neighbors] of %s.", p.Cell(i)), append(parts, list)
}

func (p poser) edges(d Dice) (goal prose.Text, parts []Part) {
	pair := oneOf(d, oneWayPairs(p.Result))
	if p.isBalanced && d.Roll(2) == 0 { // a pair with the other answer: both chose, or neither did
		others := pairsWhere(p.Result, func(other graph.Pair) bool { return other.Candidate != pair.Candidate })
		pair = oneOf(d, others)
	}
	return p.edgesAround(pair)
}

func (p poser) edgesAround(pair graph.Pair) (goal prose.Text, parts []Part) {
	a, b, rule := pair.A, pair.B, p.Settings.Rule
	return prose.Textf("Find the [candidate] [edges] under %s.", rule), []Part{
		newPart(mark.IsCandidate.Of(a, b), p.Call("candidate", a, b), explain.Neighbors, explain.Edges).asking(
			prose.Textf("Is %s a [candidate] under %s?", p.Pair(a, b), rule),
			prose.Textf("Look for each cell in the other's [list], then apply the rule.")),
		newPart(mark.Candidates.OfGroups(), prose.Words("edges"), explain.Neighbors, explain.Edges).asking(
			prose.Textf("Which pairs are [candidates] under %s?", rule),
			prose.Textf("Go through the [lists] in order, and write each pair only once.")),
	}
}

func (p poser) weights(d Dice) (goal prose.Text, parts []Part) {
	return p.weighing(oneOf(d, partlyOverlapping(p.Result)))
}

func (p poser) weighing(pair graph.Pair) (goal prose.Text, parts []Part) {
	a, b := pair.A, pair.B
	hint := prose.Textf("[Self] is off, so each set is just the [list].")
	if p.Settings.Self {
		hint = prose.Textf("[Self] is on, so add each cell to its own [list] first.")
	}
	add := func(kind *mark.Kind, symbol string, prompt prose.Text) {
		part := newPart(kind.Of(a, b), p.Call(symbol, a, b), explain.Neighbors, explain.Weights)
		parts = append(parts, part.asking(prompt, hint))
	}
	if p.Pairs.WeighSets() {
		add(mark.Shared, "shared", prose.Textf("Which cells are in both %s's set and %s's?", p.Cell(a), p.Cell(b)))
		add(mark.Union, "union", prose.Words("Which cells are in either set?"))
	}
	weight := explain.WeightName(p.Settings.Weight)
	add(mark.Weight, "w", prose.Textf("What is the %s [weight] of %s?", weight, p.Pair(a, b)))
	return prose.Textf("[Weigh] the [edge] %s.", p.Pair(a, b)), parts
}

func totalWeight() Part {
	return newSum(mark.M.OfGroups(), prose.Words("m")).asking(
		prose.Textf("What is [m], the total [weight] of the [edges]?"),
		prose.Textf("Add every edge's weight once."))
}

func (p poser) tot(cells []int) Part {
	return newSum(mark.Tot.OfGroups(cells), prose.Textf("tot(%s)", p.Group(cells))).asking(
		prose.Textf("What is [Σtot] for %s?", p.Group(cells)),
		prose.Textf("Add the members' [strengths]; an edge that leaves the [cluster] counts too."))
}

// joining starts the part that asks for the ΔQ of a cell that joins the target.
func (p poser) joining(node int, target []int) Part {
	return newSum(mark.DeltaQ.OfGroups([]int{node}, target), prose.Textf("dQ(%s -> %s)", p.Cell(node), p.Group(target)))
}

func (p poser) modularity(Dice) (goal prose.Text, parts []Part) {
	return p.scoring(p.Score.Partition.Groups())
}

func (p poser) scoring(groups [][]int) (goal prose.Text, parts []Part) {
	first, second := p.Group(groups[0]), p.Group(groups[1])
	return prose.Textf("Score the [partition] %s %s.", first, second), []Part{
		totalWeight(),
		newSum(mark.In.OfGroups(groups[0]), prose.Textf("in(%s)", first)).asking(
			prose.Textf("What is [Σin] for %s?", first),
			prose.Textf("Add the edges inside the [cluster], then double the sum.")),
		p.tot(groups[0]),
		newSum(mark.Q.OfGroups(groups...), prose.Textf("Q(%s,%s)", first, second)).asking(
			prose.Textf("What is [Q] for %s %s?", first, second),
			prose.Textf("For each [cluster] take %s, and add the two.", explain.TermFormula)),
	}
}

func (p poser) move(d Dice) (goal prose.Text, parts []Part) {
	pair := oneOf(d, crossingEdges(p.Result))
	node, other := pair.A, pair.B
	if d.Roll(2) == 1 {
		node, other = other, node
	}
	partition := p.Score.Partition
	target := partition.Groups()[partition[other]]
	name := p.Cell(node)
	return prose.Textf("With the [clusters] %s, consider moving %s.", p.Groups(partition), name), []Part{
		totalWeight(),
		newSum(mark.Strength.Of(node, node), p.Call("strength", node)).asking(
			prose.Textf("What is the [strength] of %s?", name),
			prose.Textf("Add the [weights] of the edges at that cell.")),
		p.tot(target),
		p.joining(node, target).asking(
			prose.Textf("What is [ΔQ] if %s moves to %s?", name, p.Group(target)),
			prose.Textf("Work out %s for the new cluster, and for the old one without the cell. Subtract.",
				explain.GainFormula)),
	}
}
