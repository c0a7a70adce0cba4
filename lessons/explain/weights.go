package explain

import (
	"slices"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/graph"
)

// Weights is step 4.
var Weights = &Step{
	Number: 4, Name: "weights",
	panes:   []*Pane{WeightedPairs, FuzzyArrows},
	effects: []effect{change.ofEdges, change.ofClusters},
}

// WeightedPairs shows how each candidate is weighed.
var WeightedPairs = &Pane{
	Name:   "pairs",
	Terms:  terms(glossary.Cell, glossary.Graph, glossary.Candidate, glossary.Weight),
	settle: func(s scene) Place { return s.among(s.pairsToWeigh()) },
	write:  scene.weights,
}

func (s scene) weightChanged(a, b int) bool {
	return s.before != nil && s.before.Graph.Weight(a, b).Cmp(s.Graph.Weight(a, b)) != 0
}

// pairsToWeigh returns the candidates, or for a large source the selected cell's.
func (s scene) pairsToWeigh() [][2]int {
	if s.isLarge() {
		return pairsOf(s.A, s.Pairs.Partners()(s.A))
	}
	return s.allCandidates()
}

func (w Writer) allCandidates() (pairs [][2]int) {
	for a, b := range w.Pairs.Ends() {
		pairs = append(pairs, [2]int{a, b})
	}
	return pairs
}

func (s scene) weights() Page {
	pairs := s.pairsToWeigh()
	page := Page{Table: s.weightTable(pairs), Picture: s.drawWeights(pairs)}
	switch {
	case len(pairs) > 0:
		page.Lines = s.weightLines(s.Pairs.Of(s.A, s.B))
	case s.isLarge():
		page.Lines.Headlinef("%s has no [candidates].", s.Cell(s.A))
	default:
		page.Lines.Headlinef("%s", whyNoEdges(s.Working, s.Census))
	}
	return page
}

func (s scene) weightTable(pairs [][2]int) Table {
	var ingredients []*ingredient
	if !s.Pairs.AreGiven() {
		ingredients = wordingOf(weightWordings, s.Settings.Weight).ingredients
	}
	columns := []Column{words("pair")}
	for _, in := range ingredients {
		columns = append(columns, in.column)
	}
	title := "weights"
	if s.isLarge() {
		title = "weights of " + s.Name(s.A)
	}
	t := listOf(title, append(columns, figures("weight")), len(pairs), func(r int) []Entry {
		pair := s.Pairs.Of(pairs[r][0], pairs[r][1])
		row := []Entry{s.pairEntry(pair.A, pair.B)}
		for _, in := range ingredients {
			row = append(row, in.entry(s.Writer, pair))
		}
		return append(row, weightEntry(pair).changedIf(s.weightChanged(pair.A, pair.B)))
	})
	t.Focus = t.Columns - 1
	t.EachRowWorked = true
	t.Changed = func(r int) bool { return s.weightChanged(pairs[r][0], pairs[r][1]) }
	t.selectByPair(s.Place, pairs)

	var pruned prose.Text
	if s.Census.Pruned > 0 {
		pruned = prose.Textf("%s [pruned]", prose.Whole(s.Census.Pruned))
	}
	candidates, edges := prose.Count(s.Census.Candidates, "candidate"), prose.Count(s.Graph.EdgeCount(), "edge")
	t.Notes.Add(prose.Sentence.Of(prose.Join([]prose.Text{candidates, pruned, edges}, ", ")))
	return t
}

func weightEntry(pair graph.Pair) Entry {
	fraction, decimal := pair.Weight.String(), pair.Weight.Decimal()
	switch {
	case pair.ByHand:
		return Entry{Text: pair.Final.String(), Aside: "by hand"}
	case pair.Pruned:
		return Entry{Text: fraction, Aside: "pruned", Tone: Faint}
	case !pair.IsEdge():
		return Entry{Text: fraction, Aside: "no edge", Tone: Faint}
	case fraction != decimal:
		return Entry{Text: fraction, Aside: decimal}
	}
	return Entry{Text: fraction}
}

// drawWeights adds to the graph, faintly, the candidates that did not become edges.
func (s scene) drawWeights(pairs [][2]int) Picture {
	k := s.drawGraph(s.A, s.B)
	if len(pairs) > 0 {
		k.addSets()
	}
	if s.isLarge() {
		return k.Picture
	}
	for _, ends := range pairs {
		pair := s.Pairs.Of(ends[0], ends[1])
		isSelected := ends == [2]int{s.A, s.B}
		switch {
		case pair.A == pair.B:
		case s.Hide && s.Example && isSelected:
			k.add(Edge{From: pair.A, To: pair.B, Label: shortText(pair.Weight)})
		case s.Hide:
			k.add(Edge{From: pair.A, To: pair.B})
		case pair.IsEdge() || s.weightChanged(pair.A, pair.B): // the graph has drawn it
		case pair.Pruned:
			k.addDropped(pair.A, pair.B, "pruned")
		default:
			k.add(Edge{From: pair.A, To: pair.B, Label: "0", Tone: Faint, Dashed: true})
		}
	}
	return k.Picture
}

// addSets marks the two sets that the selected pair's weight comes from, and the cells that are in both.
func (k *sketch) addSets() {
	s := k.scene
	if !s.Pairs.WeighSets() || s.A == s.B || !s.showsSelected() {
		return
	}
	for _, i := range s.Pairs.Of(s.A, s.B).Shared {
		k.Nodes[i].Shared = true
	}
	if k.Scatter { // the sets take the place of the edges, and of the clusters' colours
		k.Edges = slices.DeleteFunc(k.Edges, func(e Edge) bool { return e.To != s.B })
	}
	if !k.ByLabel {
		k.uncolour()
		k.addSet(s.B, SecondSet)
		k.addSet(s.A, FirstSet)
		// Each of the two is in the colour of its own set, even where it belongs to the other.
		k.Nodes[s.A].Tone, k.Nodes[s.B].Tone = FirstSet, SecondSet
		slices.Reverse(k.Key[len(k.Key)-2:])
	}
}

