package link_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/ui/link"
)

func TestALinkAsPeopleTypeIt(t *testing.T) {
	for fragment, want := range map[string][]string{
		"five-cell --step modularity":       {"five-cell", "--step", "modularity"},
		"five-cell%20--step%20modularity":   {"five-cell", "--step", "modularity"},
		"snnlab lesson louvain":             {"lesson", "louvain"},
		"pbmc --select %22cluster 2%22":     {"pbmc", "--select", "cluster 2"},
		"five-cell --partition 'A,B%7CC+D'": {"five-cell", "--partition", "A,B|C+D"},
		"":                                  nil,
	} {
		if got, err := link.Parse(fragment); err != nil || !slices.Equal(got.Arguments, want) {
			t.Errorf("%q gives %q and %v, want %q", fragment, got.Arguments, err, want)
		}
	}
	for _, fragment := range []string{"five-cell %2", "five-cell 'A", strings.Repeat("a", link.MaxBytes+1)} {
		if _, err := link.Parse(fragment); err == nil {
			t.Errorf("%.20q is taken", fragment)
		}
	}
}

func TestAnyCommandComesBackFromItsLink(t *testing.T) {
	random, signs := rand.New(rand.NewPCG(1, 2)), []rune(`aB1 '"\%#+&|<>{},.-=γ細$`)
	text := func() string {
		word := make([]rune, random.IntN(6))
		for i := range word {
			word[i] = signs[random.IntN(len(signs))]
		}
		return string(word)
	}
	for range 500 {
		want := link.Command{Arguments: []string{text(), text()}, Input: text() + "\n" + text() + "\n"}
		address, _ := want.At("https://example.org/snnlab.html?week=2#old")
		fragment, isThere := strings.CutPrefix(address, "https://example.org/snnlab.html?week=2#")
		got, err := link.Parse(fragment)
		isSame := slices.Equal(got.Arguments, want.Arguments) && got.Input == want.Input
		if !isThere || err != nil || !isSame || strings.ContainsAny(fragment, ` '"<>#`) {
			t.Fatalf("%q gives %s, and then %q and %v", want, address, got, err)
		}
	}
	if _, err := (link.Command{Input: strings.Repeat("1,", link.MaxBytes/2)}).At(""); !errors.Is(err, link.ErrTooLong) {
		t.Errorf("a long table gives %v", err)
	}
}

func TestALinkThatIsCutShortInItsTableIsRefused(t *testing.T) {
	whole := link.Command{Arguments: []string{"-"}, Input: "cell,x\nP,0\nR,2.5\nS,37\n"}.Fragment()
	for length := len("-%0Ac"); length < len(whole); length++ {
		if got, err := link.Parse(whole[:length]); err == nil {
			t.Errorf("%s gives the table %q", whole[:length], got.Input)
		}
	}
}

func TestOnlyAPagesAddressIsTaken(t *testing.T) {
	for address, isTaken := range map[string]bool{
		"https://example.org/a/": true, "snnlab.html": true, "../class/snnlab.html": true,
		"javascript:alert(1)": false, "www.example.org/snnlab.html": false, "https://": false, "page": false,
	} {
		if err := link.CheckAddress(address); (err == nil) != isTaken {
			t.Errorf("%q gives %v", address, err)
		}
	}
}
