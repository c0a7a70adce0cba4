// Package theme gives each tone a look, on any background and any terminal.
package theme

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/explain"
)

// swatch is one colour on a dark and on a light background.
type swatch struct{ dark, light shade }

// shade is a colour in full, as one of 256, and as one of 16.
type shade struct{ full, of256, of16 string }

// The hues start from Okabe and Ito's, and are shifted until they stay apart under
// the common kinds of colour blindness and have contrast on each background.
var (
	quiet = swatch{
		dark:  shade{full: "#9aa3b0", of256: "247", of16: "7"},
		light: shade{full: "#5d6570", of256: "241", of16: "8"},
	}
	rule = swatch{
		dark:  shade{full: "#4d5563", of256: "240", of16: "8"},
		light: shade{full: "#b4bac4", of256: "249", of16: "7"},
	}
	accent = swatch{
		dark:  shade{full: "#62c4ff", of256: "81", of16: "14"},
		light: shade{full: "#005fb3", of256: "25", of16: "4"},
	}
	changed = swatch{
		dark:  shade{full: "#ffc145", of256: "221", of16: "11"},
		light: shade{full: "#9a5b00", of256: "130", of16: "5"},
	}
	bad = swatch{
		dark:  shade{full: "#ff8a5c", of256: "209", of16: "9"},
		light: shade{full: "#b83200", of256: "124", of16: "1"},
	}
	good = swatch{
		dark:  shade{full: "#4fdcb4", of256: "79", of16: "10"},
		light: shade{full: "#00735a", of256: "29", of16: "2"},
	}
	band = swatch{
		dark:  shade{full: "#1f2b3b", of256: "236", of16: ""},
		light: shade{full: "#e2edfa", of256: "255", of16: ""},
	}
	clusters = []swatch{
		{shade{full: "#87d7ff", of256: "117", of16: "12"}, shade{full: "#005fd7", of256: "26", of16: "4"}},
		{shade{full: "#d78700", of256: "172", of16: "3"}, shade{full: "#af0000", of256: "124", of16: "1"}},
		{shade{full: "#00af87", of256: "36", of16: "2"}, shade{full: "#00875f", of256: "29", of16: "2"}},
		{shade{full: "#af5f87", of256: "132", of16: "13"}, shade{full: "#d70087", of256: "162", of16: "5"}},
		{shade{full: "#d7d75f", of256: "185", of16: "11"}, shade{full: "#878700", of256: "100", of16: "3"}},
		{shade{full: "#e0522a", of256: "202", of16: "9"}, shade{full: "#b85f00", of256: "130", of16: "9"}},
		{shade{full: "#7f6fff", of256: "99", of16: "14"}, shade{full: "#7a5cf0", of256: "99", of16: "6"}},
		{shade{full: "#e4e4e4", of256: "254", of16: "15"}, shade{full: "#222222", of256: "235", of16: "0"}},
	}
)

// Rule is the tone of the lines that divide a screen.
const Rule explain.Tone = -1

// Options are the facts about a terminal, and the user's choices, that decide the look.
type Options struct {
	Dark     bool
	Profile  colorprofile.Profile
	ASCII    bool // for fonts with no Braille or mathematical signs
	Contrast bool // for a projector: nothing is faint
}

// Theme paints text. The zero Theme paints nothing, which suits a file or a pipe.
type Theme struct {
	Options
	// Lip Gloss takes microseconds to render a style, and a frame has hundreds
	// of them, so each tone's escape code is rendered once and kept.
	codes []string
	band  string
}

// New returns the theme for those options.
func New(options Options) Theme {
	t := Theme{Options: options}
	for tone := Rule; tone < explain.ClusterTone(len(clusters)); tone++ {
		t.codes = append(t.codes, opening(t.Style(tone)))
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

func (t Theme) color(s swatch) color.Color {
	c := s.light
	if t.Dark {
		c = s.dark
	}
	return lipgloss.Complete(t.Profile)(lipgloss.Color(c.of16), lipgloss.Color(c.of256), lipgloss.Color(c.full))
}

var swatches = map[explain.Tone]swatch{
	Rule:             rule,
	explain.Faint:    quiet,
	explain.Selected: accent,
	explain.Changed:  changed,
	explain.Removed:  bad,
	explain.Good:     good,
	explain.Bad:      bad,
}

func swatchOf(tone explain.Tone) (swatch, bool) {
	if c, isCluster := tone.Cluster(); isCluster {
		return clusters[c%len(clusters)], true
	}
	s, found := swatches[tone]
	return s, found
}

// Ink returns a tone's colour on white paper.
func Ink(tone explain.Tone) string {
	if s, found := swatchOf(tone); found {
		return s.light.full
	}
	const nearlyBlack = "#1c2026"
	return nearlyBlack
}

// Style returns a tone's style, for the widgets that take one.
func (t Theme) Style(tone explain.Tone) lipgloss.Style {
	style := lipgloss.NewStyle()
	hasColor := t.Profile >= colorprofile.ANSI
	standsOut := tone == explain.Strong || tone == explain.Selected || tone == explain.Changed
	switch {
	case tone == explain.Faint && t.Contrast:
		return style
	case standsOut || t.Contrast && tone != explain.Plain && tone != Rule:
		style = style.Bold(true)
	case (tone == explain.Faint || tone == Rule) && !hasColor:
		style = style.Faint(true)
	}
	if s, found := swatchOf(tone); found && hasColor {
		style = style.Foreground(t.color(s))
	}
	return style
}

func (t Theme) code(tone explain.Tone) string {
	if c, isCluster := tone.Cluster(); isCluster {
		tone = explain.ClusterTone(c % len(clusters))
	}
	return t.codes[tone-Rule]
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
	code := t.code(tone)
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
