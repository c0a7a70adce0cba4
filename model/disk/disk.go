// Package disk writes files so that a failure leaves nothing half written.
package disk

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// IsTaken reports whether writing to path would destroy something.
func IsTaken(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// Write puts a whole file in place, or leaves the path as it was. Unless replace
// is set, it fails with fs.ErrExist where the path IsTaken.
func Write(path string, replace bool, write func(io.Writer) error) error {
	if !replace && IsTaken(path) {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	_, err := os.Stat(path)
	isNew := err != nil
	// Opening first checks that we may write here, and gives a new file its usual permissions.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		return errors.Join(Buffered(file, write), file.Close()) // a device or a pipe cannot be replaced
	}
	// A link stays, and its target is replaced. A new target exists only now that it has been opened.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	err = file.Close()
	if err == nil {
		err = writeAtomically(path, write)
	}
	if err != nil && isNew {
		_ = os.Remove(path) // the first error is the one to report
	}
	return err
}

func writeAtomically(path string, write func(io.Writer) error) error {
	reader, writer := io.Pipe()
	// Closing the reader stops a write that is still going on. It never fails.
	defer func() { _ = reader.Close() }()
	go func() { writer.CloseWithError(Buffered(writer, write)) }()
	return atomic.WriteFile(path, reader)
}

// Buffered lets write make many small writes cheaply, and reports any that failed.
func Buffered(w io.Writer, write func(io.Writer) error) error {
	const bufferBytes = 64 << 10
	buffer := bufio.NewWriterSize(w, bufferBytes)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
