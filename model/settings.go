package model

import (
	"fmt"
	"slices"
	"strconv"

	"snnlab/model/cluster"
)

// Rule decides which pairs are candidate edges.
type Rule string

// The symmetrization rules.
const (
	Union   Rule = "union"   // either cell lists the other
	Mutual  Rule = "mutual"  // each lists the other
	Shared  Rule = "shared"  // either lists the other, or their sets overlap
	Average Rule = "average" // as Union, at half weight if only one end chose
)

// Weight is a formula that weighs a candidate edge.
type Weight string

// The weights.
const (
	Jaccard Weight = "jaccard"
	Count   Weight = "count"
	Inverse Weight = "inverse"
	Binary  Weight = "binary"
	Rank    Weight = "rank"
	Fuzzy   Weight = "fuzzy"
)

// UsesSets reports whether the weight compares the two cells' sets.
func (w Weight) UsesSets() bool { return w == Jaccard || w == Count || w == Rank }

// UsesDistances reports whether the weight needs more than the lists.
func (w Weight) UsesDistances() bool { return w == Inverse || w == Fuzzy }

// Metric is a way to compute distances from coordinates.
type Metric string

// The metrics.
const (
	Euclidean   Metric = "euclidean"
	Manhattan   Metric = "manhattan"
	Cosine      Metric = "cosine"
	Correlation Metric = "correlation"
)

// Algorithm is a way to search for clusters.
type Algorithm string

// The algorithms.
const (
	Louvain Algorithm = "louvain"
	Leiden  Algorithm = "leiden"
)

// Order is the order of visits: InputOrder, ReverseOrder or a seed in digits.
type Order string

// The orders that need no seed.
const (
	InputOrder   Order = "input"
	ReverseOrder Order = "reverse"
)

func (o Order) visits(n int) []int32 {
	if seed, err := strconv.ParseUint(string(o), 10, 64); err == nil {
		return cluster.Shuffled(n, seed)
	}
	if o == InputOrder {
		return nil
	}
	order := cluster.Singles(n)
	slices.Reverse(order)
	return order
}

// The choices of each setting, in the order that a key steps through them.
var (
	Rules      = []Rule{Union, Mutual, Shared, Average}
	AllWeights = []Weight{Jaccard, Count, Inverse, Binary, Rank, Fuzzy}
	Metrics    = []Metric{Euclidean, Manhattan, Cosine, Correlation}
	Algorithms = []Algorithm{Louvain, Leiden}
)

// MaxResolution is far past the γ at which any graph falls into single cells.
const MaxResolution = 1e6

// Settings are the choices that turn a source into clusters.
type Settings struct {
	Metric Metric
	Dims   int // how many coordinates count; 0 for all

	K          int
	Self       bool
	Symmetrize Rule
	Weight     Weight
	Prune      float64
	Edges      []cluster.Edge // set by hand, after pruning; weight 0 removes one

	Resolution float64
	Algorithm  Algorithm
	Order      Order
	Partition  cluster.Partition // made by hand; nil for the algorithm's result

	Preset Preset // whose names for the settings to show, if any
}

// DefaultSettings returns the settings that a source opens with.
func (s *Source) DefaultSettings() Settings {
	if s.Opening != nil {
		return *s.Opening
	}
	settings := Settings{
		Metric: Euclidean, K: min(2, s.Len()-1), Symmetrize: Union, Weight: Jaccard,
		Resolution: 1, Algorithm: Louvain, Order: InputOrder,
	}
	switch {
	case s.Kind == Lists:
		settings.K = s.longestList()
	case s.Len() > 20:
		settings.K = 15
	}
	return settings
}

// longestList stands in for k where lists are given.
func (s *Source) longestList() int {
	return len(slices.MaxFunc(s.Lists, func(a, b []int32) int { return len(a) - len(b) }))
}

// WithEdge returns the settings with the edge between a and b set by hand.
func (s Settings) WithEdge(a, b int, weight float64) Settings {
	edge := cluster.Edge{A: int32(min(a, b)), B: int32(max(a, b)), Weight: weight}
	same := func(e cluster.Edge) bool { return e.A == edge.A && e.B == edge.B }
	s.Edges = append(slices.DeleteFunc(slices.Clone(s.Edges), same), edge)
	return s
}

func (s Settings) handEdge(a, b int) (weight float64, found bool) {
	for _, e := range s.Edges {
		if int(e.A) == min(a, b) && int(e.B) == max(a, b) {
			return e.Weight, true
		}
	}
	return 0, false
}

// Equal reports whether two settings give the same working.
func (s Settings) Equal(t Settings) bool {
	return s.sameClusters(t) && s.Partition.Equal(t.Partition)
}

// Each stage depends on the settings of the one before it, and on a few more.

func (s Settings) sameDistances(t Settings) bool { return s.Metric == t.Metric && s.Dims == t.Dims }

func (s Settings) sameRules(t Settings) bool {
	return s.sameDistances(t) && s.Self == t.Self && s.Symmetrize == t.Symmetrize &&
		s.Weight == t.Weight && s.Prune == t.Prune && slices.Equal(s.Edges, t.Edges)
}

func (s Settings) sameGraph(t Settings) bool { return s.sameRules(t) && s.K == t.K }

func (s Settings) sameSearch(t Settings) bool {
	return s.Algorithm == t.Algorithm && s.Order == t.Order
}

func (s Settings) sameClusters(t Settings) bool {
	return s.sameGraph(t) && s.sameSearch(t) && s.Resolution == t.Resolution
}

// check says why the settings cannot be used on the source, if they cannot.
func (s Settings) check(source *Source) error {
	n := source.Len()
	switch {
	case source.HasDistances() && (s.K < 1 || s.K >= n):
		return fmt.Errorf("k runs from 1 to %d for %d cells, because a cell has %d others to choose from; %d is outside that",
			n-1, n, n-1, s.K)
	case source.HasDistances() && s.K*n > MaxListed:
		return fmt.Errorf("k = %d on %d cells is past the limit of %d listed neighbors; use k ≤ %d", s.K, n, MaxListed, MaxListed/n)
	case source.Kind == Coordinates && s.Dims > len(source.Axes):
		return fmt.Errorf("dims runs from 1 to %d, the number of coordinates in the table", len(source.Axes))
	case source.Kind == Lists && s.Weight.UsesDistances():
		return fmt.Errorf("the %s weight needs distances, and this source has only lists; use jaccard, count, binary or rank", s.Weight)
	}
	return nil
}
