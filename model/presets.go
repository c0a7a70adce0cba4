package model

import (
	"fmt"
	"slices"

	"snnlab/model/cluster"
	"snnlab/model/graph"
)

// Preset describes how a package builds its graph.
type Preset struct {
	Name       string
	Title      string // as the package spells it
	Parameter  string // its name for k
	CountsSelf bool   // its parameter is k + 1

	K          int
	Self       bool
	Rule       *graph.Rule
	Weights    []*graph.Weight // those that it offers, its default first
	Prune      float64
	Resolution float64
	Algorithm  *cluster.Algorithm
	OwnSearch  string // the package's own search, if snnlab lacks it
}

func (p *Preset) String() string { return p.Name }

// The presets.
var (
	Seurat = &Preset{
		Name: "seurat", Title: "Seurat", Parameter: "k.param", CountsSelf: true,
		K: 19, Self: true, Rule: graph.Shared, Prune: 1.0 / 15, Resolution: 0.8,
		Algorithm: cluster.Seurat,
		Weights:   []*graph.Weight{graph.Jaccard},
	}
	Bluster = &Preset{
		Name: "bluster", Title: "bluster", Parameter: "k",
		K: 10, Self: true, Rule: graph.Shared, Resolution: 1,
		Algorithm: cluster.Louvain, OwnSearch: "walktrap",
		Weights: []*graph.Weight{graph.Rank, graph.Count, graph.Jaccard},
	}
	Scanpy = &Preset{
		Name: "scanpy", Title: "scanpy", Parameter: "n_neighbors", CountsSelf: true,
		K: 14, Rule: graph.Union, Resolution: 1,
		Algorithm: cluster.Leiden,
		Weights:   []*graph.Weight{graph.Fuzzy},
	}
	Phenograph = &Preset{
		Name: "phenograph", Title: "PhenoGraph", Parameter: "k",
		K: 30, Rule: graph.Average, Resolution: 1,
		Algorithm: cluster.Louvain, OwnSearch: "the best of many random runs of Louvain",
		Weights: []*graph.Weight{graph.Jaccard},
	}
)

// Presets lists every preset.
var Presets = []*Preset{Seurat, Bluster, Scanpy, Phenograph}

// OwnK returns the value of the package's own parameter that means k.
func (p *Preset) OwnK(k int) int {
	if p.CountsSelf {
		return k + 1
	}
	return k
}

// lowering says, in the package's own terms, that its k does not fit so few cells.
func (p *Preset) lowering(k, cells int) string {
	note := fmt.Sprintf("%s's %s = %d is lowered to %d to fit %d cells", p.Title, p.Parameter, p.OwnK(p.K), p.OwnK(k),
		cells)
	if p.CountsSelf {
		return fmt.Sprintf("%s, so k = %d", note, k)
	}
	return note
}

// Mismatches returns the settings that keep the package from building this graph.
func (p *Preset) Mismatches(s Settings) (options []*Option) {
	if s.Rule != p.Rule {
		options = append(options, SymmetrizeOption)
	}
	if !slices.Contains(p.Weights, s.Weight) {
		options = append(options, WeightOption)
	}
	if s.Self != p.Self && s.ComparesSets() {
		options = append(options, SelfOption)
	}
	return options
}

// CanBuild reports whether the package alone can build this graph. Only Seurat prunes.
func (p *Preset) CanBuild(s Settings) bool {
	return p.Mismatches(s) == nil && s.ByHand == nil && (s.Prune == 0 || p.Prune > 0)
}

// WithPreset returns the settings with the package's in place, and k lowered
// to fit a small source.
func (s Settings) WithPreset(p *Preset, source *Source) Settings {
	s.Preset = p
	s.Recipe = graph.Recipe{Self: p.Self, Rule: p.Rule, Weight: p.Weights[0], Prune: p.Prune, ByHand: s.ByHand}
	s.Resolution = p.Resolution
	if !s.KeepsSearch {
		s.Algorithm = p.Algorithm
	}
	if source.HasDistances() {
		s.K = min(p.K, source.Len()-1)
	}
	return s
}
