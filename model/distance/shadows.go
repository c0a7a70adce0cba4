package distance

import (
	"cmp"

	"github.com/tphakala/simd/f32"
)

// Two points are at least as far apart as their shadows on any line. On the line from one tile's centre to another's,
// that rules out about half of their pairs, with no product of the two.

// queue holds the points of a tile in some order, with copies of what a comparison reads.
type queue struct {
	in          *tile
	at          [tileSize]uint8 // each one's place in the tile
	rows        [tileSize][]float32
	half, limit [tileSize]float32
}

func (q *queue) put(position, at int) {
	q.at[position], q.rows[position] = uint8(at), q.in.rows[at]
	q.half[position], q.limit[position] = q.in.half[at], q.in.limit[at]
}

// hold takes a tile's points in their own order.
func (q *queue) hold(in *tile) {
	q.in = in
	for at := range in.cells {
		q.put(at, at)
	}
}

// bands is how many equal parts the line is cut into. Points are ordered only by their band.
const bands = 128

// shadows is two tiles seen on the line between them.
type shadows struct {
	axis           []float32
	alongA, alongB [tileSize]float32
	margin         float32 // for rounding
	start, perBand float32

	// Both count from the start of the queue. They say how many points it takes to hold all that lie in a band or
	// before it, and all that can reach back to a band.
	lying, reaching [bands]uint8
}

// cast finds the shadows of two tiles, and queues the points of b with those nearest to a first.
// It stops early if no point of either tile can reach the other.
func (sh *shadows) cast(s *searcher, a, b *tile, q *queue) (mayMeet bool) {
	sh.aim(s, a, b)
	alongA, alongB := sh.alongA[:len(a.cells)], sh.alongB[:len(b.cells)]
	f32.DotProductBatch(alongA, a.rows, sh.axis)
	f32.DotProductBatch(alongB, b.rows, sh.axis)
	gap := f32.Min(alongB) - f32.Max(alongA) - sh.margin
	if gap > max(f32.Max(a.radius), f32.Max(b.radius)) {
		return false
	}
	sh.start = f32.Min(alongA)
	sh.perBand = bands / max(f32.Max(alongB)-sh.start, sh.margin)

	// A point goes early if it is near, or if it has a long reach. This is a counting sort.
	usual := f32.Mean(a.radius)
	turn := func(at int) int { return sh.band(alongB[at] - max(0, b.radius[at]-usual)) }
	var next [bands + 1]uint8
	for at := range alongB {
		next[turn(at)+1]++
	}
	for band := range bands {
		next[band+1] += next[band]
	}
	q.in, sh.lying, sh.reaching = b, [bands]uint8{}, [bands]uint8{}
	for at, along := range alongB {
		position := &next[turn(at)]
		q.put(int(*position), at)
		*position++
		lies, reaches := sh.band(along), sh.band(along-b.radius[at]-sh.margin)
		sh.lying[lies], sh.reaching[reaches] = max(sh.lying[lies], *position), max(sh.reaching[reaches], *position)
	}
	for band := 1; band < bands; band++ {
		sh.lying[band] = max(sh.lying[band], sh.lying[band-1])
		sh.reaching[band] = max(sh.reaching[band], sh.reaching[band-1])
	}
	return true
}

func (sh *shadows) aim(s *searcher, a, b *tile) {
	sh.axis = append(sh.axis[:0], b.centre...)
	f32.Sub(sh.axis, sh.axis, a.centre)
	sh.margin = 2 * s.allowance
	if !s.space.Manhattan {
		f32.Normalize(sh.axis, sh.axis)
		return
	}
	// Here the shadow is the sum of the coordinates, each with the sign of that line.
	for d, x := range sh.axis {
		sh.axis[d] = float32(cmp.Compare(x, 0))
	}
	sh.margin *= float32(s.space.Dims)
}

// band never falls as along rises, and nothing else about it matters to the result.
func (sh *shadows) band(along float32) int {
	return int(min(max(int64((along-sh.start)*sh.perBand), 0), bands-1))
}

// needed returns how many of the queue's first points a point of tile a must be compared with.
func (sh *shadows) needed(a *tile, at int) int {
	along := sh.alongA[at]
	return int(max(sh.lying[sh.band(along+a.radius[at]+sh.margin)], sh.reaching[sh.band(along)]))
}
