package report

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// interpreter runs one language's scripts, with stand-ins for the packages.
type interpreter struct {
	Language
	program, harness string
}

var interpreters = []interpreter{{R, "Rscript", "run.R"}, {Python, "python3", "run.py"}}

// requests holds what a script asked of its packages, under the keys that the harness prints.
type requests map[string][]string

// run runs all the scripts in one process, because R is slow to start.
func (in interpreter) run(t *testing.T, scripts []string) []requests {
	t.Helper()
	if _, err := exec.LookPath(in.program); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatalf("CI must check the scripts: %v", err)
		}
		t.Skipf("install %s to check the scripts: %v", in.name, err)
	}
	folder := t.TempDir()
	arguments := []string{exampletest.Path("ui", "report", "testdata", in.harness)}
	// Reading the harness here tells Go's test cache that the result depends on it.
	if _, err := os.ReadFile(arguments[0]); err != nil {
		t.Fatal(err)
	}
	all := make([]requests, len(scripts))
	byName := map[string]requests{}
	for i, script := range scripts {
		name := fmt.Sprint("script", i)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		arguments = append(arguments, name)
		all[i] = requests{}
		byName[name] = all[i]
	}
	var messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), in.program, arguments...)
	cmd.Dir, cmd.Stderr = folder, &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", in.program, err, &messages)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(fields) < 2 || byName[fields[0]] == nil {
			t.Fatalf("%s printed %q", in.program, line)
		}
		byName[fields[0]][fields[1]] = fields[2:]
	}
	return all
}

func (r requests) expect(t *testing.T, key string, want ...string) {
	t.Helper()
	if !slices.Equal(r[key], want) {
		t.Errorf("%s: %q, want %q", key, r[key], want)
	}
}

func (r requests) expectNumbers(t *testing.T, key string, tolerance float64, want ...float64) {
	t.Helper()
	isClose := func(text string, number float64) bool {
		got, err := strconv.ParseFloat(text, 64)
		return err == nil && math.Abs(got-number) <= tolerance*math.Abs(number)
	}
	if !slices.EqualFunc(r[key], want, isClose) {
		t.Errorf("%s: %v, want %v", key, r[key], want)
	}
}

// checkData compares the cells, their numbers and their clusters with the working's.
func (r requests) checkData(t *testing.T, result *model.Result) {
	t.Helper()
	var values, clusters []float64
	for i := range result.Len() {
		row := result.Source.Row(i)
		if result.Source.HasCoordinates() {
			row = row[:result.Settings.DimsOf(result.Source)]
		}
		values = append(values, row...)
		clusters = append(clusters, float64(result.Score.Partition[i]+1))
	}
	r.expect(t, "cells", result.Source.Cells...)
	r.expectNumbers(t, "values", 1e-15, values...)
	r.expectNumbers(t, "clusters", 0, clusters...)
}

func (r requests) checkSettings(t *testing.T, s model.Settings) {
	t.Helper()
	r.expect(t, "graph", s.Rule.Name, s.Weight.Name)
	r.expectNumbers(t, "k", 0, float64(s.K))
	r.expectNumbers(t, "resolution", 1e-15, s.Resolution)
	if s.ComparesSets() {
		r.expect(t, "self", strconv.FormatBool(s.Self))
	}
	if s.Prune > 0 || r["prune"] != nil {
		const margin = 1e-5 // a script lowers the threshold a little, so that an equal weight stays
		r.expectNumbers(t, "prune", margin, s.Prune)
	}
}

// checkSearch checks the metric. Python names it, and R must arrive at the same lists.
func (r requests) checkSearch(t *testing.T, language Language, result *model.Result) {
	t.Helper()
	switch {
	case language.name == R.name:
		var lists []float64
		for i := range result.Len() {
			for _, j := range result.Lists.Of(i) {
				lists = append(lists, float64(j+1))
			}
		}
		r.expectNumbers(t, "lists", 0, lists...)
	case result.Source.HasCoordinates():
		r.expect(t, "metric", scriptMetrics[result.Settings.Metric].Scanpy)
	default:
		r.expect(t, "metric", "precomputed")
	}
}

// write returns a script, or "" after a refusal that writes nothing and says what to do.
func write(t *testing.T, language Language, w *model.Working) string {
	t.Helper()
	var out strings.Builder
	err := language.Script(t.Context(), &out, w)
	if err == nil {
		return out.String()
	}
	offersAWay := strings.Contains(err.Error(), "export ") || strings.Contains(err.Error(), "--preset ")
	if out.Len() > 0 || !offersAWay || strings.Contains(err.Error(), "needs none") {
		t.Errorf("the refusal is not clear: %v\n%s", err, &out)
	}
	return ""
}

func scriptWorkings(t *testing.T) map[string]*model.Working {
	t.Helper()
	workings := everySetting(t)
	for _, recipe := range []string{"preset=seurat", "preset=bluster", "preset=scanpy", "preset=phenograph", plainKNN} {
		for _, more := range []string{"k=1", "k=3 dims=2 prune=1/5 resolution=4/3", "k=2 prune=99 resolution=0"} {
			workings[recipe+" "+more] = readOddTable(t, recipe+" "+more)
		}
		for _, metric := range distance.Metrics.All() {
			settings := fmt.Sprintf("%s k=3 metric=%s", recipe, metric)
			workings[settings] = readOddTable(t, settings)
		}
		byHand := recipe + " k=2 partition=#1,#3,#5,#7|#2,#4,#6,#8,#9,#10"
		workings[byHand] = readOddTable(t, byHand)
		workings["five-cell "+recipe] = exampletest.Open(t, "five-cell "+recipe+" k=2")
	}
	return workings
}

