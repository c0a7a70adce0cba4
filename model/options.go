package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/num"
)

// Option is a setting as text. The command line, the walk's prompt and lesson
// files all set and show settings through Options.
type Option struct {
	Name, Usage string
	Choices     []string
	Needs       []Kind // the kinds of source that it affects; nil for all

	set func(s *Settings, source *Source, text string) error
	get func(s Settings, source *Source) []string
}

var (
	needsCoordinates = []Kind{Coordinates}
	needsDistances   = []Kind{Coordinates, Distances}
	needsLists       = []Kind{Coordinates, Distances, Lists}
)

// Options lists every setting. The preset comes first, so the rest override it.
var Options = []Option{
	{
		Name: "preset", Usage: "a package's settings", Choices: Names(Presets),
		set: func(s *Settings, source *Source, text string) error {
			preset, err := Choose(text, Presets)
			if err == nil {
				*s = s.WithPreset(preset, source)
			}
			return err
		},
		get: func(s Settings, _ *Source) []string { return strings.Fields(string(s.Preset)) },
	},
	choice("metric", "the distance between coordinates", needsCoordinates, Metrics, func(s *Settings) *Metric { return &s.Metric }),
	{
		Name: "dims", Usage: "use only the first `N` coordinates", Needs: needsCoordinates,
		set: func(s *Settings, source *Source, text string) (err error) {
			if s.Dims, err = strconv.Atoi(text); err != nil || s.Dims < 1 {
				return fmt.Errorf("%q is not a number of coordinates; give a whole number from 1", text)
			}
			if s.Dims == len(source.Axes) {
				s.Dims = 0
			}
			return nil
		},
		get: func(s Settings, source *Source) []string { return []string{strconv.Itoa(s.DimsOf(source))} },
	},
	{
		Name: "k", Usage: "how many neighbors, `N`, each cell lists; it never counts itself", Needs: needsDistances,
		set: func(s *Settings, _ *Source, text string) (err error) {
			if s.K, err = strconv.Atoi(text); err != nil {
				return fmt.Errorf("%q is not a whole number; give one such as 2", text)
			}
			return nil
		},
		get: func(s Settings, _ *Source) []string { return []string{strconv.Itoa(s.K)} },
	},
	{
		Name: "self", Usage: "put each cell in its own set when sets are compared", Needs: needsLists,
		set: func(s *Settings, _ *Source, text string) (err error) {
			s.Self, err = ParseYesNo(text)
			return err
		},
		get: func(s Settings, _ *Source) []string { return []string{strconv.FormatBool(s.Self)} },
	},
	choice("symmetrize", "which pairs are candidate edges", needsLists, Rules, func(s *Settings) *Rule { return &s.Symmetrize }),
	choice("weight", "how a candidate is weighed", needsLists, AllWeights, func(s *Settings) *Weight { return &s.Weight }),
	number("prune", "remove weights below this `NUMBER`, such as 0.25 or 1/15", MaxMagnitude, func(s *Settings) *float64 { return &s.Prune }),
	{Name: "edge", Usage: "set an `EDGE` by hand, such as 3-4=1; repeat for more", set: setEdge, get: getEdges},
	number("resolution", "γ, a `NUMBER` such as 0.8 or 4/3; higher gives more clusters", MaxResolution, func(s *Settings) *float64 { return &s.Resolution }),
	choice("algorithm", "the search for clusters", nil, Algorithms, func(s *Settings) *Algorithm { return &s.Algorithm }),
	{
		Name: "order", Usage: "the `ORDER` of visits: input, reverse or a seed",
		set: func(s *Settings, _ *Source, text string) (err error) {
			if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
				s.Order = Order(strconv.FormatUint(seed, 10))
				return nil
			}
			if s.Order, err = Choose(text, []Order{InputOrder, ReverseOrder}); err != nil {
				return fmt.Errorf("%q is not an order; use input, reverse or a seed such as 7", text)
			}
			return nil
		},
		get: func(s Settings, _ *Source) []string { return []string{string(s.Order)} },
	},
	{Name: "partition", Usage: "score these `CLUSTERS`, such as 'A,B|C,D,E', not the algorithm's", set: setPartition, get: getPartition},
}

// DimsOf returns how many of the source's coordinates count.
func (s Settings) DimsOf(source *Source) int {
	if s.Dims == 0 {
		return len(source.Axes)
	}
	return s.Dims
}

// Names returns the choices as plain strings.
func Names[T ~string](choices []T) []string {
	texts := make([]string, len(choices))
	for i, c := range choices {
		texts[i] = string(c)
	}
	return texts
}

// Choose returns the choice that text names, in any letter case.
func Choose[T ~string](text string, choices []T) (T, error) {
	if choice := T(strings.ToLower(strings.TrimSpace(text))); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", fmt.Errorf("%q is not a choice; use one of %s", text, strings.Join(Names(choices), ", "))
}

// ParseYesNo reads yes, no, true or false.
func ParseYesNo(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither yes nor no", text)
}

