package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/practice"
	"snnlab/lessons/prose"
	"snnlab/lessons/worksheet"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/disk"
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
	cmd.Flags().StringSliceVar(&topics, "topics", nil,
		"the `TOPICS`, with commas: "+strings.Join(choice.Names(practice.Topics), ", "))
	cmd.Flags().IntVar(&plan.Cells, "cells", 6, "use `N` cells in each table")
	cmd.Flags().BoolVar(&force, "force", false, "replace files that exist")
	cmd.Flags().StringVar(&address, "link", "", "end each sheet with a link to the web page at this `URL`")
	complete(cmd, "topics", choice.Names(practice.Topics))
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
	if err := writeAll(folder, files, force); err != nil {
		return err
	}
	env.say(fmt.Sprintf("wrote %s with keys to %s, from seed %d", prose.Count(len(sheets), "sheet"), folder, plan.Seed))
	return nil
}

// writeAll writes no file unless it may write them all, so that old sheets never
// end up beside new keys.
func writeAll(folder string, files []report.File, force bool) error {
	for _, file := range files {
		if path := filepath.Join(folder, file.Name); !force && disk.IsTaken(path) {
			return fmt.Errorf("%s exists; choose another folder, or pass --force to replace its sheets", path)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, file := range files {
		err := disk.Write(filepath.Join(folder, file.Name), force, func(w io.Writer) error {
			_, err := w.Write(file.Data)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
