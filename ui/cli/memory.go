//go:build !js

package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// limitMemory collects garbage less often while the heap is small, which makes a large run a tenth faster.
// Once the heap is large, it may grow to 1.5 times the memory that is in use.
func limitMemory() {
	const little = 300 << 20
	debug.SetGCPercent(500)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var follow func(struct{})
	follow = func(struct{}) {
		metrics.Read(live)
		debug.SetMemoryLimit(max(little, int64(live[0].Value.Uint64()/2*3)))
		runtime.AddCleanup(new(*int), follow, struct{}{}) // it runs again after the next collection
	}
	follow(struct{}{})
}
