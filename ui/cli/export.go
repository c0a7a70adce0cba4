package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/set"
	"snnlab/model/table"
	"snnlab/ui/picture"
	"snnlab/ui/report"
)

// export is one thing that can be exported.
type export struct {
	name    string
	ending  string                                      // of its file
	prepare func(context.Context, *model.Working) error // the slow part, whose progress is shown
	write   func(context.Context, io.Writer, *model.Working) error
	notes   []noteWriter // what the file itself cannot say
}

func (e export) String() string { return e.name }

type noteWriter func(context.Context, *model.Working) ([]string, error)

const figureName = "figure"

// exports lists everything that can be exported. The flags say which figure.
func exports(place *placeFlags) []export {
	graph, clusters := preparing(model.GraphStage), preparing(model.ClustersStage)
	drawing := &figure{place: place}
	return []export{
		{"edges", ".csv", graph, report.Edges, []noteWriter{explain.Caveats, noteLoneCells, noteCredit}},
		{"matrix", ".csv", graph, report.Matrix, []noteWriter{explain.Caveats, noteCredit}},
		{"clusters", ".csv", clusters, report.Clusters, []noteWriter{explain.Caveats, noteCredit}},
		{figureName, ".svg", drawing.prepare, drawing.write, []noteWriter{explain.Caveats}},
		{"r", ".R", clusters, report.R.Script, []noteWriter{explain.Caveats}},
		{"python", ".py", clusters, report.Python.Script, []noteWriter{explain.Caveats}},
		{"table", ".csv", preparing(), writeTable, []noteWriter{noteCredit}},
	}
}

type exportFlags struct {
	source sourceFlags
	place  placeFlags
	path   string
	force  bool
}

func (env *Env) exportCommand() *cobra.Command {
	var flags exportFlags
	all := exports(&flags.place)
	cmd := &cobra.Command{
		Use:   "export " + strings.Join(choice.Names(all), "|") + " SOURCE",
		Short: "Write CSV, an SVG figure, or a script for the real packages",
		Example: `  snnlab export clusters pbmc --dims 10 -o clusters.csv
  snnlab export figure six-point --step weights -o weights.svg
  snnlab export r six-point -o six-point.R`,
		Args: arguments(2, 2),
	}
	flags.source.add(cmd)
	flags.place.add(cmd)
	cmd.Flags().StringVarP(&flags.path, "output", "o", "", "write to `FILE`, not to standard output")
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace the file if it exists")
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return choice.Names(all), cobra.ShellCompDirectiveNoFileComp
		}
		return completeSource(cmd, args, typed)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := chooseFlag("export", args[0], all)
		if err != nil {
			return err
		}
		return env.export(cmd.Context(), e, args[1], &flags)
	}
	return cmd
}

func (env *Env) export(ctx context.Context, e export, name string, flags *exportFlags) error {
	if ending, isUnwritten := table.UnwrittenEnding(flags.path); isUnwritten {
		return fmt.Errorf("export %s writes no %s file; end its name in %s", e, ending, e.ending)
	}
	if e.name != figureName && flags.place.isGiven() {
		return fmt.Errorf("--step, --pane, --select, --pin and --by-label choose a figure, "+
			"and do not change export %s; leave them out", e)
	}
	if err := refuseTakenFile(flags.path, flags.force); err != nil {
		return err
	}
	o, err := flags.source.open(ctx, env, name, e.prepare)
	if err != nil {
		return err
	}
	messages := append(o.reading(), o.notes...)
	for _, writeNotes := range e.notes {
		notes, err := writeNotes(ctx, o.Working)
		if err != nil {
			return err
		}
		messages = append(messages, notes...)
	}
	err = env.output(ctx, flags.path, flags.force, func(out io.Writer) error { return e.write(ctx, out, o.Working) })
	if err == nil { // a failure gives one message and no more
		env.say(messages...)
	}
	return err
}

func writeTable(_ context.Context, out io.Writer, w *model.Working) error {
	return table.Write(out, w.Source)
}

// figure is the picture that the flags ask for.
type figure struct {
	place *placeFlags
	page  explain.Page // set by prepare
}

func (f *figure) prepare(ctx context.Context, w *model.Working) error {
	view, err := f.place.view(ctx, w, explain.Modularity)
	if err != nil {
		return err
	}
	view.FullNames = true
	view.NoCursor = f.place.selections == nil
	if view.Step == explain.Louvain && view.NoCursor && view.Pane != explain.Best {
		view.Place = view.AtLastRow() // the result, not the first visit
	}
	f.page, err = explain.Open(ctx, view)
	return err
}

func (f *figure) write(_ context.Context, out io.Writer, w *model.Working) error {
	_, err := io.WriteString(out, picture.Slide(f.page, w))
	return err
}

func noteLoneCells(ctx context.Context, w *model.Working) ([]string, error) {
	built, err := model.GraphStage.Get(ctx, w)
	if err != nil {
		return nil, err
	}
	alone := slices.DeleteFunc(set.UpTo(w.Len()), func(i int) bool { return !built.Graph.IsAlone(i) })
	if len(alone) == 0 {
		return nil, nil
	}
	return []string{fmt.Sprintf("no edge, and so no row, for %s; export matrix and export clusters list every cell",
		explain.NewNames(w.Source, true).CellList(alone))}, nil
}

func noteCredit(_ context.Context, w *model.Working) ([]string, error) {
	if credit := w.Source.Credit.String(); credit != "" {
		return []string{credit}, nil
	}
	return nil, nil
}
