package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
)

// seesAll fails unless every word of the narration is in the window.
func (u *user) seesAll() {
	u.Helper()
	for _, line := range u.app.top().(*lesson).player.Narration() {
		u.sees(strings.ReplaceAll(line.Text, course.Emphasis, ""))
	}
}

// do does the open task as a learner who knows the answer would, after every hint.
func (u *user) do(task *course.Task, player *course.Player) {
	u.Helper()
	for range task.Hints {
		u.press("h").seesAll()
	}
	if !task.IsGoal() {
		u.press("enter").seesAll()
		u.enter(task.Reply).sees("✓ Right")
		return
	}
	for _, a := range task.After.Working.Settings.Assignments(task.After.Working.Source, player.Scene().Working.Settings) {
		u.press(":").enter(a.Name + " " + a.Value)
	}
	u.sees("You have reached the goal").press("pgdown")
}

func TestEveryLessonWithTheRightAnswers(t *testing.T) {
	for _, entry := range course.List() {
		t.Run(entry.Name, func(t *testing.T) {
			u := learning(t, entry.Name, Start{})
			for player := u.app.top().(*lesson).player; !player.Finished(); u.press("pgdown") {
				if u.seesAll(); player.Open() != nil {
					u.do(player.Open(), player)
					u.seesAll()
				}
			}
			u.sees("That is the end").press("enter").sees(entry.Title + " ✓")
		})
	}
}

func TestEveryLessonWithAClickerAlone(t *testing.T) {
	for _, entry := range course.List() {
		for _, present := range []bool{false, true} {
			t.Run(fmt.Sprint(entry.Name, " present=", present), func(t *testing.T) {
				u := learning(t, entry.Name, Start{Present: present})
				if present {
					u.resize(minPresentWidth, minPresentHeight)
				}
				for player := u.app.top().(*lesson).player; !player.Finished(); u.press("pgdown") {
					if u.seesAll(); present {
						u.press("esc f5 b").doesNotSee("─").press(".").seesAll()
					}
				}
				if u.press("pgdown pgdown").sees("That is the end").press("pgup").seesAll(); u.quit {
					t.Error("the clicker quit")
				}
			})
		}
	}
}

func TestPracticeFitsTheWindow(t *testing.T) {
	u := newUser(t, Start{Deck: practice.NewSession(3, practice.Topics)})
	for player := u.app.top().(*lesson).player; player.Index() < 80; u.press("pgdown") {
		if u.seesAll(); player.Open() != nil {
			u.do(player.Open(), player)
			u.seesAll()
		}
	}
}

func TestNarrationStepsAsideWhileExploring(t *testing.T) {
	learning(t, "five-cell", Start{Screen: 4}).sees("N(A) = {B, C}, and draw").press("K").sees("You are exploring", "N(A) = {B, C, D}").doesNotSee("{B, C},").
		press("0").sees("N(A) = {B, C}, and draw")
}

func TestAWrongAnswerGetsItsSlipAndAnotherTry(t *testing.T) {
	learning(t, "five-cell", Start{Screen: 11}).press("enter").enter("1/4").sees("Not 1/4", "dividing by 2 + 2").doesNotSee("1/3").
		enter("qk").sees(`"qk" is not a number`).press("esc").enter("0.33").sees("✓ Right")
	learning(t, "six-point", Start{Screen: 15}).press("enter").enter("none").sees("keeping the weights below 0.25")
}

func TestTheMenuResumesALesson(t *testing.T) {
	store := progress.Store(t.TempDir())
	newUser(t, Start{Store: store}).press("enter").sees("1/25").press("pgdown pgdown")
	newUser(t, Start{Store: store}).sees("Five cells 3/25").press("enter").sees("What we take for granted", "Resumed").press("g").sees("symmetric The same across")
}

func TestAnUnwritableStateFolderDoesNotStopTheLesson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	learning(t, "ties", Start{Store: progress.Store(file)}).press("pgdown").sees("Progress is not being saved").press("pgdown pgdown").sees("3/8").doesNotSee("not being saved")
}
