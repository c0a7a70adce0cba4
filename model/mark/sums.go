package mark

import (
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// sums says how a scenario departs from the formulas for Q and ΔQ.
type sums struct {
	insideOnce, withoutOutside, noDiagonal, noLeaving bool
	inFactor, chanceFactor                            int       // times that part of Q; 0 for 1
	m                                                 num.Value // if not 0, used for m
	scale                                             int       // ΔQ times this many m; 0 for ΔQ itself
}

func times(v num.Value, factor int) num.Value { return v.Mul(num.Int(max(1, factor))) }

func (s *scenario) solveSums(q Question) (Value, error) {
	g := s.graph()
	switch q.Kind {
	case Strength:
		return number(g.Strength(q.A)), nil
	case M:
		if !s.sums.m.IsZero() {
			return number(s.sums.m), nil
		}
		return number(g.M()), nil
	case TwoM:
		return number(s.m().Mul(num.Two)), nil
	case In:
		if s.sums.insideOnce {
			return number(s.link(q.Groups[0], q.Groups[0]).Div(num.Two)), nil
		}
		return number(s.link(q.Groups[0], q.Groups[0])), nil
	case Tot:
		return number(s.tot(q.Groups[0])), nil
	case Between:
		if slices.Equal(q.Groups[0], q.Groups[1]) {
			return number(s.link(q.Groups[0], q.Groups[0]).Div(num.Two)), nil
		}
		return number(s.link(q.Groups[0], q.Groups[1])), nil
	case Clusters, ClusterCount:
		found, err := s.clusters()
		if err != nil {
			return Value{}, err
		}
		return Value{Partition: found, Number: Figure{Value: num.Int(found.Count())}}, nil
	default:
		if g.IsEmpty() {
			return Value{Undefined: true}, nil
		}
		return s.solveModularity(q)
	}
}

func (s *scenario) solveModularity(q Question) (Value, error) {
	switch q.Kind {
	case Term:
		return number(s.term(q.Groups[0])), nil
	case DeltaQ:
		return s.delta(q)
	case Best:
		found, err := s.clusters()
		if err != nil {
			return Value{}, err
		}
		best, err := s.graph().Best(s.ctx, s.w.Gamma(), found)
		if err != nil {
			return Value{}, err
		}
		return Value{Partition: best.Partitions[0], Number: Figure{Value: best.Q}}, nil
	default:
		partition, err := q.Partition(s.w)
		if err != nil {
			return Value{}, err
		}
		var total num.Value
		for _, group := range partition.Groups() {
			total = total.Add(s.own(Question{Kind: Term, Groups: [][]int{group}}).Number.Value)
		}
		return number(total), nil
	}
}

func (s *scenario) clusters() (cluster.Partition, error) {
	if s.graph() != s.w.Graph() {
		return s.graph().Find(s.ctx, s.w.Search())
	}
	return s.w.Clusters(), nil
}

func (s *scenario) m() num.Value { return s.own(Question{Kind: M}).Number.Value }

// link returns the sum of Wᵢⱼ over i in from and j in to.
func (s *scenario) link(from, to []int) num.Value {
	if len(to) == 0 {
		return num.Value{}
	}
	sides := make(cluster.Partition, s.w.Len()).Moved(to, 1)
	return s.graph().Links(from, sides)[sides[to[0]]]
}

func (s *scenario) tot(cells []int) (total num.Value) {
	if s.sums.withoutOutside {
		return s.link(cells, cells)
	}
	if s.told == nil {
		return s.graph().Tot(cells)
	}
	for _, i := range cells {
		total = total.Add(s.own(Question{Kind: Strength, A: i, B: i}).Number.Value)
	}
	return total
}

func (s *scenario) term(cells []int) num.Value {
	of := func(kind Kind) num.Value { return s.own(Question{Kind: kind, Groups: [][]int{cells}}).Number.Value }
	m := s.own(Question{Kind: TwoM}).Number.Div(num.Two)
	term := cluster.NewTerm(of(In), of(Tot), m, s.w.Gamma())
	q := times(term.Inside, s.sums.inFactor).Sub(times(term.Chance, s.sums.chanceFactor))
	if s.sums.noDiagonal {
		for _, i := range cells {
			q = q.Sub(cluster.NewTerm(s.graph().Entry(i, i), s.graph().Strength(i), m, s.w.Gamma()).Q)
		}
	}
	return q
}

func (s *scenario) delta(q Question) (Value, error) {
	partition, err := q.Partition(s.w)
	if err != nil {
		return Value{}, err
	}
	node, m := q.Groups[0], s.m()
	gain := func(cells []int) num.Value {
		tot := times(s.own(Question{Kind: Tot, Groups: [][]int{cells}}).Number.Value, s.sums.chanceFactor)
		return cluster.GainOf(s.link(node, cells), tot, s.graph().Tot(node), m, s.w.Gamma())
	}
	delta := gain(q.Groups[1])
	if !s.sums.noLeaving {
		delta = delta.Sub(gain(partition.Companions(node)))
	}
	if s.sums.scale > 0 {
		delta = times(delta.Mul(m), s.sums.scale)
	}
	return number(delta), nil
}

// Partition returns the partition that a question about clusters starts from.
func (q Question) Partition(w *model.Working) (cluster.Partition, error) {
	byHand := w.Settings.Partition
	switch {
	case q.Groups == nil:
		return w.Partition(), nil
	case q.Kind == Q:
		return w.Source.PartitionOf(q.Groups, w.Graph().IsAlone)
	case q.Kind == Between && slices.Equal(q.Groups[0], q.Groups[1]):
		return w.Source.PartitionOf(q.Groups[:1], func(int) bool { return true })
	case q.Kind != DeltaQ || byHand == nil:
		return w.Source.PartitionOf(q.Groups, func(int) bool { return true })
	}
	node, target := q.Groups[0], q.Groups[1]
	if slices.ContainsFunc(node, func(i int) bool { return byHand[i] != byHand[node[0]] }) {
		return nil, errors.New("the cells that move lie in different clusters of the partition; move cells of one cluster")
	}
	if apart := byHand.Moved(node, -1); len(target) > 0 && !slices.Equal(apart.Groups()[apart[target[0]]], target) {
		return nil, fmt.Errorf("the set to join is not a cluster of the partition; name every cell of %s's cluster, or change the partition", w.Source.Cells[target[0]])
	}
	return byHand, nil
}
