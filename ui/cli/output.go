package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"snnlab/model/disk"
	"snnlab/ui/report"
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

func refuseTakenFile(path string, force bool) error {
	if !force && disk.IsTaken(path) {
		return fmt.Errorf("%s exists; choose another name, or pass --force to replace it", path)
	}
	return nil
}

func refuseTaken(folder string, files []report.File, force bool) error {
	for _, file := range files {
		if path := filepath.Join(folder, file.Name); !force && disk.IsTaken(path) {
			return fmt.Errorf("%s exists; choose another folder, or pass --force to replace its files", path)
		}
	}
	return nil
}

// writeAll writes no file unless it may write them all, so that old sheets never end up beside new keys.
func writeAll(ctx context.Context, folder string, files []report.File, force bool) error {
	if err := refuseTaken(folder, files, force); err != nil {
		return err
	}
	// Each write waits for the disk, so several wait together.
	const together = 16
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(together)
	for _, file := range files {
		group.Go(func() error {
			path := filepath.Join(folder, file.Name)
			if err := cmp.Or(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
				return err
			}
			return disk.Write(path, force, func(w io.Writer) error {
				_, err := w.Write(file.Data)
				return err
			})
		})
	}
	return group.Wait()
}
