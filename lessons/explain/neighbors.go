package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Neighbors is step 2.
var Neighbors = &Step{
	Number: 2, Name: "neighbors",
	applies: (*model.Source).HasLists,
	panes:   []*Pane{NeighborLists, ArrowMatrix},
	effects: []effect{change.ofLists, change.ofCandidates, change.ofEdges, change.ofClusters},
}

// NeighborLists shows each row sorted and cut at k.
var NeighborLists = &Pane{
	Name:  "lists",
	Terms: terms(glossary.Cell, glossary.K, glossary.Neighbors, glossary.Graph),
	settle: func(s scene) Place {
		if s.isLarge() {
			return s.among(pairsOf(s.A, s.Lists.Sorted(s.A)))
		}
		return s.Place
	},
	write: scene.lists,
}

// ArrowMatrix shows the lists as a directed 0/1 matrix.
var ArrowMatrix = &Pane{
	Name:  "matrix",
	Terms: terms(glossary.Cell, glossary.Neighbors, glossary.Graph, glossary.Matrix),
	write: scene.arrowMatrix,
}

func (s scene) lists() (page Page) {
	if s.isLarge() {
		page.Table = s.oneList()
	} else {
		page.Table = s.allLists()
	}
	page.Picture = s.drawArrows()
	page.Lines = s.ListLines(s.A)
	if s.Source.HasDistances() {
		page.Lines.Add(s.fullNames(s.A, s.B))
	}
	return page
}

func (s scene) arrowChanged(i, j int) bool {
	return s.before != nil && s.before.Lists.Has(i, j) != s.Lists.Has(i, j)
}

// listed returns the entry for cell j in i's sorted row.
func (s scene) listed(i, j int, format func(num.Value) prose.Text) Entry {
	entry := Entry{Text: s.Name(j)}
	if s.Source.HasDistances() {
		entry.Aside = format(s.Distances.Between(i, j)).String()
	}
	if !s.Lists.Has(i, j) {
		entry.Tone = Faint
	}
	return entry.changedIf(s.arrowChanged(i, j))
}

func (s scene) allLists() Table {
	k := s.Settings.K
	places, format := k, prose.Decimal
	if s.Source.HasDistances() {
		places, format = len(s.Lists.Sorted(0)), s.distanceFormat()
	}
	columns := []Column{words("cell")}
	for place := range places {
		if place == k {
			columns = append(columns, words(""))
		}
		columns = append(columns, figures(prose.Ordinal(place+1)))
	}
	t := listOf("each row, nearest first", columns, s.Len(), func(i int) []Entry {
		row := []Entry{s.rowHeading(i)}
		for place, j := range s.Lists.Sorted(i) {
			if place == k {
				row = append(row, s.cut(i))
			}
			row = append(row, s.listed(i, j, format))
		}
		return row
	})
	t.Row, t.Focus = s.A, k
	if s.Source.HasNameLongerThan(longestShortName) { // few columns fit, and the nearest matter most
		t.Focus = 1
	}
	t.EachRowWorked = true
	t.Changed = func(i int) bool { return s.before != nil && !slices.Equal(s.before.Lists.Row(i), s.Lists.Row(i)) }
	t.Select = func(i, _ int) Place {
		if list := s.Lists.Of(i); len(list) > 0 {
			return s.WithPair(i, list[0])
		}
		return s.WithPair(i, s.B)
	}
	if places > k {
		t.Notes.Add(prose.Legend.Linef("┃ is the cut at [k] = %d.", k))
	}
	if ties := s.Lists.Ties(); ties != nil {
		t.Notes.Add(prose.Notice.Linef("= is a [tie] at the cut, for %s.", s.CellList(ties)))
	}
	return t
}

func (s scene) cut(i int) Entry {
	if s.Lists.Tie(i) != nil && !s.Hide {
		return Entry{Text: "=", Tone: Changed, Given: true}
	}
	return Entry{Text: "┃", Spoken: "cut", Given: true}
}

