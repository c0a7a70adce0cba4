package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/ui/link"
	"snnlab/ui/report"
)

func (env *Env) worksheetCommand() *cobra.Command {
	var plan worksheet.Plan
	var folder, address string
	var topics []string
	var force bool
	cmd := &cobra.Command{
		Use:   "worksheet -o DIR",
		Short: "Write exercise sheets and their worked answers",
		Long: `worksheet writes, for each variant, an exercise sheet and a separate answer
key, as Markdown and as HTML to print. By default it uses k = 2, self,
union, jaccard and Manhattan distances, which keep the arithmetic small.`,
		Example: `  snnlab worksheet --seed 7 --variants 3 -o sheets
  snnlab worksheet --topics edges,weights --symmetrize mutual -o quiz`,
		Args: arguments(0, 0),
	}
	cmd.Flags().StringVarP(&folder, "output", "o", "", "the folder, `DIR`, to write into")
	seed := addSeed(cmd, "sheets")
	cmd.Flags().IntVar(&plan.Variants, "variants", 1, "write `N` different sheets")
	addTopics(cmd, &topics)
	cmd.Flags().IntVar(&plan.Cells, "cells", 6, "use `N` cells in each table")
	cmd.Flags().BoolVar(&force, "force", false, "replace files that exist")
	cmd.Flags().StringVar(&address, "link", "", "end each sheet with a link to the web page at this `URL`")
	addSettings(cmd, &plan.Settings, model.EdgeOption, model.PartitionOption, model.DimsOption)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if folder == "" {
			return errors.New("the sheets need a folder; pass -o DIR")
		}
		if plan.Topics, err = chooseTopics(topics, practice.Topics); err != nil {
			return err
		}
		if address != "" {
			if err := link.CheckAddress(address); err != nil {
				return fmt.Errorf("link: %w", err)
			}
		}
		plan.Seed = seed()
		return env.writeSheets(cmd.Context(), plan, folder, address, force)
	}
	return cmd
}

func addTopics(cmd *cobra.Command, topics *[]string) {
	names := choice.Names(practice.Topics)
	cmd.Flags().StringSliceVar(topics, "topics", nil, "the `TOPICS`, with commas: "+strings.Join(names, ", "))
	complete(cmd, "topics", names)
}

func (env *Env) writeSheets(ctx context.Context, plan worksheet.Plan, folder, address string, force bool) error {
	sheets, err := worksheet.Make(ctx, plan)
	if err != nil {
		return err
	}
	var files []report.File
	for _, sheet := range sheets {
		more, err := report.Worksheet(ctx, sheet, address)
		if err != nil {
			return err
		}
		files = append(files, more...)
	}
	if err := writeAll(ctx, folder, files, force); err != nil {
		return err
	}
	env.say(fmt.Sprintf("wrote %s with keys to %s, from seed %d", prose.Count(len(sheets), "sheet"), folder, plan.Seed))
	return nil
}
