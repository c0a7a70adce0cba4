package picture

import (
	"cmp"
	"image/color"
	"math"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// surface is what pixels and SVG each do in their own way. All the rest of their look is in paint.
type surface interface {
	fill(outline Path, c color.NRGBA)
	stroke(path Path, p pen)
	square(b Box, c color.NRGBA)
	dot(d Dot, c color.NRGBA)
	text(l Label, c color.NRGBA)
}

// pen draws a line with round ends and corners.
type pen struct {
	colour color.NRGBA
	width  float64
	dashes []float64 // the lengths of a dash and of a gap; nil for a solid line
}

func paint(s Scene, look theme.Theme, on surface) {
	for _, area := range s.Areas {
		paintArea(area, look, on)
	}
	for _, square := range s.Squares {
		on.square(square.Box, look.Tint(square.Tone, square.Share))
	}
	for _, dot := range s.Dots {
		on.dot(dot, colourOf(dot, look))
	}
	for _, line := range s.Lines {
		paintLine(line, look, on)
	}
	for _, mark := range s.Marks {
		paintMark(mark, look, on)
	}
	for _, node := range s.Nodes {
		paintNode(node, look, on)
	}
	for _, label := range s.Labels {
		const cornerRadius = 4
		if label.Backing != Bare {
			on.fill(label.padded(-cornerRadius).corners().rounded(cornerRadius), backingOf(label, look))
		}
		on.text(label, letteringOf(label, look))
	}
}

func colourOf(dot Dot, look theme.Theme) color.NRGBA {
	const fadedShare = 0.44
	if dot.IsFaded {
		return look.Tint(dot.Tone, fadedShare)
	}
	return theme.Mix(look.Ink(dot.Tone), look.Ink(theme.Rule), dot.Paleness)
}

func backingOf(l Label, look theme.Theme) color.NRGBA {
	if l.Backing == Filled {
		return look.Ink(l.Tone)
	}
	return look.Paper()
}

func letteringOf(l Label, look theme.Theme) color.NRGBA {
	if l.Backing == Filled {
		return look.Paper()
	}
	return look.Ink(l.Tone)
}

// areaShare is how much of its tone's ink a region has. A dark background needs more.
func areaShare(area Area, look theme.Theme) float64 {
	share := 0.12
	if look.Dark {
		share = 0.2
	}
	if area.IsFaded {
		return share / 2
	}
	return cmp.Or(area.share, share)
}

// paintArea draws all the outlines first, so that the shade covers those that lie inside the union.
func paintArea(area Area, look theme.Theme, on surface) {
	if !area.IsFaded && !area.HasNoOutline {
		for _, part := range area.Parts {
			on.stroke(part.closed(), pen{colour: look.Tint(area.Tone, 0.6), width: 2.4})
		}
	}
	for _, part := range area.Parts {
		on.fill(part, look.Tint(area.Tone, areaShare(area, look)))
	}
}

func paintLine(line Line, look theme.Theme, on surface) {
	p := pen{colour: look.Ink(line.Tone), width: line.Width}
	if line.Tone == explain.Plain { // the names stand out more if the edges are softer
		p.colour = look.Tint(line.Tone, 0.72)
	}
	switch line.Stroke {
	case Dotted:
		p.width = max(p.width, 1.6)
		p.dashes = []float64{0.8, 1.6*p.width + 2.2}
	case Sheer:
		p.colour.A = 0xa0
	case Solid, Axis, Guide:
	}
	on.stroke(line.Path, p)
	for _, head := range line.Heads {
		forward := head.Direction.times(head.Half.X)
		base, side := head.Centre.minus(forward), forward.across().times(0.9)
		notch := head.Centre.minus(forward.times(0.6))
		on.fill(Path{head.Centre.plus(forward), base.plus(side), notch, base.minus(side)}, p.colour)
	}
}

func paintMark(mark Dot, look theme.Theme, on surface) {
	if mark.IsRing {
		on.stroke(circle(mark.At, mark.Radius).closed(), pen{colour: look.Ink(mark.Tone), width: thinLine})
		return
	}
	const halo = 1.2
	on.fill(dotOutline(mark.Group, mark.At, mark.Radius+halo), look.Paper())
	on.fill(dotOutline(mark.Group, mark.At, mark.Radius), colourOf(mark, look))
}

func paintNode(node Node, look theme.Theme, on surface) {
	ink := pen{colour: look.Ink(node.Tone), width: 1.8}
	if node.IsRinged {
		const ring = 3.5
		outer := nodeOutline(node.padded(ring), node.Group)
		on.fill(outer, look.Paper())
		on.stroke(outer.closed(), ink)
	}
	outline := nodeOutline(node.Box, node.Group)
	inside := look.Tint(node.Tone, node.Fill)
	if node.Backing == Filled {
		inside = look.Ink(node.Tone)
	}
	on.fill(outline, inside)
	on.stroke(outline.closed(), ink)
	if node.Backing != Filled {
		node.Tone = explain.Strong
	}
	on.text(node.Label, letteringOf(node.Label, look))
}

// nodeOutline tells groups apart in black and white. The first shapes look like the brackets of explain.Bracket.
func nodeOutline(b Box, group int) Path {
	spine := b.spine()
	x, y := b.Half.X, b.Half.Y
	var corners Path
	switch group % len(dotShapes) {
	case 0:
		return hull(Path{spine.low(), spine.high()}).rounded(y)
	case 1:
		return b.padded(-3.5).corners().rounded(2.5)
	case 2:
		corners = Path{{-x - 2, 0}, {-x + 5, -y}, {x - 5, -y}, {x + 2, 0}, {x - 5, y}, {-x + 5, y}}
	case 3:
		corners = Path{{-x, -5}, {-x + 7, -y}, {x - 7, -y}, {x, -5}, {x, 5}, {x - 7, y}, {-x + 7, y}, {-x, 5}}
	case 4:
		corners = Path{{-x + 3, -y + 1}, {x + 2, -y + 1}, {x - 3, y - 1}, {-x - 2, y - 1}}
	case 5:
		corners = Path{{-x + 3, -y + 1}, {x - 3, -y + 1}, {x + 1, y - 1}, {-x - 1, y - 1}}
	default:
		corners = Path{{-x - 2, -y + 1}, {x - 3, -y + 1}, {x + 2, y - 1}, {-x + 3, y - 1}}
	}
	return corners.moved(b.Centre)
}

// dotShape is the look of one group's dots. There are 7 shapes and 12 colours, so 84 groups all differ.
type dotShape struct {
	outline      Path // for a radius of 1; all have about the same area
	glyph, ascii string
}

var dotShapes = []dotShape{
	{polygon(20, 1, 0), "•", "."},
	{polygon(4, 1.25, math.Pi/4), "▪", ":"},
	{polygon(3, 1.45, -math.Pi/2), "▴", "^"},
	{polygon(4, 1.3, 0), "◆", "%"},
	{cross(0), "+", "+"},
	{polygon(3, 1.45, math.Pi/2), "▾", "v"},
	{cross(math.Pi / 4), "×", "x"},
}

func shapeOf(group int) dotShape { return dotShapes[group%len(dotShapes)] }

func dotOutline(group int, centre Point, radius float64) (outline Path) {
	for _, p := range shapeOf(group).outline {
		outline = append(outline, centre.plus(p.times(radius)))
	}
	return outline
}

func polygon(sides int, radius, start float64) (corners Path) {
	for i := range sides {
		corners = append(corners, heading(start+2*math.Pi*float64(i)/float64(sides)).times(radius))
	}
	return corners
}

func cross(start float64) (corners Path) {
	const long, thick = 1.3, 0.38
	for _, arm := range polygon(4, 1, start) {
		end, side := arm.times(long), arm.across().times(thick)
		corners = append(corners, end.minus(side), end.plus(side), arm.times(thick).plus(side))
	}
	return corners
}
