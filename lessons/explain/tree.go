package explain

import (
	"cmp"
	"maps"
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/set"
)

// ClusterTree shows the clusters at rising γ, and the cells that flow between them.
var ClusterTree = &Pane{
	Name:   "tree",
	Terms:  terms(glossary.Cell, glossary.Cluster, glossary.Resolution, glossary.Tree),
	stages: anyStages(model.RungStages),
	write:  withEdges(scene.tree),
}

// Tree is a row of clusters for each γ, to draw from the top down.
type Tree struct{ Levels []TreeLevel }

// TreeLevel is the clusters at one γ, from left to right.
type TreeLevel struct {
	Label     string
	IsPresent bool
	Nodes     []TreeNode
}

// TreeNode is one cluster.
type TreeNode struct {
	Name     string
	Tone     Tone
	Selected bool
	Row      int          // in the table
	Sources  []TreeSource // the main one first
}

// TreeSource is a cluster of the level above that gives cells to one of this level.
type TreeSource struct {
	Place int // from the left
	Cells int
}

// flow is the cells that one cluster shares with a cluster of the next γ or of the one before.
type flow struct{ cluster, cells int }

// flowsOf returns each cluster's flows to another partition, the largest first.
func flowsOf(these, others model.Clustering) (flows [][]flow) {
	for _, counts := range these.Crossed(others.Partition) {
		var own []flow
		for _, other := range slices.Sorted(maps.Keys(counts)) {
			own = append(own, flow{other, counts[other]})
		}
		slices.SortStableFunc(own, func(a, b flow) int { return b.cells - a.cells })
		flows = append(flows, own)
	}
	return flows
}

// branching is the rungs of a tree, with each cluster under the one that gives it most of its cells.
type branching struct {
	scene
	rungs []model.Rung
	from  [][][]flow // by rung and cluster; nil for the first rung
	order [][]int    // each rung's clusters, from left to right
	sizes [][]int
	hues  [][]int  // a cluster keeps its colour from rung to rung, as long as it keeps most of its cells
	rows  [][2]int // the rung and the cluster of each row of the table
}

func (s scene) branching(rungs []model.Rung, present int) branching {
	b := branching{scene: s, rungs: rungs, from: make([][][]flow, len(rungs))}
	for at, rung := range rungs {
		order := slices.Clone(rung.Order)
		if at > 0 {
			b.from[at] = flowsOf(rung.Clustering, rungs[at-1].Clustering)
			place := b.places(at - 1)
			slices.SortStableFunc(order, func(c, d int) int {
				return cmp.Compare(place[b.from[at][c][0].cluster], place[b.from[at][d][0].cluster])
			})
		}
		b.order, b.sizes = append(b.order, order), append(b.sizes, rung.Sizes())
		for _, c := range order {
			b.rows = append(b.rows, [2]int{at, c})
		}
	}
	b.hues = make([][]int, len(rungs))
	b.hues[present] = set.UpTo(rungs[present].Count())
	for at := present + 1; at < len(rungs); at++ {
		b.hues[at] = inheritHues(rungs[at], rungs[at-1], b.hues[at-1])
	}
	for at := present - 1; at >= 0; at-- {
		b.hues[at] = inheritHues(rungs[at], rungs[at+1], b.hues[at+1])
	}
	return b
}

// inheritHues gives a cluster the hue of another, if each is the other's main source. The rest get unused hues.
func inheritHues(rung, other model.Rung, others []int) []int {
	there, back := flowsOf(rung.Clustering, other.Clustering), flowsOf(other.Clustering, rung.Clustering)
	hues, unused := make([]int, len(there)), slices.Max(others)+1
	for c, flows := range there {
		if main := flows[0].cluster; back[main][0].cluster == c {
			hues[c] = others[main]
		} else {
			hues[c], unused = unused, unused+1
		}
	}
	return hues
}

// picture draws the cells in the clusters of one rung, in the tree's colours.
func (b branching) picture(rung int) Picture {
	hues, clusters := b.hues[rung], b.rungs[rung]
	coloured := model.Clustering{Names: make([]string, slices.Max(hues)+1)}
	for _, c := range clusters.Partition {
		coloured.Partition = append(coloured.Partition, int32(hues[c]))
		coloured.Names[hues[c]] = clusters.Names[c]
	}
	for _, c := range clusters.Order {
		coloured.Order = append(coloured.Order, hues[c])
	}
	return b.drawGraph().colourAs(coloured).Picture
}

// places returns where each cluster of a rung stands, from the left.
func (b branching) places(rung int) []int {
	places := make([]int, len(b.order[rung]))
	for place, c := range b.order[rung] {
		places[c] = place
	}
	return places
}

// mainFlows leaves out, as clustree does, each flow that is less than a tenth of its cluster.
func (b branching) mainFlows(rung, c int) []flow {
	if rung == 0 {
		return nil
	}
	flows := b.from[rung][c]
	isSlight := func(f flow) bool { return 10*f.cells < b.sizes[rung][c] && f != flows[0] }
	return slices.DeleteFunc(slices.Clone(flows), isSlight)
}

