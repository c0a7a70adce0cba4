package theme

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"snnlab/lessons/explain"
)

// Ink returns a tone's colour for a drawing. The theme must come from New.
func (t Theme) Ink(tone explain.Tone) color.NRGBA { return t.inks[place(tone)] }

func (t Theme) mixInk(tone explain.Tone) color.NRGBA {
	s, found := swatchOf(tone)
	if !found {
		s = swatch{dark: shade{full: "#eceff4"}, light: shade{full: "#1c2026"}}
	}
	return solid(lipgloss.Color(t.shadeOf(s).full))
}

func solid(c color.Color) color.NRGBA {
	r, g, b, _ := c.RGBA()
	return color.NRGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: 0xff}
}

// Paper returns the colour of the background.
func (t Theme) Paper() color.NRGBA {
	switch {
	case t.Background != nil:
		return solid(t.Background)
	case t.Dark:
		return solid(color.Black)
	}
	return solid(color.White)
}

// Tint returns the background with a share of a tone's ink mixed in.
func (t Theme) Tint(tone explain.Tone, share float64) color.NRGBA {
	return Mix(t.Paper(), t.Ink(tone), share)
}

// Mix returns one colour with a share of another mixed in.
func Mix(base, other color.NRGBA, share float64) color.NRGBA {
	mix := func(from, to uint8) uint8 { return uint8(float64(from)*(1-share) + float64(to)*share + 0.5) }
	return color.NRGBA{R: mix(base.R, other.R), G: mix(base.G, other.G), B: mix(base.B, other.B), A: 0xff}
}

// Shade puts a Tint behind text that is painted in one tone. With fewer than 256 colours it does nothing.
func (t Theme) Shade(tone explain.Tone, share float64, painted string) string {
	if t.codes == nil || t.Profile < colorprofile.ANSI256 || share == 0 || painted == "" {
		return painted
	}
	var tint color.Color = t.Tint(tone, share)
	if t.Profile == colorprofile.ANSI256 { // only the greys among them come in small steps
		tint = ansi.Convert256(color.GrayModel.Convert(tint))
	}
	return ansi.Style{}.BackgroundColor(tint).String() + painted + reset
}
