package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Option is one setting. The command line, the walk's prompt and lesson files
// all set and show it as text through its Option, and stages name the options
// that they depend on.
type Option struct {
	Name, Usage string
	Choices     []string
	IsSwitch    bool // its flag needs no value

	applies func(*Source) bool // nil if it affects every source
	set     func(s *Settings, source *Source, text string) error
	get     func(s Settings, source *Source) []string
	same    func(a, b Settings) bool
}

func (o *Option) String() string { return o.Name }

// Options lists every setting. The preset comes first, so the rest override it.
var Options = []*Option{
	PresetOption, MetricOption, DimsOption, KOption, SelfOption, SymmetrizeOption, WeightOption, PruneOption,
	EdgeOption, ResolutionOption, AlgorithmOption, OrderOption, PartitionOption,
}

// The options.
var (
	PresetOption = &Option{
		Name:    "preset",
		Usage:   "a package's settings",
		Choices: choice.Names(Presets),
		set:     setPreset,
		get:     getPreset,
		same:    func(a, b Settings) bool { return a.Preset == b.Preset },
	}
	MetricOption = oneOf(
		Option{Name: "metric", Usage: "the distance between coordinates", applies: (*Source).HasCoordinates},
		distance.Metrics.All(), func(s *Settings) **distance.Metric { return &s.Metric })
	DimsOption = &Option{
		Name:    "dims",
		Usage:   "use only the first `N` coordinates",
		applies: (*Source).HasCoordinates,
		set:     setDims,
		get:     func(s Settings, source *Source) []string { return []string{strconv.Itoa(s.DimsOf(source))} },
		same:    func(a, b Settings) bool { return a.Dims == b.Dims },
	}
	KOption = field(
		Option{
			Name:    "k",
			Usage:   "how many neighbors, `N`, each cell lists; it never counts itself",
			applies: (*Source).HasDistances,
		},
		parseWhole, strconv.Itoa, func(s *Settings) *int { return &s.K })
	SelfOption = field(
		Option{
			Name:     "self",
			Usage:    "put each cell in its own set when sets are compared",
			IsSwitch: true,
			applies:  (*Source).HasLists,
		},
		ParseYesNo, strconv.FormatBool, func(s *Settings) *bool { return &s.Self })
	SymmetrizeOption = oneOf(
		Option{Name: "symmetrize", Usage: "which pairs are candidate edges", applies: (*Source).HasLists},
		graph.Rules.All(), func(s *Settings) **graph.Rule { return &s.Rule })
	WeightOption = oneOf(
		Option{Name: "weight", Usage: "how a candidate is weighed", applies: (*Source).HasLists},
		graph.Weights.All(), func(s *Settings) **graph.Weight { return &s.Weight })
	PruneOption = field(
		Option{Name: "prune", Usage: "remove weights below this `NUMBER`, such as 0.25 or 1/15"},
		amountUpTo(MaxMagnitude), num.Literal, func(s *Settings) *float64 { return &s.Prune })
	EdgeOption = &Option{
		Name:  "edge",
		Usage: "set an `EDGE` by hand, such as 3-4=1; repeat for more",
		set:   setEdge,
		get:   getEdges,
		same:  func(a, b Settings) bool { return slices.Equal(a.ByHand, b.ByHand) },
	}
	ResolutionOption = field(
		Option{Name: "resolution", Usage: "γ, a `NUMBER` such as 0.8 or 4/3; a higher one gives more clusters"},
		amountUpTo(MaxResolution), num.Literal, func(s *Settings) *float64 { return &s.Resolution })
	AlgorithmOption = oneOf(
		Option{Name: "algorithm", Usage: "the search for clusters"},
		cluster.Algorithms.All(), func(s *Settings) **cluster.Algorithm { return &s.Algorithm })
	OrderOption = &Option{
		Name:  "order",
		Usage: "the `ORDER` of visits: input, reverse, a seed, or cells such as C,A,B",
		set:   setOrder,
		get:   getOrder,
		same:  func(a, b Settings) bool { return a.Order == b.Order },
	}
	PartitionOption = &Option{
		Name:  "partition",
		Usage: "score these `CLUSTERS`, not the algorithm's: a file, labels, or such as 'A,B|C,D,E'",
		set:   setPartition,
		get:   getPartition,
		same:  func(a, b Settings) bool { return a.Partition.Equal(b.Partition) && a.Given == b.Given },
	}
)

// Applies reports whether the option affects this source.
func (o *Option) Applies(source *Source) bool { return o.applies == nil || o.applies(source) }

