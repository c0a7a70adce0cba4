package mark

import (
	"iter"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"snnlab/model"
	"snnlab/model/num"
)

// Remark says why an answer counts as right although it differs from ours.
type Remark string

// The remarks.
const (
	RoundedDistances Remark = "rounded-distances" // it follows from distances at two places
	RoundedWeights   Remark = "rounded-weights"   // it follows from weights at two places
	OtherTie         Remark = "other-tie"         // a tie at the cut went the other way
	OtherBest        Remark = "other-best"        // another partition with the same Q
	WithSelf         Remark = "with-self"         // the cell is in its own list, or not on the diagonal
	ScaledGain       Remark = "scaled-gain"       // ΔQ times m or 2m
	DiagonalEntry    Remark = "diagonal-entry"    // a merged node's Σin for its loop's weight
)

// maxTieBreaks bounds how many other ways of breaking ties are tried.
const maxTieBreaks = 200

// allowances yields the other right ways to work a question.
func (m *marker) allowances(q Question) iter.Seq2[Remark, *scenario] {
	return func(yield func(Remark, *scenario) bool) {
		try := func(remark Remark, s scenario) bool {
			s.ctx = m.right.ctx
			return yield(remark, &s)
		}
		w := m.right.w
		if q.Kind == DeltaQ && (!try(ScaledGain, scenario{w: w, sums: sums{scale: 1}}) || !try(ScaledGain, scenario{w: w, sums: sums{scale: 2}})) {
			return
		}
		if q.Kind == Distance || w.Len() > MaxMatrixCells && q.Kind > Weight {
			return
		}
		round := func(weight num.Value, _ bool) num.Value { return weight.Round(leastPlaces) }
		isSum := q.Kind >= Strength && q.Kind.Shape() == Number
		if isSum && !try(RoundedWeights, scenario{w: w, reweigh: round}) {
			return
		}
		if w.Settings.Weight.UsesDistances() && w.Source.HasDistances() && w.Len() <= MaxMatrixCells && q.Kind >= Weight {
			rounded := WithRoundedDistances(w)
			if !try(RoundedDistances, scenario{w: rounded}) || isSum && !try(RoundedDistances, scenario{w: rounded, reweigh: round}) {
				return
			}
		}
		for broken := range m.tieBreaks(q) {
			if !try(OtherTie, scenario{w: broken}) || isSum && !try(OtherTie, scenario{w: broken, reweigh: round}) {
				return
			}
		}
	}
}

// WithRoundedDistances returns the working as done by hand from a table of
// distances at two places, with the same lists.
func WithRoundedDistances(w *model.Working) *model.Working {
	return withDistances(w, func(i, j int) num.Value { return w.Distance(i, j).Round(leastPlaces) }).WithLists(w.Neighbors)
}

// withDistances returns the working for another table of distances.
func withDistances(w *model.Working, distance func(i, j int) num.Value) *model.Working {
	source := &model.Source{Kind: model.Distances, Cells: w.Source.Cells}
	for i := range w.Len() {
		for j := range w.Len() {
			source.Values = append(source.Values, distance(i, j).Float())
		}
	}
	changed, _ := model.New(source, w.Settings) // the same cells take the same settings
	return changed
}

// tieAt returns the neighbors of i that are surely in, and the cells that tie
// for the remaining places.
func tieAt(w *model.Working, i int) (sure, tied []int) {
	last, tie := w.Distance(i, w.Neighbors(i)[w.Settings.K-1]), w.Tie(i)
	for j := range w.Len() {
		if j != i && (slices.Contains(tie, j) || w.Distance(i, j).Cmp(last) == 0) {
			tied = append(tied, j)
		}
	}
	return slices.DeleteFunc(w.Neighbors(i), func(j int) bool { return slices.Contains(tied, j) }), tied
}

// isFairList reports whether cells are i's k nearest under some tie rule.
func isFairList(w *model.Working, i int, cells []int) bool {
	if w.Tie(i) == nil {
		return slices.Equal(cells, model.Unite(w.Neighbors(i), nil))
	}
	sure, tied := tieAt(w, i)
	return len(cells) == w.Settings.K && len(model.Intersect(sure, cells)) == len(sure) &&
		len(model.Intersect(cells, model.Unite(sure, tied))) == len(cells)
}

// tieBreaks yields workings in which ties that bear on q went another way:
// as the learner's own lists say, to the later row throughout, then in every mix.
func (m *marker) tieBreaks(q Question) iter.Seq[*model.Working] {
	return func(yield func(*model.Working) bool) {
		w := m.right.w
		cells := w.Ties()
		if q.Kind <= Weight && q.Kind.Shape() != Pairs && q.Kind.Shape() != Matrix {
			cells = model.Intersect(cells, model.Unite([]int{q.A, q.B}, nil))
		}
		if len(cells) == 0 {
			return
		}
		choices, own, latest, mixes := map[int][][]int{}, map[int][]int{}, map[int][]int{}, 1
		for _, i := range cells {
			choices[i] = fairLists(w, i)
			own[i], latest[i] = m.lists[i], choices[i][len(choices[i])-1]
			mixes = min(mixes*len(choices[i]), maxTieBreaks)
		}
		with := func(lists map[int][]int) bool {
			return yield(w.WithLists(func(i int) []int {
				if lists[i] != nil && isFairList(w, i, model.Unite(lists[i], nil)) {
					return lists[i]
				}
				return w.Neighbors(i)
			}))
		}
		if !with(own) || !with(latest) {
			return
		}
		for mix := 1; mix < mixes; mix++ {
			lists, rest := map[int][]int{}, mix
			for _, i := range cells {
				lists[i], rest = choices[i][rest%len(choices[i])], rest/len(choices[i])
			}
			if !with(lists) {
				return
			}
		}
	}
}

// fairLists returns the ways to fill i's list, the one with the latest rows last.
func fairLists(w *model.Working, i int) (lists [][]int) {
	const mostTied = 12
	sure, tied := tieAt(w, i)
	places := w.Settings.K - len(sure)
	if len(tied) > mostTied {
		return [][]int{w.Neighbors(i), slices.Concat(sure, tied[len(tied)-places:])}
	}
	for _, chosen := range combin.Combinations(len(tied), places) {
		list := slices.Clone(sure)
		for _, at := range chosen {
			list = append(list, tied[at])
		}
		lists = append(lists, list)
	}
	return lists
}
