package explain

import (
	"math"
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
)

// Means gives the mean in each cluster of every number that is no coordinate, such as a marker gene.
// The selected one colours the picture.
var Means = &Pane{
	Name:  "means",
	Terms: terms(glossary.Cell, glossary.Cluster),
	shows: func(v View) bool { return v.Working.Source.Measures != nil },
	write: scene.means,
}

// Scale says what the colours of a picture's nodes measure.
type Scale struct {
	Name      string
	Low, High string // the values at the levels 0 and 1
}

func (s scene) means() (page Page) {
	measures, order := s.Source.Measures, s.Scored.Order
	members := s.Scored.Groups()
	t := gridShape{
		rows: len(measures), columns: len(order),
		row:    func(r int) Entry { return heading(measures[r].Name) },
		column: func(at int) string { return s.clusterLabel(s.Scored, order[at]) },
	}.filled(func(r, at int) Entry {
		mean, count := measures[r].Mean(members[order[at]])
		if count == 0 {
			return faint("–")
		}
		// Each row has its own units, so it is shaded over its own range.
		return Entry{Text: meanText(mean, measures[r]).String(), Value: measures[r].Level(mean)}
	})
	t.Title, t.Select = "the mean in each cluster", s.atEntry
	t.Row, t.Focus = s.rowIn(t.Rows, 0), min(s.Column, len(order))
	if t.Focus == 0 {
		t.Focus = slices.Index(order, measures[t.Row].Highest(members)) + 1
	}
	t.ColumnName = "cluster"
	t.WorthPrinting = len(measures)

	measure, c := measures[t.Row], order[t.Focus-1]
	if mean, count := measure.Mean(members[c]); count == 0 {
		page.Lines.Headlinef("No cell of %s has a value of %s.", s.cluster(s.Scored, c), measure.Name)
	} else {
		sum := prose.Textf("%s/%s", prose.Operand(num.Float(mean*float64(count))), prose.Whole(count))
		name := prose.Textf("The mean of %s in %s", measure.Name, s.cluster(s.Scored, c))
		page.Lines.Headlinef("%s", prose.Measured(num.Float(mean), name, sum))
	}
	page.Lines.Sayf("That is its cells' total divided by their number. The [clusters] were found without it.")
	k := s.drawGraph().colour(s.Score.Partition)
	page.Table, page.Picture = t, k.colourBy(measure).Picture
	return page
}

// meanText writes a value in few characters, alike for all values of one measure.
func meanText(x float64, m model.Measure) prose.Text {
	switch size := max(math.Abs(m.Low), math.Abs(m.High)); {
	case size >= 1e6 || size < 0.1:
		return prose.Decimal(num.Float(x))
	case size >= 100:
		return prose.Fixed(num.Float(x), 0)
	case size >= 2:
		return prose.Fixed(num.Float(x), 1)
	}
	return twoPlaces(x)
}

// colourBy shades each cell by its value. The clusters keep their names and their regions.
func (k *sketch) colourBy(m model.Measure) *sketch {
	k.Scale = &Scale{Name: m.Name, Low: meanText(m.Low, m).String(), High: meanText(m.High, m).String()}
	k.ByLabel = false
	if k.scene.Known.Has(glossary.Cluster) {
		k.group(k.scene.Scored)
	}
	for i, node := range k.Nodes {
		k.Nodes[i].Level = m.Level(m.Values[node.Cell])
	}
	k.greyClusters()
	k.Key = nil
	return k
}
