package tui

import (
	"image"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/picture"
)

// drawing is a scene in a box of the screen.
type drawing struct {
	picture.Scene
	box    image.Rectangle // in characters
	lines  []string        // blank if it is shown as an image
	bottom int             // the first row of the screen that a message or a prompt covers
}

// draw lays out a page's chart or picture in a box whose rows count from the frame's next line.
// It is shown as an image if the terminal and the font allow that.
func (f *frame) draw(d display, page explain.Page, box image.Rectangle) drawing {
	if d.showsImages() {
		scene := picture.OfPage(d.smooth(box.Size()), page)
		if d.isVector || scene.CanBePixels() {
			shown := drawing{Scene: scene, box: box.Add(image.Pt(0, len(f.lines))), lines: draw.Fit(nil, box.Dy())}
			f.images = append(f.images, shown)
			return shown
		}
	}
	scene := picture.OfPage(picture.Characters(d.Theme, box.Dx(), box.Dy()), page)
	return drawing{Scene: scene, box: box, lines: scene.Braille(d.Theme)}
}

// drawClickable is draw for the walk's own page, in which a click selects.
func (w *walk) drawClickable(f *frame, d display, page explain.Page, box image.Rectangle) drawing {
	shown := f.draw(d, page, box)
	f.zones = append(f.zones, zone{
		x: box.Min.X, y: len(f.lines) + box.Min.Y, width: box.Dx(), height: box.Dy(),
		click: func(x, y int) outcome {
			across, down := (float64(x)+0.5)/float64(box.Dx()), (float64(y)+0.5)/float64(box.Dy())
			w.selectTarget(shown.TargetAt(picture.Point{X: across * shown.Size.X, Y: down * shown.Size.Y}))
			return outcome{}
		},
	})
	return shown
}

func (w *walk) selectTarget(target picture.Target) {
	switch target.Selects {
	case picture.Cell:
		w.SelectCell(target.A)
	case picture.Pair:
		w.SelectPair(target.A, target.B)
	case picture.Row:
		w.SelectEntry(target.A, 0)
	case picture.Nothing:
	}
}

// picture draws the page's chart or its cells, or both if there is room. The scene is the one that has the caption.
func (w *walk) picture(f *frame, d display, width, height int) ([]string, picture.Scene) {
	const roomToStack, roomSideBySide = 22, 76
	chart, cells := *w.Page, explain.Page{Picture: w.Page.Picture}
	in := func(page explain.Page, left, top, right, bottom int) drawing {
		return w.drawClickable(f, d, page, image.Rect(left, top, right, bottom))
	}
	// A heatmap is square, so it needs less width than a plot does.
	_, isSquare := chart.Chart.(*explain.Heatmap)
	switch {
	case chart.Chart != nil && !isSquare && width >= roomSideBySide && width >= 3*height:
		middle := largerPart(width)
		first, second := in(chart, 0, 0, middle, height), in(cells, middle+1, 0, width, height)
		return draw.Beside(first.lines, middle, " ", second.lines), together(first.Scene, second.Scene)
	case chart.Chart != nil && !isSquare && height >= roomToStack:
		middle := largerPart(height)
		first, second := in(chart, 0, 0, width, middle), in(cells, 0, middle, width, height)
		return append(first.lines, second.lines...), together(first.Scene, second.Scene)
	}
	only := in(chart, 0, 0, width, height)
	return only.lines, only.Scene
}

// addSideBySide draws pictures in boxes of one size, each under its name. It returns the scene of the first.
func (f *frame) addSideBySide(d display, panels []explain.Panel, height int) (first picture.Scene) {
	width := d.width / len(panels)
	var lines []string
	for at, panel := range panels {
		left := at * width
		shown := f.draw(d, explain.Page{Picture: panel.Picture}, image.Rect(left, 1, left+width-1, height))
		name := d.Paint(explain.Strong, draw.Clip(d.Theme, d.Text(panel.Name), width-2))
		column := append([]string{" " + name}, shown.lines...)
		if at == 0 {
			lines, first = column, shown.Scene
		} else {
			lines = draw.Beside(lines, left-1, divider(d), column)
		}
	}
	f.add(draw.Fit(lines, height)...)
	return first
}

// together returns a scene that has the captions of two.
func together(first, second picture.Scene) picture.Scene {
	return picture.Scene{Caption: append(first.Caption, second.Caption...)}
}

// largerPart returns a little more than half of a length.
func largerPart(length int) int { return length * 11 / 20 }

// caption paints as much of a scene's caption as fits in a width, for a rule.
func caption(d display, scene picture.Scene, width int) (painted string) {
	const spaces = 2
	fits := func(text string) bool { return draw.Width(d.Text(text)) <= width-spaces }
	for _, phrase := range scene.CaptionThat(fits) {
		painted += d.Paint(phrase.Tone, d.Text(phrase.Text))
	}
	if painted == "" {
		return ""
	}
	return " " + painted + " "
}
