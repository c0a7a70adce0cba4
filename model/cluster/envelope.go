package cluster

import (
	"context"
	"slices"

	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/parallel"
)

// Line is a partition's modularity as γ varies: Q = Inside − γ · Chance.
type Line struct {
	Partition      Partition
	Inside, Chance num.Value
}

// LineOf returns p's line.
func LineOf(g *graph.Graph, p Partition) Line {
	score := ScoreOf(g, p, num.One)
	return Line{Partition: p, Inside: score.Inside, Chance: score.Chance}
}

// At returns Q at γ.
func (l Line) At(gamma num.Value) num.Value { return l.Inside.Sub(gamma.Mul(l.Chance)) }

// Meets returns the γ at which two lines of different slope cross.
func (l Line) Meets(other Line) num.Value {
	return l.Inside.Sub(other.Inside).Div(l.Chance.Sub(other.Chance))
}

// Range is a stretch of γ over which one line is highest.
type Range struct {
	Line
	From, To num.Value
	Endless  bool        // the last range has no To
	Ties     int         // how many partitions are known to share the line
	Tied     []Partition // the first of them, starting with Line's
}

// Within returns a short number strictly inside the range.
func (r Range) Within() num.Value {
	to := r.To
	if r.Endless {
		to = r.From.Add(num.Two)
	}
	middle := r.From.Add(to).Div(num.Two)
	for places := range 7 {
		if short := middle.Round(places); short.Cmp(r.From) > 0 && short.Cmp(to) < 0 {
			return short
		}
	}
	return middle
}

// Map says which partition is best at every γ.
type Map struct {
	Proven bool // over all partitions; otherwise over those that searches found
	Ranges []Range
}

// Find returns the first range that holds γ.
func (m Map) Find(gamma num.Value) int {
	return slices.IndexFunc(m.Ranges, func(r Range) bool { return r.Endless || gamma.Cmp(r.To) <= 0 })
}

// With returns a map that is nowhere worse than these partitions.
func (m Map) With(g *graph.Graph, partitions ...Partition) Map {
	if m.Proven || m.Ranges == nil {
		return m
	}
	var lines []Line
	for _, r := range m.Ranges {
		lines = append(lines, r.Line)
	}
	for _, p := range partitions {
		lines = append(lines, LineOf(g, p))
	}
	return Map{Ranges: upperEnvelope(lines)}
}

// FindMap returns the upper envelope of the partitions' lines, for a graph with
// edges. Wherever two known lines cross, it looks for a partition that beats
// both; when there is none at any crossing, the envelope is complete.
func FindMap(ctx context.Context, g *graph.Graph) (Map, error) {
	if g.Len() > MaxProven {
		return searchedMap(ctx, g)
	}
	sets := newSubsets(g)
	solveAll := func(at []float64, use func(i int, s *solution)) error {
		return parallel.Each(ctx, "mapping the resolution", len(at), func(_ context.Context, _, i int) error {
			use(i, sets.solve(at[i]))
			return nil
		})
	}
	ranges, err := envelope(g, nil, func(at []float64) ([]Partition, error) {
		found := make([]Partition, len(at))
		return found, solveAll(at, func(i int, s *solution) { found[i] = s.first(1)[0] })
	})
	if err != nil {
		return Map{}, err
	}
	// Partitions that tie strictly inside a range share its line.
	within := make([]float64, len(ranges))
	for i, r := range ranges {
		within[i] = r.Within().Float()
	}
	err = solveAll(within, func(i int, s *solution) {
		r := &ranges[i]
		r.Ties = s.count(s.all())
		r.Tied = s.first(MaxListedTies)
		r.Partition = r.Tied[0]
	})
	return Map{Proven: true, Ranges: ranges}, err
}

// searchedMap is the envelope of the partitions that a fixed number of searches find.
func searchedMap(ctx context.Context, g *graph.Graph) (Map, error) {
	ladder := []float64{0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.8, 1, 1.25, 1.5, 2, 3, 5, 8, 14, 25, 50, 100, 300}
	repeats := affordable(g, len(ladder), 12*len(ladder)) / len(ladder)
	budget := affordable(g, 0, 2000)
	ranges, err := envelope(g, ladder, func(at []float64) ([]Partition, error) {
		if budget < 0 {
			return nil, nil
		}
		if g.Len() > MaxThorough {
			budget = -1
			return searchSparingly(ctx, g, at)
		}
		var runs []float64
		for _, gamma := range at {
			runs = append(runs, slices.Repeat([]float64{gamma}, repeats)...)
		}
		budget -= len(runs) + len(ladder)
		return searchMany(ctx, g, "mapping the resolution", runs)
	})
	return Map{Ranges: ranges}, err
}

// searchSparingly runs Louvain on the whole graph at every third of some rising values of γ. For the two below
// each, it goes on from that result with its clusters merged, which takes almost no time.
func searchSparingly(ctx context.Context, g *graph.Graph, resolutions []float64) ([]Partition, error) {
	const perRun = 3
	found := make([]Partition, len(resolutions))
	runs := (len(found) + perRun - 1) / perRun
	err := parallel.Each(ctx, "mapping the resolution", runs, func(ctx context.Context, _, run int) error {
		level, nodeOf, top := g, Singles(g.Len()), len(found)-1-run*perRun
		for at := top; at > max(-1, top-perRun); at-- {
			clusters, err := Louvain.Find(ctx, level, Search{Resolution: resolutions[at]})
			if err != nil {
				return err
			}
			level, nodeOf = merge(level, clusters), carry(nodeOf, clusters)
			found[at] = NewPartition(nodeOf)
		}
		return nil
	})
	return found, err
}

// envelope probes at the given values of γ and then at every crossing, until
// no crossing is left that has not been probed.
func envelope(g *graph.Graph, at []float64, probe func([]float64) ([]Partition, error)) ([]Range, error) {
	// Connected parts are best just above 0, and single nodes in the end.
	lines := []Line{LineOf(g, Components(g)), LineOf(g, Singles(g.Len()))}
	var probed []float64
	for {
		found, err := probe(at)
		if err != nil {
			return nil, err
		}
		for _, p := range found {
			if !slices.ContainsFunc(lines, func(l Line) bool { return l.Partition.Equal(p) }) {
				lines = append(lines, LineOf(g, p))
			}
		}
		ranges := upperEnvelope(lines)
		probed = append(probed, at...)
		at = nil
		for _, r := range ranges[1:] {
			if gamma := r.From.Float(); !slices.Contains(probed, gamma) {
				at = append(at, gamma)
			}
		}
		if len(at) == 0 {
			return ranges, nil
		}
	}
}

// upperEnvelope returns the ranges of positive width over γ ≥ 0.
func upperEnvelope(lines []Line) (ranges []Range) {
	// Steepest first: the order in which lines can take the lead.
	slices.SortStableFunc(lines, func(a, b Line) int {
		if order := b.Chance.Cmp(a.Chance); order != 0 {
			return order
		}
		return b.Inside.Cmp(a.Inside)
	})
	for i, line := range lines {
		if i > 0 && line.Chance.Cmp(lines[i-1].Chance) == 0 {
			continue
		}
		next := Range{Line: line, Endless: true, Ties: 1, Tied: []Partition{line.Partition}}
		for len(ranges) > 0 {
			last := &ranges[len(ranges)-1]
			if crossing := last.Meets(line); crossing.Cmp(last.From) > 0 {
				last.To, last.Endless = crossing, false
				next.From = crossing
				break
			}
			ranges = ranges[:len(ranges)-1]
		}
		ranges = append(ranges, next)
	}
	return ranges
}
