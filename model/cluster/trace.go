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
)

// Event is one entry in a Trace. Levels and sweeps count from 1.
type Event struct {
	Kind         EventKind
	Level, Sweep int32
	Delta, Q     float64 // ΔQ of the event, and Q after it
	node, to     int32
}

// IsVisit reports whether the event is a visit to one node.
func (e Event) IsVisit() bool { return e.Kind == Stayed || e.Kind == Moved }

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
	q      float64
}

func (t *Trace) record(e Event) {
	t.q += e.Delta
	e.Level = int32(len(t.levels))
	e.Q = t.q
	t.Events = append(t.Events, e)
}

func (t *Trace) begin(g *graph.Graph, nodeOf, start Partition, resolution float64) {
	if t == nil {
		return
	}
	t.levels = append(t.levels, level{
		firstEvent: len(t.Events),
		nodeOf:     slices.Clone(nodeOf),
		members:    nodeOf.Groups(),
		start:      start,
	})
	t.q = ScoreOf(g, start, num.Float(resolution)).Q.Float()
	if len(t.levels) > 1 {
		t.record(Event{Kind: Merged})
	}
}

func (t *Trace) visited(sweep, node int, from, to int32, delta float64) {
	if t == nil {
		return
	}
	kind := Moved
	if to == from {
		kind = Stayed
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
	return t.levels[e.Level-1].members[e.node]
}

// Moment is the state of a search around one event, in terms of the cells.
type Moment struct {
	Nodes         Partition // the cells that act as one node at this level
	Before, After Partition // the clusters
	Parts         Partition // what a refinement made of them
}

// At replays the level up to event i.
func (t *Trace) At(i int) Moment {
	l := t.levels[t.Events[i].Level-1]
	byCell := func(byNode []int32) Partition {
		labels := make([]int32, len(l.nodeOf))
		for cell, node := range l.nodeOf {
			labels[cell] = byNode[node]
		}
		return NewPartition(labels)
	}
	clusterOf := slices.Clone(l.start)
	for _, e := range t.Events[l.firstEvent:i] {
		if e.Kind == Moved {
			clusterOf[e.node] = e.to
		}
	}
	moment := Moment{Nodes: NewPartition(l.nodeOf), Before: byCell(clusterOf)}
	moment.After = moment.Before
	switch e := t.Events[i]; e.Kind {
	case Moved:
		clusterOf[e.node] = e.to
		moment.After = byCell(clusterOf)
	case Refined:
		moment.Parts = byCell(l.parts)
	case Finished:
		moment.After = t.result
	case Stayed, Merged:
	}
	return moment
}
