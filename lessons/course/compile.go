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
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/table"
)

// compiler works out a lesson's screens in order, each from where the last left off.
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

// openTable starts a new scene, if the keys name a table.
func (c *compiler) openTable(ctx context.Context, keys tableKeys) error {
	source, err := c.readTable(ctx, keys)
	if err == nil && source == nil {
		return nil
	}
	var w *model.Working
	if err == nil {
		w, err = model.New(source, c.opening(source))
	}
	if c.hasLostTable = err != nil; c.hasLostTable {
		return cmp.Or(keys.Source, keys.Table).blameOnce(err)
	}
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
		if err == nil && o.Columns != "" && source.Measures != nil {
			source, err = source.OnMeasures(strings.Split(o.Columns, ","))
			o.Columns = ""
		}
		if o.Kind = ""; o != (table.Options{}) {
			return nil, fmt.Errorf("%s is built in, so it has no columns to choose; remove those keys", name.text)
		}
		return source, err
	}
	file, err := c.folder.Open(strings.TrimPrefix(name.text, "./"))
	if err != nil {
		return nil, fmt.Errorf("%q is not a built-in source or a file inside the lesson's own folder; "+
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
		c.notes = append(c.notes, fmt.Sprintf("line %d: %s; the lesson assumes that %s. To make this clear, add %s",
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
	keepsSelection := c.scene.IsSelected && keys.Step.text == "" && keys.Set.assignments == nil
	c.scene = Scene{Working: w, Place: place, Known: c.known, IsSelected: keepsSelection || keys.Select.text != ""}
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
	hasTask := file.Ask != nil || file.Goal != nil || file.Run != nil
	isUneven := func(row []phrase) bool { return len(row) == 0 || len(row) != len(file.Rows[0]) }
	switch {
	case file.Title.text == "" || file.Say.text == "" && !hasTask:
		return errors.New("a screen needs a title, and something to say, ask or reach")
	case file.Ask != nil && file.Goal != nil:
		return errors.New("a screen has a question or a goal, not both; split it in two")
	case file.Run != nil && cmp.Or(file.Ask, file.Goal) != nil:
		return errors.New("a run asks its own questions; put this one on another screen")
	case file.Rows == nil:
		return nil
	case file.Show.text != "" && file.Show.text != string(ShowBoth) || file.Goal != nil:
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
	if err := c.openTable(ctx, file.Table); err != nil || c.hasLostTable && c.found != nil {
		return nil, err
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
	c.scene.IsSelected = false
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

// fill gives a screen its texts, and checks its claims.
func (n *narrator) fill(ctx context.Context, s *Screen, file screenFile) error {
	s.Title, s.Text = n.title(ctx, file.Title), n.say(ctx, file.Say)
	if file.Rows != nil {
		s.Rows = n.table(ctx, file.Rows)
		if file.Show.text == "" {
			s.Show = ShowText
		} else { // shades would take the eye from the picture
			s.Rows.Shading = explain.Unshaded
		}
	}
	for _, part := range s.Then {
		part.Title = s.Title + ": " + part.Title
	}
	if s.Then != nil {
		end := s.Then[len(s.Then)-1]
		end.Text = prose.Join([]prose.Text{end.Text, n.say(ctx, file.Run.Explain)}, " ")
	}
	return errors.Join(n.err, n.verify(ctx, file.Claims))
}

func (n *narrator) table(ctx context.Context, rows [][]phrase) *explain.Table {
	entries := make([][]explain.Entry, len(rows))
	for r, row := range rows {
		for _, written := range row {
			entries[r] = append(entries[r], n.entry(ctx, written))
		}
	}
	return new(explain.TableOf(entries))
}

// entry works out one entry of a screen's own table. One that starts with "?" is the answer to the screen's question.
func (n *narrator) entry(ctx context.Context, written phrase) explain.Entry {
	if answer, isAsked := strings.CutPrefix(written.text, "?"); isAsked && answer != "" {
		return explain.Entry{Text: n.title(ctx, phrase{answer, written.line}), Tone: explain.Selected}
	}
	return explain.Entry{Text: n.title(ctx, written), Given: true}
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
