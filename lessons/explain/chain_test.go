package explain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/prose/prosetest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

func exactly(v num.Value) prosetest.Value { return prosetest.Number(v.Float()) }

// facts gives the names that mean the same on every page.
func facts(r *model.Result) prosetest.Symbols {
	names := r.Source.Cells
	known := prosetest.Symbols{"m": exactly(r.Graph.M())}
	for a, name := range names {
		known["s("+name+")"] = exactly(r.Graph.Strength(a))
		known["strength("+name+")"] = exactly(r.Graph.Strength(a))
		var list []string
		for b, other := range names {
			pair, cells := r.Pairs.Of(a, b), "("+name+","+other+")"
			known["W"+cells], known["w"+cells] = exactly(r.Graph.Entry(a, b)), exactly(pair.Weight)
			if pair.ByHand {
				known["w"+cells] = exactly(pair.Final)
			}
			if r.Source.HasDistances() {
				known["d"+cells] = exactly(r.Distances.Between(a, b))
			}
			if r.Source.HasLists() && r.Lists.Has(a, b) {
				list = append(list, other)
			}
		}
		known["N("+name+")"], known["N⁺("+name+")"] = prosetest.Set(list...), prosetest.Set(append(list, name)...)
	}
	return known
}

// givens gives the names whose meaning depends on the page and its cursor.
func givens(r *model.Result, place Place) prosetest.Symbols {
	known := prosetest.Symbols{"γ": exactly(r.Settings.Gamma()), "k": prosetest.Number(float64(r.Settings.K))}
	a, b := place.A, place.B
	if place.Step == Distances && r.Source.HasCoordinates() {
		m := r.Distances.Measure(a, b)
		known["Σa²"], known["Σb²"] = exactly(m.SquaresA), exactly(m.SquaresB)
	}
	if r.Pairs.WeighSets() && a != b {
		x, y := r.Pairs.Sets.Of(a), r.Pairs.Sets.Of(b)
		union := len(set.Union(x, y))
		known["shared"] = prosetest.Number(float64(len(x) + len(y) - union))
		known["union"] = prosetest.Number(float64(union))
		known["r"] = prosetest.Number(float64(r.Pairs.Of(a, b).Inputs.RankSum))
	}
	if fuzzy, isFuzzy := r.Pairs.Formula.(*graph.FuzzyFormula); isFuzzy {
		there, back := fuzzy.Arrows(r.Pairs.Of(a, b).Inputs)
		known["a"], known["b"] = prosetest.Number(there), prosetest.Number(back)
	}
	if place.Pane == PairTerms {
		known["W"] = exactly(r.Graph.Entry(a, b))
		known["Q"] = exactly(r.Score.Q)
		var counted float64
		for i := range r.Len() {
			for _, j := range append(r.Score.Partition.Companions([]int{i}), i) {
				chance := r.Graph.Strength(i).Float() * r.Graph.Strength(j).Float() / (2 * r.Graph.M().Float())
				counted += r.Graph.Entry(i, j).Float() - r.Settings.Resolution*chance
			}
		}
		known["(the counted terms)"] = prosetest.Number(counted)
	}
	return known
}

// aboutArrow adds the names in the line for one of a fuzzy weight's arrows, such as "A→B = …".
func aboutArrow(r *model.Result, line string, known prosetest.Symbols) {
	arrow, _, _ := strings.Cut(line, " = ")
	fromName, toName, _ := strings.Cut(arrow, "→")
	from, to := slices.Index(r.Source.Cells, fromName), slices.Index(r.Source.Cells, toName)
	if fuzzy, isFuzzy := r.Pairs.Formula.(*graph.FuzzyFormula); isFuzzy && from >= 0 && to >= 0 {
		known["d"] = exactly(r.Distances.Between(from, to))
		known["ρ"], known["σ"] = prosetest.Number(fuzzy.Kernels[from].Rho), prosetest.Number(fuzzy.Kernels[from].Sigma)
	}
}

// The test knows every name in these definitions' formulas. Of any other it checks the parts that it can read.
var (
	knownWeights = []*graph.Weight{graph.Jaccard, graph.Count, graph.Inverse, graph.Binary, graph.Rank, graph.Fuzzy}
	knownMetrics = []*distance.Metric{distance.Euclidean, distance.Manhattan, distance.Cosine, distance.Correlation}
)

func TestEveryPrintedChainHasEqualParts(t *testing.T) {
	t.Parallel()
	compared := map[*Step]int{}
	for _, w := range samples(t) {
		r := exampletest.Solve(t, w)
		known := facts(r)
		isKnown := slices.Contains(knownWeights, w.Settings.Weight) && slices.Contains(knownMetrics, w.Settings.Metric)
		everyPage(t, w, func(page Page) {
			reader := prosetest.Reader{Facts: known, Given: givens(r, page.Place)}
			for _, line := range shown(page) {
				aboutArrow(r, line, reader.Given)
				if err := reader.Read(line); err != nil {
					t.Fatalf("%s: %v", describe(w, page), err)
				}
			}
			// TestTheGainFormulaGivesTheChangeInQ checks the one formula that is printed without its value.
			unread := slices.DeleteFunc(reader.Unread, func(part string) bool { return part == gainFormula() })
			if isKnown && len(unread) > 0 {
				t.Fatalf("%s: cannot work out %q in %q", describe(w, page), unread, shown(page))
			}
			compared[page.Place.Step] += reader.Compared
		})
	}
	for _, step := range Steps {
		if compared[step] < 100 {
			t.Errorf("only %d comparisons were made on %s", compared[step], step)
		}
	}
}

func gainFormula() string { return strings.TrimPrefix(GainFormula.String(), "g = ") }

func TestTheGainFormulaGivesTheChangeInQ(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		r := exampletest.Solve(t, exampletest.Random(t, rng, 8))
		if r.Graph.IsEmpty() {
			continue
		}
		// Cell 0 starts alone, and joins the cluster of all the other cells.
		apart, together := make(cluster.Partition, r.Len()), make(cluster.Partition, r.Len())
		for i := 1; i < r.Len(); i++ {
			apart[i] = 1
		}
		strength, m := r.Graph.Strength(0), r.Graph.M()
		got, isRead := prosetest.Evaluate(gainFormula(), prosetest.Symbols{
			"link": exactly(strength), "s": exactly(strength), "Σtot": exactly(m.Add(m).Sub(strength)),
			"m": exactly(m), "γ": exactly(r.Settings.Gamma()),
		})
		want := r.ScoreOf(together).Q.Sub(r.ScoreOf(apart).Q)
		if !isRead || !got.Agrees(exactly(want)) {
			t.Fatalf("%s gives %v, and Q changes by %s", GainFormula, got, want)
		}
	}
}

func TestARangesLineGivesItsQ(t *testing.T) {
	w := exampletest.Open(t, "six-point")
	for _, this := range exampletest.Get(t, model.MapStage, w).Ranges {
		gamma := this.From.Float() + math.Pi/100
		r := exampletest.Solve(t, exampletest.With(t, w.Source, fmt.Sprint("resolution=", gamma)))
		formula := lineFormula(this.Line).String()
		got, isRead := prosetest.Evaluate(formula, prosetest.Symbols{"γ": prosetest.Number(gamma)})
		if want := r.ScoreOf(this.Partition).Q; !isRead || !got.Agrees(exactly(want)) {
			t.Errorf("%s gives %v at γ = %g, and Q is %s", formula, got, gamma, want)
		}
	}
}
