package picture

import (
	"iter"
	"math"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// A Braille character is two dots wide and four high, which makes dots square.
const (
	dotsWide, dotsHigh = 2, 4
	dotPitch           = columnWidth / dotsWide
)

// blankBraille is the character with no dots. Each dot adds one of brailleBits to it.
const blankBraille = 0x2800

var brailleBits = [dotsHigh][dotsWide]uint8{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// glyph is one character of a canvas: dots, or part of a text.
type glyph struct {
	text   string
	dots   uint8
	stroke byte // what stands for the dots in ASCII
	isText bool // text, or the rest of a text that starts further left
	style
}

type style struct {
	emphasis theme.Emphasis
	tone     explain.Tone
	area     *Area // behind it, if not nil
}

// canvas is a grid of characters to paint dots and text on. Text covers dots.
type canvas struct {
	look          theme.Theme
	columns, rows int
	glyphs        []glyph
}

func newCanvas(look theme.Theme, size Point) *canvas {
	c := &canvas{look: look, columns: int(size.X / columnWidth), rows: int(size.Y / RowHeight)}
	c.glyphs = make([]glyph, c.columns*c.rows)
	return c
}

// at returns the character that holds a point, or nil if none does.
func (c *canvas) at(p Point) *glyph {
	column, row := int(math.Floor(p.X/columnWidth)), int(math.Floor(p.Y/RowHeight))
	if column < 0 || row < 0 || column >= c.columns || row >= c.rows {
		return nil
	}
	return &c.glyphs[row*c.columns+column]
}

// within yields the middle of each character of the canvas that a box touches.
func (c *canvas) within(b Box) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		low, high := b.padded(-touch).low(), b.padded(-touch).high()
		lastRow, lastColumn := min(int(high.Y/RowHeight), c.rows-1), min(int(high.X/columnWidth), c.columns-1)
		for row := max(0, int(low.Y/RowHeight)); row <= lastRow; row++ {
			for column := max(0, int(low.X/columnWidth)); column <= lastColumn; column++ {
				if !yield(Point{(float64(column) + 0.5) * columnWidth, (float64(row) + 0.5) * RowHeight}) {
					return
				}
			}
		}
	}
}

func dotRow(p Point) int { return int(p.Y/dotPitch) % dotsHigh }

// dot sets the dot at a point. A character has one tone: that of its last dot.
func (c *canvas) dot(p Point, tone explain.Tone, stroke byte) {
	g := c.at(p)
	if g == nil || g.isText {
		return
	}
	g.dots |= brailleBits[dotRow(p)][int(p.X/dotPitch)%dotsWide]
	g.tone = tone
	if stroke != ' ' || g.stroke == 0 {
		g.stroke = stroke
	}
}

// write puts text from the character that holds a point onward.
func (c *canvas) write(start Point, text string, tone explain.Tone, emphasis theme.Emphasis) {
	for column := range draw.Width(text) {
		g := c.at(start.plus(Point{float64(column) * columnWidth, 0}))
		if g == nil {
			return
		}
		*g = glyph{text: text, isText: true, emphasis: emphasis, tone: tone, area: g.area}
		text = ""
	}
}

func (c *canvas) lines() []string {
	lines := make([]string, c.rows)
	for row := range lines {
		var line, run strings.Builder
		var current style
		for _, g := range c.glyphs[row*c.columns : (row+1)*c.columns] {
			if isBlank := !g.isText && g.dots == 0; isBlank {
				g.tone = current.tone
			}
			if g.style != current {
				line.WriteString(c.painted(current, run.String()))
				run.Reset()
				current = g.style
			}
			switch {
			case g.isText:
				run.WriteString(g.text)
			case g.dots == 0:
				run.WriteByte(' ')
			case c.look.ASCII:
				run.WriteByte(g.stroke)
			default:
				run.WriteRune(blankBraille + rune(g.dots))
			}
		}
		lines[row] = line.String() + c.painted(current, run.String())
	}
	return lines
}

func (c *canvas) painted(s style, text string) string {
	text = c.look.Mark(s.tone, s.emphasis, text)
	if s.area == nil {
		return text
	}
	return c.look.Shade(s.area.Tone, areaShare(*s.area, c.look), text)
}
