package mark

import (
	"context"
	"iter"
	"maps"
	"slices"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/set"
)

// tieBreak gives the list of each cell whose tie goes another way than ours.
type tieBreak map[int][]int

// tieBreaker looks for one way to break the ties in the lists that fits all of a learner's answers.
type tieBreaker struct {
	result *model.Result
	fair   map[int][][]int // each way to fill a cell's list, ours first
}

// fairLists returns the ways to fill i's list. The order among equals counts only for a weight that reads ranks.
func (t *tieBreaker) fairLists(i int) [][]int {
	const most = 70
	if lists, isKnown := t.fair[i]; isKnown {
		return lists
	}
	r, own := t.result, t.result.Lists.Of(i)
	isOrdered := r.Settings.Weight.Reads == graph.SetRanks
	lists := [][]int{nil}
	for place, neighbor := range own {
		equals := t.asFarAs(i, neighbor)
		var longer [][]int
		for _, list := range lists {
			for at, j := range equals {
				isOutOfOrder := place > 0 && !isOrdered && slices.Contains(equals[at:], list[place-1])
				if !slices.Contains(list, j) && !isOutOfOrder && len(longer) < most {
					longer = append(longer, append(slices.Clone(list), j))
				}
			}
		}
		lists = longer
	}
	isOwn := func(list []int) bool { return slices.Equal(list, own) }
	t.fair[i] = append([][]int{own}, slices.DeleteFunc(lists, isOwn)...)
	return t.fair[i]
}

// asFarAs returns, in order, the cells that are as far from i as that neighbor.
func (t *tieBreaker) asFarAs(i, neighbor int) (cells []int) {
	r := t.result
	distance, atCut := r.Distances.Between(i, neighbor), r.Lists.Tie(i)
	for j := range r.Len() {
		isTiedAtCut := slices.Contains(atCut, neighbor) && slices.Contains(atCut, j)
		if j != i && (isTiedAtCut || r.Distances.Between(i, j).Cmp(distance) == 0) {
			cells = append(cells, j)
		}
	}
	return cells
}

// isFair reports whether a set of cells is i's k nearest under some tie rule.
func (t *tieBreaker) isFair(i int, cells []int) bool {
	own := t.result.Lists.Of(i)
	tied := t.asFarAs(i, own[len(own)-1])
	return len(cells) == len(own) && slices.Equal(set.Without(cells, tied...), set.Without(set.Of(own...), tied...))
}

// tiedCells returns the cells whose ties can change the answer.
func (t *tieBreaker) tiedCells(answer Answer) []int {
	r, kind := t.result, answer.Kind
	cells := set.Of(answer.A, answer.B)
	if kind.about == aboutAll || kind.depth > ofOneWeight {
		cells = set.UpTo(r.Len())
	}
	if kind.depth <= ofLists || len(cells) > MaxMatrixCells {
		return nil
	}
	mayTieInside := r.Settings.Weight.Reads == graph.SetRanks
	return slices.DeleteFunc(cells, func(i int) bool {
		return !mayTieInside && r.Lists.Tie(i) == nil || len(t.fairLists(i)) < 2
	})
}

func (t *tieBreaker) scenario(way tieBreak) *scenario {
	if len(way) == 0 {
		return &scenario{working: t.result.Working}
	}
	return &scenario{working: withSomeLists(t.result.Working, t.result.Lists, way)}
}

// stated returns the lists that the learner gave which break a tie fairly. Of two for one cell, the first counts.
func (t *tieBreaker) stated(answers []Answer) tieBreak {
	lists := tieBreak{}
	for _, answer := range answers {
		for i, cells := range statedLists([]Answer{answer}) {
			if lists[i] == nil && t.result.Lists.Tie(i) != nil && t.isFair(i, cells) {
				lists[i] = cells
			}
		}
	}
	return lists
}

