package distance_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"snnlab/model/distance"
	"snnlab/model/num"
)

func pointsOf(rows ...[]float64) distance.Points {
	points := distance.Points{Dims: len(rows[0])}
	for i, row := range rows {
		points.Names = append(points.Names, fmt.Sprint("c", i))
		points.Values = append(points.Values, row...)
	}
	return points
}

func measured(t *testing.T, points distance.Points, metric *distance.Metric) *distance.Table {
	t.Helper()
	table, err := distance.Measured(points, metric)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// The values come from scipy.spatial.distance.pdist in SciPy 1.18.1, for the pairs
// 0–1, 0–2, 0–3, 1–2, 1–3 and 2–3.
func TestMetricsEqualSciPy(t *testing.T) {
	rows := [][]float64{{1, 2, 2}, {0, 0, 1}, {-3, 0.5, -1}, {9, 1, 1.5}}
	// More rows take the table past the size at which it keeps fractions.
	manyRows := rows
	for range num.MaxExactCells {
		manyRows = append(manyRows, []float64{1, 2, 3})
	}
	for metric, want := range map[*distance.Metric][]float64{
		distance.Euclidean:   {2.4494897428, 5.2201532545, 8.0777472107, 3.6400549446, 9.0691785736, 12.2678441464},
		distance.Manhattan:   {4, 8.5, 9.5, 5.5, 10.5, 15},
		distance.Cosine:      {0.3333333333, 1.416463365, 0.4915809367, 1.3123475238, 0.8365795868, 1.9528206128},
		distance.Correlation: {0.5, 0.0958055698, 1.9984427709, 0.9178005063, 1.4509096385, 1.9266135992},
	} {
		for _, points := range []distance.Points{pointsOf(rows...), pointsOf(manyRows...)} {
			table := measured(t, points, metric)
			for at, pair := range [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}} {
				got := table.Between(pair[0], pair[1]).Float()
				if !near(got, want[at]) {
					t.Errorf("%s, %d cells: d%v = %v, want %v", metric, len(points.Names), pair, got, want[at])
				}
			}
		}
	}
}

func near(x, y float64) bool { return math.Abs(x-y) < 1e-9 }

func TestMeasureGivesEachStepExactly(t *testing.T) {
	points := pointsOf([]float64{1, 2, 2}, []float64{4, 6, 2}, []float64{0, 0, 1})
	for _, c := range []struct {
		metric *distance.Metric
		other  int
		want   string // the terms, their sum and the distance from the first row
	}{
		{distance.Euclidean, 1, "[9 16 0] 25 5"},
		{distance.Manhattan, 1, "[3 4 0] 7 7"},
		{distance.Cosine, 2, "[0 0 2] 2 1/3"}, // 1 − 2/√(9 · 1)
		// The centred rows are (−2, 1, 1)/3 and (−1, −1, 2)/3, so r = (1/3)/√(2/3 · 2/3).
		{distance.Correlation, 2, "[2/9 −1/9 2/9] 1/3 1/2"},
	} {
		m := measured(t, points, c.metric).Measure(0, c.other)
		if got := fmt.Sprint(m.Terms, m.Sum, m.Distance); got != c.want || !m.Distance.IsExact() {
			t.Errorf("%s: got %s, want exactly %s", c.metric, got, c.want)
		}
	}
}

func TestOnlyTheFirstDimsCount(t *testing.T) {
	wide := pointsOf([]float64{1, 2, 4, 90}, []float64{3, 1, 2, -7}, []float64{5, 9, 6, 30})
	wide.Dims = 3
	narrow := pointsOf([]float64{1, 2, 4}, []float64{3, 1, 2}, []float64{5, 9, 6})
	for _, metric := range distance.Metrics.All() {
		got, want := cut(t, measured(t, wide, metric), 2, 2), cut(t, measured(t, narrow, metric), 2, 2)
		searchAgrees := near(got.DistanceAt(1, 2), want.DistanceAt(1, 2))
		measureAgrees := got.Distances().Between(1, 2).Cmp(want.Distances().Between(1, 2)) == 0
		if !searchAgrees || !measureAgrees {
			t.Errorf("%s reads the fourth coordinate", metric)
		}
	}
}

// A metric is written twice: Measure for people, and Embed for the search.
func TestEveryMetricsSearchAgreesWithItsMeasure(t *testing.T) {
	const n, dims, k = 30, 4, 5
	rng := rand.New(rand.NewPCG(1, 8))
	rows := make([][]float64, n)
	for i := range rows {
		for range dims {
			rows[i] = append(rows[i], 1+rng.Float64())
		}
	}
	for _, metric := range distance.Metrics.All() {
		table := measured(t, pointsOf(rows...), metric)
		lists := cut(t, table, k, k+1)
		for i := range n {
			for j := range n {
				want := table.Measure(i, j).Distance.Float()
				if got := table.Between(i, j).Float(); !near(got, want) {
					t.Fatalf("%s: d(%d,%d) = %v, but its steps give %v", metric, i, j, got, want)
				}
				rank := lists.Rank(i, j)
				isListedWrongly := rank > 0 && !near(lists.DistanceAt(i, rank), want)
				isMissed := rank == 0 && i != j && want < lists.DistanceAt(i, k)-1e-9
				if isListedWrongly || isMissed {
					t.Fatalf("%s: cell %d is %v from cell %d, and has rank %d in its list", metric, j, want, i, rank)
				}
			}
		}
	}
}
