package cli

import (
	"github.com/spf13/cobra"

	"snnlab/lessons/practice"
	"snnlab/model/choice"
)

func (env *Env) practiceCommand() *cobra.Command {
	var show showFlags
	cmd := &cobra.Command{
		Use:   "practice [TOPIC]",
		Short: "Solve as many small problems as you like",
		Long: `practice gives small problems on one TOPIC, or on all of them in turn:
neighbors, edges, weights, modularity, louvain (one move), run (a whole run of
Louvain) and mistakes (find the mistake in a working).`,
		Example:   "  snnlab practice\n  snnlab practice weights --seed 7",
		Args:      arguments(0, 1),
		ValidArgs: choice.Names(practice.All),
	}
	show.add(cmd)
	seed := addSeed(cmd, "problems")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topics, err := chooseTopics(args, practice.All)
		if err != nil {
			return err
		}
		return env.play(cmd.Context(), practice.NewDeck(seed(), topics), 0, show, "practice")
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

// chooseTopics returns the named topics, or all of them if none is named.
func chooseTopics(names []string, all []*practice.Topic) (topics []*practice.Topic, err error) {
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		topic, err := chooseFlag("topic", name, all)
		if err != nil {
			return nil, err
		}
		topics = append(topics, topic)
	}
	return topics, nil
}
