package cluster_test

import (
	"math"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/cluster"
)

// On six points the strengths are 2, 2, 2, 1, 3/2 and 3/2, and 2m is 10.
func TestShufflesGiveEachPairTheWeightThatModularityExpects(t *testing.T) {
	const shuffles = 20_000
	strengths := []float64{2, 2, 2, 1, 1.5, 1.5}
	shuffler := cluster.NewShuffler(exampletest.Result(t, "six-point").Graph)
	var mean [6][6]float64
	for range shuffles {
		for _, l := range shuffler.Next() {
			mean[l.A][l.B] += l.From.Weight / shuffles
			mean[l.B][l.A] += l.From.Weight / shuffles
		}
	}
	for a, first := range strengths {
		for b, second := range strengths {
			if want := first * second / 10; math.Abs(mean[a][b]-want) > 0.02 {
				t.Errorf("points %d and %d get %.3f, want %.3f", a+1, b+1, mean[a][b], want)
			}
		}
	}
}
