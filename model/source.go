// Package model wires the pipeline together. A Source and its Settings make a
// Working, whose stages call the packages below: distance, graph and cluster.
package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/layout"
	"snnlab/model/limit"
)

// Kind says what a source holds, and so at which stage it enters the working.
type Kind string

// The kinds of source, spelled as --input takes them.
const (
	Distances   Kind = "distances"
	Coordinates Kind = "coordinates"
	Lists       Kind = "lists"
	Weights     Kind = "weights"
)

// Kinds lists every kind of source.
var Kinds = []Kind{Distances, Coordinates, Lists, Weights}

// Limits on a source. Input past them is refused before memory is spent on it.
const (
	MaxCells       = limit.Cells  // from coordinates, lists or an edge list
	MaxMatrixCells = 5_000        // from a square table of distances or weights
	MaxValues      = limit.Values // numbers in one table
	// Between these magnitudes no square overflows or vanishes.
	MaxMagnitude = 1e100
	MinMagnitude = 1e-100
)

// CheckValue says why a number cannot stand in a table, if it cannot.
func CheckValue(value float64) error {
	size := math.Abs(value)
	if size > MaxMagnitude || size != 0 && size < MinMagnitude {
		return fmt.Errorf("it is outside the limits of %g to %g", MinMagnitude, MaxMagnitude)
	}
	return nil
}

// CheckAmount is CheckValue for a distance or a weight, which cannot be negative.
func CheckAmount(value float64) error {
	if value < 0 {
		return errors.New("it cannot be negative; give 0 or more")
	}
	return CheckValue(value)
}

// Source is a table of cells. It is never changed once made.
type Source struct {
	Name  string   // what opens it: a built-in name, a code or a path
	Kind  Kind     // which of the next three fields holds the data
	Cells []string // distinct, non-empty names that have passed through Printable

	Values []float64    // row by row: n × n distances, or n × len(Axes) coordinates
	Lists  [][]int32    // each cell's neighbors, nearest first, never itself
	Edges  []graph.Edge // each pair once, in order; a loop's weight is w, not 2w

	Axes         []string      // the names of the coordinates
	LabelColumns []LabelColumn // the first is the one that is shown
	Measures     []Measure
	Layout       []layout.Point // optional positions, for drawing only
	LayoutAxes   []string       // the headings of the positions, if they are columns of the table

	Form    string // how the table was written, such as "lower triangle"
	Account Account
	Credit  Credit
	Opening *Settings // the settings that it opens with, if it has its own
}

// LabelColumn gives each cell a label, such as its type.
type LabelColumn struct {
	Name   string
	Labels []string
}

// Credit says whose data a source is. The zero Credit says nothing.
type Credit struct {
	Origin string // short enough for a figure; it has no full stop
	Detail string // whole sentences
}

func (c Credit) String() string {
	if c.Origin == "" {
		return ""
	}
	return c.Origin + ". " + c.Detail
}

// Len returns the number of cells.
func (s *Source) Len() int { return len(s.Cells) }

// HasCoordinates reports whether the distances are computed from coordinates.
func (s *Source) HasCoordinates() bool { return s.Kind == Coordinates }

// HasDistances reports whether the source gives distances or coordinates.
func (s *Source) HasDistances() bool { return s.Kind == Distances || s.Kind == Coordinates }

// HasLists reports whether the cells have neighbor lists, given or found.
func (s *Source) HasLists() bool { return s.Kind != Weights }

// HasLabels reports whether each cell came with a label.
func (s *Source) HasLabels() bool { return len(s.LabelColumns) > 0 }

// Labels returns each cell's label, or nil if the cells have none.
func (s *Source) Labels() []string { return s.shownLabels().Labels }

// LabelName returns the heading of the labels.
func (s *Source) LabelName() string { return s.shownLabels().Name }

func (s *Source) shownLabels() LabelColumn {
	if !s.HasLabels() {
		return LabelColumn{}
	}
	return s.LabelColumns[0]
}

// Row returns cell i's coordinates, or its distances to every cell.
func (s *Source) Row(i int) []float64 {
	width := len(s.Values) / s.Len()
	return s.Values[i*width : (i+1)*width]
}

// LongestList returns the length of the longest given list, which stands in for k.
func (s *Source) LongestList() int {
	return len(slices.MaxFunc(s.Lists, func(a, b []int32) int { return len(a) - len(b) }))
}

// links yields the two cells of each given edge, and of each arrow of the given lists.
func (s *Source) links(yield func(a, b int32) bool) {
	for _, e := range s.Edges {
		if !yield(e.A, e.B) {
			return
		}
	}
	for i, list := range s.Lists {
		for _, j := range list {
			if !yield(int32(i), j) {
				return
			}
		}
	}
}
