package table_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/table"
)

func TestAFileOfClustersThatNamesNoCellIsNeverShiftedOrShuffled(t *testing.T) {
	source := exampletest.Read(t, "x\n1\n2.5\n7\n8\n1.5", "").Source
	// Each file gives these clusters, or has that in its refusal.
	for text, want := range map[string]string{
		"a\na\nb\nb\na":                               "a a b b a",
		"x\na\na\nb\nb\na":                            "a a b b a",
		"0\n0\n0\n1\n1\n0":                            "0 0 1 1 0",
		",0\n0,0\n1,0\n2,1\n3,1\n4,0":                 "0 0 1 1 0",
		",leiden\n0,a\n1,a\n4,a\n2,b\n3,b":            "a a b b a",
		"cluster,score\na,.1\na,.2\nb,.3\nb,.4\na,.5": "a a b b a",
		"a,.1\na,.2\nb,.3\nb,.4\na,.5":                "could be in column 1, column 2",
		"cluster\na\na\nb\nb":                         "4 rows for 5 cells",
		"a\na\nb\nb\na\nb":                            "6 rows for 5 cells",
	} {
		path := filepath.Join(t.TempDir(), "clusters.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		read, err := table.WithClusterFiles(t.Context(), source, model.PartitionOption.To(path))
		switch {
		case err != nil && !says(err, want):
			t.Errorf("%q: got %v, want %s", text, err, want)
		case err == nil && strings.Join(read[0].Given.Names, " ") != want:
			t.Errorf("%q: got %v, want %s", text, read[0].Given.Names, want)
		}
	}
}
