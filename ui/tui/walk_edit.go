package tui

import (
	"context"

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
	add := func(text string) (outcome, error) { return outcome{}, w.Assign(model.EdgeOption.To(text)) }
	return outcome{ask: ask("Edge:", hint, "", add)}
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
