package tui

import (
	"bytes"
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/progress"
)

func holds(t *testing.T, path, want string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || !strings.Contains(string(data), want) {
		t.Fatalf("%s holds %q, %v; want %q", path, data, err, want)
	}
}

func TestEditingSavingAndOpeningAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	u := walking(t, "five-cell").press("e").enter("-1").sees("cannot be negative").
		press("backspace backspace").enter("9").sees("unsaved", "A swaps B for D")
	if u.press("q").sees("Quit and lose").press("n").quit {
		t.Fatal("it quit although told not to")
	}
	u.press("ctrl+s enter").sees("Saved as table.csv").doesNotSee("unsaved")
	holds(t, "table.csv", "B,9,0")
	u.press("e").enter("8").press("ctrl+s enter").sees("table.csv exists").press("n")
	holds(t, "table.csv", "B,9,0")
	u.press("ctrl+s enter y")
	holds(t, "table.csv", "B,8,0")
	u.press("esc ctrl+o").sees("table.csv").press("enter").sees("Read as 5 cells, distances", "d(A,B) = 8")
	if !u.press("q").quit {
		t.Fatal("it did not quit")
	}
}

func TestMovingAPoint(t *testing.T) {
	walking(t, "six-point").press("x right right up enter").sees("1 is at (0.3, 0.5)").
		press("u").sees("1 is at (0.3, 0.4)").
		press("tab e").enter("1/4").sees("1 is at (0.25, 0.4)")
}

func TestTypingATable(t *testing.T) {
	newUser(t, Start{}).press("ctrl+n").enter("P Q R").enter("1").sees("Q 1 0").
		enter("2,5").enter("3").sees("d(P,Q) = 1", "R 2.5 3.0 0", "unsaved")
}

// typing opens the menu's last item, and chooses a kind of table.
func typing(t *testing.T, kind string) *user {
	return newUser(t, Start{}).press("end up enter").sees("What do you have?").click(kind)
}

func TestTheMenuAlsoTypesDistances(t *testing.T) {
	typing(t, "Distances").enter("2").enter("4").sees("d(A,B) = 4")
}

func TestTypingPoints(t *testing.T) {
	u := typing(t, "Points").enter("A = (0, 0)").press("enter").sees("at least two cells").
		enter("B = (3, x)").sees(`"x" is not a number`).press("backspace backspace").enter("4)").
		enter("C = (9, 9)").sees("3 cells")
	holds(t, u.rescued()[0], "C,9,9")
	u.press("esc up enter").enter("C = (6, 8)").press("enter").sees("d(A,B) = ", "= 5", "10", "unsaved")
}

func TestTypingEdgesAndRemovingALine(t *testing.T) {
	typing(t, "Edges").enter("Ash-Bay: 1/2").enter("Bay-Oak").enter("Bay-Cob").
		press("esc up up enter ctrl+u enter").doesNotSee("Oak").
		press("right").sees("w(Ash,Bay) = 1/2", "Cob")
}

func TestPastedLinesAreTypedOneByOne(t *testing.T) {
	typing(t, "Points").send(tea.PasteMsg{Content: "1\t2\r\n2\t3\r\n6\t7"}).sees("3 cells: 1, 2 and 3", "Line 4:")
	typing(t, "Edges").enter("A-B").enter("b-C").sees("B and b differ only in letter case")
}

func TestTypingListsAndSavingThemHalfWay(t *testing.T) {
	t.Chdir(t.TempDir())
	u := typing(t, "Neighbor lists").enter("N(A) = {B, C}").enter("that is all").sees("Line 2 is not a neighbor list").
		press("esc ctrl+s enter").sees("Saved as lists.txt")
	holds(t, "lists.txt", "N(A) = {B, C}")
	u.press("enter").enter("N(B) = {A}").press("enter").sees("[2 Neighbors]", "unsaved")
}

func TestAQuestionShowsEachReadingAndTakesOneKey(t *testing.T) {
	const text = "Patient,x,y\n101,0.5,2\n950,3.5,6\n520,1,1\n"
	opening(t, "ward.csv", text).sees("How should ward.csv be read?", "Patient x y names coordinates coordinates",
		"2 101 0.5 2").
		press("up").sees("coordinates coordinates coordinates", "--columns Patient,x,y").
		press("2").sees("names: Patient", "d(101,950) = ", "= 5").
		press("y").sees("snnlab ward.csv --names Patient")
}

func TestOneAnswerCanLeadToAnotherQuestion(t *testing.T) {
	opening(t, "ward.csv", "Patient,x,y\n101,0.5,2\n950,3.5,6\n520,NA,1\n7,1,1").press("enter").
		sees(`"NA" is a missing value`).press("1").sees("left out: line 4").
		press("y").sees("--names Patient --skip-missing")
}

func TestAFileThatMustBeExportedShowsHow(t *testing.T) {
	opening(t, "cells.rds", "\x1f\x8b").sees("it is an R object", `readRDS("cells.rds")`).press("esc").sees("Your own")
}

func TestABadPasteLosesNothing(t *testing.T) {
	u := walking(t, "five-cell").press("e").enter("9")
	u.send(tea.PasteMsg{Content: ",A,B\nA,0,3.0\nB,3.1,0"}).sees("A–B is 3 but", "B–A is 3.1").press("down").sees("9.0")
	u.send(tea.PasteMsg{Content: "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0"}).press("1").sees("w(1,2) = 1, as given")
	u.press("esc").sees("Leave and lose").press("y").sees("9.0")
}

func TestAnInterruptKeepsAnUnsavedTable(t *testing.T) {
	store, messages := progress.In(t.TempDir()), &bytes.Buffer{}
	u := walking(t, "five-cell")
	u.app.rescuer = newRescuer(store)
	u.press("e").enter("9").press("ctrl+c")
	if err := u.app.finish(messages); err != nil || !u.quit {
		t.Fatal(u.quit, err)
	}
	paths := store.Rescued()
	if len(paths) != 1 || !strings.Contains(messages.String(), paths[0]) {
		t.Fatalf("kept %v, and said %q", paths, messages)
	}
	holds(t, paths[0], "B,9,0")
}

func TestCheckingInTheWalk(t *testing.T) {
	walking(t, "five-cell").press("c").enter("N(C) = D, E").sees("✗ N(C) = D, E; it should be {A, D}").
		enter("w(C,D) = 1/3").sees("from your earlier answers").
		enter("N(C) = A, D").sees("✓ N(C) = A, D").doesNotSee("follows").
		send(tea.PasteMsg{Content: "0\n1/3 0\n0 1/3 0\n0 0 0 0\n0 0 1/3 1 0\n"}).sees("has 2 wrong values", "1✗").
		press("esc esc").sees("[1 Distances]")
}
