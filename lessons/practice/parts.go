package practice

import (
	"fmt"

	"snnlab/lessons/explain"
)

func (p *Problem) names() explain.Names { return explain.NewNames(p.Working.Source, true) }

func (p *Problem) addList(i int) {
	p.add(p.names().Of("N", i), "Read along the cell's row, skip its own 0, and take the k smallest.",
		"Which are the %s of %s?", explain.Count(p.Working.Settings.K, "nearest neighbor"), p.names().Name(i))
}

func (p *Problem) poseNeighbors(d Dice) {
	w, names := p.Working, p.names()
	i := d.Roll(w.Len())
	p.Goal = "Find the neighbors of " + names.Name(i) + "."
	// The two distances on either side of the cut decide the list.
	for _, j := range w.Nearest(i)[w.Settings.K-1 : min(w.Settings.K+1, w.Len()-1)] {
		p.add(names.Of("d", i, j), "Take the difference in x and the difference in y, then combine them as the metric says.",
			"What is the %s distance from %s to %s?", w.Settings.Metric, names.Name(i), names.Name(j))
	}
	p.addList(i)
}

func (p *Problem) poseEdges(d Dice) {
	pair, names, rule := oneOf(d, oneSided(p.Working)), p.names(), p.Working.Settings.Symmetrize
	p.Goal = fmt.Sprintf("Find the candidate edges under %s.", rule)
	p.add(names.Of("candidate", pair.A, pair.B), "Look for each cell in the other's list, then apply the rule.",
		"Is %s a candidate under %s?", names.Pair(pair.A, pair.B), rule)
	p.add("edges", "Go through the lists in order, and write each pair only once.", "Which pairs are candidates under %s?", rule)
}

func (p *Problem) poseWeights(d Dice) {
	pair, names, s := oneOf(d, telling(p.Working)), p.names(), p.Working.Settings
	a, b := names.Name(pair.A), names.Name(pair.B)
	p.Goal = fmt.Sprintf("Weigh the edge %s.", names.Pair(pair.A, pair.B))
	sets := "Self is off, so each set is just the list."
	if s.Self {
		sets = "Self is on, so add each cell to its own list first."
	}
	if s.Weight.UsesSets() {
		p.add(names.Of("shared", pair.A, pair.B), sets, "Which cells are in both %s's set and %s's?", a, b)
		p.add(names.Of("union", pair.A, pair.B), sets, "Which cells are in either set?")
	}
	p.add(names.Of("w", pair.A, pair.B), sets, "What is the %s weight of %s?", s.Weight, names.Pair(pair.A, pair.B))
}

func (p *Problem) addTotal() {
	p.add("m", "Add every edge's weight once.", "What is m, the total weight of the edges?")
}

func (p *Problem) addTot(cells []int) {
	set := p.names().Group(cells)
	p.add("tot("+set+")", "Add the members' strengths; an edge that leaves the cluster counts too.", "What is Σtot for %s?", set)
}

func (p *Problem) poseModularity() {
	groups, names := p.Working.Partition().Groups(), p.names()
	first, second := names.Group(groups[0]), names.Group(groups[1])
	p.Goal = fmt.Sprintf("Score the partition %s %s.", first, second)
	p.addTotal()
	p.add("in("+first+")", "Add the edges inside the cluster, then double the sum.", "What is Σin for %s?", first)
	p.addTot(groups[0])
	p.add("Q("+first+","+second+")", "For each cluster take "+explain.TermFormula+", and add the two.", "What is Q for %s %s?", first, second)
}

func (p *Problem) poseMove(d Dice) {
	pair, names := oneOf(d, crossing(p.Working)), p.names()
	node, other := pair.A, pair.B
	if d.Roll(2) == 1 {
		node, other = other, node
	}
	partition := p.Working.Partition()
	target := partition.Groups()[partition[other]]
	p.Goal = fmt.Sprintf("With the clusters %s, weigh moving %s.", names.Partition(partition), names.Name(node))
	p.addTotal()
	p.add(names.Of("strength", node), "Add the weights of the edges at that cell.", "What is the strength of %s?", names.Name(node))
	p.addTot(target)
	p.add(fmt.Sprintf("dQ(%s -> %s)", names.Name(node), names.Group(target)),
		"Work out "+explain.GainFormula+" for the new cluster, and for the old one without the cell. Subtract.",
		"What is ΔQ if %s moves to %s?", names.Name(node), names.Group(target))
}
