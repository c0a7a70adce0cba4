package picture

import (
	"fmt"
	"sync"
	"syscall/js"
)

// The web page has no font of its own, which would add half a megabyte.
// The browser measures the text that it will write.

var ruler = sync.OnceValue(func() js.Value {
	return js.Global().Get("OffscreenCanvas").New(1, 1).Call("getContext", "2d")
})

func isInFont(string) bool { return false }

func measure(text string, t Type) float64 {
	weight := "normal"
	if t.IsBold {
		weight = "bold"
	}
	ruler().Set("font", fmt.Sprintf("%s %gpx %s", weight, t.Size, fontFamily))
	return ruler().Call("measureText", text).Get("width").Float()
}
