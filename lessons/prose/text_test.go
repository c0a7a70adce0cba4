package prose_test

import (
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/prose"
)

func TestSeriesNamesAFewAndCountsTheRest(t *testing.T) {
	series := func(names string) prose.Text { return prose.Series(prose.Each(strings.Fields(names), prose.Words)) }
	wantReadings(t, []reading{
		{series(""), "none"},
		{series("A"), "A"},
		{series("A B"), "A and B"},
		{series("A B C D E"), "A, B, C, D and E"},
		{series("A B C D E F"), "A, B, C, D and 2 more"},
	})
}

func TestJoinSkipsEmptyTexts(t *testing.T) {
	wantReadings(t, []reading{{prose.Join([]prose.Text{nil, prose.Words("A"), nil, prose.Words("B")}, ", "), "A, B"}})
	if joined := prose.Join([]prose.Text{nil, prose.Words("")}, ", "); joined != nil {
		t.Errorf("got %#v, want nil", joined)
	}
}

func TestEachFrontEndGetsItsOwnWords(t *testing.T) {
	text := prose.Textf("%s%s to go on.", prose.Drawn("✓ ", "Right: "), prose.Instruction(action.Next))
	typed := func(do action.Action) string { return "Type " + string(do) }
	wantReadings(t, []reading{
		{text.Instructed(typed), "✓ Type next to go on."},
		{text.Instructed(typed).Spoken(), "Right: Type next to go on."},
		{text.Spoken(), "Right: next to go on."},
		{text, "✓ next to go on."}, // texts are shared, so none of these may change it
	})
}

func TestCapitalizedLeavesACellsNameAlone(t *testing.T) {
	shared := prose.Words("édge")
	wantReadings(t, []reading{
		{shared.Capitalized(), "Édge"},
		{shared, "édge"},
		{prose.Textf("%s lists b", prose.Cell(0, "a")).Capitalized(), "a lists b"},
		{prose.Drawn("✓", "").Spoken().Capitalized(), ""},
		{prose.Words("").Capitalized(), ""},
	})
}

func TestTheHeadlineIsFoundByItsRole(t *testing.T) {
	var lines prose.Lines
	lines.Sayf("first")
	lines.Add(prose.Line{}, prose.Aside.Of(nil))
	lines.Headlinef("second")
	if got := lines.Strings(); !slices.Equal(got, []string{"first", "second"}) {
		t.Errorf("got %q, want no empty lines", got)
	}
	wantReadings(t, []reading{
		{lines.As(prose.Sentence).Headline(), ""},
		{lines.Without(prose.Sentence).Joined("|"), "second"},
		{lines.Headline(), "second"},
		{lines.Joined("|"), "first|second"},
	})
}
