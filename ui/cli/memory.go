//go:build !js

package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// limitMemory lets garbage pile up while there is little of it, which takes a tenth off a large run.
// Past that, the program takes at most half as much again as it is using.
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
