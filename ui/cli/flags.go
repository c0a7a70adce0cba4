package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
)

// settingFlag collects one option's values, to be read once the source is known.
type settingFlag struct {
	name  string
	given *[]model.Assignment
}

func (f settingFlag) String() string { return "" }

func (f settingFlag) Type() string {
	if f.name == "self" {
		return "bool"
	}
	return "NAME"
}

func (f settingFlag) Set(value string) error {
	*f.given = append(*f.given, model.Assignment{Name: f.name, Value: value})
	return nil
}

func complete(cmd *cobra.Command, flag string, choices []string) {
	// This fails only for a flag that does not exist, which any run would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// addSettings gives a command a flag for each setting but those left out.
func addSettings(cmd *cobra.Command, given *[]model.Assignment, without ...string) {
	cmd.Flags().SortFlags = false
	for _, option := range model.Options {
		if slices.Contains(without, option.Name) {
			continue
		}
		usage, short := option.Usage, ""
		if option.Choices != nil {
			usage += ": " + strings.Join(option.Choices, ", ")
		}
		if len(option.Name) == 1 {
			short = option.Name
		}
		flag := cmd.Flags().VarPF(settingFlag{option.Name, given}, option.Name, short, usage)
		if option.Name == "self" {
			flag.NoOptDefVal = "true"
		}
		complete(cmd, option.Name, option.Choices)
	}
}

// sourceFlags say how to read a source and with which settings.
type sourceFlags struct {
	input    string
	settings []model.Assignment
	notes    []string // on what did not go quite as asked
}

func (f *sourceFlags) add(cmd *cobra.Command) {
	addSettings(cmd, &f.settings)
	cmd.Flags().StringVar(&f.input, "input", "", "the `KIND` of table, if that is ambiguous: distances, coordinates, lists, weights")
	complete(cmd, "input", model.Names(model.Kinds))
	cmd.ValidArgsFunction = completeSource
}

func completeSource(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return slices.DeleteFunc(examples.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}

func (f *sourceFlags) kind() (model.Kind, error) {
	if f.input == "" {
		return "", nil
	}
	kind, err := model.Choose(f.input, model.Kinds)
	if err != nil {
		return "", fmt.Errorf("input: %w", err)
	}
	return kind, nil
}

// open reads the source and prepares the stages that need returns, showing progress.
func (f *sourceFlags) open(ctx context.Context, env *Env, name string, need func(*model.Working) (model.Stages, error)) (w *model.Working, err error) {
	kind, err := f.kind()
	if err != nil {
		return nil, err
	}
	err = env.withProgress(ctx, name != "-" || !isTerminal(env.In), func(ctx context.Context) error {
		source, err := examples.Open(ctx, name, kind, env.In)
		if err != nil {
			return err
		}
		var settings model.Settings
		if settings, f.notes, err = source.DefaultSettings().Assign(source, f.settings...); err != nil {
			return err
		}
		if w, err = model.New(source, settings); err != nil {
			return err
		}
		stages, err := need(w)
		if err != nil {
			return err
		}
		return w.Prepare(ctx, stages)
	})
	return w, err
}

func needing(stages model.Stages) func(*model.Working) (model.Stages, error) {
	return func(*model.Working) (model.Stages, error) { return stages, nil }
}

// report says how a file was read, and anything else that the user should know.
// It comes after the work, so that a failure gives one message and no more.
func (f *sourceFlags) report(env *Env, source *model.Source, withReading bool) {
	if withReading && !slices.Contains(examples.Names(), source.Name) {
		env.say(source.Name + ": " + source.Reading())
	}
	for _, note := range f.notes {
		env.say(note)
	}
}

// placeFlags say where in the walk to be.
type placeFlags struct {
	step, pane string
	selections []string
	byLabel    bool
}

func (f *placeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.step, "step", "", "the step's `NAME`: "+strings.Join(explain.StepNames, ", "))
	cmd.Flags().StringVar(&f.pane, "pane", "", "the `NAME` of one of the step's tables, such as matrix, best or grid")
	cmd.Flags().StringArrayVar(&f.selections, "select", nil, "`WHAT` to select: a cell, a pair such as A-B, 'row 3' or last")
	cmd.Flags().BoolVar(&f.byLabel, "by-label", false, "colour the cells by their labels")
	complete(cmd, "step", explain.StepNames)
}

// view returns the view that the flags ask for, at the given step if they name none.
func (f *placeFlags) view(w *model.Working, step explain.Step) (view explain.View, err error) {
	if f.step != "" {
		if step, err = explain.ParseStep(f.step); err != nil {
			return view, fmt.Errorf("step: %w", err)
		}
	}
	view = explain.View{Working: w, Place: explain.Start.At(step), ByLabel: f.byLabel}
	if f.pane != "" {
		if view.Pane, err = model.Choose(f.pane, step.Panes(w)); err != nil {
			return view, fmt.Errorf("pane: %w", err)
		}
	}
	for _, selection := range f.selections {
		if view.Place, err = view.Select(w.Source, selection); err != nil {
			return view, fmt.Errorf("select: %w", err)
		}
	}
	return view, nil
}

func addFormat(cmd *cobra.Command, formats ...string) func() (string, error) {
	format := cmd.Flags().String("format", formats[0], "the output's `FORMAT`: "+strings.Join(formats, ", "))
	complete(cmd, "format", formats)
	return func() (string, error) {
		chosen, err := model.Choose(*format, formats)
		if err != nil {
			return "", fmt.Errorf("format: %w", err)
		}
		return chosen, nil
	}
}
