package mark

import (
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// sums says how a scenario departs from the formulas for Q and ΔQ.
type sums struct {
	insideOnce     bool      // Σin counts each inside edge once
	withoutOutside bool      // Σtot leaves out the edges that leave
	noDiagonal     bool      // the i = j terms are left out
	noLeaving      bool      // ΔQ is only the gain of joining
	noChance       bool      // nothing is subtracted
	timesTwoM      bool      // Q is not divided by 2m
	qForDelta      bool      // Q after the move stands for ΔQ
	onlyCluster    int       // if not 0, Q is the term of the cluster with that number, from 1
	insideFactor   int       // times the first part of a term; 0 for 1
	chanceFactor   int       // times what chance predicts; 0 for 1
	m              num.Value // if not 0, used for m
}

func times(v num.Value, factor int) num.Value {
	if factor == 0 {
		return v
	}
	return v.Mul(num.Int(factor))
}

// link returns the sum of Wᵢⱼ over i in from and j in to.
func (s *scenario) link(from, to []int) (sum num.Value) {
	for _, i := range from {
		if set.Has(to, i) {
			sum = sum.Add(s.graph.Entry(i, i))
		}
		for _, j := range s.graph.Neighbors(i) {
			if set.Has(to, int(j)) {
				sum = sum.Add(s.graph.Entry(i, int(j)))
			}
		}
	}
	return sum
}

// sum returns the learner's own value of a sum, or else its value here, as it is written down.
func (s *scenario) sum(q Question) num.Value {
	if s.round == nil {
		return s.ownNumber(q)
	}
	at := slices.IndexFunc(s.round.written, func(w writtenSum) bool { return w.kind == q.Kind && w.cell == q.A })
	if at >= 0 {
		return s.round.written[at].value
	}
	value := s.round.of(sumsOfWeights, s.ownNumber(q))
	if q.Groups == nil { // m and the strengths are used again and again
		s.round.written = append(s.round.written, writtenSum{q.Kind, q.A, value})
	}
	return value
}

func (s *scenario) gamma() num.Value {
	switch {
	case s.sums.noChance:
		return num.Value{}
	case s.round != nil: // floats are enough, and much faster
		return num.Float(s.working.Settings.Resolution)
	}
	return s.working.Settings.Gamma()
}

func (s *scenario) m() num.Value {
	if !s.sums.m.IsZero() {
		return s.sums.m
	}
	m := s.graph.M()
	if s.round == nil {
		return m
	}
	return s.round.either(mFromStrengths, m, s.strengths(set.UpTo(s.graph.Len()), s.sum).Div(num.Two))
}

func (s *scenario) strengths(cells []int, strength func(Question) num.Value) (total num.Value) {
	for _, i := range cells {
		total = total.Add(strength(Strength.Of(i, i)))
	}
	return total
}

func (s *scenario) in(cells []int) num.Value {
	once := s.link(cells, cells).Div(num.Two)
	if s.sums.insideOnce {
		return once
	}
	return s.round.perhaps(insideFirst, sumsOfWeights, once).Mul(num.Two)
}

func (s *scenario) tot(cells []int) num.Value {
	if s.sums.withoutOutside {
		return s.link(cells, cells)
	}
	return s.strengths(cells, func(q Question) num.Value {
		return s.round.perhaps(strengthsFirst, sumsOfWeights, s.ownNumber(q))
	})
}

// pairTerm returns Wᵢⱼ − γ kᵢkⱼ/2m.
func (s *scenario) pairTerm(i, j int) num.Value {
	term := cluster.NewPairTerm(
		s.graph.Entry(i, j), s.sum(Strength.Of(i, i)), s.sum(Strength.Of(j, j)), s.sum(TwoM.OfGroups()), s.gamma())
	return term.Entry.Sub(s.round.of(shares, times(term.Chance, s.sums.chanceFactor)))
}

func (s *scenario) term(cells []int) (q num.Value) {
	twoM := s.sum(TwoM.OfGroups())
	if s.round.takes(byPairs) {
		for _, i := range cells {
			for _, j := range cells {
				q = q.Add(s.round.of(terms, s.ownNumber(PairTerm.Of(i, j))))
			}
		}
		return q.Mul(s.round.perhaps(byReciprocal, shares, num.One.Div(twoM)))
	}
	m := twoM.Div(num.Two)
	term := s.round.parts().Term(s.sum(In.OfGroups(cells)), s.sum(Tot.OfGroups(cells)), m, s.gamma())
	q = times(term.Inside, s.sums.insideFactor).Sub(times(term.Chance, s.sums.chanceFactor))
	if s.sums.noDiagonal {
		for _, i := range cells {
			q = q.Sub(cluster.NewTerm(s.graph.Entry(i, i), s.graph.Strength(i), m, s.gamma()).Q)
		}
	}
	if s.sums.timesTwoM {
		return q.Mul(twoM)
	}
	return q
}

func (s *scenario) modularity(p cluster.Partition) (total num.Value) {
	for c, group := range p.Groups() {
		if only := s.sums.onlyCluster; only != 0 && min(only, p.Count()) != c+1 {
			continue
		}
		term := s.ownNumber(Term.OfGroups(group))
		if !s.round.takes(byPairs) { // then the pairs are added first, and divided by 2m once
			term = s.round.of(terms, term)
		}
		total = total.Add(term)
	}
	return total
}

// delta returns ΔQ for the move that q names, starting from that partition.
func (s *scenario) delta(q Question, from cluster.Partition) num.Value {
	node, target := q.Groups[0], q.Groups[1]
	if s.sums.qForDelta || s.round.takes(byDifference) {
		to := -1
		if len(target) > 0 {
			to = int(from[target[0]])
		}
		after := s.round.of(terms, s.modularity(from.Moved(node, to)))
		if s.sums.qForDelta {
			return after
		}
		return after.Sub(s.round.of(terms, s.modularity(from)))
	}
	m, strength := s.sum(M.OfGroups()), s.round.of(sumsOfWeights, s.strengths(node, s.ownNumber))
	gain := func(cells []int) num.Value {
		link := s.round.of(sumsOfWeights, s.link(node, cells))
		tot := times(s.sum(Tot.OfGroups(cells)), s.sums.chanceFactor)
		if s.round.takes(byShares) {
			share := func(sum num.Value) num.Value { return s.round.of(shares, sum.Div(m.Mul(num.Two))) }
			chance := s.round.perhaps(chanceRounded, squares, s.gamma().Mul(share(tot)).Mul(share(strength)))
			return s.round.of(terms, share(link).Sub(chance).Mul(num.Two))
		}
		return s.round.of(terms, s.round.parts().Gain(link, tot, strength, m, s.gamma()))
	}
	if s.sums.noLeaving {
		return gain(target)
	}
	return gain(target).Sub(gain(from.Companions(node)))
}
