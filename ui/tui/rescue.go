package tui

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/progress"
	"snnlab/model"
)

// unsavedTables holds the table of each screen that has one which exists nowhere else.
type unsavedTables map[screen]*model.Source

// rescuer keeps a file up to date for each unsaved table, so that even a kill
// that gives no warning loses nothing. It writes in the background, so that no key waits.
type rescuer struct {
	store  progress.Store
	wanted atomic.Pointer[unsavedTables]

	writing sync.Mutex
	files   map[screen]rescueFile
}

type rescueFile struct {
	path  string
	table *model.Source
}

// rescueFailedMsg says that an unsaved table has no copy on disk.
type rescueFailedMsg struct{ err error }

func newRescuer(store progress.Store) *rescuer {
	r := &rescuer{store: store, files: map[screen]rescueFile{}}
	r.wanted.Store(&unsavedTables{})
	return r
}

// adopt makes an old file the copy of a screen's table, so that it goes when that table is saved or given up.
func (r *rescuer) adopt(s screen, path string) {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.files[s] = rescueFile{path: path}
}

// has reports whether a file is the copy of a table that is open, or is about to be removed.
func (r *rescuer) has(path string) bool {
	r.writing.Lock()
	defer r.writing.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(r.files)), func(f rescueFile) bool { return f.path == path })
}

// follow notes the screens' unsaved tables. If they have changed, it returns the command that writes them.
func (r *rescuer) follow(screens []screen) tea.Cmd {
	tables := unsavedTables{}
	for _, s := range screens {
		if isUnsaved(s) {
			tables[s] = s.(editor).Unsaved()
		}
	}
	if maps.Equal(tables, *r.wanted.Swap(&tables)) {
		return nil
	}
	return func() tea.Msg {
		if _, err := r.write(); err != nil {
			return rescueFailedMsg{err}
		}
		return nil
	}
}

// write makes the files match the latest tables, and returns the paths of those that do.
func (r *rescuer) write() (paths []string, failures error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	tables := *r.wanted.Load()
	for s, table := range tables {
		if err := r.keep(s, table); err != nil {
			failures = errors.Join(failures, fmt.Errorf("the unsaved table could not be kept: %w", err))
		} else {
			paths = append(paths, r.files[s].path)
		}
	}
	if failures != nil {
		return paths, failures // an older copy may be all that is left of a table
	}
	for s, file := range r.files {
		if tables[s] != nil {
			continue
		}
		delete(r.files, s)
		if err := r.store.Remove(file.path); !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, err)
		}
	}
	return paths, failures
}

func (r *rescuer) keep(s screen, table *model.Source) (err error) {
	file, isKnown := r.files[s]
	if file.table == table && r.store.Has(file.path) {
		return nil
	}
	if !isKnown || r.store.Write(file.path, writerOf(table)) != nil {
		file.path, err = r.store.Rescue(writerOf(table))
	}
	if err == nil {
		r.files[s] = rescueFile{path: file.path, table: table}
	}
	return err
}
