package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/distance"
	"snnlab/model/num"
)

// metricWording puts a metric into words.
type metricWording struct {
	recipe string // what to do, as it follows the metric's name
	work   func(measurement) prose.Lines
	// unfinished, which is optional, is said to a learner who gives the sum of the terms as the distance.
	unfinished string
}

var metricWordings = map[*distance.Metric]metricWording{
	distance.Euclidean: {
		recipe:     "square each difference, add them, and take the root.",
		unfinished: "That is the sum of the squares; take its square root.",
		work: func(m measurement) (lines prose.Lines) {
			squares := m.pairwise(func(a, b prose.Text) prose.Text { return prose.Textf("(%s − %s)²", a, b) })
			var terms prose.Text
			if len(m.Terms) == 2 { // more would not fit on the line
				terms = prose.Textf("√(%s)", m.terms())
			}
			root := prose.Textf("√%s", prose.Grouped(prose.Plain(m.Sum)))
			lines.Headlinef("%s", prose.Measured(m.Distance, m.name, prose.Textf("√(%s)", squares), terms, root))
			return lines
		},
	},
	distance.Manhattan: {
		recipe: "add the sizes of the differences.",
		work: func(m measurement) (lines prose.Lines) {
			sizes := m.pairwise(func(a, b prose.Text) prose.Text { return prose.Textf("|%s − %s|", a, b) })
			lines.Headlinef("%s", prose.Measured(m.Distance, m.name, sizes, m.terms()))
			return lines
		},
	},
	distance.Cosine: {
		recipe: "1 minus the cosine of the angle between the two rows.",
		work:   measurement.angleLines,
	},
	distance.Correlation: {
		recipe: "1 minus the correlation of the two rows.",
		work: func(m measurement) (lines prose.Lines) {
			meanA, meanB := prose.Plain(m.MeanA), prose.Plain(m.MeanB)
			lines.Sayf("Subtract each cell's mean, %s and %s, to get a and b.", meanA, meanB)
			return append(lines, m.angleLines()...)
		},
	},
}

// MetricMeaning says in a sentence how a metric is worked out.
func MetricMeaning(metric *distance.Metric) prose.Text {
	name := prose.Term(metric.Name, glossary.Metric).Capitalized()
	return prose.Textf("%s: %s", name, wordingOf(metricWordings, metric).recipe)
}

// UnfinishedDistance returns the sum that comes before the last step of d(a,b),
// and what to say to a learner who stops there. The text is nil if the
// distance has no such step.
func (w Writer) UnfinishedDistance(a, b int) (sum num.Value, advice prose.Text) {
	if !w.Source.HasCoordinates() {
		return sum, nil
	}
	return w.Distances.Measure(a, b).Sum, prose.Words(wordingOf(metricWordings, w.Settings.Metric).unfinished)
}

// shownDims is how many coordinates are written out before an ellipsis.
const shownDims = 3

// measurement is one distance to put into words.
type measurement struct {
	distance.Measurement
	name prose.Text // such as d(A,B)
}

// each writes something for each coordinate, or for the first few of many.
func (m measurement) each(separator string, write func(d int) prose.Text) prose.Text {
	var texts []prose.Text
	for d := range min(len(m.Terms), shownDims) {
		texts = append(texts, write(d))
	}
	if len(m.Terms) > shownDims {
		texts[shownDims-1] = prose.Words("…")
	}
	return prose.Join(texts, separator)
}

// pairwise writes the sum of a term for each coordinate of the two cells.
func (m measurement) pairwise(term func(a, b prose.Text) prose.Text) prose.Text {
	return m.each(" + ", func(d int) prose.Text {
		return term(prose.Plain(m.A[d]), prose.Grouped(prose.Plain(m.B[d])))
	})
}

// terms writes the sum of the terms' values.
func (m measurement) terms() prose.Text {
	return m.each(" + ", func(d int) prose.Text { return prose.Plain(m.Terms[d]) })
}

func (m measurement) angleLines() (lines prose.Lines) {
	products := m.pairwise(func(a, b prose.Text) prose.Text { return prose.Textf("%s × %s", a, b) })
	filledIn := prose.Textf("1 − %s/√(%s × %s)",
		prose.Grouped(prose.Plain(m.Sum)), prose.Plain(m.SquaresA), prose.Plain(m.SquaresB))
	lines.Sayf("%s", prose.Measured(m.Sum, prose.Words("Σab"), products))
	lines.Headlinef("%s", prose.Measured(m.Distance, m.name, prose.Words("1 − Σab/√(Σa² × Σb²)"), filledIn))
	return lines
}
