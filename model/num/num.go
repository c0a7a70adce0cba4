// Package num holds numbers as a learner would write them: a float64 that
// carries its exact fraction for as long as it has one. A formula written once
// on Value therefore serves both a worked example and a large table.
package num

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
)

// Value is an immutable number. The zero Value is exactly 0.
type Value struct {
	float float64
	// Its fraction is one of these two. Both are empty for 0, and for a number known only as a float.
	small
	large *big.Rat
}

// Small constants that the formulas use.
var (
	One = Int(1)
	Two = Int(2)
)

// MaxExactCells is the most cells for which a working keeps its fractions.
const MaxExactCells = 16

const (
	// maxExactBits stops fractions from growing until they slow a key down.
	maxExactBits = 320
	// maxTypedDenominator bounds the fractions that Typed recognizes.
	maxTypedDenominator = 99_999
	// maxTypedDigits tells a typed decimal from the rounded output of a program.
	maxTypedDigits = 12
	// rounding is the relative error below which two floats count as equal.
	rounding = 1e-12
)

// Float returns a number that is known only approximately.
func Float(f float64) Value { return Value{float: f} }

// Int returns n exactly.
func Int(n int) Value { return quotient(int64(n), 1) }

// Bit returns 1 for true and 0 for false, as an entry of a 0/1 matrix.
func Bit(set bool) Value {
	if set {
		return One
	}
	return Value{}
}

// Typed recovers the number that someone typed from the float64 that stores
// it: 0.1 is one tenth, and the float nearest to 1/15 is one fifteenth.
func Typed(f float64) Value {
	if math.IsInf(f, 0) || math.IsNaN(f) {
		return Float(f)
	}
	const usualScale = 10_000 // most typed numbers have at most four places
	scaled := math.Round(f * usualScale)
	if math.Abs(scaled) <= math.MaxInt32 && scaled/usualScale == f {
		return quotient(int64(scaled), usualScale)
	}
	text := strconv.FormatFloat(f, 'e', maxTypedDigits-1, 64)
	if back, _ := strconv.ParseFloat(text, 64); back == f {
		r, _ := new(big.Rat).SetString(text)
		return fromRat(r)
	}
	// The convergents p/q of f's continued fraction are its best approximations.
	p, q, lastP, lastQ := 1.0, 0.0, 0.0, 1.0
	for rest := f; ; {
		whole := math.Floor(rest)
		p, q, lastP, lastQ = whole*p+lastP, whole*q+lastQ, p, q
		if !(q <= maxTypedDenominator && math.Abs(p) < 1e9) {
			return Float(f)
		}
		if p/q == f {
			return quotient(int64(p), int64(q))
		}
		rest = 1 / (rest - whole)
	}
}

func fromRat(r *big.Rat) Value {
	if fitsSmall(r.Num()) && fitsSmall(r.Denom()) {
		return quotient(r.Num().Int64(), r.Denom().Int64())
	}
	f, _ := r.Float64()
	if f == 0 || r.Denom().BitLen() > maxExactBits {
		return Float(f)
	}
	return Value{float: f, large: r}
}

// Float returns the nearest float64.
func (v Value) Float() float64 { return v.float }

// IsExact reports whether v is known as a fraction.
func (v Value) IsExact() bool { return v.hasFraction() || v.float == 0 }

func (v Value) hasFraction() bool { return v.bottom != 0 || v.large != nil }

// IsZero reports whether v is 0.
func (v Value) IsZero() bool { return v.float == 0 }

func (v Value) rat() *big.Rat {
	if v.large != nil {
		return v.large
	}
	return big.NewRat(int64(v.top), int64(max(1, v.bottom)))
}

// combine applies op if both numbers are exact, and otherwise keeps the float.
func combine(a, b Value, float float64, op func(z, x, y *big.Rat) *big.Rat) Value {
	if !a.IsExact() || !b.IsExact() {
		return Float(float)
	}
	return fromRat(op(new(big.Rat), a.rat(), b.rat()))
}

