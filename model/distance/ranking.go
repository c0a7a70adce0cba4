// Package distance finds each cell's nearest other cells, exactly and fast. Of
// equally distant cells the earlier row wins, and distances that differ only
// by float64's rounding are equal.
package distance

import (
	"context"
	"math"
	"slices"

	"snnlab/model/parallel"
)

// rounding is the relative difference below which two distances are equal. It
// covers tables that a program wrote with 15 significant digits.
const rounding = 1e-13

// Ranking holds the Width nearest other cells of every cell, nearest first.
// Distances that tie are stored as the same float.
type Ranking struct {
	Width     int
	cells     []int32
	distances []float64
}

func newRanking(n, width int) Ranking {
	return Ranking{
		Width:     width,
		cells:     slices.Repeat([]int32{math.MaxInt32}, n*width),
		distances: slices.Repeat([]float64{math.MaxFloat64}, n*width),
	}
}

// Row returns cell i's nearest cells and their distances. Do not change them.
func (r Ranking) Row(i int) ([]int32, []float64) {
	from, until := i*r.Width, (i+1)*r.Width
	return r.cells[from:until:until], r.distances[from:until:until]
}

// reach returns the largest distance that could still enter row i. Slack is
// the absolute error in that row's distances.
func (r Ranking) reach(i int, slack float64) float64 {
	return r.distances[(i+1)*r.Width-1]*(1+rounding) + slack
}

// offer puts cell j into row i if it is near enough.
func (r Ranking) offer(i int, j int32, distance, slack float64) {
	cells, distances := r.Row(i)
	margin := distance*rounding + slack
	above, below := distance+margin, distance-margin
	distances = distances[:len(cells)] // this spares the loops some bounds checks
	// The last place is overwritten, so it is the only one compared before shifting.
	at := len(cells) - 1
	if distances[at] <= above && (distances[at] < below || cells[at] < j) {
		return
	}
	// Move past the cells that are further, and then past the tied ones from later rows.
	for ; at > 0 && distances[at-1] > above; at-- {
		cells[at], distances[at] = cells[at-1], distances[at-1]
	}
	for ; at > 0 && distances[at-1] >= below && cells[at-1] > j; at-- {
		cells[at], distances[at] = cells[at-1], distances[at-1]
	}
	cells[at], distances[at] = j, distance
}

// levelTies gives tied distances in row i one value, so that == finds them.
func (r Ranking) levelTies(i int, slack float64) {
	_, distances := r.Row(i)
	previous := 0.0
	for at, distance := range distances {
		if distance-previous <= distance*rounding+slack {
			distances[at] = previous
		}
		previous = distances[at]
	}
}

// FromTable ranks the rows of an n × n table of distances.
func FromTable(ctx context.Context, n int, table []float64, width int) (Ranking, error) {
	r := newRanking(n, width)
	err := parallel.Each(ctx, "finding neighbors", n, func(_ context.Context, _, i int) error {
		for j, distance := range table[i*n : (i+1)*n] {
			if j != i && distance <= r.reach(i, 0) {
				r.offer(i, int32(j), distance, 0)
			}
		}
		r.levelTies(i, 0)
		return nil
	})
	return r, err
}
