//go:build !js

package tui

import (
	"bytes"
	"hash/maphash"
	"image"
	"image/color"
	"strconv"

	tea "charm.land/bubbletea/v2"
)

// Encoding an image takes far longer than painting it. So a picture goes to Bubble Tea in tiles, each with a key
// made from its pixels. A tile that is empty is never sent, and one that did not change is not sent again.

var tileSeed = maphash.MakeSeed()

// tileSize returns a tile's columns and rows.
func tileSize(support tea.ImageSupportMsg, box image.Point) image.Point {
	// These sizes are the fastest. Starting a PNG costs as much as thousands of its pixels, so its tiles are larger.
	size := image.Pt(8, 6)
	if support.Protocol == tea.ImageProtocolSixel {
		size = image.Pt(5, 3)
	}
	for size.Y*support.CellHeight%bandOf(support.Protocol) != 0 {
		size.Y++
	}
	// Bubble Tea compares each image with each other one.
	const mostTiles = 200
	for box.X*box.Y > mostTiles*size.X*size.Y {
		size.X++
	}
	return size
}

// tiles paints a drawing, and returns the parts of it that are neither empty nor covered.
func (d display) tiles(shown drawing) (tiles []tea.Image) {
	cell := image.Pt(d.support.CellWidth, d.support.CellHeight)
	whole := image.Rectangle{Max: shown.box.Size()}
	canvas := shown.Pixels(d.Theme, whole.Max.X*cell.X, whole.Max.Y*cell.Y)
	whole.Max.Y = min(whole.Max.Y, shown.bottom-shown.box.Min.Y)
	size := tileSize(d.support, whole.Max)
	cut := tiler{canvas: canvas, cell: cell, band: bandOf(d.support.Protocol), zeros: make([]byte, canvas.Stride)}
	for y := 0; y < whole.Max.Y; y += size.Y {
		for x := 0; x < whole.Max.X; x += size.X {
			box := cut.trimmed(image.Rect(x, y, x+size.X, y+size.Y).Intersect(whole))
			if box.Empty() {
				continue
			}
			part, at := tile{canvas: canvas, bounds: cut.pixels(box), paper: d.Paper()}, box.Min.Add(shown.box.Min)
			tiles = append(tiles, tea.Image{
				Image: part, Key: part.key(), X: at.X, Y: at.Y, Width: box.Dx(), Height: box.Dy(), Fit: tea.FitStretch,
			})
		}
	}
	return tiles
}

type tiler struct {
	canvas *image.RGBA
	cell   image.Point
	band   int
	zeros  []byte // a row of an empty canvas
}

func (t tiler) pixels(box image.Rectangle) image.Rectangle {
	return image.Rect(box.Min.X*t.cell.X, box.Min.Y*t.cell.Y, box.Max.X*t.cell.X, box.Max.Y*t.cell.Y)
}

func (t tiler) isEmpty(pixels image.Rectangle) bool {
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		if !bytes.HasPrefix(t.canvas.Pix[t.canvas.PixOffset(pixels.Min.X, y):], t.zeros[:4*pixels.Dx()]) {
			return false
		}
	}
	return true
}

// trimmed leaves out the empty rows and columns around a box.
func (t tiler) trimmed(box image.Rectangle) image.Rectangle {
	isEmpty := func(left, top, right, bottom int) bool {
		return t.isEmpty(t.pixels(image.Rect(left, top, right, bottom)))
	}
	inked := box
	for !inked.Empty() && isEmpty(inked.Min.X, inked.Min.Y, inked.Max.X, inked.Min.Y+1) {
		inked.Min.Y++
	}
	for !inked.Empty() && isEmpty(inked.Min.X, inked.Max.Y-1, inked.Max.X, inked.Max.Y) {
		inked.Max.Y--
	}
	for !inked.Empty() && isEmpty(inked.Min.X, inked.Min.Y, inked.Min.X+1, inked.Max.Y) {
		inked.Min.X++
	}
	for !inked.Empty() && isEmpty(inked.Max.X-1, inked.Min.Y, inked.Max.X, inked.Max.Y) {
		inked.Max.X--
	}
	for t.losesInk(inked) && inked.Dy() < box.Dy() {
		if inked.Max.Y < box.Max.Y {
			inked.Max.Y++
		} else {
			inked.Min.Y--
		}
	}
	return inked
}

// losesInk reports whether anything is painted below a box's last whole band.
func (t tiler) losesInk(box image.Rectangle) bool {
	lost := t.pixels(box)
	lost.Min.Y = lost.Max.Y - lost.Dy()%t.band
	return !t.isEmpty(lost)
}

// tile is a part of a canvas, laid on the terminal's background. Where nothing is painted it stays clear.
type tile struct {
	canvas *image.RGBA
	bounds image.Rectangle
	paper  color.NRGBA
}

func (t tile) key() string {
	var hash maphash.Hash
	hash.SetSeed(tileSeed)
	maphash.WriteComparable(&hash, t.paper)
	for y := t.bounds.Min.Y; y < t.bounds.Max.Y; y++ {
		_, _ = hash.Write(t.canvas.Pix[t.canvas.PixOffset(t.bounds.Min.X, y):][:4*t.bounds.Dx()]) // it never fails
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

func (t tile) ColorModel() color.Model { return color.RGBA64Model }
func (t tile) Bounds() image.Rectangle { return t.bounds }
func (t tile) At(x, y int) color.Color { return t.RGBA64At(x, y) }

// RGBA64At blends soft edges with the background, since Sixel has no partly clear pixels.
func (t tile) RGBA64At(x, y int) color.RGBA64 {
	c := t.canvas.RGBAAt(x, y)
	if c.A == 0 {
		return color.RGBA64{}
	}
	over := func(ink, paper uint8) uint16 { return (uint16(ink) + uint16(paper)*uint16(0xff-c.A)/0xff) * 0x101 }
	return color.RGBA64{R: over(c.R, t.paper.R), G: over(c.G, t.paper.G), B: over(c.B, t.paper.B), A: 0xffff}
}
