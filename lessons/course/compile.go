package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/table"
)

// compiler works out a lesson's screens in order, each from where the last left off.
type compiler struct {
	ctx    context.Context
	folder fs.FS // the only place from which a lesson may read
	scene  Scene
}

func (c *compiler) openTable(keys tableKeys) (err error) {
	var kind model.Kind
	if keys.Input.text != "" {
		if kind, err = model.Choose(keys.Input.text, model.Kinds); err != nil {
			return keys.Input.blame(err)
		}
	}
	var source *model.Source
	switch {
	case keys.Table.text != "" && keys.Source.text != "":
		return keys.Table.blame(errors.New("give a source or a table, not both"))
	case keys.Table.text != "":
		// Blank lines ahead of the table make its line numbers those of the lesson file.
		source, err = table.Read(c.ctx, strings.NewReader(strings.Repeat("\n", keys.Table.line)+keys.Table.text), "table", kind)
		if err != nil {
			return err
		}
		source.Name = ""
	case keys.Source.text != "":
		if source, err = c.openSource(keys.Source.text, kind); err != nil {
			return keys.Source.blame(err)
		}
	default:
		return nil
	}
	c.scene.Place = explain.Start.At(explain.FirstStep(source))
	c.scene.Working, err = model.New(source, source.DefaultSettings())
	return err
}

func (c *compiler) openSource(name string, kind model.Kind) (*model.Source, error) {
	if source, err := examples.BuiltIn(name); !errors.Is(err, examples.ErrUnknown) {
		return source, err
	}
	file, err := c.folder.Open(strings.TrimPrefix(name, "./"))
	if err != nil {
		return nil, fmt.Errorf("%q is no built-in source and no file inside the lesson's own folder; put the table there", name)
	}
	defer func() { _ = file.Close() }()
	source, err := table.Read(c.ctx, file, name, kind)
	if err == nil {
		source.Name = "" // the path means nothing outside the lesson
	}
	return source, err
}

func (c *compiler) change(keys sceneKeys) (err error) {
	w, place := c.scene.Working, c.scene.Place
	if keys.Reset {
		if w, err = w.With(w.Source.DefaultSettings()); err != nil {
			return err
		}
	}
	if keys.Set.assignments != nil {
		if w, _, err = w.Assign(keys.Set.assignments...); err != nil {
			return keys.Set.blame(err)
		}
	}
	if keys.Step.text != "" {
		step, err := explain.ParseStep(keys.Step.text)
		if err != nil {
			return keys.Step.blame(err)
		}
		place = place.At(step)
	}
	if keys.Pane.text != "" {
		if place.Pane, err = explain.ParsePane(w, place.Step, keys.Pane.text); err != nil {
			return keys.Pane.blame(err)
		}
		place.Row, place.Column = 0, 0
	}
	if keys.Select.text != "" {
		if place, err = place.Select(w.Source, keys.Select.text); err != nil {
			return keys.Select.blame(err)
		}
	}
	c.scene = Scene{w, place}
	return keys.Set.blame(w.Prepare(c.ctx, place.Step.Needs()))
}

func (e evaluator) verify(claims []phrase) error {
	for _, claim := range claims {
		ok, actual, err := e.holds(claim.text)
		if err == nil && !ok {
			err = fmt.Errorf("the claim %q is false: the left side is %s", claim.text, actual)
		}
		if err != nil {
			return claim.blame(err)
		}
	}
	return nil
}

