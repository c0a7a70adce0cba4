package session_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/session"
)

// The screens of testdata/lesson.yaml.
const (
	wherever = iota // where the learner stopped
	opening
	example
	question
	goal
)

// learner takes testdata/lesson.yaml.
type learner struct {
	*session.Lesson
	t *testing.T
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, screen int) learner {
	t.Helper()
	return startIn(t, progress.In(t.TempDir()), screen)
}

func startIn(t *testing.T, store progress.Store, screen int) learner {
	t.Helper()
	deck, err := course.Open(t.Context(), filepath.Join("testdata", "lesson.yaml"))
	must(t, err)
	lesson, err := session.Open(t.Context(), deck, screen, store)
	return learner{lesson, t}.did(err)
}

// did takes the result of an action, and then updates the lesson as a front end does.
func (l learner) did(err error) learner {
	l.t.Helper()
	must(l.t, err)
	must(l.t, l.Walk.Prepare(l.t.Context()))
	must(l.t, l.Observe(l.t.Context()))
	return l
}

func (l learner) next() learner             { return l.did(l.Next(l.t.Context())) }
func (l learner) back() learner             { return l.did(l.Previous(l.t.Context())) }
func (l learner) hint() learner             { return l.did(l.Hint()) }
func (l learner) reply(text string) learner { return l.did(l.Reply(l.t.Context(), text)) }
func (l learner) set(text string) learner   { return l.did(l.Walk.Set(l.t.Context(), text)) }

func (l learner) hears(want string) learner {
	l.t.Helper()
	if said := l.Narration().Joined(" ").String(); !strings.Contains(said, want) {
		l.t.Fatalf("%q is not in %q", want, said)
	}
	return l
}

func (l learner) doesNotHear(unwanted string) learner {
	l.t.Helper()
	if said := l.Narration().Joined(" ").String(); strings.Contains(said, unwanted) {
		l.t.Fatalf("%q is in %q", unwanted, said)
	}
	return l
}

func TestNextRevealsATaskBeforeItMovesOn(t *testing.T) {
	start(t, opening).hears("Welcome").
		next().hears("Here is A").
		next().hears("Which are C's?").doesNotHear("{A, D}").
		next().hears("Answer: N(C) = {A, D}").hears("They are nearest").
		next().hears("Join C and D").
		next().hears("One way to reach it: k 2 → 3").
		next().hears("That is the end")
}

func TestPreviousRetracesEachStep(t *testing.T) {
	start(t, goal).next().next().hears("That is the end").
		back().hears("One way to reach it").
		back().hears("Join C and D").
		back().hears("Answer: N(C)").
		back().hears("Which are C's?").
		back().back().hears("Welcome").
		back().hears("Welcome")
}

func TestAWrongReplyGetsAnotherTry(t *testing.T) {
	start(t, question).reply("A, B").hears("Not A, B.").doesNotHear("{A, D}").
		reply("D, A").hears("Right: N(C) = {A, D}")
}

func TestAReplyThatCannotBeReadIsNotMarked(t *testing.T) {
	l := start(t, question)
	if err := l.Reply(t.Context(), "Z"); err == nil {
		t.Error("a cell that does not exist was accepted")
	}
	l.hears("Read row C").doesNotHear("Not Z")
}

func TestAScreenWithNoTaskRefusesRepliesAndHints(t *testing.T) {
	l := start(t, opening)
	if l.Reply(t.Context(), "A") == nil || l.Hint() == nil {
		t.Error("there was no refusal")
	}
}

func TestHintsComeOneAtATimeAndStartAgain(t *testing.T) {
	start(t, question).doesNotHear("Skip").
		hint().hears("Hint 1 of 2: Skip the 0").
		hint().hears("Hint 2 of 2: Take the smallest").
		hint().hears("Hint 1 of 2").
		reply("A, B").hears("Not A, B").doesNotHear("Hint")
}

func TestAnOpenQuestionKeepsItsArithmeticBack(t *testing.T) {
	l := start(t, question)
	if _, err := l.Walk.Arithmetic(); err == nil || l.Arithmetic() != nil {
		t.Error("the arithmetic gives the answer away")
	}
	if l.next().Arithmetic() == nil {
		t.Error("there is no arithmetic after the reveal")
	}
}

func TestAGoalIsMetOnlyWhileTheSettingsMeetIt(t *testing.T) {
	l := start(t, goal).set("k 1").hears("Join C and D").doesNotHear("reached").
		set("k 3").hears("You have reached the goal")
	l.did(l.Walk.Undo()).doesNotHear("reached")
}

func TestTheNarrationStepsAsideWhileTheLearnerExplores(t *testing.T) {
	l := start(t, example).set("k 3").hears("You are exploring").doesNotHear("Here is A")
	if l.Walk.View.Hide {
		t.Error("the example's other rows are still hidden")
	}
	l.Return()
	if !l.did(nil).hears("Here is A").Walk.View.Hide {
		t.Error("the example's other rows are not hidden again")
	}
}

func TestAReplyIsMarkedOnTheLessonsOwnSettings(t *testing.T) {
	// With k = 3, C does list A, D and E.
	start(t, question).set("k 3").reply("A, D, E").hears("Not A, D, E")
}

func TestATaskOutlivesTheContextThatOpenedIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	deck, err := course.Open(ctx, filepath.Join("testdata", "lesson.yaml"))
	must(t, err)
	lesson, err := session.Open(ctx, deck, question, progress.In(t.TempDir()))
	cancel()
	learner{lesson, t}.did(err).reply("A, B").hears("Not A, B").reply("A, D").hears("Right").
		next().set("k 4").hears("You have reached the goal")
}

func TestALessonResumesAtItsBookmark(t *testing.T) {
	store := progress.In(t.TempDir())
	first := startIn(t, store, wherever).next().next()
	must(t, first.Bookmark.Save())
	second := startIn(t, store, wherever).hears("Which are C's?")
	chosen := startIn(t, store, example).hears("Here is A")
	if first.Greeting != nil || second.Greeting == nil || chosen.Greeting != nil {
		t.Error("resumed:", first.Greeting, second.Greeting, chosen.Greeting)
	}
}

func TestAFinishedLessonStaysDoneAfterGoingBack(t *testing.T) {
	store := progress.In(t.TempDir())
	l := startIn(t, store, goal).next().next().back()
	must(t, l.Bookmark.Save())
	if record, err := store.Load(l.Deck().Key()); err != nil || !record.Done {
		t.Errorf("the progress is %+v, %v", record, err)
	}
}

func TestAFailureToSaveIsReportedOnce(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	l := startIn(t, progress.In(file), opening)
	if l.next().Bookmark.Save() == nil {
		t.Error("the first failure was not reported")
	}
	must(t, l.next().Bookmark.Save())
}
