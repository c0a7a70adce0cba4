package explain

import (
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// weightWording puts a weight into words.
type weightWording struct {
	term    *glossary.Term
	meaning string // the formula, in a sentence
	brief   string // the same in a few words, as an exercise might put it
	// work works out the pair's Formula, which is called by that name, in lines that have one Headline.
	work func(w Writer, pair graph.Pair, name prose.Text) prose.Lines

	// The fields below are optional.
	ingredients []*ingredient // the columns that lead to the weight
	whyZero     string        // why a candidate weighs 0, for a weight that compares no sets
	caveat      func(graph.Formula) prose.Text
}

// ingredient is a column of step 4.
type ingredient struct {
	column Column
	entry  func(Writer, graph.Pair) Entry
}

var weightWordings = map[*graph.Weight]weightWording{
	graph.Jaccard: {
		brief:       "The shared cells, divided by all cells in the two sets",
		term:        glossary.Jaccard,
		meaning:     "Jaccard is the number of shared cells divided by the number in the union.",
		ingredients: []*ingredient{sharedCells, unionCells},
		work:        Writer.jaccardLines,
	},
	graph.Count: {
		brief:       "The number of shared cells",
		term:        glossary.SimpleWeights,
		meaning:     "The count is the number of shared cells.",
		ingredients: []*ingredient{sharedCells},
		work: func(w Writer, pair graph.Pair, name prose.Text) (lines prose.Lines) {
			formula := prose.Textf("|%s|", w.intersection(pair))
			lines.Headlinef("%s", prose.Solved(pair.Formula, name, formula, w.size(pair, pair.Shared)))
			return lines
		},
	},
	graph.Inverse: {
		brief:   "1 divided by the distance",
		term:    glossary.SimpleWeights,
		meaning: "The inverse weight is 1/d.",
		ingredients: []*ingredient{{numbers("distance"), func(w Writer, pair graph.Pair) Entry {
			return given(prose.Decimal(w.Distances.Between(pair.A, pair.B)))
		}}},
		work: Writer.inverseLines,
		caveat: func(formula graph.Formula) prose.Text {
			if inverse := formula.(graph.InverseFormula); inverse.UsesStandIn {
				return prose.Textf("%s replaces each distance of 0", prose.Decimal(inverse.StandIn))
			}
			return nil
		},
	},
	graph.Binary: {
		brief:   "Always 1",
		term:    glossary.SimpleWeights,
		meaning: "Every candidate weighs 1.",
		work: func(_ Writer, pair graph.Pair, name prose.Text) (lines prose.Lines) {
			lines.Headlinef("%s: with the [binary] weight, every [candidate] weighs the same.",
				prose.Solved(pair.Formula, name))
			return lines
		},
	},
	graph.Rank: {
		brief:       "It comes from the ranks of the shared cells",
		term:        glossary.Rank,
		meaning:     "The rank weight is k − r/2, where r is the smallest sum of a shared cell's two ranks.",
		ingredients: []*ingredient{sharedCells, {figures("ranks"), Writer.ranksEntry}},
		work:        Writer.rankLines,
	},
	graph.Fuzzy: {
		brief:   "It is the fuzzy weight of UMAP and scanpy",
		term:    glossary.Fuzzy,
		meaning: "The fuzzy weight is a + b − ab, where a and b are the weights of the pair's two arrows.",
		ingredients: []*ingredient{
			{numbers("there"), func(w Writer, pair graph.Pair) Entry {
				there, _ := w.fuzzyArrows(pair)
				return computed(prose.Short(there))
			}},
			{numbers("back"), func(w Writer, pair graph.Pair) Entry {
				_, back := w.fuzzyArrows(pair)
				return computed(prose.Short(back))
			}},
		},
		work:    Writer.fuzzyLines,
		whyZero: "no arrow between them has any weight",
	},
}

// Weighing says in a few sentences how the settings weigh a candidate.
func Weighing(s model.Settings) prose.Text {
	sentences := []prose.Text{prose.Words(wordingOf(weightWordings, s.Weight).meaning)}
	switch {
	case !s.Weight.UsesSets():
	case s.Self:
		sentences = append(sentences, prose.Textf("[Self] is on, so each cell is in its own set."))
	default:
		sentences = append(sentences, prose.Textf("[Self] is off, so each set is just the [list]."))
	}
	if s.Prune > 0 {
		sentences = append(sentences, prose.Textf("A [weight] below %s is [pruned].", prose.Plain(s.Threshold())))
	}
	return prose.Join(sentences, " ")
}

// The columns of a weight that compares sets.
var (
	sharedCells = &ingredient{words("shared"), func(w Writer, p graph.Pair) Entry { return w.setEntry(p.Shared) }}
	unionCells  = &ingredient{words("union"), func(w Writer, p graph.Pair) Entry { return w.setEntry(p.Union) }}
)

// setEntry names a set's cells, or counts them where they would push the weight out of sight.
func (w Writer) setEntry(cells []int) Entry {
	const largestK = 3
	if w.Settings.K > largestK || !w.letters {
		return computed(prose.Whole(len(cells)))
	}
	return computed(w.Group(cells))
}

// size writes the size of one of a pair's sets as |{A,B}|, or as a number if the sets are long.
func (w Writer) size(pair graph.Pair, cells []int) prose.Text {
	const longestUnion, widest = 8, 34
	if len(pair.Union) > longestUnion || w.numbered || len(w.Group(pair.Union).String()) > widest {
		return prose.Whole(len(cells))
	}
	return prose.Textf("|%s|", w.Group(cells))
}

func (w Writer) jaccardLines(pair graph.Pair, name prose.Text) (lines prose.Lines) {
	in := pair.Inputs
	sizes := prose.Textf("%s/%s", w.size(pair, pair.Shared), w.size(pair, pair.Union))
	var counts prose.Text
	if !in.Union.IsZero() {
		counts = prose.Textf("%s/%s", in.Shared, in.Union)
	}
	lines.Headlinef("%s", prose.Solved(pair.Formula, name, prose.Textf("[shared]/[union]"), sizes, counts))
	lines.Sayf("Size check: |%s| = %s + %s − %s = %d.", w.union(pair), in.SizeA, in.SizeB, in.Shared, len(pair.Union))
	return lines
}

func (w Writer) inverseLines(pair graph.Pair, name prose.Text) (lines prose.Lines) {
	d := w.Distances.Between(pair.A, pair.B)
	formula := prose.Textf("1/%s", w.Call("d", pair.A, pair.B))
	if d.IsZero() {
		formula = nil // it would divide by 0
		d = w.Pairs.Formula.(graph.InverseFormula).StandIn
		lines.Sayf("The [distance] is 0, so %s replaces it: "+
			"a millionth of the smallest positive listed distance, or of 1 if there is none.", prose.Decimal(d))
	}
	lines.Headlinef("%s", prose.Solved(pair.Formula, name, formula, prose.Textf("1/%s", prose.Decimal(d))))
	return lines
}

func (w Writer) ranksEntry(pair graph.Pair) Entry {
	if pair.Shared == nil {
		return Entry{}
	}
	_, forA, forB := w.Pairs.Sets.BestRanked(pair.A, pair.B, pair.Shared)
	return computed(prose.Textf("%d + %d", forA, forB))
}

func (w Writer) rankLines(pair graph.Pair, name prose.Text) (lines prose.Lines) {
	if pair.Shared == nil {
		lines.Headlinef("%s = 0, because the sets [share] no member.", name)
		return lines
	}
	member, forA, forB := w.Pairs.Sets.BestRanked(pair.A, pair.B, pair.Shared)
	var aboutSelf prose.Text
	if w.Settings.Self {
		aboutSelf = prose.Textf(" ([self] is 0)")
	}
	lines.Sayf("The best-ranked [shared] member is %s: [rank] %d for %s and %d for %s%s.",
		w.Cell(member), forA, w.Cell(pair.A), forB, w.Cell(pair.B), aboutSelf)
	k := w.Settings.K
	formula, filledIn := prose.Textf("[k] − r/2"), prose.Textf("%d − (%d + %d)/2", k, forA, forB)
	if forA+forB < 2*k {
		lines.Headlinef("%s", prose.Solved(pair.Formula, name, formula, filledIn))
	} else {
		lines.Headlinef("%s, raised to %s to keep the [edge].",
			prose.Chain(formula, filledIn, prose.Whole(0)), prose.Chain(name, prose.Decimal(pair.Formula)))
	}
	return lines
}

func (w Writer) fuzzyArrows(pair graph.Pair) (there, back num.Value) {
	a, b := w.Pairs.Formula.(*graph.FuzzyFormula).Arrows(pair.Inputs)
	return num.Float(a), num.Float(b)
}

func (w Writer) fuzzyLines(pair graph.Pair, name prose.Text) (lines prose.Lines) {
	there, back := w.fuzzyArrows(pair)
	a, b := prose.Decimal(there), prose.Decimal(back)
	lines.Add(w.fuzzyArrowLine(pair.A, pair.B, there), w.fuzzyArrowLine(pair.B, pair.A, back))
	lines.Headlinef("%s",
		prose.Measured(pair.Formula, name, prose.Words("a + b − ab"), prose.Textf("%s + %s − %s × %s", a, b, a, b)))
	lines.Add(w.fuzzyScaleLine())
	return lines
}

func (w Writer) fuzzyScaleLine() prose.Line {
	k := w.Settings.K
	return prose.Sentence.Linef("[ρ] is a cell's nearest positive [distance]; σ makes its %s sum to log₂ %d, or %s.",
		prose.Count(k, "arrow"), k+1, prose.Short(num.Float(graph.FuzzyTotal(k))))
}

func (w Writer) fuzzyArrowLine(from, to int, weight num.Value) prose.Line {
	name := prose.Textf("%s→%s", w.Cell(from), w.Cell(to))
	kernel := w.kernel(from)
	d, rho, sigma := w.Distances.Between(from, to), num.Float(kernel.Rho), num.Float(kernel.Sigma)
	switch {
	case !w.Lists.Has(from, to):
		return prose.Sentence.Linef("%s = 0, because %s does not [list] %s.", name, w.Cell(from), w.Cell(to))
	case d.Cmp(rho) <= 0:
		return prose.Sentence.Linef("%s = 1, because d = %s is no more than [ρ] = %s.",
			name, prose.Decimal(d), prose.Decimal(rho))
	}
	filledIn := prose.Textf("exp(−(%s − %s)/%s)", prose.Decimal(d), prose.Decimal(rho), prose.Decimal(sigma))
	return prose.Sentence.Of(prose.Measured(weight, name, prose.Textf("exp(−(d − [ρ])/σ)"), filledIn))
}

// WeightName returns a weight's name for a sentence.
func WeightName(weight *graph.Weight) prose.Text {
	return prose.Term(weight.Name, wordingOf(weightWordings, weight).term)
}
