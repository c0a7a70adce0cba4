package model

import (
	"fmt"
	"slices"
	"strings"

	"snnlab/model/choice"
	"snnlab/model/cluster"
)

// Assignment gives an option a value.
type Assignment struct {
	Option *Option
	Value  string
	Given  *GivenClusters // for a partition, what the file that the value names holds
}

// To returns the assignment of that value to the option.
func (o *Option) To(value string) Assignment { return Assignment{Option: o, Value: value} }

// FindOption returns the option with that name.
func FindOption(name string) (*Option, error) {
	option, err := choice.Find(name, Options)
	if err != nil {
		names := strings.Join(choice.Names(Options), ", ")
		return nil, fmt.Errorf("%q is not a setting; the settings are %s", name, names)
	}
	return option, nil
}

// ParseAssignment reads "k=3", "k 3" or "--k 3". It also takes γ for resolution.
func ParseAssignment(text string) (Assignment, error) {
	text = strings.TrimLeft(strings.TrimSpace(text), "-")
	at := strings.IndexAny(text, "= ")
	if at < 0 {
		return Assignment{}, fmt.Errorf(
			"%q has no value; write a setting and its value, such as k 3 or prune 1/15", text)
	}
	name, value := text[:at], strings.Trim(text[at:], `= '"`)
	if name == "γ" || name == "gamma" {
		return ResolutionOption.To(value), nil
	}
	option, err := FindOption(name)
	return option.To(value), err
}

// ParseAssignments reads each text as ParseAssignment does.
func ParseAssignments(texts []string) (assignments []Assignment, err error) {
	for _, text := range texts {
		assignment, err := ParseAssignment(text)
		if err != nil {
			return nil, err
		}
		assignments = append(assignments, assignment)
	}
	return assignments, nil
}

// Assigns reports whether any of the assignments is to that option.
func Assigns(assignments []Assignment, option *Option) bool {
	return slices.ContainsFunc(assignments, func(a Assignment) bool { return a.Option == option })
}

// Assign returns the settings with the assignments made, and notes on anything
// that did not happen as asked.
func (s Settings) Assign(source *Source, assignments ...Assignment) (Settings, []string, error) {
	inOrder := slices.SortedStableFunc(slices.Values(assignments), func(a, b Assignment) int {
		return slices.Index(Options, a.Option) - slices.Index(Options, b.Option)
	})
	var notes []string
	for _, a := range inOrder {
		changed := s
		if a.Given != nil {
			changed.Partition, changed.Given = a.Given.Partition(), a.Given
			notes = append(notes, a.Given.Notes...)
		} else if err := a.Option.set(&changed, source, strings.TrimSpace(a.Value)); err != nil {
			return s, nil, fmt.Errorf("%s: %w", a.Option, err)
		}
		if a.Option.Applies(source) {
			s = changed
		} else {
			notes = append(notes, a.Option.NoEffect(source).Error())
		}
	}
	takesPresetsK := Assigns(assignments, PresetOption) && !Assigns(assignments, KOption) && source.HasDistances()
	if takesPresetsK && s.K < s.Preset.K {
		notes = append(notes, s.Preset.lowering(s.K, source.Len()))
	}
	switch asksForSearch := Assigns(assignments, AlgorithmOption); {
	case s.Algorithm != cluster.Seurat || !s.hasOrderOfItsOwn():
	case !asksForSearch:
		s.Algorithm = cluster.Louvain
		notes = append(notes, "Seurat's search uses its own random orders, so this order selects plain Louvain")
	case !Assigns(assignments, OrderOption):
		s.Order = cluster.InputOrder
		notes = append(notes, "Seurat's search uses its own random orders, so the order is dropped")
	}
	return s, notes, s.check(source)
}

// Assignments returns the fewest assignments that turn base into s.
func (s Settings) Assignments(source *Source, base Settings) (assignments []Assignment) {
	if s.Preset != nil && s.Preset != base.Preset {
		assignments = []Assignment{PresetOption.To(s.Preset.Name)}
		base = base.WithPreset(s.Preset, source)
	}
	for _, option := range Options {
		if option.Applies(source) && !option.Same(s, base) {
			for _, value := range option.Values(s, source) {
				assignments = append(assignments, option.To(value))
			}
		}
	}
	return assignments
}
