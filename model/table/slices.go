package table

import "slices"

// head returns the first n items, or all of them if there are fewer.
func head[T any](items []T, n int) []T { return items[:min(len(items), n)] }

// prefix is head for the bytes of a text.
func prefix(text string, n int) string { return text[:min(len(text), n)] }

func mostly[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
