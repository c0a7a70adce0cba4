package num

import (
	"math"
	"math/big"
)

// small is a fraction in its lowest terms whose parts fit 32 bits, so that no product of two can overflow. Nearly
// every fraction of a hand calculation is one, and it is many times faster than a big.Rat.
type small struct{ top, bottom int32 } // bottom is 0 where there is no such fraction

// quotient returns top/bottom exactly. Bottom must not be 0.
func quotient(top, bottom int64) Value {
	if top == 0 {
		return Value{}
	}
	if bottom < 0 {
		top, bottom = -top, -bottom
	}
	divisor := max(top, -top)
	for rest := bottom; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	top, bottom = top/divisor, bottom/divisor
	if max(top, -top, bottom) > math.MaxInt32 {
		return fromRat(big.NewRat(top, bottom))
	}
	return Value{float: float64(top) / float64(bottom), small: small{int32(top), int32(bottom)}}
}

// smallParts returns a/b and c/d, if both numbers are small fractions or 0.
func smallParts(v, w Value) (a, b, c, d int64, areSmall bool) {
	areSmall = (v.bottom != 0 || v.IsZero()) && (w.bottom != 0 || w.IsZero())
	return int64(v.top), int64(max(1, v.bottom)), int64(w.top), int64(max(1, w.bottom)), areSmall
}

func fitsSmall(n *big.Int) bool { return n.BitLen() < 32 }
