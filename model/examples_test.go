package model_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
)

// The expected values here were worked out in exact fractions, apart from this
// program. The manual's page on the mathematics states them.

func read(t *testing.T, table, settings string) *model.Result {
	t.Helper()
	return exampletest.Solve(t, exampletest.Read(t, table, settings))
}

func letters(w *model.Result, cells []int) (text string) {
	for _, i := range cells {
		text += w.Source.Cells[i]
	}
	return text
}

func groups(w *model.Result, p cluster.Partition) string {
	var texts []string
	for _, group := range p.Groups() {
		texts = append(texts, letters(w, group))
	}
	return strings.Join(texts, " ")
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s = %v, want %s", what, got, want)
	}
}

func TestLists(t *testing.T) {
	for spec, want := range map[string]string{
		"five-cell":           "BC AC DA CE DC, ties ",
		"five-cell k=4":       "BCDE ACDE DAEB CEAB DCAB, ties ",
		"six-point":           "23 13 12 53 46 54, ties ",
		"decimal-tie.csv k=1": "B A B C, ties B",
		"duplicates.csv k=1":  "B A A E D, ties ABC",
	} {
		w := exampletest.Result(t, spec)
		var lists []string
		for i := range w.Len() {
			lists = append(lists, letters(w, w.Lists.Of(i)))
		}
		expect(t, spec, strings.Join(lists, " ")+", ties "+letters(w, w.Lists.Ties()), want)
	}
}

func TestDistancesEqualOnPaperAreEqual(t *testing.T) {
	const rounded = ",A,B,C\nA,0,0.1,0.2\nB,0.1,0,0.09999999999999998\nC,0.2,0.09999999999999998,0"
	for name, c := range map[string]struct{ table, settings, want string }{
		"far from the origin":  {"cell,x\nA,1000000.1\nB,1000000.2\nC,1000000.3\nD,1000005", "", "A, ties B"},
		"written by a program": {rounded, "", "A, ties B"},
		"parallel rows":        {"cell,x,y\nA,0.3,0.9\nB,0.1,0.3\nC,0.7,2.1\nD,5,1", "metric=cosine", "A, ties ABCD"},
		"a huge constant":      {"cell,x,y\nA,1e17,0\nB,1e17,3\nC,1e17,5", "", "C, ties "},
		"tiny values":          {"cell,x\nA,1e-90\nB,4e-90\nC,6e-90", "", "C, ties "},
		"huge values":          {"cell,x\nA,1e90\nB,4e90\nC,6e90", "", "C, ties "},
	} {
		w := read(t, c.table, "k=1 "+c.settings)
		expect(t, name, letters(w, w.Lists.Of(1))+", ties "+letters(w, w.Lists.Ties()), c.want)
	}
}

func TestMetrics(t *testing.T) {
	// By hand, for a = (1, 2, 2) and b = (4, 6, 2); their correlation is 0.
	const table = "cell,x,y,z\nA,1,2,2\nB,4,6,2\nC,0,0,1\nD,9,1,1"
	for metric, want := range map[string]float64{
		"euclidean":   5,
		"manhattan":   7,
		"cosine":      1 - 20/(3*math.Sqrt(56)),
		"correlation": 1,
	} {
		if got := read(t, table, "metric="+metric).Distances.Between(0, 1).Float(); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s = %v, want %v", metric, got, want)
		}
	}
	w := exampletest.Result(t, "six-point weight=inverse")
	expect(t, "d(1,2)", w.Distances.Between(0, 1).Fixed(2), "0.14")
	expect(t, "d(1,6)", w.Distances.Between(0, 5).Fixed(2), "1.02")
	expect(t, "w(1,2)", w.Pairs.Of(0, 1).Weight.Fixed(2), "7.07")
}

func TestUndefinedMetricsNameTheRow(t *testing.T) {
	w := read(t, "cell,x,y\nA,1,2\nZero,0,0\nC,3,1", "")
	for _, metric := range []*distance.Metric{distance.Cosine, distance.Correlation} {
		_, err := w.Vary(func(s *model.Settings) { s.Metric = metric })
		if err == nil || !strings.Contains(err.Error(), "Zero") {
			t.Errorf("%s: got %v", metric, err)
		}
	}
}

