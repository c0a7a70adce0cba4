package cluster

import (
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
)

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

	graph  *graph.Graph
	gamma  num.Value
	groups [][]int
	links  []num.Value
}

// NewMove weighs taking nodes, which share a cluster, out of it.
func NewMove(g *graph.Graph, p Partition, nodes []int, gamma num.Value) Move {
	apart := p.Moved(nodes, -1)
	m := Move{
		Nodes: nodes, Strength: Tot(g, nodes), M: g.M(),
		graph: g, gamma: gamma, groups: apart.Groups(), links: Links(g, nodes, apart),
	}
	for c, group := range m.groups {
		if group[0] != nodes[0] && p[group[0]] == p[nodes[0]] {
			m.Stay = m.gain(c)
		}
	}
	return m
}

// Gain returns g(C) = kᵢ,C/m − γ · Σtot(C) · kᵢ/2m², with each part rounded.
func (round Rounding) Gain(link, tot, strength, m, gamma num.Value) num.Value {
	chance := gamma.Mul(tot).Mul(strength).Div(num.Two.Mul(round(Square, m.Square())))
	return round(InsideShare, link.Div(m)).Sub(round(ChancePart, chance))
}

func (m Move) gain(c int) Gain {
	g := Gain{Nodes: m.groups[c], Link: m.links[c], Tot: Tot(m.graph, m.groups[c])}
	g.Value = Exact.Gain(g.Link, g.Tot, m.Strength, m.M, m.gamma)
	return g
}

// Joining returns the gain of joining the cluster that holds node j.
func (m Move) Joining(j int) Gain {
	for c, group := range m.groups {
		if slices.Contains(group, j) {
			return m.gain(c)
		}
	}
	return Gain{}
}

// Choices returns the gain of joining each other cluster that an edge leads to.
func (m Move) Choices() (gains []Gain) {
	for c, group := range m.groups {
		isItself := group[0] == m.Nodes[0]
		isPresentCluster := len(m.Stay.Nodes) > 0 && group[0] == m.Stay.Nodes[0]
		if !isItself && !isPresentCluster && !m.links[c].IsZero() {
			gains = append(gains, m.gain(c))
		}
	}
	return gains
}

// Delta returns ΔQ = g(new) − g(old).
func (m Move) Delta(to Gain) num.Value { return to.Value.Sub(m.Stay.Value) }
