package cli

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"snnlab/lessons/course"
	"snnlab/lessons/session"
	"snnlab/ui/plain"
	"snnlab/ui/tui"
)

type lessonFlags struct {
	showFlags
	screen int
	verify bool
}

func (env *Env) lessonCommand() *cobra.Command {
	var flags lessonFlags
	cmd := &cobra.Command{
		Use:   "lesson [NAME | FILE]",
		Short: "List the lessons, or take one",
		Example: `  snnlab lesson
  snnlab lesson six-point --present
  snnlab lesson my-lesson.yaml --verify`,
		Args:              arguments(0, 1),
		ValidArgsFunction: completeLesson,
	}
	flags.add(cmd)
	cmd.Flags().IntVar(&flags.screen, "screen", 0, "start at screen `N`, not where you stopped")
	cmd.Flags().BoolVar(&flags.verify, "verify", false, "check the lesson for mistakes, and do not start it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case env.isLink && flags.verify:
			return errNoView("--verify")
		case len(args) > 0:
			return env.lesson(cmd.Context(), args[0], flags)
		case env.isLink && !flags.plain:
			return env.interact(cmd.Context(), tui.Start{}, flags.showFlags, "")
		}
		return env.listLessons()
	}
	return cmd
}

func completeLesson(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	entries, err := course.List()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	for _, entry := range entries {
		names = append(names, cobra.CompletionWithDesc(entry.Name, entry.Title))
	}
	return names, cobra.ShellCompDirectiveDefault
}

func (env *Env) lesson(ctx context.Context, name string, flags lessonFlags) error {
	open := env.Shelf.Open
	if flags.verify {
		open = env.verifyLesson
	}
	lesson, err := open(ctx, name)
	switch {
	case err != nil:
		return err
	case flags.screen < 0:
		return fmt.Errorf("screen runs from 1 to %d in this lesson", lesson.Len())
	case flags.verify:
		_, err := fmt.Fprintf(env.Out, "%s: %d screens, and every claim holds.\n", lesson.Title(), lesson.Len())
		return err
	case flags.present && !flags.plain && flags.screen == 0:
		flags.screen = 1 // a class starts at the beginning, wherever the last one stopped
	}
	return env.play(ctx, lesson, flags.screen, flags.showFlags, "lesson "+name)
}

// verifyLesson writes each of a lesson's mistakes on a line of its own, and leaves the last as the error.
func (env *Env) verifyLesson(ctx context.Context, name string) (*course.Lesson, error) {
	lesson, mistakes := course.Verify(ctx, name)
	if mistakes == nil {
		for _, note := range lesson.Notes {
			env.say(name + ": " + note)
		}
		return lesson, nil
	}
	last := len(mistakes) - 1
	for _, mistake := range mistakes[:last] {
		env.warn(mistake)
	}
	return nil, mistakes[last]
}

// play takes the learner through a deck. The command is the one that opened it.
func (env *Env) play(ctx context.Context, deck course.Deck, screen int, show showFlags, command string) error {
	instead := "snnlab " + command + " --plain, or snnlab explain"
	if !show.plain && !env.isLink { // the terminal shows a spinner while the screen is worked out
		return env.interact(ctx, tui.Start{Deck: deck, Screen: screen}, show, instead)
	}
	lesson, err := session.Open(ctx, deck, screen, env.Store)
	if err != nil {
		return err
	}
	if show.plain {
		return plain.Run(ctx, lesson, plain.Options{In: env.In, Out: env.Out, ASCII: env.ascii, Warn: env.warn})
	}
	return env.interact(ctx, tui.Start{Lesson: lesson}, show, instead)
}

func (env *Env) listLessons() error {
	if env.isLink { // the page lists them itself, as links
		return nil
	}
	entries, err := env.Shelf.List()
	if err != nil {
		return err
	}
	var rows strings.Builder
	for at, entry := range entries {
		if entry.IsOptional && !entries[at-1].IsOptional {
			rows.WriteString("\nOptional:\n")
		}
		record, err := env.Store.Load(entry.Key)
		if err != nil {
			env.warn(err)
		}
		var status string
		switch {
		case record.Done && len(record.Revealed) > 0:
			status = fmt.Sprintf(" (done, %d only revealed)", len(record.Revealed))
		case record.Done:
			status = " (done)"
		case record.Screen > 0:
			status = fmt.Sprintf(" (at %d of %d)", min(record.Screen+1, entry.Screens), entry.Screens)
		}
		fmt.Fprintf(&rows, "%s\t%s%s\t%s\n", entry.Name, entry.Title, status, entry.About)
	}
	list := tabwriter.NewWriter(env.Out, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprintf(list, "%s\nTake one with: snnlab lesson NAME\n", &rows); err != nil {
		return err
	}
	return list.Flush()
}
