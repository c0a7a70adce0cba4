package tui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/progress"
)

// opening writes a file into a new working folder, and opens it as the picker does.
func opening(t *testing.T, name, text string) *user {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return newUser(t, Start{}).open(name)
}

func (u *user) open(path string) *user {
	u.pending = append(u.pending, u.app.carryOut(outcome{open: inFile(path, progress.Store{})}))
	return u.settle()
}

func (u *user) rescued() []string {
	return u.app.rescuer.store.Rescued()
}

func TestAHalfTypedTableOpensWhereItWasLeft(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, Start{}).press("ctrl+n").enter("P Q R").enter("1").press("esc")
	newUser(t, Start{}).open(u.rescued()[0]).sees("Type a table", "d(P,R) =")
	u.press("ctrl+s enter").sees("Saved as table.csv")
	newUser(t, Start{}).open("table.csv").sees("d(P,R) =").
		enter("2").enter("3").sees("The table is complete", "Q 1 0 3", "unsaved").
		press("ctrl+s enter").sees("table.csv exists").press("y")
	holds(t, "table.csv", "R,2,3,0")
}

func TestAnEdgeAddedToAnEdgeListIsSaved(t *testing.T) {
	u := opening(t, "graph.csv", "from,to,weight\nA,B,1\nB,C,1\n").press("a").enter("A-C=2").sees("unsaved").
		press("q").sees("Quit and lose").press("n ctrl+s enter y").doesNotSee("unsaved")
	holds(t, "graph.csv", "A,C,2")
	u.press("u").sees("unsaved")
}

func TestSavingSaysThatATableOfDistancesHoldsNoEdges(t *testing.T) {
	t.Chdir(t.TempDir())
	walking(t, "five-cell").press("a").enter("A-E=2").press("ctrl+s enter").sees("Edges set by hand are not in it")
}

func TestSavingSparesTheRestOfTheOriginal(t *testing.T) {
	const original = "# measured in May\ncell,x,y,type,donor\nA,0,0,T,ann\nB,1,0,T,bo\nC,0,2,B,cy\nD,4,4,B,di\n"
	u := opening(t, "cells.csv", original).press("x right enter ctrl+s enter").sees("Saved as cells-edited.csv")
	u.press("x right enter ctrl+s").enter("./cells.csv").sees("would lose any other columns and notes").press("n")
	holds(t, "cells.csv", original)
}

func TestSavingDistancesSparesTheCoordinatesThatTheyCameFrom(t *testing.T) {
	const original = "cell,x\nA,0\nB,1\nC,3\nD,7\n"
	opening(t, "line.csv", original).press("e").enter("2").press("ctrl+s enter").sees("Saved as line-edited.csv")
	holds(t, "line.csv", original)
	walking(t, "six-point").press("ctrl+s enter e").enter("2").
		press("ctrl+s").enter("table.csv").sees("would lose its coordinates")
}

func TestARescuedTableIsSavedInTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	rescued := walking(t, "five-cell").press("e").enter("9").rescued()[0]
	newUser(t, Start{}).open(rescued).press("ctrl+s enter").sees("Saved as table.csv")
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	walking(t, "five-cell").press("ctrl+s").enter("~/x.csv").sees("Saved as")
	holds(t, filepath.Join(home, "x.csv"), "distances,A,B")
	walking(t, "five-cell").press("ctrl+s").enter("~").doesNotSee("Saved as")
}

func TestTheRescueFileLastsOnlyWhileATableIsUnsaved(t *testing.T) {
	t.Chdir(t.TempDir())
	u := walking(t, "five-cell")
	for _, value := range []string{"9", "8"} {
		if u.press("e").enter(value); len(u.rescued()) != 1 {
			t.Fatalf("the rescue files are %v", u.rescued())
		}
		holds(t, u.rescued()[0], "B,"+value+",0")
	}
	if u.press("ctrl+s enter"); len(u.rescued()) != 0 {
		t.Errorf("%v is left after saving", u.rescued())
	}
	messages := &bytes.Buffer{}
	err := u.press("e").enter("7").press("q y").app.finish(messages)
	if err != nil || messages.Len() > 0 || len(u.rescued()) != 0 {
		t.Errorf("after the table was given up: %v, %q, %v", err, messages, u.rescued())
	}
}

func TestARescueThatFailsIsReportedAtOnce(t *testing.T) {
	u := walking(t, "five-cell")
	u.app.rescuer = newRescuer(progress.In(os.DevNull))
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, os.DevNull)
	}
	u.press("e").enter("9").sees("could not be kept")
}

func TestManyCellsClustersAreSharedAsAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	u := walking(t, "pbmc").press("6 m y")
	u.sees("need a file").press("enter").sees("after --partition")
	if data, err := os.ReadFile("clusters.csv"); err != nil || strings.Count(string(data), "\n") != 701 {
		t.Errorf("the file has %d bytes, with %v", len(data), err)
	}
}

func TestCtrlSDoesNotAnswerWhetherToReplaceAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	u := walking(t, "five-cell").press("ctrl+s enter e").enter("9").open("table.csv")
	// The unsaved table lies under this one, which must stay open.
	u.press("ctrl+s enter").sees("Replace it?").press("ctrl+s").sees("Replace it?", "d(A,B) = 1")
}

func TestAFileIsNeverNamedAsAnotherFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	walking(t, "five-cell").press("F").enter("figure.PNG").sees("No .png file", "end the name in .svg").
		press("esc ctrl+s").enter("table.xlsx").sees("end the name in .csv")
	if files, err := os.ReadDir("."); err != nil || len(files) > 0 {
		t.Errorf("the folder has %v, with %v", files, err)
	}
}

func TestASavedTableKeepsItsGenes(t *testing.T) {
	t.Chdir(t.TempDir())
	walking(t, "pbmc").press("/").enter("CD3D").sees("[means]").
		press("ctrl+s enter").sees("Saved as table.csv").doesNotSee("not in it").
		press("y").sees("snnlab table.csv", "--pane means")
}