func TestWeights(t *testing.T) {
	// An x marks a candidate that is no edge.
	for spec, want := range map[string]string{
		"five-cell":                         "AB 1/3, AC 0 x, BC 1/3, CD 0 x, CE 1/3, DE 1/3",
		"five-cell symmetrize=mutual":       "AB 1/3, AC 0 x, CD 0 x, DE 1/3",
		"five-cell k=1":                     "AB 0 x, CD 0 x, DE 0 x",
		"six-point":                         "12 1, 13 1, 14 1/5 x, 23 1, 24 1/5 x, 34 1/5 x, 45 1/2, 46 1/2, 56 1",
		"six-point prune=0.2":               "12 1, 13 1, 14 1/5, 23 1, 24 1/5, 34 1/5, 45 1/2, 46 1/2, 56 1",
		"six-point weight=count":            "12 3, 13 3, 14 1, 23 3, 24 1, 34 1, 45 2, 46 2, 56 3",
		"duplicates.csv k=1 weight=inverse": "AB 1000000, AC 1000000, DE 1",
		"two-lists.txt symmetrize=shared":   "UV 1/3, Ua 0 x, Ub 0 x, Uc 0 x, Ud 0 x, Vb 0 x, Vc 0 x, Ve 0 x, Vf 0 x",
	} {
		w := exampletest.Result(t, spec)
		var pairs []string
		for a, b := range w.Pairs.Ends() {
			text := letters(w, []int{a, b}) + " " + w.Pairs.Of(a, b).Weight.String()
			if !w.Pairs.Of(a, b).IsEdge() {
				text += " x"
			}
			pairs = append(pairs, text)
		}
		expect(t, spec, strings.Join(pairs, ", "), want)
	}
	w := exampletest.Result(t, "five-cell")
	for ends, want := range map[[2]int]string{ // the shared cells, and then the union
		{0, 1}: "C ABC",
		{0, 2}: " ABCD",
		{1, 2}: "A ACD",
		{2, 3}: " ACDE",
		{2, 4}: "D ACD",
		{3, 4}: "C CDE",
	} {
		p := w.Pairs.Of(ends[0], ends[1])
		expect(t, fmt.Sprint(ends), letters(w, p.Shared)+" "+letters(w, p.Union), want)
	}
	p := exampletest.Result(t, "five-cell preset=seurat k=2").Pairs.Of(0, 3)
	expect(t, "A–D under Seurat", []any{p.AChose, p.BChose, letters(w, p.Shared), p.Final}, "[false false C 1/5]")
}

func TestModularity(t *testing.T) {
	for spec, want := range map[string]string{
		"five-cell":                       "AB CDE: m 4/3, [7/64 7/64] = 7/32",
		"five-cell symmetrize=mutual":     "AB C DE: m 2/3, [1/4 0 1/4] = 1/2",
		"six-point":                       "123 456: m 5, [6/25 6/25] = 12/25",
		"six-point partition=1,2|3,4,5,6": "12 3456: m 5, [1/25 1/25] = 2/25",
		"six-point partition=1,2|3|4,5,6": "12 3 456: m 5, [1/25 −1/25 6/25] = 6/25",
		"six-point partition=1,2,3,4,5,6": "123456: m 5, [0] = 0",
		"six-point partition=1|2|3|4|5|6": "1 2 3 4 5 6: m 5, [−1/25 −1/25 −1/25 −1/100 −9/400 −9/400] = −7/40",
		"six-point edge=3-4=1":            "123 456: m 6, [23/144 23/144] = 23/72",
		"six-point prune=0":               "123 456: m 28/5, [591/3136 591/3136] = 591/1568",
		"six-point-bridge.csv":            "123 456: m 6, [23/144 23/144] = 23/72",
		"self-loop.csv partition=A,B|C,D": "AB CD: m 5, [3/20 3/20] = 3/10",
	} {
		w := exampletest.Result(t, spec)
		score := w.Score
		var terms []string
		for _, term := range score.Terms {
			terms = append(terms, term.Q.String())
		}
		expect(t, spec, fmt.Sprintf("%s: m %s, %v = %s", groups(w, score.Partition), score.M, terms, score.Q), want)
	}
	six := exampletest.Result(t, "six-point")
	term := cluster.PairTerms(six.Graph, six.Settings.Gamma())(0, 1)
	expect(t, "the term of 1–2", []any{term.Entry, term.StrengthA, term.StrengthB, term.Term}, "[1 2 2 3/5]")
	expect(t, "the strength of a cell with a loop", exampletest.Result(t, "self-loop.csv").Graph.Strength(0), "3")
}

func TestSearches(t *testing.T) {
	const eight = "order-matters.csv preset=seurat k=2 resolution=1"
	for spec, want := range map[string]string{
		"path.csv":                               "AB CD EF 0.2600",
		eight:                                    "ABCD EFGH 0.2945",
		eight + " order=reverse":                 "ABCDE FGH 0.2844",
		"disconnected-cluster.csv input=weights": "ACEHI BG DFJ 0.2184",
		"outlier.csv preset=seurat k=2 prune=0.6 algorithm=louvain": "ABC D E 0.2000",
	} {
		w := exampletest.Result(t, spec)
		expect(t, spec, groups(w, w.Clusters)+" "+w.Score.Q.Fixed(4), want)
	}
	louvain := exampletest.Result(t, "disconnected-cluster.csv input=weights")
	expect(t, "Louvain's pieces", groups(louvain, cluster.Pieces(louvain.Graph, louvain.Clusters)), "AE BG CHI DFJ")
	leiden := exampletest.Result(t, "disconnected-cluster.csv input=weights algorithm=leiden")
	pieces := cluster.Pieces(leiden.Graph, leiden.Clusters)
	expect(t, "Leiden's pieces", groups(leiden, pieces), groups(leiden, leiden.Clusters))
}

