package mark

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/num"
)

// roundsTo returns the remark for an answer that the scenario reaches by rounding on the way, or "".
func (s *scenario) roundsTo(ctx context.Context, answer Answer) Remark {
	key := fmt.Sprint(answer.key(), answer.From, answer.Text, answer.Reply)
	remark, isKnown := s.reached[key]
	if !isKnown {
		remark = s.searchRoundings(ctx, answer)
		if s.reached == nil {
			s.reached = map[string]Remark{}
		}
		s.reached[key] = remark
	}
	return remark
}

func (s *scenario) searchRoundings(ctx context.Context, answer Answer) Remark {
	kind := answer.Kind
	isCounted := kind.depth > ofDistances && kind.depth < ofOneWeight
	if isCounted || kind.depth >= ofGraph && s.working.Len() > MaxMatrixCells {
		return ""
	}
	if kind.Shape != Number {
		for base, remark := range s.roundedGraphs(ctx, kind, precisionsFor(answer)) {
			if base.gives(ctx, answer) || base.startsWith(ctx, answer) {
				return cmp.Or(remark, CutOff)
			}
		}
		return ""
	}
	// Rounding at two places changes a value the most. An answer far from all that it gives needs no more search.
	given := answer.Given.Number
	least, most := math.Inf(1), math.Inf(-1)
	for _, precisions := range [][]precision{{0, leastPlaces}, precisionsFor(answer)} {
		for value, remark := range s.roundedValues(ctx, answer, precisions) {
			if given.StandsFor(value) || given.Starts(value) {
				return cmp.Or(remark, RoundedSteps)
			}
			least, most = min(least, value.Float()), max(most, value.Float())
		}
		margin := (most-least)/4 + math.Pow10(-max(given.Places, leastPlaces))
		if s.roundsRoughly || given.Float() < least-margin || given.Float() > most+margin {
			break
		}
	}
	return ""
}

// roundedValues yields what each way to round gives for a number. A graph whose value is almost that of
// an earlier one, to the answer's places, would reach the same values, so only its own is yielded.
func (s *scenario) roundedValues(
	ctx context.Context,
	answer Answer,
	precisions []precision,
) iter.Seq2[num.Value, Remark] {
	const mostWork = 40_000
	q, almost := answer.Question, 0.0
	if places := answer.Given.Number.Places; places > 0 && s.working.Settings.Weight.UsesDistances() {
		almost = math.Pow10(-max(places, leastPlaces)) / 10
	}
	return func(yield func(num.Value, Remark) bool) {
		var searched []float64
		for base, remark := range s.roundedGraphs(ctx, q.Kind, precisions) {
			plain, err := base.solve(ctx, q)
			if err != nil || plain.Undefined {
				continue
			}
			runs := mostWork / s.working.Len()
			isAlmostSame := func(value float64) bool { return math.Abs(value-plain.Number.Float()) < almost }
			if slices.ContainsFunc(searched, isAlmostSame) {
				runs = 1
			} else {
				searched = append(searched, plain.Number.Float())
			}
			for base.round = range everyRounding(precisions, runs) {
				if want, err := base.solve(ctx, q); err == nil && !yield(want.Number.Value, remark) {
					return
				}
			}
		}
	}
}

// roundedGraphs yields a copy of the scenario for each way to round the distances and then the weights.
func (s *scenario) roundedGraphs(ctx context.Context, kind *Kind, precisions []precision) iter.Seq2[*scenario, Remark] {
	const most = 100
	w := s.working
	hasDistances := kind.depth >= ofOneWeight && w.Settings.Weight.UsesDistances() && w.Source.HasDistances()
	addsWeights := kind.depth == ofSums && (kind.Shape == Number || kind == Move)
	return func(yield func(*scenario, Remark) bool) {
		for r := range everyRounding(precisions, most) {
			rounded := *s
			if rounded.prepare(ctx, kind.depth) != nil {
				return
			}
			if hasDistances && w.Len() <= MaxMatrixCells && !rounded.roundDistances(ctx, r, kind) {
				return
			}
			if addsWeights {
				rounded.graph = reweighed(rounded.graph, func(w num.Value) num.Value { return r.of(weights, w) })
			}
			remark := cmp.Or(RoundedDistances.onlyIf(r.rounds(distances)), RoundedWeights.onlyIf(r.rounds(weights)))
			if !yield(&rounded, remark) {
				return
			}
		}
	}
}

// roundDistances starts the scenario again from rounded distances, with the same lists. It reports whether that worked.
func (s *scenario) roundDistances(ctx context.Context, r *rounding, kind *Kind) bool {
	table, lists := s.working.Distances, s.lists()
	w, err := withDistances(s.working, func(i, j int) num.Value { return r.of(distances, table.Between(i, j)) })
	if err != nil || !r.rounds(distances) {
		return err == nil
	}
	s.working, s.pairs, s.graph = w.WithLists(lists.Of), nil, nil
	return s.prepare(ctx, kind.depth) == nil
}

// reweighed returns a graph of floats with each weight changed.
func reweighed(g *graph.Graph, change func(num.Value) num.Value) *graph.Graph {
	edges := slices.Collect(g.Edges())
	for at, e := range edges {
		edges[at].Weight = change(num.Float(e.Weight)).Float()
	}
	return graph.New(g.Len(), func(e graph.Edge) num.Value { return num.Float(e.Weight) }, edges)
}

// WithRoundedDistances returns the working as done by hand from a table of
// distances at two places, with the same lists.
func WithRoundedDistances(r *model.Result) (*model.Working, error) {
	w, err := withDistances(r.Working, func(i, j int) num.Value { return r.Distances.Between(i, j).Round(leastPlaces) })
	if err != nil {
		return nil, err
	}
	return w.WithLists(r.Lists.Of), nil
}

// withDistances returns the working for another table of distances.
func withDistances(w *model.Working, between func(i, j int) num.Value) (*model.Working, error) {
	source := &model.Source{Kind: model.Distances, Cells: w.Source.Cells}
	for i := range w.Len() {
		for j := range w.Len() {
			source.Values = append(source.Values, between(i, j).Float())
		}
	}
	return model.New(source, w.Settings)
}
