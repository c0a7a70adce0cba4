package tui

import (
	"errors"
	"io"
	"math"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/num"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

func (w *walk) editActions() []action {
	return []action{
		onPage(keys.MoveCell, func(string) outcome { return w.moveCell() }),
		onPage(keys.AddEdge, func(string) outcome { return w.addEdge() }),
		onPage(keys.Edit, func(string) outcome { return w.edit() }),
		onPage(keys.MovePoint, func(string) outcome { return w.startNudging() }),
		onPage(keys.Check, func(string) outcome { return outcome{open: newChecker(w.working())} }),
		always(keys.Save, func(string) outcome {
			source := w.working().Source
			return askToSave(source, func(out io.Writer) error { return table.Write(out, source) }, func(path string) {
				w.saved, w.savedAs = source, path
			})
		}),
	}
}

func (w *walk) Unsaved() func(io.Writer) error {
	if source := w.working().Source; source != w.saved {
		return func(out io.Writer) error { return table.Write(out, source) }
	}
	return nil
}

// moveCell takes the selected cell through the other clusters in turn, and then alone.
func (w *walk) moveCell() outcome {
	cell, partition := []int{w.page.Place.A}, w.working().Partition()
	apart := partition.Moved(cell, -1)
	var stops []int // a member of each cluster that the cell could be in
	for _, group := range apart.Groups() {
		if group[0] != cell[0] {
			stops = append(stops, group[0])
		}
	}
	stops = append(stops, cell[0])
	at := slices.IndexFunc(stops, func(i int) bool { return partition[i] == partition[cell[0]] })
	next, err := w.working().Vary(func(s *model.Settings) { s.Partition = apart.Moved(cell, int(apart[stops[(at+1)%len(stops)]])) })
	if err != nil {
		return complain(err)
	}
	if w.view.Step != explain.Modularity {
		w.goTo(explain.Modularity)
	}
	w.view.A = cell[0]
	w.change(next)
	return outcome{}
}

func (w *walk) addEdge() outcome {
	example := w.working().Source.PairLiteral(0, 1) + "=1"
	return outcome{ask: ask("Edge:", "Two cells and a weight, such as "+example+". Weight 0 removes the edge.", "", func(text string) (outcome, error) {
		return outcome{}, w.assign(model.Assignment{Name: "edge", Value: text})
	})}
}

// edit asks for a new value of whatever the source is made of, at the cursor.
func (w *walk) edit() outcome {
	working, place := w.working(), w.page.Place
	source, names, a, b := working.Source, explain.NewNames(working.Source, true), place.A, place.B
	if a == b && source.HasDistances() && place.Pane != "coordinates" {
		return complain(errors.New("a cell's distance to itself is always 0; select an entry off the diagonal"))
	}
	number := func(label, hint string, now num.Value, with func(float64) (*model.Working, error)) outcome {
		return w.askEdit(label, hint, now.Plain(), func(text string) (*model.Working, error) {
			if text == now.Plain() { // it may be rounded, and was not changed
				return working, nil
			}
			value, err := num.Parse(text)
			if err != nil {
				return nil, err
			}
			return with(value)
		})
	}
	switch {
	case source.Kind == model.Lists:
		return w.askEdit(names.Of("N", a), "Its neighbors, nearest first, with commas between them.", names.Set(working.Neighbors(a)),
			func(text string) (*model.Working, error) {
				cells, err := source.FindSet(text)
				if err != nil {
					return nil, err
				}
				return working.WithList(a, cells)
			})
	case source.Kind == model.Weights:
		return number(names.Of("w", a, b), "The new weight; 0 removes the edge.", working.Pair(a, b).Weight,
			func(value float64) (*model.Working, error) { return working.WithWeight(a, b, value) })
	case place.Pane == "coordinates":
		axis := place.Column - 1
		return number(source.Axes[axis]+" of "+names.Name(a), "The new coordinate.", num.Typed(source.Row(a)[axis]),
			func(value float64) (*model.Working, error) { return working.WithCoordinate(a, axis, value) })
	}
	hint := "The new distance; its mirror entry follows."
	if source.Kind == model.Coordinates {
		hint = "This drops the coordinates and keeps the distances. To move a point, press Esc, then x."
	}
	return number(names.Of("d", a, b), hint, working.Distance(a, b),
		func(value float64) (*model.Working, error) { return working.WithDistance(a, b, value) })
}

func (w *walk) askEdit(label, hint, now string, edited func(string) (*model.Working, error)) outcome {
	return outcome{ask: ask(label+" =", hint, now, func(text string) (outcome, error) {
		next, err := edited(text)
		if err == nil && next != w.working() {
			w.change(next)
		}
		return outcome{}, err
	})}
}

func (w *walk) startNudging() outcome {
	if w.working().Source.Kind != model.Coordinates {
		return tell("This source has no coordinates to move. Press e to edit the selected value.")
	}
	w.nudging, w.view.Place = true, w.page.Place
	return tell("The arrows now move " + w.working().Source.Cells[w.view.A] + ". Enter ends that.")
}

// nudge moves the selected point along the first two axes.
func (w *walk) nudge(msg tea.KeyPressMsg) (o outcome, handled bool) {
	source := w.working().Source
	if !key.Matches(msg, keys.Arrows) || source.Kind != model.Coordinates {
		w.nudging = key.Matches(msg, keys.Undo) && source.Kind == model.Coordinates
		return o, key.Matches(msg, keys.Enter, keys.Back, keys.MovePoint)
	}
	down, right := keys.Offset(keys.Arrows, msg.String())
	axis, direction := 0, right
	if down != 0 {
		axis, direction = 1, -down
	}
	if axis >= len(source.Axes) {
		return tell("This table has one coordinate, so a point moves only left and right."), true
	}
	value := num.Typed(source.Row(w.view.A)[axis]).Add(num.Typed(nudgeSize(source)).Mul(num.Int(direction)))
	next, err := w.working().WithCoordinate(w.view.A, axis, value.Float())
	if err != nil {
		return complain(err), true
	}
	w.change(next)
	return o, true
}

// nudgeSize is a power of ten that takes a point across the table in 5 to 50 presses.
func nudgeSize(source *model.Source) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range source.Len() {
		low, high = min(low, source.Row(i)[0]), max(high, source.Row(i)[0])
	}
	if high == low {
		return 1
	}
	return math.Pow10(int(math.Floor(math.Log10((high - low) / 5))))
}
