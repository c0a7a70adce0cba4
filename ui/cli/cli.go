// Package cli is the command line: its commands, flags and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/theme"
	"snnlab/ui/tui"
)

// Exit statuses.
const (
	exitDone        = 0
	exitWrong       = 1
	exitUnusable    = 2
	exitInterrupted = 130
)

// errWrong ends a check that has reported a wrong answer.
var errWrong = errors.New("an answer is wrong")

// Env is the outside world of one run.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Store    progress.Store
	Shelf    course.Shelf
	Version  string // "" to take it from the build

	ascii  bool
	isLink bool                                   // the command comes from a link of the web page
	show   func(context.Context, tui.Start) error // nil where there is no screen
}

// say writes messages to standard error.
func (env *Env) say(messages ...string) {
	for _, message := range messages {
		env.writeErr("snnlab: " + message)
	}
}

func (env *Env) writeErr(line string) {
	look := theme.Theme{ASCII: env.ascii}
	// If this fails, there is nowhere left to report that.
	_, _ = fmt.Fprintln(env.Err, look.Text(model.Printable(line)))
}

func (env *Env) warn(err error) {
	if joined, isSeveral := err.(interface{ Unwrap() []error }); isSeveral {
		for _, each := range joined.Unwrap() {
			env.warn(each)
		}
		return
	}
	env.say(err.Error())
	if detailed, found := errors.AsType[table.Detailed](err); found {
		for _, line := range detailed.Details() {
			env.writeErr(line)
		}
	}
}

// viewCommands returns the root with only the commands that open a view.
func (env *Env) viewCommands() *cobra.Command {
	root := env.walkCommand()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.PersistentFlags().BoolVar(&env.ascii, "ascii", false, "use no Braille or mathematical signs")
	root.AddCommand(env.lessonCommand(), env.practiceCommand())
	return root
}

// arguments checks the number of arguments, and on failure shows the command's form.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("something is missing; write it as: %s", cmd.UseLine())
		case len(args) > most:
			return fmt.Errorf("%q is one argument too many; write it as: %s", args[most], cmd.UseLine())
		}
		return nil
	}
}
