package plain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/action"
	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/glossary"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/mark"
)

const welcome = `Type "next", or Enter alone, to go on or to reveal an answer. You can also type an answer, hint, ` +
	`back, again, terms, a setting such as "set k 3", help or quit.`

const moreHelp = "To move in the table, type up, down, or find and a cell's name; sums reads that row's arithmetic. " +
	"To change a setting by one step, type raise k, lower k, raise resolution, lower resolution, next order or " +
	"next algorithm. move cell puts the selected cell in the next cluster. undo cancels a change. " +
	"To have an answer of your own marked, type check and the answer."

// command is something that the learner can type.
type command struct {
	name      string
	example   string // of what must follow the name; "" if nothing may
	needsPage bool   // it cannot be done while a setting that is past a limit leaves no page
	do        func(r *reader, ctx context.Context, argument string) error
}

// commands holds a command of the same name for each action.Action, and a few more.
var commands = []command{
	{name: string(action.Next), do: (*reader).next},
	{name: string(action.Back), do: turning((*session.Lesson).Previous)},
	{name: string(action.Again), do: turning(func(l *session.Lesson, _ context.Context) error {
		l.Return()
		return nil
	})},
	{name: "hint", do: (*reader).hint},
	{name: "terms", do: (*reader).terms},
	{name: "help", do: (*reader).help},

	{name: string(action.Up), needsPage: true, do: movingRows(-1)},
	{name: string(action.Down), needsPage: true, do: movingRows(1)},
	{name: string(action.Find), example: "A", needsPage: true, do: (*reader).find},
	{name: string(action.Sums), needsPage: true, do: (*reader).sums},
	{name: string(action.Check), example: "N(A) = B, C", do: (*reader).check},

	{name: "set", example: "k 3", do: (*reader).set},
	{name: string(action.MoveCell), needsPage: true, do: changing((*session.Walk).MoveCell)},
	{name: "undo", do: changing((*session.Walk).Undo)},
	{name: string(action.LowerK), do: stepping((*session.Walk).StepK, -1)},
	{name: string(action.RaiseK), do: stepping((*session.Walk).StepK, 1)},
	{name: string(action.LowerResolution), do: stepping((*session.Walk).StepResolution, -1)},
	{name: string(action.RaiseResolution), do: stepping((*session.Walk).StepResolution, 1)},
	{name: string(action.NextOrder), do: cycling(model.OrderOption)},
	{name: string(action.NextAlgorithm), do: cycling(model.AlgorithmOption)},
}

// instruction tells how to do something, as in "Type raise k".
func instruction(do action.Action) string {
	switch do {
	case action.Find:
		return "Type \"find\" and a name"
	case action.Check:
		return "Type \"check\" and an answer"
	default:
		return "Type \"" + string(do) + "\""
	}
}

// obey carries out one line. Anything that is not a command is a reply to the open question.
func (r *reader) obey(ctx context.Context, line string) error {
	if line == "" {
		line = string(action.Next)
	} else if r.namesAnAnswer(ctx, line) {
		return r.reply(ctx, line)
	}
	if line != string(action.Next) {
		r.lesson.Stay()
	}
	for _, c := range commands {
		argument, matches := c.match(line)
		switch {
		case !matches:
		case c.example != "" && argument == "":
			return fmt.Errorf("%q needs more after it, such as \"%s %s\"", c.name, c.name, c.example)
		case c.needsPage && r.lesson.Walk.Page == nil:
			return r.update(ctx) // this gives the reason
		default:
			return c.do(r, ctx, argument)
		}
	}
	if r.lesson.Question() == nil {
		r.sayf("That is not a command, and no question is open. %s", welcome)
		return nil
	}
	return r.reply(ctx, line)
}

// namesAnAnswer reports whether the line is one of the open question's choices, or a cell that could answer it.
// Such a line is a reply even if it is also a command, as "up" is when the question is "up or down?".
func (r *reader) namesAnAnswer(ctx context.Context, line string) bool {
	question := r.lesson.Question()
	if question == nil {
		return false
	}
	isCell := slices.Contains(r.lesson.Scene().Working.Source.Cells, line)
	if question.Choices == nil && !isCell {
		return false
	}
	_, err := question.Judge(ctx, line)
	return err == nil
}