// breakTies returns the working for the way that makes the most answers right, taking them in the order of the
// calculation. All other answers must fit the learner's own lists.
func breakTies(ctx context.Context, r *model.Result, answers []Answer) *scenario {
	if !r.Source.HasDistances() {
		return &scenario{working: r.Working}
	}
	t := &tieBreaker{result: r, fair: map[int][][]int{}}
	stated := t.stated(answers)
	way := maps.Clone(stated)
	maps.DeleteFunc(way, func(i int, cells []int) bool { return slices.Equal(cells, set.Of(r.Lists.Of(i)...)) })
	current := t.scenario(way)
	var accepted []Answer
	var open []int // the cells whose ties the accepted answers depend on
	byKind := func(a, b Answer) int { return compareKinds(a.Kind, b.Kind) }
	for _, answer := range slices.SortedStableFunc(slices.Values(answers), byKind) {
		cells := t.tiedCells(answer)
		if len(cells) == 0 {
			continue
		}
		cells = slices.Concat(cells, set.Without(open, cells...)) // the first cells' ties are varied first
		if j, _ := current.judge(ctx, answer, true); !j.isRight {
			other, s := t.search(ctx, t.ways(way, stated, cells, answer), append(accepted, answer))
			if s == nil {
				continue
			}
			way, current = other, s
		}
		accepted, open = append(accepted, answer), cells
	}
	return current
}

// search returns the first way under which all the answers are right. The last is the likeliest to fail.
func (t *tieBreaker) search(ctx context.Context, ways iter.Seq[tieBreak], answers []Answer) (tieBreak, *scenario) {
	const nearMiss = 0.1
	roundingsLeft := 6 // trying every rounding is slow, so it is kept for the first few near misses
	for way := range ways {
		s := t.scenario(way)
		s.roundsRoughly = true
		isWrong := func(answer Answer) bool {
			j, err := s.judge(ctx, answer, false)
			isNearMiss := err == nil && !j.isRight && j.Kind.Shape == Number && j.miss() < nearMiss
			if isNearMiss && roundingsLeft > 0 {
				j, _ = s.judge(ctx, answer, true)
				if !j.isRight {
					roundingsLeft--
				}
			}
			return !j.isRight
		}
		if !isWrong(answers[len(answers)-1]) && !slices.ContainsFunc(answers[:len(answers)-1], isWrong) {
			return way, t.scenario(way)
		}
	}
	return nil, nil
}

// ways yields other ways to break those cells' ties: toward the pairs that the answer names, toward
// the later row throughout, and then in every mix.
func (t *tieBreaker) ways(from, stated tieBreak, cells []int, answer Answer) iter.Seq[tieBreak] {
	const mostWork = 1600
	choices, mixes := map[int][][]int{}, 1
	for _, i := range cells {
		choices[i] = slices.DeleteFunc(slices.Clone(t.fairLists(i)), func(list []int) bool {
			return stated[i] != nil && !slices.Equal(set.Of(list...), stated[i])
		})
		mixes = min(mixes*max(1, len(choices[i])), mostWork/t.result.Len())
	}
	pick := func(choose func(i int, lists [][]int) []int) tieBreak {
		way := maps.Clone(from)
		for _, i := range cells {
			if len(choices[i]) > 0 {
				way[i] = choose(i, choices[i])
			}
		}
		return way
	}
	mostNamed := func(i int, lists [][]int) []int {
		return slices.MaxFunc(lists, func(a, b []int) int { return answer.joins(i, a) - answer.joins(i, b) })
	}
	latest := func(_ int, lists [][]int) []int { return lists[len(lists)-1] }
	return func(yield func(tieBreak) bool) {
		if !yield(pick(mostNamed)) || !yield(pick(latest)) {
			return
		}
		for mix := range mixes {
			// The mix is read as a number with one digit for each cell.
			digit := func(_ int, lists [][]int) []int {
				list := lists[mix%len(lists)]
				mix /= len(lists)
				return list
			}
			if !yield(pick(digit)) {
				return
			}
		}
	}
}

// joins returns to how many of the cells the answer's pairs or matrix join i.
func (a Answer) joins(i int, cells []int) (joined int) {
	for _, j := range cells {
		isEntry := a.Given.Matrix != nil && !a.Given.Matrix[i][j].IsZero()
		if isEntry || slices.Contains(a.Given.Pairs, pairOf(i, j)) {
			joined++
		}
	}
	return joined
}
