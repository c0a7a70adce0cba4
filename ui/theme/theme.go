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
	quiet    = swatch{shade{"#9aa3b0", "247", "7"}, shade{"#5d6570", "241", "8"}}
	rule     = swatch{shade{"#4d5563", "240", "8"}, shade{"#b4bac4", "249", "7"}}
	accent   = swatch{shade{"#62c4ff", "81", "14"}, shade{"#005fb3", "25", "4"}}
	changed  = swatch{shade{"#ffc145", "221", "11"}, shade{"#9a5b00", "130", "5"}}
	bad      = swatch{shade{"#ff8a5c", "209", "9"}, shade{"#b83200", "124", "1"}}
	good     = swatch{shade{"#4fdcb4", "79", "10"}, shade{"#00735a", "29", "2"}}
	band     = swatch{shade{"#1f2b3b", "236", ""}, shade{"#e2edfa", "255", ""}}
	clusters = []swatch{
		{shade{"#87d7ff", "117", "12"}, shade{"#005fd7", "26", "4"}},
		{shade{"#d78700", "172", "3"}, shade{"#af0000", "124", "1"}},
		{shade{"#00af87", "36", "2"}, shade{"#00875f", "29", "2"}},
		{shade{"#af5f87", "132", "13"}, shade{"#d70087", "162", "5"}},
		{shade{"#d7d75f", "185", "11"}, shade{"#878700", "100", "3"}},
		{shade{"#e0522a", "202", "9"}, shade{"#b85f00", "130", "9"}},
		{shade{"#7f6fff", "99", "14"}, shade{"#7a5cf0", "99", "6"}},
		{shade{"#e4e4e4", "254", "15"}, shade{"#222222", "235", "0"}},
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

func swatchOf(tone explain.Tone) (swatch, bool) {
	if tone >= explain.Cluster {
		return clusters[int(tone-explain.Cluster)%len(clusters)], true
	}
	s, found := map[explain.Tone]swatch{
		Rule: rule, explain.Faint: quiet, explain.Selected: accent, explain.Changed: changed,
		explain.Removed: bad, explain.Good: good, explain.Bad: bad,
	}[tone]
	return s, found
}

// Ink returns a tone's colour on white paper.
func Ink(tone explain.Tone) string {
	if s, found := swatchOf(tone); found {
		return s.light.full
	}
	return "#1c2026"
}

// Style returns a tone's style, for the widgets that take one.
func (t Theme) Style(tone explain.Tone) lipgloss.Style {
	style := lipgloss.NewStyle()
	hasColor := t.Profile >= colorprofile.ANSI
	switch {
	case tone == explain.Faint && t.Contrast:
		return style
	case tone == explain.Strong || tone == explain.Selected || tone == explain.Changed || t.Contrast && tone > explain.Faint:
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
	if tone >= explain.Cluster {
		tone = explain.Cluster + (tone-explain.Cluster)%explain.Tone(len(clusters))
	}
	return t.codes[tone-Rule]
}

// Emphasis is how text stands out from others of its tone.
type Emphasis int

// The kinds of emphasis.
const (
	None     Emphasis = iota
	Banded            // on the cursor's row
	Reversed          // under the cursor itself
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
		code += "\x1b[1;7m"
	case None:
	}
	if code == "" {
		return text
	}
	return code + text + "\x1b[m"
}
