// Package progress remembers how far the learner has come in each lesson.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"snnlab/model/set"
)

// Format is the version of the progress files that this snnlab writes.
const Format = 1

// Record is the progress in one lesson.
type Record struct {
	Format int  `json:"format"`
	Screen int  `json:"screen"` // where to resume, from 0
	Done   bool `json:"done"`
	// The screens, from 0, whose task the learner has done, and those whose answer was only ever revealed.
	Answered []int `json:"answered,omitempty"`
	Revealed []int `json:"revealed,omitempty"`
}

// After adds an earlier record to a later one. What was once done or answered stays so.
func (r Record) After(old Record) Record {
	r.Done = r.Done || old.Done
	r.Answered = set.Of(slices.Concat(r.Answered, old.Answered)...)
	r.Revealed = slices.DeleteFunc(set.Of(slices.Concat(r.Revealed, old.Revealed)...),
		func(screen int) bool { return set.Has(r.Answered, screen) })
	return r
}

// Store is a folder that keeps one file for each lesson, and each table that is not saved.
type Store struct {
	Files
	folder string
}

// In returns the store in a folder of the disk.
func In(folder string) Store { return Store{onDisk{}, folder} }

// InMemory returns the store of a web page.
func InMemory(files *Memory) Store { return Store{files, "snnlab"} }

func (s Store) path(key string) string { return filepath.Join(s.folder, "progress", key+".json") }

var (
	errDamaged = errors.New("is damaged, so that lesson starts again; the file is kept")
	errNewer   = errors.New("is from a later snnlab; " +
		"it is kept as it is, and this run's progress in that lesson is not saved")
)

// Load returns a lesson's progress: none, if it was never saved or cannot be read.
func (s Store) Load(key string) (Record, error) {
	data, err := s.Read(s.path(key))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	var record Record
	err = json.Unmarshal(data, &record)
	switch {
	case record.Format > Format:
		return Record{}, fmt.Errorf("%s %w", s.path(key), errNewer)
	case err != nil || record.Format < 1 || record.Screen < 0:
		return Record{}, fmt.Errorf("%s %w", s.path(key), errDamaged)
	}
	return record, nil
}

// Save adds a record to the stored one.
func (s Store) Save(key string, record Record) error {
	old, err := s.Load(key)
	if errors.Is(err, errDamaged) {
		err = s.copy(s.path(key), s.path(key)+".damaged-"+stamp())
	}
	if err == nil {
		record = record.After(old)
		record.Format = Format
		err = s.Write(s.path(key), func(w io.Writer) error { return json.NewEncoder(w).Encode(record) })
	}
	if err != nil {
		return fmt.Errorf("progress is not being saved: %w", err)
	}
	return nil
}

func (s Store) copy(from, to string) error {
	data, err := s.Read(from)
	if err != nil {
		return err
	}
	return s.Write(to, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

const stampLayout = "20060102-150405.000000"

func stamp() string { return time.Now().Format(stampLayout) }

// RescuedAt returns the time at which Rescue made a path.
func RescuedAt(path string) time.Time {
	at, _ := time.Parse(stampLayout, strings.TrimSuffix(filepath.Base(path), ".csv")) // any other name gives 1 January
	return at
}

const rescueFolder = "unsaved"

// IsRescue reports whether a path is in the folder that Rescue uses, which is no place to save work.
func IsRescue(path string) bool { return filepath.Base(filepath.Dir(path)) == rescueFolder }

// Rescued returns the paths of the tables that Rescue has kept, oldest first.
func (s Store) Rescued() []string {
	isNoTable := func(path string) bool { return filepath.Ext(path) != ".csv" }
	return slices.DeleteFunc(s.List(filepath.Join(s.folder, rescueFolder)), isNoTable)
}

// Rescue writes a table that would otherwise be lost, and returns its path. If
// the store cannot take it, it goes to the temporary folder.
func (s Store) Rescue(write func(io.Writer) error) (path string, err error) {
	folders := []string{filepath.Join(s.folder, rescueFolder), filepath.Join(os.TempDir(), "snnlab-"+stamp())}
	for _, folder := range folders {
		path = filepath.Join(folder, stamp()+".csv")
		for s.Has(path) { // a browser's clock is coarse
			path = filepath.Join(folder, stamp()+".csv")
		}
		if err = s.Write(path, write); err == nil {
			break
		}
	}
	return path, err
}
