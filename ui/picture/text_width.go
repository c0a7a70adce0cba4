package picture

import (
	"slices"
	"sync"
)

// wording is a text in a type.
type wording struct {
	text string
	Type
}

// memo keeps the results of a function, up to a limit.
type memo[K comparable, V any] struct {
	sync.Mutex
	results map[K]V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	const most = 2000
	m.Lock()
	defer m.Unlock()
	result, isKnown := m.results[key]
	if !isKnown {
		if m.results == nil || len(m.results) >= most {
			m.results = map[K]V{}
		}
		result = compute()
		m.results[key] = result
	}
	return result
}

var widths memo[wording, float64]

func textWidth(text string, t Type) float64 {
	return widths.get(wording{text, t}, func() float64 { return measure(text, t) })
}

// baseline is how far below its middle a line of text stands, as a share of its size.
const baseline = 0.35

// CanBePixels reports whether the built-in font can write all of the scene's text.
func (s Scene) CanBePixels() bool {
	return !slices.ContainsFunc(s.texts(), func(l Label) bool { return !isInFont(l.Text) })
}
