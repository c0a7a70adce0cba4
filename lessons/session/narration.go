package session

import (
	"slices"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/feedback"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
)

// Narration returns what the lesson says now.
func (l *Lesson) Narration() (lines prose.Lines) {
	task := l.screen.Task
	switch {
	case l.IsExploring() && !l.HasGoal():
		lines.Add(prose.Prompt.Linef("You are exploring. %s to return to the lesson.", prose.Instruction(action.Again)))
	case l.isFinished:
		lines.Add(prose.Right.Linef("%sThat is the end of “%s”.", feedback.Tick(true, ""), l.deck.Title()))
	case task == nil:
		lines.Add(prose.Sentence.Of(l.screen.Text))
	case l.attempt.isRevealed:
		remarks := l.attempt.remarks.Joined(" ")
		lines.Add(l.verdict(task), prose.Sentence.Of(remarks), prose.Sentence.Of(task.Explain))
	default:
		return l.taskLines(task)
	}
	return lines
}

// taskLines poses the open task. Its introduction gives way to any response, to leave room.
func (l *Lesson) taskLines(task *course.Task) (lines prose.Lines) {
	response := l.response(task)
	if response.Text == nil && !l.IsExploring() {
		lines.Add(prose.Sentence.Of(l.screen.Text))
	}
	lines.Add(prose.Prompt.Of(task.Prompt))
	if task.Question != nil {
		for _, choice := range task.Question.Choices {
			lines.Add(prose.Sentence.Of(choice))
		}
	}
	lines.Add(response)
	return lines
}

// response answers the last thing that the learner did about the open task, if they did anything.
func (l *Lesson) response(task *course.Task) prose.Line {
	switch a := l.attempt; {
	case l.IsGoalMet():
		return prose.Right.Linef("%sYou have reached the goal.", feedback.Tick(true, ""))
	case a.isHinted:
		return prose.Notice.Linef("Hint %d of %d: %s", a.hint, len(task.Hints), task.Hints[a.hint-1])
	case a.tries > 0:
		refusal := prose.Textf("%sNot %s.", feedback.Tick(false, ""), a.reply)
		return prose.Wrong.Of(prose.Join([]prose.Text{refusal, a.remarks.Joined(" ")}, " "))
	}
	return prose.Line{}
}

func (l *Lesson) verdict(task *course.Task) prose.Line {
	switch {
	case task.Goal != nil:
		return prose.Headline.Linef("One way to reach it: %s.", task.Answer)
	case l.attempt.isSolved:
		return prose.Right.Linef("%sRight: %s", feedback.Tick(true, ""), task.Answer)
	}
	return prose.Headline.Linef("Answer: %s", task.Answer)
}

// Arithmetic returns the selected row's arithmetic, to show beside the
// narration. It returns none where that would give an answer away, or say
// again what the narration says.
func (l *Lesson) Arithmetic() prose.Lines {
	w := l.Walk
	if w.Page == nil {
		return nil
	}
	hasNoSelection := w.View.NoCursor && !w.View.Step.AboutClusters
	isPractice := l.deck.Len() == 0 // its narration is the arithmetic
	isUnwanted := l.Task() != nil || l.isFinished || hasNoSelection || isPractice
	if isUnwanted && !l.IsExploring() {
		return nil
	}
	return w.Page.Lines
}

// Terms returns the terms that the narration and the walk use.
func (l *Lesson) Terms() []*glossary.Term {
	return slices.Concat(l.Narration().Terms(), l.Walk.Terms())
}
