package distance

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/i8"
)

// A Manhattan distance cannot be had from a dot product. Its rough form is the
// distance between copies that have one byte for each coordinate.

// coded is a point in bytes.
type coded struct {
	bytes []int8
	error float32 // how far rounding has moved it, in steps
}

// encode gives each point its bytes. It returns how many steps make one of the tiles' units.
func (t tiling) encode() (steps float32) {
	const widest, lanes, slack = math.MaxInt8, 32, 1e-3
	var sizes []float32
	for _, each := range t.tiles {
		for _, row := range each.rows {
			sizes = append(sizes, f32.MaxAbs(row))
		}
	}
	// A few far points must not make the steps coarse. They are moved inwards, which never lengthens a distance.
	slices.Sort(sizes)
	steps = widest / max(sizes[len(sizes)*9/10], 1e-20)
	stride := (t.stride + lanes - 1) / lanes * lanes
	for _, each := range t.tiles {
		rows := slices.Collect(slices.Chunk(make([]int8, len(each.rows)*stride), stride))
		for at, row := range each.rows {
			c := coded{bytes: rows[at]}
			for d, x := range row {
				exact := float64(max(-widest, min(widest, x*steps)))
				c.bytes[d] = int8(math.Round(exact))
				c.error += float32(math.Abs(exact-math.Round(exact)) + slack)
			}
			each.codes = append(each.codes, c)
		}
	}
	return steps
}

// compareBytes is compareRow for Manhattan distances.
func (s *searcher) compareBytes(a *tile, at int, q *queue, count int) {
	own, b := a.codes[at], q.in
	for _, inTile := range q.at[:count] {
		other := int(inTile)
		code := b.codes[other]
		least := float32(i8.SAD(own.bytes, code.bytes)) - own.error - code.error
		forOwn, forOther := least <= a.radius[at]*s.steps, least <= b.radius[other]*s.steps
		if forOwn || forOther {
			s.measure(place{a, at, forOwn}, place{b, other, forOther})
		}
	}
}
