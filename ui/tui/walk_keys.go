package tui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/ui/keys"
)

func (w *walk) press(ctx context.Context, msg tea.KeyPressMsg, d display) outcome {
	if w.isNudging {
		if o, handled := w.nudge(ctx, msg); handled {
			return o
		}
	}
	if !key.Matches(msg, keys.Pace, keys.Play) {
		w.playing.on = false
	}
	handlers := slices.Concat(w.moveKeys(d), w.settingKeys(ctx), w.editKeys(ctx, d), w.showKeys(d), w.playKeys())
	for _, h := range handlers {
		if key.Matches(msg, h.binding) && (w.Page != nil || !h.needsPage) {
			return h.do(msg.String())
		}
	}
	return outcome{}
}

// handler is what a binding does, given the key that was pressed.
type handler struct {
	binding   key.Binding
	do        func(pressed string) outcome
	needsPage bool
}

// on returns the handler of a binding whose keys all do the same.
func on(b key.Binding, do func() outcome) handler {
	return handler{binding: b, do: func(string) outcome { return do() }}
}

// onQuietly is on for something that has no outcome.
func onQuietly(b key.Binding, do func()) handler {
	return on(b, func() outcome {
		do()
		return outcome{}
	})
}

// onEither returns the handler of a binding with one key for each direction, −1 and 1.
func onEither(b key.Binding, do func(direction int) outcome) handler {
	return handler{binding: b, do: func(pressed string) outcome { return do(keys.Direction(b, pressed)) }}
}

// withPage makes a handler do nothing until the page is ready.
func (h handler) withPage() handler {
	h.needsPage = true
	return h
}

func (w *walk) Keys() []keys.Offer {
	if w.isNudging {
		return []keys.Offer{keys.Offering("move the point", keys.Arrows), keys.Offering("done", keys.Enter), undoKey}
	}
	offers := []keys.Offer{keys.Offering("step", keys.Left, keys.Right), selectKeys}
	if w.Unsaved() != nil {
		offers = append(offers, keys.Offering("save", keys.Save))
	}
	if w.Pinned != nil {
		offers = append(offers, keys.Offering("unpin", keys.Pin))
	}
	if w.Page != nil && w.Page.Table.Apply != nil {
		offers = append(offers, keys.Offering(w.Page.Table.ApplyHelp, keys.Enter))
	}
	look := stepLooks[w.Walk.View.Step]
	if w.Page != nil && w.Page.Picture.Scatter && !look.ignoresCell {
		offers = append(offers, keys.Offering("find", keys.Search))
	}
	if w.Walk.View.Step == explain.Louvain && w.Working().Settings.Algorithm.Trace == nil {
		return append(offers, keys.Offering("algorithm", keys.Algorithm)) // it has no moves to step through
	}
	return append(offers, look.keys...)
}

// stepLook is what differs between the steps on this screen.
type stepLook struct {
	keys        []keys.Offer // for the bottom line
	extraLines  int          // of arithmetic
	ignoresCell bool         // selecting a cell changes nothing there
}

var (
	selectKeys     = keys.Offering("select", keys.Up, keys.Down)
	columnKeys     = keys.Offering("column", keys.Columns)
	kKeys          = keys.Adjusting("k", keys.K)
	ruleKey        = keys.Offering("symmetrize", keys.Symmetrize)
	pruneKeys      = keys.Adjusting("prune", keys.Prune)
	resolutionKeys = keys.Adjusting("resolution", keys.Resolution)
	undoKey        = keys.Offering("undo", keys.Undo)
	backKey        = keys.Offering("back", keys.Back)
)

var stepLooks = map[*explain.Step]stepLook{
	explain.Distances: {keys: []keys.Offer{columnKeys, keys.Offering("edit", keys.Edit)}},
	explain.Neighbors: {
		keys: []keys.Offer{kKeys, keys.Offering("self", keys.Self), keys.Offering("check", keys.Check)},
	},
	explain.Edges:   {keys: []keys.Offer{ruleKey, kKeys, undoKey}},
	explain.Weights: {keys: []keys.Offer{keys.Offering("weight", keys.Weight), pruneKeys, kKeys, undoKey}},
	explain.Matrix:  {keys: []keys.Offer{columnKeys, ruleKey}},
	explain.Modularity: {
		keys: []keys.Offer{
			keys.Offering("move cell", keys.MoveCell), keys.Offering("edge", keys.AddEdge), resolutionKeys,
		},
	},
	explain.Louvain: {
		keys: []keys.Offer{
			keys.Offering("next move", keys.NextMove), keys.Offering("play", keys.Play),
			keys.Offering("order", keys.Order),
		},
		extraLines:  2,
		ignoresCell: true,
	},
	explain.Resolution: {keys: []keys.Offer{resolutionKeys, kKeys}, ignoresCell: true},
}
