package draw

import (
	"math"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// A Braille character is two dots wide and four high, which makes dots square.
const dotsWide, dotsHigh = 2, 4

// blankBraille is the character with no dots. Each dot adds one of brailleBits to it.
const blankBraille = 0x2800

var brailleBits = [dotsHigh][dotsWide]uint8{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// spot is a character's position.
type spot struct{ x, y int }

func (p point) spot() spot {
	return spot{int(math.Floor(p.x / dotsWide)), int(math.Floor(p.y / dotsHigh))}
}

func (s spot) centre() point {
	return point{float64(s.x*dotsWide) + 1, float64(s.y*dotsHigh) + 1.9}
}

// glyph is one character of a canvas: dots, or part of a text. Each frame makes
// thousands, so the small fields stand together and waste no bytes.
type glyph struct {
	text     string
	tone     explain.Tone
	lines    int  // how many lines pass through
	shape    rune // if not 0, what is shown in place of the dots
	dots     uint8
	stroke   byte // what stands for the dots in ASCII
	isText   bool // text, or the rest of a text that starts further left
	emphasis theme.Emphasis
}

// canvas is a grid of characters to paint dots and text on. Text covers dots.
type canvas struct {
	theme         theme.Theme
	width, height int
	glyphs        []glyph
}

func newCanvas(t theme.Theme, width, height int) *canvas {
	return &canvas{theme: t, width: width, height: height, glyphs: make([]glyph, width*height)}
}

func (c *canvas) at(s spot) *glyph {
	if s.x < 0 || s.y < 0 || s.x >= c.width || s.y >= c.height {
		return nil
	}
	return &c.glyphs[s.y*c.width+s.x]
}

func (c *canvas) dot(p point, tone explain.Tone, stroke byte) {
	g := c.at(p.spot())
	if g == nil || g.isText {
		return
	}
	g.dots |= brailleBits[int(p.y)%dotsHigh][int(p.x)%dotsWide]
	g.tone = tone
	if stroke != ' ' || g.stroke == 0 {
		g.stroke = stroke
	}
}

// trace returns a curve's dots, one for each step along its longer direction.
func trace(path curve) []point {
	reach := func(p, q point) float64 { return max(math.Abs(p.x-q.x), math.Abs(p.y-q.y)) }
	steps := max(1, int(math.Round(reach(path.from, path.control)+reach(path.control, path.to))))
	points := make([]point, steps+1)
	for i := range points {
		points[i] = path.at(float64(i) / float64(steps))
	}
	return points
}

// line paints the dots of a path; a dashed one keeps every other.
func (c *canvas) line(points []point, tone explain.Tone, dashed bool) {
	last := spot{-1, -1}
	for i, p := range points {
		if g := c.at(p.spot()); g != nil && p.spot() != last {
			g.lines++
			last = p.spot()
		}
		switch {
		case !dashed:
			c.dot(p, tone, strokeFor(points[max(0, i-2)], points[min(len(points)-1, i+2)], p))
		case i%2 == 0:
			c.dot(p, tone, '.')
		}
	}
}

func strokeFor(from, to, at point) byte {
	dx, dy := to.x-from.x, to.y-from.y
	isSteep := math.Abs(dx) < 0.4*math.Abs(dy)
	isShallow := math.Abs(dy) < 0.9*math.Abs(dx)
	switch {
	case isSteep:
		return '|'
	case isShallow: // it keeps to the top, middle or foot of its row
		dotRow := (int(at.y)%dotsHigh + dotsHigh) % dotsHigh
		return "`--_"[dotRow]
	case int(at.y)%dotsHigh != 2: // one character a row keeps a slope thin
		return ' '
	case dx*dy > 0:
		return '\\'
	}
	return '/'
}

// isFree reports whether text of that width fits at s, with that many free
// characters on either side.
func (c *canvas) isFree(s spot, width, margin int) bool {
	for x := s.x - margin; x < s.x+width+margin; x++ {
		g := c.at(spot{x, s.y})
		isMargin := x < s.x || x >= s.x+width
		if g == nil && !isMargin {
			return false
		}
		if g != nil && g.isText {
			return false
		}
	}
	return true
}

// write puts text where isFree has found room for it.
func (c *canvas) write(s spot, text string, tone explain.Tone, emphasis theme.Emphasis) {
	for x := range Width(text) {
		*c.at(spot{s.x + x, s.y}) = glyph{isText: true, tone: tone, emphasis: emphasis}
	}
	c.at(s).text = text
}

// place writes text as near to centred on s as there is room, and returns where.
func (c *canvas) place(s spot, text string, tone explain.Tone, emphasis theme.Emphasis, reach int) spot {
	width := Width(text)
	start := spot{max(0, min(s.x-width/2, c.width-width)), max(0, min(s.y, c.height-1))}
	for distance := range 2*reach + 1 {
		// A row is as far as two columns.
		for dy := distance / 2; dy >= 0; dy-- {
			dx := distance - 2*dy
			for _, try := range []spot{{dx, -dy}, {dx, dy}, {-dx, -dy}, {-dx, dy}} {
				at := spot{start.x + try.x, start.y + try.y}
				if width > 0 && c.isFree(at, width, 0) {
					c.write(at, text, tone, emphasis)
					return at
				}
			}
		}
	}
	return start
}

func (c *canvas) lines() []string {
	lines := make([]string, c.height)
	for y := range lines {
		var line, run strings.Builder
		var look glyph
		for _, g := range c.glyphs[y*c.width : (y+1)*c.width] {
			isBlank := !g.isText && g.dots == 0
			if g.emphasis != look.emphasis || g.tone != look.tone && !isBlank {
				line.WriteString(c.theme.Mark(look.tone, look.emphasis, run.String()))
				run.Reset()
				look = g
			}
			switch {
			case g.isText:
				run.WriteString(g.text)
			case isBlank:
				run.WriteByte(' ')
			case c.theme.ASCII:
				run.WriteByte(g.stroke)
			case g.shape != 0:
				run.WriteRune(g.shape)
			default:
				run.WriteRune(blankBraille + rune(g.dots))
			}
		}
		lines[y] = line.String() + c.theme.Mark(look.tone, look.emphasis, run.String())
	}
	return lines
}
