package mark

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/set"
)

// Shape is the form that an answer takes.
type Shape int

// The shapes.
const (
	Number Shape = iota + 1
	Set
	Pairs
	Partition
	YesNo
	Matrix
)

// Value is the right side of an answer. Its shape decides which field holds it.
type Value struct {
	Number    Figure
	Cells     []int    // in order
	Pairs     [][2]int // in order, the earlier cell first
	Partition cluster.Partition
	Yes       bool
	Matrix    [][]Figure
	Undefined bool // as Q is with no edges
}

var undefined = Value{Undefined: true}

func number(v num.Value) Value { return Value{Number: Figure{Value: v}} }

func count(n int) Value { return number(num.Int(n)) }

// Agrees reports whether a given value of this shape stands for the wanted one.
func (shape Shape) Agrees(given, want Value) bool {
	if given.Undefined || want.Undefined {
		return given.Undefined == want.Undefined
	}
	switch shape {
	case Number:
		return given.Number.StandsFor(want.Number.Value)
	case Set:
		return slices.Equal(given.Cells, want.Cells)
	case Pairs:
		return slices.Equal(given.Pairs, want.Pairs)
	case Partition:
		return given.Partition.Equal(want.Partition)
	case YesNo:
		return given.Yes == want.Yes
	case Matrix:
		return differences(given, want) == nil
	}
	return false
}

// differences returns the entries in which a given matrix is not the wanted one.
func differences(given, want Value) (entries [][2]int) {
	for i, row := range given.Matrix {
		for j, entry := range row {
			if !entry.StandsFor(want.Matrix[i][j].Value) {
				entries = append(entries, [2]int{i, j})
			}
		}
	}
	return entries
}

// Parse reads a value of this shape. Of a chain such as "2/6 = 1/3" the end counts.
func (shape Shape) Parse(r *model.Result, text string) (v Value, err error) {
	text = endOfChain(text)
	switch {
	case text == "":
		return v, errors.New("the answer is missing; write it after the = sign, with {} for an empty set")
	case strings.EqualFold(text, "undefined"):
		return undefined, nil
	}
	switch shape {
	case Number, Matrix:
		v.Number, err = ParseFigure(text)
	case Set:
		v.Cells, err = r.Source.FindSet(strings.TrimSuffix(text, "."))
		v.Cells = set.Of(v.Cells...)
	case Pairs:
		v.Pairs, err = parsePairs(r.Source, text)
	case Partition:
		v.Partition, err = parsePartition(r, text)
	case YesNo:
		v.Yes, err = model.ParseYesNo(text)
	}
	return v, err
}

// parsePartition lets a cell that has no edge be left out.
func parsePartition(r *model.Result, text string) (cluster.Partition, error) {
	groups, err := r.Source.FindGroups(text)
	if err != nil {
		return nil, err
	}
	return r.Source.PartitionOf(groups, r.Graph.IsAlone)
}

var (
	bracketed  = regexp.MustCompile(`[({]([^(){}]*)[)}]`)
	spacedDash = regexp.MustCompile(`\s*(--|[-–—])\s*`)
)

// parsePairs reads "A-B, C-D", "(A,B), (C,D)" or "AB CD".
func parsePairs(source *model.Source, text string) (pairs [][2]int, err error) {
	if cells, err := source.FindSet(text); err == nil && cells == nil {
		return nil, nil
	}
	for _, item := range splitPairs(source, text) {
		parts := []string{item}
		if _, _, err := findPair(source, item); err != nil {
			parts = strings.Fields(spacedDash.ReplaceAllString(item, "$1"))
		}
		for _, part := range parts {
			a, b, err := findPair(source, part)
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, [2]int{min(a, b), max(a, b)})
		}
	}
	return SortedPairs(pairs), nil
}

// splitPairs divides a list of pairs at its brackets, if each pair has its own, or else at its commas.
func splitPairs(source *model.Source, text string) []string {
	items := model.SplitList(strings.Trim(text, "{} ."))
	groups := bracketed.FindAllStringSubmatch(text, -1)
	isOneBracketedPair := len(groups) == 1 && (groups[0][0][0] == '(' || areTwoCells(source, items))
	if len(groups) < 2 && !isOneBracketedPair {
		return items
	}
	items = nil
	for _, group := range groups {
		items = append(items, group[1])
	}
	return items
}

func areTwoCells(source *model.Source, names []string) bool {
	isUnknown := func(name string) bool {
		_, err := source.Find(name)
		return err != nil
	}
	return len(names) == 2 && !slices.ContainsFunc(names, isUnknown)
}

// SortedPairs puts pairs in order, once each.
func SortedPairs(pairs [][2]int) [][2]int {
	slices.SortFunc(pairs, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) })
	return slices.Compact(pairs)
}
