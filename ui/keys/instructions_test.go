package keys_test

import (
	"slices"
	"testing"

	"snnlab/lessons/action"
	"snnlab/ui/keys"
)

func TestEveryActionHasAKeyOfItsOwn(t *testing.T) {
	taken := map[string]action.Action{}
	for _, do := range action.All {
		stroke := keys.Strokes[do]
		if stroke.Name == "" || !slices.Contains(stroke.Binding.Keys(), stroke.Key) {
			t.Errorf("%s has no key that is bound and named", do)
		}
		if other, isTaken := taken[stroke.Key]; isTaken {
			t.Errorf("%s and %s have the same key", other, do)
		}
		taken[stroke.Key] = do
	}
}
