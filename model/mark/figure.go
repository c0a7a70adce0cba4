package mark

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"snnlab/model/num"
)

// Figure is a number and how finely it was written.
type Figure struct {
	num.Value
	Places int // decimal places; 0 for a whole number, a fraction or arithmetic

	slack float64 // one unit of the last place of each rounded decimal in it, added up
	// grouped is the whole number that a text such as 16,758 may also mean, or 0.
	grouped float64
}

// leastPlaces is how many places a rounded number must keep.
const leastPlaces = 2

// noise allows for the error of floats in a comparison with half a unit, or a whole one.
const noise = 1e-9

// StandsFor reports whether the figure is want, or want correctly rounded. A half
// may round either way, and 0.3 may be 0.30 as a calculator shows it.
func (f Figure) StandsFor(want num.Value) bool {
	if num.Close(f.Float(), want.Float()) || f.grouped != 0 && num.Close(f.grouped, want.Float()) {
		return true
	}
	if f.Places == 0 || f.Places < leastPlaces && f.IsZero() {
		return false
	}
	return math.Abs(f.Float()-want.Float()) <= 0.5*math.Pow10(-max(f.Places, leastPlaces))*(1+noise)
}

// Starts reports whether the figure is want with its later digits cut off, at two places or more.
func (f Figure) Starts(want num.Value) bool {
	rest := math.Abs(want.Float()) - math.Abs(f.Float())
	hasSameSign := f.Float()*want.Float() > 0
	return f.Places >= leastPlaces && hasSameSign && rest > 0 && rest < math.Pow10(-f.Places)*(1-noise)
}

// isAbout reports whether two links of a chain are equal, as far as their decimals can show.
func (f Figure) isAbout(other Figure) bool {
	slack := (f.slack + other.slack) * max(1, math.Abs(f.Float()))
	return f.StandsFor(other.Value) || other.StandsFor(f.Value) || math.Abs(f.Float()-other.Float()) <= slack
}

var (
	hedge = regexp.MustCompile(`(?i)^(about|approx\.?|approximately|roughly|around|exactly|~)\s*`)
	unit  = regexp.MustCompile(`(?i)\s+(shared\s+)?` +
		`((cluster|group|cell|point|node|neighbou?r|edge|pair|unit)s?|community|communities|[mckµμ]?m)$`)
	glossed     = regexp.MustCompile(`^(.*\d ?/ ?\d+) +\([≈~]? ?([-−]?\d*[.,]\d+%?|\d+%)\)$`) // 1/3 (0.33)
	inThousands = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	worked      = regexp.MustCompile(`^([-−]?[\d.]+) +\((.*\d ?[-−+/] ?\d.*)\)$`) // 0.5 (2/4)
)

// ParseFigure reads a number as people write it: 0.25, 1/4, 25%, "one out of four", or 2[3/7 − (1/2)²].
func ParseFigure(text string) (Figure, error) {
	bare := strings.TrimRight(strings.TrimSpace(text), ".…,;")
	bare = unit.ReplaceAllString(hedge.ReplaceAllString(bare, ""), "")
	for _, form := range []*regexp.Regexp{glossed, worked} {
		m := form.FindStringSubmatch(bare)
		if m == nil {
			continue
		}
		// Unless the brackets repeat the number, they multiply it.
		fraction, errFraction := calculate(m[1])
		gloss, errGloss := calculate(m[2])
		if errFraction == nil && errGloss == nil && fraction.isAbout(gloss) {
			return fraction, nil
		}
	}
	figure, err := calculate(bare)
	if inThousands.MatchString(bare) {
		figure.grouped, _ = strconv.ParseFloat(strings.Replace(bare, ",", "", 1), 64) // it is all digits
	}
	if err != nil && !strings.ContainsFunc(text, unicode.IsDigit) {
		return figure, fmt.Errorf("%q is not a number", clip(text))
	}
	if err != nil {
		return figure, fmt.Errorf("%q is not a number, because %w", clip(text), err)
	}
	return figure, nil
}

func clip(text string) string {
	const mostRunes = 60
	if runes := []rune(strings.TrimSpace(text)); len(runes) > mostRunes {
		return string(runes[:mostRunes]) + "…"
	}
	return strings.TrimSpace(text)
}
