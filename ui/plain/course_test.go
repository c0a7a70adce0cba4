package plain_test

import (
	"regexp"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
)

var (
	// instruction matches a command that the lesson says to type.
	instruction = regexp.MustCompile(`Type "([a-z ]+)"`)
	// forTheEye matches words about keys or looks, and the characters that draw.
	// An arrow between two values, as in "k 2 → 3", is not the name of a key.
	forTheEye = regexp.MustCompile(`(?i)\b(press\w*|keys?|pgup|pgdn|(small|capital) [a-z]|colours?|dotted|solid|` +
		`rings|ticks|drawn)\b|[←↑↓✓✗─-⣿\x1b]|→ to `)
)

// doTask does the open task, if there is one, after every hint.
func (l *listener) doTask() {
	l.t.Helper()
	task := l.lesson.Task()
	if task == nil {
		return
	}
	said := l.heard
	for range task.Hints {
		said += l.types("hint").hears("Hint ").heard
	}
	if task.Question != nil {
		l.types(task.Question.Reply).hears("Right: ")
		return
	}
	// The commands that the lesson names must be obeyed, though it takes thought to reach the goal with them.
	commands := instruction.FindAllStringSubmatch(said, -1)
	if commands == nil {
		l.t.Fatalf("nothing says how to reach the goal:\n%s", said)
	}
	for _, command := range commands {
		l.types(command[1]).doesNotHear("not a command")
	}
	solution := task.After.Working
	for _, a := range solution.Settings.Assignments(solution.Source, l.lesson.Scene().Working.Settings) {
		l.types("set " + a.Option.Name + " " + a.Value)
	}
	l.hears("You have reached the goal", `Type "next"`).types("next")
}

func (l *listener) heardNothingForTheEye() {
	l.t.Helper()
	if found := forTheEye.FindAllString(l.all, -1); found != nil {
		l.t.Errorf("a screen reader was given %q", found)
	}
}

func TestEveryLessonCanBeFinishedByEarAlone(t *testing.T) {
	entries, err := course.List()
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		t.Run(entry.Name, func(t *testing.T) {
			l := listen(t, entry.Name, 0).types("help").types("again")
			for !l.lesson.IsFinished() {
				l.doTask()
				l.types("next")
			}
			l.hears("That is the end of the lesson").heardNothingForTheEye()
		})
	}
}

func TestPracticeCanBeDoneByEarAlone(t *testing.T) {
	l := listenTo(t, practice.NewDeck(3, practice.All), 0, progress.In(t.TempDir()))
	for range 120 {
		l.doTask()
		l.types("next")
	}
	l.hears("Screen 121: ").heardNothingForTheEye()
}
