package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/cluster"
	"snnlab/model/num"
	"snnlab/model/table"
)

// Assign gives a setting a value. It refuses a setting that has no effect on the source.
func (w *Walk) Assign(a model.Assignment) error {
	present := w.Working()
	if !a.Option.Applies(present.Source) {
		return a.Option.NoEffect(present.Source)
	}
	assignments := []model.Assignment{a}
	if keepsK(present, a) {
		assignments = append(assignments, model.KOption.To(strconv.Itoa(present.Settings.K)))
	}
	next, notes, err := present.Assign(assignments...)
	if err != nil {
		return err
	}
	if a.Option == model.PresetOption {
		notes = append(notes, explain.SearchCaveats(next)...)
	}
	if next.DropsDiagonal() != present.DropsDiagonal() {
		notes = append(notes, explain.DiagonalCaveats(next)...)
	}
	w.Change(next, notes...)
	return nil
}

// keepsK reports whether an assignment is a preset that must leave k as it is.
// On a small table, a package's own k would put every cell in every list.
func keepsK(w *model.Working, a model.Assignment) bool {
	if a.Option != model.PresetOption || !w.Source.HasDistances() {
		return false
	}
	preset, err := choice.Find(a.Value, model.Presets)
	return err == nil && (w.IsSmall() || preset.K >= w.Len()-1)
}

// Set reads a setting and its value, such as "prune 1/15", and assigns it.
func (w *Walk) Set(ctx context.Context, text string) error {
	assignment, err := model.ParseAssignment(text)
	if err != nil {
		return err
	}
	read, err := table.WithClusterFiles(ctx, w.Working().Source, assignment)
	if err != nil {
		return err
	}
	return w.Assign(read[0])
}

// cycles are the values that Cycle steps through for an option with no Choices.
var cycles = map[*model.Option][]string{
	model.SelfOption:  {"false", "true"},
	model.OrderOption: {"input", "reverse", "1", "2", "3", "4", "5"},
}

// CanCycle reports whether an option has choices for Cycle to step through.
func CanCycle(option *model.Option) bool { return option.Choices != nil || cycles[option] != nil }

// Cycle sets an option to its next choice. If the source refuses that one,
// Cycle takes the first after it that works, and still returns the refusal.
func (w *Walk) Cycle(option *model.Option) error {
	choices := slices.Concat(option.Choices, cycles[option])
	if option == model.OrderOption && w.Working().Settings.Algorithm == cluster.Seurat { // it takes only seeds
		choices = slices.DeleteFunc(choices, func(order string) bool { return order == cluster.ReverseOrder.String() })
	}
	present := slices.IndexFunc(choices, func(value string) bool {
		return slices.Contains(option.Values(w.Working().Settings, w.Working().Source), value)
	})
	after := func(steps int) model.Assignment { return option.To(choices[(present+steps)%len(choices)]) }
	refusal := w.Assign(after(1))
	for steps := 2; refusal != nil && steps < len(choices); steps++ {
		if w.Assign(after(steps)) == nil {
			break
		}
	}
	return refusal
}

// StepK takes one neighbor more, or for direction −1 one fewer.
func (w *Walk) StepK(direction int) error {
	return w.Assign(model.KOption.To(strconv.Itoa(w.Working().Settings.K + direction)))
}

// StepDims uses one coordinate more, or for direction −1 one fewer.
func (w *Walk) StepDims(direction int) error {
	source := w.Working().Source
	dims := w.Working().Settings.DimsOf(source) + direction
	if dims < 1 && source.HasCoordinates() {
		return errors.New("dims stops at 1: a distance needs at least one coordinate")
	}
	return w.Assign(model.DimsOption.To(strconv.Itoa(dims)))
}

// ladder is the values that a number steps through. Any other can be typed.
type ladder struct {
	option *model.Option
	rungs  []float64
	atZero string // why it goes no lower
}

var (
	pruneLadder = ladder{
		option: model.PruneOption,
		rungs: []float64{
			0, 1.0 / 15, 0.1, 0.2, 0.25, 1.0 / 3, 0.4, 0.5, 2.0 / 3, 0.75, 1,
			1.5, 2, 3, 4, 5, 7, 10, 15, 20, 50, 100, 1000,
		},
		atZero: "prune stops at 0, which already keeps every edge",
	}
	resolutionLadder = ladder{
		option: model.ResolutionOption,
		rungs: []float64{
			0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10, 15, 20, 50, 100,
		},
		atZero: "γ stops at 0, where chance is ignored and every connected part is one cluster",
	}
)

// TopRungError means that a number cannot be stepped any higher, although a higher one can be set.
type TopRungError struct {
	Option *model.Option
	Top    float64
}

func (e TopRungError) Error() string {
	return fmt.Sprintf("%s steps only up to %g; set a higher one exactly", e.Option, e.Top)
}

// StepPrune prunes more, or for direction −1 less.
func (w *Walk) StepPrune(direction int) error {
	if r := w.Working().Solved(); direction > 0 && r != nil && r.Graph.IsEmpty() {
		return errors.New("prune stops here: no edge is left to remove")
	}
	return w.climb(pruneLadder, w.Working().Settings.Prune, direction)
}

// StepResolution raises γ, or for direction −1 lowers it.
func (w *Walk) StepResolution(direction int) error {
	return w.climb(resolutionLadder, w.Working().Settings.Resolution, direction)
}

func (w *Walk) climb(l ladder, value float64, direction int) error {
	at, isRung := slices.BinarySearch(l.rungs, value)
	if isRung || direction < 0 { // between two rungs, at is already the higher one
		at += direction
	}
	switch {
	case at < 0:
		return errors.New(l.atZero)
	case at == len(l.rungs):
		return TopRungError{Option: l.option, Top: l.rungs[at-1]}
	}
	return w.Assign(l.option.To(num.Literal(l.rungs[at])))
}
