// Package course reads lesson files into screens that narrate, ask before they
// reveal, and set goals. Package session plays them.
package course

import (
	"context"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Show says which parts of the step a screen needs.
type Show string

// What a screen can show.
const (
	ShowBoth    Show = "both"
	ShowPicture Show = "picture"
	ShowTable   Show = "table"
	ShowText    Show = "text" // neither of them
)

var shows = []Show{ShowBoth, ShowPicture, ShowTable, ShowText}

// Scene is a working and a place in it.
type Scene struct {
	Working *model.Working
	Place   explain.Place
	Known   *glossary.Known
	// IsSelected says that the lesson chose the selected row, so that its arithmetic belongs to the narration.
	IsSelected bool
	Panels     []explain.Panel // if not nil, they are shown in place of the step
}

// Screen is one idea. All of its numbers are already worked out.
type Screen struct {
	Title string
	Text  prose.Text
	Scene
	Show    Show
	Rows    *explain.Table // the lesson's own table, which is shown in place of the step's
	ByLabel bool
	Example bool      // only the selected row has its results, so that others can be asked for
	Task    *Task     // nil if the screen only narrates
	Then    []*Screen // further parts, which count as the same screen
}

// Task is a question to answer or a goal to reach, and what is revealed after it.
type Task struct {
	Prompt  prose.Text
	Hints   []prose.Text
	Hide    bool // mask the step's results until the reveal
	After   Scene
	Show    Show       // what the reveal shows; "" for the same as before
	Answer  prose.Text // the right answer, in words
	Explain prose.Text
	Review  string // the built-in lesson to go back to after a mistake, if any

	// A task has one of these two.
	Question *Question
	Goal     *Goal
}

// Question is a task that takes a typed reply.
type Question struct {
	Choices []prose.Text // each with its letter; nil if the reply is free
	Replies []string     // all that can be replied, if those are few; the letter of each choice
	Form    string       // what a reply looks like, without giving it away
	Reply   string       // a right reply, as a learner would type it
	Openers string       // the characters, besides digits, that a reply can start with
	// Judge marks a reply. An error means that it could not be read, or that ctx ended.
	Judge func(ctx context.Context, reply string) (Judgement, error)
}

// expect gives a remark of its own to any wrong reply that would be right for the other question.
func (q *Question) expect(other *Question, why prose.Text) {
	judge := q.Judge
	q.Judge = func(ctx context.Context, reply string) (Judgement, error) {
		j, err := judge(ctx, reply)
		if err != nil || j.Right {
			return j, err
		}
		if asOther, _ := other.Judge(ctx, reply); asOther.Right {
			j.Remarks = prose.Lines{prose.Sentence.Of(why)}
		}
		return j, nil
	}
}

// Judgement is the mark for one reply.
type Judgement struct {
	Right   bool
	Differs bool // it is right, but it is not the task's own answer; the remarks say why
	Remarks prose.Lines
}

// Deck is a run of screens: a lesson, or practice that never ends.
type Deck interface {
	Title() string
	Key() string // what its progress is kept under; "" if none is kept
	Len() int    // 0 if endless
	Screen(ctx context.Context, i int) (*Screen, error)
	// Record notes whether screen i's task was done right at the first try.
	Record(i int, right bool)
}
