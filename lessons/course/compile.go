package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/cluster"
)

// compiler works out a lesson's screens in order, each from where the last one ended.
type compiler struct {
	folder       fs.FS // the only place from which a lesson may read
	format       int
	scene        Scene
	known        *glossary.Known
	hasLostTable bool // the last table could not be read, so its screens cannot be checked
	found        *flaws
	notes        []string
}

func (c *compiler) narrator(before, after *model.Working) narrator {
	return narrator{before: before, after: after, found: c.found, known: c.known}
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

// change applies the keys to the scene.
func (c *compiler) change(ctx context.Context, keys sceneKeys) (err error) {
	w := c.scene.Working
	if keys.Reset {
		if w, err = w.With(c.opening(w.Source)); err != nil {
			return err
		}
	}
	if w, err = c.assign(w, keys.Set); err != nil {
		return err
	}
	place, err := keys.move(ctx, c.scene.Place, w)
	if err != nil {
		return err
	}
	before := c.scene
	c.scene = Scene{Working: w, Place: place, Known: c.known, IsSelected: keys.Select.text != ""}
	if showsTheSame := keys.Step.text == "" && keys.Set.assignments == nil; showsTheSame {
		c.scene.IsSelected = c.scene.IsSelected || before.IsSelected
		c.scene.Panels = before.Panels
	}
	if err := w.Prepare(ctx, place.Step.Needs(w)...); err != nil {
		return keys.Set.blame(err)
	}
	if keys.Panels != nil {
		c.scene.Panels, err = c.panels(ctx, keys.Panels)
	}
	return err
}

func (c *compiler) assign(w *model.Working, set changes) (*model.Working, error) {
	if set.err != nil || set.assignments == nil {
		return w, set.blame(set.err)
	}
	c.found.checkSettings(set.line, w.Source, set.assignments)
	w, _, err := w.Assign(set.assignments...)
	return w, set.blame(err)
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
	hasTask := file.Ask != nil || file.Goal != nil || file.Run != nil
	showsLess := file.Show.text != "" && file.Show.text != string(ShowBoth)
	isUneven := func(row []phrase) bool { return len(row) == 0 || len(row) != len(file.Rows[0]) }
	switch {
	case file.Title.text == "" || file.Say.text == "" && !hasTask:
		return errors.New("a screen needs a title, and something to say, ask or reach")
	case file.Ask != nil && file.Goal != nil:
		return errors.New("a screen has a question or a goal, not both; split it in two")
	case file.Run != nil && cmp.Or(file.Ask, file.Goal) != nil:
		return errors.New("a run asks its own questions; put this one on another screen")
	case file.Scene.Panels != nil && (file.Rows != nil || file.Goal != nil || file.Show.text != ""):
		return errors.New("\"panels\" take the place of the step, so this screen can have no rows, show or goal")
	case file.Rows == nil:
		return nil
	case showsLess || file.Goal != nil:
		return errors.New("\"rows\" takes the place of the step's table, so this screen can have no goal, " +
			"and no \"show\" but \"both\"")
	case len(file.Rows) < 2 || len(file.Rows) > maxRows+1:
		return fmt.Errorf("\"rows\" needs a row of headings, and 1 to %d more rows", maxRows)
	case slices.ContainsFunc(file.Rows, isUneven):
		return errors.New("each of the \"rows\" needs one entry for each heading")
	}
	return nil
}

// plan finishes something whose scene is already known. It works out the facts, which can take far longer.
type plan[T any] func(context.Context) (T, error)

// screen moves the scene through a screen. The plan is nil if the screen has no table to be checked on.
func (c *compiler) screen(ctx context.Context, file screenFile) (plan[*Screen], error) {
	here := cmp.Or(file.Title, file.Say, file.Scene.Step, phrase{line: 1})
	c.known = c.known.With(taughtIn(file.Say.text)...)
	if err := c.openTable(ctx, file.Table); err != nil {
		return nil, err
	}
	isLossReported := c.hasLostTable && c.found != nil
	if isLossReported {
		return nil, nil
	}
	if c.hasLostTable {
		return nil, here.blame(errors.New("the table of an earlier screen could not be read"))
	}
	previous := c.scene.Working
	if previous == nil {
		return nil, here.blame(errors.New("there is no table yet; give the lesson a source or a table"))
	}
	if err := file.check(); err != nil {
		return nil, here.blame(err)
	}
	c.scene.IsSelected, c.scene.Panels = false, nil
	if err := c.change(ctx, file.Scene); err != nil {
		return nil, err
	}
	show, err := choice.Find(cmp.Or(file.Show.text, string(ShowBoth)), shows)
	if err != nil {
		return nil, file.Show.blame(err)
	}
	if file.Table.Labels.colours && !c.scene.Working.Source.HasLabels() {
		c.found.addf(here.line, "this screen's \"labels: true\" needs %s, or remove the key", giveLabels)
	}
	n := c.narrator(previous, c.scene.Working)
	s := &Screen{Scene: c.scene, Show: show, ByLabel: file.Table.Labels.colours, Example: file.Example}
	var task plan[*Task]
	switch written := cmp.Or(file.Ask, file.Goal); {
	case written != nil:
		task, err = c.task(ctx, written, file.Goal != nil, here)
	case file.Run != nil:
		s.Then, err = c.run(ctx, file.Run)
		err = here.blame(err)
	}
	return func(ctx context.Context) (*Screen, error) {
		failures := n.fill(ctx, s, file)
		if task != nil {
			s.Task, err = task(ctx)
		}
		return s, errors.Join(failures, err)
	}, nil
}

// run returns the visits of a run of Louvain, and leaves the scene at its end.
func (c *compiler) run(ctx context.Context, file *runFile) ([]*Screen, error) {
	if file.Review.text != "" {
		if _, _, err := findBuiltIn(file.Review); err != nil {
			return nil, err
		}
	}
	parts, err := Run(ctx, c.scene.Working, file.Helped)
	for _, part := range parts {
		part.Known = c.known
		if part.Task != nil {
			part.Task.After.Known, part.Task.Review = c.known, file.Review.text
		}
		c.scene = part.Scene
	}
	return parts, err
}
