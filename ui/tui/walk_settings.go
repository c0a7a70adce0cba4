package tui

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/ui/keys"
)

func (w *walk) settingKeys(ctx context.Context) []handler {
	cycle := func(b key.Binding, option *model.Option) handler {
		return on(b, func() outcome { return decline(w.Cycle(option)) })
	}
	return []handler{
		stepping(keys.K, w.StepK),
		stepping(keys.Prune, w.StepPrune),
		stepping(keys.Resolution, w.StepResolution),
		stepping(keys.Dims, w.StepDims),
		cycle(keys.Self, model.SelfOption),
		cycle(keys.Symmetrize, model.SymmetrizeOption),
		cycle(keys.Weight, model.WeightOption),
		cycle(keys.Preset, model.PresetOption),
		cycle(keys.Metric, model.MetricOption),
		cycle(keys.Algorithm, model.AlgorithmOption),
		cycle(keys.Order, model.OrderOption),
		on(keys.Type, func() outcome {
			const hint = "For example: k 3, prune 1/15, resolution 4/3 or partition A,B|C,D,E."
			set := func(text string) (outcome, error) { return outcome{}, w.Set(ctx, text) }
			return outcome{ask: ask("Set:", hint, "", set)}
		}),
		on(keys.Undo, func() outcome { return decline(w.Undo()) }),
		on(keys.Reset, func() outcome { return decline(w.Reset()) }),
	}
}

// settingMsg says that a setting was clicked.
type settingMsg struct{ option *model.Option }

// change takes a setting's next choice, or asks for its value if it has no list of them.
func (w *walk) change(ctx context.Context, option *model.Option) outcome {
	if session.CanCycle(option) {
		return decline(w.Cycle(option))
	}
	var present string
	if option != model.PartitionOption && option != model.EdgeOption { // their values can fill many lines
		present = strings.Join(option.Values(w.Working().Settings, w.Working().Source), " ")
	}
	set := func(text string) (outcome, error) { return outcome{}, w.Set(ctx, option.Name+" "+text) }
	hint := prose.Message(strings.ReplaceAll(option.Usage, "`", "")).String()
	return outcome{ask: ask(option.Name+" =", hint, present, set)}
}

// stepping returns the handler of the two keys that lower and raise a number.
func stepping(b key.Binding, step func(direction int) error) handler {
	return onEither(b, func(direction int) outcome {
		err := step(direction)
		if top, isAtTop := errors.AsType[session.TopRungError](err); isAtTop {
			return tell(fmt.Sprintf("This key stops at %g. Press : to type a higher %s.", top.Top, top.Option))
		}
		return decline(err)
	})
}
