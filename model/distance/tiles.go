package distance

import (
	"math"
	"slices"
	"sync"

	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/f64"
)

const (
	// tileSize keeps two tiles of 50 coordinates in the first-level cache. A count of its points fits a byte.
	tileSize = 128
	// lanes pads a row to whole vector registers.
	lanes = 16
	// tiny stands for a length of 0, so that dividing by it is safe.
	tiny = 1e-300
)

// tile is a group of nearby points, copied to float32 for fast rough distances.
type tile struct {
	sync.Mutex             // held while the ranking of its cells changes
	cells      []int32     // the points' rows in the space
	rows       [][]float32 // centred and scaled coordinates, then padding
	codes      []coded     // the same in bytes, for Manhattan distances
	centre     []float32
	spread     float32   // no point is further from the centre
	half       []float32 // |x|²/2, minus the allowance for rounding
	radius     []float32 // how far away a point could still enter each cell's row
	limit      []float32 // half − radius²/2
}

// tiling is a space cut into tiles.
type tiling struct {
	tiles     []*tile
	stride    int
	scale     float64 // from the space's units to the tiles'
	allowance float32 // float32's worst relative error in a dot product
}

func newTiling(space *Space, cells []int32) tiling {
	const underflow = 1e-30 // room for products that are too small for float32
	mean := make([]float64, space.Dims)
	for _, i := range cells {
		f64.AddScaled(mean, 1/float64(len(cells)), space.Point(int(i)))
	}
	// Centring keeps the dot products small, and with them their rounding error.
	largest := tiny
	for _, i := range cells {
		largest = max(largest, straightDistance(mean, space.Point(int(i))))
	}
	t := tiling{
		stride:    (space.Dims + lanes - 1) / lanes * lanes,
		scale:     1 / largest,
		allowance: float32(space.Dims+16) * 0x1p-22,
	}
	point := make([]float64, space.Dims)
	for _, group := range split(space, cells) {
		size := len(group)
		next := &tile{
			cells:  group,
			rows:   slices.Collect(slices.Chunk(make([]float32, size*t.stride), t.stride)),
			centre: make([]float32, t.stride),
			half:   make([]float32, size),
			radius: slices.Repeat([]float32{math.MaxFloat32}, size),
			limit:  make([]float32, size),
		}
		for at, i := range group {
			row := next.rows[at]
			f64.Sub(point, space.Point(int(i)), mean)
			for d, x := range point {
				row[d] = float32(x * t.scale)
			}
			f32.AddScaled(next.centre, 1/float32(size), row)
			next.half[at] = f32.SumOfSquares(row)/2*(1-t.allowance) - underflow
			t.setReach(next, at, 4*largest*float64(space.Dims)) // no two points are that far apart
		}
		for _, row := range next.rows {
			next.spread = max(next.spread, f32.EuclideanDistance(row, next.centre))
		}
		t.tiles = append(t.tiles, next)
	}
	return t
}

// setReach records that no point further than this can matter to a cell.
func (t tiling) setReach(in *tile, at int, reach float64) {
	radius := reach * t.scale * float64(1+t.allowance)
	if radius < float64(in.radius[at]) {
		in.radius[at] = float32(radius)
		in.limit[at] = in.half[at] - float32(radius*radius/2)
	}
}

// split halves the cells across their longest direction until each part fits a tile.
func split(space *Space, cells []int32) [][]int32 {
	if len(cells) <= tileSize {
		return [][]int32{cells}
	}
	direction := longestDirection(space, cells)
	positions := make([]float64, len(cells))
	for at, i := range cells {
		positions[at] = f64.DotProduct(direction, space.Point(int(i)))
	}
	low, high := f64.Min(positions), f64.Max(positions)
	// Sorting whole numbers is fastest, so a key holds a position above its cell.
	keys := make([]uint64, len(cells))
	for at, i := range cells {
		share := (positions[at] - low) / max(high-low, tiny)
		keys[at] = uint64(share*math.MaxInt32)<<32 | uint64(i)
	}
	slices.Sort(keys)
	for at, key := range keys {
		cells[at] = int32(uint32(key))
	}
	tiles := (len(cells) + tileSize - 1) / tileSize
	middle := tiles / 2 * tileSize
	return append(split(space, cells[:middle]), split(space, cells[middle:])...)
}

// longestDirection estimates the first principal axis by power iteration on the
// differences between some of the cells. A poor estimate costs only time.
func longestDirection(space *Space, cells []int32) []float64 {
	const samples, rounds = tileSize, 4
	steps := slices.Collect(slices.Chunk(make([]float64, samples*space.Dims), space.Dims))
	for at, step := range steps {
		from := at * len(cells) / samples
		to := (from*7 + len(cells)/2) % len(cells) // any cell that is not related to the first
		f64.Sub(step, space.Point(int(cells[from])), space.Point(int(cells[to])))
	}
	direction := slices.Repeat([]float64{1}, space.Dims)
	along := make([]float64, samples)
	for range rounds {
		f64.DotProductBatch(along, steps, direction)
		clear(direction)
		for at, step := range steps {
			f64.AddScaled(direction, along[at], step)
		}
		f64.Scale(direction, direction, 1/max(f64.Max(direction), -f64.Min(direction), tiny))
	}
	return direction
}

// distinct leaves out the copies of a point after its first keep. No row can
// list such a copy, and its own row is that of the last copy kept, its twin.
func distinct(space *Space, keep int) (cells []int32, twin map[int32]int32) {
	const hashFactor = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio
	type copies struct{ last, count int32 }
	seen := make(map[uint64]copies, space.Len())
	twin = map[int32]int32{}
	for i := range int32(space.Len()) {
		point := space.Point(int(i))
		var key uint64
		for _, x := range point {
			key = (key>>29 ^ key ^ math.Float64bits(x)) * hashFactor
		}
		c := seen[key]
		if c.count > 0 && !slices.Equal(point, space.Point(int(c.last))) {
			c.count = 0
		}
		if int(c.count) == keep {
			twin[i] = c.last
			continue
		}
		seen[key] = copies{i, c.count + 1}
		cells = append(cells, i)
	}
	return cells, twin
}
