package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/num"
)

// distanceFormat returns a way to write all of a source's distances alike: as
// they were typed if that is short, and else to about three digits.
func (p *writer) distanceFormat() func(num.Value) string {
	const sampled = 12
	places, largest := 0, 0.0
	for i := range min(p.w.Len(), sampled) {
		for j := range i {
			d := p.w.Distance(i, j).Float()
			largest = max(largest, d)
			for scaled := d * math.Pow10(places); places <= num.Places && !num.Close(scaled, math.Round(scaled)); scaled *= 10 {
				places++
			}
		}
	}
	switch {
	case largest >= 1e6 || largest < 1e-3:
		return num.Value.Decimal
	case places > num.Places && largest >= 1:
		places = 2
	case places > num.Places:
		places = 2 - int(math.Floor(math.Log10(largest)))
	case p.w.Len() > sampled:
		return num.Value.Decimal
	}
	return func(d num.Value) string { return d.Fixed(places) }
}

func (p *writer) distanceTable() {
	format := p.distanceFormat()
	isGiven := p.w.Source.Kind == model.Distances
	p.matrix("distances", func(i, j int) Entry {
		cell := Entry{Text: format(p.w.Distance(i, j)), Given: isGiven}
		if i == j {
			cell = Entry{Text: "0", Tone: Faint, Given: true}
		} else if p.Before != nil && p.Before.Distance(i, j).Cmp(p.w.Distance(i, j)) != 0 {
			cell.Tone = Changed
		}
		return cell
	})
	p.note(Faint, "%s", p.w.Source.Reading())
	p.showDistance(format)
}

func (p *writer) coordinates() {
	source, t := p.w.Source, &p.page.Table
	t.Title, t.Rows, t.Columns = "coordinates", source.Len(), len(source.Axes)+1
	t.Row, t.Focus, t.IsMatrix = p.A, min(max(1, p.Column), len(source.Axes)), true
	t.Column = func(c int) Column {
		if c == 0 {
			return left("")
		}
		return right(source.Axes[c-1])
	}
	t.Entry = func(r, c int) Entry {
		if c == 0 {
			return Entry{Text: p.Name(r), Tone: Strong, Given: true}
		}
		cell := given(num.Typed(source.Row(r)[c-1]).Plain())
		if c > p.w.Settings.DimsOf(source) {
			cell.Tone = Faint
		} else if p.Before != nil && hasCoordinates(p.Before) && !slices.Equal(p.Before.Source.Row(r)[c-1:c], source.Row(r)[c-1:c]) {
			cell.Tone = Changed
		}
		return cell
	}
	t.Select = func(r, c int) Place {
		place := p.with(r, p.B)
		place.Column = max(c, 1)
		return place
	}
	p.Column = t.Focus
	if p.A == p.B {
		p.B = (p.A + 1) % source.Len()
	}
	p.showDistance(p.distanceFormat())
}

func (p *writer) showDistance(format func(num.Value) string) {
	a, b, d := p.A, p.B, p.w.Distance(p.A, p.B)
	p.drawCells(a, b)
	if a != b && !p.NoCursor {
		p.drawEdge(Edge{From: a, To: b, Label: pick(p.Hide && hasCoordinates(p.w), "?", format(d))})
	}
	switch {
	case a == b:
		p.headline("%s = 0: a cell is at no distance from itself.", p.Of("d", a, a))
		p.say("This zero is never ranked, so a cell is never its own neighbor.")
	case p.w.Source.Kind == model.Distances:
		p.headline("%s, from row %s and column %s.", measured(d, p.Of("d", a, b)), p.Name(a), p.Name(b))
		p.say("%s is the same: a table of distances is symmetric.", p.Of("d", b, a))
		p.sayDetour()
	default:
		p.sayMeasurement(p.w.Measure(a, b))
	}
	p.legend(a, b)
	if credit := p.w.Source.Credit; credit != "" {
		p.say("%s", credit)
	}
}

func (p *writer) sayDetour() {
	if p.isLarge() {
		return
	}
	if a, via, b, found := p.w.Detour(); found {
		around := p.w.Distance(a, via).Add(p.w.Distance(via, b))
		p.say("No picture of this table is to scale: %s is %s, but %s–%s is only %s.",
			p.Pair(a, b), p.w.Distance(a, b).Decimal(), p.Pair(a, via), p.Name(b), around.Decimal())
	}
}

var metricMeanings = map[model.Metric]string{
	model.Euclidean:   "Euclidean: square each difference, add them, and take the root.",
	model.Manhattan:   "Manhattan: add the sizes of the differences.",
	model.Cosine:      "Cosine: 1 less the cosine of the angle between the two rows.",
	model.Correlation: "Correlation: 1 less the correlation of the two rows.",
}

// shownDims is how many coordinates are written out before an ellipsis.
const shownDims = 3

func (p *writer) sayMeasurement(m model.Measurement) {
	each := func(separator string, term func(d int) string) string {
		var terms []string
		for d := range min(len(m.A), shownDims) {
			terms = append(terms, term(d))
		}
		if len(m.A) > shownDims {
			terms = append(terms[:shownDims-1], "…")
		}
		return strings.Join(terms, separator)
	}
	point := func(i int) string {
		return fmt.Sprintf("%s is at (%s)", p.Name(i), each(", ", func(d int) string { return num.Typed(p.w.Source.Row(i)[d]).Plain() }))
	}
	pairwise := func(format string) string {
		return each(" + ", func(d int) string { return fmt.Sprintf(format, m.A[d].Plain(), grouped(m.B[d].Plain())) })
	}
	terms := each(" + ", func(d int) string { return m.Terms[d].Plain() })
	name, total := p.Of("d", p.A, p.B), m.Sum.Plain()
	p.say("%s and %s%s.", point(p.A), point(p.B), pick(len(m.A) > shownDims, fmt.Sprintf(", in %d coordinates", len(m.A)), ""))
	switch metric := p.w.Settings.Metric; metric {
	case model.Euclidean:
		p.headline("%s", measured(m.Distance, name, "√("+pairwise("(%s − %s)²")+")", pick(len(m.A) == 2, "√("+terms+")", ""), "√"+grouped(total)))
	case model.Manhattan:
		p.headline("%s", measured(m.Distance, name, pairwise("|%s − %s|"), terms))
	case model.Cosine, model.Correlation:
		if metric == model.Correlation {
			p.say("Take away each cell's mean, %s and %s, to get a and b.", m.MeanA.Plain(), m.MeanB.Plain())
		}
		p.say("%s", measured(m.Sum, "Σab", pairwise("%s × %s")))
		p.headline("%s", measured(m.Distance, name, "1 − Σab/√(Σa² × Σb²)",
			fmt.Sprintf("1 − %s/√(%s × %s)", grouped(total), m.SquaresA.Plain(), m.SquaresB.Plain())))
	}
	p.say("%s", metricMeanings[p.w.Settings.Metric])
}
