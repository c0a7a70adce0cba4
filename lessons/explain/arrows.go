package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// FuzzyArrows shows how each cell weighs its own arrows under the fuzzy weight.
var FuzzyArrows = &Pane{
	Name:  "arrows",
	Terms: terms(glossary.Cell, glossary.Graph, glossary.Distance, glossary.Weight, glossary.Fuzzy),
	shows: func(v View) bool { return v.Working.Source.HasDistances() && v.Working.Settings.Weight == graph.Fuzzy },
	write: scene.arrows,
}

// Curves shows how the weight of an arrow falls with its distance. Weights run from 0 to 1.
type Curves struct {
	MaxDistance float64
	Cells       []Curve // the most important first
}

// Curve is the scale of one cell.
type Curve struct {
	Cell   int
	Name   string
	Tone   Tone
	Line   []CurvePoint
	Arrows []CurvePoint // one for each neighbor
}

// CurvePoint is a point on a Curve.
type CurvePoint struct {
	Distance, Weight float64
	Name             string // of the neighbor, if the point has one and there is room to name it
}

func (w Writer) kernel(i int) graph.Kernel { return w.Pairs.Formula.(*graph.FuzzyFormula).Kernels[i] }

// arrowWeights returns the fuzzy weight of the arrow to each of a cell's neighbors, and their total.
func (w Writer) arrowWeights(i int) (weights []num.Value, total num.Value) {
	for rank := range w.Lists.Row(i) {
		weight := num.Float(w.kernel(i).At(w.Lists.DistanceAt(i, rank+1)))
		weights, total = append(weights, weight), total.Add(weight)
	}
	return weights, total
}

func (s scene) arrows() (page Page) {
	columns := []Column{words("cell")}
	for place := range s.Settings.K {
		columns = append(columns, figures(prose.Ordinal(place+1)))
	}
	page.Table = listOf("each cell's arrows", columns, s.Len(), func(i int) []Entry {
		row := []Entry{s.rowHeading(i)}
		weights, _ := s.arrowWeights(i)
		for place, j := range s.Lists.Of(i) {
			row = append(row, Entry{Text: s.Name(j), Aside: twoPlaces(weights[place].Float()).String()})
		}
		return row
	})
	page.Table.Row = s.A
	page.Table.Select = func(i, _ int) Place { return s.WithCell(i) }
	page.Picture, page.Chart, page.Lines = s.drawArrows(), s.curves(), s.arrowsLines(s.A)
	return page
}

func (w Writer) arrowsLines(i int) (lines prose.Lines) {
	const mostWorked = 4
	weights, total := w.arrowWeights(i)
	name := prose.Textf("The total of %s's [arrows]", w.Cell(i))
	lines.Headlinef("%s", prose.Measured(total, name, prose.Sum(weights, prose.Decimal)))
	for place, j := range w.Lists.Of(i)[:min(len(weights), mostWorked)] {
		lines.Add(w.fuzzyArrowLine(i, j, weights[place]))
	}
	lines.Add(w.fuzzyScaleLine())
	const unseen = 1e-4
	if total.Float() > graph.FuzzyTotal(len(weights))+unseen {
		lines.Sayf("%s has more, because too many of its [neighbors] are about as near as the nearest.", w.Cell(i))
	}
	return lines
}

// curves draws the scales of the two selected cells, so that they can be compared.
func (s scene) curves() *Curves {
	const margin = 1.15
	furthest := max(s.Lists.DistanceAt(s.A, s.Settings.K), s.Lists.DistanceAt(s.B, s.Settings.K))
	if furthest == 0 { // all the neighbors are at distance 0
		return &Curves{MaxDistance: 1, Cells: []Curve{s.curve(s.A, FirstSet, 1)}}
	}
	c := &Curves{MaxDistance: margin * furthest}
	c.Cells = []Curve{s.curve(s.A, FirstSet, c.MaxDistance)}
	if s.B != s.A {
		c.Cells = append(c.Cells, s.curve(s.B, SecondSet, c.MaxDistance))
	}
	return c
}

func (s scene) curve(i int, tone Tone, end float64) Curve {
	const steps, mostNamed = 48, 6
	kernel := s.kernel(i)
	c := Curve{Cell: i, Name: s.Name(i), Tone: tone, Line: []CurvePoint{{Weight: 1}}}
	for step := range steps + 1 {
		d := kernel.Rho + (end-kernel.Rho)*float64(step)/steps
		c.Line = append(c.Line, CurvePoint{Distance: d, Weight: kernel.At(d)})
	}
	for place, j := range s.Lists.Of(i) {
		d := s.Lists.DistanceAt(i, place+1)
		arrow := CurvePoint{Distance: d, Weight: kernel.At(d)}
		if s.Settings.K <= mostNamed {
			arrow.Name = s.Name(j)
		}
		c.Arrows = append(c.Arrows, arrow)
	}
	return c
}
