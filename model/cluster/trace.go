package cluster

import (
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
)

// EventKind says what a search did.
type EventKind uint8

// The things that a search does.
const (
	Stayed   EventKind = iota // a visit that left the node where it was
	Moved                     // a visit that moved it
	Refined                   // a refinement split the level's clusters into parts
	Merged                    // the groups became the nodes of this level
	Finished                  // nothing merges
	Repeated                  // the cells became the nodes again, in the clusters found so far
	Folded                    // a single cell was put in a larger cluster
)

// Event is one entry in a Trace. Iterations, their levels and their sweeps count from 1.
type Event struct {
	Kind                    EventKind
	Iteration, Level, Sweep int32
	Delta, Q                float64 // ΔQ of the event, and Q after it
	node, to                int32
	at                      int32 // the index of its level in the whole trace
}

// IsVisit reports whether the event is about one node.
func (e Event) IsVisit() bool { return e.Kind == Stayed || e.IsMove() }

// IsMove reports whether the event puts a node in another cluster.
func (e Event) IsMove() bool { return e.Kind == Moved || e.Kind == Folded }

type level struct {
	firstEvent int
	nodeOf     Partition // each cell's node
	members    [][]int   // each node's cells
	start      Partition // each node's cluster before the first visit
	parts      Partition // each node's part after a refinement
}

// Trace records a search so that any moment of it can be shown. A nil Trace
// records nothing.
type Trace struct {
	Events []Event
	levels []level
	result Partition

	graph            *graph.Graph
	gamma            num.Value
	iteration, level int32
	q                float64
}

func newTrace(g *graph.Graph, resolution float64) *Trace {
	return &Trace{graph: g, gamma: num.Float(resolution)}
}

func (t *Trace) record(e Event) {
	t.q += e.Delta
	e.Iteration, e.Level, e.at = t.iteration, t.level, int32(len(t.levels)-1)
	e.Q = t.q
	t.Events = append(t.Events, e)
}

// repeat starts an iteration from these clusters of the cells.
func (t *Trace) repeat(from Partition) {
	if t != nil {
		t.iteration, t.level, t.q = t.iteration+1, 0, ScoreOf(t.graph, from, t.gamma).Q.Float()
	}
}

func (t *Trace) addLevel(nodeOf, start Partition) {
	t.levels = append(t.levels, level{
		firstEvent: len(t.Events), nodeOf: slices.Clone(nodeOf), members: nodeOf.Groups(), start: slices.Clone(start),
	})
}

func (t *Trace) begin(nodeOf, start Partition) {
	if t == nil {
		return
	}
	t.addLevel(nodeOf, start)
	switch t.level++; {
	case t.level > 1:
		t.record(Event{Kind: Merged})
	case t.iteration > 1:
		t.record(Event{Kind: Repeated})
	}
}

// fold records each single cell joining a cluster, from these clusters of the cells.
func (t *Trace) fold(labels Partition, folds []fold) {
	if folds == nil {
		return
	}
	t.addLevel(Singles(len(labels)), labels)
	g, totals := t.graph, make([]float64, labels.Count())
	for i, c := range labels {
		totals[c] += g.Strengths()[i]
	}
	for _, f := range folds {
		link := 0.0
		to, weights := g.Row(f.cell)
		for slot, j := range to {
			if labels[j] == f.cluster {
				link += weights[slot]
			}
		}
		gain := scaledGain(g, f.cell, link, totals[f.cluster], t.gamma.Float())
		t.record(Event{Kind: Folded, Delta: 2 * gain / g.TwoM(), node: int32(f.cell), to: f.cluster})
		labels[f.cell] = f.cluster
		totals[f.cluster] += g.Strengths()[f.cell]
	}
}

func (t *Trace) visited(sweep, node int, from, to int32, delta float64) {
	if t == nil {
		return
	}
	kind := Moved
	if to == from {
		kind, delta = Stayed, 0
	}
	t.record(Event{Kind: kind, Sweep: int32(sweep), Delta: delta, node: int32(node), to: to})
}

func (t *Trace) refined(parts Partition) {
	if t != nil {
		t.levels[len(t.levels)-1].parts = parts
		t.record(Event{Kind: Refined})
	}
}

func (t *Trace) finish(result Partition) {
	if t != nil && len(t.levels) > 0 {
		t.result = result
		t.record(Event{Kind: Finished})
	}
}

// Visited returns the cells of the node that event i visited.
func (t *Trace) Visited(i int) []int {
	e := t.Events[i]
	return t.levels[e.at].members[e.node]
}

// VisitsOf returns the indices of the events that visit the node which holds a cell.
func (t *Trace) VisitsOf(cell int) (events []int) {
	for i, e := range t.Events {
		if e.IsVisit() && t.levels[e.at].nodeOf[cell] == e.node {
			events = append(events, i)
		}
	}
	return events
}

// Moment is the state of a search around one event, in terms of the cells.
type Moment struct {
	Nodes         Partition // the cells that act as one node at this level
	Before, After Partition // the clusters
	Parts         Partition // what a refinement made of them
}

// At replays the level up to event i.
func (t *Trace) At(i int) Moment {
	l := t.levels[t.Events[i].at]
	byCell := func(byNode []int32) Partition { return NewPartition(carry(l.nodeOf, byNode)) }
	clusterOf := slices.Clone(l.start)
	for _, e := range t.Events[l.firstEvent:i] {
		if e.IsMove() {
			clusterOf[e.node] = e.to
		}
	}
	moment := Moment{Nodes: NewPartition(l.nodeOf), Before: byCell(clusterOf)}
	moment.After = moment.Before
	switch e := t.Events[i]; e.Kind {
	case Moved, Folded:
		clusterOf[e.node] = e.to
		moment.After = byCell(clusterOf)
	case Refined:
		moment.Parts = byCell(l.parts)
	case Finished:
		moment.After = t.result
	case Stayed, Merged, Repeated:
	}
	return moment
}
