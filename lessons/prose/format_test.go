package prose_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/num"
)

// The expected texts in this package's tests are written by hand.

func fraction(top, bottom int) num.Value { return num.Int(top).Div(num.Int(bottom)) }

// reading is a text and how it should read.
type reading struct {
	text prose.Text
	want string
}

func wantReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		if got := r.text.String(); got != r.want {
			t.Errorf("got %q, want %q", got, r.want)
		}
	}
}

func TestTextfSaysWhatEachSpanIs(t *testing.T) {
	text := prose.Textf("[m]%s%s%d%s", prose.Cell(3, "D"), fraction(4, 3), 7, "words")
	var kinds []prose.Kind
	for _, span := range text {
		kinds = append(kinds, span.Kind)
	}
	want := []prose.Kind{prose.TermSpan, prose.CellSpan, prose.NumberSpan, prose.NumberSpan, prose.TextSpan}
	if !slices.Equal(kinds, want) || text.String() != "mD4/37words" {
		t.Fatalf("got %q with the kinds %v, want %v", text, kinds, want)
	}
	if text[0].Term != glossary.M || text[1].Cell != 3 || text[2].Number.Cmp(fraction(4, 3)) != 0 {
		t.Errorf("a span lost its term, cell or number: %#v", text)
	}
}

func TestTextfMarksATermAsItWasWritten(t *testing.T) {
	wantReadings(t, []reading{
		{prose.Textf("[Edges] and [Σin]"), "Edges and Σin"},
		{prose.Textf("[d](A,B)"), "d(A,B)"},
		{prose.Textf("%d%% of %s", 80, "cells"), "80% of cells"},
		{prose.Textf("a%sb", prose.Text(nil)), "ab"},
	})
	if terms := prose.Textf("[m], m and [k]").Terms(); !slices.Equal(terms, []*glossary.Term{glossary.M, glossary.K}) {
		t.Errorf("got the terms %v, want m and k", terms)
	}
}

func TestAUsersTextIsNeverMarkup(t *testing.T) {
	for _, name := range []string{"[m]", "[", "100%", "%s", "%%", "CD4[hi]"} {
		for _, arg := range []any{name, errors.New(name), prose.Words(name), prose.Cell(0, name)} {
			text := prose.Textf("%s.", prose.Textf("%s and %d", arg, 2))
			if text.String() != name+" and 2." || text.Terms() != nil {
				t.Errorf("%T %q gives %q with the terms %v", arg, name, text, text.Terms())
			}
		}
	}
}

// Other packages' tests look for "%!" to find these faults.
func TestAFaultInAFormatShows(t *testing.T) {
	for format, args := range map[string][]any{
		"[no such term]": nil,
		"[d] alone":      nil,
		"%s and %s":      {"one"},
		"only %s":        {"one", "two"},
		"%.2f":           {0.5},
		"%q":             {"name"},
		"100%":           nil,
	} {
		if text := prose.Textf(format, args...); !strings.Contains(text.String(), "%!") {
			t.Errorf("%q gives %q", format, text)
		}
	}
}

func TestMessageMakesASentence(t *testing.T) {
	wantReadings(t, []reading{
		{prose.Message("the set is empty"), "The set is empty."},
		{prose.Message("it has a full stop."), "It has a full stop."},
		{prose.Message("did you mean B?"), "Did you mean B?"},
		{prose.Message("stopped"), "Stopped."},
		{prose.Message("k runs from 1 to 4"), "k runs from 1 to 4."},
		{prose.Message("γ is too large"), "γ is too large."},
		{prose.Message("cells.csv is empty"), "cells.csv is empty."},
		{prose.Message("w(A,B) is missing"), "w(A,B) is missing."},
		{prose.Message("no cell is named [m]%s\x1b\n2"), "No cell is named [m]%s␛ 2."},
	})
}
