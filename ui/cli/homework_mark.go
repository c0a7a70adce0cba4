//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"snnlab/lessons/homework"
	"snnlab/lessons/homework/inbox"
	"snnlab/model/parallel"
	"snnlab/ui/report"
)

const feedbackFolder = "feedback"

type markFlags struct {
	folder                 string
	noFollowThrough, force bool
}

func (env *Env) homeworkMarkCommand() *cobra.Command {
	var flags markFlags
	cmd := &cobra.Command{
		Use:   "mark DIR SUBMISSION... -o DIR",
		Short: "Mark what a class has handed in",
		Long: `mark takes the folder that "homework new" wrote, and then the submissions: files,
folders, zip archives, and tables with a row for each student. It writes a
gradebook, feedback for each student, a class report, and a list of what needs
a person.`,
		Example: "  snnlab homework mark week3 submissions.zip form.csv -o marks",
		Args:    arguments(2, math.MaxInt),
	}
	cmd.Flags().StringVarP(&flags.folder, "output", "o", "", "the folder, `DIR`, to write into")
	cmd.Flags().BoolVar(&flags.noFollowThrough, "no-follow-through", false,
		"give no point for an answer that follows correctly from a wrong one")
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace files that exist")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.folder == "" {
			return errors.New("the marks need a folder; pass -o DIR")
		}
		return env.markHomework(cmd.Context(), args[0], args[1:], flags)
	}
	return cmd
}

func (env *Env) markHomework(ctx context.Context, folder string, submissions []string, flags markFlags) error {
	h, err := readHomework(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s has no %s; give the folder that homework new wrote first", folder, homeworkFile)
	}
	if err != nil {
		return err
	}
	var class homework.Class
	var files []report.File
	err = env.withProgress(ctx, true, func(ctx context.Context) error {
		skipped := ownPaths(append(earlierMarks(submissions), folder, flags.folder)...)
		documents, err := inbox.Gather(ctx, submissions, skipped)
		if err == nil {
			class, err = h.Mark(ctx, documents, !flags.noFollowThrough)
		}
		if err == nil {
			files, err = markFiles(ctx, class)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := writeAll(ctx, flags.folder, files, flags.force); err != nil {
		return err
	}
	for _, g := range class.Grades {
		if g.Marks != nil || !flags.force {
			continue
		}
		// Feedback from an earlier run would now be wrong.
		if err := remove(flags.folder, feedbackName(g)); err != nil {
			return err
		}
	}
	env.say(report.ClassInBrief(class), "wrote the gradebook, the feedback and the report to "+flags.folder)
	return nil
}

// earlierMarks returns the folders among the submissions that mark has written.
func earlierMarks(submissions []string) (folders []string) {
	for _, root := range submissions {
		root, err := filepath.EvalSymlinks(root)
		if err != nil {
			continue // reading the submissions reports each failure
		}
		_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
			if filepath.Base(path) == report.MattersFile {
				folders = append(folders, filepath.Dir(path))
			}
			return nil
		})
	}
	return folders
}

// ownPaths returns what snnlab itself writes in some folders, which is no student's work.
func ownPaths(folders ...string) (paths []string) {
	for _, folder := range folders {
		for _, name := range []string{
			homeworkFile, sheetsFolder, keysFolder, feedbackFolder,
			report.GradebookFile, report.MattersFile, report.ClassFile,
		} {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

func feedbackName(g homework.Grade) string {
	return filepath.Join(feedbackFolder, g.FileName("feedback", ".html"))
}

func markFiles(ctx context.Context, class homework.Class) ([]report.File, error) {
	marked := slices.DeleteFunc(slices.Clone(class.Grades), func(g homework.Grade) bool { return g.Marks == nil })
	files := make([]report.File, len(marked))
	err := parallel.Each(ctx, "writing feedback", len(marked), func(ctx context.Context, _, i int) (err error) {
		files[i].Name = feedbackName(marked[i])
		files[i].Data, err = report.Feedback(ctx, marked[i])
		return err
	})
	gradebook, errOfGradebook := report.Gradebook(class)
	matters, errOfMatters := report.Matters(class)
	files = append([]report.File{gradebook, matters, report.ClassReport(class)}, files...)
	return files, errors.Join(err, errOfGradebook, errOfMatters)
}
