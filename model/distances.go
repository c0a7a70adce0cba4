package model

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"

	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/num"
)

// maxExactDims is the most coordinates for which distances are kept as fractions.
const maxExactDims = 12

// geometry measures between the cells of a source.
type geometry struct {
	source *Source
	metric Metric
	dims   int
	space  *distance.Space    // for coordinates
	exact  func() []num.Value // every distance, for a small table
}

func newGeometry(source *Source, s Settings) (*geometry, error) {
	g := &geometry{source: source, metric: s.Metric, dims: s.DimsOf(source)}
	if source.Kind == Coordinates {
		g.space = &distance.Space{
			Points: source.Values, Stride: len(source.Axes), Dims: g.dims,
			Manhattan: s.Metric == Manhattan, Slack: make([]float64, source.Len()),
		}
		if !g.isAngular() {
			g.allowForRounding()
		} else if err := g.projectOnSphere(); err != nil {
			return nil, err
		}
	}
	if source.Len() <= cluster.MaxExact && g.dims <= maxExactDims {
		g.exact = sync.OnceValue(g.exactTable)
	}
	return g, nil
}

func (g *geometry) isAngular() bool {
	return g.space != nil && (g.metric == Cosine || g.metric == Correlation)
}

// allowForRounding bounds the error that storing decimals in float64 puts into
// a cell's distances. A column of whole or equal numbers adds none.
func (g *geometry) allowForRounding() {
	const perUnit = 0x1p-50
	first := g.space.Point(0)
	fractional, varies := make([]bool, g.dims), make([]bool, g.dims)
	for i := range g.space.Slack {
		for d, x := range g.space.Point(i) {
			fractional[d] = fractional[d] || x != math.Trunc(x)
			varies[d] = varies[d] || x != first[d]
		}
	}
	for i := range g.space.Slack {
		for d, x := range g.space.Point(i) {
			if fractional[d] && varies[d] {
				g.space.Slack[i] += math.Abs(x) * perUnit
			}
		}
	}
}

// projectOnSphere scales each row to length 1, after centring it for
// correlation. Between such rows 1 − cos = d²/2, so one search serves all metrics.
func (g *geometry) projectOnSphere() error {
	const perUnit = 1e-14
	points := make([]float64, 0, g.source.Len()*g.dims)
	for i, name := range g.source.Cells {
		points = append(points, g.space.Point(i)...)
		row := points[i*g.dims:]
		length := floats.Norm(row, 2)
		switch {
		case g.metric == Cosine && length == 0:
			return fmt.Errorf("the cosine distance is undefined for %s, whose coordinates are all 0; remove it or use another metric", name)
		case g.metric == Correlation && slices.Min(row) == slices.Max(row):
			return fmt.Errorf("the correlation distance is undefined for %s, whose coordinates are all equal; remove it or use another metric", name)
		case g.metric == Correlation:
			floats.AddConst(-floats.Sum(row)/float64(g.dims), row)
		}
		centred := floats.Norm(row, 2)
		floats.Scale(1/centred, row)
		g.space.Slack[i] = perUnit * length / centred
	}
	g.space.Points, g.space.Stride = points, g.dims
	return nil
}

// fromSpace turns a distance between the space's points into the metric's.
func (g *geometry) fromSpace(d float64) float64 {
	if g.isAngular() {
		return d * d / 2
	}
	return d
}

func (g *geometry) distance(i, j int) num.Value {
	switch {
	case g.exact != nil:
		return g.exact()[i*g.source.Len()+j]
	case g.space == nil:
		return num.Float(g.source.Row(i)[j])
	}
	d := g.space.Distance(i, j)
	if d <= min(g.space.Slack[i], g.space.Slack[j]) {
		d = 0
	}
	return num.Float(g.fromSpace(d))
}

func (g *geometry) exactTable() []num.Value {
	n := g.source.Len()
	table := make([]num.Value, n*n)
	for i := range n {
		for j := range i {
			if g.space == nil {
				table[i*n+j] = num.Typed(g.source.Row(i)[j])
			} else {
				table[i*n+j] = g.measure(i, j).Distance
			}
			table[j*n+i] = table[i*n+j]
		}
	}
	return table
}

// Measurement is one distance worked out from coordinates.
type Measurement struct {
	A, B               []num.Value // the coordinates, less their means for correlation
	MeanA, MeanB       num.Value
	Terms              []num.Value // (a − b)², |a − b| or a · b, by the metric
	Sum                num.Value
	SquaresA, SquaresB num.Value // Σa² and Σb², for cosine and correlation
	Distance           num.Value
}

func (g *geometry) measure(i, j int) (m Measurement) {
	m.A, m.MeanA = g.coordinates(i)
	m.B, m.MeanB = g.coordinates(j)
	for d, a := range m.A {
		switch b := m.B[d]; g.metric {
		case Euclidean:
			m.Terms = append(m.Terms, a.Sub(b).Square())
		case Manhattan:
			m.Terms = append(m.Terms, a.Sub(b).Abs())
		case Cosine, Correlation:
			m.Terms = append(m.Terms, a.Mul(b))
			m.SquaresA, m.SquaresB = m.SquaresA.Add(a.Square()), m.SquaresB.Add(b.Square())
		}
	}
	m.Sum = num.Sum(m.Terms...)
	switch g.metric {
	case Euclidean:
		m.Distance = m.Sum.Sqrt()
	case Manhattan:
		m.Distance = m.Sum
	case Cosine, Correlation:
		// Taking the root last keeps the cosine exact wherever it is a fraction.
		cosine := m.Sum.Div(m.SquaresA).Mul(m.Sum.Div(m.SquaresB)).Sqrt()
		if m.Distance = num.One.Sub(cosine); m.Sum.Float() < 0 {
			m.Distance = num.One.Add(cosine)
		}
	}
	return m
}

func (g *geometry) coordinates(i int) (values []num.Value, mean num.Value) {
	number := num.Typed
	if g.dims > maxExactDims {
		number = num.Float
	}
	for _, x := range g.source.Row(i)[:g.dims] {
		values = append(values, number(x))
	}
	if g.metric == Correlation {
		mean = num.Sum(values...).Div(num.Int(g.dims))
		for d := range values {
			values[d] = values[d].Sub(mean)
		}
	}
	return values, mean
}

// Distance returns d(i,j) for a source that HasDistances.
func (w *Working) Distance(i, j int) num.Value { return w.geometry.distance(i, j) }

// Measure works out d(i,j) for a source of coordinates.
func (w *Working) Measure(i, j int) Measurement { return w.geometry.measure(i, j) }

// Detour finds a third cell by which a path from a to b is shorter than their
// distance. A table with one cannot be drawn to scale.
func (w *Working) Detour() (a, via, b int, found bool) {
	var worst float64
	for i := range w.Len() {
		for j := range i {
			for middle := range w.Len() {
				direct, around := w.Source.Row(j)[i], w.Source.Row(j)[middle]+w.Source.Row(middle)[i]
				if direct-around > worst && !num.Close(direct, around) {
					worst, a, via, b, found = direct-around, j, middle, i, true
				}
			}
		}
	}
	return a, via, b, found
}
