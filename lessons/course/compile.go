package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/table"
)

// compiler works out a lesson's screens in order, each from where the last left off.
type compiler struct {
	folder fs.FS // the only place from which a lesson may read
	format int
	scene  Scene
	found  *flaws
	notes  []string
}

func (c *compiler) narrator(before, after *model.Working) narrator {
	return narrator{evaluator: evaluator{before: before, after: after, found: c.found}}
}

// opening returns the settings that a source opens with. In format 1 no preset chose the algorithm, so there
// the search is Louvain until the lesson sets another.
func (c *compiler) opening(source *model.Source) model.Settings {
	settings := source.DefaultSettings()
	if c.format == 1 && !settings.KeepsSearch {
		settings.Algorithm, settings.KeepsSearch = cluster.Louvain, true
	}
	return settings
}

// openTable starts a new scene, if the keys name a table.
func (c *compiler) openTable(ctx context.Context, keys tableKeys) error {
	source, err := c.readTable(ctx, keys)
	if err != nil || source == nil {
		return err
	}
	w, err := model.New(source, c.opening(source))
	c.scene = Scene{Working: w, Place: explain.Start(source)}
	return err
}

func (c *compiler) readTable(ctx context.Context, keys tableKeys) (*model.Source, error) {
	o, err := keys.options()
	switch {
	case err != nil:
		return nil, err
	case keys.Table.text != "" && keys.Source.text != "":
		return nil, keys.Table.blame(errors.New("give a source or a table, not both"))
	case keys.Table.text != "":
		// Blank lines ahead of the table make its line numbers those of the lesson file.
		text := strings.Repeat("\n", keys.Table.line) + keys.Table.text
		return c.read(ctx, strings.NewReader(text), phrase{"table", keys.Table.line}, o)
	case keys.Source.text != "":
		source, err := c.openSource(ctx, keys.Source, o)
		return source, keys.Source.blame(err)
	}
	return nil, nil
}

func (c *compiler) openSource(ctx context.Context, name phrase, o table.Options) (*model.Source, error) {
	if source, err := examples.BuiltIn(ctx, name.text); !errors.Is(err, examples.ErrUnknown) {
		if o.Kind = ""; o != (table.Options{}) {
			return nil, fmt.Errorf("%s is built in, so it has no columns to choose; remove those keys", name.text)
		}
		return source, err
	}
	file, err := c.folder.Open(strings.TrimPrefix(name.text, "./"))
	if err != nil {
		return nil, fmt.Errorf("%q is no built-in source and no file inside the lesson's own folder; "+
			"put the table there", name.text)
	}
	defer func() { _ = file.Close() }()
	return c.read(ctx, file, name, o)
}

// read takes the first reading of a table that has several, and notes that for the lesson's author.
func (c *compiler) read(ctx context.Context, r io.Reader, name phrase, o table.Options) (*model.Source, error) {
	source, answered, err := table.ReadUnasked(ctx, r, name.text, o)
	if err != nil {
		return nil, err
	}
	for _, q := range answered {
		c.notes = append(c.notes, fmt.Sprintf("line %d: %s; the lesson takes it that %s. To settle this, add %s",
			name.line, q.Doubt, q.Choices[0].If, asKeys(q.Choices)))
	}
	source.Name = "" // no command outside the lesson could open it
	return source, nil
}

// asKeys writes each choice as the keys of a lesson file.
func asKeys(choices []table.Choice) string {
	var texts []string
	for _, c := range choices {
		var keys []string
		for _, option := range table.AllOptions {
			if value := option.Get(c.Options); value != "" {
				keys = append(keys, fmt.Sprintf("“%s: %s”", option.Name, value))
			}
		}
		texts = append(texts, strings.Join(keys, " and "))
	}
	return strings.Join(texts, ", or ")
}

// change applies the keys to the scene.
func (c *compiler) change(ctx context.Context, keys sceneKeys) (err error) {
	if keys.Set.err != nil {
		return keys.Set.blame(keys.Set.err)
	}
	w := c.scene.Working
	if keys.Reset {
		if w, err = w.With(c.opening(w.Source)); err != nil {
			return err
		}
	}
	if keys.Set.assignments != nil {
		c.found.checkSettings(keys.Set.line, w.Source, keys.Set.assignments)
		if w, _, err = w.Assign(keys.Set.assignments...); err != nil {
			return keys.Set.blame(err)
		}
	}
	place, err := keys.move(ctx, c.scene.Place, w)
	if err != nil {
		return err
	}
	c.scene = Scene{Working: w, Place: place}
	return keys.Set.blame(w.Prepare(ctx, place.Step.Needs(w)...))
}

func (keys sceneKeys) move(ctx context.Context, place explain.Place, w *model.Working) (explain.Place, error) {
	if keys.Step.text != "" {
		step, err := explain.ParseStep(keys.Step.text)
		if err != nil {
			return place, keys.Step.blame(err)
		}
		place = place.At(step)
	}
	if keys.Pane.text != "" {
		pane, err := choice.Find(keys.Pane.text, place.Step.Panes(explain.View{Working: w}))
		if err != nil {
			return place, keys.Pane.blame(err)
		}
		place = place.In(pane)
	}
	if keys.Select.text == "" {
		return place, nil
	}
	place, err := place.Select(ctx, w, keys.Select.text)
	return place, keys.Select.blame(err)
}

