package model

import (
	"context"
	"slices"
	"sync/atomic"

	"snnlab/model/parallel"
)

// Stage is one step of the pipeline, with a result of type T. A working
// computes it when first asked and then keeps it. Workings that agree on all
// that the stage depends on share the result, from any goroutine.
type Stage[T any] struct {
	id      int // its place in declared, and in each working's slots
	compute func(context.Context, *Working) (T, error)
}

// AnyStage is a Stage of any type.
type AnyStage interface {
	dependency
	prepare(context.Context, *Working) error
	slotIn(*Working) *slot
}

// dependency is something that a stage's result depends on: an option or an earlier stage.
type dependency interface {
	isUnchanged(old, next *Working) bool
}

// declared holds each stage's dependencies. Go initializes a variable after
// those that it names, so each stage comes after the stages that it depends on.
var declared [][]dependency

// newStage declares a stage. Compute must read only the source and the dependencies.
func newStage[T any](compute func(context.Context, *Working) (T, error), dependsOn ...dependency) *Stage[T] {
	declared = append(declared, dependsOn)
	return &Stage[T]{id: len(declared) - 1, compute: compute}
}

// Get returns the stage's result, and computes it first if need be. It fails
// only if ctx ends or a limit on size is passed.
func (s *Stage[T]) Get(ctx context.Context, w *Working) (result T, err error) {
	value, err := s.slotIn(w).fill(ctx, func() (any, error) { return s.compute(ctx, w) })
	if err != nil {
		return result, err
	}
	return value.(T), nil
}

// Ready returns the stage's result if it has been computed. It never waits.
func (s *Stage[T]) Ready(w *Working) (result T, isReady bool) {
	slot := s.slotIn(w)
	if !slot.isReady() {
		return result, false
	}
	return slot.value.(T), true
}

// offer keeps a result that another stage found on its way, unless there is one already.
func (s *Stage[T]) offer(ctx context.Context, w *Working, result T) error {
	_, err := s.slotIn(w).fill(ctx, func() (any, error) { return result, nil })
	return err
}

func (s *Stage[T]) prepare(ctx context.Context, w *Working) error {
	_, err := s.Get(ctx, w)
	return err
}

func (s *Stage[T]) slotIn(w *Working) *slot { return w.slots[s.id] }

func (s *Stage[T]) isUnchanged(old, next *Working) bool { return s.slotIn(old) == s.slotIn(next) }

func (o *Option) isUnchanged(old, next *Working) bool { return o.Same(old.Settings, next.Settings) }

// condition is a dependency on something that is neither an option nor a stage.
type condition func(old, next *Working) bool

func (c condition) isUnchanged(old, next *Working) bool { return c(old, next) }

// inherit gives next its slots. It takes from old, which may be nil, each
// result whose dependencies are unchanged, apart from the stages to drop.
func inherit(old, next *Working, drop ...AnyStage) {
	hasChanged := func(d dependency) bool { return !d.isUnchanged(old, next) }
	next.slots = make([]*slot, len(declared))
	for id, dependencies := range declared {
		isDropped := func(s AnyStage) bool { return s.slotIn(old) == old.slots[id] }
		if old == nil || slices.ContainsFunc(drop, isDropped) || slices.ContainsFunc(dependencies, hasChanged) {
			next.slots[id] = &slot{turn: make(chan struct{}, 1)}
		} else {
			next.slots[id] = old.slots[id]
		}
	}
}

// slot keeps one stage's result.
type slot struct {
	turn  chan struct{} // a lock that a cancelled caller can stop waiting for
	done  atomic.Bool
	value any
	err   error
}

func (s *slot) isReady() bool { return s.done.Load() && s.err == nil }

func (s *slot) fill(ctx context.Context, compute func() (any, error)) (any, error) {
	if s.done.Load() {
		return s.value, s.err
	}
	if err := parallel.Check(ctx); err != nil {
		return nil, err
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if !s.done.Load() {
		value, err := compute()
		if err != nil && ctx.Err() != nil {
			return nil, ctx.Err() // another caller may still want the result
		}
		s.value, s.err = value, err
		s.done.Store(true)
	}
	return s.value, s.err
}
