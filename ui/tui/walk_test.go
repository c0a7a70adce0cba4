package tui

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

func TestScreens(t *testing.T) {
	for _, source := range []string{"five-cell", "six-point"} {
		for _, step := range explain.Steps {
			t.Run(source+"/"+step.Name, func(t *testing.T) {
				golden.RequireEqual(t, walking(t, source).press(fmt.Sprint(step.Number)).screen())
			})
		}
	}
	t.Run("menu", func(t *testing.T) { golden.RequireEqual(t, newUser(t, Start{}).screen()) })
}

func TestEveryStepHasItsKeys(t *testing.T) {
	for _, step := range explain.Steps {
		if len(stepLooks[step].keys) == 0 {
			t.Errorf("%s needs an entry in stepLooks", step)
		}
	}
}

func TestStepFourShowsTheIntersectionBesideTheUnion(t *testing.T) {
	walking(t, "five-cell").press("4").sees("intersection: N(A) ∩ N(B) = {C} union: N(A) ∪ N(B) = {A, B, C}")
	for _, source := range []string{"five-cell", "six-point"} {
		u := walking(t, source).press("4")
		for range 9 {
			if !regexp.MustCompile(`intersection: .* ∩ .*union: .* ∪ .*}`).MatchString(u.screen()) {
				t.Errorf("the two are not on one line:\n%s", u.screen())
			}
			u.doesNotSee("more: press").press("down")
		}
	}
}

func TestAChangeSaysWhatItDidAndCanBeUndone(t *testing.T) {
	walking(t, "five-cell").press("4 s").
		sees("union → mutual: removed B–C and C–E, which only one end chose. C has no edge now.").
		sees("4 candidates, 2 edges").
		press("u").sees("mutual → union: added B–C and C–E, which only one end chose. C has edges now.", "*B–C").
		press("K w 0").sees("k 2", "weight jaccard", "6 candidates, 4 edges")
}

func TestASettingAtItsBoundSaysWhy(t *testing.T) {
	walking(t, "five-cell").press("K K K").sees("k runs from 1 to 4 for 5 cells", "k 4").
		press("p").sees("Prune stops at 0").press("d").sees("Metric has no effect")
}

func TestWithNoEdgesQIsUndefined(t *testing.T) {
	walking(t, "five-cell").press("6 k").sees("Q is undefined", "with one neighbor each and no self").
		press("7").sees("Q is undefined").
		press("8").sees("Q is undefined")
}

func TestNodesNeverMoveWhenASettingChanges(t *testing.T) {
	nodes := func(u *user) string {
		var places []string
		for y, line := range strings.Split(u.screen(), "\n")[3:15] {
			picture, _, _ := strings.Cut(line, "│")
			for _, at := range regexp.MustCompile(`[(\[]\d[)\]]`).FindAllStringIndex(picture, -1) {
				places = append(places, fmt.Sprint(picture[at[0]+1:at[1]-1], len([]rune(picture[:at[0]])), y))
			}
		}
		return fmt.Sprint(len(places), places)
	}
	u := walking(t, "six-point").press("4")
	want := nodes(u)
	for key := range strings.FieldsSeq("K s w w d i P t") {
		if got := nodes(u.press(key)); got != want || got[0] != '6' {
			t.Fatalf("after %s: %s, want %s", key, got, want)
		}
	}
}

func TestMovingACellAndAddingAnEdge(t *testing.T) {
	walking(t, "six-point").press("6 down down m").sees("Q = 2/25 = 0.08", "Made by hand").
		press("m").sees("Q = 6/25 = 0.24").
		press("m a").enter("3-4=1").sees("23/144 + 23/144 = 23/72").
		press("P").sees("edges by hand 1", "Made by hand").
		press("0").sees("Q = 12/25 = 0.48", "Louvain's result")
}

