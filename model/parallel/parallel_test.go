package parallel_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"snnlab/model/parallel"
)

// sizes includes 1, for which Each starts no goroutine.
var sizes = []int{1, 2, 500}

func TestEachVisitsEveryIndexOnce(t *testing.T) {
	for _, n := range append([]int{0}, sizes...) {
		visits := make([]atomic.Int32, n)
		busy := make([]atomic.Bool, parallel.Workers())
		err := parallel.Each(t.Context(), "counting", n, func(_ context.Context, worker, i int) error {
			if busy[worker].Swap(true) {
				return errors.New("two goroutines have the same worker number")
			}
			defer busy[worker].Store(false)
			visits[i].Add(1)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		for i := range visits {
			if got := visits[i].Load(); got != 1 {
				t.Errorf("%d of %d was visited %d times", i, n, got)
			}
		}
	}
}

func TestAnErrorEndsTheOtherCallsAndIsReturned(t *testing.T) {
	failure := errors.New("the first call fails")
	for _, n := range sizes {
		var calls atomic.Int32
		err := parallel.Each(t.Context(), "failing", n, func(ctx context.Context, _, i int) error {
			calls.Add(1)
			if i == 0 {
				return failure
			}
			<-ctx.Done()
			return nil
		})
		if !errors.Is(err, failure) || int(calls.Load()) > parallel.Workers() {
			t.Errorf("n = %d: got %v after %d calls", n, err, calls.Load())
		}
	}
}

func TestACancelledLoopDoesNoWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, n := range sizes {
		err := parallel.Each(ctx, "cancelled", n, func(context.Context, int, int) error {
			return errors.New("the loop ran")
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("n = %d: got %v", n, err)
		}
	}
}

func TestOnlyTheOutermostLoopReports(t *testing.T) {
	nothing := func(context.Context, int, int) error { return nil }
	for _, n := range sizes {
		ctx, meter := parallel.Watch(t.Context())
		err := parallel.Each(ctx, "outer", n, func(ctx context.Context, _, _ int) error {
			return parallel.Each(ctx, "inner", 3, nothing)
		})
		if task, share := meter.Read(); err != nil || task != "outer" || share != 1 {
			t.Errorf("n = %d: the meter reads %q at %v, with the error %v", n, task, share, err)
		}
	}
}
