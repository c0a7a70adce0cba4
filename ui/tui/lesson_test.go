package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
	"snnlab/ui/keys"
)

func (u *user) lesson() *lesson { return u.app.top().(*lesson) }

// seesAll fails unless every word of the narration, and every row of the screen's own table, is in the window.
func (u *user) seesAll() *user {
	u.Helper()
	for _, line := range u.lesson().Narration() {
		u.sees(line.Text.Instructed(keys.Instruction).String())
	}
	for _, panel := range u.lesson().Panels() {
		if !u.app.presenting {
			u.sees(panel.Name)
		}
	}
	if own := u.lesson().OwnTable(); own != nil && !u.lesson().IsFinished() {
		for row := range own.Rows {
			u.sees(own.Entry(row, own.Columns-1).Text)
		}
	}
	return u
}

// doTask does the open task, if there is one, as a learner who knows the answer would, after every hint.
func (u *user) doTask() *user {
	u.Helper()
	task := u.lesson().Task()
	if task == nil {
		return u
	}
	for range task.Hints {
		u.press("h").seesAll()
	}
	if task.Question != nil {
		return u.press("enter").seesAll().enter(task.Question.Reply).sees("✓ Right")
	}
	solution := task.After.Working
	for _, a := range solution.Settings.Assignments(solution.Source, u.lesson().Scene().Working.Settings) {
		u.press(":").enter(a.Option.Name + " " + a.Value)
	}
	return u.sees("You have reached the goal").press("pgdown").sees("You reached the goal")
}

func builtInLessons(t *testing.T) []course.Entry {
	t.Helper()
	entries, err := course.List()
	if err != nil {
		t.Fatal(err)
	}
	if testing.Short() { // the race detector needs only a few, and would take minutes over all
		return entries[:5]
	}
	return entries
}

func TestEveryLessonWithTheRightAnswers(t *testing.T) {
	for _, entry := range builtInLessons(t) {
		t.Run(entry.Name, func(t *testing.T) {
			u := learning(t, entry.Name, 0, Start{})
			for !u.lesson().IsFinished() {
				u.seesAll().doTask().seesAll().press("pgdown")
			}
			u.sees("That is the end").press("enter")
			if entry.IsOptional {
				u.click("More lessons")
			}
			u.sees(entry.Title + " ✓")
		})
	}
}

func TestEveryLessonWithAClickerAlone(t *testing.T) {
	for _, entry := range builtInLessons(t) {
		for _, present := range []bool{false, true} {
			t.Run(fmt.Sprint(entry.Name, " present=", present), func(t *testing.T) {
				u := learning(t, entry.Name, 0, Start{Present: present})
				if present {
					u.resize(minPresentWidth, minPresentHeight)
				}
				for ; !u.lesson().IsFinished(); u.press("pgdown") {
					u.seesAll()
					if present {
						u.press("esc f5 b").doesNotSee("─").press(".").seesAll()
					}
				}
				u.press("pgdown pgdown").sees("That is the end").press("pgup").seesAll()
				if u.quit {
					t.Error("the clicker quit")
				}
			})
		}
	}
}

func TestAnOwnTableStandsBesideThePictureAndKeepsItsAnswerBack(t *testing.T) {
	u := learning(t, "modularity", 6, Start{}).sees("x across, y up").sees("{4,5,6} 0.4 ?").doesNotSee("0.16")
	u.doTask().sees("{4,5,6} 0.4 0.16")
	u.press("R").sees("You are exploring").doesNotSee("one end")
}

func TestPracticeFitsTheWindow(t *testing.T) {
	u := playing(t, practice.NewDeck(3, practice.All), 0, Start{})
	for u.lesson().Number() <= 140 {
		u.seesAll().doTask().seesAll().press("pgdown")
	}
}

func TestNarrationStepsAsideWhileExploring(t *testing.T) {
	learning(t, exampletest.Format1Lesson, 4, Start{}).sees("N(A) = {B, C}, and draw").
		press("K").sees("You are exploring. Press 0 to return", "N(A) = {B, C, D}").doesNotSee("{B, C},").
		press("0").sees("N(A) = {B, C}, and draw")
}

func TestAWrongAnswerGetsItsMistakeAndAnotherTry(t *testing.T) {
	learning(t, exampletest.Format1Lesson, 11, Start{}).press("enter").
		enter("1/4").sees("Not 1/4", "dividing by 2 + 2").doesNotSee("1/3").
		enter("qk").sees(`"qk" is not a number`).
		press("esc").enter("0.33").sees("✓ Right")
	learning(t, "six-point", 9, Start{}).press("enter").enter("none").sees("keeping the weights below 0.25").
		enter("1-4, 2-4").doesNotSee("undirected")
}

