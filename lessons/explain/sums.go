package explain

import (
	"slices"

	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// The formulas that several lines quote.
var (
	// TermFormula is what one cluster adds to Q.
	TermFormula = prose.Textf("[Σin]/[2m] − [γ]([Σtot]/2m)²")
	// GainFormula is what a node gains by joining a cluster.
	GainFormula = prose.Textf("g = (link − [γ] × s × [Σtot]/2m)/[m]")
)

// qIs returns "Q = …", with any stages of its calculation.
func qIs(q num.Value, stages ...prose.Text) prose.Text {
	return prose.Solved(q, append([]prose.Text{prose.Textf("[Q]")}, stages...)...)
}

// gamma writes γ as a factor.
func (w Writer) gamma() prose.Text { return prose.Grouped(prose.Plain(w.Settings.Gamma())) }

// UndefinedLines says why a graph with no edges has no Q.
func (w Writer) UndefinedLines() (lines prose.Lines) {
	lines.Headlinef("[Q] is undefined: there are no [edges], so [m] = 0, and Q divides by 2m.")
	lines.Add(prose.Sentence.Of(whyNoEdges(w.Working, w.Census)))
	return lines
}

// weightsAmong returns the weights of the edges between cells of a set.
func (w Writer) weightsAmong(cells []int) (weights []num.Value) {
	for e := range w.Graph.Edges() {
		if set.Has(cells, int(e.A)) && set.Has(cells, int(e.B)) {
			weights = append(weights, w.Graph.Weight(int(e.A), int(e.B)))
		}
	}
	return weights
}

// MLine works out m and 2m.
func (w Writer) MLine() prose.Line {
	sum := prose.Textf("the sum of %s", prose.Count(w.Graph.EdgeCount(), "weight"))
	if !w.isLarge() {
		sum = prose.Sum(w.weightsAmong(set.UpTo(w.Len())), prose.Fraction)
	}
	m := w.Graph.M()
	total := prose.Chain(prose.Textf("[m]"), sum, prose.Fraction(m))
	return prose.Sentence.Linef("%s, so 2m = %s", total, m.Mul(num.Two))
}

// SumsLine works out a cluster's Σin and Σtot.
func (w Writer) SumsLine(term cluster.Term) prose.Line {
	var doubled, strengths prose.Text
	if !w.isLarge() {
		doubled = twice(w.weightsAmong(term.Nodes))
		var each []num.Value
		for _, i := range term.Nodes {
			each = append(each, w.Graph.Strength(i))
		}
		strengths = prose.Sum(each, prose.Fraction)
	}
	name := w.Group(term.Nodes)
	c := w.Score.Partition[term.Nodes[0]]
	isScoredCluster := slices.Equal(w.Score.Terms[c].Nodes, term.Nodes)
	if isScoredCluster && !w.IsSmall() {
		name = w.cluster(w.Scored, int(c)).Capitalized()
	}
	return prose.Sentence.Linef("%s:  %s    %s", name,
		prose.Chain(prose.Textf("[Σin]"), doubled, prose.Fraction(term.In)),
		prose.Chain(prose.Textf("[Σtot]"), strengths, prose.Fraction(term.Tot)))
}

// twice writes two times the sum of the weights, or nothing if there are none.
func twice(weights []num.Value) prose.Text {
	switch len(weights) {
	case 0:
		return nil
	case 1:
		return prose.Textf("2 × %s", weights[0])
	}
	return prose.Textf("2 × (%s)", prose.Sum(weights, prose.Fraction))
}

// TermLine works out what one cluster of a scored partition adds to Q.
func (w Writer) TermLine(score cluster.Score, term cluster.Term) prose.Line {
	format := termFormat(score)
	twoM := prose.Operand(score.M.Mul(num.Two))
	in, tot := prose.Operand(term.In), prose.Operand(term.Tot)
	filledIn := prose.Textf("%s/%s − %s·(%s/%s)²", in, twoM, w.gamma(), tot, twoM)
	difference := prose.Textf("%s − %s", format(term.Inside), format(term.Chance))
	return prose.Sentence.Of(prose.Chain(prose.Words("term"), TermFormula, filledIn, difference, format(term.Q)))
}

// QLine adds up the terms of a scored partition.
func (w Writer) QLine(score cluster.Score) prose.Line { return prose.Headline.Of(termByTerm(score)) }

func termByTerm(score cluster.Score) prose.Text {
	values := make([]num.Value, len(score.Terms))
	for c, term := range score.Terms {
		values[c] = term.Q
	}
	return qIs(score.Q, prose.Sum(values, termFormat(score)))
}

// termFormat writes all of a score's terms alike: as fractions, unless the
// decimals are as short as 0.24 or some fraction is too long to help.
func termFormat(score cluster.Score) func(num.Value) prose.Text {
	const longestFraction = len("−99/999")
	areAllShort := true
	for _, t := range score.Terms {
		for _, v := range []num.Value{t.Inside, t.Chance, t.Q} {
			if fraction, isFraction := v.Fraction(); !isFraction || len(fraction) > longestFraction {
				return prose.Decimal
			}
			areAllShort = areAllShort && v.Round(2).Cmp(v) == 0
		}
	}
	if areAllShort {
		return prose.Decimal
	}
	return prose.Fraction
}

// StrengthLine adds up row i of the matrix.
func (w Writer) StrengthLine(i int) prose.Line {
	return sumLine(prose.Textf("[strength](%s)", w.Cell(i)), w.entries([]int{i}, set.UpTo(w.Len())))
}

// BetweenLine adds up the weight between two merged nodes. A merged node's loop
// counts each inside edge once.
func (w Writer) BetweenLine(from, to []int) prose.Line {
	if slices.Equal(from, to) {
		return sumLine(prose.Textf("the [weight] of its [loop]"), w.weightsAmong(from))
	}
	return sumLine(prose.Textf("the [weight] between them"), w.entries(from, to))
}

// entries returns the matrix's entries in those rows and columns that are not 0.
func (w Writer) entries(rows, columns []int) (entries []num.Value) {
	for _, i := range rows {
		for _, j := range columns {
			if entry := w.Graph.Entry(i, j); !entry.IsZero() {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

func sumLine(name prose.Text, terms []num.Value) prose.Line {
	return prose.Sentence.Of(prose.Solved(num.Sum(terms...), name, prose.Sum(terms, prose.Fraction)))
}

// newMove takes a node out of its cluster, at the present γ.
func (w Writer) newMove(from cluster.Partition, node []int) cluster.Move {
	return cluster.NewMove(w.Graph, from, node, w.Settings.Gamma())
}

// MoveLines works out ΔQ for taking a node out of its cluster and into the one
// that holds the target's cells; with no target, into none.
func (w Writer) MoveLines(from cluster.Partition, node, target []int) prose.Lines {
	move := w.newMove(from, node)
	var choice cluster.Gain
	if len(target) > 0 {
		choice = move.Joining(target[0])
	}
	return w.gainLines(move, []cluster.Gain{choice})
}

// gainLines works out the cost of leaving and the gain of each choice.
func (w Writer) gainLines(move cluster.Move, choices []cluster.Gain) prose.Lines {
	return w.gainLinesOf(move, choices, w.Group)
}

func (w Writer) gainLinesOf(
	move cluster.Move,
	choices []cluster.Gain,
	name func([]int) prose.Text,
) (lines prose.Lines) {
	lines.Sayf("%s, where %s has [strength] s = %s, and m = %s.",
		GainFormula, w.Node(move.Nodes), move.Strength, move.M)
	if move.Stay.Nodes == nil {
		lines.Sayf("leave: it is alone, so leaving costs g = 0")
		for _, choice := range choices {
			lines.Sayf("join %s: [ΔQ] = %s", name(choice.Nodes), w.Gain(move, choice))
		}
		return lines
	}
	lines.Sayf("leave %s: %s", name(move.Stay.Nodes), w.Gain(move, move.Stay))
	for _, choice := range choices {
		difference := prose.Textf("%s − %s", choice.Value, prose.Addend(move.Stay.Value))
		delta := prose.Chain(prose.Textf("[ΔQ]"), difference, prose.Fraction(move.Delta(choice)))
		lines.Sayf("join %s: %s,  %s", name(choice.Nodes), w.Gain(move, choice), delta.Unbroken())
	}
	return lines
}

// Gain works out a gain as the link minus the link that is expected by chance, over m.
func (w Writer) Gain(move cluster.Move, g cluster.Gain) prose.Text {
	expected := prose.Textf("%s × %s/%s",
		prose.Operand(move.Strength), prose.Operand(g.Tot), prose.Operand(move.M.Mul(num.Two)))
	if w.Settings.Resolution != 1 {
		expected = prose.Textf("%s × %s", w.gamma(), expected)
	}
	filledIn := prose.Textf("(%s − %s)/%s", g.Link, expected, prose.Operand(move.M))
	return prose.Chain(prose.Words("g"), filledIn, prose.Fraction(g.Value))
}
