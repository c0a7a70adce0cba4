package course_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
)

// openScreen opens a lesson of one screen, whose title is on line 5 and whose text starts on line 6.
func openScreen(t *testing.T, title, say string) (*course.Screen, error) {
	t.Helper()
	text := "format: 1\ntitle: Mine\nsource: five-cell\nscreens:\n  - title: " + title + "\n    say: |\n      " +
		strings.ReplaceAll(say, "\n", "\n      ")
	path := filepath.Join(t.TempDir(), "lesson.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	lesson, err := course.Open(t.Context(), path)
	if err != nil {
		return nil, err
	}
	return lesson.Screen(t.Context(), 0)
}

func narrated(t *testing.T, say string) prose.Text {
	t.Helper()
	screen, err := openScreen(t, "One", say)
	if err != nil {
		t.Fatal(err)
	}
	return screen.Text
}

func TestDoTakesTheWordsOfTheFrontEnd(t *testing.T) {
	how := func(do action.Action) string { return "<" + string(do) + ">" }
	cases := map[string]string{
		"**{{do next}} now**": "<next> now",
		"{{ do  Raise\nk }}.": "<raise k>.",
	}
	for _, do := range action.All {
		cases["So. {{do "+string(do)+"}} twice."] = "So. " + how(do) + " twice."
	}
	for say, want := range cases {
		if got := narrated(t, say).Instructed(how).String(); got != want {
			t.Errorf("%q reads %q, want %q", say, got, want)
		}
	}
}

func TestOnScreenWordsAreShownButNotSpoken(t *testing.T) {
	for _, c := range []struct{ say, shown, spoken string }{
		{"It is cut{{on screen , drawn dotted}}.", "It is cut, drawn dotted.", "It is cut."},
		{"The {{on screen solid}} edges", "The solid edges", "The edges"},
		{"Look {{on screen below}}.", "Look below.", "Look."},
		{"A **new {{on screen red}} term**", "A new red term", "A new term"},
		{"k is {{k}}. {{on screen\nSee: 2}}", "k is 2. See: 2", "k is 2."},
	} {
		text := narrated(t, c.say)
		if text.String() != c.shown || text.Spoken().String() != c.spoken {
			t.Errorf("%q is shown as %q and spoken as %q", c.say, text, text.Spoken())
		}
	}
}

func TestOnScreenWordsKeepTheirTerms(t *testing.T) {
	if terms := narrated(t, "{{on screen Each edge is grey.}}").Terms(); !slices.Contains(terms, glossary.Graph) {
		t.Errorf("the terms are %v", terms)
	}
}

func TestAMistakeInDoOrOnScreenIsExplained(t *testing.T) {
	for _, c := range []struct{ title, say, want string }{
		{"One", "{{do jump}}", `line 6: in {{do jump}}: "jump" is not an action; use one of next, back, again,`},
		{"One", "{{do}}", `"" is not an action`},
		{"One", "{{on screen}}", "write the words to show"},
		{"One", "{{on screen k is {{k}} here}}", "takes only words"},
		{"One", "{{on screen a **node**}}", "takes only words"},
		{"One {{do next}}", "Hello", "line 5: a title cannot hold"},
	} {
		if _, err := openScreen(t, c.title, c.say); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.say, err, c.want)
		}
	}
}