const plainKNN = "symmetrize=union weight=binary"

func TestEveryScriptRunsWithItsDataAndSettings(t *testing.T) {
	for _, in := range interpreters {
		t.Run(in.name, func(t *testing.T) {
			workings := scriptWorkings(t)
			var names, scripts []string
			for name, w := range workings {
				if script := write(t, in.Language, w); script != "" {
					names, scripts = append(names, name), append(scripts, script)
				}
			}
			for i, r := range in.run(t, scripts) {
				t.Run(names[i], func(t *testing.T) {
					if r["error"] != nil {
						t.Fatalf("%s\n%s", r["error"], scripts[i])
					}
					result := exampletest.Solve(t, workings[names[i]])
					r.checkData(t, result)
					r.checkSettings(t, result.Settings)
					r.checkSearch(t, in.Language, result)
				})
			}
		})
	}
}

// The real cells add a credit, and lists that take many lines.
func TestTheScriptsForTheRealCellsRun(t *testing.T) {
	for _, in := range interpreters {
		t.Run(in.name, func(t *testing.T) {
			result := exampletest.Result(t, "pbmc dims=2 preset="+in.packages[0].Name)
			script := write(t, in.Language, result.Working)
			if !strings.Contains(script, "# "+result.Source.Credit.String()+"\n") {
				t.Error("the credit is missing")
			}
			r := in.run(t, []string{script})[0]
			r.expect(t, "error")
			r.checkData(t, result)
			r.checkSettings(t, result.Settings)
		})
	}
}

func TestAScriptThatDoesNotParseIsNoticed(t *testing.T) {
	for _, in := range interpreters {
		t.Run(in.name, func(t *testing.T) {
			script := write(t, in.Language, exampletest.Open(t, "six-point preset="+in.packages[0].Name))
			if in.run(t, []string{script + "score(x, clusters\n"})[0]["error"] == nil {
				t.Error("a missing bracket passes")
			}
		})
	}
}

// The other tests accept a refusal, so they alone would pass if everything were refused.
func TestTheGraphsOfThePackagesAreNotRefused(t *testing.T) {
	for settings, language := range map[string]Language{
		"preset=seurat":                 R,
		"preset=bluster":                R,
		"preset=bluster weight=count":   R,
		"preset=bluster weight=jaccard": R,
		plainKNN:                        R,
		"preset=scanpy":                 Python,
		"preset=phenograph":             Python,
	} {
		if write(t, language, readOddTable(t, settings)) == "" {
			t.Errorf("%s is refused in %s", settings, language.name)
		}
	}
}

func TestAScriptStatesQ(t *testing.T) {
	for spec, want := range map[string]string{
		"six-point":          "Q is 0.480000.",
		"six-point prune=0":  "Q is 0.376913.", // 591/1568
		"six-point prune=99": "Q is undefined",
	} {
		if script := write(t, R, exampletest.Open(t, spec)); !strings.Contains(script, want) {
			t.Errorf("%s: %q is not in:\n%s", spec, want, script)
		}
	}
}

func TestWhatNoPackageTakesIsRefused(t *testing.T) {
	for _, in := range interpreters {
		preset := "preset=" + in.packages[0].Name
		for _, spec := range []string{"self-loop.csv", "two-lists.txt", "six-point edge=3-4=1 " + preset} {
			if write(t, in.Language, exampletest.Open(t, spec)) != "" {
				t.Errorf("%s has a script in %s", spec, in.name)
			}
		}
	}
}

func TestANewWeightIsNeverWrittenAsAnother(t *testing.T) {
	weight := *graph.Jaccard
	weight.Name = "new"
	for _, in := range interpreters {
		for _, preset := range in.packages {
			w, err := readOddTable(t, "preset="+preset.Name).Vary(func(s *model.Settings) { s.Weight = &weight })
			if err != nil {
				t.Fatal(err)
			}
			if write(t, in.Language, w) != "" {
				t.Errorf("%s builds it", preset)
			}
			// A preset may list the weight before the template knows how to ask for it.
			offered := preset.Weights
			t.Cleanup(func() { preset.Weights = offered })
			preset.Weights = append(slices.Clone(offered), &weight)
			if write(t, in.Language, w) != "" {
				t.Errorf("%s builds it once the preset lists it", preset)
			}
			preset.Weights = offered
		}
	}
}

func TestEveryMetricCanBeWrittenInAScript(t *testing.T) {
	owners := map[string]*distance.Metric{}
	for _, metric := range distance.Metrics.All() {
		name := scriptMetrics[metric].Scanpy
		if name == "" || owners[name] != nil {
			t.Errorf("%s needs an entry of its own in scriptMetrics", metric)
		}
		owners[name] = metric
	}
}
