package num

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

const (
	// Places is how many decimal places a rounded number shows.
	Places = 4
	// maxShownDigits bounds the denominator of a fraction worth reading.
	maxShownDigits = 4
	// maxEndingPlaces is the most places of a decimal that is shown in full, such as 0.21875.
	maxEndingPlaces = 5
)

// Parse reads a decimal, with a point or a comma, or a fraction such as 1/15.
func Parse(text string) (float64, error) {
	clean := strings.NewReplacer("−", "-", ",", ".", "⁄", "/").Replace(text)
	top, bottom, isFraction := strings.Cut(clean, "/")
	if !isFraction {
		bottom = "1"
	}
	a, errTop := strconv.ParseFloat(strings.TrimSpace(top), 64)
	b, errBottom := strconv.ParseFloat(strings.TrimSpace(bottom), 64)
	// ParseFloat also takes hexadecimal, underscores, Inf and NaN, which nobody means.
	if errTop != nil || errBottom != nil || strings.ContainsAny(clean, "xX_nN") || b == 0 || math.IsInf(a/b, 0) {
		return 0, fmt.Errorf("%q is not a number; write a decimal such as 0.25 or a fraction such as 1/4", text)
	}
	if !isFraction {
		return a, nil
	}
	return Typed(a).Div(Typed(b)).Float(), nil
}

// Literal returns the shortest ASCII text that Parse reads back as f.
func Literal(f float64) string {
	decimal := strconv.FormatFloat(f, 'g', -1, 64)
	if len(decimal) > maxTypedDigits {
		if fraction, ok := Typed(f).Exact(); ok && len(fraction) < len(decimal) {
			return fraction
		}
	}
	return decimal
}

// Exact returns v as an ASCII fraction of any size, if it is one.
func (v Value) Exact() (string, bool) {
	if !v.IsExact() {
		return "", false
	}
	return v.rat().RatString(), true
}

// Fraction returns v as a whole number or a fraction short enough to read.
func (v Value) Fraction() (string, bool) {
	if !v.IsExact() || len(v.rat().Denom().String()) > maxShownDigits || v.rat().Num().BitLen() > 32 {
		return "", false
	}
	return minus(v.rat().RatString()), true
}

// String prefers a fraction: 1/3, 12/25, 7.0711.
func (v Value) String() string {
	if fraction, ok := v.Fraction(); ok {
		return fraction
	}
	return v.Decimal()
}

// Plain prefers a decimal that ends: 0.8, 1/15, 7.0711.
func (v Value) Plain() string {
	if v.Ends() {
		return v.Decimal()
	}
	return v.String()
}

// Both gives the fraction beside its decimal: "12/25 = 0.48", "1/3 ≈ 0.3333", "5".
func (v Value) Both() string {
	fraction, decimal := v.String(), v.Decimal()
	switch {
	case fraction == decimal:
		return decimal
	case v.Ends():
		return fraction + " = " + decimal
	}
	return fraction + " ≈ " + decimal
}

// Ends reports whether Decimal shows v without rounding it.
func (v Value) Ends() bool {
	scaled := v.float * math.Pow10(maxEndingPlaces)
	return math.Abs(scaled) < 1e11 && Close(scaled, math.Round(scaled))
}

// Decimal returns v in full if it ends soon and otherwise rounded, with
// enough digits that a small number never reads as 0.
func (v Value) Decimal() string {
	size := math.Abs(v.float)
	switch {
	case v.Ends():
		return strings.TrimSuffix(strings.TrimRight(v.Fixed(maxEndingPlaces), "0"), ".")
	case size < 1e-5 && size >= 1e-7 && v.Round(8).Cmp(v) == 0:
		return strings.TrimRight(v.Fixed(8), "0")
	case size >= 1e9 || size < 1e-5:
		return minus(strconv.FormatFloat(v.float, 'g', Places, 64))
	case size >= 1e6:
		return v.Fixed(0)
	case size < 1e-2:
		return v.Fixed(2 - int(math.Floor(math.Log10(size)))) // three significant digits
	}
	return v.Fixed(Places)
}

// Fixed returns v at that many decimal places.
func (v Value) Fixed(places int) string {
	text := v.fixed(places)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return minus(text)
}

// fixed rounds a half away from zero, as people do; strconv rounds it to even.
func (v Value) fixed(places int) string {
	if v.hasFraction() {
		return v.rat().FloatString(places)
	}
	r := new(big.Rat).SetFloat64(v.float)
	if r == nil { // it is infinite, or not a number
		return strconv.FormatFloat(v.float, 'f', places, 64)
	}
	return r.FloatString(places)
}

func minus(text string) string {
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		return "−" + rest
	}
	return text
}
