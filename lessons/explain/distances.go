package explain

import (
	"math"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
)

// Distances is step 1.
var Distances = &Step{
	Number: 1, Name: "distances",
	applies: (*model.Source).HasDistances,
	panes:   []*Pane{DistanceTable, Coordinates, Cutoffs},
	effects: []effect{change.ofLists, change.ofCandidates, change.ofEdges, change.ofClusters},
}

// DistanceTable shows the distance between every two cells.
var DistanceTable = &Pane{
	Name:  "table",
	Terms: terms(glossary.Cell, glossary.Distance),
	write: scene.distanceTable,
}

// Coordinates shows the source's own rows.
var Coordinates = &Pane{
	Name:  "coordinates",
	Terms: terms(glossary.Cell, glossary.Coordinates, glossary.Distance),
	shows: func(v View) bool { return v.Working.Source.HasCoordinates() },
	settle: func(s scene) Place {
		place := s.Place
		place.Column = min(max(1, s.Column), len(s.Source.Axes))
		if place.A == place.B {
			place.B = (place.A + 1) % s.Len()
		}
		return place
	},
	write: scene.coordinates,
}

// distanceFormat returns a way to write all of a source's distances alike: as
// they were typed if that is short, and else to about three digits.
func (w Writer) distanceFormat() func(num.Value) prose.Text {
	const sampled = 12
	var places int
	var largest float64
	for _, pair := range everyPair(min(w.Len(), sampled)) {
		d := w.Distances.Between(pair[0], pair[1]).Float()
		largest = max(largest, d)
		places = placesNeeded(d, places)
	}
	isRounded := places > num.Places
	switch {
	case largest >= 1e6 || largest < 1e-3:
		return prose.Decimal
	case isRounded && largest >= 1:
		places = 2
	case isRounded:
		places = 2 - int(math.Floor(math.Log10(largest)))
	case w.Len() > sampled:
		return prose.Decimal
	}
	return func(d num.Value) prose.Text {
		wouldReadAsZero := !d.IsZero() && d.Round(places).IsZero()
		if wouldReadAsZero {
			return prose.Decimal(d)
		}
		return prose.Fixed(d, places)
	}
}

// placesNeeded returns how many decimal places show x in full: at least the
// number given, and at most one more than num.Places.
func placesNeeded(x float64, places int) int {
	scaled := x * math.Pow10(places)
	for places <= num.Places && !num.Close(scaled, math.Round(scaled)) {
		places++
		scaled *= 10
	}
	return places
}

func (s scene) distanceTable() Page {
	format := s.distanceFormat()
	table := s.cellMatrix("distances", func(i, j int) Entry {
		if i == j {
			return Entry{Text: "0", Value: Nearest, Tone: Faint, Given: true}
		}
		d := s.Distances.Between(i, j)
		hasChanged := s.before != nil && s.before.Distances.Between(i, j).Cmp(d) != 0
		entry := Entry{Text: format(d).String(), Value: max(d.Float(), Nearest), Given: !s.Source.HasCoordinates()}
		return entry.changedIf(hasChanged)
	})
	table.Shading = Smallest
	table.Notes.Add(prose.Aside.Of(s.aboutKind(s.Source.Content())))
	return Page{Table: table, Picture: s.drawDistance(format), Lines: s.distanceLines()}
}

