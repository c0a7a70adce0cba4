package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/choice"
)

// task moves the scene through a task's reveal.
func (c *compiler) task(ctx context.Context, file *taskFile, isGoal bool, here phrase) (plan[*Task], error) {
	start := c.scene.Working
	before := c.narrator(start, start)
	c.known = c.known.With(taughtIn(file.Explain.text)...)
	if err := c.change(ctx, file.Scene); err != nil {
		return nil, err
	}
	written := writtenTask{file, isGoal, here, before, c.narrator(start, c.scene.Working), c.scene}
	return written.workOut, nil
}

// writtenTask is a task as the file has it, with the scenes before and after its reveal.
type writtenTask struct {
	file          *taskFile
	isGoal        bool
	here          phrase
	before, after narrator
	revealed      Scene
}

func (w writtenTask) workOut(ctx context.Context) (task *Task, err error) {
	file, before, after := w.file, w.before, w.after
	switch {
	case file.Prompt.text == "":
		err = w.here.blame(errors.New("a question or a goal needs a prompt"))
	case w.isGoal:
		task, err = after.goal(ctx, file)
	case file.Choose.text != "":
		task, err = after.chosenSetting(ctx, file)
	case file.Choices != nil:
		task, err = before.choices(ctx, file)
	case file.Answer.text != "":
		task, err = after.at(file.Answer).ask(ctx, file.Answer.text)
		if err = file.Answer.blame(err); err == nil {
			err = after.expectMistakes(ctx, task, file.Mistakes)
		}
	default:
		err = file.Prompt.blame(errors.New("a question needs an answer, such as N(C), or choices"))
	}
	if err != nil { // its texts are still checked
		task = &Task{}
	}
	task.After = w.revealed
	task.Hide = file.Hide
	if file.Show.text != "" {
		var unknown error
		task.Show, unknown = choice.Find(file.Show.text, shows)
		err = errors.Join(err, file.Show.blame(unknown))
	}
	task.Prompt = before.say(ctx, file.Prompt)
	task.Explain = after.say(ctx, file.Explain)
	for _, hint := range file.Hints {
		task.Hints = append(task.Hints, before.say(ctx, hint))
	}
	task.Review = file.Review.text
	if task.Review != "" {
		_, _, missing := findBuiltIn(file.Review)
		err = errors.Join(err, missing)
	}
	return task, errors.Join(err, before.err, after.err, after.verify(ctx, file.Claims))
}

func (n *narrator) expectMistakes(ctx context.Context, task *Task, mistakes []mistakeFile) error {
	for _, mistake := range mistakes {
		wrong, err := n.at(mistake.Answer).ask(ctx, mistake.Answer.text)
		if err != nil {
			return mistake.Answer.blame(err)
		}
		task.Question.expect(wrong.Question, n.say(ctx, mistake.Why))
	}
	return nil
}

func (n *narrator) choices(ctx context.Context, file *taskFile) (*Task, error) {
	const fewest, most = 2, 6
	var options []Option
	rightOnes := 0
	areDistinct := true
	for _, written := range file.Choices {
		o := Option{
			Text:    n.say(ctx, cmp.Or(written.Right, written.Wrong)),
			Why:     n.say(ctx, written.Why),
			IsRight: written.Right.text != "",
		}
		if o.IsRight {
			rightOnes++
		}
		isRepeated := slices.ContainsFunc(options, func(other Option) bool { return other.Text.Equal(o.Text) })
		areDistinct = areDistinct && o.Text != nil && !isRepeated
		options = append(options, o)
	}
	if rightOnes != 1 || !areDistinct || len(options) < fewest || len(options) > most {
		return nil, file.Prompt.blame(errors.New(
			"give two to six different choices, one as \"right\" and the others as \"wrong\""))
	}
	return Choose(options), nil
}

// goal checks that the goal is not met before the reveal, and is met after it.
func (e evaluator) goal(ctx context.Context, file *taskFile) (*Task, error) {
	if file.Until == nil {
		return nil, file.Prompt.blame(errors.New("a goal needs \"until\": a list of claims that are true at the goal"))
	}
	if missed, isMissed := errors.AsType[lineError](e.verify(ctx, file.Until)); isMissed {
		return nil, lineError{missed.line, fmt.Errorf("%w; the goal's own set must reach it", missed.err)}
	}
	goal := &Goal{start: e.before, until: file.Until}
	isMet, err := goal.IsMet(ctx, e.before)
	if isMet {
		return nil, file.Prompt.blame(errors.New("this goal is already met when the screen opens"))
	}
	return &Task{Answer: explain.Cause(e.before, e.after), Goal: goal}, err
}

// chosenSetting makes the task of typing a value of one setting that meets a goal. Unlike a goal, it cannot be
// reached by pressing a key until it is met: the learner must commit to a value.
func (n *narrator) chosenSetting(ctx context.Context, file *taskFile) (*Task, error) {
	option, err := model.FindOption(file.Choose.text)
	if err != nil {
		return nil, file.Choose.blame(err)
	}
	reached, err := n.goal(ctx, file)
	if err != nil {
		return nil, err
	}
	n.say(ctx, file.Otherwise) // this reports its mistakes now
	valueIn := func(w *model.Working) string { return strings.Join(option.Values(w.Settings, w.Source), " ") }
	start, value := n.before, valueIn(n.after)
	judge := func(ctx context.Context, reply string) (j Judgement, err error) {
		// The reply may name the setting too, as in "γ = 3".
		if named, err := model.ParseAssignment(reply); err == nil && named.Option == option {
			reply = named.Value
		}
		tried, _, err := start.Assign(option.To(reply))
		if err != nil {
			return j, err
		}
		j.Right, err = reached.Goal.IsMet(ctx, tried)
		if j.Right || err != nil {
			if valueIn(tried) != value {
				j.Differs = true
				j.Remarks.Sayf("The lesson goes on with %s, which works too.", value)
			}
			return j, err
		}
		// The text's facts may mean nothing under the learner's settings. Then it is left out.
		text, failure := evaluator{before: start, after: tried}.narrate(ctx, file.Otherwise.text)
		if failure == nil {
			j.Remarks.Add(prose.Sentence.Of(text))
		}
		return j, nil
	}
	return &Task{
		Answer:   prose.Textf("%s is a value that works.", value),
		Question: &Question{Form: "a value", Reply: value, Judge: judge},
	}, nil
}
