package graph_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model/graph"
	"snnlab/model/num"
	"snnlab/model/set"
)

// matrix holds the entries that are not 0, by row and column, such as "AB".
type matrix map[string]float64

func position(i, j int) string { return fmt.Sprintf("%c%c", 'A'+i, 'A'+j) }

// symmetric returns the matrix of the edges, with some entries changed afterward.
func symmetric(weights edges, changes matrix) matrix {
	m := matrix{}
	for ends, weight := range weights {
		m[ends] = weight
		m[ends[1:]+ends[:1]] = weight
	}
	maps.Copy(m, changes)
	return m
}

// inspect checks a matrix of the five cells, and writes out where each check fails.
func inspect(standard graph.Standard, m matrix) string {
	entry := func(i, j int) num.Value { return num.Typed(m[position(i, j)]) }
	standsFor := func(i, j int, want num.Value) bool { return entry(i, j).Cmp(want) == 0 }
	cells := set.UpTo(5)
	everyColumn := func(int) []int { return cells }
	return describe(standard.Inspect(graph.Matrix{Entry: entry, StandsFor: standsFor}, cells, everyColumn))
}

func describe(failures graph.Failures) string {
	var texts []string
	for _, check := range graph.Checks {
		text := check.Name
		for _, at := range failures[check] {
			text += " " + position(at[0], at[1])
		}
		if failures[check] != nil {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "; ")
}

// fiveCell is the example's graph, from the manual's page on the mathematics.
var fiveCell = edges{"AB": 1.0 / 3, "BC": 1.0 / 3, "CE": 1.0 / 3, "DE": 1.0 / 3}

func TestChecksOnAMatrixOfWeights(t *testing.T) {
	for name, c := range map[string]struct {
		settings string
		changes  matrix
		want     string
	}{
		"the right matrix":     {"", nil, ""},
		"a missing mirror":     {"", matrix{"CB": 0}, "symmetric BC; set arithmetic CB"},
		"self on the diagonal": {"", matrix{"DD": 1}, "zero diagonal DD"},
		"a weight above 1":     {"", matrix{"AB": 2, "BA": 2}, "in range AB BA; set arithmetic AB BA"},
		"a negative weight":    {"", matrix{"AB": -1, "BA": -1}, "in range AB BA; set arithmetic AB BA"},
		"a wrong weight of 1":  {"", matrix{"AB": 1, "BA": 1}, "set arithmetic AB BA"},
		"a pair no one chose":  {"", matrix{"AD": 1.0 / 3, "DA": 1.0 / 3}, "candidates only AD DA"},
		"nothing shared":       {"", matrix{"AC": 0.25, "CA": 0.25}, "set arithmetic AC CA"},
		"a missing edge":       {"", matrix{"DE": 0, "ED": 0}, "set arithmetic DE ED"},
		"union for mutual":     {"symmetrize=mutual", nil, "candidates only BC CB CE EC"},
		"no halving":           {"symmetrize=average", nil, "set arithmetic BC CB CE EC"},
		"pruned or not":        {"prune=0.5", matrix{"DE": 0, "ED": 0}, ""},
		"only one side pruned": {"prune=0.5", matrix{"ED": 0}, "symmetric DE"},
		"an edge set by hand":  {"edge=A-D=7", matrix{"AD": 7, "DA": 7}, ""},
		"a loop set by hand":   {"edge=A-A=1", matrix{"AA": 2}, ""},
		"a weight set by hand": {"edge=A-B=0.9", matrix{"AB": 0.9, "BA": 0.9}, ""},
	} {
		standard := exampletest.Result(t, "five-cell "+c.settings).Pairs.Standard()
		if got := inspect(standard, symmetric(fiveCell, c.changes)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheRangeIsTheWeightsOwn(t *testing.T) {
	// Two sets of two cells share at most 2.
	standard := exampletest.Result(t, "five-cell weight=count").Pairs.Standard()
	got := inspect(standard, symmetric(edges{"AB": 2, "BC": 3, "CE": 1, "DE": 1}, nil))
	if want := "in range BC CB; set arithmetic AB BA BC CB"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChecksOnAMatrixOfCandidates(t *testing.T) {
	standard := exampletest.Result(t, "five-cell").Pairs.CandidateStandard()
	candidates := edges{"AB": 1, "AC": 1, "BC": 1, "CD": 1, "CE": 1, "DE": 1}
	for _, c := range []struct {
		changes matrix
		want    string
	}{
		{nil, ""},
		{matrix{"CB": 0, "CE": 0}, "symmetric BC CE"}, // the arrows, with no mirror entries
		{matrix{"AD": 1, "DA": 1}, "candidates only AD DA"},
		{matrix{"AB": 2, "BA": 2}, "in range AB BA; set arithmetic AB BA"},
	} {
		if got := inspect(standard, symmetric(candidates, c.changes)); got != c.want {
			t.Errorf("%v: got %q, want %q", c.changes, got, c.want)
		}
	}
}

// InspectGraph skips entries, so it must still reach an edge that is no candidate,
// a candidate that is no edge, and the diagonal.
func TestInspectGraphFindsAWrongGraph(t *testing.T) {
	pairs := exampletest.Result(t, "five-cell").Pairs
	wrong := exampletest.Result(t, "five-cell edge=A-B=0 edge=A-D=0.5 edge=E-E=0.5").Graph
	got := describe(pairs.InspectGraph(wrong, set.UpTo(5)))
	if want := "zero diagonal EE; candidates only AD DA; set arithmetic AB BA"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
