package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/limit"
	"snnlab/model/num"
)

// Limits on the settings.
const (
	// MaxResolution is far past the γ at which any graph falls into single cells.
	MaxResolution = 1e6
	// MaxListed bounds cells × k.
	MaxListed = limit.Listed
)

// Settings are the choices that turn a source into clusters.
type Settings struct {
	Metric *distance.Metric
	Dims   int // how many coordinates count; 0 for all
	K      int

	graph.Recipe

	Resolution float64
	Algorithm  *cluster.Algorithm
	Order      cluster.Order
	Partition  cluster.Partition // made by hand; nil for the algorithm's result
	Given      *GivenClusters    // where the Partition came from, if its clusters have names

	// KeepsSearch makes a preset leave the algorithm as it is. Worksheets and lessons of format 1 need that.
	KeepsSearch bool

	Preset *Preset // whose names for the settings to show; nil for none
}

// DefaultSettings returns the settings that a source opens with.
func (s *Source) DefaultSettings() Settings {
	if s.Opening != nil {
		return *s.Opening
	}
	return s.UsualSettings()
}

// UsualSettings returns the settings that the source would open with as a file,
// which has none of its own.
func (s *Source) UsualSettings() Settings {
	const fewCells, kForFew, kForMany = 20, 2, 15
	settings := Settings{
		Metric: distance.Euclidean,
		K:      min(kForFew, s.Len()-1),
		Rule:   graph.Union, Weight: graph.Jaccard,
		Resolution: 1,
		Algorithm:  cluster.Louvain,
	}
	switch {
	case s.Kind == Lists:
		settings.K = s.LongestList()
	case s.Len() > fewCells:
		settings.K = kForMany
	}
	return settings
}

// Gamma returns the resolution as it was typed.
func (s Settings) Gamma() num.Value { return num.Typed(s.Resolution) }

// Threshold returns the weight below which an edge is pruned, as it was typed.
func (s Settings) Threshold() num.Value { return num.Typed(s.Prune) }

// Search returns what the algorithm is told, for n nodes.
func (s Settings) Search(n int) cluster.Search {
	return cluster.Search{Resolution: s.Resolution, Order: s.Order.Visits(n), Seed: s.Order.Seed()}
}

// DimsOf returns how many of the source's coordinates count.
func (s Settings) DimsOf(source *Source) int {
	if s.Dims == 0 {
		return len(source.Axes)
	}
	return s.Dims
}

// Equal reports whether two settings give the same working. The preset only names them.
func (s Settings) Equal(other Settings) bool {
	differs := func(o *Option) bool { return o != PresetOption && !o.Same(s, other) }
	return !slices.ContainsFunc(Options, differs)
}

// Taking returns the settings with one option as it is in the others.
func (s Settings) Taking(option *Option, others Settings, source *Source) (_ Settings, err error) {
	switch option {
	case EdgeOption:
		s.ByHand = others.ByHand
	case PartitionOption:
		s.Partition, s.Given = others.Partition, others.Given
	default:
		s, _, err = s.Assign(source, option.To(option.Values(others, source)[0]))
	}
	return s, err
}

// hasOrderOfItsOwn reports whether the order is one that Seurat's search, which draws its own, cannot follow.
func (s Settings) hasOrderOfItsOwn() bool {
	return s.Order != cluster.InputOrder && !s.Order.IsSeeded()
}

// check says why the settings cannot be used on the source, if they cannot.
func (s Settings) check(source *Source) error {
	n := source.Len()
	switch {
	case source.HasDistances() && (s.K < 1 || s.K >= n):
		return fmt.Errorf("k runs from 1 to %d for %d cells, because a cell has %d others to choose from; "+
			"%d is outside that", n-1, n, n-1, s.K)
	case source.HasDistances() && s.K*n > MaxListed:
		return fmt.Errorf("k = %d on %d cells is past the limit of %d listed neighbors; use k ≤ %d",
			s.K, n, MaxListed, MaxListed/n)
	case source.HasDistances() && s.CheckK(s.K, n) != nil:
		return s.CheckK(s.K, n)
	case source.HasCoordinates() && s.Dims > len(source.Axes):
		return fmt.Errorf("dims runs from 1 to %d, the number of coordinates in the table", len(source.Axes))
	case s.Algorithm == cluster.Seurat && s.hasOrderOfItsOwn():
		return errors.New("the seurat algorithm uses its own random orders; give a seed as the order, or use louvain")
	case source.Kind == Lists && s.Weight.UsesDistances():
		others := choice.Names(slices.DeleteFunc(graph.Weights.All(), (*graph.Weight).UsesDistances))
		last := len(others) - 1
		return fmt.Errorf("the %s weight needs distances, and this source has only lists; use %s or %s",
			s.Weight, strings.Join(others[:last], ", "), others[last])
	}
	return nil
}
