// Package course reads lesson files and plays them: screens that narrate, ask
// before they reveal, and set goals.
package course

import (
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/mark"
)

// Emphasis opens and closes a term that is being introduced. It is a control
// code, so no user's name can hold one.
const Emphasis = "\x01"

// Show says which parts of the step a screen needs.
type Show string

// What a screen can show.
const (
	ShowBoth    Show = "both"
	ShowPicture Show = "picture"
	ShowTable   Show = "table"
)

// Scene is a working and a place in it.
type Scene struct {
	Working *model.Working
	Place   explain.Place
}

// Screen is one idea. All of its numbers are already worked out.
type Screen struct {
	Title, Text string
	Scene
	Show    Show
	ByLabel bool
	Example bool  // only the selected row has its results, so that others can be asked for
	Task    *Task // nil if the screen only narrates
}

// Task is a question to answer or a goal to reach, and what is revealed after it.
type Task struct {
	Prompt  string
	Hints   []string
	Hide    bool // mask the step's results until the reveal
	After   Scene
	Answer  string // the right answer, in words
	Explain string

	// Reply is a right reply, as a learner would type it.
	Reply   string
	Choices []string

	judge   func(reply string) (Judgement, error) // nil for a goal
	reached func(w *model.Working) bool           // nil for a question
	shape   mark.Shape
}

// Judgement is the mark for one reply.
type Judgement struct {
	Right   bool
	Remarks []string
}

// IsGoal reports whether the task is met by changing settings, not by a reply.
func (t *Task) IsGoal() bool { return t.reached != nil }

// Example shows the form of a reply without giving it away.
func (t *Task) Example() string {
	switch {
	case t.Choices != nil:
		return "a letter from a to " + string(rune('a'+len(t.Choices)-1))
	case t.shape == mark.Set:
		return "the cells, as X, Y"
	case t.shape == mark.Pairs:
		return "the pairs, as X-Y, Y-Z"
	case t.shape == mark.Partition:
		return "clusters such as {X,Y},{Z}"
	case t.shape == mark.YesNo:
		return "yes or no"
	}
	return "a fraction or a decimal to two places"
}

// Deck is a run of screens: a lesson, or practice that never ends.
type Deck interface {
	Title() string
	Len() int // 0 if endless
	Screen(i int) *Screen
	// Record notes whether screen i's task was done right at the first try.
	Record(i int, right bool)
}
