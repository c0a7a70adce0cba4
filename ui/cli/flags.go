package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/examples"
	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/table"
)

// settingFlag collects one option's values, to be read once the source is known.
type settingFlag struct {
	option *model.Option
	given  *[]model.Assignment
}

func (f settingFlag) String() string { return "" }

func (f settingFlag) Type() string {
	if f.option.IsSwitch {
		return "bool"
	}
	return "NAME"
}

func (f settingFlag) Set(value string) error {
	*f.given = append(*f.given, f.option.To(value))
	return nil
}

func complete(cmd *cobra.Command, flag string, choices []string) {
	completion := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	if err := cmd.RegisterFlagCompletionFunc(flag, completion); err != nil {
		panic(err) // the flag does not exist, which any run shows
	}
}

// chooseFlag returns the choice that a flag's value names.
func chooseFlag[T any](flag, value string, choices []T) (T, error) {
	chosen, err := choice.Find(value, choices)
	if err != nil {
		return chosen, fmt.Errorf("%s: %w", flag, err)
	}
	return chosen, nil
}

func withChoices(usage string, choices []string) string {
	if choices == nil {
		return usage
	}
	return usage + ": " + strings.Join(choices, ", ")
}

// addSettings gives a command a flag for each setting but those left out.
func addSettings(cmd *cobra.Command, given *[]model.Assignment, without ...*model.Option) {
	cmd.Flags().SortFlags = false
	for _, option := range model.Options {
		if slices.Contains(without, option) {
			continue
		}
		var short string
		if len(option.Name) == 1 {
			short = option.Name
		}
		usage := withChoices(option.Usage, option.Choices)
		flag := cmd.Flags().VarPF(settingFlag{option, given}, option.Name, short, usage)
		if option.IsSwitch {
			flag.NoOptDefVal = "true"
		}
		complete(cmd, option.Name, option.Choices)
	}
}

// sourceFlags say how to read a source and with which settings.
type sourceFlags struct {
	reading  table.Options
	settings []model.Assignment
}

func (f *sourceFlags) add(cmd *cobra.Command, without ...*model.Option) {
	addSettings(cmd, &f.settings, without...)
	for _, option := range table.AllOptions {
		set := func(value string) error { return option.Set(&f.reading, value) }
		if option.IsSwitch {
			cmd.Flags().BoolFunc(option.Name, option.Usage, set)
			continue
		}
		cmd.Flags().Func(option.Name, withChoices(option.Usage, option.Choices), set)
		complete(cmd, option.Name, option.Choices)
	}
	cmd.ValidArgsFunction = completeSource
}

