package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"snnlab/model/parallel"
)

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(file.Fd())
}

// withProgress runs do. If that takes a while and standard error is a terminal,
// it shows what is going on there.
func (env *Env) withProgress(ctx context.Context, wanted bool, do func(context.Context) error) error {
	if !wanted || !isTerminal(env.Err) {
		return do(ctx)
	}
	ctx, meter := parallel.Watch(ctx)
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() { showProgress(env.Err, meter, done) })
	defer showing.Wait()
	defer close(done)
	return do(ctx)
}

// showProgress rewrites one line until done is closed, and then clears it.
func showProgress(out io.Writer, meter *parallel.Meter, done <-chan struct{}) {
	const firstWait, laterWait = 300 * time.Millisecond, 100 * time.Millisecond
	show := func(text string) {
		_, _ = io.WriteString(out, "\r"+text+ansi.EraseLineRight) // the work goes on without it
	}
	select {
	case <-done:
		return
	case <-time.After(firstWait):
	}
	for {
		task, share := meter.Read()
		if share > 0 {
			task += fmt.Sprintf(" %.0f%%", 100*share)
		}
		show(task + "...")
		select {
		case <-done:
			show("")
			return
		case <-time.After(laterWait):
		}
	}
}
