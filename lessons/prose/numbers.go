package prose

import (
	"strconv"
	"strings"

	"snnlab/model/num"
)

// Number returns a number that is shown as that text.
func Number(v num.Value, shown string) Text { return Text{{Kind: NumberSpan, Text: shown, Number: v}} }

// Fraction prefers a fraction: 1/3, 12/25, 7.0711.
func Fraction(v num.Value) Text { return Number(v, v.String()) }

// Decimal writes a decimal, rounded if it does not end soon.
func Decimal(v num.Value) Text { return Number(v, v.Decimal()) }

// Plain prefers a decimal that ends: 0.8, 1/15, 7.0711.
func Plain(v num.Value) Text { return Number(v, v.Plain()) }

// Fixed writes that many decimal places.
func Fixed(v num.Value, places int) Text { return Number(v, v.Fixed(places)) }

// Both gives the fraction beside its decimal: "1/3 ≈ 0.3333".
func Both(v num.Value) Text { return Number(v, v.Both()) }

// Short writes a number in few characters, for a picture or a matrix.
func Short(v num.Value) Text {
	const longestFraction = len("11/12")
	if fraction, ok := v.Abs().Fraction(); ok && len(fraction) <= longestFraction {
		return Fraction(v)
	}
	if size := v.Abs().Float(); size >= 0.095 && size < 1e6 {
		return Number(v, strings.TrimSuffix(v.Fixed(2), ".00"))
	}
	return Decimal(v)
}

// Whole writes a whole number with thousands separators.
func Whole(n int) Text {
	digits := strconv.Itoa(max(n, -n))
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if n < 0 {
		digits = "−" + digits
	}
	return Number(num.Float(float64(n)), digits)
}

// Count returns "1 edge" or "34,331 edges".
func Count(n int, noun string) Text { return Textf("%s %s", Whole(n), OneOrMany(n, noun, noun+"s")) }

// OneOrMany returns the form of a word that goes with that many things.
func OneOrMany(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Ordinal returns "1st", "2nd" and so on.
func Ordinal(n int) string {
	suffix := "th"
	isTeen := n/10%10 == 1
	if last := n % 10; last >= 1 && last <= 3 && !isTeen {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
