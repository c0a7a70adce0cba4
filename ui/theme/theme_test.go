package theme_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"

	"snnlab/lessons/explain"
	"snnlab/ui/theme"
)

// visions map linear RGB to what is seen, after Machado, Oliveira and Fernandes
// (2009) at full severity.
var visions = map[string][3][3]float64{
	"typical":      {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
	"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
}

func seen(c color.Color, vision [3][3]float64) colorful.Color {
	actual, _ := colorful.MakeColor(c)
	r, g, b := actual.LinearRgb()
	mix := func(row [3]float64) float64 { return min(1, max(0, row[0]*r+row[1]*g+row[2]*b)) }
	return colorful.LinearRgb(mix(vision[0]), mix(vision[1]), mix(vision[2]))
}

// contrast is the WCAG contrast of a colour against black, if dark, or else against white.
func contrast(c color.Color, dark bool) float64 {
	_, luminance, _ := seen(c, visions["typical"]).Xyz()
	if dark {
		return (luminance + 0.05) / 0.05
	}
	return 1.05 / (luminance + 0.05)
}

func TestColoursAreLegibleAndStayApart(t *testing.T) {
	const leastContrast, leastApart = 3.75, 10
	// The first five clusters are all that a small example has; brackets tell the rest apart.
	pairs := [][2]explain.Tone{{explain.Good, explain.Bad}, {explain.Selected, explain.Changed}}
	for b := range 5 {
		for a := range b {
			pairs = append(pairs, [2]explain.Tone{explain.ClusterTone(a), explain.ClusterTone(b)})
		}
	}
	for _, dark := range []bool{true, false} {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			look := theme.New(theme.Options{Dark: dark, Profile: profile})
			colour := func(tone explain.Tone) color.Color { return look.Style(tone).GetForeground() }
			for tone := explain.Faint; tone < explain.ClusterTone(12); tone++ {
				got := contrast(colour(tone), dark)
				if tone != explain.Strong && got < leastContrast {
					t.Errorf("dark %t, %s: tone %d has a contrast of %.1f", dark, profile, tone, got)
				}
			}
			for name, vision := range visions {
				for _, pair := range pairs {
					first, second := seen(colour(pair[0]), vision), seen(colour(pair[1]), vision)
					apart := math.Round(100 * first.DistanceCIEDE2000(second))
					if apart < leastApart {
						t.Errorf("dark %t, %s, %s: tones %v are %.0f apart", dark, profile, name, pair, apart)
					}
				}
			}
		}
	}
}

func TestTwelveClustersHaveColoursThatCanBeToldApart(t *testing.T) {
	const leastApart = 17 // in CIEDE2000, where about 2 can just be seen
	for _, dark := range []bool{true, false} {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			look := theme.New(theme.Options{Dark: dark, Profile: profile})
			colour := func(c int) colorful.Color {
				return seen(look.Style(explain.ClusterTone(c)).GetForeground(), visions["typical"])
			}
			for b := range 12 {
				for a := range b {
					if apart := 100 * colour(a).DistanceCIEDE2000(colour(b)); apart < leastApart {
						t.Errorf("dark %t, %s: clusters %d and %d are %.1f apart", dark, profile, a, b, apart)
					}
				}
			}
		}
	}
}

func TestSixteenColoursKeepTheClustersApart(t *testing.T) {
	for _, dark := range []bool{true, false} {
		look := theme.New(theme.Options{Dark: dark, Profile: colorprofile.ANSI})
		used := map[string]bool{}
		for c := range 8 {
			used[look.Paint(explain.ClusterTone(c), "x")] = true
		}
		if len(used) != 8 {
			t.Errorf("dark %t: %d colours for 8 clusters", dark, len(used))
		}
	}
}