// Add returns v + w.
func (v Value) Add(w Value) Value {
	if !v.hasFraction() && !w.hasFraction() {
		return Value{float: v.float + w.float}
	}
	if w.IsZero() {
		return v
	}
	if a, b, c, d, areSmall := smallParts(v, w); areSmall {
		return quotient(a*d+c*b, b*d)
	}
	return combine(v, w, v.float+w.float, (*big.Rat).Add)
}

// Sub returns v − w. Floats that differ only by rounding cancel to 0.
func (v Value) Sub(w Value) Value {
	if a, b, c, d, areSmall := smallParts(v, w); areSmall {
		return quotient(a*d-c*b, b*d)
	}
	difference := v.float - w.float
	if Close(v.float, w.float) {
		difference = 0
	}
	return combine(v, w, difference, (*big.Rat).Sub)
}

// Mul returns v × w.
func (v Value) Mul(w Value) Value {
	if v.IsZero() || w.IsZero() {
		return Value{}
	}
	if a, b, c, d, areSmall := smallParts(v, w); areSmall {
		return quotient(a*c, b*d)
	}
	return combine(v, w, v.float*w.float, (*big.Rat).Mul)
}

// Div returns v / w, or 0 if w is 0. Every quotient here is a share of a
// total, and a share of an empty total counts as 0.
func (v Value) Div(w Value) Value {
	if v.IsZero() || w.IsZero() {
		return Value{}
	}
	if a, b, c, d, areSmall := smallParts(v, w); areSmall {
		return quotient(a*d, b*c)
	}
	return combine(v, w, v.float/w.float, (*big.Rat).Quo)
}

// Square returns v².
func (v Value) Square() Value { return v.Mul(v) }

// Abs returns |v|.
func (v Value) Abs() Value {
	if v.float < 0 {
		return Value{}.Sub(v)
	}
	return v
}

// Sqrt returns √v, which stays exact for the square of a fraction.
func (v Value) Sqrt() Value {
	if v.hasFraction() && v.float > 0 {
		exact := v.rat()
		root := new(big.Rat).SetFrac(new(big.Int).Sqrt(exact.Num()), new(big.Int).Sqrt(exact.Denom()))
		if new(big.Rat).Mul(root, root).Cmp(exact) == 0 {
			return fromRat(root)
		}
	}
	return Float(math.Sqrt(v.float))
}

// Round returns v at that many decimal places, a half going away from zero.
func (v Value) Round(places int) Value {
	if v.bottom != 0 && places >= 0 && places <= Places {
		scale, top, bottom := int64(math.Pow10(places)), int64(v.top), int64(v.bottom)
		half := bottom * int64(cmp.Compare(top, 0))
		return Typed(quotient((2*top*scale+half)/(2*bottom), scale).float)
	}
	rounded, _ := strconv.ParseFloat(v.fixed(places), 64)
	return Typed(rounded)
}

// Cmp returns −1, 0 or 1 as v is below, equal to or above w. Floats within
// rounding error of each other are equal.
func (v Value) Cmp(w Value) int {
	switch a, b, c, d, areSmall := smallParts(v, w); {
	case areSmall:
		return cmp.Compare(a*d, c*b)
	case v.IsExact() && w.IsExact():
		return v.rat().Cmp(w.rat())
	case Close(v.float, w.float):
		return 0
	case v.float < w.float:
		return -1
	}
	return 1
}

// Close reports whether a and b differ by no more than rounding error.
func Close(a, b float64) bool {
	return math.Abs(a-b) <= rounding*max(math.Abs(a), math.Abs(b))
}

// Sum adds the values.
func Sum(values ...Value) (sum Value) {
	for _, v := range values {
		sum = sum.Add(v)
	}
	return sum
}

// RoundStep returns the smallest of 1, 2 and 5 times a power of ten that is at least a positive number.
func RoundStep(least float64) float64 {
	power := int(math.Floor(math.Log10(least)))
	for _, digit := range []string{"1", "2", "5"} {
		// Reading it as text gives the very number that a person would type.
		if step, _ := strconv.ParseFloat(digit+"e"+strconv.Itoa(power), 64); step >= least {
			return step
		}
	}
	return math.Pow10(power + 1)
}
