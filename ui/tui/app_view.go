package tui

import (
	"slices"

	"snnlab/lessons/prose"
	"snnlab/ui/draw"
	"snnlab/ui/keys"
)

// The smallest windows in which everything fits.
const (
	minWidth, minHeight               = 80, 24
	minPresentWidth, minPresentHeight = 60, 18
)

// leastSize returns the columns and rows that the present layout needs.
func (a *app) leastSize() (width, height int) {
	if a.presenting {
		return minPresentWidth, minPresentHeight
	}
	return minWidth, minHeight - usualFoot + a.footHeight()
}

func (a *app) fits() bool {
	width, height := a.leastSize()
	return a.width >= width && a.height >= height
}

// contents is the top screen with the foot over its last lines.
func (a *app) contents() (f frame) {
	switch {
	case a.blank || a.width == 0:
		return f
	case !a.fits():
		f.add(a.tooSmall()...)
	default:
		f = a.top().View(a.inner())
	}
	f.pressOn(moreArithmetic, keys.Arithmetic.Keys()[0])
	foot := a.foot()
	bottom := a.height - len(foot.lines)
	f.lines = append(draw.Fit(f.lines, bottom), foot.lines...)[:a.height]
	for i, line := range f.lines {
		if draw.Width(line) > a.width {
			f.lines[i] = draw.Pad(line, a.width)
		}
	}
	for i := range f.images {
		f.images[i].bottom = bottom
	}
	f.zones = slices.DeleteFunc(f.zones, func(z zone) bool { return a.prompt != nil || z.y >= bottom })
	f.adopt(foot, 0, bottom)
	return f
}

func (a *app) tooSmall() []string {
	message := prose.Sentence.Linef("This window is %d×%d, and snnlab needs %d×%d. Enlarge it, "+
		"or press f for the projector layout, which needs %d×%d. q quits.",
		a.width, a.height, minWidth, minHeight, minPresentWidth, minPresentHeight)
	return draw.Paragraph(a.Theme, message, a.width, "")
}
