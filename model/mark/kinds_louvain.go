package mark

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// The kinds of question about moves and their results.

const deltaQ = `(?:d|Δ|∆|delta\s*)q`

// DeltaQ is the change in Q when the first group of cells moves to the second.
var DeltaQ = &Kind{
	Name: "dQ", Shape: Number, depth: ofSums, about: aboutAll,
	forms:     []form{written(deltaQ+`\s*\((.*?)(?:-+>|→|⇒|\sto\s)(.*)\)`, readMove)},
	search:    fromPartition((*scenario).delta),
	partition: beforeMove,
	alsoRight: func(s *scenario, answer Answer, expected Value) Remark {
		scaled := expected.Number.Mul(s.graph.M())
		isScaled := answer.Given.Number.StandsFor(scaled) || answer.Given.Number.StandsFor(scaled.Mul(num.Two))
		return ScaledGain.onlyIf(isScaled && !expected.Undefined)
	},
}

// Move is where Louvain puts a node when it visits it.
var Move = &Kind{
	Name: "move", Shape: Destination, depth: ofSums, about: aboutAll,
	forms: []form{written(`move`+call, readGroup)},
	refuses: func(source *model.Source) error {
		if source.Len() > MaxMatrixCells {
			return fmt.Errorf("moves are checked up to %d cells; check the ΔQ of one move", MaxMatrixCells)
		}
		return nil
	},
	search: func(ctx context.Context, s *scenario, q Question) (v Value, err error) {
		if q.From, err = q.Partition(ctx, s.working); err != nil {
			return v, err
		}
		if choices := s.choices(q); choices != nil {
			v.Cells = choices[0]
		}
		return v, nil
	},
	partition: func(_ context.Context, w *model.Working, q Question) (cluster.Partition, error) {
		start, node := startOfRun(w), q.Groups[0]
		return start.Moved(node, int(start[node[0]])), nil
	},
	matches: func(s *scenario, answer Answer, want Value) bool {
		isGiven := func(cells []int) bool { return slices.Equal(cells, answer.Given.Cells) }
		return isGiven(want.Cells) || slices.ContainsFunc(s.choices(answer.Question), isGiven)
	},
	alsoRight: func(s *scenario, answer Answer, expected Value) Remark {
		return OtherTie.onlyIf(answer.Kind.matches(s, answer, expected))
	},
}

// choices returns the clusters that are equally good for the node of a move.
func (s *scenario) choices(q Question) [][]int {
	return cluster.NewRun(s.graph, s.working.Settings.Search(s.graph.Len()), q.From).Choices(q.Groups[0])
}

// Between is the weight between two merged nodes, or of a merged node's loop.
var Between = &Kind{
	Name: "between", Shape: Number, depth: ofSums, about: aboutAll,
	forms: []form{written(`w(?:eight)?\s*\((.*\{.*)\)`, readTwoGroups).first()},
	value: func(s *scenario, q Question) Value {
		weight := s.link(q.Groups[0], q.Groups[1])
		if q.IsLoop() {
			weight = weight.Div(num.Two)
		}
		return number(weight)
	},
	alsoRight: func(_ *scenario, answer Answer, expected Value) Remark {
		return DiagonalEntry.onlyIf(answer.IsLoop() && answer.Given.Number.StandsFor(expected.Number.Mul(num.Two)))
	},
}

// Clusters is the algorithm's result, or the learner's partition after their own moves.
var Clusters = &Kind{
	Name: "clusters", Shape: Partition, depth: ofSums, about: aboutAll,
	forms:  []form{written(`clusters|communities|groups`, nil)},
	search: searchClusters,
	alsoRight: func(s *scenario, answer Answer, expected Value) Remark {
		given := answer.Given.Partition
		switch {
		case answer.From != nil: // the learner's own moves decide the clusters
			return ""
		case !s.graph.IsEmpty() && s.q(given).Cmp(s.q(expected.Partition)) == 0:
			return OtherBest
		}
		return OtherTie.onlyIf(s.canEndIn(given.Equal))
	},
}

// ClusterCount is the number of Clusters.
var ClusterCount = &Kind{
	Name: "cluster count", Shape: Number, depth: ofSums, about: aboutAll,
	forms:  []form{written(inBars(`clusters`)+`|number of (?:clusters|communities)`, nil)},
	search: searchClusters,
	alsoRight: func(s *scenario, answer Answer, _ Value) Remark {
		hasAsMany := func(p cluster.Partition) bool { return answer.Given.Number.StandsFor(num.Int(p.Count())) }
		return OtherTie.onlyIf(answer.From == nil && s.canEndIn(hasAsMany))
	},
}

// mostVisits limits the search through the ways to break Louvain's ties.
const mostVisits = 600

// canEndIn reports whether some way to break Louvain's ties gives such a partition.
func (s *scenario) canEndIn(isWanted func(cluster.Partition) bool) bool {
	settings, n := s.working.Settings, s.graph.Len()
	if settings.Algorithm != cluster.Louvain || !s.working.IsSmall() {
		return false
	}
	inFloats := reweighed(s.graph, func(weight num.Value) num.Value { return weight })
	for outcome := range cluster.NewRun(inFloats, settings.Search(n), cluster.Singles(n)).Outcomes(mostVisits) {
		if isWanted(outcome) {
			return true
		}
	}
	return false
}

// Best is any partition with the highest Q. Its value also holds that Q.
var Best = &Kind{
	Name: "best", Shape: Partition, depth: ofSums, about: aboutAll,
	forms:   []form{written(`best(?: partition)?`, nil)},
	search:  searchBest,
	matches: reachesBest,
	alsoRight: func(s *scenario, answer Answer, expected Value) Remark {
		return OtherBest.onlyIf(!expected.Undefined && reachesBest(s, answer, expected))
	},
}

func (s *scenario) q(p cluster.Partition) num.Value {
	return cluster.ScoreOf(s.graph, p, s.working.Settings.Gamma()).Q
}

func reachesBest(s *scenario, answer Answer, best Value) bool {
	return s.q(answer.Given.Partition).Cmp(best.Number.Value) >= 0
}

func searchClusters(ctx context.Context, s *scenario, q Question) (v Value, err error) {
	v.Partition = q.From
	if q.From == nil {
		if v.Partition, err = s.clusters(ctx); err != nil {
			return v, err
		}
	}
	v.Number = count(v.Partition.Count()).Number
	return v, nil
}

func searchBest(ctx context.Context, s *scenario, _ Question) (Value, error) {
	if s.graph.IsEmpty() {
		return undefined, nil
	}
	best, err := s.best(ctx)
	if err != nil {
		return Value{}, err
	}
	return Value{Partition: best.Partitions[0], Number: Figure{Value: best.Q}}, nil
}

// beforeMove returns the partition made by hand, if there is one and the move fits it.
func beforeMove(ctx context.Context, w *model.Working, q Question) (cluster.Partition, error) {
	byHand := w.Settings.Partition
	if byHand == nil {
		return withOthersAlone(ctx, w, q)
	}
	node, target := q.Groups[0], q.Groups[1]
	if !areTogether(byHand, node) {
		return nil, errors.New("the cells that move lie in different clusters of the partition; " +
			"move cells of one cluster")
	}
	if whole, fits := clusterOf(byHand, node, target); !fits || !slices.Equal(whole, target) {
		return nil, fmt.Errorf("the set to join is not a cluster of the partition; "+
			"name every cell of %s's cluster, or change the partition", w.Source.Cells[target[0]])
	}
	return byHand, nil
}
