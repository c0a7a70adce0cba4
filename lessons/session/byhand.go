package session

import (
	"context"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/num"
)

// MoveCell takes the selected cell to the next cluster, and after the last one
// sets it alone. The walk must have a Page.
func (w *Walk) MoveCell() error {
	cell := w.Page.Place.A
	partition := w.Working().Solved().Score.Partition
	apart := partition.Moved([]int{cell}, -1)
	var stops []int // a member of each cluster that the cell could be in, and last the cell itself
	for _, group := range apart.Groups() {
		if group[0] != cell {
			stops = append(stops, group[0])
		}
	}
	stops = append(stops, cell)
	present := slices.IndexFunc(stops, func(i int) bool { return partition[i] == partition[cell] })
	next := stops[(present+1)%len(stops)]
	if w.View.Step != explain.Modularity {
		w.GoTo(explain.Modularity)
	}
	w.View.A = cell
	return w.vary(func(s *model.Settings) { s.Partition = apart.Moved([]int{cell}, int(apart[next])) })
}

// Field is one value of the source, ready to be typed again.
type Field struct {
	Name, Hint string
	Value      string // as it stands
	// DropsCoordinates is set if a new value turns a table of coordinates into one of distances.
	DropsCoordinates bool

	edited func(ctx context.Context, text string) (*model.Working, error)
}

// Field returns whatever the source is made of at the cursor. The walk must have a Page.
func (w *Walk) Field() (Field, error) {
	r, place := w.Working().Solved(), w.Page.Place
	names := explain.NewNames(r.Source, true)
	a, b := place.A, place.B
	switch {
	case r.Source.Kind == model.Lists:
		return listField(r, names, a), nil
	case r.Source.Kind == model.Weights:
		f := Field{Name: names.Call("w", a, b).String(), Hint: "The new weight; 0 removes the edge."}
		return f.holding(r.Pairs.Of(a, b).Weight, func(ctx context.Context, x float64) (*model.Working, error) {
			return edit.Weight(ctx, r.Working, a, b, x)
		}), nil
	case place.Pane == explain.Coordinates:
		axis := place.Column - 1
		f := Field{Name: r.Source.Axes[axis] + " of " + names.Name(a), Hint: "The new coordinate."}
		value := num.Typed(r.Source.Row(a)[axis])
		return f.holding(value, func(ctx context.Context, x float64) (*model.Working, error) {
			return edit.Coordinate(ctx, r.Working, a, axis, x)
		}), nil
	case a == b:
		return Field{}, edit.ErrDiagonal
	}
	f := Field{Name: names.Call("d", a, b).String(), Hint: "The new distance; its mirror entry changes too."}
	if r.Source.HasCoordinates() {
		f.Hint = "This drops the coordinates and keeps the distances."
		f.DropsCoordinates = true
	}
	return f.holding(r.Distances.Between(a, b), func(ctx context.Context, x float64) (*model.Working, error) {
		return edit.Distance(ctx, r.Working, a, b, x)
	}), nil
}

func listField(r *model.Result, names explain.Names, i int) Field {
	return Field{
		Name:  names.Call("N", i).String(),
		Hint:  "Its neighbors, nearest first, with commas between them.",
		Value: names.Set(r.Lists.Of(i)).String(),
		edited: func(ctx context.Context, text string) (*model.Working, error) {
			cells, err := r.Source.FindSet(text)
			if err != nil {
				return nil, err
			}
			return edit.List(ctx, r.Working, i, cells)
		},
	}
}

// holding completes the field for a number.
func (f Field) holding(value num.Value, with func(context.Context, float64) (*model.Working, error)) Field {
	f.Value = value.Plain()
	f.edited = func(ctx context.Context, text string) (*model.Working, error) {
		x, err := num.Parse(text)
		if err != nil {
			return nil, err
		}
		return with(ctx, x)
	}
	return f
}

// Edit gives a field a new value. Its old text changes nothing, since that may be rounded.
func (w *Walk) Edit(ctx context.Context, field Field, text string) error {
	if text == field.Value {
		return nil
	}
	next, err := field.edited(ctx, text)
	if err == nil {
		w.Change(next)
	}
	return err
}
