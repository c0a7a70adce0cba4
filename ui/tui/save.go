package tui

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snnlab/model"
	"snnlab/model/disk"
	"snnlab/model/table"
)

// saving is one request to save a table.
type saving struct {
	table  *model.Source
	opened *model.Source // the table as it was read, if it was read from a file
	last   string        // where it was last saved, if it was
	remark string        // said after it is saved
	done   func(path string)
}

func writerOf(source *model.Source) func(io.Writer) error {
	return func(out io.Writer) error { return table.Write(out, source) }
}

// ask asks for a path and writes there, asking again before it replaces a file.
func (s saving) ask() outcome {
	return outcome{ask: ask("Save as:", "A path for the file.", s.suggestion(), s.saveAs)}
}

// suggestion never names a file that would lose something.
func (s saving) suggestion() string {
	usual := "table.csv"
	if s.table.Kind == model.Lists {
		usual = "lists.txt"
	}
	if s.last != "" {
		return s.last
	}
	if s.opened == nil || !disk.IsTaken(s.opened.Name) {
		return usual
	}
	path := s.opened.Name
	if s.wouldLoseSomething(path) {
		return strings.TrimSuffix(path, filepath.Ext(path)) + "-edited" + filepath.Ext(usual)
	}
	return path
}

// wouldLoseSomething reports whether the path is that of the opened file, and
// the file holds anything other than what saving its table would write.
func (s saving) wouldLoseSomething(path string) bool {
	if s.opened == nil || isSameFile(path, s.last) || !isSameFile(path, s.opened.Name) {
		return false
	}
	data, err := os.ReadFile(path)
	onDisk, ours := sha256.Sum256(data), sha256.New()
	return err != nil || table.Write(ours, s.opened) != nil || !bytes.Equal(onDisk[:], ours.Sum(nil))
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (s saving) saveAs(typed string) (outcome, error) {
	if strings.EqualFold(filepath.Ext(typed), ".xlsx") {
		return outcome{}, errors.New("the table is saved as CSV, not as a workbook; end the name in .csv")
	}
	path, err := withHome(typed)
	if err != nil {
		return outcome{}, err
	}
	o, err := s.write(path, false)
	if !errors.Is(err, fs.ErrExist) {
		return o, err
	}
	question := fmt.Sprintf("%s exists. Replace it?", model.Printable(typed))
	if s.wouldLoseSomething(path) {
		question = "That file would lose any other columns and notes. Replace it?"
	}
	return outcome{ask: confirm(question, func() outcome {
		o, err := s.write(path, true)
		if err != nil {
			return complain(err)
		}
		return o
	})}, nil
}

// withHome reads a leading ~ as the home folder, as a shell would.
func withHome(path string) (string, error) {
	rest, isInHome := strings.CutPrefix(filepath.ToSlash(path), "~/")
	if !isInHome {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}

func (s saving) write(path string, replace bool) (outcome, error) {
	if err := disk.Write(path, replace, writerOf(s.table)); err != nil {
		return outcome{}, err
	}
	s.done(path)
	return tell(strings.TrimSpace("Saved as " + model.Printable(path) + ". " + s.remark)), nil
}
