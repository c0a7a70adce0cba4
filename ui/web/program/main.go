//go:build js

// Program is snnlab as WebAssembly. It runs in a worker of the web page, and the two exchange JSON.
package main

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"syscall/js"
	"time"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/model/parallel"
	"snnlab/ui/tui"
)

// start is what the page knows when it loads.
type start struct {
	Address string
	Lessons course.Shelf
	Stored  map[string]string
}

// session joins the page to the program.
type session struct {
	program *tea.Program
	files   *progress.Memory
	shelf   course.Shelf
	link    *visit // the latest
}

func main() {
	// The collector shares the one thread, so it should run seldom. A tablet has little memory, though.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(600 << 20)
	parallel.Yield = yielder()

	var from start
	must(json.Unmarshal([]byte(js.Global().Get("snnlabStart").String()), &from))
	s := &session{files: &progress.Memory{Changed: browser{}.store}, shelf: from.Lessons}
	for path, text := range from.Stored {
		s.files.Set(path, &text)
	}
	ctx := context.Background()
	s.program = tui.NewPage(ctx, tui.PageSetup{
		Browser: browser{}, Address: from.Address, Store: progress.InMemory(s.files), Shelf: s.shelf,
	})
	go s.listen(ctx)
	_, err := s.program.Run()
	must(err)
}

// must is for failures that only a fault in snnlab can cause. The page then says that it has stopped.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// yielder returns a function that gives the worker's event loop a turn, if that has had none for a while.
// It waits for a message, since a browser makes the shortest timer last 4 ms.
func yielder() func() {
	const longestTurn = 8 * time.Millisecond
	channel := js.Global().Get("MessageChannel").New()
	var resumed chan struct{}
	last := time.Now()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		resumed, last = nil, time.Now()
		return nil
	}))
	return func() {
		if time.Since(last) < longestTurn {
			return
		}
		if resumed == nil {
			resumed = make(chan struct{})
			channel.Get("port2").Call("postMessage", nil)
		}
		<-resumed
	}
}