func completeSource(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(examples.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	return names, cobra.ShellCompDirectiveDefault
}

// opened is a source that the flags have opened.
type opened struct {
	*model.Working
	notes []string // on what did not go quite as asked
}

// open reads the source and then calls prepare, showing the progress of both.
func (f *sourceFlags) open(
	ctx context.Context, env *Env, name string, prepare func(context.Context, *model.Working) error,
) (o opened, err error) {
	isBeingTyped := name == "-" && isTerminal(env.In)
	err = env.withProgress(ctx, !isBeingTyped, func(ctx context.Context) error {
		source, err := examples.Open(ctx, name, f.reading, env.In)
		if err != nil {
			return err
		}
		if o, err = f.start(ctx, source); err != nil {
			return err
		}
		return prepare(ctx, o.Working)
	})
	return o, err
}

func (f *sourceFlags) start(ctx context.Context, source *model.Source) (o opened, err error) {
	settings, err := table.WithClusterFiles(ctx, source, f.settings...)
	if err == nil {
		o.Working, o.notes, err = model.Start(source, settings...)
	}
	return o, err
}

// preparing returns the prepare function for these stages.
func preparing(stages ...model.AnyStage) func(context.Context, *model.Working) error {
	return func(ctx context.Context, w *model.Working) error { return w.Prepare(ctx, stages...) }
}

// reading says how a file was read. A built-in source needs no such message.
func (o opened) reading() []string {
	if slices.Contains(examples.Names(), o.Source.Name) {
		return nil
	}
	return []string{o.Source.Name + ": " + o.Source.Reading()}
}

// placeFlags say where in the walk to be.
type placeFlags struct {
	step, pane       string
	selections, pins []string
	byLabel          bool
}

func (f *placeFlags) add(cmd *cobra.Command) {
	steps := choice.Names(explain.Steps)
	flags := cmd.Flags()
	flags.StringVar(&f.step, "step", "", "the step's `NAME`: "+strings.Join(steps, ", "))
	flags.StringVar(&f.pane, "pane", "", "the `NAME` of one of the step's tables, such as matrix, best or grid")
	flags.StringArrayVar(&f.selections, "select", nil,
		"`WHAT` to select: a cell, a pair such as A-B, 'cluster 2', 'row 3' or last")
	flags.StringArrayVar(&f.pins, "pin", nil,
		"compare with the source's own settings ('opening') or these ('now'), changed by any `NAME=VALUE`")
	flags.BoolVar(&f.byLabel, "by-label", false, "colour the cells by their labels")
	complete(cmd, "step", steps)
}

func (f *placeFlags) isGiven() bool {
	return f.step != "" || f.pane != "" || f.selections != nil || f.pins != nil || f.byLabel
}

// view returns the view that the flags ask for, at the given step if they name none.
func (f *placeFlags) view(ctx context.Context, w *model.Working, step *explain.Step) (view explain.View, err error) {
	if f.step != "" {
		if step, err = explain.ParseStep(f.step); err != nil {
			return view, fmt.Errorf("step: %w", err)
		}
	}
	view = explain.View{Working: w, Place: step.Start(), ByLabel: f.byLabel}
	if view.Comparison, err = compare(ctx, w, f.pins); err != nil {
		return view, fmt.Errorf("pin: %w", err)
	}
	if f.pane != "" {
		if view.Place, err = f.findPane(view); err != nil {
			return view, err
		}
	}
	for _, selection := range f.selections {
		if view.Place, err = view.Select(ctx, w, selection); err != nil {
			return view, fmt.Errorf("select: %w", err)
		}
	}
	return view, nil
}

// findPane looks for the pane on the view's step and, if the flags name no step, on the others.
func (f *placeFlags) findPane(view explain.View) (explain.Place, error) {
	pane, err := chooseFlag("pane", f.pane, view.Step.Panes(view))
	if err == nil {
		return view.In(pane), nil
	}
	if f.pane == explain.Compare.Name && view.Comparison == nil {
		return view.Place, errors.New("pane: compare needs two runs; give the other with --pin, as in --pin k=10")
	}
	for _, step := range explain.Steps {
		if pane, failure := choice.Find(f.pane, step.Panes(view)); failure == nil && f.step == "" {
			return step.Start().In(pane), nil
		}
	}
	for _, step := range explain.Steps {
		if pane := step.PaneNamed(f.pane); pane != nil && !slices.Contains(step.Panes(view), pane) {
			return view.Place, fmt.Errorf("pane: %s has nothing to show for this table; "+
				"it may need fewer cells, or a column that the table lacks", pane)
		}
	}
	return view.Place, err
}

// compare returns nil if nothing is pinned.
func compare(ctx context.Context, w *model.Working, texts []string) (*model.Comparison, error) {
	if texts == nil {
		return nil, nil
	}
	base := w.Source.DefaultSettings()
	if slices.Contains(texts, "now") {
		base = w.Settings
	}
	isBase := func(text string) bool { return text == "opening" || text == "now" }
	assignments, err := model.ParseAssignments(slices.DeleteFunc(slices.Clone(texts), isBase))
	if err == nil {
		assignments, err = table.WithClusterFiles(ctx, w.Source, assignments...)
	}
	if err != nil {
		return nil, err
	}
	settings, _, err := base.Assign(w.Source, assignments...)
	if err != nil {
		return nil, err
	}
	pinned, err := w.With(settings)
	if err != nil {
		return nil, err
	}
	return model.Compare(pinned, w), nil
}

// format is a form of output.
type format string

const (
	asText     format = "text"
	asMarkdown format = "markdown"
	asJSON     format = "json"
)

// addFormat adds --format, and returns a function that reads it. The first format is the default.
func addFormat(cmd *cobra.Command, formats ...format) func() (format, error) {
	names := choice.Names(formats)
	value := cmd.Flags().String("format", names[0], "the output's `FORMAT`: "+strings.Join(names, ", "))
	complete(cmd, "format", names)
	return func() (format, error) { return chooseFlag("format", *value, formats) }
}
