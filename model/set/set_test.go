package set_test

import (
	"slices"
	"testing"

	"snnlab/model/set"
)

func TestOperationsLeaveTheirInputAlone(t *testing.T) {
	// Spare capacity shows an operation that appends to its input.
	store := []int{1, 2, 3, 4, 9, 9, 9, 9}
	x, y := store[:4], []int{2, 3, 5, 6}
	unsorted := []int{3, 1, 3, 2}
	for name, c := range map[string]struct{ got, want []int }{
		"Intersection": {set.Intersection(x, y), []int{2, 3}},
		"Union":        {set.Union(x, y), []int{1, 2, 3, 4, 5, 6}},
		"Of":           {set.Of(unsorted...), []int{1, 2, 3}},
		"Without":      {set.Without(unsorted, 1, 7), []int{3, 3, 2}},
		"UpTo":         {set.UpTo(3), []int{0, 1, 2}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
	if !slices.Equal(store, []int{1, 2, 3, 4, 9, 9, 9, 9}) || !slices.Equal(unsorted, []int{3, 1, 3, 2}) {
		t.Errorf("the inputs have become %v and %v", store, unsorted)
	}
}

func TestAnEmptyIntersectionIsNil(t *testing.T) {
	if got := set.Intersection([]int{1, 3}, []int{2, 4}); got != nil {
		t.Errorf("got %#v", got)
	}
}
