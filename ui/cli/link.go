package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"snnlab/lessons/examples"
	"snnlab/ui/link"
	"snnlab/ui/tui"
)

// Follow runs the command in a link of the web page, which may only open a view. It returns that view, or nil if
// the command has run in plain mode, on the environment's streams.
func Follow(ctx context.Context, env Env, command link.Command) (start *tui.Start, err error) {
	env.isLink = true
	env.show = func(_ context.Context, s tui.Start) error {
		start = &s
		return nil
	}
	root := env.viewCommands()
	root.CompletionOptions.DisableDefaultCmd = true
	isView := false // and not one of Cobra's own commands, such as help
	root.PersistentPreRunE = func(cmd *cobra.Command, args []string) error {
		isView = cmd.RunE != nil
		if cmd != root || len(args) == 0 {
			return nil
		}
		env.In = strings.NewReader(command.Input)
		return checkLinkedSource(args[0], command.Input)
	}
	root.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 1 {
			return errNoView(strings.Join(args, " "))
		}
		return nil
	}
	root.SetArgs(append([]string{}, command.Arguments...))
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return err })
	if err = root.ExecuteContext(ctx); err == nil && !isView {
		err = errNoView(strings.Join(command.Arguments, " "))
	}
	return start, err
}

func checkLinkedSource(name, input string) error {
	switch {
	case name == "-" && input == "":
		return errors.New("the link has lost its table; copy all of it again")
	case name == "-" || examples.IsBuiltIn(name):
		return nil
	}
	return errNoView(name)
}

func errNoView(what string) error {
	return fmt.Errorf("%q is not a view; a link opens a lesson, practice, a worksheet's code or one of %s",
		what, strings.Join(examples.Names(), ", "))
}
