package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/table"
	"snnlab/ui/tui"
)

type walkFlags struct {
	source sourceFlags
	place  placeFlags
	show   showFlags
	hide   bool
}

func (env *Env) walkCommand() *cobra.Command {
	var flags walkFlags
	cmd := &cobra.Command{
		Use:   "snnlab [SOURCE]",
		Short: "Learn how single-cell tools turn distances into clusters",
		Long: `snnlab teaches how single-cell tools turn distances into clusters: nearest
neighbors, symmetrization, shared-neighbor weights, modularity and Louvain.

With no SOURCE it opens the menu. With one, it opens the eight-step walk on it.
SOURCE is five-cell, six-point, pbmc, a worksheet's code, a file, or - for
standard input.`,
		Example: `  snnlab                                   the menu; Enter starts the course
  snnlab six-point --step weights          the walk, at one step
  snnlab my-table.csv --preset seurat      your own table, as Seurat sees it
  snnlab explain five-cell -k 3            the whole working, printed
  snnlab check five-cell "w(A,B) = 1/3"    mark a hand calculation`,
		Args: arguments(0, 1),
	}
	flags.source.add(cmd)
	flags.place.add(cmd)
	cmd.Flags().BoolVar(&flags.hide, "hide", false, "hide the results until z is pressed")
	flags.show.add(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return env.menu(cmd.Context(), &flags)
		}
		return env.walk(cmd.Context(), args[0], &flags)
	}
	return cmd
}

// needSource reports whether a flag was given that only the walk can use.
func (f *walkFlags) needSource() bool {
	setsSource := f.source.settings != nil || f.source.reading != table.Options{}
	return setsSource || f.place.isGiven() || f.hide
}

func (env *Env) menu(ctx context.Context, flags *walkFlags) error {
	switch {
	case flags.needSource():
		return errors.New("settings and steps need a source; name one, as in: snnlab five-cell -k 3")
	case flags.show.plain:
		return env.listLessons()
	}
	return env.interact(ctx, tui.Start{}, flags.show, "snnlab explain five-cell")
}

func (env *Env) walk(ctx context.Context, name string, flags *walkFlags) error {
	if flags.show.plain {
		return env.explain(ctx, name, &flags.source, &flags.place, asText, false)
	}
	isLinked := name == "-" && env.isLink // the link keeps its table
	start := tui.Start{Options: flags.source.reading, Unsaved: name == "-" && !isLinked}
	o, err := flags.source.open(ctx, env, name, preparing())
	q, isQuestion := errors.AsType[*table.Question](err)
	unfinished := tui.Unfinished(err)
	switch {
	case err == nil:
		if isLinked {
			o.Source.Name = "linked table"
		}
		start.Walk, err = flags.walkOn(ctx, o)
	case env.show == nil: // there is no screen on which to ask, so the error stands
	case unfinished != nil && name != "-":
		start.Unfinished, err = unfinished, nil
	case isQuestion:
		start.Question, err = q, nil
		start.Open = func(source *model.Source) (*tui.Walk, error) { return flags.walkOnSource(ctx, source) }
	}
	if err != nil {
		return err
	}
	return env.interact(ctx, start, flags.show, "snnlab explain "+name)
}

func (f *walkFlags) walkOnSource(ctx context.Context, source *model.Source) (*tui.Walk, error) {
	o, err := f.source.start(ctx, source)
	if err != nil {
		return nil, err
	}
	return f.walkOn(ctx, o)
}

func (f *walkFlags) walkOn(ctx context.Context, o opened) (*tui.Walk, error) {
	view, err := f.place.view(ctx, o.Working, explain.FirstStep(o.Source))
	if err != nil {
		return nil, err
	}
	view.Hide = f.hide
	walk := &tui.Walk{
		View:        view,
		Notes:       slices.Concat(o.notes, explain.DiagonalCaveats(o.Working), explain.SearchCaveats(o.Working)),
		SaysReading: o.reading() != nil,
	}
	if view.Comparison != nil {
		walk.Pinned, walk.View.Comparison = view.Comparison.Pinned, nil
	}
	return walk, nil
}

// showFlags say how to show a walk or a lesson.
type showFlags struct {
	present, plain bool
	pictures       pictureKind
}

// pictureKind is the value of --pictures.
type pictureKind string

const (
	autoPictures pictureKind = "auto"
	textPictures pictureKind = "text"
)

func (k *pictureKind) String() string { return string(*k) }
func (k *pictureKind) Type() string   { return "KIND" }

func (k *pictureKind) Set(text string) (err error) {
	*k, err = choice.Find(text, []pictureKind{autoPictures, textPictures})
	return err
}

func (f *showFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.present, "present", false, "use the layout for a projector")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "go line by line, with no drawing, for a screen reader")
	f.pictures = autoPictures
	cmd.Flags().Var(&f.pictures, "pictures", "auto draws images if the terminal can; text never does")
}

// interact runs the terminal program, or says what to use where there is no terminal.
func (env *Env) interact(ctx context.Context, start tui.Start, show showFlags, instead string) error {
	if env.show == nil {
		return fmt.Errorf("this needs a terminal; without one, try: %s", instead)
	}
	start.Store = env.Store
	start.ASCII, start.Present, start.TextPictures = env.ascii, show.present, show.pictures == textPictures
	return env.show(ctx, start)
}