// oneList shows a large source one cell at a time.
func (s scene) oneList() Table {
	nearest := s.Lists.Sorted(s.A)
	columns := []Column{numbers("place"), figures("cell"), words(s.Source.LabelName())}
	t := listOf("nearest to "+s.Name(s.A), columns, len(nearest), func(r int) []Entry {
		j := nearest[r]
		place := Entry{Text: prose.Ordinal(r + 1), Given: true}
		if !s.Lists.Has(s.A, j) {
			place = Entry{Text: "cut", Tone: Faint, Given: true}
		}
		row := []Entry{place, s.listed(s.A, j, prose.Decimal)}
		if s.Source.HasLabels() {
			row = append(row, Entry{Text: s.Source.Labels()[j], Tone: Faint, Given: true})
		}
		return row
	})
	t.selectByPair(s.Place, pairsOf(s.A, nearest))
	t.Notes.Add(prose.Aside.Linef("%s with a [tie] at the cut", prose.Count(len(s.Lists.Ties()), "cell")))
	return t
}

func (s scene) arrowMatrix() Page {
	self := s.Settings.Self
	table := s.cellMatrix("row lists column", func(i, j int) Entry {
		if i == j {
			return bit(self).changedIf(s.before != nil && s.before.Settings.Self != self)
		}
		return bit(s.Lists.Has(i, j)).changedIf(s.arrowChanged(i, j))
	})
	table.Notes.Add(prose.Aside.Linef("1: the row [lists] the column."))
	return Page{Table: table, Picture: s.drawArrows(), Lines: s.ArrowLines(s.A, s.B)}
}

// ArrowLines explains one entry of the directed 0/1 matrix.
func (w Writer) ArrowLines(a, b int) (lines prose.Lines) {
	switch {
	case a == b && w.Settings.Self:
		lines.Headlinef("The [diagonal] is 1: with [self] on, %s is in its own set. It takes none of the [k] places.",
			w.Cell(a))
	case a == b:
		lines.Headlinef("The [diagonal] is 0: %s does not list itself. Tools that add [self]-links put 1 here.",
			w.Cell(a))
	default:
		lines.Add(prose.Headline.Of(w.arrowEntry(a, b)), prose.Sentence.Of(w.arrowEntry(b, a)))
		if w.Lists.Has(a, b) != w.Lists.Has(b, a) {
			lines.Sayf("The two differ, so this [matrix] is not [symmetric].")
		}
	}
	lines.Add(w.fullNames(a, b))
	return lines
}

func (w Writer) arrowEntry(i, j int) prose.Text {
	entry, relation := 0, "not in"
	if w.Lists.Has(i, j) {
		entry, relation = 1, "in"
	}
	return prose.Textf("Row %s, column %s is %d: %s is %s %s.",
		w.Cell(i), w.Cell(j), entry, w.Cell(j), relation, w.list(i))
}

func (s scene) drawArrows() Picture {
	isShown := func(from, to int) bool {
		isExample := s.Example && from == s.A
		return s.Lists.Has(from, to) && (!s.Hide || isExample)
	}
	if s.isLarge() {
		listed := slices.DeleteFunc(s.Lists.Of(s.A), func(j int) bool { return !isShown(s.A, j) })
		return s.drawCells(s.A, s.B).addFan(listed, unweighted).addReach().Picture
	}
	k := s.drawCells(s.A).addReach()
	for _, pair := range everyPair(s.Len()) {
		a, b := pair[0], pair[1]
		e := Edge{From: a, To: b, Arrow: isShown(a, b), Back: isShown(b, a)}
		e.Choosers = countTrue(e.Arrow, e.Back)
		leavesSelected := a == s.A && e.Arrow || b == s.A && e.Back
		if leavesSelected && !s.NoCursor {
			e.Tone = Selected
		}
		was := s.before != nil && (s.before.Lists.Has(a, b) || s.before.Lists.Has(b, a))
		k.addCompared(e, e.Arrow || e.Back, was)
	}
	return k.Picture
}

