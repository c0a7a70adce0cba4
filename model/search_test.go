package model_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
)

func TestAfterLeidenNoCellCanRaiseQByMoving(t *testing.T) {
	for seed := range uint64(30) {
		rng := rand.New(rand.NewPCG(seed, 17))
		source := exampletest.Points(rng, 60, 3, 100)
		r := exampletest.Solve(t, exampletest.With(t, source, "k=5 self=yes algorithm=leiden"))
		for i := range r.Len() {
			for c := -1; c < r.Clusters.Count(); c++ {
				if q := r.ScoreOf(r.Clusters.Moved([]int{i}, c)).Q; q.Float() > r.Score.Q.Float()+1e-10 {
					t.Fatalf("seed %d: moving cell %d takes Q from %s to %s", seed, i, r.Score.Q, q)
				}
			}
		}
	}
}

// This is the median Q of scanpy 1.12.4's leiden over the seeds 0 to 19, on its own graph of exact neighbors.
func TestLeidenIsAsGoodAsScanpys(t *testing.T) {
	const scanpys = 0.769034
	if q := exampletest.Result(t, "pbmc preset=scanpy").Score.Q.Float(); math.Abs(q-scanpys) > 0.002 {
		t.Errorf("Q = %v, want about %v", q, scanpys)
	}
}

func TestTheMapIsNeverWorseThanARun(t *testing.T) {
	w := exampletest.Open(t, "pbmc algorithm=louvain")
	exampletest.Get(t, model.MapStage, w)
	for _, gamma := range []string{"0.8", "7", "14", "40", "1000"} {
		at, _, _ := w.Assign(model.ResolutionOption.To(gamma))
		r := exampletest.Solve(t, at)
		m, _ := r.Map()
		if best := m.Ranges[m.Find(r.Settings.Gamma())].At(r.Settings.Gamma()); best.Cmp(r.Score.Q) < 0 {
			t.Errorf("at γ = %s the map has %s, and the run %s", gamma, best, r.Score.Q)
		}
	}
}

func TestStabilityByHand(t *testing.T) {
	// In the first sample {0,1,2} meets {0,1} and {2,3}; in the second, {0,1} meets {0,1,3}.
	samples := []cluster.Sample{
		{Cells: []int{0, 1, 2, 3}, Partition: cluster.Partition{0, 0, 1, 1}},
		{Cells: []int{0, 1, 3, 4}, Partition: cluster.Partition{0, 0, 0, 1}},
	}
	got := cluster.Resample(cluster.Partition{0, 0, 0, 1, 1}, samples).Stability(0)
	// Of 3·1 + 2·2 pairs with a cell of the other cluster, 2–3, 0–3 and 1–3 are together.
	if math.Abs(got.Mean()-2.0/3) > 1e-12 || got.Mixing[1] != 3.0/7 {
		t.Errorf("got %v with the mixing %v", got.Mean(), got.Mixing)
	}
}

func TestEveryKindOfSourceCanBeSampled(t *testing.T) {
	for _, spec := range []string{
		"five-cell k=4 edge=A-E=1 order=E,A", "six-point preset=seurat k=2",
		"two-lists.txt symmetrize=shared", "self-loop.csv",
	} {
		w := exampletest.Open(t, spec)
		for _, stage := range model.SampleStages {
			exampletest.Get(t, stage, w)
		}
		samples, want := w.Samples(), int(math.Round(0.8*float64(w.Len())))
		isOdd := func(s cluster.Sample) bool { return len(s.Cells) != want || len(s.Partition) != want }
		if len(samples) != 20 || slices.ContainsFunc(samples, isOdd) {
			t.Errorf("%s: got %v", spec, samples)
		}
	}
}