func (c command) match(line string) (argument string, matches bool) {
	if c.example == "" {
		return "", strings.EqualFold(strings.Join(strings.Fields(line), " "), c.name)
	}
	name, argument, _ := strings.Cut(line, " ")
	return strings.TrimSpace(argument), strings.EqualFold(name, c.name)
}

type doing = func(*reader, context.Context, string) error

func turning(turn func(*session.Lesson, context.Context) error) doing {
	return func(r *reader, ctx context.Context, _ string) error {
		if err := turn(r.lesson, ctx); err != nil {
			return err
		}
		return r.readScreen(ctx)
	}
}

func (r *reader) next(ctx context.Context, _ string) error {
	if err := r.lesson.Advance(ctx); err != nil {
		return err
	}
	if r.lesson.IsWarned() {
		return r.readResponse(ctx, false)
	}
	return r.readScreen(ctx)
}

func changing(change func(*session.Walk) error) doing {
	return func(r *reader, ctx context.Context, _ string) error {
		if err := change(r.lesson.Walk); err != nil {
			return err
		}
		return r.readChange(ctx)
	}
}

func stepping(step func(*session.Walk, int) error, direction int) doing {
	return changing(func(w *session.Walk) error { return step(w, direction) })
}

func cycling(option *model.Option) doing {
	return changing(func(w *session.Walk) error { return w.Cycle(option) })
}

func movingRows(rows int) doing {
	return func(r *reader, ctx context.Context, _ string) error {
		table := r.lesson.Walk.Page.Table
		if row := table.Row + rows; row < 0 || row >= table.Rows {
			r.sayf("The table has no more rows in that direction.")
			return nil
		}
		r.lesson.Walk.MoveRows(rows)
		return r.readSelection(ctx)
	}
}

func (r *reader) set(ctx context.Context, setting string) error {
	if err := r.lesson.Walk.Set(ctx, setting); err != nil {
		return err
	}
	return r.readChange(ctx)
}

func (r *reader) find(ctx context.Context, name string) error {
	if err := r.lesson.Walk.Find(name); err != nil {
		return err
	}
	return r.readSelection(ctx)
}

func (r *reader) sums(context.Context, string) error {
	lines, err := r.lesson.Walk.Arithmetic()
	r.say(lines...)
	return err
}

func (r *reader) hint(ctx context.Context, _ string) error {
	if err := r.lesson.Hint(); err != nil {
		return err
	}
	wasExploring := r.lesson.IsExploring()
	r.lesson.Refocus()
	return r.readResponse(ctx, wasExploring)
}

func (r *reader) terms(context.Context, string) error {
	used := slices.Concat(r.lesson.Terms(), explain.SummaryTerms(r.lesson.Walk.Working()))
	for _, term := range glossary.Sorted(used) {
		r.sayf("%s: %s", term.Name, term.Meaning)
	}
	return nil
}

func (r *reader) help(context.Context, string) error {
	r.sayf("%s\n%s", welcome, moreHelp)
	return nil
}

func (r *reader) reply(ctx context.Context, text string) error {
	wasExploring := r.lesson.IsExploring()
	if err := r.lesson.Reply(ctx, text); err != nil {
		return err
	}
	if r.lesson.Question() == nil {
		return r.readScreen(ctx)
	}
	return r.readResponse(ctx, wasExploring)
}

func (r *reader) check(ctx context.Context, text string) error {
	result, err := r.lesson.Walk.Working().Solve(ctx)
	if err != nil {
		return err
	}
	answers, unreadable := mark.ParseAnswers(result, text)
	notes, err := feedback.Check(ctx, result, answers...)
	for _, note := range notes {
		r.say(note.Heading)
		r.say(note.Details()...)
	}
	return errors.Join(err, unreadable)
}
