package explain

import (
	"slices"
	"strings"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
)

// Setting is one setting in words.
type Setting struct {
	Option      *model.Option
	Name, Value string
	Step        *Step // the first step that it affects
	Usual       bool  // rarely changed and at its default, so a summary leaves it out
	SelfEvident bool  // the value alone says which setting it is

	nameTerm, valueTerm *glossary.Term
}

func (s Setting) String() string { return s.Name + " " + s.Value }

// Brief returns the setting without its name, if the value alone is clear.
func (s Setting) Brief() string {
	if s.SelfEvident {
		return s.Value
	}
	return s.String()
}

// Terms returns the terms that the setting uses.
func (s Setting) Terms() []*glossary.Term {
	return slices.DeleteFunc(terms(s.nameTerm, s.valueTerm), func(t *glossary.Term) bool { return t == nil })
}

// settingWordings fill in each option's Setting. Its Name and Value start as the command line has them.
var settingWordings = map[*model.Option]func(w *model.Working, s *Setting){
	model.MetricOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Distances, glossary.Metric
		s.SelfEvident = true
		s.Usual = w.Settings.Metric == distance.Euclidean
	},
	model.DimsOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Distances, glossary.Coordinates
		s.Usual = w.Settings.Dims == 0
	},
	model.KOption: func(_ *model.Working, s *Setting) {
		s.Step, s.nameTerm = Neighbors, glossary.K
	},
	model.SelfOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Neighbors, glossary.Self
		s.Value = YesOrNo(w.Settings.Self)
	},
	model.SymmetrizeOption: func(_ *model.Working, s *Setting) {
		s.Step, s.nameTerm = Edges, glossary.Symmetrize
		s.SelfEvident = true
	},
	model.WeightOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Weights, glossary.Weight
		s.SelfEvident = true
		s.valueTerm = wordingOf(weightWordings, w.Settings.Weight).term
	},
	model.PruneOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Weights, glossary.Prune
		s.Value = w.Settings.Threshold().Plain()
	},
	model.EdgeOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Weights, glossary.Graph
		s.Name, s.Value = "edges by hand", prose.Whole(len(w.Settings.ByHand)).String()
		s.Usual = len(w.Settings.ByHand) == 0
	},
	model.ResolutionOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Modularity, glossary.Resolution
		s.Name, s.Value = "γ", w.Settings.Gamma().Plain()
	},
	model.AlgorithmOption: func(w *model.Working, s *Setting) {
		s.Step, s.valueTerm = Modularity, wordingOf(algorithmWordings, w.Settings.Algorithm).term
		s.SelfEvident = true
		s.Usual = w.Settings.Algorithm == cluster.Louvain && !isOtherThanPresets(w.Settings)
	},
	model.OrderOption: func(w *model.Working, s *Setting) {
		s.Step = Modularity
		s.Usual = w.Settings.Order == cluster.InputOrder
	},
	model.PartitionOption: func(w *model.Working, s *Setting) {
		s.Step, s.nameTerm = Modularity, glossary.Cluster
		s.Value, s.Usual = "found", true
		if w.Settings.Partition != nil {
			s.Value, s.Usual = "by hand", false
		}
		if w.Settings.IsAsGiven() {
			s.Value = "given"
		}
	},
}

// isOtherThanPresets reports whether the preset would lead the reader to expect another algorithm.
func isOtherThanPresets(s model.Settings) bool {
	return s.Preset != nil && !s.KeepsSearch && s.Preset.Algorithm != s.Algorithm
}

// YesOrNo returns "yes" or "no".
func YesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Settings lists the settings that affect a working. The preset is no such
// setting: it only names the others, as Translation does.
func Settings(w *model.Working) (list []Setting) {
	for _, option := range model.Options {
		if option == model.PresetOption || !option.Applies(w.Source) {
			continue
		}
		setting := Setting{Option: option, Name: option.Name}
		if option != model.PartitionOption { // its value names every cell
			setting.Value = strings.Join(option.Values(w.Settings, w.Source), " ")
		}
		wordingOf(settingWordings, option)(w, &setting)
		list = append(list, setting)
	}
	return list
}

// Translation gives k in the preset's own terms, such as "Seurat k.param 20",
// for as long as that package could build this graph.
func Translation(w *model.Working) prose.Text {
	p := w.Settings.Preset
	if p == nil || !p.CanBuild(w.Settings) || !w.Source.HasDistances() {
		return nil
	}
	return prose.Textf("%s %s %d", prose.Term(p.Title, glossary.Preset), p.Parameter, p.OwnK(w.Settings.K))
}

// Summary gives the settings in one line.
func Summary(w *model.Working) string { return summary(w, Setting.String) }

// ASCIISummary is Summary with each setting under the name of its flag, for a script.
func ASCIISummary(w *model.Working) string {
	return summary(w, func(s Setting) string { return s.Option.Name + " " + s.Value })
}

func summary(w *model.Working, write func(Setting) string) string {
	var parts []string
	for _, setting := range Settings(w) {
		if !setting.Usual {
			parts = append(parts, write(setting))
		}
	}
	if translation := Translation(w); translation != nil {
		return strings.Join(parts, ", ") + " (" + translation.String() + ")"
	}
	return strings.Join(parts, ", ")
}

// SummaryTerms returns the terms that Summary uses.
func SummaryTerms(w *model.Working) []*glossary.Term {
	used := Translation(w).Terms()
	for _, setting := range Settings(w) {
		if !setting.Usual {
			used = append(used, setting.Terms()...)
		}
	}
	return used
}

// Cause says which settings differ: "k 2 → 3". It says nothing if none does.
func Cause(before, after *model.Working) prose.Text {
	if before.Source != after.Source {
		return prose.Words("table edited")
	}
	if preset := after.Settings.Preset; preset != before.Settings.Preset && preset != nil {
		return prose.Textf("[preset] %s", preset.Title)
	}
	var changes []prose.Text
	old := Settings(before)
	for i, setting := range Settings(after) {
		switch option := setting.Option; {
		case option.Same(before.Settings, after.Settings):
		case option == model.EdgeOption:
			changes = append(changes, prose.Textf("[edge] by hand"))
		case option == model.PartitionOption && after.Settings.Partition != nil:
			changes = append(changes, prose.Textf("[partition] %s", setting.Value))
		case setting.Value != old[i].Value:
			changes = append(changes, prose.Textf("%s → %s", old[i].Brief(), setting.Value))
		}
	}
	return prose.Join(changes, ", ")
}

// Flags returns the command-line flags that turn base into the working's settings.
func Flags(w *model.Working, base model.Settings) (flags []string) {
	for _, a := range w.Settings.Assignments(w.Source, base) {
		switch name := a.Option.Name; {
		case len(name) == 1:
			flags = append(flags, "-"+name, a.Value)
		case a.Option.IsSwitch && a.Value == "true":
			flags = append(flags, "--"+name)
		case a.Option.IsSwitch:
			flags = append(flags, "--"+name+"="+a.Value)
		default:
			flags = append(flags, "--"+name, a.Value)
		}
	}
	return flags
}
