package explain

import (
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// This file gives the working for questions that no single row of the walk answers.

func aside(w *model.Working) *writer { return &writer{Names: NewNames(w.Source, true), w: w} }

// Caveats says what bare numbers cannot, about a working whose graph is prepared.
func Caveats(w *model.Working) (caveats []string) {
	p := aside(w)
	if ties := w.Ties(); ties != nil {
		caveats = append(caveats, "the earlier row won a tie at the k-th place for "+p.Cells(ties))
	}
	if standIn, isUsed := w.StandIn(); isUsed {
		caveats = append(caveats, standIn.Decimal()+" stands in for each distance of 0")
	}
	if w.Graph().IsEmpty() {
		caveats = append(caveats, "there are no edges, so Q is undefined. "+p.whyNoEdges())
	}
	return caveats
}

// SetWork compares two cells' sets.
func SetWork(w *model.Working, a, b int) []string {
	p, pair := aside(w), w.Pair(a, b)
	p.saySets(pair, true)
	p.say("In both: %s     In either: %s", p.Set(pair.Shared), p.Set(pair.Union))
	return p.page.Work
}

// GraphWork says how the candidates, or the edges that are kept, come about.
func GraphWork(w *model.Working, kept bool) []string {
	p := aside(w)
	if w.Source.Kind != model.Weights && !p.isLarge() {
		lists := make([]string, w.Len())
		for i := range lists {
			lists[i] = p.neighborSet(i)
		}
		for line := range slices.Chunk(lists, 3) {
			p.say("%s", strings.Join(line, "     "))
		}
		p.say("%s", ruleMeaning(p.w.Settings.Symmetrize))
	}
	if kept {
		p.say("A candidate is kept if its weight is above 0 and not below %s.", num.Typed(w.Settings.Prune).Plain())
	}
	return p.page.Work
}

// LinkWork adds up the matrix's entries between two sets of cells; with no
// second set, those of whole rows.
func LinkWork(w *model.Working, name string, from, to []int) string {
	var entries []num.Value
	isLoop := slices.Equal(from, to)
	for _, i := range from {
		for j := range w.Len() {
			entry := w.Graph().Entry(i, j)
			if isLoop { // a merged node's loop counts each inside edge once
				entry = w.Graph().Weight(i, j)
			}
			if !entry.IsZero() && (to == nil || slices.Contains(to, j) && (j >= i || !isLoop)) {
				entries = append(entries, entry)
			}
		}
	}
	return solved(num.Sum(entries...), name, sum(entries, num.Value.String))
}

// MoveWork works out ΔQ for taking a node out of its cluster and into the one
// that holds the target's cells; with no target, into none.
func MoveWork(w *model.Working, from cluster.Partition, node, target []int) []string {
	p := aside(w)
	move, choice := w.Graph().Move(from, node, w.Gamma()), cluster.Gain{}
	if len(target) > 0 {
		choice = move.Joining(target[0])
	}
	p.sayMove(move, []cluster.Gain{choice})
	return p.page.Work
}

// Reminder gives the rule or formula that a step applies, for a sheet of exercises.
func Reminder(w *model.Working, step Step) string {
	s := w.Settings
	switch step {
	case Neighbors:
		return metricMeanings[s.Metric] + " A cell never lists itself."
	case Edges:
		return ruleMeaning(s.Symmetrize)
	case Weights:
		return weighing(s)
	case Modularity:
		return "Weigh every edge first. m is their sum, Σin counts an inside edge twice, Σtot adds strengths, and each cluster adds " + TermFormula + " to Q."
	default:
		return "ΔQ is g for the new cluster less g for the old, both without the cell, where " + GainFormula +
			", link is the weight between the cell and the cluster, and k is the cell's strength."
	}
}

var weightMeanings = map[model.Weight]string{
	model.Jaccard: "Jaccard is the number of shared cells over the number in the union.",
	model.Count:   "The count is the number of shared cells.",
	model.Inverse: "The inverse weight is 1/d.",
	model.Binary:  "Every candidate weighs 1.",
	model.Rank:    "The rank weight is k − r/2, where r is the smallest sum of a shared cell's two ranks.",
}

func weighing(s model.Settings) string {
	text := weightMeanings[s.Weight]
	if s.Weight.UsesSets() {
		text += pick(s.Self, " Self is on, so each cell is in its own set.", " Self is off, so each set is just the list.")
	}
	return text + pick(s.Prune > 0, " A weight below "+num.Typed(s.Prune).Plain()+" is pruned.", "")
}
