package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"snnlab/ui/theme"
)

// Shorten fits names into a width. It cuts off their ends, unless that would make different names look the
// same. Those lose the part on which they agree, so Sample_01 and Sample_02 become Sam…01 and Sam…02.
func Shorten(t theme.Theme, names []string, width int) []string {
	short := shortenAlike(t, names, width, func(name string) string { return Clip(t, name, width) })
	if Variety(short) == Variety(names) {
		return short
	}
	// Two groups have lost the part in which they differ, so they must be shortened together.
	return shortenAlike(t, names, width, func(name string) string { return string([]rune(name)[:1]) })
}

// Variety counts the different texts.
func Variety(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

// shortenAlike shortens together those long names that have the same key.
func shortenAlike(t theme.Theme, names []string, width int, keyOf func(string) string) []string {
	short := slices.Clone(names)
	alike := map[string][]int{}
	for at, name := range names {
		if Width(name) > max(0, width) {
			short[at] = Clip(t, name, width)
			alike[keyOf(name)] = append(alike[keyOf(name)], at)
		}
	}
	for _, places := range alike {
		whole := make([]string, len(places))
		for i, at := range places {
			whole[i] = names[at]
		}
		for i, name := range keepDifferences(t, whole, width) {
			short[places[i]] = name
		}
	}
	return short
}

// keepDifferences shortens names that start alike. It returns nil if it cannot do better than to cut off their ends.
func keepDifferences(t theme.Theme, names []string, width int) []string {
	gap := t.Text("…")
	room := width - Width(gap)
	if room < 2 || slices.Min(names) == slices.Max(names) {
		return nil
	}
	shared := commonStart(slices.Min(names), slices.Max(names))
	// A whole word or number reads better than its end, if it fits.
	wordStart := strings.TrimRightFunc(shared, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	for _, start := range []string{wordStart, strings.TrimRightFunc(shared, unicode.IsDigit)} {
		if start != "" && widest(without(start, names)) < room {
			shared = start
			break
		}
	}
	if shared == "" {
		return nil
	}
	ends := Shorten(t, without(shared, names), room-1)
	head := ansi.Truncate(shared, room-widest(ends), "")
	for i, end := range ends {
		ends[i] = head + gap + end
	}
	return ends
}

func commonStart(a, b string) string {
	for !strings.HasPrefix(b, a) {
		_, size := utf8.DecodeLastRuneInString(a)
		a = a[:len(a)-size]
	}
	return a
}

func without(start string, names []string) []string {
	ends := make([]string, len(names))
	for i, name := range names {
		ends[i] = name[len(start):]
	}
	return ends
}

func widest(texts []string) (width int) {
	for _, text := range texts {
		width = max(width, Width(text))
	}
	return width
}
