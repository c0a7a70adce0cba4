package distance

import (
	"context"
	"sync"

	"snnlab/model/num"
)

// maxExactDims is the most coordinates for which distances are kept as fractions.
const maxExactDims = 12

// Table gives the distance between any two cells. For a large source of
// coordinates it stores none of them, and measures each when asked.
type Table struct {
	n     int
	given []float64 // n × n; nil for coordinates

	points Points
	metric *Metric
	space  *Space

	exact func() []num.Value // n × n; nil for a large table
}

// Given returns the table of n × n distances, which come row by row.
func Given(n int, distances []float64) *Table {
	t := &Table{n: n, given: distances}
	t.keepExact(func(i, j int) num.Value { return num.Typed(distances[i*n+j]) })
	return t
}

// Measured returns the table of distances between the points.
func Measured(points Points, metric *Metric) (*Table, error) {
	space, err := metric.Embed(points)
	if err != nil {
		return nil, err
	}
	t := &Table{n: space.Len(), points: points, metric: metric, space: space}
	if points.Dims <= maxExactDims {
		t.keepExact(func(i, j int) num.Value { return t.Measure(i, j).Distance })
	}
	return t, nil
}

func (t *Table) keepExact(between func(i, j int) num.Value) {
	if t.n > num.MaxExactCells {
		return
	}
	t.exact = sync.OnceValue(func() []num.Value {
		values := make([]num.Value, t.n*t.n)
		for i := range t.n {
			for j := range i {
				values[i*t.n+j] = between(i, j)
				values[j*t.n+i] = values[i*t.n+j]
			}
		}
		return values
	})
}

// Between returns d(i,j).
func (t *Table) Between(i, j int) num.Value {
	switch {
	case t.exact != nil:
		return t.exact()[i*t.n+j]
	case t.given != nil:
		return num.Float(t.given[i*t.n+j])
	}
	d := t.space.Distance(i, j)
	if d <= min(t.space.Slack[i], t.space.Slack[j]) {
		d = 0
	}
	return num.Float(t.space.toMetric(d))
}

// Measure works out d(i,j) step by step. The table must be Measured.
func (t *Table) Measure(i, j int) Measurement {
	return t.metric.Measure(t.coordinates(i), t.coordinates(j))
}

func (t *Table) coordinates(i int) (values []num.Value) {
	number := num.Typed
	if t.points.Dims > maxExactDims {
		number = num.Float
	}
	for _, x := range t.points.row(i) {
		values = append(values, number(x))
	}
	return values
}

// Rank finds the width nearest other cells of every cell.
func (t *Table) Rank(ctx context.Context, width int) (Ranking, error) {
	if t.given != nil {
		return FromTable(ctx, t.n, t.given, width)
	}
	return Search(ctx, t.space, width)
}

// Detour is a path from A to B through a third cell.
type Detour struct{ A, Via, B int }

// WorstDetour finds the path through a third cell that is shorter than the
// direct distance by the most. A table that has one cannot be drawn to scale.
// It looks only in a Given table. Measured cosine and correlation distances can have one too.
func (t *Table) WorstDetour() (detour Detour, found bool) {
	var worst float64
	for b := 0; b < t.n && t.given != nil; b++ {
		for a := range b {
			for via := range t.n {
				direct := t.given[a*t.n+b]
				around := t.given[a*t.n+via] + t.given[via*t.n+b]
				if direct-around > worst && !num.Close(direct, around) {
					worst = direct - around
					detour = Detour{A: a, Via: via, B: b}
				}
			}
		}
	}
	return detour, worst > 0
}
