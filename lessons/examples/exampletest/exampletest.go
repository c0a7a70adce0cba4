// Package exampletest opens and invents sources for tests.
package exampletest

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"snnlab/lessons/examples"
	"snnlab/model"
	"snnlab/model/table"
)

// Path returns the path of a file in the repository, from any package's tests.
func Path(parts ...string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(here), "..", "..", ".."}, parts...)...)
}

// Open opens a built-in source or a file under testdata/cases, followed by
// settings: "five-cell k=3 symmetrize=mutual".
func Open(tb testing.TB, spec string) *model.Working {
	tb.Helper()
	name, settings, _ := strings.Cut(spec, " ")
	kind := model.Kind("")
	if rest, found := strings.CutPrefix(settings, "input=weights"); found {
		kind, settings = model.Weights, rest
	}
	if strings.Contains(name, ".") {
		name = Path("testdata", "cases", name)
	}
	source, err := examples.Open(tb.Context(), name, table.Options{Kind: kind}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return With(tb, source, settings)
}

// Read reads a table from text.
func Read(tb testing.TB, text, settings string) *model.Working {
	tb.Helper()
	source, err := table.Read(tb.Context(), strings.NewReader(text), "table", table.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return With(tb, source, settings)
}

// With starts the working for a source and settings such as "k=3 self=yes".
func With(tb testing.TB, source *model.Source, settings string) *model.Working {
	tb.Helper()
	assignments, err := model.ParseAssignments(strings.Fields(settings))
	if err != nil {
		tb.Fatal(err)
	}
	w, _, err := model.Start(source, assignments...)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// Points returns n cells at whole coordinates below side. A small side gives many ties.
func Points(rng *rand.Rand, n, dims, side int) *model.Source {
	source := &model.Source{Name: "random", Kind: model.Coordinates}
	for d := range dims {
		source.Axes = append(source.Axes, fmt.Sprint("x", d+1))
	}
	for i := range n {
		name := fmt.Sprint("c", i+1)
		if n <= 26 {
			name = string(rune('A' + i))
		}
		source.Cells = append(source.Cells, name)
		for range dims {
			source.Values = append(source.Values, float64(rng.IntN(side)))
		}
	}
	return source
}

// Pick returns one of the choices.
func Pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// Random returns a working on 3 to most cells, with random settings.
func Random(tb testing.TB, rng *rand.Rand, most int) *model.Working {
	tb.Helper()
	n := 3 + rng.IntN(most-2)
	source := Points(rng, n, 2, Pick(rng, 4, 10, 100))
	return With(tb, source, strings.Join([]string{
		fmt.Sprint("k=", 1+rng.IntN(min(n-1, 5))),
		fmt.Sprint("self=", rng.IntN(2) == 0),
		"symmetrize=" + Pick(rng, model.SymmetrizeOption.Choices...),
		"weight=" + Pick(rng, model.WeightOption.Choices...),
		"prune=" + Pick(rng, "0", "0", "1/5", "1/3"),
		"resolution=" + Pick(rng, "1", "1", "0.5", "2", "0"),
		"metric=" + Pick(rng, "euclidean", "manhattan"), // the others are undefined at some of these points
		"algorithm=" + Pick(rng, model.AlgorithmOption.Choices...),
	}, " "))
}

// Solve returns a working's result.
func Solve(tb testing.TB, w *model.Working) *model.Result {
	tb.Helper()
	r, err := w.Solve(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// Result is Open followed by Solve.
func Result(tb testing.TB, spec string) *model.Result {
	tb.Helper()
	return Solve(tb, Open(tb, spec))
}

// Get returns a stage's result.
func Get[T any](tb testing.TB, stage *model.Stage[T], w *model.Working) T {
	tb.Helper()
	result, err := stage.Get(tb.Context(), w)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// Format1Lesson is a lesson file on the five cells. Tests of the player use it, so that the course is free to change.
var Format1Lesson = Path("testdata", "format1-lesson.yaml")
