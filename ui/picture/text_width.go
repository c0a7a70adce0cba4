package picture

import (
	"slices"
)

// wording is a text in a type.
type wording struct {
	text string
	Type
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
