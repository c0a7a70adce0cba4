package model

import "slices"

// Preset names a package whose graph snnlab can build.
type Preset string

// The presets.
const (
	Seurat     Preset = "seurat"
	Bluster    Preset = "bluster"
	Scanpy     Preset = "scanpy"
	Phenograph Preset = "phenograph"
)

// Presets lists every preset.
var Presets = []Preset{Seurat, Bluster, Scanpy, Phenograph}

// Package describes how a package builds its graph.
type Package struct {
	Title      string
	Parameter  string // its name for k
	CountsSelf bool   // its parameter is k + 1

	Self       bool
	Symmetrize Rule
	Weights    []Weight // those that it offers, its default first
	Prune      float64
	K          int
	Resolution float64
}

var packages = map[Preset]Package{
	Seurat:     {"Seurat", "k.param", true, true, Shared, []Weight{Jaccard}, 1.0 / 15, 19, 0.8},
	Bluster:    {"bluster", "k", false, true, Shared, []Weight{Rank, Count, Jaccard}, 0, 10, 1},
	Scanpy:     {"scanpy", "n_neighbors", true, false, Union, []Weight{Fuzzy}, 0, 14, 1},
	Phenograph: {"PhenoGraph", "k", false, false, Average, []Weight{Jaccard}, 0, 30, 1},
}

// Package returns what the preset stands for.
func (p Preset) Package() Package { return packages[p] }

// OwnK returns the value of the package's own parameter that means k.
func (p Package) OwnK(k int) int {
	if p.CountsSelf {
		return k + 1
	}
	return k
}

// Mismatches names the settings that keep the package from building this graph.
func (p Package) Mismatches(s Settings) (names []string) {
	if s.Symmetrize != p.Symmetrize {
		names = append(names, "symmetrize")
	}
	if !slices.Contains(p.Weights, s.Weight) {
		names = append(names, "weight")
	}
	if s.Self != p.Self && (s.Weight.UsesSets() || s.Symmetrize == Shared) {
		names = append(names, "self")
	}
	return names
}

// WithPreset returns the settings with the package's in place, and k lowered
// to fit a small source.
func (s Settings) WithPreset(preset Preset, source *Source) Settings {
	p := preset.Package()
	s.Preset, s.Self, s.Symmetrize, s.Weight = preset, p.Self, p.Symmetrize, p.Weights[0]
	s.Prune, s.Resolution = p.Prune, p.Resolution
	if source.HasDistances() {
		s.K = min(p.K, source.Len()-1)
	}
	return s
}
