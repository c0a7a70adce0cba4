//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/adrg/xdg"

	"snnlab/lessons/progress"
)

// Main runs the program on the process's own arguments and streams, and returns its exit status.
func Main(version string) int {
	// Collecting less often takes a tenth off a large run; the soft limit reins
	// that in again before a very large one could fill the memory.
	debug.SetGCPercent(500)
	debug.SetMemoryLimit(2 << 30)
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
