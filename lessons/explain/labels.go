package explain

import (
	"fmt"
	"slices"
	"strconv"

	"snnlab/model/cluster"
	"snnlab/model/num"
)

// labels sets the clusters against the labels that came with the cells.
func (p *writer) labels() {
	names := p.w.Source.Labels
	labels, clusters := cluster.NewPartition(names), p.w.Partition()
	byLabel, sizes := labels.Groups(), mapTo(clusters.Groups(), func(cells []int) int { return len(cells) })
	both := func(label, c int) []int {
		return slices.DeleteFunc(slices.Clone(byLabel[label]), func(i int) bool { return int(clusters[i]) != c })
	}
	t := &p.page.Table
	t.Title, t.Rows, t.Columns, t.IsMatrix = "labels against clusters", len(byLabel), len(sizes)+1, true
	t.Row, t.Focus = int(labels[p.A]), int(clusters[p.A])+1
	if p.Row > 0 {
		t.Row, t.Focus = min(p.Row, t.Rows)-1, min(max(p.Column, 1), len(sizes))
	}
	t.Column = func(c int) Column {
		if c == 0 {
			return left(p.w.Source.LabelName)
		}
		return right(strconv.Itoa(c))
	}
	t.Entry = func(r, c int) Entry {
		if c == 0 {
			return given(names[byLabel[r][0]])
		}
		if count := len(both(r, c-1)); count > 0 {
			return toned(strconv.Itoa(count), ClusterTone(c-1))
		}
		return toned("·", Faint)
	}
	t.Select = p.atEntry

	agreement := clusters.Agree(labels)
	index, whole := num.Float(agreement.Index), func(pairs float64) string { return num.Float(pairs).Fixed(0) }
	p.note(Strong, "Adjusted Rand index %s", index.Fixed(3))
	p.drawResult(clusters)
	p.say("%s of the %s labelled %s are in cluster %d, which has %s.", Whole(len(both(t.Row, t.Focus-1))),
		Count(len(byLabel[t.Row]), "cell"), names[byLabel[t.Row][0]], t.Focus, Count(sizes[t.Focus-1], "cell"))
	p.say("Pairs that share a cluster: %s; a label: %s; both: %s; by chance: %s.",
		whole(agreement.First), whole(agreement.Second), whole(agreement.Both), short(num.Float(agreement.Chance)))
	p.headline("%s", measured(index, "ARI", fmt.Sprintf("(%s − %s)/((%s + %s)/2 − %[2]s)", whole(agreement.Both), short(num.Float(agreement.Chance)), whole(agreement.First), whole(agreement.Second))))
	p.say("It is 1 when clusters and labels agree, and about 0 when they are unrelated.")
}
