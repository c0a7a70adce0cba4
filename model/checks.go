package model

import "snnlab/model/num"

// Check is one of the five checks on a weighted adjacency matrix.
type Check int

// The checks.
const (
	CheckSymmetric  Check = iota // Wᵢⱼ = Wⱼᵢ
	CheckDiagonal                // Wᵢᵢ = 0
	CheckRange                   // within the weight's own range
	CheckCandidates              // every edge is a candidate
	CheckSets                    // each weight agrees with its sets' arithmetic
	CheckCount
)

// Findings holds, for each check, the entries that fail it as (row, column).
type Findings [CheckCount][][2]int

// Inspect runs the five checks on a matrix, this working's or a learner's.
// Agrees says whether an entry can stand for a value; entries of the rows in
// `rows` are checked. Edges set by hand are exempt from the formula's checks.
func (w *Working) Inspect(rows []int, entry func(i, j int) num.Value, agrees func(i, j int, want num.Value) bool) (found Findings) {
	most, bounded := w.WeightRange()
	for _, i := range rows {
		for j := range w.Len() {
			value, mirror := entry(i, j), entry(j, i)
			if value.IsZero() && mirror.IsZero() {
				continue
			}
			p := w.Pair(i, j)
			checked := !p.ByHand && !value.IsZero()
			for check, fails := range [CheckCount]bool{
				CheckSymmetric:  i < j && !agrees(i, j, mirror) && !agrees(j, i, value),
				CheckDiagonal:   i == j && !p.IsEdge(),
				CheckRange:      checked && (value.Float() < 0 || bounded && value.Cmp(most) > 0),
				CheckCandidates: checked && i != j && !p.Candidate,
				CheckSets:       checked && i != j && p.Candidate && (!w.sizesAddUp(p) || !agrees(i, j, p.Weight)),
			} {
				if fails {
					found[check] = append(found[check], [2]int{i, j})
				}
			}
		}
	}
	return found
}

// InspectGraph runs the five checks on those rows of the working's own matrix.
func (w *Working) InspectGraph(rows []int) Findings {
	g := w.Graph()
	return w.Inspect(rows, g.Entry, func(i, j int, want num.Value) bool { return g.Entry(i, j).Cmp(want) == 0 })
}

// sizesAddUp reports whether |X ∪ Y| = |X| + |Y| − |X ∩ Y|.
func (w *Working) sizesAddUp(p Pair) bool {
	l := prepared(w.getLinker)
	return w.Source.Kind == Weights || len(p.Union) == l.setSize(p.A)+l.setSize(p.B)-len(p.Shared)
}
