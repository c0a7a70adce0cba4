//go:build !js

package picture

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"snnlab/ui/draw"
)

// Liberation Sans has the widths of Helvetica and Arial, so one layout suits both pixels and SVG.
// It is read only when it is first needed.
var fonts = sync.OnceValue(func() map[bool]*opentype.Font {
	return map[bool]*opentype.Font{
		false: must(opentype.Parse(liberationsansregular.TTF)),
		true:  must(opentype.Parse(liberationsansbold.TTF)),
	}
})

// must is for calls on the built-in font, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func faceOf(t Type) font.Face {
	const pointsPerInch = 72
	return must(opentype.NewFace(fonts()[t.IsBold], &opentype.FaceOptions{Size: t.Size, DPI: pointsPerInch}))
}

// isInFont reports whether the font can write a text. It cannot join letters, stack accents or write leftward.
func isInFont(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if r <= unicode.MaxASCII || r == raisedPlus {
			return false
		}
		glyph, _ := fonts()[false].GlyphIndex(nil, r) // it is 0 after an error too
		return glyph == 0 || unicode.In(r, unicode.Mn, unicode.Hebrew)
	})
}

func measure(text string, t Type) float64 {
	if !isInFont(text) { // another font will write it, so this is a generous guess
		return 0.62 * t.Size * float64(draw.Width(text))
	}
	return float64(write(image.NewAlpha(image.Rectangle{}), fixed.Point26_6{}, text, t)) / float64(fixed.I(1))
}

var textMasks memo[wording, *image.Alpha]

// textMask returns a text's pixels, centred on the origin.
func textMask(text string, t Type) *image.Alpha {
	return textMasks.get(wording{text, t}, func() *image.Alpha {
		half, size := int(textWidth(text, t)/2+0.5), int(t.Size)+1
		mask := image.NewAlpha(image.Rect(-half-size/4, -size, half+size/4, size))
		write(mask, fixed.P(-half, int(baseline*t.Size+0.5)), text, t)
		return mask
	})
}

// raisedPlus is the one sign of snnlab's own that the font lacks.
const raisedPlus = '⁺'

// write writes text from a point of its baseline, and returns its width.
func write(mask *image.Alpha, start fixed.Point26_6, text string, t Type) fixed.Int26_6 {
	d := font.Drawer{Dst: mask, Src: image.Opaque, Dot: start}
	for at, part := range strings.Split(text, string(raisedPlus)) {
		if at > 0 {
			d.Face, d.Dot.Y = faceOf(Type{Size: 0.75 * t.Size, IsBold: t.IsBold}), start.Y-fixed.I(int(baseline*t.Size))
			d.DrawString("+")
		}
		d.Face, d.Dot.Y = faceOf(t), start.Y
		d.DrawString(part)
	}
	return d.Dot.X - start.X
}
