package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// crossing counts the cells that each group of one partition has in common with each group of another.
type crossing struct {
	rows, columns model.Clustering
	counts        []map[int]int // by the row's group, and then by the column's
}

func cross(rows, columns model.Clustering) crossing {
	return crossing{rows, columns, rows.Crossed(columns.Partition)}
}

// sortRows orders the rows by the column that holds most of their cells, so that the large counts lie on a diagonal.
// Rows that have the same such column stay in the order of their names.
func (x *crossing) sortRows() {
	mainColumn := make([]int, len(x.counts))
	for row, counts := range x.counts {
		most := 0
		for at, column := range x.columns.Order {
			if counts[column] > most {
				mainColumn[row], most = at, counts[column]
			}
		}
	}
	byMainColumn := func(a, b int) int { return mainColumn[a] - mainColumn[b] }
	x.rows.Order = slices.SortedStableFunc(slices.Values(x.rows.Order), byMainColumn)
}

// table fills a shape with the counts. Until the cursor is moved, it is on the entry that holds the selected cell.
func (x crossing) table(place Place, shape gridShape) Table {
	shape.rows, shape.columns = len(x.rows.Order), len(x.columns.Order)
	t := shape.filled(func(r, c int) Entry {
		count := x.counts[x.rows.Order[r]][x.columns.Order[c]]
		if count == 0 {
			return Entry{Text: "·", Tone: Faint, IsFiller: true}
		}
		return Entry{Text: strconv.Itoa(count), Value: float64(count)}
	})
	t.Select = place.atEntry
	t.Row = place.rowIn(t.Rows, slices.Index(x.rows.Order, int(x.rows.Partition[place.A])))
	t.Focus = slices.Index(x.columns.Order, int(x.columns.Partition[place.A])) + 1
	if place.Row > 0 {
		t.Focus = min(max(place.Column, 1), shape.columns)
	}
	return t
}

// selectedIn returns the two groups that meet at the table's cursor.
func (x crossing) selectedIn(t Table) (row, column int) {
	return x.rows.Order[t.Row], x.columns.Order[t.Focus-1]
}

// RandIndex returns how well two results' clusters agree.
func RandIndex(a, b *model.Result) prose.Text {
	return randText(a.Score.Partition.Agree(b.Score.Partition))
}

func randText(a cluster.Agreement) prose.Text { return prose.Fixed(num.Float(a.Index), 3) }

func agreementNote(a cluster.Agreement) prose.Line {
	return prose.Headline.Linef("Adjusted [Rand] index %s", randText(a))
}

// agreementLines works out the adjusted Rand index. One and other name a group of each partition.
func agreementLines(a cluster.Agreement, one, other string) (lines prose.Lines) {
	whole := func(pairs float64) prose.Text { return prose.Fixed(num.Float(pairs), 0) }
	first, second, both := whole(a.First), whole(a.Second), whole(a.Both)
	chance := prose.Short(num.Float(a.Chance))
	filledIn := prose.Textf("(%s − %s)/((%s + %s)/2 − %s)", both, chance, first, second, chance)
	lines.Sayf("Pairs that share %s: %s; %s: %s; both: %s; by chance: %s.", one, first, other, second, both, chance)
	lines.Headlinef("%s", prose.Measured(num.Float(a.Index), prose.Textf("[ARI]"), filledIn))
	lines.Sayf("It is 1 when the two agree, and about 0 when they are unrelated.")
	return lines
}