func (s scene) coordinates() Page {
	axes := s.Source.Axes
	axisName := func(c int) string { return axes[c] }
	shape := gridShape{rows: s.Len(), columns: len(axes), row: s.rowHeading, column: axisName}
	table := shape.filled(func(i, axis int) Entry {
		x := s.Source.Row(i)[axis]
		entry := given(prose.Plain(num.Typed(x)))
		if axis >= s.Settings.DimsOf(s.Source) {
			entry.Tone = Faint
			return entry
		}
		hadCoordinates := s.before != nil && s.before.Source.HasCoordinates()
		return entry.changedIf(hadCoordinates && s.before.Source.Row(i)[axis] != x)
	})
	table.Title, table.Shading = "coordinates", Unshaded
	if s.Source.Account.Columns != nil {
		table.Notes.Add(prose.Aside.Of(s.aboutKind(s.Source.Reading())))
	}
	table.Row, table.Focus = s.A, s.Column
	table.Select = func(r, c int) Place {
		place := s.WithPair(r, s.B)
		place.Column = max(c, 1)
		return place
	}
	return Page{Table: table, Picture: s.drawDistance(s.distanceFormat()), Lines: s.distanceLines()}
}

func (s scene) drawDistance(format func(num.Value) prose.Text) Picture {
	k := s.drawCells(s.A, s.B)
	if s.A != s.B && !s.NoCursor {
		edge := Edge{From: s.A, To: s.B, Label: format(s.Distances.Between(s.A, s.B)).String()}
		if s.Hide && s.Source.HasCoordinates() {
			edge.Label = hiddenText
		}
		k.add(edge)
	}
	return k.Picture
}

func (s scene) distanceLines() prose.Lines { return s.DistanceLines(s.A, s.B) }

// DistanceLines works out d(a,b).
func (w Writer) DistanceLines(a, b int) (lines prose.Lines) {
	switch {
	case a == b:
		lines.Headlinef("%s = 0: a [cell] is at [distance] 0 from itself.", w.Call("d", a, a))
		lines.Sayf("This zero is never ranked, so a cell is never its own [neighbor].")
	case w.Source.HasCoordinates():
		lines = w.measurementLines(a, b)
	default:
		lines.Headlinef("%s, from row %s and column %s.", w.distance(a, b), w.Cell(a), w.Cell(b))
		lines.Sayf("%s is the same: a table of distances is [symmetric].", w.Call("d", b, a))
		lines.Add(w.detourLine())
	}
	lines.Add(w.fullNames(a, b), w.CreditLine())
	return lines
}

// CreditLine says whose data the source is, if that is known.
func (w Writer) CreditLine() prose.Line {
	return prose.Credit.Of(prose.Words(w.Source.Credit.String()))
}

// distance returns "d(A,B) = 1.5".
func (w Writer) distance(a, b int) prose.Text {
	return prose.Measured(w.Distances.Between(a, b), w.Call("d", a, b))
}

func (w Writer) detourLine() prose.Line {
	if w.isLarge() {
		return prose.Line{}
	}
	path, found := w.Distances.WorstDetour()
	if !found {
		return prose.Line{}
	}
	direct := w.Distances.Between(path.A, path.B)
	around := w.Distances.Between(path.A, path.Via).Add(w.Distances.Between(path.Via, path.B))
	return prose.Sentence.Linef("No picture of this table is to scale: %s is %s, but %s–%s is only %s.",
		w.Pair(path.A, path.B), prose.Decimal(direct), w.Pair(path.A, path.Via), w.Cell(path.B), prose.Decimal(around))
}

func (w Writer) measurementLines(a, b int) (lines prose.Lines) {
	m := measurement{Measurement: w.Distances.Measure(a, b), name: w.Call("d", a, b)}
	point := func(i int) prose.Text {
		coordinate := func(d int) prose.Text { return prose.Plain(num.Typed(w.Source.Row(i)[d])) }
		return prose.Textf("%s is at (%s)", w.Cell(i), m.each(", ", coordinate))
	}
	if dims := len(m.Terms); dims > shownDims {
		lines.Sayf("%s and %s, in %d [coordinates].", point(a), point(b), dims)
	} else {
		lines.Sayf("%s and %s.", point(a), point(b))
	}
	lines.Add(wordingOf(metricWordings, w.Settings.Metric).work(m)...)
	lines.Add(prose.Sentence.Of(MetricMeaning(w.Settings.Metric)))
	return lines
}
