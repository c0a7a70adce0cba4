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

func filter[T any](items []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !holds(item) })
}

func last[T any](items []T) T { return items[len(items)-1] }

// span returns that many numbers, counting up from the first.
func span(from, count int) []int {
	indices := make([]int, count)
	for i := range indices {
		indices[i] = from + i
	}
	return indices
}

// runs divides items into runs whose numbers go up by one.
func runs[T any](items []T, number func(T) int) (found [][]T) {
	start := 0
	for i, item := range items {
		if i+1 == len(items) || number(items[i+1]) != number(item)+1 {
			found = append(found, items[start:i+1])
			start = i + 1
		}
	}
	return found
}

func isDistinct(fields []string) bool { return len(setOf(fields)) == len(fields) }

func setOf(fields []string) map[string]bool {
	set := make(map[string]bool, len(fields))
	for _, field := range fields {
		set[field] = true
	}
	return set
}