func (c *compiler) screen(file screenFile) (s *Screen, err error) {
	here := cmp.Or(file.Title, file.Say, file.Scene.Step, phrase{line: 1})
	previous := c.scene.Working
	if err := c.openTable(file.Table); err != nil {
		return nil, err
	}
	switch {
	case c.scene.Working == nil:
		return nil, here.blame(errors.New("there is no table yet; give the lesson a source or a table"))
	case file.Title.text == "" || file.Say.text == "" && file.Ask == nil && file.Goal == nil:
		return nil, here.blame(errors.New("a screen needs a title, and something to say, ask or reach"))
	case file.Ask != nil && file.Goal != nil:
		return nil, here.blame(errors.New("a screen has a question or a goal, not both; split it in two"))
	case previous == nil || previous.Source != c.scene.Working.Source:
		previous = c.scene.Working
	}
	if err := c.change(file.Scene); err != nil {
		return nil, err
	}
	s = &Screen{Scene: c.scene, ByLabel: file.Labels, Example: file.Example}
	if s.Show, err = model.Choose(cmp.Or(file.Show.text, string(ShowBoth)), []Show{ShowBoth, ShowPicture, ShowTable}); err != nil {
		return nil, file.Show.blame(err)
	}
	n := narrator{evaluator: evaluator{c.ctx, previous, s.Working}}
	s.Title, s.Text = n.say(file.Title), n.say(file.Say)
	if err := cmp.Or(n.err, n.verify(file.Claims)); err != nil {
		return nil, err
	}
	if task := cmp.Or(file.Ask, file.Goal); task != nil {
		s.Task, err = c.task(task, file.Goal != nil, here)
	}
	return s, err
}

func (c *compiler) task(file *taskFile, isGoal bool, here phrase) (task *Task, err error) {
	start := c.scene.Working
	if err := c.change(file.Scene); err != nil {
		return nil, err
	}
	before, after := narrator{evaluator: evaluator{c.ctx, start, start}}, narrator{evaluator: evaluator{c.ctx, start, c.scene.Working}}
	switch {
	case file.Prompt.text == "":
		err = here.blame(errors.New("a question or a goal needs a prompt"))
	case isGoal:
		task, err = c.goal(file, start)
	case file.Choices != nil:
		task, err = before.choices(file)
	case file.Answer.text != "":
		task, err = Ask(c.ctx, start, c.scene, file.Answer.text)
		err = file.Answer.blame(err)
	default:
		err = file.Prompt.blame(errors.New("a question needs an answer, such as N(C), or choices"))
	}
	if err != nil {
		return nil, err
	}
	task.After, task.Hide = c.scene, file.Hide
	task.Prompt, task.Explain = before.say(file.Prompt), after.say(file.Explain)
	for _, hint := range file.Hints {
		task.Hints = append(task.Hints, before.say(hint))
	}
	return task, cmp.Or(before.err, after.err, after.verify(file.Claims))
}

func (n *narrator) choices(file *taskFile) (*Task, error) {
	var choices, whys []string
	var correct []int
	for i, choice := range file.Choices {
		if choice.Right.text != "" {
			correct = append(correct, i)
		}
		choices, whys = append(choices, n.say(cmp.Or(choice.Right, choice.Wrong))), append(whys, n.say(choice.Why))
	}
	if len(correct) != 1 || len(choices) < 2 || len(choices) > 6 || slices.Contains(choices, "") || len(slices.Compact(slices.Sorted(slices.Values(choices)))) < len(choices) {
		return nil, file.Prompt.blame(errors.New("give two to six different choices, one as \"right\" and the others as \"wrong\""))
	}
	return choose(choices, whys, correct[0]), nil
}

// goal checks that the goal is not met at the start, and is met by its own solution.
func (c *compiler) goal(file *taskFile, start *model.Working) (*Task, error) {
	if file.Until == nil {
		return nil, file.Prompt.blame(errors.New("a goal needs \"until\": a list of claims that hold when it is met"))
	}
	if err := (evaluator{c.ctx, start, c.scene.Working}).verify(file.Until); err != nil {
		return nil, fmt.Errorf("%w; the goal's own set must reach it", err)
	}
	task := &Task{Answer: explain.Cause(start, c.scene.Working), reached: func(w *model.Working) bool {
		return w.Len() == start.Len() && evaluator{c.ctx, start, w}.verify(file.Until) == nil
	}}
	if task.reached(start) {
		return nil, file.Prompt.blame(errors.New("this goal is already met when the screen opens"))
	}
	return task, nil
}

// narrator narrates phrases and keeps the first mistake.
type narrator struct {
	evaluator
	err error
}

func (n *narrator) say(p phrase) string {
	text, err := n.narrate(p.text)
	n.err = cmp.Or(n.err, p.blame(err))
	return text
}
