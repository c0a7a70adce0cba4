package cli

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"snnlab/lessons/course"
	"snnlab/lessons/practice"
	"snnlab/model"
	"snnlab/ui/report"
	"snnlab/ui/tui"
)

func (env *Env) lessonCommand() *cobra.Command {
	var start tui.Start
	var plain, verify bool
	cmd := &cobra.Command{
		Use:   "lesson [NAME | FILE]",
		Short: "List the lessons, or take one",
		Example: `  snnlab lesson
  snnlab lesson six-point --present
  snnlab lesson my-lesson.yaml --verify`,
		Args: arguments(0, 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, entry := range course.List() {
				names = append(names, cobra.CompletionWithDesc(entry.Name, entry.Title))
			}
			return names, cobra.ShellCompDirectiveDefault
		},
	}
	addShowFlags(cmd, &start.Present, &plain)
	cmd.Flags().IntVar(&start.Screen, "screen", 0, "start at screen `N`, not where you stopped")
	cmd.Flags().BoolVar(&verify, "verify", false, "check the lesson for mistakes, and do not start it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return env.listLessons()
		}
		lesson, err := course.Open(cmd.Context(), args[0])
		switch {
		case err != nil:
			return err
		case start.Screen < 0 || start.Screen > lesson.Len():
			return fmt.Errorf("screen runs from 1 to %d in this lesson", lesson.Len())
		case verify:
			_, err := fmt.Fprintf(env.Out, "%s: %d screens, and every claim holds.\n", lesson.Title(), lesson.Len())
			return err
		case plain:
			return env.plainLesson(cmd.Context(), lesson, start.Screen)
		case start.Present && start.Screen == 0:
			start.Screen = 1 // a class starts at the beginning, wherever the last one stopped
		}
		start.Deck = lesson
		return env.interact(cmd.Context(), start, "snnlab lesson "+args[0]+" --plain, or snnlab explain")
	}
	return cmd
}

func (env *Env) listLessons() error {
	list := tabwriter.NewWriter(env.Out, 0, 0, 2, ' ', 0)
	for _, entry := range course.List() {
		record, err := env.Store.Load(entry.Key)
		if err != nil {
			env.say(err.Error())
		}
		status := ""
		if record.Done {
			status = " (done)"
		} else if record.Screen > 0 {
			status = fmt.Sprintf(" (at %d of %d)", record.Screen+1, entry.Screens)
		}
		_, _ = fmt.Fprintf(list, "%s\t%s%s\t%s\n", entry.Name, entry.Title, status, entry.About) // Flush reports any failure
	}
	_, _ = fmt.Fprint(list, "\nTake one with: snnlab lesson NAME\n")
	return list.Flush()
}

func (env *Env) plainLesson(ctx context.Context, lesson *course.Lesson, screen int) error {
	record, err := env.Store.Load(lesson.Entry.Key)
	if err != nil {
		env.say(err.Error())
	}
	if screen == 0 {
		screen = record.Screen + 1
	}
	player, warned := course.NewPlayer(lesson, screen-1), false
	plain := report.Plain{Player: player, ASCII: env.ascii, Moved: func() {
		if err := env.Store.Save(lesson.Entry.Key, player.Bookmark(), player.Finished()); err != nil && !warned {
			env.say(err.Error())
			warned = true
		}
	}}
	return plain.Run(ctx, env.In, env.Out)
}

func (env *Env) practiceCommand() *cobra.Command {
	var start tui.Start
	var plain bool
	cmd := &cobra.Command{
		Use:       "practice [TOPIC]",
		Short:     "Work endless small problems",
		Long:      "practice sets small problems on one TOPIC, or on all of them in turn:\nneighbors, edges, weights, modularity and louvain.",
		Example:   "  snnlab practice\n  snnlab practice weights --seed 7",
		Args:      arguments(0, 1),
		ValidArgs: model.Names(practice.Topics),
	}
	addShowFlags(cmd, &start.Present, &plain)
	seed := addSeed(cmd, "problems")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topics, err := chooseTopics(args)
		if err != nil {
			return err
		}
		start.Deck = practice.NewSession(seed(), topics)
		if plain {
			session := report.Plain{Player: course.NewPlayer(start.Deck, 0), ASCII: env.ascii, Moved: func() {}}
			return session.Run(cmd.Context(), env.In, env.Out)
		}
		return env.interact(cmd.Context(), start, "snnlab practice --plain, or snnlab explain")
	}
	return cmd
}

// addSeed adds --seed, and returns a function that gives it, or else a short random one.
func addSeed(cmd *cobra.Command, things string) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "the same `N` gives the same "+things)
	return func() uint64 {
		if !cmd.Flags().Changed("seed") {
			return practice.AnySeed()
		}
		return *seed
	}
}

func chooseTopics(names []string) (topics []practice.Topic, err error) {
	if len(names) == 0 {
		return practice.Topics, nil
	}
	for _, name := range names {
		topic, err := model.Choose(name, practice.Topics)
		if err != nil {
			return nil, fmt.Errorf("topic: %w", err)
		}
		topics = append(topics, topic)
	}
	return topics, nil
}