func TestSteppingThroughLouvain(t *testing.T) {
	u := walking(t, "path.csv").press("1").sees("This step does not apply").
		press("7").sees("A joins {B}", "ΔQ = g = (1 − 1 × 2/10)/5 = 4/25")
	u.press("n").sees("C joins {D}").
		press("]").sees("sweep 2").
		press("}").sees("Each cluster becomes one node, 3 in all", "↺1")
	u.press("home + + + + >").sees("Louvain stops at {A,B} {C,D} {E,F}", "is below it by 1/25").
		press("tab enter 6").sees("Q = 3/10")
	walking(t, "order-matters.csv preset=seurat k=2 resolution=1 algorithm=louvain").press("7 end o").
		sees("order input → reverse: now {A,B,C,D,E} {F,G,H}")
	walking(t, "disconnected-cluster.csv input=weights").press("7 end").sees("no edge joins {A,E} and {C,H,I}").
		press("l").doesNotSee("pieces")
}

func TestChoosingAResolution(t *testing.T) {
	walking(t, "six-point").press("8 down enter").sees("γ 3", "in range 2").
		press("tab tab down shift+left enter").sees("k 3", "γ 2")
	walking(t, "pbmc").press("7 tab tab").sees("best found").doesNotSee("proven best").press("8").sees("not proven")
}

func TestWhySeuratFindsOneClusterAtAHigherResolution(t *testing.T) {
	// At γ = 2.6 the triangle 1, 2, 3 falls apart, and has no edge to the only larger cluster.
	walking(t, "six-point preset=seurat k=2 prune=0.25 resolution=2.6").press("7 end").
		sees("folds 3 single cells", "from −0.328 to −1.6").
		press("up").sees("3 is single", "Q can fall").
		press("tab").sees("[starts]", "{1} {2} {3} {4,5,6}").
		press("o").sees("order input → 1").doesNotSee("louvain")
}

func TestMovingACellFromItsPane(t *testing.T) {
	// B joins {C,D,E}: (1/3)/(4/3) − (5/3)(2/3)/(32/9) = −1/16, and leaving A costs 3/16.
	walking(t, "five-cell").press("6 tab tab /").enter("B").sees("B is in {A,B}", "No move raises Q").
		press("down").sees("would change Q by −1/4").
		press("enter").sees("B is in {B,C,D,E}", "higher by 1/4 with it in {A}").
		press("/").enter("B-A").sees("ΔQ is 1/4 if B moves")
}

func TestClustersKeepTheirNamesAfterAMove(t *testing.T) {
	walking(t, "pbmc").press("6 /").enter("cluster 3").sees("Cluster 3:", "67").
		press("m").sees("Made by hand", "66", "[0]").doesNotSee("new")
}

func TestStabilityAndTheTreeFillIn(t *testing.T) {
	walking(t, "pbmc").press("6 tab tab tab tab").sees("[stability]", "highly stable", "/20").doesNotSee("so far").
		press("8 tab tab tab").sees("[tree]", "At γ = 0.8, Seurat finds 6 clusters").doesNotSee("being calculated").
		press("home enter").sees("γ 0.1")
}

func TestComparingTwoRuns(t *testing.T) {
	walking(t, "six-point").press("6 v :").enter("resolution 3").press(":").enter("prune 0.2").sees("ARI").
		press("tab tab tab tab").sees("[compare]", "Only prune 0.25 → 0.2", "Only γ 1 → 3: 4 clusters; ARI 0.545").
		press("v").doesNotSee("compare")
}

func TestSelectingACellGoesToItsNextVisit(t *testing.T) {
	walking(t, "six-point").press("7 /").enter("5").sees("5 joins {6}").press("/").enter("5").sees("sweep 2", "5 stays")
}

func TestTheOldPageStaysUntilTheNewClustersCome(t *testing.T) {
	u := walking(t, "pbmc").press("6")
	u.app.Update(keys.Press("R")) // the job's end is not yet delivered
	u.sees("γ 1", "0.7953").doesNotSee("Working")
	<-u.walk().job.done
	u.send(jobDoneMsg{u.walk().job}).doesNotSee("Q ≈ 0.7953")
}

func TestTheMouse(t *testing.T) {
	walking(t, "five-cell").click(" 4 ").click("C–E").sees("w(C,E)").click("[D]").sees("w(C,D)").
		send(tea.MouseWheelMsg{Button: tea.MouseWheelUp}).sees("w(B,C)").
		press("8").click("grid").click("5  5").sees("k 3", "γ 2")
}

