package distance

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/tphakala/simd/f32"

	"snnlab/model/parallel"
)

// Search ranks the width nearest other points of every point.
//
// Each pair of tiles is visited once, nearest first, so that the rows fill
// early with good candidates. Float32 only ever rules a pair out, with room for
// its rounding error; every distance that enters a row is measured in float64.
func Search(ctx context.Context, space *Space, width int) (Ranking, error) {
	cells, twins := distinct(space, width+1)
	s := searcher{space: space, tiling: newTiling(space, cells), ranking: newRanking(space.Len(), width)}
	if space.Manhattan {
		s.steps = s.encode()
	}
	pairs := s.tilePairs()
	scratches := make([]scratch, parallel.Workers())
	err := parallel.Each(ctx, "finding neighbors", len(pairs), func(_ context.Context, worker, i int) error {
		s.compare(s.tiles[pairs[i].a], s.tiles[pairs[i].b], pairs[i].distance, &scratches[worker])
		return nil
	})
	for _, i := range cells {
		s.ranking.levelTies(int(i), space.Slack[i])
	}
	for i, twin := range twins {
		cells, distances := s.ranking.Row(int(i))
		twinCells, twinDistances := s.ranking.Row(int(twin))
		copy(cells, twinCells)
		copy(distances, twinDistances)
	}
	return s.ranking, err
}

type searcher struct {
	space *Space
	tiling
	ranking Ranking
	steps   float32 // from the tiles' units to those of their bytes
}

type scratch struct {
	dots, gaps [tileSize]float32
	queue      queue
	shadows    shadows
}

type tilePair struct {
	a, b     int32
	distance float32
}

func (s *searcher) tilePairs() (pairs []tilePair) {
	for b, second := range s.tiles {
		for a, first := range s.tiles[:b+1] {
			apart := f32.EuclideanDistance(first.centre, second.centre)
			pairs = append(pairs, tilePair{a: int32(a), b: int32(b), distance: apart})
		}
	}
	slices.SortFunc(pairs, func(p, q tilePair) int { return cmp.Compare(p.distance, q.distance) })
	// Pairs that run at the same time must not wait for each other's tiles, so a
	// pair whose tile was just used gives way to the next one that is free.
	const lookahead = 32
	usedAt := slices.Repeat([]int{-len(pairs)}, len(s.tiles))
	rest := 2 * parallel.Workers()
	for at := range pairs {
		isFree := func(p tilePair) bool { return at-max(usedAt[p.a], usedAt[p.b]) >= rest }
		if ahead := slices.IndexFunc(pairs[at:min(len(pairs), at+lookahead)], isFree); ahead > 0 {
			free := pairs[at+ahead]
			copy(pairs[at+1:], pairs[at:at+ahead])
			pairs[at] = free
		}
		usedAt[pairs[at].a], usedAt[pairs[at].b] = at, at
	}
	return pairs
}

// compare offers each point of one tile to the points of the other.
func (s *searcher) compare(a, b *tile, apart float32, sc *scratch) {
	a.Lock()
	defer a.Unlock()
	if a == b {
		s.guessReach(a, sc)
		sc.queue.hold(a)
		for at := 1; at < len(a.cells); at++ {
			s.compareRow(a, at, at, sc)
		}
		return
	}
	b.Lock()
	defer b.Unlock()
	gap := apart - a.spread - b.spread - 4*s.allowance // no two of their points are nearer, in either metric
	if gap > max(f32.Max(a.radius), f32.Max(b.radius)) {
		return
	}
	if !sc.shadows.cast(s, a, b, &sc.queue) {
		return
	}
	for at := range a.cells {
		const together = 4 // the library takes that many products at once
		if count := sc.shadows.needed(a, at); count > 0 {
			s.compareRow(a, at, min((count+together-1)/together*together, len(b.cells)), sc)
		}
	}
}

// guessReach bounds each cell's reach before its row has filled, so that the row
// is not first filled with cells that will only be pushed out. If enough cells of
// its own tile are surely within some distance, so are all that it will list.
func (s *searcher) guessReach(in *tile, sc *scratch) {
	const halvings = 5
	const underflow = 1e-29 // ten times what newTiling took from each half
	size := len(in.cells)
	wanted := s.ranking.Width + 1 // a cell is within any distance of itself
	if s.space.Manhattan || size < 2*wanted {
		return
	}
	gaps := sc.gaps[:size]
	largestHalf := f32.Max(in.half)
	for at, row := range in.rows {
		f32.DotProductBatch(gaps, in.rows, row)
		f32.Sub(gaps, in.half, gaps) // d²/2 minus the cell's own half
		low, high := -in.half[at], f32.Max(gaps)
		for range halvings {
			middle := (low + high) / 2
			within := 0
			for _, gap := range gaps {
				within += int(math.Float32bits(gap-middle) >> 31) // the sign bit counts gap < middle with no branch
			}
			if within >= wanted {
				high = middle
			} else {
				low = middle
			}
		}
		// Twice over, the allowance that made these lower bounds makes them upper ones.
		most := float64(high+in.half[at]) + float64(3*s.allowance*(in.half[at]+largestHalf)) + underflow
		s.setReach(in, at, math.Sqrt(2*max(0, most))/s.scale+s.space.Slack[in.cells[at]])
	}
}

// compareRow compares one point of tile a with the first count points of the queue.
// Since d²/2 = |x|²/2 + |y|²/2 − x·y, y is within x's radius when
// x·y − half(y) ≥ limit(x), and likewise the other way round.
func (s *searcher) compareRow(a *tile, at, count int, sc *scratch) {
	q := &sc.queue
	if s.space.Manhattan {
		s.compareBytes(a, at, q, count)
		return
	}
	dots, gaps := sc.dots[:count], sc.gaps[:count]
	half, limit := q.half[:count], q.limit[:count]
	f32.DotProductBatch(dots, q.rows[:count], a.rows[at])
	f32.Sub(gaps, dots, half)
	if f32.Max(gaps) < a.limit[at] {
		f32.Sub(gaps, dots, limit)
		if f32.Max(gaps) < a.half[at] {
			return
		}
	}
	ownHalf, ownLimit := a.half[at], a.limit[at]
	for other, dot := range dots {
		forOwn := dot-half[other] >= ownLimit
		forOther := dot-limit[other] >= ownHalf
		if forOwn || forOther {
			inTile := int(q.at[other])
			s.measure(place{a, at, forOwn}, place{q.in, inTile, forOther})
			ownLimit, limit[other] = a.limit[at], q.in.limit[inTile]
		}
	}
}

// place is one end of a pair that could not be ruled out.
type place struct {
	in      *tile
	at      int
	mayList bool // the other end
}

// measure takes a pair's true distance, and offers each end to the other if it may list that.
func (s *searcher) measure(a, b place) {
	i, j := a.in.cells[a.at], b.in.cells[b.at]
	distance := s.space.Distance(int(i), int(j))
	if a.mayList {
		s.offer(a.in, a.at, j, distance)
	}
	if b.mayList {
		s.offer(b.in, b.at, i, distance)
	}
}

func (s *searcher) offer(in *tile, at int, cell int32, distance float64) {
	i := int(in.cells[at])
	slack := s.space.Slack[i]
	s.ranking.offer(i, cell, distance, slack)
	s.setReach(in, at, s.ranking.reach(i, slack))
}
