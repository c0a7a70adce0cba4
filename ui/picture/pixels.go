//go:build !js

package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"git.sr.ht/~sbinet/gg"

	"snnlab/ui/theme"
)

// Pixels paints a Smooth scene on a clear image, whose width it fills.
func (s Scene) Pixels(look theme.Theme, width, height int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	p := &pixels{canvas: canvas, Context: gg.NewContextForRGBA(canvas), scale: float64(width) / s.Size.X}
	paint(s, look, p)
	return canvas
}

type pixels struct {
	*gg.Context
	canvas *image.RGBA
	scale  float64 // pixels for each unit
}

func (p *pixels) trace(path Path) {
	for _, point := range path {
		p.LineTo(point.X*p.scale, point.Y*p.scale)
	}
}

func (p *pixels) pixel(at Point) image.Point {
	return image.Pt(int(math.Round(at.X*p.scale)), int(math.Round(at.Y*p.scale)))
}

func (p *pixels) fill(outline Path, c color.NRGBA) {
	p.trace(outline)
	p.SetColor(c)
	p.Fill()
}

func (p *pixels) stroke(path Path, with pen) {
	p.trace(path)
	p.SetColor(with.colour)
	p.SetLineWidth(with.width * p.scale)
	var dashes []float64
	for _, length := range with.dashes {
		dashes = append(dashes, length*p.scale)
	}
	p.SetDash(dashes...)
	p.Stroke()
}

func (p *pixels) square(b Box, c color.NRGBA) {
	area := image.Rectangle{p.pixel(b.low()), p.pixel(b.high())}
	draw.Draw(p.canvas, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func (p *pixels) stamp(mask *image.Alpha, at Point, c color.NRGBA) {
	area := mask.Rect.Add(p.pixel(at))
	draw.DrawMask(p.canvas, area, image.NewUniform(c), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

type dotSize struct {
	shape  int
	radius float64
}

var dotMasks memo[dotSize, *image.Alpha]

// dot stamps a shape that is painted only once, because a scatter has thousands.
func (p *pixels) dot(d Dot, c color.NRGBA) {
	size := dotSize{d.Group % len(dotShapes), d.Radius * p.scale}
	p.stamp(dotMasks.get(size, func() *image.Alpha {
		half := int(1.5*size.radius) + 2
		one := &pixels{Context: gg.NewContext(2*half, 2*half), scale: 1}
		one.fill(dotOutline(size.shape, Point{float64(half), float64(half)}, size.radius), color.NRGBA{A: 0xff})
		mask := one.AsMask()
		mask.Rect = mask.Rect.Sub(image.Pt(half, half))
		return mask
	}), d.At, c)
}

func (p *pixels) text(l Label, c color.NRGBA) {
	p.stamp(textMask(l.Text, Type{Size: l.Type.Size * p.scale, IsBold: l.Type.IsBold}), l.Centre, c)
}
