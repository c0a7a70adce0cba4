package tui

import (
	"image"
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/ui/draw"
	"snnlab/ui/picture"
)

// isSideBySide reports whether a pinned working has half of the screen. One pane shows both by itself.
func (w *walk) isSideBySide() bool { return w.Pinned != nil && w.Walk.View.Pane != explain.Compare }

// addComparison shows the pinned working beside the present one, and returns the scene of the present one.
func (w *walk) addComparison(f *frame, d display, height int) picture.Scene {
	half := d.width / 2
	// Both boxes have one size, so that their nodes match.
	left := image.Rect(0, 0, d.width-half-2, height)
	right := left.Add(image.Pt(half+1, 0))
	pinned, _ := f.side(d, "pinned", differences(w.Pinned, w.Working()), *w.PinnedPage, left)
	now, scene := f.side(d, "now", differences(w.Working(), w.Pinned), *w.Page, right)
	f.add(draw.Beside(pinned, half, divider(d), now)...)
	return scene
}

// differences lists the settings in which a working differs from the other.
func differences(own, other *model.Working) string {
	var texts []string
	if translation := explain.Translation(own); translation != nil && !translation.Equal(explain.Translation(other)) {
		texts = append(texts, translation.String())
	}
	others := explain.Settings(other)
	for _, s := range explain.Settings(own) {
		if !slices.Contains(others, s) {
			texts = append(texts, s.Brief())
		}
	}
	return strings.Join(texts, ", ")
}

// side draws one half of a comparison, under its name and its settings.
func (f *frame) side(
	d display, name, settings string, page explain.Page, box image.Rectangle,
) ([]string, picture.Scene) {
	const roomForBoth = 18
	width, height := box.Dx(), box.Dy()
	settings = draw.Clip(d.Theme, d.Text(settings), width-len(name)-2)
	lines := []string{" " + d.Paint(explain.Faint, name+" ") + d.Paint(explain.Changed, settings)}
	// Until there are clusters, two scatters of the same cells look alike.
	isTableBetter := page.Table.IsMatrix || page.Picture.Scatter && !page.Place.Step.AboutClusters
	pictureHeight := height - 1
	switch {
	case height >= roomForBoth && !d.presenting:
		pictureHeight = largerPart(height)
	case isTableBetter:
		pictureHeight = 0
	}
	var shown drawing
	if pictureHeight > 0 {
		shown = f.draw(d, page, image.Rect(box.Min.X, 1, box.Max.X, 1+pictureHeight))
		lines = append(lines, shown.lines...)
	}
	if room := height - len(lines); room > 2 {
		lines = append(lines, draw.Table(d.Theme, page.Table, width, room, true).Lines...)
	}
	return draw.Fit(lines, height), shown.Scene
}

// headlines returns each side's line of arithmetic.
func (w *walk) headlines(d display) []string {
	half := d.width / 2
	wrap := func(page *explain.Page) []string {
		return indent(draw.Paragraph(d.Theme, prose.Sentence.Of(page.Lines.Headline().Abridged()), half-3, "  "))
	}
	return draw.Beside(wrap(w.PinnedPage), half, " ", wrap(w.Page))
}
