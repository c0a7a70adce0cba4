package cli

import (
	"context"
	"io"

	"snnlab/model/disk"
)

// stoppable fails once its context has ended, which stops a long write at Ctrl-C.
type stoppable struct {
	ended func() error // the context's Err
	io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ended(); err != nil {
		return 0, err
	}
	return s.Writer.Write(p)
}

// output writes a command's result to a file, or for "" or "-" to standard output.
func (env *Env) output(ctx context.Context, path string, replace bool, write func(io.Writer) error) error {
	stopping := func(w io.Writer) error {
		if err := write(stoppable{ctx.Err, w}); err != nil {
			return err
		}
		return ctx.Err()
	}
	if path == "" || path == "-" {
		return disk.Buffered(env.Out, stopping)
	}
	return disk.Write(path, replace, stopping)
}

// print writes a command's result to standard output.
func (env *Env) print(ctx context.Context, write func(io.Writer) error) error {
	return env.output(ctx, "", false, write)
}
