package distance_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/model/distance"
)

// plainSort ranks by whole-number arithmetic, in which ties are exact.
func plainSort(points [][]int, i, width int, manhattan bool) []int32 {
	distances, others := make([]int, len(points)), []int32{}
	for j, point := range points {
		for d, x := range point {
			if step := max(x-points[i][d], points[i][d]-x); manhattan {
				distances[j] += step
			} else {
				distances[j] += step * step
			}
		}
		if j != i {
			others = append(others, int32(j))
		}
	}
	slices.SortStableFunc(others, func(a, b int32) int { return cmp.Compare(distances[a], distances[b]) })
	return others[:width]
}

// stretch puts a few points of every other table far out, on both sides.
func stretch(seed, i int) int {
	if seed%2 == 0 && i%40 == 39 {
		return 9 - 18*(i/40%2)
	}
	return 1
}

func TestSearchEqualsThePlainSort(t *testing.T) {
	for seed, c := range []struct{ n, dims, side, clusters, apart, width int }{
		{2, 1, 5, 1, 0, 1},
		{130, 2, 1000, 1, 0, 129},
		{700, 50, 100, 5, 300, 20},
		{900, 2, 6, 1, 0, 15},        // many identical points
		{600, 3, 20, 4, 100_000, 10}, // gaps that float32 cannot resolve beside the spread
		{500, 70, 2, 1, 0, 5},
		{300, 1, 1, 1, 0, 7},
		{1000, 10, 50, 30, 40, 40},
	} {
		for _, manhattan := range []bool{false, true} {
			t.Run(fmt.Sprint(c, manhattan), func(t *testing.T) {
				rng := rand.New(rand.NewPCG(uint64(seed), 2))
				space := &distance.Space{Stride: c.dims, Dims: c.dims, Manhattan: manhattan}
				space.Slack = make([]float64, c.n) // whole numbers have no rounding error
				points := make([][]int, c.n)
				for i := range points {
					home := rng.IntN(c.clusters)
					for d := range c.dims {
						x := (rng.IntN(c.side) + c.apart*((home*(d+3))%7)) * stretch(seed, i)
						points[i] = append(points[i], x)
						space.Points = append(space.Points, float64(x))
					}
				}
				ranking, err := distance.Search(t.Context(), space, c.width)
				if err != nil {
					t.Fatal(err)
				}
				for i := range points {
					if got, _ := ranking.Row(i); !slices.Equal(got, plainSort(points, i, c.width, manhattan)) {
						t.Fatalf("row %d is %v, want %v", i, got, plainSort(points, i, c.width, manhattan))
					}
				}
			})
		}
	}
}
