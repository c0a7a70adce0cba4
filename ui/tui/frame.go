package tui

import (
	"strings"

	"snnlab/ui/draw"
)

// frame is lines of a screen, the images over them, and what a click on each part of them does.
type frame struct {
	lines  []string
	zones  []zone
	images []drawing
}

type zone struct {
	x, y, width, height int
	click               func(x, y int) outcome // relative to the zone
}

// add appends lines.
func (f *frame) add(lines ...string) { f.lines = append(f.lines, lines...) }

// clickable marks a box whose top is the next line to be added.
func (f *frame) clickable(x, width, height int, click func(x, y int) outcome) {
	f.zones = append(f.zones, zone{x: x, y: len(f.lines), width: width, height: height, click: click})
}

// pressOn makes a click on some words, wherever they stand, do what a key does.
func (f *frame) pressOn(words, name string) {
	for y, line := range f.lines {
		if before, _, isThere := strings.Cut(line, words); isThere {
			var p pieces
			p.add(words, pressing(name))
			f.adopt(frame{zones: p.zones}, draw.Width(before), y)
		}
	}
}

// addTable adds a table whose entries can be clicked.
func (f *frame) addTable(grid draw.Grid, width int, click func(row, column int) outcome) {
	f.clickableTable(0, width, grid, click)
	f.add(grid.Lines...)
}

// clickableTable marks a table whose top is the next line to be added.
func (f *frame) clickableTable(x, width int, grid draw.Grid, click func(row, column int) outcome) {
	f.clickable(x, width, len(grid.Lines), func(x, y int) outcome {
		row, column, found := grid.At(x, y)
		if !found {
			return outcome{}
		}
		return click(row, column)
	})
}

// adopt takes the zones of another frame, whose top left corner is at (x, y).
func (f *frame) adopt(other frame, x, y int) {
	for _, z := range other.zones {
		z.x, z.y = z.x+x, z.y+y
		f.zones = append(f.zones, z)
	}
}

func (f *frame) addFrame(other frame) {
	f.adopt(other, 0, len(f.lines))
	f.add(other.lines...)
}

// pieces is one line of painted texts, of which some can be clicked.
type pieces struct {
	text  string
	width int
	zones []zone
}

// add appends a text. Its click may be nil.
func (p *pieces) add(text string, click func() outcome) {
	width := draw.Width(text)
	if click != nil {
		z := zone{x: p.width, width: width, height: 1, click: func(int, int) outcome { return click() }}
		p.zones = append(p.zones, z)
	}
	p.text, p.width = p.text+text, p.width+width
}

// clickablePieces marks pieces that start at column x of the next line to be added.
func (f *frame) clickablePieces(x int, p pieces) { f.adopt(frame{zones: p.zones}, x, len(f.lines)) }

func (f *frame) addPieces(p pieces) {
	f.clickablePieces(0, p)
	f.add(p.text)
}

func (f frame) click(x, y int) outcome {
	for _, z := range f.zones {
		if x >= z.x && x < z.x+z.width && y >= z.y && y < z.y+z.height {
			return z.click(x-z.x, y-z.y)
		}
	}
	return outcome{}
}
