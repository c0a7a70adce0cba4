// Package cluster scores and finds partitions of a weighted graph: modularity,
// the algorithms, the best partition, and where it changes with γ.
package cluster

import (
	"snnlab/model/graph"
	"snnlab/model/num"
)

// Term is one cluster's share of Q.
type Term struct {
	Nodes   []int
	In, Tot num.Value // Σin counts each inside edge twice; Σtot includes edges that leave
	Inside  num.Value // Σin/2m
	Chance  num.Value // γ (Σtot/2m)²
	Q       num.Value // Inside − Chance
}

// Part is a value on the way through a formula, which a person may write down rounded.
type Part int

// The parts of a cluster's term, and of a gain.
const (
	InsideShare Part = iota // Σin/2m, or kᵢ,C/m
	TotalShare              // Σtot/2m
	Square                  // (Σtot/2m)², or m²
	ChancePart              // all that is subtracted
)

// Rounding returns a part as it is written down.
type Rounding func(Part, num.Value) num.Value

// Exact rounds nothing.
var Exact Rounding = func(_ Part, v num.Value) num.Value { return v }

// NewTerm scores a cluster from its sums.
func NewTerm(in, tot, m, gamma num.Value) Term { return Exact.Term(in, tot, m, gamma) }

// Term is NewTerm with each part rounded.
func (round Rounding) Term(in, tot, m, gamma num.Value) Term {
	twoM := m.Mul(num.Two)
	t := Term{In: in, Tot: tot, Inside: round(InsideShare, in.Div(twoM))}
	square := round(Square, round(TotalShare, tot.Div(twoM)).Square())
	t.Chance = round(ChancePart, gamma.Mul(square))
	t.Q = t.Inside.Sub(t.Chance)
	return t
}

// Score is the modularity of a partition, with its working. It means nothing
// for a graph that IsEmpty.
type Score struct {
	Partition      Partition
	M              num.Value
	Terms          []Term
	Inside, Chance num.Value // summed over the terms
	Q              num.Value
}

// ScoreOf returns Q = Σ_clusters [ Σin/2m − γ (Σtot/2m)² ].
func ScoreOf(g *graph.Graph, p Partition, gamma num.Value) Score {
	score := Score{Partition: p, M: g.M()}
	links := make([]num.Value, p.Count())
	for c, nodes := range p.Groups() {
		links[c] = num.Value{}
		for _, i := range nodes {
			g.AddRow(links, i, p)
		}
		term := NewTerm(links[c], Tot(g, nodes), score.M, gamma)
		term.Nodes = nodes
		score.Terms = append(score.Terms, term)
		score.Inside = score.Inside.Add(term.Inside)
		score.Chance = score.Chance.Add(term.Chance)
	}
	score.Q = score.Inside.Sub(score.Chance)
	return score
}

// Tot returns Σtot, the sum of these nodes' strengths.
func Tot(g *graph.Graph, nodes []int) (sum num.Value) {
	for _, i := range nodes {
		sum = sum.Add(g.Strength(i))
	}
	return sum
}

// Links returns, for each cluster of p, the sum of Wᵢⱼ over i in nodes and j
// in that cluster. For a cluster's own members that sum is its Σin.
func Links(g *graph.Graph, nodes []int, p Partition) []num.Value {
	links := make([]num.Value, p.Count())
	for _, i := range nodes {
		g.AddRow(links, i, p)
	}
	return links
}

// PairTerm is what one ordered pair adds to the sum, if it shares a cluster:
// Q = 1/2m · Σᵢⱼ (Wᵢⱼ − γ kᵢkⱼ/2m) δ(cᵢ,cⱼ).
type PairTerm struct {
	Entry, StrengthA, StrengthB num.Value
	Chance                      num.Value // γ kᵢkⱼ/2m
	Term                        num.Value // Entry − Chance
}

// NewPairTerm works out a pair's term from its entry and its two strengths.
func NewPairTerm(entry, strengthA, strengthB, twoM, gamma num.Value) PairTerm {
	chance := gamma.Mul(strengthA).Mul(strengthB).Div(twoM)
	return PairTerm{Entry: entry, StrengthA: strengthA, StrengthB: strengthB, Chance: chance, Term: entry.Sub(chance)}
}

// PairTerms returns a function that works out any pair's term.
func PairTerms(g *graph.Graph, gamma num.Value) func(i, j int) PairTerm {
	twoM := g.M().Mul(num.Two)
	strengths := make([]num.Value, g.Len())
	for i := range strengths {
		strengths[i] = g.Strength(i)
	}
	return func(i, j int) PairTerm { return NewPairTerm(g.Entry(i, j), strengths[i], strengths[j], twoM, gamma) }
}