func choice[T ~string](name, usage string, needs []Kind, choices []T, field func(*Settings) *T) Option {
	return Option{
		Name: name, Usage: usage, Choices: Names(choices), Needs: needs,
		set: func(s *Settings, _ *Source, text string) (err error) {
			*field(s), err = Choose(text, choices)
			return err
		},
		get: func(s Settings, _ *Source) []string { return []string{string(*field(&s))} },
	}
}

func number(name, usage string, most float64, field func(*Settings) *float64) Option {
	return Option{
		Name: name, Usage: usage,
		set: func(s *Settings, _ *Source, text string) (err error) {
			*field(s), err = parseAmount(text, most)
			return err
		},
		get: func(s Settings, _ *Source) []string { return []string{num.Literal(*field(&s))} },
	}
}

func parseAmount(text string, most float64) (float64, error) {
	value, err := num.Parse(text)
	if err == nil && (value < 0 || value > most || value > 0 && value < MinMagnitude) {
		return 0, fmt.Errorf("%s is out of range; give a number from 0 to %g", text, most)
	}
	return max(0, value), err
}

func setEdge(s *Settings, source *Source, text string) error {
	pair, weightText := text, "1"
	if at := strings.LastIndex(text, "="); at >= 0 {
		pair, weightText = text[:at], text[at+1:]
	}
	a, b, err := source.FindPair(pair)
	if err != nil {
		return err
	}
	weight, err := parseAmount(weightText, MaxMagnitude)
	*s = s.WithEdge(a, b, weight)
	return err
}

func getEdges(s Settings, source *Source) (texts []string) {
	for _, e := range s.Edges {
		texts = append(texts, source.PairLiteral(int(e.A), int(e.B))+"="+num.Literal(e.Weight))
	}
	return texts
}

// Assignment gives an option a value.
type Assignment struct{ Name, Value string }

// ParseAssignment reads "k=3", "k 3" or "--k 3". It also takes γ for resolution.
func ParseAssignment(text string) (Assignment, error) {
	text = strings.TrimLeft(strings.TrimSpace(text), "-")
	at := strings.IndexAny(text, "= ")
	if at < 0 {
		return Assignment{}, fmt.Errorf("%q has no value; write a setting and its value, such as k 3 or prune 1/15", text)
	}
	name := text[:at]
	if name == "γ" || name == "gamma" {
		name = "resolution"
	}
	return Assignment{name, strings.Trim(text[at:], `= '"`)}, nil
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

// Assign returns the working with the assignments made, and notes on anything
// that did not happen as asked.
func (w *Working) Assign(assignments ...Assignment) (*Working, []string, error) {
	settings, notes, err := w.Settings.Assign(w.Source, assignments...)
	if err != nil {
		return nil, nil, err
	}
	w, err = w.With(settings)
	return w, notes, err
}

// Applies reports whether the option affects this source.
func (o Option) Applies(source *Source) bool {
	return o.Needs == nil || slices.Contains(o.Needs, source.Kind)
}

// Values returns the option's present value: none, one or, for edges, several.
func (o Option) Values(s Settings, source *Source) []string { return o.get(s, source) }

// FindOption returns the option with that name.
func FindOption(name string) (Option, error) {
	all := make([]string, len(Options))
	for i, option := range Options {
		all[i] = option.Name
	}
	if i := slices.Index(all, strings.ToLower(name)); i >= 0 {
		return Options[i], nil
	}
	return Option{}, fmt.Errorf("%q is not a setting; the settings are %s", name, strings.Join(all, ", "))
}

// Assign returns the settings with the assignments made, and notes on anything
// that did not happen as asked.
func (s Settings) Assign(source *Source, assignments ...Assignment) (Settings, []string, error) {
	values := map[string][]string{}
	for _, a := range assignments {
		option, err := FindOption(a.Name)
		if err != nil {
			return s, nil, err
		}
		values[option.Name] = append(values[option.Name], strings.TrimSpace(a.Value))
	}
	var notes []string
	for _, option := range Options {
		for _, text := range values[option.Name] {
			changed := s
			if err := option.set(&changed, source, text); err != nil {
				return s, nil, fmt.Errorf("%s: %w", option.Name, err)
			}
			if option.Applies(source) {
				s = changed
			} else {
				notes = append(notes, option.NoEffect(source).Error())
			}
		}
	}
	if p := s.Preset.Package(); values["preset"] != nil && values["k"] == nil && source.HasDistances() && s.K < p.K {
		notes = append(notes, fmt.Sprintf("%s's k = %d is lowered to %d to fit %d cells", p.Title, p.K, s.K, source.Len()))
	}
	return s, notes, s.check(source)
}

// NoEffect says why the option does not apply to the source.
func (o Option) NoEffect(source *Source) error {
	return errors.New(o.Name + " has no effect, because this source gives its " + string(source.Kind) + " directly")
}

// Assignments returns the fewest assignments that turn base into s.
func (s Settings) Assignments(source *Source, base Settings) (assignments []Assignment) {
	for _, option := range Options {
		values := option.get(s, source)
		if !option.Applies(source) || slices.Equal(values, option.get(base, source)) {
			continue
		}
		for _, value := range values {
			assignments = append(assignments, Assignment{option.Name, value})
			_ = option.set(&base, source, value) // get only gives what set takes
		}
	}
	return assignments
}