// NoEffect says why the option does not apply to the source.
func (o *Option) NoEffect(source *Source) error {
	return fmt.Errorf("%s has no effect, because this source gives its %s directly", o.Name, source.Kind)
}

// Values returns the option's present value: none, one or, for edges, several.
func (o *Option) Values(s Settings, source *Source) []string { return o.get(s, source) }

// Same reports whether two settings agree on the option.
func (o *Option) Same(a, b Settings) bool { return o.same(a, b) }

// parser reads a value from what someone typed.
type parser[T any] func(text string) (T, error)

// field completes an option that reads and writes one field of the settings.
func field[T comparable](o Option, parse parser[T], format func(T) string, in func(*Settings) *T) *Option {
	o.set = func(s *Settings, _ *Source, text string) (err error) {
		*in(s), err = parse(text)
		return err
	}
	o.get = func(s Settings, _ *Source) []string { return []string{format(*in(&s))} }
	o.same = func(a, b Settings) bool { return *in(&a) == *in(&b) }
	return &o
}

// oneOf completes an option whose field holds one of the choices.
func oneOf[T comparable](o Option, choices []T, in func(*Settings) *T) *Option {
	o.Choices = choice.Names(choices)
	parse := func(text string) (T, error) { return choice.Find(text, choices) }
	return field(o, parse, func(chosen T) string { return fmt.Sprint(chosen) }, in)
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

func parseWhole(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number; give one such as 2", text)
	}
	return n, nil
}

// amountUpTo returns a reader of numbers from 0 to most.
func amountUpTo(most float64) parser[float64] {
	return func(text string) (float64, error) {
		value, err := num.Parse(text)
		if err == nil && (value > most || CheckAmount(value) != nil) {
			return 0, fmt.Errorf("%s is out of range; give a number from 0 to %g", text, most)
		}
		return max(0, value), err // this turns −0 into 0
	}
}

func setPreset(s *Settings, source *Source, text string) error {
	preset, err := choice.Find(text, Presets)
	if err == nil {
		*s = s.WithPreset(preset, source)
	}
	return err
}

func getPreset(s Settings, _ *Source) []string {
	if s.Preset == nil {
		return nil
	}
	return []string{s.Preset.Name}
}

func setDims(s *Settings, source *Source, text string) error {
	dims, err := strconv.Atoi(text)
	if err != nil || dims < 1 {
		return fmt.Errorf("%q is not a number of coordinates; give a whole number from 1", text)
	}
	s.Dims = dims
	if dims == len(source.Axes) {
		s.Dims = 0
	}
	return nil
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
	weight, err := amountUpTo(MaxMagnitude)(weightText)
	s.ByHand = graph.WithEdge(s.ByHand, graph.NewEdge(a, b, weight))
	return err
}

func getEdges(s Settings, source *Source) (texts []string) {
	for _, e := range s.ByHand {
		texts = append(texts, source.PairLiteral(int(e.A), int(e.B))+"="+num.Literal(e.Weight))
	}
	return texts
}

func setOrder(s *Settings, source *Source, text string) (err error) {
	s.Order, err = cluster.ParseOrder(text)
	if err == nil {
		return nil
	}
	cells, cellsErr := source.FindSet(strings.TrimRight(text, ",.… "))
	switch {
	case cellsErr != nil && strings.Contains(text, ","):
		return cellsErr
	case cellsErr != nil || cells == nil:
		return err
	case len(set.Of(cells...)) < len(cells):
		return errors.New("a cell is named twice; name each once")
	}
	s.Order = cluster.ListedOrder(cells)
	return nil
}

func getOrder(s Settings, source *Source) []string {
	listed := s.Order.Listed()
	if listed == nil {
		return []string{s.Order.String()}
	}
	text := strings.Join(source.Literals(listed), ",")
	if len(listed) == 1 {
		text += "," // so that a number is not read as a seed
	}
	return []string{text}
}

func setPartition(s *Settings, source *Source, text string) error {
	s.Given = source.labelsAsClusters(text)
	if s.Given != nil {
		s.Partition = s.Given.Partition()
		return nil
	}
	groups, err := source.FindGroups(text)
	if err == nil {
		s.Partition, err = source.PartitionOf(groups, func(int) bool { return false })
	}
	return err
}

func getPartition(s Settings, source *Source) []string {
	if s.Partition == nil {
		return nil
	}
	if s.IsAsGiven() {
		return []string{s.Given.Origin}
	}
	var groups []string
	for _, group := range s.Partition.Groups() {
		groups = append(groups, strings.Join(source.Literals(group), ","))
	}
	return []string{strings.Join(groups, "|")}
}
