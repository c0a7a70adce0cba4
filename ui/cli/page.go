package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snnlab/lessons/course"
	"snnlab/lessons/prose"
	"snnlab/ui/web"
)

func (env *Env) pageCommand() *cobra.Command {
	var lessons []string
	var path string
	var force bool
	cmd := &cobra.Command{
		Use:   "page PAGE --lesson FILE... -o FILE",
		Short: "Add your own lessons to the web page",
		Long: `page copies snnlab.html with your lessons inside, and with the tables that they
read. They come first in its menu. A lesson replaces one of the same file name.`,
		Example: "  snnlab page snnlab.html --lesson week1.yaml week2.yaml -o class.html",
		Args:    arguments(1, web.MaxLessons+1),
	}
	cmd.Flags().StringArrayVar(&lessons, "lesson", nil, "a lesson `FILE`; more can follow it")
	cmd.Flags().StringVarP(&path, "output", "o", "", "the new page's `FILE`")
	cmd.Flags().BoolVar(&force, "force", false, "replace the file if it exists")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case lessons == nil:
			return errors.New("there is no lesson to add; pass --lesson FILE")
		case path == "":
			return errors.New("the new page needs a name; pass -o FILE")
		}
		if err := refuseTakenFile(path, force); err != nil {
			return err
		}
		return env.addLessons(cmd.Context(), args[0], slices.Concat(lessons, args[1:]), path)
	}
	return cmd
}

func (env *Env) addLessons(ctx context.Context, from string, files []string, to string) error {
	page, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	var shelf course.Shelf
	for _, file := range files {
		lesson, err := course.Pack(ctx, file)
		if err != nil {
			return err
		}
		shelf = append(shelf, lesson)
	}
	if page, err = web.WithLessons(page, shelf); err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	err = env.output(ctx, to, true, func(out io.Writer) error {
		_, err := out.Write(page)
		return err
	})
	if err == nil {
		env.say(fmt.Sprintf("wrote %s, with %s added", to, prose.Count(len(shelf), "lesson")))
	}
	return err
}