// check says what a screen lacks, if anything.
func (file screenFile) check() error {
	hasTask := file.Ask != nil || file.Goal != nil
	switch {
	case file.Title.text == "" || file.Say.text == "" && !hasTask:
		return errors.New("a screen needs a title, and something to say, ask or reach")
	case file.Ask != nil && file.Goal != nil:
		return errors.New("a screen has a question or a goal, not both; split it in two")
	}
	return nil
}

func (c *compiler) screen(ctx context.Context, file screenFile) (*Screen, error) {
	here := cmp.Or(file.Title, file.Say, file.Scene.Step, phrase{line: 1})
	if err := c.openTable(ctx, file.Table); err != nil {
		return nil, err
	}
	previous := c.scene.Working
	if previous == nil {
		return nil, here.blame(errors.New("there is no table yet; give the lesson a source or a table"))
	}
	if err := file.check(); err != nil {
		return nil, here.blame(err)
	}
	if err := c.change(ctx, file.Scene); err != nil {
		return nil, err
	}
	show, err := choice.Find(cmp.Or(file.Show.text, string(ShowBoth)), []Show{ShowBoth, ShowPicture, ShowTable})
	if err != nil {
		return nil, file.Show.blame(err)
	}
	if file.Table.Labels.colours && !c.scene.Working.Source.HasLabels() {
		c.found.addf(here.line, "this screen's \"labels: true\" needs %s, or remove the key", giveLabels)
	}
	n := c.narrator(previous, c.scene.Working)
	s := &Screen{
		Title:   n.title(ctx, file.Title),
		Text:    n.say(ctx, file.Say),
		Scene:   c.scene,
		Show:    show,
		ByLabel: file.Table.Labels.colours,
		Example: file.Example,
	}
	if err := cmp.Or(n.err, n.verify(ctx, file.Claims)); err != nil {
		return nil, err
	}
	if task := cmp.Or(file.Ask, file.Goal); task != nil {
		s.Task, err = c.task(ctx, task, file.Goal != nil, here)
	}
	return s, err
}

func (c *compiler) task(ctx context.Context, file *taskFile, isGoal bool, here phrase) (task *Task, err error) {
	start := c.scene.Working
	if err := c.change(ctx, file.Scene); err != nil {
		return nil, err
	}
	before := c.narrator(start, start)
	after := c.narrator(start, c.scene.Working)
	switch {
	case file.Prompt.text == "":
		err = here.blame(errors.New("a question or a goal needs a prompt"))
	case isGoal:
		task, err = after.goal(ctx, file)
	case file.Choices != nil:
		task, err = before.choices(ctx, file)
	case file.Answer.text != "":
		task, err = after.at(file.Answer).ask(ctx, file.Answer.text)
		err = file.Answer.blame(err)
	default:
		err = file.Prompt.blame(errors.New("a question needs an answer, such as N(C), or choices"))
	}
	if err != nil {
		return nil, err
	}
	task.After = c.scene
	task.Hide = file.Hide
	task.Prompt = before.say(ctx, file.Prompt)
	task.Explain = after.say(ctx, file.Explain)
	for _, hint := range file.Hints {
		task.Hints = append(task.Hints, before.say(ctx, hint))
	}
	return task, cmp.Or(before.err, after.err, after.verify(ctx, file.Claims))
}

func (n *narrator) choices(ctx context.Context, file *taskFile) (*Task, error) {
	const fewest, most = 2, 6
	var options []option
	rightOnes := 0
	areDistinct := true
	for _, written := range file.Choices {
		o := option{
			text:    n.say(ctx, cmp.Or(written.Right, written.Wrong)),
			why:     n.say(ctx, written.Why),
			isRight: written.Right.text != "",
		}
		if o.isRight {
			rightOnes++
		}
		isRepeated := slices.ContainsFunc(options, func(other option) bool { return other.text.Equal(o.text) })
		areDistinct = areDistinct && o.text != nil && !isRepeated
		options = append(options, o)
	}
	if rightOnes != 1 || !areDistinct || len(options) < fewest || len(options) > most {
		return nil, file.Prompt.blame(errors.New(
			"give two to six different choices, one as \"right\" and the others as \"wrong\""))
	}
	return choose(options), nil
}

// goal checks that the goal is not met before the reveal, and is met after it.
func (e evaluator) goal(ctx context.Context, file *taskFile) (*Task, error) {
	if file.Until == nil {
		return nil, file.Prompt.blame(errors.New("a goal needs \"until\": a list of claims that hold when it is met"))
	}
	if err := e.verify(ctx, file.Until); err != nil {
		return nil, fmt.Errorf("%w; the goal's own set must reach it", err)
	}
	goal := &Goal{start: e.before, until: file.Until}
	isMet, err := goal.IsMet(ctx, e.before)
	if isMet {
		return nil, file.Prompt.blame(errors.New("this goal is already met when the screen opens"))
	}
	return &Task{Answer: explain.Cause(e.before, e.after), Goal: goal}, err
}