func (b branching) gammaAt(rung int) prose.Text {
	return prose.Plain(num.Typed(b.rungs[rung].Resolution))
}

func (b branching) label(rung, c int) string { return b.clusterLabel(b.rungs[rung].Clustering, c) }

func (s scene) tree() (page Page) {
	rungs, isComplete := s.Rungs()
	present := slices.IndexFunc(rungs, func(r model.Rung) bool { return r.Resolution == s.Settings.Resolution })
	b := s.branching(rungs, present)
	columns := []Column{figures("γ"), words("cluster"), numbers("cells"), words("from")}
	t := listOf("clusters as γ rises", columns, len(b.rows), func(r int) []Entry {
		rung, c := b.rows[r][0], b.rows[r][1]
		parents := prose.Each(
			b.mainFlows(rung, c),
			func(f flow) prose.Text { return prose.Words(b.label(rung-1, f.cluster)) },
		)
		name := Entry{Text: b.label(rung, c), Tone: ClusterTone(b.hues[rung][c])}
		return []Entry{
			given(b.gammaAt(rung)),
			name,
			computed(prose.Whole(b.sizes[rung][c])),
			computed(prose.Join(parents, ", ")),
		}
	})
	t.selectByRow(s.Place, s.rowIn(t.Rows, slices.Index(b.rows, [2]int{present, int(s.Clusters[s.A])})))
	const mostPrinted = 200
	t.EachRowWorked, t.WorthPrinting = true, mostPrinted
	if s.Settings.Partition != nil {
		t.Notes.Add(prose.Aside.Linef("These are %s, not yours.", s.algorithms("clusters")))
	}
	if !isComplete {
		t.Notes.Add(prose.Notice.Linef("More values of [γ] are being calculated…"))
	}
	rung, c := b.rows[t.Row][0], b.rows[t.Row][1]
	t.ApplyHelp = "set γ"
	t.Apply = func(settings *model.Settings) { settings.Resolution = rungs[rung].Resolution }
	return Page{Table: t, Chart: b.draw(present, rung, c), Picture: b.picture(rung), Lines: b.lines(rung, c)}
}

func (b branching) draw(present, selectedRung, selected int) *Tree {
	tree := &Tree{}
	var above []int
	row := 0
	for rung, order := range b.order {
		level := TreeLevel{Label: b.gammaAt(rung).String(), IsPresent: rung == present}
		for _, c := range order {
			node := TreeNode{
				Name:     b.label(rung, c),
				Tone:     ClusterTone(b.hues[rung][c]),
				Selected: rung == selectedRung && c == selected,
				Row:      row,
			}
			row++
			for _, f := range b.mainFlows(rung, c) {
				node.Sources = append(node.Sources, TreeSource{Place: above[f.cluster], Cells: f.cells})
			}
			if len(node.Sources) > 1 {
				node.Name += "!"
			}
			level.Nodes = append(level.Nodes, node)
		}
		tree.Levels, above = append(tree.Levels, level), b.places(rung)
	}
	return tree
}

func (b branching) lines(rung, c int) (lines prose.Lines) {
	size := b.sizes[rung][c]
	lines.Headlinef("At [γ] = %s, %s finds %s, and %s has %s.", b.gammaAt(rung), b.algorithm(),
		prose.Count(len(b.order[rung]), "cluster"), b.cluster(b.rungs[rung].Clustering, c), prose.Count(size, "cell"))
	list := func(flows []flow, word string, other int) prose.Text {
		const mostNamed = 4
		var parts []prose.Text
		for _, f := range flows[:min(len(flows), mostNamed)] {
			name := b.cluster(b.rungs[other].Clustering, f.cluster)
			parts = append(parts, prose.Textf("%s %s %s", prose.Count(f.cells, "cell"), word, name))
		}
		if more := len(flows) - mostNamed; more > 0 {
			parts = append(parts, prose.Textf("the rest %s %s", word, prose.Count(more, "other cluster")))
		}
		return prose.Series(parts)
	}
	if rung > 0 {
		flows := b.from[rung][c]
		share := prose.Textf("%d/%d", flows[0].cells, size)
		lines.Sayf("From the γ before, %s, it takes %s. %s", b.gammaAt(rung-1), list(flows, "from", rung-1),
			prose.Measured(num.Float(float64(flows[0].cells)/float64(size)), prose.Words("Largest share"), share))
	}
	if next := rung + 1; next < len(b.rungs) {
		flows := flowsOf(b.rungs[rung].Clustering, b.rungs[next].Clustering)[c]
		lines.Sayf("At the next γ, %s, it gives %s.", b.gammaAt(next), list(flows, "to", next))
	}
	lines.Sayf("A cluster with one source is a clear split. One with several is a sign that γ is too high.")
	return lines
}