func TestRealCells(t *testing.T) {
	walking(t, "pbmc").press("2").sees("Seurat k.param 20", "for drawing only").
		press("/").enter("ttcgatgc").sees("N(#2) = {#182,", "#2 is AAATTCGATGCACA-1").
		press("6 tab tab").sees("Adjusted Rand index 0.417").
		press("L").sees("Dendritic").
		press("t").sees("bluster k 10")
}

func TestFindSaysWhichOfManyCellsItFound(t *testing.T) {
	walking(t, "pbmc").press("6 /").enter("ttcgatgc").sees("Found AAATTCGATGCACA-1 (#2, Dendritic).").
		press("/").enter("#2,#1").sees("Found AAATTCGATGCACA-1 (#2, Dendritic) and", "(#1,").
		press("/").enter("CD3D").doesNotSee("Found")
	walking(t, "five-cell").press("/").enter("B").doesNotSee("Found")
}

func TestComparingAndCopying(t *testing.T) {
	walking(t, "five-cell").press("3 v s").sees("pinned union", "now mutual", "removed B–C and C–E").
		press("down y").sees("snnlab five-cell --symmetrize mutual --pin opening --step edges --select=A-C")
}

func TestHiddenResults(t *testing.T) {
	for _, step := range []string{"4", "5"} {
		walking(t, "five-cell").press(step + " z").doesNotSee("1/3").press("z").sees("1/3")
	}
	walking(t, "six-point").press("6 z R").doesNotSee("Q =").doesNotSee("Q 0")
}

func edgeCount(t *testing.T, w *model.Working) string {
	t.Helper()
	return prose.Count(exampletest.Solve(t, w).Graph.EdgeCount(), "edge").String()
}

// manyPoints is a table so large that no key waits for its work.
func manyPoints(t *testing.T) *model.Working {
	t.Helper()
	return exampletest.With(t, exampletest.Points(rand.New(rand.NewPCG(1, 1)), 2500, 4, 1000), "k=5")
}

func TestLongWorkNeverBlocksAKeyNorShowsAStaleResult(t *testing.T) {
	w := manyPoints(t)
	u := walkingOn(t, w).press("4")
	old := edgeCount(t, w)
	u.sees(old).hurrying = true
	u.press("K K K").sees("k 8").doesNotSee(old)
	u.settle().sees(edgeCount(t, exampletest.With(t, w.Source, "k=8")))
}

func TestASmallWindowGetsAMessage(t *testing.T) {
	walking(t, "five-cell").resize(70, 20).sees("needs 80×24").
		press("f").sees("d(A,B) = 1").
		resize(5, 2).resize(80, 24).sees("d(A,B) = 1")
}

func TestASCIIAndNoColour(t *testing.T) {
	w := exampletest.Open(t, "six-point")
	u := newUser(t, Start{Walk: &Walk{View: explain.View{Working: w, Place: explain.Start(w.Source)}}, ASCII: true})
	u.send(tea.ColorProfileMsg{Profile: colorprofile.Ascii})
	const tour = "1 tab 2 tab 3 s tab 4 w w w w w 5 6 tab 7 } tab 8 tab tab v K f f ? esc g esc c esc esc esc"
	for key := range strings.FieldsSeq(tour) {
		frame := u.press(key).app.View().Content
		if found := regexp.MustCompile(`[^\x00-\x7f]|\x1b\[(\d+;)*([349]\d)[;m]`).FindString(frame); found != "" {
			t.Fatalf("after %s, %q is in:\n%s", key, found, u.screen())
		}
	}
}

func TestWideAndAccentedNamesKeepTablesAligned(t *testing.T) {
	u := walkingOn(t, exampletest.Read(t, "cell,x,y\n細胞,0,0\nZoe\u0308,3,1\n🧬,1,4\n\x1b[31mred,6,5", ""))
	for _, step := range explain.Steps {
		for _, line := range strings.Split(u.press(fmt.Sprint(step.Number)).screen(), "\n")[3:13] {
			if at := strings.LastIndex(line, "│"); draw.Width(line[:max(0, at)]) != 37 {
				t.Fatalf("the divider is out of line:\n%s", u.screen())
			}
		}
	}
	u.press("1").sees("␛[31mred")
}
