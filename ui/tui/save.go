package tui

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snnlab/lessons/progress"
	"snnlab/model"
	"snnlab/model/disk"
	"snnlab/model/table"
)

// saving is one request to save a table or a figure.
type saving struct {
	name     string // a usual name for such a file
	write    func(io.Writer) error
	table    *model.Source // nil for a figure
	opened   *model.Source // the table as it was read, if it was read from a file
	last     string        // where it was last saved, if it was
	lastKind model.Kind    // what it was then
	remark   string        // said after it is saved
	done     func(path string)
}

func writerOf(source *model.Source) func(io.Writer) error {
	return func(out io.Writer) error { return table.Write(out, source) }
}

func savingOf(source, opened *model.Source, last string) saving {
	s := saving{name: "table.csv", write: writerOf(source), table: source, opened: opened, last: last}
	if source.Kind == model.Lists {
		s.name = "lists.txt"
	}
	return s
}

// askForPath asks for a path and writes there, asking again before it replaces a file.
func (s saving) askForPath() outcome {
	return outcome{ask: ask("Save as:", "A path for the file.", s.suggestion(), s.saveAs)}
}

// suggestion never names a file that would lose something.
func (s saving) suggestion() string {
	path := s.last
	hasOwnFile := s.opened != nil && disk.IsTaken(s.opened.Name) && !progress.IsRescue(s.opened.Name)
	if path == "" && hasOwnFile {
		path = s.opened.Name
	}
	switch {
	case path == "":
		return s.name
	case s.lossAt(path) != "":
		return strings.TrimSuffix(path, filepath.Ext(path)) + "-edited" + filepath.Ext(s.name)
	}
	return path
}

// lossAt says what the table's own file would lose if the table were saved
// over it. It returns "" for any other file, or if nothing would be lost.
func (s saving) lossAt(path string) string {
	isLastSaved := isSameFile(path, s.last)
	isOriginal := !isLastSaved && s.opened != nil && isSameFile(path, s.opened.Name)
	holdsCoordinates := isLastSaved && s.lastKind == model.Coordinates || isOriginal && s.opened.HasCoordinates()
	switch {
	case holdsCoordinates && !s.table.HasCoordinates():
		return "its coordinates"
	case isOriginal && !holdsOnly(path, s.opened):
		return "any other columns and notes"
	}
	return ""
}

// holdsOnly reports whether a file is just what saving the source would write.
func holdsOnly(path string, source *model.Source) bool {
	var ours bytes.Buffer
	onDisk, err := os.ReadFile(path)
	return err == nil && table.Write(&ours, source) == nil && bytes.Equal(onDisk, ours.Bytes())
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// checkEnding refuses a name that would make another program fail to open the file.
func (s saving) checkEnding(path string) error {
	if ending, isUnwritten := table.UnwrittenEnding(path); isUnwritten {
		return fmt.Errorf("no %s file can be written here; end the name in %s", ending, filepath.Ext(s.name))
	}
	return nil
}

func (s saving) saveAs(typed string) (outcome, error) {
	if err := s.checkEnding(typed); err != nil {
		return outcome{}, err
	}
	path, err := withHome(typed)
	if err != nil {
		return outcome{}, err
	}
	o, err := s.writeTo(path, false)
	if !errors.Is(err, fs.ErrExist) {
		return o, err
	}
	question := fmt.Sprintf("%s exists. Replace it?", model.Printable(typed))
	if loss := s.lossAt(path); loss != "" {
		question = "That file would lose " + loss + ". Replace it?"
	}
	return outcome{ask: confirm(question, func() outcome {
		o, err := s.writeTo(path, true)
		if err != nil {
			return complain(err)
		}
		return o
	})}, nil
}

// withHome reads a leading ~ as the home folder, as a shell would.
func withHome(path string) (string, error) {
	rest, isInHome := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/")
	if !isInHome {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}

func (s saving) writeTo(path string, replace bool) (outcome, error) {
	if err := disk.Write(path, replace, s.write); err != nil {
		return outcome{}, err
	}
	s.done(path)
	return s.report("Saved as " + model.Printable(path) + "."), nil
}

// report says where the file went, and what is not in it.
func (s saving) report(where string) outcome { return tell(strings.TrimSpace(where + " " + s.remark)) }
