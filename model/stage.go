package model

import (
	"context"
	"sync/atomic"
)

// stage computes one result on demand and keeps it. Workings whose settings
// agree on what it depends on share it, from any goroutine.
type stage[T any] struct {
	turn  chan struct{} // a lock that a cancelled caller can stop waiting for
	done  atomic.Bool
	value T
	err   error
}

func newStage[T any]() *stage[T] { return &stage[T]{turn: make(chan struct{}, 1)} }

// keptIf returns the stage itself if it is still valid, and else an empty one.
func (s *stage[T]) keptIf(valid bool) *stage[T] {
	if valid {
		return s
	}
	return newStage[T]()
}

func (s *stage[T]) get(ctx context.Context, compute func() (T, error)) (T, error) {
	if s.done.Load() {
		return s.value, s.err
	}
	var none T
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	if !s.done.Load() {
		value, err := compute()
		if err != nil && ctx.Err() != nil {
			return none, ctx.Err() // another caller may still want the result
		}
		s.value, s.err = value, err
		s.done.Store(true)
	}
	return s.value, s.err
}

func (s *stage[T]) ready() bool { return s.done.Load() && s.err == nil }

// prepared returns the result of a stage that Prepare has reached, or of one
// too small to fail.
func prepared[T any](get func(context.Context) (T, error)) T {
	value, _ := get(context.Background())
	return value
}
