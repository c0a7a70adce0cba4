//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"snnlab/lessons/progress"
	"snnlab/ui/tui"
)

// Main runs the program on the process's own arguments and streams, and returns its exit status.
func Main(version string) int {
	limitMemory()
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the menu
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	status := make(chan int, 1)
	store := progress.In(filepath.Join(xdg.StateHome, "snnlab"))
	env := Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Store: store, Version: version}
	go func() { status <- Run(ctx, env, os.Args[1:]) }()
	select {
	case code := <-status:
		return code
	case <-ctx.Done():
	}
	// Work stops with its context, but a read from a silent pipe does not.
	patience := 200 * time.Millisecond
	if holdsTerminal.Load() {
		patience = 5 * time.Second
	}
	select {
	case <-status:
	case <-time.After(patience):
	}
	return exitInterrupted
}

// Run runs one command line and returns its exit status.
func Run(ctx context.Context, env Env, arguments []string) int {
	if isTerminal(env.Out) && os.Getenv("TERM") != "dumb" {
		env.show = func(ctx context.Context, start tui.Start) error {
			holdsTerminal.Store(true)
			return tui.Run(ctx, start, env.Err)
		}
	}
	root := env.rootCommand()
	root.SetArgs(append([]string{}, arguments...))
	root.SetIn(env.In)
	root.SetOut(env.Out)
	root.SetErr(env.Err)
	switch err := root.ExecuteContext(ctx); {
	case err == nil || errors.Is(err, syscall.EPIPE):
		return exitDone
	case errors.Is(err, errWrong):
		return exitWrong
	case ctx.Err() != nil || errors.Is(err, tui.ErrInterrupted):
		return exitInterrupted
	default:
		env.warn(err)
		return exitUnusable
	}
}

func (env *Env) version() string {
	if env.Version != "" {
		return env.Version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "development"
}

func (env *Env) rootCommand() *cobra.Command {
	root := env.viewCommands()
	root.Version = env.version()
	root.DisableAutoGenTag = true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(env.explainCommand(), env.checkCommand(), env.exportCommand(), env.worksheetCommand(),
		env.homeworkCommand(), env.pageCommand(), manCommand())
	return root
}

// holdsTerminal tells Main to give a signal time to restore the terminal and keep unsaved work.
var holdsTerminal atomic.Bool
