package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/model/disk"
	"snnlab/model/table"
	"snnlab/ui/draw"
	"snnlab/ui/report"
)

// export is one thing that can be exported.
type export struct {
	name  string
	needs model.Stages
	write func(io.Writer, *model.Working) error
}

var exports = []export{
	{"edges", model.StageGraph, report.Edges},
	{"matrix", model.StageGraph, report.Matrix},
	{"clusters", model.StageClusters, report.Clusters},
	{"figure", 0, nil}, // it depends on the step
	{"r", model.StageClusters, report.R.Script},
	{"python", model.StageClusters, report.Python.Script},
	{"table", 0, func(out io.Writer, w *model.Working) error { return table.Write(out, w.Source) }},
}

func (env *Env) exportCommand() *cobra.Command {
	var source sourceFlags
	var place placeFlags
	var path string
	var force bool
	byName, names := map[string]export{}, []string{}
	for _, e := range exports {
		byName[e.name], names = e, append(names, e.name)
	}
	cmd := &cobra.Command{
		Use:   "export " + strings.Join(names, "|") + " SOURCE",
		Short: "Write CSV, an SVG figure, or a script for the real packages",
		Example: `  snnlab export clusters pbmc --dims 10 -o clusters.csv
  snnlab export figure six-point --step weights -o weights.svg
  snnlab export r six-point -o six-point.R`,
		Args: arguments(2, 2),
	}
	source.add(cmd)
	place.add(cmd)
	cmd.Flags().StringVarP(&path, "output", "o", "", "write to `FILE`, not to standard output")
	cmd.Flags().BoolVar(&force, "force", false, "replace the file if it exists")
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return names, cobra.ShellCompDirectiveNoFileComp
		}
		return completeSource(cmd, args, typed)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := model.Choose(args[0], names)
		if err != nil {
			return fmt.Errorf("export: %w", err)
		}
		if !force && disk.IsTaken(path) {
			return fmt.Errorf("%s exists; choose another name, or pass --force to replace it", path)
		}
		e, need := byName[name], needing(byName[name].needs)
		if e.write == nil {
			need, e.write = figure(&place)
		}
		w, err := source.open(cmd.Context(), env, args[1], need)
		if err != nil {
			return err
		}
		if err := env.output(cmd.Context(), path, force, func(out io.Writer) error { return e.write(out, w) }); err != nil {
			return err
		}
		source.notes = append(source.notes, exportNotes(name, w)...)
		source.report(env, w.Source, true)
		return nil
	}
	return cmd
}

func figure(place *placeFlags) (need func(*model.Working) (model.Stages, error), write func(io.Writer, *model.Working) error) {
	var view explain.View
	need = func(w *model.Working) (stages model.Stages, err error) {
		view, err = place.view(w, explain.Modularity)
		return view.Step.Needs() | view.Step.Extras(w), err
	}
	write = func(out io.Writer, w *model.Working) error {
		if view.Step == explain.Louvain && place.selections == nil && view.Pane != "best" {
			view.Place, _ = view.Select(w.Source, "last") // the result, not the first visit
		}
		view.FullNames, view.NoCursor = true, place.selections == nil
		_, err := io.WriteString(out, draw.SVG(explain.Open(view), draw.SlideWidth, view.Step.String()+": "+explain.Summary(w), w.Source.Credit))
		return err
	}
	return need, write
}

// exportNotes says what a CSV file cannot.
func exportNotes(name string, w *model.Working) (notes []string) {
	if name != "table" {
		notes = explain.Caveats(w)
	}
	if name == "edges" {
		var alone []int
		for i := range w.Len() {
			if w.Graph().IsAlone(i) {
				alone = append(alone, i)
			}
		}
		if alone != nil {
			notes = append(notes, "no edge, and so no row, for "+explain.NewNames(w.Source, true).Cells(alone)+"; export matrix and export clusters list every cell")
		}
	}
	if isCSV := name != "figure" && name != "r" && name != "python"; isCSV && w.Source.Credit != "" {
		notes = append(notes, w.Source.Credit)
	}
	return notes
}
