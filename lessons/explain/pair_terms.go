package explain

import (
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// PairTerms shows Q as a sum over pairs.
var PairTerms = &Pane{Name: "pairs", Terms: scoreTerms, write: withEdges(scene.pairTerms)}

func (s scene) pairTerms() Page {
	partition := s.Score.Partition
	termOf := cluster.PairTerms(s.Graph, s.Settings.Gamma())
	table := s.cellMatrix("each pair's term", func(i, j int) Entry {
		if partition[i] != partition[j] {
			return Entry{Text: "·", Tone: Faint, Given: true, IsFiller: true}
		}
		term := termOf(i, j).Term
		return Entry{Text: shortText(term), Value: term.Float(), Tone: ClusterTone(partition[i])}
	})
	table.Notes.Add(prose.Legend.Linef("· different [clusters]: not counted"), prose.Headline.Of(qIs(s.Score.Q)))
	return Page{Table: table, Picture: s.drawClusters(s.A, s.B), Lines: s.countedTermLines(s.A, s.B)}
}

// PairTermLines works out one entry of the modularity matrix.
func (w Writer) PairTermLines(a, b int) (lines prose.Lines) {
	twoM := w.Graph.M().Mul(num.Two)
	t := cluster.NewPairTerm(w.Graph.Entry(a, b), w.Graph.Strength(a), w.Graph.Strength(b), twoM, w.Settings.Gamma())
	strengthA, strengthB := w.Call("s", a), w.Call("s", b)
	lines.Sayf("%s = %s; the [strengths] are %s = %s and %s = %s; [2m] = %s.",
		w.Call("W", a, b), t.Entry, strengthA, t.StrengthA, strengthB, t.StrengthB, twoM)
	formula := prose.Textf("W − [γ]·%s·%s/2m", strengthA, strengthB)
	filledIn := prose.Textf("%s − %s·%s·%s/%s",
		t.Entry, w.gamma(), prose.Operand(t.StrengthA), prose.Operand(t.StrengthB), prose.Operand(twoM))
	lines.Headlinef("%s", prose.Solved(t.Term, formula, filledIn, prose.Textf("%s − %s", t.Entry, t.Chance)))
	return lines
}

// countedTermLines also says whether the entry counts toward Q.
func (w Writer) countedTermLines(a, b int) prose.Lines {
	lines, twoM := w.PairTermLines(a, b), w.Score.M.Mul(num.Two)
	switch partition := w.Score.Partition; {
	case a == b:
		lines.Sayf("A cell always shares a [cluster] with itself, so this term always counts.")
	case partition[a] == partition[b]:
		lines.Sayf("%s and %s share a [cluster], so this term counts, once in each direction.", w.Cell(a), w.Cell(b))
	default:
		lines.Sayf("%s and %s are in different [clusters], so this term is left out.", w.Cell(a), w.Cell(b))
	}
	total := prose.Textf("%s/%s", prose.Operand(w.Score.Q.Mul(twoM)), prose.Operand(twoM))
	lines.Sayf("%s", qIs(w.Score.Q, prose.Words("(the counted terms)/2m"), total))
	lines.Add(w.fullNames(a, b))
	return lines
}
