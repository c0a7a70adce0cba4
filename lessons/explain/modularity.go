package explain

import (
	"fmt"
	"path/filepath"
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Modularity is step 6.
var Modularity = &Step{
	Number: 6, Name: "modularity", AboutClusters: true,
	panes:   []*Pane{ClusterSums, PairTerms, Labels, Cell, Stability, Compare, Means, Shuffles},
	effects: []effect{change.ofEdgesAndClusters},
	extras: func(w *model.Working) []model.AnyStage {
		if w.IsSmall() {
			return []model.AnyStage{model.BestStage}
		}
		return nil
	},
	companion: func(p Page) *Pane {
		switch {
		case p.Picture.Scatter && slices.Contains(p.Panes, Labels):
			return Labels
		case p.Picture.Scatter || p.Place.Pane == ClusterSums:
			return PairTerms
		}
		return ClusterSums
	},
}

var scoreTerms = terms(glossary.Cell, glossary.Graph, glossary.Weight, glossary.Cluster, glossary.Strength,
	glossary.M, glossary.Modularity, glossary.Resolution)

// ClusterSums shows each cluster's sums and its term of Q.
var ClusterSums = &Pane{Name: "clusters", Terms: scoreTerms, write: withEdges(scene.clusterSums)}

// withEdges guards a pane that needs Q. For a graph with no edges it explains why there is none.
func withEdges(write func(scene) Page) func(scene) Page {
	return func(s scene) (page Page) {
		if !s.Graph.IsEmpty() {
			return write(s)
		}
		page.Picture = s.drawGraph().colour(s.Score.Partition).Picture
		page.Table.Notes.Add(prose.Headline.Linef("[Q] is undefined."), prose.Aside.Linef("Each cell is alone."))
		page.Lines = s.UndefinedLines()
		return page
	}
}

func (s scene) clusterSums() (page Page) {
	if s.IsSmall() {
		page.Table = s.clustersByCell()
	} else {
		page.Table = s.clustersBySize()
	}
	page.Table.Focus = page.Table.Columns - 1
	page.Table.EachRowWorked = true
	page.Table.Notes.Add(prose.Headline.Of(qIs(s.Score.Q)), s.originNote(), s.piecesNote(s.Score.Partition))
	page.Picture = s.drawClusters(s.A)

	term := s.Score.Terms[s.Score.Partition[s.A]]
	page.Lines.Add(s.MLine(), s.SumsLine(term), s.TermLine(s.Score, term), s.QLine(s.Score))
	hasLoop := func(i int) bool { return !s.Graph.Entry(i, i).IsZero() }
	if at := slices.IndexFunc(term.Nodes, hasLoop); at >= 0 {
		page.Lines.Add(s.loopLine(term.Nodes[at]))
	}
	if len(term.Nodes) == 1 && s.Graph.IsAlone(s.A) {
		page.Lines.Sayf("%s has no [edge], so it is alone and adds nothing.", s.Cell(s.A))
	}
	return page
}

// drawClusters draws the scored partition. A scatter names its clusters, and so not the selected cell.
func (s scene) drawClusters(selected ...int) Picture {
	k := s.drawGraph(selected...).colour(s.Score.Partition)
	if k.Scatter && s.Hide && s.Settings.Partition == nil { // how many there are is a result
		k.uncolour()
	}
	if k.Scatter {
		if len(selected) == 1 {
			k.Nodes[selected[0]].Name = ""
		}
		k.selectGroupOf(selected[0])
	}
	return k.Picture
}

var termColumns = []Column{numbers("Σin"), numbers("Σtot"), numbers("term")}

// clustersByCell gives each cell a row, and each cluster's sums on its first.
func (s scene) clustersByCell() Table {
	partition := s.Score.Partition
	cells := slices.Concat(partition.Groups()...)
	format := termFormat(s.Score)
	columns := append([]Column{words("cell"), numbers("strength")}, termColumns...)
	t := listOf("clusters", columns, len(cells), func(r int) []Entry {
		i := cells[r]
		c := int(partition[i])
		spoken := fmt.Sprintf("%s; cluster: %s", s.Name(i), s.Scored.Names[c])
		row := []Entry{clusterEntry(c, s.Name(i), spoken), {Text: s.Graph.Strength(i).String()}}
		if term := s.Score.Terms[c]; term.Nodes[0] == i {
			if s.namesClusters() {
				row[0].Aside = s.Scored.Names[c]
			}
			row = append(row, Entry{Text: term.In.String()}, Entry{Text: term.Tot.String()}, computed(format(term.Q)))
		}
		return row
	})
	t.Row = slices.Index(cells, s.A)
	t.Select = func(r, _ int) Place { return s.WithPair(cells[r], s.B) }
	t.Changed = func(r int) bool { return s.clusterChanged(s.Score.Terms[partition[cells[r]]]) }
	return t
}

func (s scene) clustersBySize() Table {
	terms, order := s.Score.Terms, s.Scored.Order
	columns := append([]Column{words(""), numbers("cells")}, termColumns...)
	t := listOf("clusters", columns, len(terms), func(r int) []Entry {
		c := order[r]
		return []Entry{
			namedCluster(s.Scored, c),
			given(prose.Whole(len(terms[c].Nodes))),
			computed(prose.Short(terms[c].In)),
			computed(prose.Short(terms[c].Tot)),
			computed(prose.Fixed(terms[c].Q, num.Places)),
		}
	})
	s.selectByCluster(&t)
	t.Changed = func(r int) bool { return s.clusterChanged(terms[order[r]]) }
	return t
}

// selectByCluster gives a table with a row for each scored cluster its cursor.
func (s scene) selectByCluster(t *Table) {
	t.Row = slices.Index(s.Scored.Order, int(s.Score.Partition[s.A]))
	t.Select = func(r, _ int) Place { return s.WithPair(s.Score.Terms[s.Scored.Order[r]].Nodes[0], s.B) }
}

func (s scene) clusterChanged(term cluster.Term) bool {
	if s.before == nil {
		return false
	}
	before := s.before.Score
	return !slices.Equal(before.Terms[before.Partition[term.Nodes[0]]].Nodes, term.Nodes)
}

// originNote says where the partition came from and, for a small table, how good it is.
func (s scene) originNote() prose.Line {
	origin := prose.Words("Made by hand")
	switch given := s.Settings.Given; {
	case s.Settings.Partition == nil:
		origin = s.algorithms("result")
	case s.Settings.IsAsGiven():
		origin = prose.Textf("Your clusters, from %s", model.Printable(filepath.Base(given.Origin)))
	case given != nil:
		origin = prose.Words("Your clusters, with moves by hand")
	}
	best, isKnown := model.BestStage.Ready(s.Working)
	isInCourse := s.Known != nil && s.Settings.Partition != nil // its text says where the partition came from
	hasBest := isKnown && s.IsSmall()
	switch {
	case isInCourse && !hasBest:
		return prose.Line{}
	case isInCourse && s.Score.Q.Cmp(best.Q) < 0:
		return prose.Aside.Linef("The [best] [partition] has [Q] = %s.", best.Q)
	case isInCourse:
		return prose.Aside.Linef("No [partition] has a higher [Q].")
	case !hasBest:
		return prose.Aside.Linef("%s.", origin)
	case s.Score.Q.Cmp(best.Q) < 0:
		return prose.Aside.Linef("%s; the [best] [Q] is %s.", origin, best.Q)
	case best.Ties > 1:
		return prose.Aside.Linef("%s; ties for the [best].", origin)
	}
	return prose.Aside.Linef("%s; the [best] of all.", origin)
}

// brokenClusters describes each cluster that is in several pieces.
func (w Writer) brokenClusters(partition cluster.Partition) (broken []prose.Text) {
	for c, pieces := range partition.Splits(cluster.Pieces(w.Graph, partition)) {
		if len(pieces) == 1 {
			continue
		}
		name := prose.Textf("[Cluster] %s", w.Naming(partition).Names[c])
		if w.IsSmall() {
			name = w.Group(set.Of(slices.Concat(pieces...)...))
		}
		broken = append(broken, prose.Textf("%s is in %d pieces: no [edge] joins %s",
			name, len(pieces), prose.Series(prose.Each(pieces, w.Group))))
	}
	return broken
}

// piecesNote warns of clusters that are in several pieces, if there are any.
func (w Writer) piecesNote(partition cluster.Partition) prose.Line {
	switch broken := w.brokenClusters(partition); len(broken) {
	case 0:
		return prose.Line{}
	case 1:
		return prose.Wrong.Linef("! %s.", broken[0])
	default:
		return prose.Wrong.Linef("! %d [clusters] are in several pieces.", len(broken))
	}
}
