package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/tui"
)

// holdsTerminal tells Main to give a signal time to restore the terminal and keep unsaved work.
var holdsTerminal atomic.Bool

func (env *Env) walkCommand() *cobra.Command {
	var source sourceFlags
	var place placeFlags
	var pins []string
	var hide, present, plain bool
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
  snnlab check five-cell 'w(A,B) = 1/3'    mark a hand calculation`,
		Args: arguments(0, 1),
	}
	source.add(cmd)
	place.add(cmd)
	cmd.Flags().StringArrayVar(&pins, "pin", nil, "compare with the opening settings changed by `NAME=VALUE`, or with 'opening'")
	cmd.Flags().BoolVar(&hide, "hide", false, "hide the results until z is pressed")
	addShowFlags(cmd, &present, &plain)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		start := tui.Start{Present: present}
		switch {
		case len(args) == 0 && (source.settings != nil || place.step != "" || place.selections != nil):
			return errors.New("settings and steps need a source; name one, as in: snnlab five-cell -k 3")
		case len(args) == 0 && plain:
			return env.listLessons()
		case len(args) == 0:
			return env.interact(cmd.Context(), start, "snnlab explain five-cell")
		case plain:
			return env.explain(cmd.Context(), args[0], &source, &place, "text")
		}
		w, err := source.open(cmd.Context(), env, args[0], needing(0))
		if err != nil {
			return err
		}
		view, err := place.view(w, explain.FirstStep(w.Source))
		if err != nil {
			return err
		}
		if start.Pinned, err = pin(w, pins); err != nil {
			return fmt.Errorf("pin: %w", err)
		}
		view.Hide, start.View, start.Notes, start.Unsaved = hide, &view, source.notes, args[0] == "-"
		start.Input, _ = source.kind() // open has checked it
		return env.interact(cmd.Context(), start, "snnlab explain "+args[0])
	}
	return cmd
}

func addShowFlags(cmd *cobra.Command, present, plain *bool) {
	cmd.Flags().BoolVar(present, "present", false, "use the layout for a projector")
	cmd.Flags().BoolVar(plain, "plain", false, "go line by line, with no drawing, for a screen reader")
}

func pin(w *model.Working, texts []string) (*model.Working, error) {
	if texts == nil {
		return nil, nil
	}
	assignments, err := model.ParseAssignments(slices.DeleteFunc(texts, func(text string) bool { return text == "opening" }))
	if err != nil {
		return nil, err
	}
	settings, _, err := w.Source.DefaultSettings().Assign(w.Source, assignments...)
	if err != nil {
		return nil, err
	}
	return w.With(settings)
}

// interact runs the terminal program, or says what to use where there is no terminal.
func (env *Env) interact(ctx context.Context, start tui.Start, instead string) error {
	if !isTerminal(env.Out) || os.Getenv("TERM") == "dumb" {
		return fmt.Errorf("this needs a terminal; without one, try: %s", instead)
	}
	holdsTerminal.Store(true)
	start.Store, start.ASCII = env.Store, env.ascii
	return tui.Run(ctx, start, env.Err)
}

func (env *Env) print(ctx context.Context, write func(io.Writer)) error {
	return env.output(ctx, "", false, func(w io.Writer) error {
		write(w)
		return nil
	})
}