// addReach adds the line that holds the selected cell's neighbors, if the picture shows the distances that chose them.
func (k *sketch) addReach() *sketch {
	s := k.scene
	showsDistances := k.KeepShape && s.Settings.DimsOf(s.Source) == len(s.Source.Axes)
	metric := s.Settings.Metric
	hasShape := metric == distance.Euclidean || metric == distance.Manhattan
	if s.showsSelected() && showsDistances && hasShape {
		list := s.Lists.Of(s.A)
		k.Reach = &Reach{From: s.A, To: list[len(list)-1], IsDiamond: metric == distance.Manhattan}
	}
	return k
}

// ListLines works out N(i).
func (w Writer) ListLines(i int) (lines prose.Lines) {
	if !w.Source.HasDistances() {
		lines.Headlinef("%s, as given.", w.list(i))
		return lines
	}
	if !w.isLarge() {
		format := w.distanceFormat()
		row := prose.Each(w.Lists.Sorted(i), func(j int) prose.Text {
			return prose.Textf("%s at %s", w.Cell(j), format(w.Distances.Between(i, j)))
		})
		lines.Sayf("Row %s, sorted: %s.", w.Cell(i), prose.Join(row, ", "))
	}
	if k := w.Settings.K; k == 1 {
		lines.Headlinef("%s, the nearest other [cell].", w.list(i))
	} else {
		lines.Headlinef("%s, the %s nearest other [cells].", w.list(i), prose.Whole(k))
	}
	lines.Add(w.tieLine(i))
	if w.Settings.Weight.Reads == graph.SetRanks && w.HasInnerTie(w.Lists, i) {
		lines.Sayf("[Tie] inside the list: the earlier row gets the lower [rank], and that changes the [weights].")
	}
	if w.Settings.Self && !w.isLarge() {
		lines.Sayf("With [self] on, its set for comparing is %s.", w.comparedSet(i))
	}
	return lines
}

func (w Writer) tieLine(i int) prose.Line {
	tied := w.Lists.Tie(i)
	if tied == nil {
		return prose.Line{}
	}
	winners := set.Intersection(tied, set.Of(w.Lists.Of(i)...))
	all := "all"
	if len(tied) == 2 {
		all = "both"
	}
	return prose.Sentence.Linef("[Tie] at the cut: %s are %s %s away. The earlier row wins, so %s %s in.",
		w.CellList(tied), all, prose.Decimal(w.Distances.Between(i, tied[0])),
		w.CellList(winners), prose.OneOrMany(len(winners), "is", "are"))
}

// list returns "N(A) = {B, C}", nearest first.
func (w Writer) list(i int) prose.Text { return prose.Chain(w.Call("N", i), w.Set(w.Lists.Of(i))) }

// comparedSet returns "N(A) = {B, C}", or with self "N⁺(A) = {A, B, C}".
func (w Writer) comparedSet(i int) prose.Text {
	return prose.Chain(w.setName(i), w.Set(w.Pairs.Sets.Of(i)))
}

func (w Writer) setName(i int) prose.Text {
	if w.Settings.Self {
		return w.Call("N⁺", i)
	}
	return w.Call("N", i)
}

// sideBySide sets formulas apart on one line.
func sideBySide(texts ...prose.Text) prose.Line { return prose.Sentence.Of(prose.Join(texts, "     ")) }

// SetsLine gives the two sets that are compared.
func (w Writer) SetsLine(a, b int) prose.Line {
	var remark prose.Text
	if w.Settings.Self {
		remark = prose.Textf("(⁺ with [self])")
	}
	return sideBySide(w.comparedSet(a), w.comparedSet(b), remark)
}

// EveryListLines gives every cell's list, three to a line. It gives none for a large source.
func (w Writer) EveryListLines() (lines prose.Lines) {
	if !w.Source.HasLists() || w.isLarge() {
		return nil
	}
	for lists := range slices.Chunk(prose.Each(set.UpTo(w.Len()), w.list), 3) {
		lines.Add(sideBySide(lists...))
	}
	return lines
}
