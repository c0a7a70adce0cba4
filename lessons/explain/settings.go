package explain

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/num"
)

// Setting is one setting in words.
type Setting struct {
	Name, Value string
	Usual       bool // rarely changed and at its default, so it can go unsaid
}

func (s Setting) String() string { return strings.TrimSpace(s.Name + " " + s.Value) }

// Step returns the first step that the setting affects.
func (s Setting) Step() Step {
	return map[string]Step{
		"k": Neighbors, "self": Neighbors, "symmetrize": Edges, "weight": Weights, "prune": Weights, "edges by hand": Weights,
		"γ": Modularity, "partition": Modularity, "algorithm": Modularity, "order": Modularity,
	}[s.Name]
}

// IsSelfEvident reports whether the value alone says which setting it is.
func (s Setting) IsSelfEvident() bool {
	return slices.Contains([]string{"symmetrize", "weight", "metric", "algorithm"}, s.Name)
}

// Flags returns the command-line flags that turn base into the working's settings.
func Flags(w *model.Working, base model.Settings) (flags []string) {
	for _, a := range w.Settings.Assignments(w.Source, base) {
		switch a.Name {
		case "k":
			flags = append(flags, "-k", a.Value)
		case "self":
			flags = append(flags, strings.TrimSuffix("--self="+a.Value, "=true"))
		default:
			flags = append(flags, "--"+a.Name, a.Value)
		}
	}
	return flags
}

// Settings lists the settings that affect a working.
func Settings(w *model.Working) (list []Setting) {
	s, source := w.Settings, w.Source
	for _, option := range model.Options {
		values := option.Values(s, source)
		if !option.Applies(source) || option.Name == "preset" {
			continue
		}
		setting := Setting{Name: option.Name, Value: strings.Join(values, " "), Usual: len(values) == 0}
		switch option.Name {
		case "self":
			setting.Value = pick(s.Self, "yes", "no")
		case "prune":
			setting.Value = num.Typed(s.Prune).Plain()
		case "resolution":
			setting.Name, setting.Value = "γ", w.Gamma().Plain()
		case "edge":
			setting.Name, setting.Value = "edges by hand", Whole(len(values))
		case "partition":
			setting.Value = pick(setting.Usual, "found", "by hand")
		case "metric", "dims", "algorithm", "order":
			setting.Usual = s.Dims == 0 && option.Name == "dims" ||
				slices.Contains([]string{string(model.Euclidean), string(model.Louvain), string(model.InputOrder)}, setting.Value)
		}
		list = append(list, setting)
	}
	return list
}

// Translation gives k in the preset's own terms, such as "Seurat k.param 20",
// for as long as that package could build this graph.
func Translation(w *model.Working) string {
	s := w.Settings
	if p := s.Preset.Package(); s.Preset != "" && p.Mismatches(s) == nil && w.Source.HasDistances() {
		return fmt.Sprintf("%s %s %d", p.Title, p.Parameter, p.OwnK(s.K))
	}
	return ""
}

// Summary gives the settings in one line.
func Summary(w *model.Working) string {
	var parts []string
	for _, setting := range Settings(w) {
		if !setting.Usual {
			parts = append(parts, setting.String())
		}
	}
	if translation := Translation(w); translation != "" {
		return strings.Join(parts, ", ") + " (" + translation + ")"
	}
	return strings.Join(parts, ", ")
}

// Cause says which settings differ: "k 2 → 3".
func Cause(before, after *model.Working) string {
	if before.Source != after.Source {
		return "table edited"
	}
	if preset := after.Settings.Preset; preset != before.Settings.Preset && preset != "" {
		return "preset " + preset.Package().Title
	}
	var changes []string
	old := Settings(before)
	for i, setting := range Settings(after) {
		switch {
		case setting.Name == "edges by hand" && !slices.Equal(before.Settings.Edges, after.Settings.Edges):
			changes = append(changes, "edge by hand")
		case setting.Name == "partition" && after.Settings.Partition != nil && !before.Settings.Partition.Equal(after.Settings.Partition):
			changes = append(changes, "partition by hand")
		case setting.Value == old[i].Value:
		case setting.IsSelfEvident():
			changes = append(changes, old[i].Value+" → "+setting.Value)
		default:
			changes = append(changes, old[i].String()+" → "+setting.Value)
		}
	}
	return strings.Join(changes, ", ")
}
