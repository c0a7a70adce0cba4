package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"snnlab/lessons/explain"
	"snnlab/model"
	"snnlab/ui/report"
)

func (env *Env) explainCommand() *cobra.Command {
	var source sourceFlags
	var place placeFlags
	cmd := &cobra.Command{
		Use:   "explain SOURCE",
		Short: "Print the working, step by step",
		Example: `  snnlab explain five-cell
  snnlab explain six-point --step weights --select 4-5
  snnlab explain my-table.csv --preset seurat --format json`,
		Args: arguments(1, 1),
	}
	source.add(cmd)
	place.add(cmd)
	chooseFormat := addFormat(cmd, "text", "markdown", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := chooseFormat()
		if err != nil {
			return err
		}
		return env.explain(cmd.Context(), args[0], &source, &place, format)
	}
	return cmd
}

func (env *Env) explain(ctx context.Context, name string, source *sourceFlags, place *placeFlags, format string) error {
	e := report.Explanation{Selected: place.selections != nil, ASCII: env.ascii}
	w, err := source.open(ctx, env, name, func(w *model.Working) (stages model.Stages, err error) {
		if e.View, err = place.view(w, explain.FirstStep(w.Source)); format == "json" {
			return report.JSONStages, err
		}
		for step := range explain.StepCount {
			if place.step == "" || step == e.View.Step {
				e.Steps, stages = append(e.Steps, step), stages|step.Needs()|step.Extras(w)
			}
		}
		return stages, err
	})
	if err != nil {
		return err
	}
	source.report(env, w.Source, false)
	return env.print(ctx, map[string]func(io.Writer){
		"text": e.Text, "markdown": e.Markdown, "json": func(out io.Writer) { report.JSON(out, w, append(source.notes, explain.Caveats(w)...)) },
	}[format])
}
