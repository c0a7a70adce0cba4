package tui

import (
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/ui/picture"
)

// graphics is what the terminal has said about images. Until it answers, pictures are text.
type graphics struct {
	support    tea.ImageSupportMsg
	isOldKitty bool
	isInTmux   bool
	isVector   bool // pictures are SVG, as in the web page
}

// noteVersion looks out for kitty before 0.28. It has the Kitty protocol, but not the
// placeholder characters with which Bubble Tea places an image.
func (g *graphics) noteVersion(name string) {
	var major, minor int
	_, err := fmt.Sscanf(name, "kitty(%d.%d", &major, &minor)
	if err == nil && major == 0 && minor < 28 {
		g.isOldKitty = true
	}
}

func (d display) showsImages() bool {
	if d.ASCII || d.Profile < colorprofile.ANSI {
		return false
	}
	if d.isVector {
		return true
	}
	switch d.support.Protocol {
	case tea.ImageProtocolKitty:
		return !d.isOldKitty
	case tea.ImageProtocolSixel:
		return !d.isInTmux // it keeps only a few Sixel images, and a picture is sent as many
	case tea.ImageProtocolITerm2:
		return true
	default:
		return false
	}
}

// smooth returns the medium for a box of characters, so that its text has about the size of the terminal's.
func (g graphics) smooth(box image.Point) picture.Medium {
	const tallestCell = 2.4 // as a multiple of its width; a taller one has space between its lines
	textHeight := min(float64(g.support.CellHeight), tallestCell*float64(g.support.CellWidth))
	pixelsPerUnit := textHeight / picture.RowHeight
	width, height := box.X*g.support.CellWidth, box.Y*g.support.CellHeight
	height -= height % bandOf(g.support.Protocol)
	return picture.Smooth(float64(width)/pixelsPerUnit, float64(height)/pixelsPerUnit)
}

// bandOf returns how many rows of pixels a protocol sends at a time. Rows that do not fill a band are lost.
func bandOf(protocol tea.ImageProtocol) int {
	if protocol == tea.ImageProtocolSixel {
		return 6
	}
	return 1
}
