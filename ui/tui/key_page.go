package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// newKeyPage lists every key. A click on one closes the page and presses it.
func newKeyPage() *pager {
	return newClickablePager("All keys", func(d display) frame {
		const columnWidth, groupsOnLeft = 60, 2
		if d.width < 2*columnWidth {
			return keyList(d, keys.Groups)
		}
		left, right := keyList(d, keys.Groups[:groupsOnLeft]), keyList(d, keys.Groups[groupsOnLeft:])
		both := frame{lines: draw.Beside(left.lines, columnWidth, "", right.lines), zones: left.zones}
		both.adopt(right, columnWidth, 0)
		return both
	})
}

func keyList(d display, groups []keys.Group) (f frame) {
	for _, group := range groups {
		f.add(" " + d.Paint(explain.Selected, group.Title))
		for _, b := range group.Bindings {
			if b, isThere := d.host.binding(b); isThere {
				f.addPieces(keyRow(d, b))
			}
		}
		f.add("")
	}
	return f
}

func keyRow(d display, b key.Binding) (row pieces) {
	const keyWidth = 16
	closeAndPress := func(name string) func() outcome {
		return func() outcome { return outcome{close: true, press: name} }
	}
	row.add(" ", nil)
	// Where each key does something else, as with "k K", each has a zone. The help is divided at its comma.
	labels, names := []string{b.Help().Key}, b.Keys()[:1]
	if each := strings.Fields(b.Help().Key); slices.Equal(each, b.Keys()) {
		labels, names = each, each
	}
	for at, label := range labels {
		row.add(d.Paint(explain.Strong, d.Text(label))+" ", closeAndPress(names[at]))
	}
	gap := strings.Repeat(" ", max(0, 1+keyWidth-row.width))
	help := gap + d.Text(b.Help().Desc)
	if first, second, hasTwo := strings.Cut(help, ", "); hasTwo {
		row.add(first+", ", closeAndPress(names[0]))
		help = second
	}
	row.add(help, closeAndPress(names[len(names)-1]))
	return row
}
