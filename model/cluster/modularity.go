package cluster

import "snnlab/model/num"

// Term is one cluster's share of Q.
type Term struct {
	Nodes   []int
	In, Tot num.Value // Σin counts each inside edge twice; Σtot includes edges that leave
	Inside  num.Value // Σin/2m
	Chance  num.Value // γ (Σtot/2m)²
	Q       num.Value // Inside − Chance
}

// NewTerm scores a cluster from its sums.
func NewTerm(in, tot, m, gamma num.Value) Term {
	twoM := m.Mul(num.Two)
	t := Term{In: in, Tot: tot, Inside: in.Div(twoM), Chance: gamma.Mul(tot.Div(twoM).Square())}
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

// Score returns Q = Σ_clusters [ Σin/2m − γ (Σtot/2m)² ].
func (g *Graph) Score(p Partition, gamma num.Value) Score {
	score := Score{Partition: p, M: g.M()}
	links := make([]num.Value, p.Count())
	for c, nodes := range p.Groups() {
		links[c] = num.Value{}
		for _, i := range nodes {
			g.addLinks(links, i, p)
		}
		term := NewTerm(links[c], g.Tot(nodes), score.M, gamma)
		term.Nodes = nodes
		score.Terms = append(score.Terms, term)
		score.Inside = score.Inside.Add(term.Inside)
		score.Chance = score.Chance.Add(term.Chance)
	}
	score.Q = score.Inside.Sub(score.Chance)
	return score
}

// PairTerm is what one ordered pair adds to the sum, if it shares a cluster:
// Q = 1/2m · Σᵢⱼ (Wᵢⱼ − γ kᵢkⱼ/2m) δ(cᵢ,cⱼ).
type PairTerm struct {
	Entry, StrengthA, StrengthB num.Value
	Chance                      num.Value // γ kᵢkⱼ/2m
	Term                        num.Value // Entry − Chance
}

// PairTerms returns a function that works out any pair's term.
func (g *Graph) PairTerms(gamma num.Value) func(i, j int) PairTerm {
	perStrength := gamma.Div(g.M().Mul(num.Two))
	strengths := make([]num.Value, g.Len())
	for i := range strengths {
		strengths[i] = g.Strength(i)
	}
	return func(i, j int) PairTerm {
		t := PairTerm{Entry: g.Entry(i, j), StrengthA: strengths[i], StrengthB: strengths[j]}
		t.Chance = perStrength.Mul(t.StrengthA).Mul(t.StrengthB)
		t.Term = t.Entry.Sub(t.Chance)
		return t
	}
}

// Gain is what a node adds to Q by joining a cluster that it is not in.
type Gain struct {
	Nodes     []int     // the cluster, without the moving node
	Link, Tot num.Value // kᵢ,C and Σtot(C)
	Value     num.Value
}

// Move holds the choice that faces one node, or one merged group of nodes.
type Move struct {
	Nodes       []int
	Strength, M num.Value
	Stay        Gain // for its present cluster: the cost of leaving

	graph  *Graph
	gamma  num.Value
	groups [][]int
	links  []num.Value
}

// Move weighs taking nodes, which share a cluster, out of it.
func (g *Graph) Move(p Partition, nodes []int, gamma num.Value) Move {
	apart := p.Moved(nodes, -1)
	m := Move{
		Nodes: nodes, Strength: g.Tot(nodes), M: g.M(),
		graph: g, gamma: gamma, groups: apart.Groups(), links: g.Links(nodes, apart),
	}
	for c, group := range m.groups {
		if group[0] != nodes[0] && p[group[0]] == p[nodes[0]] {
			m.Stay = m.gain(c)
		}
	}
	return m
}

// GainOf returns g(C) = kᵢ,C/m − γ · Σtot(C) · kᵢ/2m².
func GainOf(link, tot, strength, m, gamma num.Value) num.Value {
	return link.Div(m).Sub(gamma.Mul(tot).Mul(strength).Div(num.Two.Mul(m.Square())))
}

func (m Move) gain(c int) Gain {
	g := Gain{Nodes: m.groups[c], Link: m.links[c], Tot: m.graph.Tot(m.groups[c])}
	g.Value = GainOf(g.Link, g.Tot, m.Strength, m.M, m.gamma)
	return g
}

// Joining returns the gain of joining the cluster that holds node j.
func (m Move) Joining(j int) Gain {
	for c, group := range m.groups {
		for _, member := range group {
			if member == j {
				return m.gain(c)
			}
		}
	}
	return Gain{}
}

// Choices returns the gain of joining each other cluster that an edge leads to.
func (m Move) Choices() (gains []Gain) {
	for c, group := range m.groups {
		isOwn := group[0] == m.Nodes[0] || len(m.Stay.Nodes) > 0 && group[0] == m.Stay.Nodes[0]
		if !isOwn && !m.links[c].IsZero() {
			gains = append(gains, m.gain(c))
		}
	}
	return gains
}

// Delta returns ΔQ = g(new) − g(old).
func (m Move) Delta(to Gain) num.Value { return to.Value.Sub(m.Stay.Value) }
