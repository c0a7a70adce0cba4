package report

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
)

// oddNames mean something in one of the formats.
var oddNames = []string{
	`<b>&"`, "=1+1", "a|b", `"); stop("x`, "*[y](z)*", `back\`, "細胞🧬", "{{.K}}%s", "`1.` &lt;", "coding: x",
}

// readOddTable returns a working on the odd names, at points that have no ties in any metric.
func readOddTable(t *testing.T, settings string) *model.Working {
	t.Helper()
	source := exampletest.Points(rand.New(rand.NewPCG(1, 2)), len(oddNames), 4, 100_000)
	source.Name = "<i>_odd_.csv"
	source.Cells = slices.Clone(oddNames)
	for i, value := range source.Values {
		source.Values[i] = (value - 30_000) / 1000
	}
	return exampletest.With(t, source, settings)
}

// everySetting returns workings on the odd names: each weight with each rule,
// and each metric and algorithm with a graph that R builds and one that Python builds.
func everySetting(t *testing.T) map[string]*model.Working {
	t.Helper()
	workings := map[string]*model.Working{}
	add := func(format string, args ...any) {
		settings := fmt.Sprintf(format, args...)
		workings[settings] = readOddTable(t, settings)
	}
	for _, weight := range model.WeightOption.Choices {
		for _, rule := range model.SymmetrizeOption.Choices {
			add("k=3 weight=%s symmetrize=%s self=no", weight, rule)
			add("k=3 weight=%s symmetrize=%s self=yes", weight, rule)
		}
	}
	for _, preset := range []*model.Preset{model.Seurat, model.Scanpy} {
		for _, metric := range model.MetricOption.Choices {
			add("preset=%s k=3 metric=%s", preset, metric)
		}
		for _, algorithm := range model.AlgorithmOption.Choices {
			add("preset=%s k=3 algorithm=%s", preset, algorithm)
		}
	}
	return workings
}

func onEverySetting(t *testing.T, test func(*testing.T, *model.Result)) {
	for settings, w := range everySetting(t) {
		t.Run(settings, func(t *testing.T) { test(t, exampletest.Solve(t, w)) })
	}
}
