package picture

import (
	"sync"
)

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