func (k *sketch) addSet(cell int, tone Tone) {
	members, name := k.scene.Pairs.Sets.Of(cell), k.scene.setName(cell).String()
	for _, i := range members {
		k.Nodes[i].Tone = tone
		if k.Nodes[i].Shared {
			k.Nodes[i].Tone = Strong
		}
	}
	k.Regions = append(k.Regions, Region{Nodes: members, Tone: tone, Name: name})
	k.Key = append(k.Key, Phrase{name, tone})
}

// WeightLines works out w(a,b), or says why a pair that is no candidate has none.
func (w Writer) WeightLines(a, b int) prose.Lines {
	if pair := w.Pairs.Of(min(a, b), max(a, b)); pair.Candidate {
		return w.weightLines(pair)
	}
	return w.EntryLines(a, b)
}

func (w Writer) weightLines(pair graph.Pair) (lines prose.Lines) {
	name := w.Call("w", pair.A, pair.B)
	wording := wordingOf(weightWordings, w.Settings.Weight)
	switch {
	case pair.ByHand && pair.Candidate:
		lines.Headlinef("%s, set by hand. Without that it would be %s.", prose.Solved(pair.Final, name), pair.Weight)
	case pair.ByHand:
		lines.Headlinef("%s, set by hand. Without that it would not be a [candidate].", prose.Solved(pair.Final, name))
	case w.Pairs.AreGiven():
		lines.Headlinef("%s, as given.", prose.Solved(pair.Weight, name))
	case pair.Halved:
		lines = wording.work(w, pair, prose.Textf("full [weight]")).As(prose.Sentence)
		half := prose.Solved(pair.Weight, name, prose.Textf("%s/2", prose.Operand(pair.Formula)))
		lines.Headlinef("Only one end chose, so %s halves it: %s.", ruleName(w.Settings.Rule), half)
	default:
		lines = wording.work(w, pair, name)
	}
	lines.Add(w.fateLine(pair), w.fullNames(pair.A, pair.B))
	if !w.Pairs.WeighSets() || pair.A == pair.B {
		return lines
	}
	sets, comparison := w.SetsLine(pair.A, pair.B), sideBySide(w.intersectionSet(pair))
	if w.isLarge() { // the union would only repeat the two long sets
		return w.withGivens(lines, comparison, sets)
	}
	if slices.Contains(wording.ingredients, unionCells) {
		comparison = sideBySide(w.intersectionSet(pair), w.unionSet(pair))
	}
	return w.withGivens(lines, sets, comparison)
}

// SetLines compares two cells' sets.
func (w Writer) SetLines(a, b int) (lines prose.Lines) {
	pair := w.Pairs.Of(a, b)
	lines.Add(w.SetsLine(a, b), sideBySide(w.intersectionSet(pair), w.unionSet(pair)))
	return lines
}

func (w Writer) intersectionSet(pair graph.Pair) prose.Text {
	return prose.Textf("[intersection]: %s", prose.Chain(w.intersection(pair), w.Set(pair.Shared))).Unbroken()
}

func (w Writer) unionSet(pair graph.Pair) prose.Text {
	return prose.Textf("[union]: %s", prose.Chain(w.union(pair), w.Set(pair.Union))).Unbroken()
}

// intersection returns "N(A) ∩ N(B)".
func (w Writer) intersection(pair graph.Pair) prose.Text {
	return prose.Textf("%s [∩] %s", w.setName(pair.A), w.setName(pair.B))
}

// union returns "N(A) ∪ N(B)".
func (w Writer) union(pair graph.Pair) prose.Text {
	return prose.Textf("%s [∪] %s", w.setName(pair.A), w.setName(pair.B))
}

// fateLine says what happens to a weight, unless it simply stays.
func (w Writer) fateLine(pair graph.Pair) prose.Line {
	threshold := w.Settings.Threshold()
	switch {
	case pair.A == pair.B:
		return w.loopLine(pair.A)
	case pair.ByHand:
	case pair.Pruned:
		return prose.Sentence.Linef("%s is below the [threshold] %s, so the [edge] is pruned.",
			pair.Weight, prose.Plain(threshold))
	case pair.Weight.IsZero():
		return prose.Sentence.Linef("A [weight] of 0 is no [edge], although %s is a [candidate].",
			w.Pair(pair.A, pair.B))
	case pair.Weight.Cmp(threshold) == 0:
		return prose.Sentence.Linef("The [weight] equals the [threshold], so it stays: only lower weights are removed.")
	}
	return prose.Line{}
}

func (w Writer) loopLine(i int) prose.Line {
	loop := w.Graph.Weight(i, i)
	return prose.Sentence.Linef("A [loop] of weight %s adds %s to [m] and shows as %s = %s. Textbooks differ on this.",
		loop, loop, w.Call("W", i, i), w.Graph.Entry(i, i))
}

// KeptLine says which candidates become edges.
func (w Writer) KeptLine() prose.Line {
	if w.Settings.Prune == 0 {
		return prose.Sentence.Linef("A [candidate] is kept if its [weight] is above 0.")
	}
	return prose.Sentence.Linef("A [candidate] is kept if its [weight] is above 0 and not below %s.",
		prose.Plain(w.Settings.Threshold()))
}
