package explain

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"snnlab/model"
)

// Panel is one of several pictures that stand side by side.
type Panel struct {
	Name    string
	Picture Picture
}

// OfSample draws the clusters that one of the samples for stability has. Samples count from 0.
func OfSample(ctx context.Context, v View, number int) (Picture, error) {
	sample, err := v.Working.Sample(ctx, number)
	if err == nil {
		err = v.Working.Prepare(ctx, v.Step.Needs(v.Working)...)
	}
	if err != nil {
		return Picture{}, err
	}
	k := newScene(v).drawCells()
	all, clusters := k.Nodes, model.Numbered(sample.Partition)
	k.Nodes, k.Groups = nil, nil
	for at, cell := range sample.Cells {
		node := all[cell]
		node.Group = int(sample.Partition[at])
		k.Nodes = append(k.Nodes, node)
	}
	for _, c := range clusters.Order {
		k.Groups = append(k.Groups, Group{Number: c, Name: clusters.Names[c]})
	}
	return k.Picture, nil
}

// Compared makes pictures of the same cells easy to compare. A scatter gives up its legend, for room, and
// each of its clusters takes the colour of the one in the first picture that is most like it.
func Compared(panels []Panel) {
	for at := range panels {
		if p := &panels[at].Picture; p.Scatter {
			p.IsBare, p.Axes = true, nil
			p.takeColours(panels[0].Picture)
		}
	}
}

func (p *Picture) takeColours(first Picture) {
	groupOf := map[int]int{}
	for _, node := range first.Nodes {
		groupOf[node.Cell] = node.Group
	}
	type match struct{ own, other int }
	shared := map[match]int{}
	for _, node := range p.Nodes {
		if other, isInBoth := groupOf[node.Cell]; isInBoth {
			shared[match{node.Group, other}]++
		}
	}
	mostFirst := func(a, b match) int { return cmp.Or(shared[b]-shared[a], a.own-b.own, a.other-b.other) }
	became, isTaken := map[int]int{}, map[int]bool{}
	for _, m := range slices.SortedFunc(maps.Keys(shared), mostFirst) {
		if _, hasColour := became[m.own]; !hasColour && !isTaken[m.other] {
			became[m.own], isTaken[m.other] = m.other, true
		}
	}
	unused := len(first.Groups)
	for i, node := range p.Nodes {
		if _, hasColour := became[node.Group]; !hasColour {
			became[node.Group] = unused
			unused++
		}
		p.Nodes[i].Group = became[node.Group]
	}
}
