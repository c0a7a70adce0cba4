package explain

import (
	"fmt"
	"slices"
	"strconv"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// TermFormula is what one cluster adds to Q.
const TermFormula = "Σin/2m − γ(Σtot/2m)²"

// undefined fills the page for a graph with no edges, and reports whether it did.
func (p *writer) undefined() bool {
	if !p.w.Graph().IsEmpty() {
		return false
	}
	p.drawGraph()
	p.drawPartition(p.w.Partition())
	p.note(Strong, "Q is undefined.")
	p.note(Faint, "Each cell stands alone.")
	p.headline("Q is undefined: there are no edges, so m = 0, and Q divides by 2m.")
	p.say("%s", p.whyNoEdges())
	return true
}

func clusterCell(c int) Entry {
	return Entry{Text: Bracket(c, strconv.Itoa(c+1)), Tone: ClusterTone(c), Given: true}
}

// termFormat writes all of a score's terms alike: as fractions, unless the
// decimals are as short as 0.24 or some fraction is too long to help.
func termFormat(score cluster.Score) func(num.Value) string {
	isShort, isLong := true, false
	for _, t := range score.Terms {
		for _, v := range []num.Value{t.Inside, t.Chance, t.Q} {
			fraction, isFraction := v.Fraction()
			isShort, isLong = isShort && v.Round(2).Cmp(v) == 0, isLong || !isFraction || len(fraction) > len("−99/999")
		}
		if isLong {
			break
		}
	}
	if isShort || isLong {
		return num.Value.Decimal
	}
	return num.Value.String
}

func (p *writer) clusters() {
	if p.undefined() {
		return
	}
	score := p.w.Score()
	if p.w.IsSmall() {
		p.clustersByCell(score)
	} else {
		p.clustersBySize(score)
	}
	p.noteScore(score)
	p.drawGraph(p.A)
	p.drawPartition(score.Partition)
	p.sayScore(score, int(score.Partition[p.A]))
}

var termColumns = []Column{right("Σin"), right("Σtot"), right("term")}

// clustersByCell gives each cell a row, and each cluster's sums on its first.
func (p *writer) clustersByCell(score cluster.Score) {
	cells, format := slices.Concat(score.Partition.Groups()...), termFormat(score)
	t := p.list("clusters", append([]Column{left("cell"), right("strength")}, termColumns...), len(cells), func(r int) []Entry {
		i := cells[r]
		c := int(score.Partition[i])
		row := []Entry{{Text: Bracket(c, p.Name(i)), Tone: ClusterTone(c), Given: true}, text(p.w.Graph().Strength(i).String())}
		if term := score.Terms[c]; term.Nodes[0] == i {
			row = append(row, text(term.In.String()), text(term.Tot.String()), text(format(term.Q)))
		}
		return row
	})
	t.Row, t.Focus, t.EachRowWorked = slices.Index(cells, p.A), t.Columns-1, true
	t.Select = func(r, _ int) Place { return p.with(cells[r], p.B) }
	t.Changed = func(r int) bool { return p.clusterChanged(score.Terms[score.Partition[cells[r]]]) }
}

func (p *writer) clusterChanged(term cluster.Term) bool {
	if p.Before == nil {
		return false
	}
	before := p.Before.Score()
	return !slices.Equal(before.Terms[before.Partition[term.Nodes[0]]].Nodes, term.Nodes)
}

func (p *writer) clustersBySize(score cluster.Score) {
	t := p.list("clusters", append([]Column{left(""), right("cells")}, termColumns...), len(score.Terms), func(c int) []Entry {
		term := score.Terms[c]
		return []Entry{clusterCell(c), given(Whole(len(term.Nodes))), text(short(term.In)), text(short(term.Tot)), text(term.Q.Fixed(num.Places))}
	})
	t.Row, t.Focus, t.EachRowWorked = int(score.Partition[p.A]), t.Columns-1, true
	t.Select = func(c, _ int) Place { return p.with(score.Terms[c].Nodes[0], p.B) }
	t.Changed = func(c int) bool { return p.clusterChanged(score.Terms[c]) }
}

func (p *writer) algorithm() string { return sentenceCase(string(p.w.Settings.Algorithm)) }

func (p *writer) noteScore(score cluster.Score) {
	p.note(Strong, "%s", solved(score.Q, "Q"))
	origin := pick(p.w.Settings.Partition == nil, p.algorithm()+"'s result", "Made by hand")
	if p.w.IsSmall() && p.w.Has(model.StageBest) {
		best := p.w.Best()
		switch {
		case score.Q.Cmp(best.Q) < 0:
			origin += "; the best is " + best.Q.String()
		case best.Ties > 1:
			origin += "; ties for the best"
		default:
			origin += "; the best of all"
		}
	}
	p.note(Faint, "%s.", origin)
	p.notePieces(score.Partition)
}

// brokenClusters describes each cluster that is in several pieces.
func (p *writer) brokenClusters(partition cluster.Partition) (broken []string) {
	for c, pieces := range partition.Splits(p.w.Graph().Pieces(partition)) {
		if len(pieces) > 1 {
			broken = append(broken, fmt.Sprintf("%s is in %d pieces: no edge joins %s",
				pick(p.w.IsSmall(), p.Group(model.Unite(slices.Concat(pieces...), nil)), "Cluster "+strconv.Itoa(c+1)),
				len(pieces), Series(mapTo(pieces, p.Group))))
		}
	}
	return broken
}

func (p *writer) notePieces(partition cluster.Partition) {
	if broken := p.brokenClusters(partition); len(broken) == 1 {
		p.note(Bad, "! %s.", broken[0])
	} else if broken != nil {
		p.note(Bad, "! %d clusters are in several pieces.", len(broken))
	}
}

// edgeWeights returns the weights of the edges whose ends both pass the test.
func (p *writer) edgeWeights(has func(i int) bool) (weights []num.Value) {
	if p.isLarge() {
		return nil
	}
	g := p.w.Graph()
	for e := range g.Edges() {
		if has(int(e.A)) && has(int(e.B)) {
			weights = append(weights, g.Weight(int(e.A), int(e.B)))
		}
	}
	return weights
}

func (p *writer) totalWeight() string {
	m := p.w.Graph().M()
	weights := sum(p.edgeWeights(func(int) bool { return true }), num.Value.String)
	return chain("m", pick(p.isLarge(), "the sum of "+Count(p.w.Graph().EdgeCount(), "weight"), weights), m.String()) +
		", so 2m = " + m.Mul(num.Two).String()
}

func (p *writer) sayScore(score cluster.Score, c int) {
	term, twoM, g := score.Terms[c], operand(score.M.Mul(num.Two)), p.w.Graph()
	inside := p.edgeWeights(func(i int) bool { return int(score.Partition[i]) == c })
	doubled, strengths, format := "", "", termFormat(score)
	if inside != nil {
		doubled = "2 × " + pick(len(inside) > 1, "("+sum(inside, num.Value.String)+")", inside[0].String())
	}
	if !p.isLarge() {
		strengths = sum(mapTo(term.Nodes, g.Strength), num.Value.String)
	}
	p.say("%s", p.totalWeight())
	p.say("%s:  %s    %s", p.Group(term.Nodes), chain("Σin", doubled, term.In.String()), chain("Σtot", strengths, term.Tot.String()))
	p.say("%s", chain("term", TermFormula,
		fmt.Sprintf("%s/%s − %s(%s/%s)²", operand(term.In), twoM, p.gammaTimes(), operand(term.Tot), twoM),
		format(term.Inside)+" − "+format(term.Chance), format(term.Q)))
	p.headline("%s", p.termByTerm(score))
	if at := slices.IndexFunc(term.Nodes, func(i int) bool { return !g.Entry(i, i).IsZero() }); at >= 0 {
		p.sayLoop(term.Nodes[at])
	}
	if len(term.Nodes) == 1 && g.IsAlone(term.Nodes[0]) {
		p.say("%s has no edge, so it stands alone and adds nothing.", p.Name(term.Nodes[0]))
	}
}

func (p *writer) termByTerm(score cluster.Score) string {
	return solved(score.Q, "Q", sum(mapTo(score.Terms, func(t cluster.Term) num.Value { return t.Q }), termFormat(score)))
}

func (p *writer) gammaTimes() string { return grouped(p.w.Gamma().Plain()) + "·" }

func (p *writer) pairTerms() {
	if p.undefined() {
		return
	}
	score, termOf := p.w.Score(), p.w.Graph().PairTerms(p.w.Gamma())
	partition := score.Partition
	p.matrix("each pair's term", func(i, j int) Entry {
		if partition[i] != partition[j] {
			return Entry{Text: "·", Tone: Faint, Given: true}
		}
		return toned(short(termOf(i, j).Term), ClusterTone(partition[i]))
	})
	p.note(Faint, "· different clusters: not counted")
	p.note(Strong, "%s", solved(score.Q, "Q"))
	p.drawGraph(p.A, p.B)
	p.drawPartition(partition)

	t, twoM := termOf(p.A, p.B), score.M.Mul(num.Two)
	p.say("%s = %s; the strengths are %s = %s and %s = %s; 2m = %s.",
		p.Of("W", p.A, p.B), t.Entry, p.Of("k", p.A), t.StrengthA, p.Of("k", p.B), t.StrengthB, twoM)
	p.headline("%s", solved(t.Term, fmt.Sprintf("W − γ·%s·%s/2m", p.Of("k", p.A), p.Of("k", p.B)),
		fmt.Sprintf("%s − %s%s·%s/%s", t.Entry, p.gammaTimes(), operand(t.StrengthA), operand(t.StrengthB), operand(twoM)),
		t.Entry.String()+" − "+t.Chance.String()))
	switch {
	case p.A == p.B:
		p.say("A cell always shares a cluster with itself, so this term always counts.")
	case partition[p.A] == partition[p.B]:
		p.say("%s and %s share a cluster, so this term counts, once in each direction.", p.Name(p.A), p.Name(p.B))
	default:
		p.say("%s and %s are in different clusters, so this term is left out.", p.Name(p.A), p.Name(p.B))
	}
	total := score.Q.Mul(twoM)
	p.say("%s", solved(score.Q, "Q", "(the counted terms)/2m", operand(total)+"/"+operand(twoM)))
	p.legend(p.A, p.B)
}
