// Package choice lists the alternatives of a setting, and finds one by its name.
// The name of an alternative is what fmt prints for it.
package choice

import (
	"fmt"
	"slices"
	"strings"
)

// Table lists every definition of one sort, such as every weight. A definition
// adds itself where it is written, so a new one needs no change to another file.
type Table[T any] struct {
	places []int
	items  []T
}

// Add lists an item and returns it. The place orders the help and the key that
// steps through the table; it means nothing else.
func (t *Table[T]) Add(place int, item T) T {
	at, _ := slices.BinarySearch(t.places, place+1)
	t.places = slices.Insert(t.places, at, place)
	t.items = slices.Insert(t.items, at, item)
	return item
}

// All returns the items in the order of their places.
func (t *Table[T]) All() []T { return slices.Clone(t.items) }

// Names returns the name of each choice.
func Names[T any](choices []T) []string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	return names
}

// Find returns the choice that text names, in any letter case.
func Find[T any](text string, choices []T) (found T, err error) {
	names := Names(choices)
	at := slices.Index(names, strings.ToLower(strings.TrimSpace(text)))
	if at < 0 {
		return found, fmt.Errorf("%q is not a choice; use one of %s", text, strings.Join(names, ", "))
	}
	return choices[at], nil
}
