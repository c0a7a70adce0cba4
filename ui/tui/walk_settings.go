package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/num"
	"snnlab/ui/keys"
)

// The values that a key steps through. Any other can be typed after a colon.
var (
	prunes = []float64{0, 1.0 / 15, 0.1, 0.2, 0.25, 1.0 / 3, 0.4, 0.5, 2.0 / 3, 0.75, 1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 50, 100, 1000}
	gammas = []float64{0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10, 15, 20, 50, 100}
	orders = []string{"input", "reverse", "1", "2", "3", "4", "5"}
)

func (w *walk) settingActions() []action {
	s, source := w.working().Settings, w.working().Source
	cycle := func(name string) func(string) outcome { return func(string) outcome { return w.cycle(name, nil) } }
	return []action{
		always(keys.K, func(pressed string) outcome { return w.set("k", strconv.Itoa(s.K+keys.Direction(keys.K, pressed))) }),
		always(keys.Self, func(string) outcome { return w.cycle("self", []string{"false", "true"}) }),
		always(keys.Symmetrize, cycle("symmetrize")),
		always(keys.Weight, cycle("weight")),
		always(keys.Preset, cycle("preset")),
		always(keys.Metric, cycle("metric")),
		always(keys.Algorithm, cycle("algorithm")),
		always(keys.Order, func(string) outcome { return w.cycle("order", orders) }),
		always(keys.Prune, func(pressed string) outcome {
			direction := keys.Direction(keys.Prune, pressed)
			if direction > 0 && w.page != nil && w.working().Graph().IsEmpty() {
				return tell("Prune stops here: no edge is left to remove.")
			}
			return w.climb("prune", s.Prune, prunes, direction, "Prune stops at 0, which already keeps every edge.")
		}),
		always(keys.Resolution, func(pressed string) outcome {
			return w.climb("resolution", s.Resolution, gammas, keys.Direction(keys.Resolution, pressed),
				"γ stops at 0, where chance counts for nothing and every connected part is one cluster.")
		}),
		always(keys.Dims, func(pressed string) outcome {
			dims := s.DimsOf(source) + keys.Direction(keys.Dims, pressed)
			if dims < 1 && source.Kind == model.Coordinates {
				return tell("Dims stops at 1: a distance needs at least one coordinate.")
			}
			return w.set("dims", strconv.Itoa(max(1, dims)))
		}),
		always(keys.Type, func(string) outcome { return w.typeSetting() }),
		always(keys.Undo, func(string) outcome { return w.undo() }),
		always(keys.Reset, func(string) outcome { return w.reset() }),
	}
}

func (w *walk) assign(assignment model.Assignment) error {
	if option, err := model.FindOption(assignment.Name); err == nil && !option.Applies(w.working().Source) {
		return option.NoEffect(w.working().Source)
	}
	next, notes, err := w.working().Assign(assignment)
	if err == nil {
		w.change(next, notes...)
	}
	return err
}

func (w *walk) set(name, value string) outcome {
	if err := w.assign(model.Assignment{Name: name, Value: value}); err != nil {
		return tell(sentence(err.Error()))
	}
	return outcome{}
}

// cycle sets an option to its next choice, passing over any that the source refuses.
func (w *walk) cycle(name string, choices []string) outcome {
	option, _ := model.FindOption(name) // the names above are all options
	if choices == nil {
		choices = option.Choices
	}
	at := slices.Index(choices, strings.Join(option.Values(w.working().Settings, w.working().Source), ""))
	refused := w.set(name, choices[(at+1)%len(choices)])
	for step := 2; step < len(choices) && refused.say.Text != ""; step++ {
		if w.set(name, choices[(at+step)%len(choices)]).say.Text == "" {
			break
		}
	}
	return refused
}

// climb moves a number to the next rung of its ladder.
func (w *walk) climb(name string, value float64, ladder []float64, direction int, atZero string) outcome {
	at, isRung := slices.BinarySearch(ladder, value)
	if isRung || direction < 0 {
		at += direction
	}
	switch {
	case at < 0:
		return tell(atZero)
	case at == len(ladder):
		return tell(fmt.Sprintf("This key stops at %g. Press : to type a higher %s.", ladder[at-1], name))
	}
	return w.set(name, num.Literal(ladder[at]))
}

func (w *walk) typeSetting() outcome {
	return outcome{ask: ask("Set:", "Such as k 3, prune 1/15, resolution 4/3 or partition A,B|C,D,E.", "", func(text string) (outcome, error) {
		assignment, err := model.ParseAssignment(text)
		if err == nil {
			err = w.assign(assignment)
		}
		return outcome{}, err
	})}
}

func (w *walk) undo() outcome {
	if len(w.history) == 0 {
		return tell("There is nothing to undo.")
	}
	w.show(w.history[len(w.history)-1])
	w.history = w.history[:len(w.history)-1]
	return outcome{}
}

// reset returns to the opening settings. An edited table stays as it is.
func (w *walk) reset() outcome {
	if w.working().Settings.Equal(w.opening) {
		return tell("These are the opening settings already.")
	}
	next, err := w.working().With(w.opening)
	if err != nil {
		return complain(err)
	}
	w.change(next)
	return outcome{}
}
