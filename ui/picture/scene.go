// Package picture lays a page's picture out once, as a Scene of shapes, and paints a scene as pixels, as SVG or as
// Braille. The layout decides where everything goes, and a painter only decides how it looks.
package picture

import (
	"math"
	"slices"

	"snnlab/lessons/explain"
)

// Scene is a picture that is laid out. Its shapes are painted in the order of these fields.
// A character of the terminal is 10 units wide and 20 high.
type Scene struct {
	Size    Point
	Areas   []Area
	Squares []Square
	Dots    []Dot
	Lines   []Line
	Marks   []Dot
	Nodes   []Node
	Labels  []Label

	Caption []explain.Phrase // the most important last
}

// Area is a shaded region: the union of its convex parts.
type Area struct {
	Parts        []Path
	Tone         explain.Tone
	IsFaded      bool
	HasNoOutline bool
	share        float64 // of its ink, if not the usual one
}

// Square is a rectangle that has a share of a tone's ink, from 0 to 1.
type Square struct {
	Box
	Tone  explain.Tone
	Share float64
	Target
}

// Dot is a small mark. Its shape follows its group.
type Dot struct {
	At       Point
	Radius   float64
	Group    int
	Tone     explain.Tone
	IsRing   bool
	IsFaded  bool
	Paleness float64 // how far its colour is mixed with grey, from 0 to 1
	Target
}

// Stroke is a kind of line.
type Stroke int

// The kinds of line.
const (
	Solid  Stroke = iota
	Dotted        // it is absent, or it is cut
	Sheer         // what lies under it shows through
	Axis          // it is level or upright, and frames a chart
	Guide         // it only helps the eye, so a coarse painter leaves it out
)

// Line is a line, with any arrowheads.
type Line struct {
	Path   Path
	Width  float64
	Stroke Stroke
	Tone   explain.Tone
	Heads  []Head
	Target
}

// Head is an arrowhead that fills its box.
type Head struct {
	Box
	Direction Point
}

// Node is a name in an outline, whose shape follows its group.
type Node struct {
	Label
	Group    int
	IsRinged bool
	Fill     float64 // the share of its tone inside it, unless it is Filled
}

// Backing is what lies behind a label's text.
type Backing int

// The backings.
const (
	Bare   Backing = iota
	Paper          // it hides the line that the label is on
	Filled         // with the label's tone, to mark a selection
)

// Label is one line of text, in the middle of its box.
type Label struct {
	Box
	Text    string
	Type    Type
	Tone    explain.Tone
	Backing Backing
	Target
}

// Type is a size and a weight of letters.
type Type struct {
	Size   float64
	IsBold bool
}

var (
	nameType  = Type{Size: 15, IsBold: true}
	valueType = Type{Size: 14}
	tagType   = Type{Size: 13, IsBold: true}
	smallType = Type{Size: 12}
)

// Target is what a click on a shape selects. The zero Target selects nothing.
type Target struct {
	Selects Selection
	A, B    int
}

// Selection is a kind of thing that can be selected.
type Selection int

// The kinds of selection.
const (
	Nothing Selection = iota
	Cell              // A
	Pair              // A and B
	Row               // A, in the page's table
)

// TargetAt returns the target of the shape that is at a point or next to it.
func (s Scene) TargetAt(p Point) (target Target) {
	// A click is known only to the nearest character, and a node is meant more often than the lines that end at it.
	const within, lineHandicap = 1.2 * RowHeight, RowHeight / 2
	nearest := within
	offer := func(t Target, distance float64) {
		if t.Selects != Nothing && distance < nearest {
			target, nearest = t, distance
		}
	}
	for _, node := range s.Nodes {
		offer(node.Target, node.distance(p))
	}
	for _, label := range s.Labels {
		offer(label.Target, label.distance(p))
	}
	for _, square := range s.Squares {
		offer(square.Target, square.distance(p))
	}
	for _, dot := range s.Dots {
		offer(dot.Target, dot.At.distance(p))
	}
	for _, line := range s.Lines {
		offer(line.Target, line.Path.distance(p)+lineHandicap)
	}
	return target
}

// texts returns the names and the labels.
func (s Scene) texts() []Label {
	texts := slices.Clone(s.Labels)
	for _, node := range s.Nodes {
		texts = append(texts, node.Label)
	}
	return texts
}

// The widths of lines.
const (
	hairline  = 1.0
	thinLine  = 1.4
	plainLine = 2.2
	thickLine = 3.6
	heavyLine = 5.2
)

// widthFor returns the width of a line that has a share of the largest weight.
func widthFor(share, thinnest, thickest float64) float64 {
	return thinnest + (thickest-thinnest)*math.Min(share, 1)
}

// CaptionThat returns the caption's phrases, with a sign between each two. It leaves out the least important
// until their text fits.
func (s Scene) CaptionThat(fits func(text string) bool) (phrases []explain.Phrase) {
	text := ""
	for _, phrase := range slices.Backward(s.Caption) {
		more, longer := []explain.Phrase{phrase}, phrase.Text
		if phrases != nil {
			const separator = "; "
			more, longer = append(more, explain.Phrase{Text: separator, Tone: explain.Faint}), longer+separator+text
		}
		if !fits(longer) {
			break
		}
		phrases, text = append(more, phrases...), longer
	}
	return phrases
}
