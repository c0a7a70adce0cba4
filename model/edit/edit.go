// Package edit changes one value of a source. Each edit returns a new working
// on a changed copy, and leaves the old one as it was.
package edit

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/layout"
	"snnlab/model/set"
)

// ErrDiagonal refuses an edit of a cell's distance to itself.
var ErrDiagonal = errors.New("a cell's distance to itself is always 0; select an entry off the diagonal")

func edited(ctx context.Context, w *model.Working, change func(*model.Source)) (*model.Working, error) {
	positions, err := model.LayoutStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	source := *w.Source
	source.Values = slices.Clone(source.Values)
	source.Form, source.Account = "edited", model.Account{}
	change(&source)
	// Only a picture that is drawn from the coordinates should follow an edit.
	isFromCoordinates := positions.Placement == layout.ToScale || positions.Placement == layout.Components
	if !isFromCoordinates || !source.HasCoordinates() {
		source.Layout = positions.Points
	}
	settings := w.Settings
	if source.Kind == model.Lists {
		settings.K = source.LongestList()
	}
	return model.New(&source, settings)
}

// Coordinate sets one coordinate of cell i.
func Coordinate(ctx context.Context, w *model.Working, i, axis int, value float64) (*model.Working, error) {
	if err := model.CheckValue(value); err != nil {
		return nil, err
	}
	return edited(ctx, w, func(s *model.Source) { s.Row(i)[axis] = value })
}

// Distance sets d(i,j) and its mirror entry. There may be no coordinates that fit
// the result, so a source of coordinates becomes its table of distances.
func Distance(ctx context.Context, w *model.Working, i, j int, value float64) (*model.Working, error) {
	const mostConverted = 1000
	if err := model.CheckAmount(value); err != nil {
		return nil, err
	}
	switch {
	case i == j:
		return nil, ErrDiagonal
	case w.Source.HasCoordinates() && w.Len() > mostConverted:
		return nil, fmt.Errorf("above %d cells, edit the coordinates and not their distances", mostConverted)
	}
	return edited(ctx, w, func(s *model.Source) {
		if s.HasCoordinates() {
			s.Kind = model.Distances
			s.Axes = nil
			s.Values = everyDistance(w)
		}
		s.Row(i)[j], s.Row(j)[i] = value, value
	})
}

func everyDistance(w *model.Working) []float64 {
	values := make([]float64, 0, w.Len()*w.Len())
	for i := range w.Len() {
		for j := range w.Len() {
			values = append(values, w.Distances.Between(i, j).Float())
		}
	}
	return values
}

// Weight sets an edge of a source of weights; 0 removes it.
func Weight(ctx context.Context, w *model.Working, i, j int, value float64) (*model.Working, error) {
	if err := model.CheckAmount(value); err != nil {
		return nil, err
	}
	return edited(ctx, w, func(s *model.Source) { s.Edges = withEdges(s.Edges, graph.NewEdge(i, j, value)) })
}

func withEdges(edges []graph.Edge, changes ...graph.Edge) []graph.Edge {
	for _, change := range changes {
		edges = graph.WithEdge(edges, change)
	}
	edges = graph.Positive(edges)
	slices.SortFunc(edges, graph.CompareEdges)
	return edges
}

// WithHandEdges returns a source of weights with those edges in it. Any other
// source has no place for an edge, and is returned as it is.
func WithHandEdges(source *model.Source, byHand []graph.Edge) *model.Source {
	if source.Kind != model.Weights || len(byHand) == 0 {
		return source
	}
	changed := *source
	changed.Edges = withEdges(source.Edges, byHand...)
	return &changed
}

// List sets cell i's list in a source of lists.
func List(ctx context.Context, w *model.Working, i int, cells []int) (*model.Working, error) {
	if slices.Contains(cells, i) || len(set.Of(cells...)) < len(cells) {
		return nil, errors.New("a list holds other cells, each once")
	}
	return edited(ctx, w, func(s *model.Source) {
		s.Lists = slices.Clone(s.Lists)
		s.Lists[i] = set.Convert[int32](cells)
	})
}
