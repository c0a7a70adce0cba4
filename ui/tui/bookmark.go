package tui

import (
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/progress"
)

// bookmark saves a lesson's progress in the background, so that no key waits
// for the disk. Whichever write comes last stores the latest place.
type bookmark struct {
	store progress.Store
	key   string // "" for practice, which keeps no progress

	pending atomic.Pointer[progress.Record]
	done    atomic.Bool
	writing sync.Mutex
	failed  bool // it is reported once
}

type bookmarkFailedMsg struct {
	bookmark *bookmark
	err      error
}

func (b *bookmark) set(screen int, done bool) tea.Cmd {
	if b.key == "" {
		return nil
	}
	b.done.CompareAndSwap(false, done)
	b.pending.Store(&progress.Record{Screen: screen, Done: b.done.Load()})
	return b.flush
}

func (b *bookmark) flush() tea.Msg {
	b.writing.Lock()
	defer b.writing.Unlock()
	record := b.pending.Swap(nil)
	if record == nil {
		return nil
	}
	err := b.store.Save(b.key, record.Screen, record.Done)
	if err == nil || b.failed {
		return nil
	}
	b.failed = true
	return bookmarkFailedMsg{b, err}
}
