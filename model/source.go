// Package model turns a source and settings into the working: neighbor lists,
// candidate edges, weights, clusters and their sums, all as data.
package model

import (
	"fmt"
	"strings"

	"snnlab/model/cluster"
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
	MaxCells       = 200_000    // from coordinates, lists or an edge list
	MaxMatrixCells = 5_000      // from a square table of distances or weights
	MaxValues      = 25_000_000 // numbers in one table
	// Between these magnitudes no square overflows or vanishes.
	MaxMagnitude = 1e100
	MinMagnitude = 1e-100
)

// Point is a position in a picture; y grows upward.
type Point struct{ X, Y float64 }

// Source is a table of cells. It is never changed once made.
type Source struct {
	Name  string   // what opens it: a built-in name, a code or a path
	Kind  Kind     // which of the next three fields holds the data
	Cells []string // distinct, non-empty names that have passed through Printable

	Values []float64      // row by row: n × n distances, or n × len(Axes) coordinates
	Lists  [][]int32      // each cell's neighbors, nearest first, never itself
	Edges  []cluster.Edge // each pair once, in order; a loop's weight is w, not 2w

	Axes      []string // the names of the coordinates
	Labels    []string // an optional label for each cell
	LabelName string   // the heading of the labels

	Form    string    // how the table was written, such as "lower triangle"
	Layout  []Point   // optional positions, for drawing only
	Credit  string    // whose data this is
	Opening *Settings // the settings that it opens with, if it has its own
}

// Len returns the number of cells.
func (s *Source) Len() int { return len(s.Cells) }

// HasDistances reports whether the source starts at the first stage.
func (s *Source) HasDistances() bool { return s.Kind == Distances || s.Kind == Coordinates }

// Row returns cell i's coordinates, or its distances to every cell.
func (s *Source) Row(i int) []float64 {
	width := len(s.Values) / s.Len()
	return s.Values[i*width : (i+1)*width]
}

// Reading says how the source was read: "5 cells, distances, lower triangle".
func (s *Source) Reading() string {
	parts := []string{fmt.Sprintf("%d cells", s.Len()), string(s.Kind)}
	switch {
	case s.Kind == Lists:
		parts[1] = "neighbor lists"
	case s.Kind == Coordinates && len(s.Axes) == 1:
		parts[1] = "1 coordinate"
	case s.Kind == Coordinates:
		parts[1] = fmt.Sprintf("%d coordinates", len(s.Axes))
	}
	if s.Form != "" {
		parts = append(parts, s.Form)
	}
	return strings.Join(parts, ", ")
}
