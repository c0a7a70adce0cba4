package glossary_test

import (
	"slices"
	"testing"

	"snnlab/lessons/glossary"
)

func TestOnlyTheTermsInATextAreExplained(t *testing.T) {
	var names []string
	for _, term := range glossary.In("N(B) gives Σin; Quite a discount at γ 1") {
		names = append(names, term.Name)
	}
	if want := []string{"neighbors, N(A)", "Σin", "resolution, γ"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
