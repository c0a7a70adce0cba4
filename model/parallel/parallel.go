// Package parallel spreads a long loop over the processor's cores, stops it when
// its context ends, and lets a caller watch how far it has come.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Meter tells another goroutine which loop is running and how far it is.
type Meter struct {
	task        atomic.Pointer[string]
	done, total atomic.Int64
}

type meterKey struct{}

// Watch returns a context whose loops report to the returned Meter.
func Watch(ctx context.Context) (context.Context, *Meter) {
	meter := new(Meter)
	return context.WithValue(ctx, meterKey{}, meter), meter
}

// Read returns the current task and the share of it that is done.
func (m *Meter) Read() (task string, share float64) {
	name := m.task.Load()
	if name == nil {
		return "working", 0
	}
	return *name, min(1, float64(m.done.Load())/float64(max(1, m.total.Load())))
}

// Announce names a task that has no measure of progress.
func Announce(ctx context.Context, task string) { begin(ctx, task, 0) }

func begin(ctx context.Context, task string, total int) *Meter {
	meter, watched := ctx.Value(meterKey{}).(*Meter)
	if !watched {
		meter = new(Meter)
	}
	meter.task.Store(&task)
	meter.done.Store(0)
	meter.total.Store(int64(total))
	return meter
}

// Yield lets other work run. Only a web page sets it, since nothing there can interrupt a running goroutine.
var Yield = func() {}

// Check is for a long loop to call between its steps. It fails once the context has ended.
func Check(ctx context.Context) error {
	Yield()
	return ctx.Err()
}

// Workers returns how many goroutines Each may use.
func Workers() int { return runtime.GOMAXPROCS(0) }

// Each calls do for every i below n, starting them in order. The worker number
// is below Workers and lets each goroutine keep scratch space of its own.
// Loops inside do must use the context that it is given, so that only the
// outermost loop reports.
func Each(ctx context.Context, task string, n int, do func(ctx context.Context, worker, i int) error) error {
	meter := begin(ctx, task, n)
	ctx = context.WithValue(ctx, meterKey{}, nil)
	step := func(ctx context.Context, worker, i int) error {
		if err := Check(ctx); err != nil {
			return err
		}
		defer meter.done.Add(1)
		return do(ctx, worker, i)
	}
	if n == 1 { // waking another core would cost a small table more than the work
		return step(ctx, 0, 0)
	}
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for worker := range min(n, Workers()) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := step(ctx, worker, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
