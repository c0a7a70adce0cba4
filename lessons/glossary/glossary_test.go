package glossary_test

import (
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/glossary"
)

func TestAnAuthorsWordsAreLinkedToTheirTerms(t *testing.T) {
	const text = "N(B) gives Σin; Quite a discount at γ 1, with k and s(A)."
	var pieces, names []string
	for word, term := range glossary.Words(text) {
		pieces = append(pieces, word)
		if term != nil {
			names = append(names, term.Name)
		}
	}
	if want := []string{"neighbors, N(A)", "Σin", "resolution, γ", "k", "strength, s(A)"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	if strings.Join(pieces, "") != text {
		t.Errorf("the pieces %q do not make up the text", pieces)
	}
}

func TestTermsAreSortedAsTheyAreTaught(t *testing.T) {
	own := &glossary.Term{Name: "Dice"}
	got := glossary.Sorted([]*glossary.Term{own, glossary.Modularity, glossary.Cell, glossary.Modularity})
	if !slices.Equal(got, []*glossary.Term{glossary.Cell, glossary.Modularity, own}) {
		t.Errorf("got %v", got)
	}
}
