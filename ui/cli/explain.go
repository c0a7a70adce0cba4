package cli

import (
	"context"
	"errors"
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
	chooseFormat := addFormat(cmd, asText, asMarkdown, asJSON)
	isFull := cmd.Flags().Bool("full", false, "in JSON, write every candidate with its sets, also above 1,000 cells")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		form, err := chooseFormat()
		if err != nil {
			return err
		}
		if *isFull && form != asJSON {
			return errors.New("--full is about JSON; add --format json")
		}
		return env.explain(cmd.Context(), args[0], &source, &place, form, *isFull)
	}
	return cmd
}

func (env *Env) explain(
	ctx context.Context, name string, source *sourceFlags, place *placeFlags, form format, isFull bool,
) error {
	e := report.Explanation{Steps: explain.Steps, Selected: place.selections != nil, ASCII: env.ascii}
	o, err := source.open(ctx, env, name, func(ctx context.Context, w *model.Working) (err error) {
		if e.View, err = place.view(ctx, w, explain.FirstStep(w.Source)); err != nil {
			return err
		}
		if place.step != "" || e.View.Step != explain.FirstStep(w.Source) {
			e.Steps = []*explain.Step{e.View.Step}
		}
		if form == asJSON {
			return w.Prepare(ctx, report.JSONStages...)
		}
		return w.Prepare(ctx, e.Stages()...)
	})
	if err != nil {
		return err
	}
	env.say(o.notes...)
	if form != asJSON {
		env.say(explain.PackageCaveats(o.Solved())...)
	}
	return env.print(ctx, func(out io.Writer) error {
		switch form {
		case asMarkdown:
			return e.Markdown(ctx, out)
		case asJSON:
			caveats, err := explain.Caveats(ctx, o.Working)
			if err != nil {
				return err
			}
			return report.JSON(ctx, out, o.Working, append(o.notes, caveats...), isFull)
		case asText:
		}
		return e.Text(ctx, out)
	})
}
