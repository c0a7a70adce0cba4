package session

import (
	"context"
	"errors"
	"math"

	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/num"
)

// PointMove is a new value for one coordinate of one cell.
type PointMove struct {
	Cell, Axis int
	To         num.Value
}

// NudgeSize returns how far one step moves a point. It is a power of ten that takes a point
// across the wider of the first two coordinates in 5 to 50 steps.
func NudgeSize(source *model.Source) num.Value {
	widest := 0.0
	for axis := range min(2, len(source.Axes)) {
		low, high := math.Inf(1), math.Inf(-1)
		for i := range source.Len() {
			low, high = min(low, source.Row(i)[axis]), max(high, source.Row(i)[axis])
		}
		widest = max(widest, high-low)
	}
	if widest == 0 {
		return num.Int(1)
	}
	return num.Typed(math.Pow10(int(math.Floor(math.Log10(widest / 5)))))
}

// Nudged returns the move that takes the selected point some distance along an axis. It changes nothing.
func (w *Walk) Nudged(axis int, distance num.Value) (PointMove, error) {
	source := w.Working().Source
	if axis >= len(source.Axes) {
		return PointMove{}, errors.New("this table has one coordinate, so a point moves only left and right")
	}
	from := num.Typed(source.Row(w.View.A)[axis])
	return PointMove{Cell: w.View.A, Axis: axis, To: from.Add(distance)}, nil
}

// MovePoint makes a move.
func (w *Walk) MovePoint(ctx context.Context, move PointMove) error {
	next, err := edit.Coordinate(ctx, w.Working(), move.Cell, move.Axis, move.To.Float())
	if err == nil {
		w.Change(next)
	}
	return err
}
