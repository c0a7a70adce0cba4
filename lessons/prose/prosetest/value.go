package prosetest

import (
	"math"
	"slices"
)

// Value is a set of names, or a number that lies between two bounds. A rounded
// decimal stands for every number that rounds to it.
type Value struct {
	low, high float64
	isSet     bool
	members   []string // sorted
}

// Number returns an exact number.
func Number(x float64) Value { return Value{low: x, high: x} }

// Set returns a set of names.
func Set(members ...string) Value {
	return Value{isSet: true, members: slices.Compact(slices.Sorted(slices.Values(members)))}
}

// between returns the range that holds the bounds, widened by what floating point can lose.
func between(bounds ...float64) Value {
	const loss = 1e-13
	low, high := slices.Min(bounds), slices.Max(bounds)
	return Value{low: low - loss*math.Abs(low), high: high + loss*math.Abs(high)}
}

// Agrees reports whether two values can be the same.
func (v Value) Agrees(other Value) bool {
	if v.isSet || other.isSet {
		return v.isSet == other.isSet && slices.Equal(v.members, other.members)
	}
	slack := 1e-9 * max(1e-3, math.Abs(v.low))
	return v.low <= other.high+slack && other.low <= v.high+slack
}

func (v Value) plus(w Value) Value  { return between(v.low+w.low, v.high+w.high) }
func (v Value) minus(w Value) Value { return between(v.low-w.high, v.high-w.low) }

func (v Value) times(w Value) Value {
	return between(v.low*w.low, v.low*w.high, v.high*w.low, v.high*w.high)
}

// over gives NaN for a division by 0, which agrees with nothing.
func (v Value) over(w Value) Value {
	if w.low <= 0 && w.high >= 0 {
		return Number(math.NaN())
	}
	return v.times(between(1/w.low, 1/w.high))
}

// through applies a function that never falls.
func (v Value) through(rising func(float64) float64) Value {
	return between(rising(v.low), rising(v.high))
}

// size returns |v|: a set's number of members, or a number without its sign.
func (v Value) size() Value {
	switch {
	case v.isSet:
		return Number(float64(len(v.members)))
	case v.low < 0 && v.high > 0:
		return between(0, -v.low, v.high)
	}
	return between(math.Abs(v.low), math.Abs(v.high))
}

func (v Value) union(w Value) Value { return Set(slices.Concat(v.members, w.members)...) }

func (v Value) intersection(w Value) Value {
	isMissing := func(member string) bool { return !slices.Contains(w.members, member) }
	return Set(slices.DeleteFunc(slices.Clone(v.members), isMissing)...)
}
