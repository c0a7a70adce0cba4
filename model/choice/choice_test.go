package choice_test

import (
	"slices"
	"testing"

	"snnlab/model/choice"
)

func TestATableIsInOrderOfPlaceAndThenOfArrival(t *testing.T) {
	var table choice.Table[string]
	table.Add(7, "last")
	table.Add(2, "second")
	table.Add(1, "first")
	table.Add(2, "third")
	table.All()[0] = "changed in a copy"
	if got := table.All(); !slices.Equal(got, []string{"first", "second", "third", "last"}) {
		t.Errorf("got %q", got)
	}
}

func TestFind(t *testing.T) {
	rules := []string{"union", "mutual"}
	if got, err := choice.Find(" Mutual ", rules); got != "mutual" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	const want = `"mut" is not a choice; use one of union, mutual`
	if _, err := choice.Find("mut", rules); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
