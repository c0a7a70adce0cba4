package table_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/table"
)

// report is a file of a kind that was once read wrongly, with its right result.
type report struct {
	File         string
	WithoutFlags string `json:"without_flags"` // right, right or asks, asks, or refused
	Flags        string // with these it is read correctly
	Says         string // a pattern for the message or the reading

	Cells     int
	M         float64
	FirstRow  []float64 `json:"first_row"`
	Neighbors map[string][]string
}

func TestReportedFilesGiveTheirRightResult(t *testing.T) {
	folder := filepath.Join("testdata", "reported")
	var reports []report
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err := errors.Join(err, json.Unmarshal(data, &reports)); err != nil || len(reports) == 0 {
		t.Fatal(err)
	}
	for _, r := range reports {
		t.Run(r.File, func(t *testing.T) { r.check(t, filepath.Join(folder, r.File)) })
	}
}

func (r report) check(t *testing.T, path string) {
	source, err := table.Open(t.Context(), path, table.Options{})
	said := message(err)
	switch {
	case err == nil && strings.HasPrefix(r.WithoutFlags, "right"):
		said = source.Reading()
		r.checkSource(t, source)
	case err == nil || r.WithoutFlags == "right":
		t.Fatalf("want it %s, got %v", r.WithoutFlags, err)
	case !strings.Contains(said, r.Flags):
		t.Errorf("%s is not offered: %s", r.Flags, said)
	}
	if !regexp.MustCompile(r.Says).MatchString(said) {
		t.Errorf("want %q in: %s", r.Says, said)
	}
	if r.Flags == "" {
		return
	}
	if source, err = table.Open(t.Context(), path, options(t, r.Flags)); err != nil {
		t.Fatal(err)
	}
	r.checkSource(t, source)
}

func (r report) checkSource(t *testing.T, source *model.Source) {
	t.Helper()
	rereads(t, source)
	if source.Len() != r.Cells {
		t.Fatalf("read as %s, want %d cells", source.Reading(), r.Cells)
	}
	total := 0.0
	for _, e := range source.Edges {
		total += e.Weight
	}
	if math.Abs(total-r.M) > 1e-9 {
		t.Errorf("m = %v, want %v", total, r.M)
	}
	for j, want := range r.FirstRow {
		if got := exampletest.With(t, source, "").Distances.Between(0, j).Float(); math.Abs(got-want) > 1e-6 {
			t.Errorf("d(0,%d) = %v, want %v", j, got, want)
		}
	}
	lists := map[string][]string{}
	for i, list := range source.Lists {
		for _, j := range list {
			lists[source.Cells[i]] = append(lists[source.Cells[i]], source.Cells[j])
		}
	}
	if !maps.EqualFunc(lists, r.Neighbors, slices.Equal) {
		t.Errorf("the lists are %v, want %v", lists, r.Neighbors)
	}
}

func TestAFileThatIsNotReadIsNamedBeforeItsSizeMatters(t *testing.T) {
	for name, want := range map[string]string{
		"my cells.h5ad": `anndata.read_h5ad("my cells.h5ad"`,
		"cells.RDS":     `write.csv(out, "cells-snnlab.csv",`,
		"cells.loom":    "Loom",
	} {
		_, err := table.Read(t.Context(), endless('\x00'), name, table.Options{})
		if !says(err, want) {
			t.Errorf("%s: got %s", name, message(err))
		}
	}
}

// The scripts for AnnData and Seurat write these headings.
func TestHeadingsThatStateTheirRoleRaiseNoQuestion(t *testing.T) {
	text := "cell,PC_1,PC_2,positions: UMAP_1,positions: UMAP_2,labels: res,labels: donor\na,1,2,3,4,0,7\nb,5,6,7,8,1,9"
	source := exampletest.Read(t, text, "").Source
	got := fmt.Sprint(summary(source), source.Layout, source.LabelColumns)
	if want := "coordinates a/b [1 2 5 6][{3 4} {7 8}] [{res [0 1]} {donor [7 9]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
