package mark

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
)

// mostListed is the most pairs that a right answer keeps. A large graph has many millions of candidates.
const mostListed = 10_000

// unlisted stands for the pairs of a value that come after the listed ones.
type unlisted struct {
	count int
	holds func(a, b int) bool // for any pair
}

// pairOf puts the earlier cell first.
func pairOf(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

// pairsOf returns the value that holds some pairs, which come in order and are those that pass a test.
func pairsOf(all iter.Seq2[int, int], holds func(a, b int) bool) (v Value) {
	for a, b := range all {
		if len(v.Pairs) < mostListed {
			v.Pairs = append(v.Pairs, [2]int{a, b})
		} else {
			v.rest = unlisted{v.rest.count + 1, holds}
		}
	}
	return v
}

// PairCount returns the number of pairs, of which Pairs may have only the first.
func (v Value) PairCount() int { return len(v.Pairs) + v.rest.count }

func (v Value) hasPair(pair [2]int) bool {
	_, isListed := slices.BinarySearchFunc(v.Pairs, pair, comparePairs)
	return isListed || v.rest.count > 0 && v.rest.holds(pair[0], pair[1])
}

func (v Value) hasExactly(pairs [][2]int) bool {
	isExtra := func(pair [2]int) bool { return !v.hasPair(pair) }
	return len(pairs) == v.PairCount() && !slices.ContainsFunc(pairs, isExtra)
}

// SomePairs is a number of pairs, and the first of them.
type SomePairs struct {
	First [][2]int
	Count int
}

// PairDifferences returns the wanted pairs that are not given, and the given ones that are not wanted.
func PairDifferences(given, want Value) (missing, extra SomePairs) {
	extra.First = slices.DeleteFunc(slices.Clone(given.Pairs), want.hasPair)
	missing.First = slices.DeleteFunc(slices.Clone(want.Pairs), given.hasPair)
	extra.Count = len(extra.First)
	missing.Count = want.PairCount() - (len(given.Pairs) - extra.Count)
	return missing, extra
}

var (
	bracketed  = regexp.MustCompile(`[({\[]([^(){}\[\]]*)[)}\]]`)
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
			pairs = append(pairs, pairOf(a, b))
		}
	}
	return SortedPairs(pairs), nil
}

// splitPairs divides a list of pairs at its brackets, if each pair has its own, or else at its commas.
func splitPairs(source *model.Source, text string) []string {
	items := model.SplitList(strings.Trim(text, "{}[] ."))
	groups := bracketed.FindAllStringSubmatch(text, -1)
	isOneBracketedPair := len(groups) == 1 && (groups[0][0][0] == '(' || areTwoCells(source, items))
	if len(groups) < 2 && !isOneBracketedPair {
		return items
	}
	// Whatever stands between the brackets must be pairs too.
	items = model.SplitList(" " + strings.Trim(bracketed.ReplaceAllString(text, " , "), "{}[]() .") + " ")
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
	slices.SortFunc(pairs, comparePairs)
	return slices.Compact(pairs)
}

func comparePairs(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) }
