package feedback

import (
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Each of these gives the first line of working for an answer. None gives the answer itself.

func fromTheTable(w explain.Writer, a mark.Answer) prose.Text {
	if !w.Source.HasCoordinates() {
		return prose.Textf("the [distance] is in row %s and column %s of the table.", w.Cell(a.A), w.Cell(a.B))
	}
	const mostShown = 4
	point := func(i int) prose.Text {
		values := w.Source.Row(i)[:w.Settings.DimsOf(w.Source)]
		asTyped := func(x float64) prose.Text { return prose.Plain(num.Typed(x)) }
		shown := prose.Each(values[:min(len(values), mostShown)], asTyped)
		if len(values) > mostShown {
			shown = append(shown, prose.Words("…"))
		}
		return prose.Textf("%s is at (%s)", w.Cell(i), prose.Join(shown, ", "))
	}
	return prose.Textf("%s and %s, and the [metric] is %s.", point(a.A), point(a.B), w.Settings.Metric)
}

func fromTheRule(w explain.Writer, _ mark.Answer) prose.Text {
	if w.Pairs.AreGiven() {
		return prose.Textf("each pair that the table gives a [weight] is an [edge].")
	}
	return explain.RuleMeaning(w.Settings.Rule)
}

func fromTheSets(w explain.Writer, a mark.Answer) prose.Text {
	switch {
	case a.Groups != nil:
		return prose.Textf("the two sets [share] %s.", w.Set(set.Intersection(a.Groups[0], a.Groups[1])))
	case w.Pairs.AreGiven():
		return prose.Textf("the table gives the [weight] of %s directly.", w.Pair(a.A, a.B))
	}
	return w.SetsLine(a.A, a.B).Text
}

func fromM(w explain.Writer, _ mark.Answer) prose.Text { return w.MLine().Text }

func fromOwnQ(w explain.Writer, a mark.Answer) prose.Text {
	if a.Given.Partition == nil || w.Graph.IsEmpty() {
		return fromM(w, a)
	}
	return prose.Textf("your [clusters] have [Q] = %s.", prose.Both(w.ScoreOf(a.Given.Partition).Q))
}

// fromEdges lists the edges that count toward a sum.
func fromEdges(counts func(a mark.Answer, i, j int) bool) func(explain.Writer, mark.Answer) prose.Text {
	const mostShown = 16
	return func(w explain.Writer, a mark.Answer) prose.Text {
		var edges []prose.Text
		total := 0
		for e := range w.Graph.Edges() {
			i, j := int(e.A), int(e.B)
			if !counts(a, i, j) && !counts(a, j, i) {
				continue
			}
			total++
			if total <= mostShown {
				edges = append(edges, prose.Textf("%s (%s)", w.Pair(i, j), w.Graph.Weight(i, j)).Unbroken())
			}
		}
		switch {
		case total == 0:
			return prose.Textf("no [edge] counts here.")
		case total > mostShown:
			return prose.Textf("%d [edges] count here, and the first is %s.", total, edges[0])
		}
		return prose.Textf("the [edges] that count are %s.", prose.Join(edges, ", "))
	}
}

var (
	fromAllEdges  = fromEdges(func(mark.Answer, int, int) bool { return true })
	fromCellEdges = fromEdges(func(a mark.Answer, i, _ int) bool { return i == a.A })
	fromOwnEdges  = fromEdges(func(a mark.Answer, i, _ int) bool { return set.Has(a.Groups[0], i) })
	fromLinks     = fromEdges(func(a mark.Answer, i, j int) bool {
		return set.Has(a.Groups[0], i) && set.Has(a.Groups[len(a.Groups)-1], j)
	})
)
