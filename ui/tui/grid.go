package tui

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/table"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// grid is a new table of distances being typed. NaN marks an entry still to come.
type grid struct {
	draft
	row, column int
}

// newGrid selects the first entry that is still to come.
func newGrid(source *model.Source) *grid {
	g := &grid{source: source, opened: source}
	g.selectNextGap()
	return g
}

func (g *grid) selectNextGap() (found bool) {
	next := slices.IndexFunc(g.source.Values, math.IsNaN)
	if next >= 0 {
		g.row, g.column = next/g.source.Len(), next%g.source.Len()
	}
	return next >= 0
}

// Unfinished returns the half-typed table that a failure to read was about, if
// it is one that can be typed further, and otherwise nil.
func Unfinished(failure error) *model.Source {
	unfinished, found := errors.AsType[*table.UnfinishedError](failure)
	if !found || unfinished.Table.Len() > maxTypedCells {
		return nil
	}
	return unfinished.Table
}

const maxTypedCells = 26

func askForGrid() outcome {
	return outcome{ask: ask("Cells:", "Their names, such as A B C D E, or how many there are.", "", openGrid)}
}

func openGrid(text string) (outcome, error) {
	names, err := cellNames(text)
	if err != nil {
		return outcome{}, err
	}
	source := &model.Source{Name: "typed table", Kind: model.Distances, Form: "typed", Cells: names}
	source.Values = slices.Repeat([]float64{math.NaN()}, len(names)*len(names))
	for i := range names {
		source.Row(i)[i] = 0
	}
	return outcome{open: newGrid(source)}, nil
}

func cellNames(text string) ([]string, error) {
	names := strings.Fields(model.Printable(text))
	if strings.Contains(text, ",") {
		names = strings.Split(model.Printable(text), ",")
	}
	if count, err := strconv.Atoi(text); err == nil && count >= 0 && count <= maxTypedCells {
		names = strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:count], "")
	}
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
		if names[i] == "" || slices.Contains(names[:i], names[i]) {
			return nil, fmt.Errorf("give each cell a name of its own; name %d is empty or repeated", i+1)
		}
	}
	if len(names) < 2 || len(names) > maxTypedCells {
		return nil, fmt.Errorf("a typed table has 2 to %d cells; open a larger one from a file", maxTypedCells)
	}
	return names, nil
}

func (g *grid) Update(_ context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		return g.ask()
	case tea.MouseClickMsg:
		return g.View(d).click(msg.X, msg.Y)
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keys.Back):
			return outcome{close: true}
		case key.Matches(msg, keys.Enter, keys.Edit):
			return g.ask()
		case key.Matches(msg, keys.Save):
			return g.save(d)
		case key.Matches(msg, keys.Arrows):
			g.move(keys.Offset(keys.Arrows, msg.String()))
		case key.Matches(msg, keys.Across):
			g.move(keys.Offset(keys.Across, msg.String()))
		}
	}
	return outcome{}
}

func (g *grid) move(rows, columns int) {
	last := g.source.Len() - 1
	g.row, g.column = max(0, min(g.row+rows, last)), max(0, min(g.column+columns, last))
}

func (g *grid) ask() outcome {
	if g.row == g.column {
		return tell("A cell's distance to itself is always 0.")
	}
	label := explain.NewNames(g.source, true).Call("d", g.row, g.column).String() + " ="
	return outcome{ask: ask(label, "The mirror entry is filled in for you.", "", g.enter)}
}

// enter fills in the selected entry. Then it asks for the next, or opens the walk on the whole table.
func (g *grid) enter(text string) (outcome, error) {
	value, err := num.Parse(text)
	if err == nil {
		err = model.CheckAmount(value)
	}
	if err != nil {
		return outcome{}, err
	}
	changed := *g.source // the rescuer may be writing the old one
	changed.Values = slices.Clone(changed.Values)
	changed.Row(g.row)[g.column] = value
	changed.Row(g.column)[g.row] = value
	g.source, g.isUnsaved = &changed, true
	if g.selectNextGap() {
		return g.ask(), nil
	}
	return g.finish()
}

func (g *grid) View(d display) (f frame) {
	t := explain.NewNames(g.source, true).Matrix(func(i, j int) explain.Entry {
		if value := g.source.Row(i)[j]; !math.IsNaN(value) {
			return explain.Entry{Text: fmt.Sprintf("%3s", num.Typed(value).Plain())}
		}
		return explain.Entry{Text: "  ·", Tone: explain.Faint}
	})
	t.Row, t.Focus = g.row, g.column+1
	f.add(titled(d, "Type a table of distances")...)
	f.addTable(draw.Table(d.Theme, t, d.width-1, d.height-len(f.lines), true), d.width, func(row, column int) outcome {
		g.row, g.column = row, max(0, column-1)
		return g.ask()
	})
	return f
}

func (g *grid) Keys() []keys.Offer {
	return []keys.Offer{
		keys.Offering("type it", keys.Enter),
		keys.Offering("select", keys.Arrows),
		keys.Offering("save", keys.Save),
		backKey,
	}
}
