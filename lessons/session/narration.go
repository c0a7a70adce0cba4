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
	task := l.Screen().Task
	switch {
	case l.IsExploring() && !l.HasGoal():
		lines.Add(prose.Prompt.Linef("You are exploring. %s to return to the lesson.", prose.Instruction(action.Again)))
	case l.isFinished:
		lines.Add(prose.Right.Linef("%sThat is the end of “%s”.", feedback.Tick(true, ""), l.deck.Title()))
		if right := l.rightAtOnce(); len(l.marks) > 0 {
			lines.Sayf("You got %d of %d right at the first try.", right, len(l.marks))
		}
		if missed := l.Missed(); len(missed) > 0 {
			titles := prose.Each(missed, func(e course.Entry) prose.Text { return prose.Textf("“%s”", e.Title) })
			lines.Add(prose.Notice.Linef("What you missed is taught in %s.", prose.Join(titles, ", ")))
		}
	case task == nil:
		lines.Add(prose.Sentence.Of(l.Screen().Text))
	case l.attempt.isRevealed:
		remarks := l.attempt.remarks.Joined(" ")
		lines.Add(l.verdict(task), prose.Sentence.Of(remarks), prose.Sentence.Of(task.Explain))
	default:
		return l.taskLines(task)
	}
	return lines
}

func (l *Lesson) rightAtOnce() (count int) {
	for _, isRight := range l.marks {
		if isRight {
			count++
		}
	}
	return count
}

// taskLines poses the open task. Its introduction gives way to any response, to leave room.
func (l *Lesson) taskLines(task *course.Task) (lines prose.Lines) {
	response := l.response(task)
	if response.Text == nil && !l.IsExploring() {
		lines.Add(prose.Sentence.Of(l.Screen().Text))
	}
	lines.Add(prose.Prompt.Of(task.Prompt))
	if task.Question != nil {
		for _, choice := range task.Question.Choices {
			lines.Add(prose.Sentence.Of(choice))
		}
	}
	lines.Add(response)
	if l.IsWarned() {
		lines.Add(prose.Notice.Linef("%s again to see the answer.", prose.Instruction(action.Next)))
	}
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
	case task.Goal != nil && l.attempt.isSolved:
		return prose.Right.Linef("%sYou reached the goal. This is one way to do it.", feedback.Tick(true, ""))
	case task.Goal != nil:
		return prose.Headline.Linef("One way to reach it: %s.", task.Answer)
	case l.attempt.differs:
		return prose.Right.Linef("%sRight: %s", feedback.Tick(true, ""), l.attempt.reply)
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
	isUntouched := w.View.Place == l.Scene().Place && !l.Scene().IsSelected
	hasNoSelection := isUntouched || w.View.NoCursor && !w.View.Step.AboutClusters
	isPractice := l.deck.Len() == 0 // its narration is the arithmetic
	hasOnlyText := l.IsStepHidden() || l.isFinished
	isUnwanted := l.Task() != nil || len(l.parts) > 1 || hasOnlyText || hasNoSelection || isPractice
	if isUnwanted && !l.IsExploring() {
		return nil
	}
	return w.Page.Lines
}

// Terms returns the terms that the narration and the walk use.
func (l *Lesson) Terms() []*glossary.Term {
	return slices.Concat(l.Narration().Terms(), l.Walk.Terms())
}
