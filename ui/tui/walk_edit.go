package tui

import (
	"context"
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/ui/keys"
)

func (w *walk) editKeys(ctx context.Context, d display) []handler {
	return []handler{
		on(keys.MoveCell, func() outcome { return complain(w.MoveCell()) }).withPage(),
		on(keys.AddEdge, w.addEdge).withPage(),
		on(keys.Edit, func() outcome { return w.edit(ctx) }).withPage(),
		on(keys.MovePoint, w.startNudging).withPage(),
		on(keys.Check, func() outcome { return outcome{open: newChecker(w.Working().Solved())} }).withPage(),
		on(keys.Save, func() outcome { return d.host.save(w.saving()) }),
	}
}

func (w *walk) addEdge() outcome {
	hint := "Two cells and a weight, such as " + w.Working().Source.PairLiteral(0, 1) + "=1. Weight 0 removes the edge."
	return askFor("Edge:", hint, func(text string) error { return w.Assign(model.EdgeOption.To(text)) })
}

// edit asks for a new value of whatever the source is made of, at the cursor.
func (w *walk) edit(ctx context.Context) outcome {
	field, err := w.Field()
	if err != nil {
		return complain(err)
	}
	if field.DropsCoordinates {
		field.Hint += " To move a point, close this field and press x."
	}
	return outcome{ask: ask(field.Name+" =", field.Hint, field.Value, func(text string) (outcome, error) {
		return outcome{}, w.Edit(ctx, field, text)
	})}
}

func (w *walk) startNudging() outcome {
	source := w.Working().Source
	if !source.HasCoordinates() {
		return tell("This source has no coordinates to move. Press e to edit the selected value.")
	}
	w.isNudging = true
	w.Walk.View.Place = w.Page.Place
	return tell("The arrows now move " + source.Cells[w.Page.Place.A] + ". Enter ends that.")
}

// nudge moves the selected point for an arrow. Any other key but undo ends the moving.
func (w *walk) nudge(ctx context.Context, msg tea.KeyPressMsg) (o outcome, handled bool) {
	hasCoordinates := w.Working().Source.HasCoordinates()
	if !key.Matches(msg, keys.Arrows) || !hasCoordinates {
		w.isNudging = key.Matches(msg, keys.Undo) && hasCoordinates
		return o, key.Matches(msg, keys.Enter, keys.Back, keys.MovePoint)
	}
	down, right := keys.Offset(keys.Arrows, msg.String())
	axis, direction := 0, right
	if down != 0 {
		axis, direction = 1, -down
	}
	err := w.Nudge(ctx, axis, direction)
	if errors.Is(err, session.ErrNoSuchAxis) {
		return decline(err), true
	}
	return complain(err), true
}
