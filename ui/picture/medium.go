package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
	"snnlab/ui/draw"
	"snnlab/ui/theme"
)

// RowHeight is the height of a character, in a scene's units.
const RowHeight = 20.0

const columnWidth = RowHeight / 2

// Medium is all that the layout knows of a painter: the room that there is, and how text takes it up.
type Medium struct {
	size   Point
	isGrid bool // text has one size, and stands in rows and columns
	look   theme.Theme
}

// Characters is the medium of a box of terminal characters, for Braille.
func Characters(look theme.Theme, columns, rows int) Medium {
	return Medium{size: Point{float64(columns) * columnWidth, float64(rows) * RowHeight}, isGrid: true, look: look}
}

// Smooth is the medium for Pixels and SVG, in a box of that size. In a large box everything is drawn larger, so
// that it can be read from the back of a room. That is why the scene's Size may be smaller than the box.
func Smooth(width, height float64) Medium {
	const smallWidth, smallHeight, mostZoom = 400, 260, 2
	zoom := clamp(math.Sqrt(min(width/smallWidth, height/smallHeight)), 1, mostZoom)
	return Medium{size: Point{width / zoom, height / zoom}}
}

// choose returns the value that suits the medium.
func choose[T any](m Medium, smooth, onGrid T) T {
	if m.isGrid {
		return onGrid
	}
	return smooth
}

// label returns a label around the origin, with a box that fits it.
func (m Medium) label(text string, face Type, tone explain.Tone, backing Backing) Label {
	label := Label{Text: m.look.Text(text), Type: face, Tone: tone, Backing: backing}
	if m.isGrid {
		label.Half = Point{float64(draw.Width(label.Text)) * columnWidth / 2, RowHeight / 2}
		return label
	}
	const border = 2
	label.Half = Point{textWidth(label.Text, face)/2 + border, face.Size / 2}
	switch backing {
	case Filled:
		label.Box = label.padded(border)
	case Paper:
		label.Box = label.padded(border / 2)
	case Bare:
	}
	return label
}

// snapped moves a box to the nearest place where text can stand.
func (m Medium) snapped(b Box) Box {
	if !m.isGrid {
		return b
	}
	low := b.low()
	corner := Point{math.Round(low.X/columnWidth) * columnWidth, math.Round(low.Y/RowHeight) * RowHeight}
	return b.at(corner.plus(b.Half))
}

// rowAt returns the nearest height at which a line of text can have its middle.
func (m Medium) rowAt(y float64) float64 {
	return m.snapped(Box{Point{0, y}, Point{0, RowHeight / 2}}).Centre.Y
}

// stage is a scene while it is being laid out.
type stage struct {
	Medium
	Scene
	room  Box   // for the drawing itself, beside any legend
	taken []Box // by nodes and labels
	heads []Box // of arrows, and other small marks that no text may cover
}

func newStage(m Medium) *stage {
	return &stage{Medium: m, Size: m.size, room: between(Point{}, m.size)}
}

// isFree reports whether a box is in the scene, covers no arrowhead, and is a margin away from all text.
func (s *stage) isFree(b Box, margin Point) bool {
	return between(Point{}, s.size).holds(b) && !slices.ContainsFunc(s.taken, b.grown(margin).overlaps) &&
		!slices.ContainsFunc(s.heads, b.overlaps)
}

// wordSpace keeps two texts from being read as one.
func (s *stage) wordSpace() Point { return choose(s.Medium, Point{2, 1}, Point{columnWidth / 2, 0}) }

// put adds a label around a point if it would cover no other text, and reports whether it did.
func (s *stage) put(label Label, centre Point) bool {
	return s.putIf(label, centre, func(Box) bool { return true })
}

// putIf is put for a label whose box must pass another test too.
func (s *stage) putIf(label Label, centre Point, isGood func(Box) bool) bool {
	label.Box = s.snapped(label.at(centre))
	if !s.isFree(label.Box, s.wordSpace()) || !isGood(label.Box) {
		return false
	}
	s.Labels, s.taken = append(s.Labels, label), append(s.taken, label.Box)
	return true
}

// rule adds a line that is no edge.
func (s *stage) rule(stroke Stroke, width float64, tone explain.Tone, path ...Point) {
	s.Lines = append(s.Lines, Line{Path: path, Width: width, Stroke: stroke, Tone: tone})
}

// coversNoLine reports whether a box hides no part of any line, apart from the guides.
func (s *stage) coversNoLine(b Box) bool {
	return !slices.ContainsFunc(s.Lines, func(l Line) bool { return l.Stroke != Guide && s.isCoveredBy(l, b) })
}

func (s *stage) isCoveredBy(l Line, b Box) bool {
	return l.Path.crosses(b.padded(choose(s.Medium, l.Width/2, 0)))
}

// isInSight reports whether a line from a point to a box would cross no node or label.
func (s *stage) isInSight(from Point, b Box) bool {
	return !slices.ContainsFunc(s.taken, Path{from, b.nearest(from)}.crosses)
}

// putAround puts a label beside a box, on the free side that is nearest to a direction.
func (s *stage) putAround(label Label, b Box, direction Point, isGood func(Box) bool) bool {
	const sides = 16
	for try := range sides {
		side := heading(direction.angle() + alternating(try)*2*math.Pi/sides)
		// This is how far the label must go that way to be clear of the box.
		both := b.grown(label.Half).grown(s.wordSpace()).Half
		away := min(both.X/max(math.Abs(side.X), touch), both.Y/max(math.Abs(side.Y), touch))
		if s.putIf(label, b.Centre.plus(side.times(away)), isGood) {
			return true
		}
	}
	return false
}

// alternating counts 0, 1, −1, 2, −2, …
func alternating(try int) float64 {
	if try%2 == 0 {
		return float64(-try / 2)
	}
	return float64((try + 1) / 2)
}

// say adds to the caption. The spreadNote stays last, so that it is never left out.
func (s *stage) say(text string) {
	phrase := explain.Phrase{Text: text, Tone: explain.Faint}
	if text == "" || slices.Contains(s.Caption, phrase) {
		return
	}
	at := len(s.Caption)
	if slices.Contains(s.Caption, spreadNote) {
		at--
	}
	s.Caption = slices.Insert(s.Caption, at, phrase)
}
