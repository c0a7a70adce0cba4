package mark

import (
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// sums says how a scenario departs from the formulas for Q and ΔQ.
type sums struct {
	insideOnce     bool      // Σin counts each inside edge once
	withoutOutside bool      // Σtot leaves out the edges that leave
	noDiagonal     bool      // the i = j terms are left out
	noLeaving      bool      // ΔQ is only the gain of joining
	insideFactor   int       // times the first part of a term; 0 for 1
	chanceFactor   int       // times what chance predicts; 0 for 1
	m              num.Value // if not 0, used for m
}

func times(v num.Value, factor int) num.Value { return v.Mul(num.Int(max(1, factor))) }

// link returns the sum of Wᵢⱼ over i in from and j in to.
func (s *scenario) link(from, to []int) num.Value {
	if len(to) == 0 {
		return num.Value{}
	}
	sides := cluster.Together(s.graph.Len()).Moved(to, 1)
	return cluster.Links(s.graph, from, sides)[sides[to[0]]]
}

func (s *scenario) in(cells []int) num.Value {
	if s.sums.insideOnce {
		return s.link(cells, cells).Div(num.Two)
	}
	return s.link(cells, cells)
}

func (s *scenario) tot(cells []int) (total num.Value) {
	if s.sums.withoutOutside {
		return s.link(cells, cells)
	}
	for _, i := range cells {
		total = total.Add(s.ownNumber(Strength.Of(i, i)))
	}
	return total
}

func (s *scenario) term(cells []int) num.Value {
	gamma := s.working.Settings.Gamma()
	m := s.ownNumber(TwoM.OfGroups()).Div(num.Two)
	term := cluster.NewTerm(s.ownNumber(In.OfGroups(cells)), s.ownNumber(Tot.OfGroups(cells)), m, gamma)
	q := times(term.Inside, s.sums.insideFactor).Sub(times(term.Chance, s.sums.chanceFactor))
	if s.sums.noDiagonal {
		for _, i := range cells {
			q = q.Sub(cluster.NewTerm(s.graph.Entry(i, i), s.graph.Strength(i), m, gamma).Q)
		}
	}
	return q
}

// delta returns ΔQ for the move that q names, starting from that partition.
func (s *scenario) delta(q Question, from cluster.Partition) num.Value {
	node, target := q.Groups[0], q.Groups[1]
	m := s.ownNumber(M.OfGroups())
	gain := func(cells []int) num.Value {
		tot := times(s.ownNumber(Tot.OfGroups(cells)), s.sums.chanceFactor)
		return cluster.GainOf(s.link(node, cells), tot, cluster.Tot(s.graph, node), m, s.working.Settings.Gamma())
	}
	if s.sums.noLeaving {
		return gain(target)
	}
	return gain(target).Sub(gain(from.Companions(node)))
}
