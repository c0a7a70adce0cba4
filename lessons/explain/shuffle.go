package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Shuffles places the edges at random, again and again, to show how much weight chance puts inside the clusters.
var Shuffles = &Pane{
	Name: "shuffle",
	Terms: terms(
		glossary.Cell, glossary.Graph, glossary.Weight, glossary.Cluster, glossary.Strength, glossary.Chance,
	),
	shows:        func(v View) bool { return v.Working.IsSmall() },
	write:        withEdges(scene.shuffles),
	IsExperiment: true,
}

// shuffleCounts are the shuffles that get a row.
var shuffleCounts = []int{1, 2, 3, 4, 5, 10, 30, 100, 1000}

// shuffle is one random placing of the edges.
type shuffle struct {
	landings    []cluster.Landing
	share, mean float64 // of the weight inside clusters: in this one, and in all so far
}

func (s scene) shuffle() (shown []shuffle) {
	shuffler, partition := cluster.NewShuffler(s.Graph), s.Score.Partition
	total := 0.0
	for count := 1; len(shown) < len(shuffleCounts); count++ {
		this := shuffle{landings: shuffler.Next()}
		for _, l := range this.landings {
			if partition[l.A] == partition[l.B] {
				this.share += 2 * l.From.Weight / s.Graph.TwoM()
			}
		}
		total += this.share
		this.mean = total / float64(count)
		if slices.Contains(shuffleCounts, count) {
			shown = append(shown, this)
		}
	}
	return shown
}

func (s scene) shuffles() (page Page) {
	shuffles := s.shuffle()
	// A row is filled in only when the cursor reaches it, so that the mean can be seen to settle.
	row := s.rowIn(len(shuffles), 0)
	columns := []Column{numbers("shuffle"), numbers("inside"), numbers("mean so far")}
	page.Table = listOf("shuffles", columns, len(shuffles), func(r int) []Entry {
		count := given(prose.Whole(shuffleCounts[r]))
		if r > row {
			return []Entry{count}
		}
		return []Entry{count, computed(twoPlaces(shuffles[r].share)), computed(twoPlaces(shuffles[r].mean))}
	})
	page.Table.selectByRow(s.Place, row)
	this := shuffles[row]
	page.Picture = s.drawShuffle(this.landings)
	page.Lines.Headlinef("In this shuffle, %s of the [weight] is inside [clusters]. The mean of %s is %s.",
		twoPlaces(this.share), prose.Count(shuffleCounts[row], "shuffle"), twoPlaces(this.mean))
	page.Lines.Sayf("Each end of each [edge] lands on a cell at random, in proportion to the cell's [strength].")
	return page
}

func (s scene) drawShuffle(landings []cluster.Landing) Picture {
	weights := map[[2]int]num.Value{}
	for _, l := range landings {
		pair := [2]int{l.A, l.B}
		weights[pair] = weights[pair].Add(s.Graph.Weight(int(l.From.A), int(l.From.B)))
	}
	k := s.drawCells()
	k.Caption = "the edges, placed at random"
	for _, pair := range everyPair(s.Len()) {
		if weight, hasLanded := weights[pair]; hasLanded {
			k.add(Edge{From: pair[0], To: pair[1], Weight: weight.Float(), Label: shortText(weight)})
		}
	}
	for i := range k.Nodes {
		if loop, hasLanded := weights[[2]int{i, i}]; hasLanded {
			k.Nodes[i].Loop = shortText(loop)
		}
	}
	return k.colour(s.Score.Partition).Picture
}