func TestBest(t *testing.T) {
	for spec, want := range map[string]string{
		"five-cell":                   "7/32: AB CDE; ABC DE, of 52",
		"five-cell symmetrize=mutual": "1/2: AB C DE, of 15", // C has no edge, and makes no extra ties
		"six-point":                   "12/25: 123 456, of 203",
		"path.csv":                    "3/10: ABC DEF, of 203",
	} {
		w := exampletest.Result(t, spec)
		best := exampletest.Get(t, model.BestStage, w.Working)
		ranking := exampletest.Get(t, model.RankedStage, w.Working)
		var tied []string
		for _, p := range best.Partitions {
			tied = append(tied, groups(w, p))
		}
		expect(t, spec, fmt.Sprintf("%s: %s, of %d", best.Q, strings.Join(tied, "; "), ranking.Len()), want)
	}
}

func TestResolutionMap(t *testing.T) {
	for spec, want := range map[string]string{
		"five-cell":                        "0 ABCDE, 8/15 AB CDE or ABC DE, 4/3 AB C DE, 4 A B C D E",
		"six-point":                        "0 123 456, 5/2 1 2 3 456, 10/3 1 2 3 4 56, 40/9 1 2 3 4 5 6",
		"not-a-tree.csv preset=seurat k=2": "0 ABCDEFGH, 18/67 ABCE DFGH, 871/688 ABC DFH EG, ",
	} {
		w := exampletest.Result(t, spec)
		var ranges []string
		for _, r := range exampletest.Get(t, model.MapStage, w.Working).Ranges {
			var tied []string
			for _, p := range r.Tied {
				tied = append(tied, groups(w, p))
			}
			ranges = append(ranges, r.From.String()+" "+strings.Join(tied, " or "))
		}
		got := strings.Join(ranges, ", ")
		givesOnlyTheStart := strings.HasSuffix(want, ", ")
		if givesOnlyTheStart && strings.HasPrefix(got, want) {
			continue
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", spec, got, want)
		}
	}
}

func TestRingOfTriangles(t *testing.T) {
	text, triangles, pairs := "from,to\n", cluster.Partition{}, cluster.Partition{}
	for i := 0; i < 30; i += 3 {
		text += fmt.Sprintf("%d,%d\n%[1]d,%[3]d\n%[2]d,%[3]d\n%[3]d,%[4]d\n", i, i+1, i+2, (i+3)%30)
		triangle := int32(i / 3)
		triangles = append(triangles, triangle, triangle, triangle)
		pairs = append(pairs, triangle/2, triangle/2, triangle/2)
	}
	w := read(t, text, "")
	expect(t, "ten triangles", w.ScoreOf(triangles).Q, "0.65")
	expect(t, "five pairs", w.ScoreOf(pairs).Q, "0.675")
	best := exampletest.Get(t, model.BestStage, w.Working)
	expect(t, "the best found", best.Q, "0.675")
	expect(t, "whether the best is proven", best.Proven, "false")
	expect(t, "whether the map is proven", exampletest.Get(t, model.MapStage, w.Working).Proven, "false")
}

// Seurat 5.5.1 gave these, with exact neighbors and its other defaults.
func TestSeuratOnRealCells(t *testing.T) {
	for spec, want := range map[string]struct {
		graph string
		q     float64
	}{"pbmc dims=10": {"[20633 5415.68764 9]", 0.841584}, "pbmc": {"[34331 7246.25834 6]", 0.795291}} {
		w := exampletest.Result(t, spec)
		expect(t, spec, []any{w.Graph.EdgeCount(), w.Graph.M().Fixed(5), w.Clusters.Count()}, want.graph)
		if q := w.Score.Q.Float(); math.Abs(q-want.q) > 0.5e-6 {
			t.Errorf("%s: Q = %v, want %v", spec, q, want.q)
		}
	}
}

func TestAHugeGraphIsRefusedBeforeItIsBuilt(t *testing.T) {
	source := &model.Source{Kind: model.Coordinates, Axes: []string{"x"}, Values: make([]float64, 20_000)}
	for i := range source.Values {
		source.Cells = append(source.Cells, fmt.Sprint(i))
	}
	err := exampletest.With(t, source, "preset=seurat").Prepare(t.Context(), model.GraphStage)
	if err == nil || !strings.Contains(err.Error(), "repeated rows") {
		t.Errorf("got %v", err)
	}
}
