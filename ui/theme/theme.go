// Package theme gives each tone a look, on any background and any terminal.
package theme

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/account"
)

// swatch is one colour: in full for each background, and as one of the 16.
type swatch struct {
	dark, light     string
	dark16, light16 string
}

// The hues are Okabe and Ito's, which stay apart under the common kinds of
// colour blindness, with their lightness set for contrast on each background.
var (
	quiet    = swatch{"#9aa3b0", "#5d6570", "7", "8"}
	rule     = swatch{"#4d5563", "#b4bac4", "8", "7"}
	accent   = swatch{"#62c4ff", "#005fb3", "14", "4"}
	changed  = swatch{"#ffc145", "#9a5b00", "11", "5"}
	bad      = swatch{"#ff8a5c", "#b83200", "9", "1"}
	good     = swatch{"#4fdcb4", "#00735a", "10", "2"}
	band     = swatch{"#1f2b3b", "#e2edfa", "", ""}
	clusters = []swatch{
		{"#56b4e9", "#0062a8", "12", "4"}, {"#f5a623", "#b05a00", "3", "1"}, {"#2ec49a", "#007a5e", "2", "2"},
		{"#ee96c8", "#b03a8c", "13", "5"}, {"#f4ee6a", "#5c5200", "11", "3"}, {"#f2643c", "#7a1500", "9", "9"},
		{"#9183ff", "#6a4fe0", "14", "6"}, {"#e4e4e4", "#222222", "15", "0"},
	}
)

// Rule is the tone of the lines that divide a screen.
const Rule account.Tone = -1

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
	for tone := Rule; tone < account.ClusterTone(len(clusters)); tone++ {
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
	full, basic := s.light, s.light16
	if t.Dark {
		full, basic = s.dark, s.dark16
	}
	return lipgloss.Complete(t.Profile)(lipgloss.Color(basic), lipgloss.Color(full), lipgloss.Color(full))
}

func swatchOf(tone account.Tone) (swatch, bool) {
	if tone >= account.Cluster {
		return clusters[int(tone-account.Cluster)%len(clusters)], true
	}
	s, found := map[account.Tone]swatch{
		Rule: rule, account.Faint: quiet, account.Selected: accent, account.Changed: changed,
		account.Removed: bad, account.Good: good, account.Bad: bad,
	}[tone]
	return s, found
}

// Ink returns a tone's colour on white paper.
func Ink(tone account.Tone) string {
	if s, found := swatchOf(tone); found {
		return s.light
	}
	return "#1c2026"
}

// Style returns a tone's style, for the widgets that take one.
func (t Theme) Style(tone account.Tone) lipgloss.Style {
	style := lipgloss.NewStyle()
	hasColor := t.Profile >= colorprofile.ANSI
	switch {
	case tone == account.Faint && t.Contrast:
		return style
	case tone == account.Strong || tone == account.Selected || tone == account.Changed || t.Contrast && tone > account.Faint:
		style = style.Bold(true)
	case (tone == account.Faint || tone == Rule) && !hasColor:
		style = style.Faint(true)
	}
	if s, found := swatchOf(tone); found && hasColor {
		style = style.Foreground(t.color(s))
	}
	return style
}

func (t Theme) code(tone account.Tone) string {
	if tone >= account.Cluster {
		tone = account.Cluster + (tone-account.Cluster)%account.Tone(len(clusters))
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
func (t Theme) Paint(tone account.Tone, text string) string { return t.Mark(tone, None, text) }

// Mark returns text in a tone, with emphasis.
func (t Theme) Mark(tone account.Tone, emphasis Emphasis, text string) string {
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
