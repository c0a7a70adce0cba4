package session

import (
	"sync"
	"sync/atomic"

	"snnlab/lessons/progress"
)

// Bookmark holds a lesson's progress until it is saved. Save may run on another
// goroutine, so that no key has to wait for the disk.
type Bookmark struct {
	store progress.Store
	key   string // "" for practice, which keeps no progress

	pending atomic.Pointer[progress.Record]
	latest  progress.Record

	saving    sync.Mutex
	hasFailed bool
}

func (b *Bookmark) set(record progress.Record) {
	if b.key == "" {
		return
	}
	record = record.After(b.latest)
	b.latest = record
	b.pending.Store(&record)
}

// Save stores the latest place, if it is not stored yet. It returns only the
// first failure, so that the learner is told once.
func (b *Bookmark) Save() error {
	b.saving.Lock()
	defer b.saving.Unlock()
	record := b.pending.Swap(nil)
	if record == nil {
		return nil
	}
	err := b.store.Save(b.key, *record)
	if err == nil || b.hasFailed {
		return nil
	}
	b.hasFailed = true
	return err
}
