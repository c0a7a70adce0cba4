package model

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"snnlab/model/cluster"
)

// Each edit returns a new working on a changed copy of the source.

func (w *Working) edit(change func(*Source)) (*Working, error) {
	source := *w.Source
	source.Values, source.Form = slices.Clone(source.Values), "edited"
	// Only a picture that is drawn from the coordinates should follow an edit.
	if layout := w.Layout(); layout.Placement != ToScale && layout.Placement != Components {
		source.Layout = layout.Points
	}
	change(&source)
	settings := w.Settings
	if source.Kind == Lists {
		settings.K = source.longestList()
	}
	return New(&source, settings)
}

// CheckValue says why a number cannot stand in a table, if it cannot.
func CheckValue(value float64, mayBeNegative bool) error {
	switch size := math.Abs(value); {
	case value < 0 && !mayBeNegative:
		return errors.New("it cannot be negative; give 0 or more")
	case size > MaxMagnitude || size != 0 && size < MinMagnitude:
		return fmt.Errorf("it is outside the limits of %g to %g", MinMagnitude, MaxMagnitude)
	}
	return nil
}

// WithCoordinate sets one coordinate of cell i.
func (w *Working) WithCoordinate(i, axis int, value float64) (*Working, error) {
	if err := CheckValue(value, true); err != nil {
		return nil, err
	}
	return w.edit(func(s *Source) { s.Row(i)[axis] = value })
}

// WithDistance sets d(i,j) and its mirror entry. No coordinates need fit the
// result, so a source of coordinates becomes its table of distances.
func (w *Working) WithDistance(i, j int, value float64) (*Working, error) {
	const mostConverted = 1000
	switch err := CheckValue(value, false); {
	case err != nil:
		return nil, err
	case i == j:
		return nil, errors.New("a cell's distance to itself is always 0; select an entry off the diagonal")
	case w.Source.Kind == Coordinates && w.Len() > mostConverted:
		return nil, fmt.Errorf("above %d cells, edit the coordinates and not their distances", mostConverted)
	}
	return w.edit(func(s *Source) {
		if s.Kind == Coordinates {
			s.Kind, s.Axes, s.Layout = Distances, nil, w.Layout().Points
			s.Values = make([]float64, 0, w.Len()*w.Len())
			for at := range cap(s.Values) {
				s.Values = append(s.Values, w.Distance(at/w.Len(), at%w.Len()).Float())
			}
		}
		s.Row(i)[j], s.Row(j)[i] = value, value
	})
}

// WithWeight sets an edge of a source of weights; 0 removes it.
func (w *Working) WithWeight(i, j int, value float64) (*Working, error) {
	if err := CheckValue(value, false); err != nil {
		return nil, err
	}
	return w.edit(func(s *Source) {
		s.Edges = slices.DeleteFunc(Settings{Edges: s.Edges}.WithEdge(i, j, value).Edges, func(e cluster.Edge) bool { return e.Weight == 0 })
		slices.SortFunc(s.Edges, cluster.CompareEdges)
	})
}

// WithList sets cell i's list in a source of lists.
func (w *Working) WithList(i int, cells []int) (*Working, error) {
	if slices.Contains(cells, i) || len(Unite(cells, nil)) < len(cells) {
		return nil, errors.New("a list holds other cells, each once")
	}
	return w.edit(func(s *Source) {
		s.Lists = slices.Clone(s.Lists)
		s.Lists[i] = nil
		for _, j := range cells {
			s.Lists[i] = append(s.Lists[i], int32(j))
		}
	})
}
