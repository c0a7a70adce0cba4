package mark

import (
	"iter"
	"slices"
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
