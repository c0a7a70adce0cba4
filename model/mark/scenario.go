package mark

import (
	"context"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// scenario is one way of working the problem: the right one, or one with a change.
type scenario struct {
	working *model.Working

	// The changes, each of which is optional.
	rework  func(s *scenario, p graph.Pair) graph.Pair // changes how a pair is worked out
	reweigh func(w num.Value, isLoop bool) num.Value   // changes each edge of the final graph
	divisor func(graph.Inputs) num.Value               // stands in for the size of the union
	sums    sums
	round   *rounding
	swap    swap
	told    map[string]Value // the learner's own earlier answers, by question

	rarity int // how much less likely this way to make its mistake is than the usual one

	roundsRoughly bool              // only rounding at two places is tried
	reached       map[string]Remark // what roundsTo has found, by answer

	// What prepare has computed so far.
	pairs       *graph.Pairs
	graph       *graph.Graph
	hasOwnGraph bool // the graph is not the working's
}

// prepare computes what questions of that depth need.
func (s *scenario) prepare(ctx context.Context, needed depth) (err error) {
	if needed >= ofLists && s.pairs == nil {
		s.pairs, err = model.PairsStage.Get(ctx, s.working)
	}
	if err != nil || needed < ofGraph || s.graph != nil {
		return err
	}
	// Only a small graph is worth building again with changed weights.
	changesWeights := s.rework != nil || s.reweigh != nil || s.divisor != nil
	s.hasOwnGraph = changesWeights && s.working.Len() <= MaxMatrixCells
	if s.hasOwnGraph {
		s.graph = s.buildGraph()
		return nil
	}
	built, err := model.GraphStage.Get(ctx, s.working)
	s.graph = built.Graph
	return err
}

// needsOwnGraph reports whether a question makes the scenario go through all of its pairs.
func (s *scenario) needsOwnGraph(q Question, right *model.Result) bool {
	isOfAllCandidates := q.Kind.depth == ofCandidates && q.Kind.about == aboutAll
	return isOfAllCandidates || q.Kind.depth >= ofGraph && s.working != right.Working
}

// forget frees the scenario's pairs and graph.
func (s *scenario) forget() {
	s.working = s.working.Lean()
	s.pairs, s.graph = nil, nil
}

// solve returns the answer to q in this scenario.
func (s *scenario) solve(ctx context.Context, q Question) (v Value, err error) {
	if err := s.prepare(ctx, q.Kind.depth); err != nil {
		return v, err
	}
	q = s.swap.question(q)
	if q.Kind.search != nil {
		v, err = q.Kind.search(ctx, s, q)
	} else {
		v = q.Kind.value(s, q)
	}
	return s.swap.value(v), err
}

// gives reports whether working the question in this scenario gives the answer.
// A scenario that cannot be worked, such as one past a limit, gives none.
func (s *scenario) gives(ctx context.Context, answer Answer) bool {
	want, err := s.solve(ctx, answer.Question)
	if err != nil {
		return false
	}
	areDefined := !want.Undefined && !answer.Given.Undefined
	if answer.Kind.matches != nil && areDefined && s.swap.isNone() {
		return answer.Kind.matches(s, answer, want)
	}
	return answer.Kind.Shape.Agrees(answer.Given, want)
}

// own returns the learner's answer to a question, if they gave one, or else its
// value here. The question's kind must have a value, not a search.
func (s *scenario) own(q Question) Value {
	if s.told != nil {
		if told, found := s.told[q.key()]; found {
			return told
		}
	}
	return q.Kind.value(s, q)
}

func (s *scenario) ownNumber(q Question) num.Value { return s.own(q).Number.Value }

// distance returns d(i,j), from sums that may have been rounded.
func (s *scenario) distance(i, j int) num.Value {
	fromSums := s.working.Settings.Metric.FromSums
	if s.round == nil || !s.working.Source.HasCoordinates() || fromSums == nil {
		return s.working.Distances.Between(i, j)
	}
	m := s.working.Distances.Measure(i, j)
	m.Sum = num.Value{}
	for _, term := range m.Terms {
		m.Sum = m.Sum.Add(s.round.of(squares, term))
	}
	m.Sum = s.round.of(sumsOfWeights, m.Sum)
	return fromSums(m, func(length num.Value) num.Value { return s.round.of(distances, length) })
}

func (s *scenario) lists() *distance.Lists { return s.pairs.Sets.Lists }

func (s *scenario) pair(a, b int) graph.Pair {
	p := s.pairs.Of(a, b)
	if s.divisor != nil && a != b && s.pairs.WeighSets() {
		p.Inputs.Union = s.divisor(p.Inputs)
		p.Formula = s.pairs.Weigh(p.Inputs)
		p = s.pairs.Finish(p)
	}
	if s.rework != nil {
		return s.rework(s, p)
	}
	return p
}

func (s *scenario) weight(a, b int) num.Value {
	weight := s.pair(a, b).Final
	if s.reweigh != nil && !weight.IsZero() {
		return s.reweigh(weight, a == b)
	}
	return weight
}

func (s *scenario) buildGraph() *graph.Graph {
	var edges []graph.Edge
	weights := map[graph.Edge]num.Value{}
	for a := range s.working.Len() {
		for b := a; b < s.working.Len(); b++ {
			if weight := s.ownNumber(Weight.Of(a, b)); weight.Float() > 0 {
				edge := graph.NewEdge(a, b, weight.Float())
				edges = append(edges, edge)
				weights[edge] = weight
			}
		}
	}
	return graph.New(s.working.Len(), func(e graph.Edge) num.Value { return weights[e] }, edges)
}

func (s *scenario) matrix(entry func(i, j int) num.Value) Value {
	rows := make([][]Figure, s.working.Len())
	for i := range rows {
		rows[i] = make([]Figure, len(rows))
		for j := range rows {
			rows[i][j].Value = entry(i, j)
		}
	}
	return Value{Matrix: rows}
}

func (s *scenario) clusters(ctx context.Context) (cluster.Partition, error) {
	if !s.hasOwnGraph {
		return model.ClustersStage.Get(ctx, s.working)
	}
	settings := s.working.Settings
	return settings.Algorithm.Find(ctx, s.graph, settings.Search(s.graph.Len()))
}

func (s *scenario) best(ctx context.Context) (cluster.Best, error) {
	if !s.hasOwnGraph {
		return model.BestStage.Get(ctx, s.working)
	}
	found, err := s.clusters(ctx)
	if err != nil {
		return cluster.Best{}, err
	}
	return cluster.FindBest(ctx, s.graph, s.working.Settings.Gamma(), found)
}
