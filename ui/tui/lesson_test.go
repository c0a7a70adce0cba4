package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
	"snnlab/ui/keys"
)

func (u *user) lesson() *lesson { return u.app.top().(*lesson) }

// seesAll fails unless every word of the narration is in the window.
func (u *user) seesAll() *user {
	u.Helper()
	for _, line := range u.lesson().Narration() {
		u.sees(line.Text.Instructed(keys.Instruction).String())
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
	return u.sees("You have reached the goal").press("pgdown")
}

func builtInLessons(t *testing.T) []course.Entry {
	t.Helper()
	entries, err := course.List()
	if err != nil {
		t.Fatal(err)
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
			u.sees("That is the end").press("enter").sees(entry.Title + " ✓")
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

func TestPracticeFitsTheWindow(t *testing.T) {
	u := playing(t, practice.NewDeck(3, practice.Topics), 0, Start{})
	for u.lesson().Number() <= 80 {
		u.seesAll().doTask().seesAll().press("pgdown")
	}
}

func TestNarrationStepsAsideWhileExploring(t *testing.T) {
	learning(t, "five-cell", 4, Start{}).sees("N(A) = {B, C}, and draw").
		press("K").sees("You are exploring. Press 0 to return", "N(A) = {B, C, D}").doesNotSee("{B, C},").
		press("0").sees("N(A) = {B, C}, and draw")
}

func TestAWrongAnswerGetsItsMistakeAndAnotherTry(t *testing.T) {
	learning(t, "five-cell", 11, Start{}).press("enter").
		enter("1/4").sees("Not 1/4", "dividing by 2 + 2").doesNotSee("1/3").
		enter("qk").sees(`"qk" is not a number`).
		press("esc").enter("0.33").sees("✓ Right")
	learning(t, "six-point", 15, Start{}).press("enter").enter("none").sees("keeping the weights below 0.25")
}

func TestTheMenuResumesALesson(t *testing.T) {
	store := progress.Store(t.TempDir())
	newUser(t, Start{Store: store}).press("enter").sees("1/25").press("pgdown pgdown")
	newUser(t, Start{Store: store}).sees("Five cells 3/25").
		press("enter").sees("What we take for granted", "Resumed").
		press("g").sees("symmetric The same across")
}

func TestAnUnwritableStateFolderDoesNotStopTheLesson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	learning(t, "ties", 0, Start{Store: progress.Store(file)}).
		press("pgdown").sees("Progress is not being saved").
		press("pgdown pgdown").sees("3/8").doesNotSee("not being saved")
}

// A lesson's instruction names a key. That key must do what the instruction is for.
func TestTheKeyOfEachInstructionDoesItsAction(t *testing.T) {
	effects := map[action.Action]string{
		action.Next:            "Why divide by the union?",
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
		learning(t, "five-cell", 11, Start{}).press("enter").enter("1/3").press(before[do]).
			doesNotSee("▸ " + effects[do]).press(stroke.Key).sees(effects[do])
	}
}
