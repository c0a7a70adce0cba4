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

	"snnlab/model/disk"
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
	showing.Go(func() {
		for wait, shown := 300*time.Millisecond, false; ; wait, shown = 100*time.Millisecond, true {
			select {
			case <-done:
				if shown {
					_, _ = io.WriteString(env.Err, "\r"+ansi.EraseLineRight)
				}
				return
			case <-time.After(wait):
			}
			task, share := meter.Read()
			if share > 0 {
				task += fmt.Sprintf(" %.0f%%", 100*share)
			}
			_, _ = io.WriteString(env.Err, "\r"+task+"..."+ansi.EraseLineRight)
		}
	})
	defer showing.Wait()
	defer close(done)
	return do(ctx)
}

// stoppable fails once its context ends, which stops a long write at Ctrl-C.
type stoppable struct {
	ctx context.Context
	io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.Writer.Write(p)
}

// output writes a command's result to a file, or for "" or "-" to standard output.
func (env *Env) output(ctx context.Context, path string, replace bool, write func(io.Writer) error) error {
	stopping := func(w io.Writer) error {
		if err := write(stoppable{ctx, w}); err != nil {
			return err
		}
		return ctx.Err()
	}
	if path == "" || path == "-" {
		return disk.Buffered(env.Out, stopping)
	}
	return disk.Write(path, replace, stopping)
}
