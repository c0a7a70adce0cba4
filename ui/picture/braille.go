package picture

import (
	"math"

	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// Braille paints a scene of Characters as lines of text.
func (s Scene) Braille(look theme.Theme) []string {
	c := newCanvas(look, s.Size)
	for at := range s.Areas {
		c.shade(&s.Areas[at])
	}
	for _, square := range s.Squares {
		c.square(square)
	}
	c.scatter(s.Dots)
	for _, line := range s.Lines {
		c.line(line)
	}
	for _, mark := range s.Marks {
		c.mark(mark)
	}
	for _, line := range s.Lines {
		for _, head := range line.Heads {
			c.head(head, line.Tone)
		}
	}
	for _, node := range s.Nodes {
		if node.Fill > 0 {
			shade := &Area{Tone: node.Tone, share: node.Fill}
			for p := range c.within(node.Box) {
				c.at(p).area = shade
			}
		}
	}
	for _, label := range s.texts() {
		emphasis := theme.None
		if label.Backing == Filled {
			emphasis = theme.Reversed
		}
		c.write(Point{label.low().X + columnWidth/2, label.Centre.Y}, label.Text, label.Tone, emphasis)
	}
	return c.lines()
}

func (c *canvas) shade(area *Area) {
	if area.IsFaded {
		return
	}
	for _, part := range area.Parts {
		for p := range c.within(part.bounds()) {
			if part.surrounds(p) {
				c.at(p).area = area
			}
		}
	}
}

func (c *canvas) square(s Square) {
	shades := []string{"·", "░", "▒", "▓", "█"}
	if c.look.ASCII {
		shades = []string{".", ":", "+", "%", "#"}
	}
	for p := range c.within(s.Box) {
		c.write(p, shades[int(s.Share*(float64(len(shades))-touch))], explain.Plain, theme.None)
	}
}

// palestInColour divides a scale in two, since text has no steps between its colours.
const palestInColour = 0.6

// scatter gives each cell a Braille dot. If there is room, or there is no colour, it gives each its group's shape.
func (c *canvas) scatter(dots []Dot) {
	const charactersEach = 2
	hasRoom := len(dots)*charactersEach < len(c.glyphs)
	hasShapes := hasRoom || c.look.ASCII || c.look.Profile < colorprofile.ANSI
	for _, dot := range dots {
		if dot.IsFaded || dot.Paleness > palestInColour {
			dot.Tone = theme.Rule
		}
		if dot.Tone == scaleTone { // with no colour, a shape of its own still shows a high value
			dot.Group = 1
		}
		if hasShapes {
			c.write(dot.At, c.glyphOf(dot.Group), dot.Tone, theme.None)
		} else {
			c.dot(dot.At, dot.Tone, '.')
		}
	}
}

func (c *canvas) glyphOf(group int) string {
	if c.look.ASCII {
		return shapeOf(group).ascii
	}
	return shapeOf(group).glyph
}

func (c *canvas) mark(mark Dot) {
	_, isSwatch := mark.Tone.Cluster()
	text := c.look.Text("●")
	switch {
	case mark.Paleness > palestInColour:
		text, mark.Tone = c.glyphOf(0), theme.Rule
	case mark.IsRing:
		text = c.look.Text("○")
	case isSwatch:
		text = c.glyphOf(mark.Group)
	}
	c.write(mark.At, text, mark.Tone, theme.None)
}

// line sets one dot for each step along a path's longer direction. A dotted line keeps every other one, and
// the heaviest lines get a second row.
func (c *canvas) line(l Line) {
	switch l.Stroke {
	case Guide:
		return
	case Axis:
		c.axis(l)
		return
	case Solid, Dotted, Sheer:
	}
	count, last := 0, math.NaN()
	for i := 1; i < len(l.Path); i++ {
		from, step := l.Path[i-1], l.Path[i].minus(l.Path[i-1])
		// The dots lie where the line crosses the middle of each column of dots, or if it is steep, of each row.
		start, length, second := from.X, step.X, Point{0, dotPitch}
		if math.Abs(step.Y) > math.Abs(step.X) {
			start, length, second = from.Y, step.Y, Point{dotPitch, 0}
		}
		forward := math.Copysign(dotPitch, length)
		for at := (math.Ceil(start/forward-0.5) + 0.5) * forward; (at-start)/length <= 1 && length != 0; at += forward {
			if at == last {
				continue
			}
			count, last = count+1, at
			p := from.plus(step.times((at - start) / length))
			switch {
			case l.Stroke == Dotted && count%2 == 0:
			case l.Stroke == Dotted:
				c.dot(p, l.Tone, '.')
			case l.Width > thickLine && !c.look.ASCII:
				c.dot(p.minus(second.times(0.5)), l.Tone, ' ')
				c.dot(p.plus(second.times(0.5)), l.Tone, ' ')
			default:
				c.dot(p, l.Tone, strokeFor(step, p))
			}
		}
	}
}

func strokeFor(step, at Point) byte {
	isSteep := math.Abs(step.X) < 0.4*math.Abs(step.Y)
	isShallow := math.Abs(step.Y) < 0.9*math.Abs(step.X)
	row := max(0, dotRow(at))
	switch {
	case isSteep:
		return '|'
	case isShallow: // it keeps to the top, middle or foot of its row
		return "`--_"[row]
	case row != 2: // one character a row keeps a slope thin
		return ' '
	case step.X*step.Y > 0:
		return '\\'
	}
	return '/'
}

// axis draws a chart's frame, which runs down and then to the right.
func (c *canvas) axis(l Line) {
	top, corner, end := l.Path[0], l.Path[1], l.Path[2]
	for p := range c.within(between(top, corner).padded(1)) {
		c.write(p, c.look.Text("│"), theme.Rule, theme.None)
	}
	for p := range c.within(between(corner, end).padded(1)) {
		c.write(p, c.look.Text("─"), theme.Rule, theme.None)
	}
	c.write(corner, c.look.Text("└"), theme.Rule, theme.None)
}

// head points along its edge, to the nearest of the directions that there is a sign for.
func (c *canvas) head(head Head, tone explain.Tone) {
	signs := []string{"▶", "▼", "◀", "▲"}
	if c.look.ASCII {
		signs = []string{">", "v", "<", "^"}
	}
	turns := int(math.Round(head.Direction.angle() / (2 * math.Pi) * float64(len(signs))))
	c.write(head.Centre, signs[(turns+len(signs))%len(signs)], tone, theme.None)
}
