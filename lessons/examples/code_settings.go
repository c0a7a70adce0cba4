package examples

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
)

// A ws2 code also holds a sheet's settings, in parts between its digits and its check letters. The first
// part has a letter for each choice. Each later part is a letter for an option, and then its value.
// Printed codes must open for ever, so these tables may grow but never change.

// codeBase is what a code means where it says nothing, whatever a preset or a later default would give.
var codeBase = []model.Assignment{
	model.DimsOption.To("2"), model.KOption.To("2"), model.SelfOption.To("false"), model.SymmetrizeOption.To("union"),
	model.WeightOption.To("jaccard"), model.PruneOption.To("0"), model.ResolutionOption.To("1"),
	model.AlgorithmOption.To("louvain"), model.OrderOption.To("input"),
}

var choiceLetters = map[rune]model.Assignment{
	'e': model.MetricOption.To("euclidean"), 'm': model.MetricOption.To("manhattan"),
	'c': model.MetricOption.To("cosine"), 'x': model.MetricOption.To("correlation"),
	's': model.SelfOption.To("true"),
	'u': model.SymmetrizeOption.To("mutual"), 'h': model.SymmetrizeOption.To("shared"),
	'a': model.SymmetrizeOption.To("average"),
	'n': model.WeightOption.To("count"), 'v': model.WeightOption.To("inverse"), 'b': model.WeightOption.To("binary"),
	'k': model.WeightOption.To("rank"), 'f': model.WeightOption.To("fuzzy"),
	'd': model.AlgorithmOption.To("leiden"), 'r': model.OrderOption.To("reverse"),
	'z': model.AlgorithmOption.To("seurat"), 'j': model.AlgorithmOption.To("components"),
	't': model.PresetOption.To("seurat"), 'w': model.PresetOption.To("bluster"),
	'y': model.PresetOption.To("scanpy"), 'p': model.PresetOption.To("phenograph"),
}

var optionLetters = map[byte]*model.Option{
	'd': model.DimsOption, 'k': model.KOption, 'p': model.PruneOption, 'e': model.EdgeOption,
	'r': model.ResolutionOption, 'v': model.OrderOption, 'g': model.PartitionOption,
}

// A value's signs become letters that come after every cell of a worksheet.
var (
	signsAsLetters = strings.NewReplacer("+", "t", ",", "u", ".", "v", "-", "w", "/", "x", "=", "z")
	lettersAsSigns = strings.NewReplacer("t", "+", "u", ",", "v", ".", "w", "-", "x", "/", "z", "=")
)

// settingParts returns the parts of a code for these settings.
func settingParts(source *model.Source, settings model.Settings) []string {
	parts := []string{""}
	for _, option := range model.Options {
		for _, value := range option.Values(settings, source) {
			a := option.To(value)
			if slices.Contains(codeBase, a) {
				continue
			}
			if letter, isChoice := keyOf(choiceLetters, a); isChoice {
				parts[0] += string(letter)
				continue
			}
			if option == model.PartitionOption {
				value = clusterDigits(settings.Partition)
			}
			letter, _ := keyOf(optionLetters, option)
			parts = append(parts, string(letter)+signsAsLetters.Replace(strings.ToLower(value)))
		}
	}
	return parts
}

func keyOf[K, V comparable](table map[K]V, value V) (key K, found bool) {
	for key, other := range table {
		if other == value {
			return key, true
		}
	}
	return key, false
}

// clusterDigits gives each cell's cluster as one digit, from 0.
func clusterDigits(p cluster.Partition) (digits string) {
	for _, c := range p {
		digits += strconv.Itoa(int(c))
	}
	return digits
}

var errUnknownSetting = errors.New("it has a setting that this version does not know")

// readSettings is the reverse of settingParts.
func readSettings(source *model.Source, parts []string) (model.Settings, error) {
	assignments := slices.Clone(codeBase)
	var clusters []rune
	for _, letter := range parts[0] {
		assignments = append(assignments, choiceLetters[letter])
	}
	for _, part := range parts[1:] {
		if option := optionLetters[part[0]]; option == model.PartitionOption {
			clusters = []rune(part[1:])
		} else {
			assignments = append(assignments, option.To(lettersAsSigns.Replace(part[1:])))
		}
	}
	isUnknown := func(a model.Assignment) bool { return a.Option == nil }
	if slices.ContainsFunc(assignments, isUnknown) || clusters != nil && len(clusters) != source.Len() {
		return model.Settings{}, errUnknownSetting
	}
	settings, _, err := source.DefaultSettings().Assign(source, assignments...)
	if clusters != nil {
		settings.Partition = cluster.NewPartition(clusters)
	}
	return settings, err
}