func TestTheMenuResumesALesson(t *testing.T) {
	store := progress.In(t.TempDir())
	newUser(t, Start{Store: store}).press("enter").sees("1/15").press("pgdown pgdown")
	newUser(t, Start{Store: store}).sees("Why neighbors? 3/15", "Enter continue at screen 3").
		press("enter").sees("What the machine gives us", "where you stopped").
		press("g").sees("gene A piece of DNA")
}

func TestAnAnswerIsRevealedOnlyByASecondPress(t *testing.T) {
	const warning, answer = "Press → again to see the answer", "Answer: N(C)"
	for _, key := range []string{"right", "space", "pgdown"} {
		learning(t, exampletest.Format1Lesson, 5, Start{}).press(key).sees(warning).doesNotSee(answer).
			press("down").doesNotSee(warning).press(key).doesNotSee(answer).press(key).sees(answer)
		learning(t, exampletest.Format1Lesson, 5, Start{Present: true}).press(key).sees(answer)
	}
}

func TestTheMenuTellsAnsweredFromRevealed(t *testing.T) {
	store := progress.In(t.TempDir())
	learning(t, "why", 15, Start{Store: store}).press("right right right enter").
		sees("Why neighbors? ◐ Done, but with 1 answer only revealed")
	learning(t, "why", 15, Start{Store: store}).doTask().press("right enter").sees("Why neighbors? ✓")
	learning(t, "why", 15, Start{Store: store}).press("right right right enter").sees("Why neighbors? ✓")
}

// The first release had 30 screens in six-point, and no lesson on modularity.
func TestProgressFromTheFirstReleaseOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "progress"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, record := range map[string]string{
		"five-cell": `{"format":1,"screen":0,"done":true}`, "six-point": `{"format":1,"screen":27,"done":false}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, "progress", name+".json"), []byte(record), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	newUser(t, Start{Store: progress.In(folder)}).sees("Five cells ✓", "Six points 12/12", "Modularity What makes").
		press("enter").sees("Six points 12/12", "This lesson has no screen 28, so this is its last one")
}

func TestTheTestSendsTheLearnerBackToWhatTheyMissed(t *testing.T) {
	u := learning(t, "test", 0, Start{})
	for ; !u.lesson().IsFinished(); u.press("pgdown") {
		if title := u.lesson().Screen().Title; title == "Question 5" || title == "Question 8" {
			u.press("enter").enter(map[string]string{"Question 5": "9", "Question 8": "a"}[title]).press("esc")
		}
		u.doTask()
	}
	u.sees("You got 8 of 10 right").sees("What you missed is taught in “Modularity”, “Choosing k”").
		press("enter").sees("Modularity 1/15").
		press("esc").sees("Summary and test ✓")
}

func TestAnUnwritableStateFolderDoesNotStopTheLesson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	learning(t, "greedy", 0, Start{Store: progress.In(file)}).
		press("pgdown").sees("Progress is not being saved").
		press("pgdown pgdown pgdown").sees("3/8").doesNotSee("not being saved")
}

// A lesson's instruction names a key. That key must do what the instruction is for.
func TestTheKeyOfEachInstructionDoesItsAction(t *testing.T) {
	effects := map[action.Action]string{
		action.Next:            "Why divide by the union?",
		action.Back:            "What is the Jaccard weight of D–E?",
		action.MoveCell:        "partition by hand",
		action.Again:           "Right: w(D,E)",
		action.Up:              "w(C,E) =",
		action.Down:            "w(D,E) =",
		action.Sums:            "Arithmetic",
		action.Find:            "Find:",
		action.Check:           "Check your answers",
		action.LowerK:          "k 2 → 1",
		action.RaiseK:          "k 2 → 3",
		action.LowerResolution: "γ 1 → 0.8",
		action.RaiseResolution: "γ 1 → 1.2",
		action.NextOrder:       "order input → reverse",
		action.NextAlgorithm:   "louvain → leiden",
	}
	before := map[action.Action]string{action.Again: "K", action.Down: "up"}
	for _, do := range action.All {
		stroke := keys.Strokes[do]
		if !slices.Contains(stroke.Binding.Keys(), stroke.Key) || effects[do] == "" {
			t.Fatalf("%s has no key, or no effect to look for", do)
		}
		learning(t, exampletest.Format1Lesson, 11, Start{}).press("enter").enter("1/3").press(before[do]).
			doesNotSee("▸ " + effects[do]).press(stroke.Key).sees(effects[do])
	}
}
