package table

import (
	"cmp"
	"slices"

	"snnlab/model"
)

// arrow is an entry of a directed matrix: cell from lists cell to.
type arrow struct {
	from, to int
	value    float64
	line     int // of an entry that has a line of its own
}

func isOne(a arrow) bool { return a.value == 1 }

// listsOfArrows reads a directed matrix. Its entries are 1, or else the distances to
// the neighbors, unless the kind that its corner states is weights.
func (r *reader) listsOfArrows(cells []string, arrows []arrow, corner model.Kind) (*model.Source, error) {
	switch {
	case all(arrows, isOne):
		r.account.Remarkf("each list is in the order of the columns, because 0 and 1 do not say which is nearest")
	case corner == model.Weights:
		slices.SortStableFunc(arrows, func(a, b arrow) int { return cmp.Compare(b.value, a.value) })
		r.account.Remarkf("each list has its largest weight first")
	default:
		slices.SortStableFunc(arrows, func(a, b arrow) int { return cmp.Compare(a.value, b.value) })
		r.account.Remarkf("each list has its smallest number first")
	}
	lists := make([]writtenList, len(cells))
	for i, name := range cells {
		lists[i] = writtenList{line: i + 1, owner: Guard(name)}
	}
	for _, a := range arrows {
		lists[a.from].members = append(lists[a.from].members, Guard(cells[a.to]))
	}
	source, err := r.listsOf(lists)
	if err == nil {
		source.Form = "directed matrix"
	}
	return source, err
}

// areNeighborArrows reports whether the entries are all 1, each row has as many, and some are not returned.
func areNeighborArrows(n int, arrows []arrow) bool {
	perRow := make([]int, n)
	isArrow := make(map[[2]int]bool, len(arrows))
	for _, a := range arrows {
		perRow[a.from]++
		isArrow[[2]int{a.from, a.to}] = true
	}
	isReturned := func(a arrow) bool { return isArrow[[2]int{a.to, a.from}] }
	return all(arrows, isOne) && slices.Min(perRow) == slices.Max(perRow) && !all(arrows, isReturned)
}
