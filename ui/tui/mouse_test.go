package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"snnlab/ui/keys"
)

// clickKey clicks a text on the bottom line.
func (u *user) clickKey(text string) *user {
	u.Helper()
	lines := strings.Split(strings.TrimSuffix(u.screen(), "\n"), "\n")
	before, _, found := strings.Cut(lines[len(lines)-1], text)
	if !found {
		u.Fatalf("%q is not on the bottom line:\n%s", text, u.screen())
	}
	return u.send(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: len(lines) - 1, Button: tea.MouseLeft})
}

func TestEachKeyOnTheBottomLineDoesTheSameWhenClicked(t *testing.T) {
	for _, step := range keys.Jump.Keys() {
		open := func() *user { return walking(t, "six-point").resize(140, 30).press(step) }
		own, last := open().app.offers()
		for _, offer := range append(own, last...) {
			labels := offer.Labels()
			for at, name := range offer.Keys {
				if name == ">" { // it plays on by the clock
					continue
				}
				clicked := open().clickKey(strings.Join(labels[at:], "/") + " " + offer.Help)
				if pressed := open().press(name); clicked.screen() != pressed.screen() || clicked.quit != pressed.quit {
					t.Errorf("step %s: a click on %s gives\n%s\nand the key gives\n%s",
						step, labels[at], clicked.screen(), pressed.screen())
				}
			}
		}
	}
}

func TestAClickOnASettingChangesIt(t *testing.T) {
	walking(t, "five-cell").press("4").click("union").sees("mutual").
		click("k 2").sees("k = 2", "How many neighbors").enter("3").sees("k 3").
		click("γ 1").enter("many").sees("not a number").press("esc").
		press("f").click("jaccard").sees("count")
}

func TestAClickOnAChoiceAnswers(t *testing.T) {
	learning(t, "five-cell", 5, Start{}).click("It is the longest edge").sees("Not c.", "R–S is longer").
		doesNotSee("Your answer").click("no cell in common").sees("Right: b)")
}

func TestAClickInTheListOfKeysPressesTheKey(t *testing.T) {
	u := walking(t, "five-cell").resize(140, 42).clickKey("all keys").click("K   ").sees("k 3").doesNotSee("All keys")
	u.resize(80, 24).press("? pgdown").click("type a new table").sees("Cells:")
}

func TestATableCanBeTypedAndLeftWithTheMouse(t *testing.T) {
	u := newUser(t, Start{}).press("T").enter("3").enter("1").press("esc").click("·").sees("d(A,C) =")
	u.press("esc").clickKey("back").sees("lose the unsaved table").clickKey("no").sees("Type a table of distances").
		clickKey("back").clickKey("yes").sees("Why neighbors?")
}

func TestAClickOpensAFileAndALessonFileStartsItsLesson(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"a.csv": "x\n", "b.csv": "cell,x\nP,0\nR,1\nS,5\n", "c.yaml": ownLesson} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	newUser(t, Start{}).click("Open a file").click("b.csv").sees("3 cells").
		press("ctrl+o").click("c.yaml").sees("Three towns 1/1", "Cole is 5 away")
}

const ownLesson = `format: 2
title: Three towns
table: |
  town,x
  Ash,0
  Bray,1
  Cole,5
screens:
  - title: One
    set: {k: 1}
    say: Cole is {{d(Ash,Cole)}} away.
`

func TestAPastedLessonStartsOrNamesItsMistake(t *testing.T) {
	newUser(t, Start{}).send(tea.PasteMsg{Content: ownLesson}).sees("Cole is 5 away").
		send(tea.PasteMsg{Content: strings.Replace(ownLesson, "Ash,Cole", "Ash,Dent", 1)}).sees("line 11", "Dent")
}

func TestAFigureIsSavedWithFullNamesAndItsCredit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cells.svg")
	walking(t, "pbmc").press("6 F").sees("modularity.svg").enter(path).sees("Saved as")
	figure, err := os.ReadFile(path)
	if err != nil || !strings.HasPrefix(string(figure), "<svg") || !strings.Contains(string(figure), "Zheng et al.") {
		t.Errorf("the figure starts with %.80q: %v", figure, err)
	}
}
