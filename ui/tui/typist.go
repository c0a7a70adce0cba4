package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/set"
	"snnlab/model/table"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// lineForm is a kind of table that is typed a line at a time.
type lineForm struct {
	kind              model.Kind
	name, about, line string
	examples          []string
}

var lineForms = []lineForm{
	{
		model.Coordinates, "points", "each cell's coordinates", "point",
		[]string{"A = (1, 2)", "B = (1.5, 3)", "C = (6, 4)"},
	},
	{model.Weights, "edges", "a graph, with or without weights", "edge", []string{"A-B", "A-C: 0.5", "B-C: 1/3"}},
	{
		model.Lists, "neighbor lists", "each cell's neighbors, nearest first", "list",
		[]string{"N(A) = {B, C}", "N(B) = {A, C}", "N(C) = {A, B}"},
	},
}

// typist takes a table line by line, and reads all of it again after each.
type typist struct {
	draft
	form  lineForm
	lines []string
	row   int // len(lines) for a new line
}

func (t *typist) takesLines() {}

func (t *typist) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return t.ask(ctx)
	case tea.PasteMsg:
		lines := strings.FieldsFunc(msg.Content, func(r rune) bool { return r == '\n' || r == '\r' })
		o, err := t.put(ctx, lines...)
		if err != nil {
			return complain(err)
		}
		return o
	case tea.MouseClickMsg:
		return t.View(d).click(msg.X, msg.Y)
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keys.Back):
			return outcome{close: true}
		case key.Matches(msg, keys.Enter, keys.Edit):
			return t.ask(ctx)
		case key.Matches(msg, keys.Next):
			return t.done(ctx)
		case key.Matches(msg, keys.Save) && t.source == nil:
			return decline(table.ErrTooFewCells)
		case key.Matches(msg, keys.Save):
			return t.save(d)
		case key.Matches(msg, keys.Up):
			t.row = max(0, t.row-1)
		case key.Matches(msg, keys.Down):
			t.row = min(len(t.lines), t.row+1)
		}
	}
	return outcome{}
}

func (t *typist) ask(ctx context.Context) outcome {
	label := fmt.Sprintf("Line %d:", t.row+1)
	enter := func(text string) (outcome, error) { return t.put(ctx, text) }
	if t.row == len(t.lines) {
		example := t.form.examples[t.row%len(t.form.examples)]
		hint := "Type one such as " + example + ". An empty line ends the table. " +
			"To change a line, close this field and select it."
		p := ask(label, hint, "", enter)
		p.blank = func() outcome { return t.done(ctx) }
		return outcome{ask: p}
	}
	p := ask(label, "Change the line, or empty it to remove it.", t.lines[t.row], enter)
	p.blank = func() outcome {
		_, err := t.put(ctx)
		return complain(err)
	}
	return outcome{ask: p}
}

// put replaces the selected line, if the table can then be read. After that it asks for a new line.
func (t *typist) put(ctx context.Context, texts ...string) (outcome, error) {
	lines := slices.Replace(slices.Clone(t.lines), t.row, min(t.row+1, len(t.lines)), texts...)
	source, err := t.read(ctx, lines)
	if err != nil {
		return outcome{}, err
	}
	t.lines, t.row = lines, len(lines)
	t.source, t.isUnsaved = source, true
	return t.ask(ctx), nil
}

// read returns nil for lines that are correct but too few. None of them may be taken for a title or a note.
func (t *typist) read(ctx context.Context, lines []string) (*model.Source, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	const name = "typed table"
	options := table.Options{Kind: t.form.kind, KeepLines: "1.." + strconv.Itoa(len(lines))}
	source, _, err := table.ReadUnasked(ctx, strings.NewReader(strings.Join(lines, "\n")), name, options)
	if err == nil && source.Kind != model.Coordinates {
		if err := table.RefuseNamesAlike(source.Cells); err != nil {
			return nil, err
		}
	}
	q, hasChoices := errors.AsType[*table.Question](err)
	_, showsForm := errors.AsType[*table.FormError](err)
	switch {
	case errors.Is(err, table.ErrTooFewCells):
		return nil, nil
	case hasChoices:
		return nil, errors.New(q.Doubt)
	case showsForm:
		return nil, errors.Unwrap(err)
	case err != nil:
		return nil, fmt.Errorf("type each %s as %s (%w)", t.form.line, t.form.examples[0], errors.Unwrap(err))
	}
	source.Form, source.Account = "typed", model.Account{}
	return source, nil
}

func (t *typist) done(ctx context.Context) outcome {
	if t.source == nil {
		o := t.ask(ctx)
		o.say = tell("A table needs at least two cells.").say
		return o
	}
	o, err := t.finish()
	if err != nil {
		return complain(err)
	}
	return o
}

func (t *typist) View(d display) (f frame) {
	f.add(titled(d, "Type a table of "+t.form.name)...)
	columns := []explain.Column{{Title: "line", Numeric: true}, {Title: t.form.line, Loose: true}}
	typed := explain.Table{
		Rows: len(t.lines) + 1, Columns: len(columns), Row: t.row,
		Column: func(c int) explain.Column { return columns[c] },
		Entry: func(r, c int) explain.Entry {
			switch {
			case c == 0:
				return explain.Entry{Text: strconv.Itoa(r + 1), Tone: explain.Faint}
			case r == len(t.lines):
				return explain.Entry{Text: "·", Tone: explain.Faint}
			}
			return explain.Entry{Text: model.Printable(t.lines[r])}
		},
	}
	if t.source != nil {
		names := explain.NewNames(t.source, true).CellList(set.UpTo(t.source.Len()))
		typed.Notes.Add(prose.Aside.Linef("So far there are %s: %s.", prose.Count(t.source.Len(), "cell"), names))
	}
	const promptLines = 2
	drawn := draw.Table(d.Theme, typed, d.width-1, d.height-len(f.lines)-promptLines, true)
	f.addTable(drawn, d.width, func(row, _ int) outcome {
		t.row = row
		return outcome{press: keys.Enter.Keys()[0]}
	})
	return f
}

func (t *typist) Keys() []keys.Offer {
	return []keys.Offer{
		keys.Offering("type the line", keys.Enter),
		selectKeys,
		keys.Offering("start", keys.Right),
		keys.Offering("save", keys.Save),
		backKey,
	}
}
