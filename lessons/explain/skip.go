package explain

import (
	"snnlab/model/cluster"
)

// Skip is a way to jump through the algorithm's events. It reports whether to
// stop at an event, given the one before it.
type Skip func(event, previous cluster.Event) bool

// The things that a key can skip to.
var (
	ToLevel Skip = func(event, previous cluster.Event) bool {
		return event.Level != previous.Level || event.Iteration != previous.Iteration
	}
	ToSweep Skip = func(event, previous cluster.Event) bool {
		return ToLevel(event, previous) || event.Sweep != previous.Sweep
	}
	ToMove Skip = func(event, previous cluster.Event) bool {
		return ToLevel(event, previous) || event.Kind != cluster.Stayed
	}
)

// From returns the place of the next such event, or with direction −1 of the one before.
func (stopsAt Skip) From(place Place, trace *cluster.Trace, direction int) Place {
	last := len(trace.Events) - 1
	row := max(place.Row, 1) - 1 + direction
	for row > 0 && row < last && !stopsAt(trace.Events[row], trace.Events[row-1]) {
		row += direction
	}
	place.Row = max(0, min(row, last)) + 1
	return place
}
