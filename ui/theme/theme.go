// Package theme gives each tone a look, on any background and any terminal.
package theme

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/explain"
)

// Rule is the tone of the lines that divide a screen.
const Rule explain.Tone = -1

// Options are the facts about a terminal, and the user's choices, that decide the look.
type Options struct {
	Dark       bool
	Background color.Color // nil if the terminal has not told it
	Profile    colorprofile.Profile
	ASCII      bool // for fonts with no Braille or mathematical signs
	// SplitsEmoji is for a terminal that draws each part of a joined emoji on its own.
	SplitsEmoji bool
	Contrast    bool // for a projector: nothing is faint
}

// Theme paints text. The zero Theme paints nothing, which suits a file or a pipe.
type Theme struct {
	Options
	// Lip Gloss takes microseconds to render a style, and a frame has hundreds
	// of them, so each tone's escape code is rendered once and kept.
	codes []string
	band  string
	inks  []color.NRGBA
}

// New returns the theme for those options.
func New(options Options) Theme {
	t := Theme{Options: options}
	for tone := Rule; tone < explain.ClusterTone(len(clusters)); tone++ {
		t.codes = append(t.codes, opening(t.Style(tone)))
		t.inks = append(t.inks, t.mixInk(tone))
	}
	if options.Profile >= colorprofile.ANSI256 {
		t.band = opening(lipgloss.NewStyle().Background(t.color(band)))
	}
	return t
}

func opening(style lipgloss.Style) string {
	code, _, _ := strings.Cut(style.Render("x"), "x")
	return code
}

func (t Theme) shadeOf(s swatch) shade {
	if t.Dark {
		return s.dark
	}
	return s.light
}

func (t Theme) color(s swatch) color.Color {
	c := t.shadeOf(s)
	return lipgloss.Complete(t.Profile)(lipgloss.Color(c.of16), lipgloss.Color(c.of256), lipgloss.Color(c.full))
}

// Style returns a tone's style, for the widgets that take one.
func (t Theme) Style(tone explain.Tone) lipgloss.Style {
	style := lipgloss.NewStyle()
	hasColor := t.Profile >= colorprofile.ANSI
	standsOut := tone == explain.Strong || tone == explain.Selected || tone == explain.Changed
	isBoldOnAProjector := t.Contrast && tone != explain.Plain && tone != Rule
	switch {
	case tone == explain.Faint && t.Contrast:
		return style
	case standsOut || isBoldOnAProjector:
		style = style.Bold(true)
	case (tone == explain.Faint || tone == Rule) && !hasColor:
		style = style.Faint(true)
	}
	if s, found := swatchOf(tone); found && hasColor {
		style = style.Foreground(t.color(s))
	}
	return style
}

// place returns where a tone's code and ink are kept.
func place(tone explain.Tone) int {
	if c, isCluster := tone.Cluster(); isCluster {
		tone = explain.ClusterTone(c % len(clusters))
	}
	return int(tone - Rule)
}

// Emphasis is how text stands out from others of its tone.
type Emphasis uint8

// The kinds of emphasis.
const (
	None     Emphasis = iota
	Banded            // on the cursor's row
	Reversed          // under the cursor itself
)

// Escape codes.
const (
	boldReversed = "\x1b[1;7m"
	reset        = "\x1b[m"
)

// Paint returns text in a tone.
func (t Theme) Paint(tone explain.Tone, text string) string { return t.Mark(tone, None, text) }

// Mark returns text in a tone, with emphasis.
func (t Theme) Mark(tone explain.Tone, emphasis Emphasis, text string) string {
	if t.codes == nil || text == "" {
		return text
	}
	code := t.codes[place(tone)]
	switch emphasis {
	case Banded:
		code += t.band
	case Reversed:
		code += boldReversed
	case None:
	}
	if code == "" {
		return text
	}
	return code + text + reset
}
