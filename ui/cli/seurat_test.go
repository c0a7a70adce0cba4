package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
)

func clusterColumn(t *testing.T, out string) (names []string) {
	for _, record := range records(t, out)[1:] {
		names = append(names, record[1])
	}
	return names
}

func TestSeuratsSearchGivesSeuratsLabelToEveryCell(t *testing.T) {
	var runs []struct {
		Data, Flags string
		Labels      []int
	}
	if err := json.Unmarshal([]byte(readFile(t, exampletest.Path("testdata", "seurat", "labels.json"))),
		&runs); err != nil {
		t.Fatal(err)
	}
	paths := map[string]string{
		"pbmc40.csv":     repository("testdata", "pbmc40.csv"),
		"pbmc40-snn.mtx": repository("testdata", "seurat", "pbmc40-snn.mtx"),
	}
	for _, c := range runs {
		path, isTestData := paths[c.Data]
		if !isTestData {
			path = repository("lessons", "examples", c.Data)
		}
		got := clusterColumn(t, succeed(t, "export clusters "+path+" "+c.Flags, ""))
		if fmt.Sprint(got) != fmt.Sprint(c.Labels) {
			t.Errorf("%s %s:\n got %v\nwant %v", c.Data, c.Flags, got, c.Labels)
		}
	}
}

func TestWhatSeuratsSearchSays(t *testing.T) {
	graph := repository("testdata", "seurat", "pbmc40-snn.mtx")
	cases := func(name string) string { return repository("testdata", "cases", name) }
	for says, line := range map[string]string{
		"diagonal was dropped":         "export clusters " + graph + " --algorithm seurat",
		"count as loops":               "check " + graph + " m=1",
		"stops with an error":          "export clusters six-point --preset seurat -k 2 --resolution 50",
		"selects plain Louvain":        "export clusters pbmc --order reverse",
		"give a seed":                  "export clusters pbmc --order reverse --algorithm seurat",
		"walktrap":                     "export clusters pbmc --preset bluster",
		"k.param = 20 is lowered to 6": "export clusters six-point --preset seurat",
		"tie inside the list of C":     "export r " + cases("inner-tie.csv") + " --preset bluster -k 3",
		"PhenoGraph may":               "export edges " + cases("duplicates.csv") + " --preset phenograph -k 1",
	} {
		if r := run(t, line, ""); !strings.Contains(r.err, says) {
			t.Errorf("%s: got %q, want %q", line, r.err, says)
		}
	}
	if out := succeed(t, "explain six-point --preset bluster -k 2 --prune 1 --step 4", ""); strings.Contains(
		out,
		"(bluster k",
	) {
		t.Error("bluster does not prune, so it has no k for this graph")
	}
}

func TestAUsersClustersKeepTheirNames(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"seurat.csv":     "\"\",\"x\"\n\"A\",\"5\"\n\"B\",\"5\"\n\"C\",\"0\"\n\"D\",\"0\"\n\"E\",\"12\"\n",
		"meta.csv":       ",orig.ident,RNA_snn_res.0.5,seurat_clusters\nE,p,1,12\nD,p,1,0\nC,p,1,0\nB,p,2,5\nA,p,2,5\n",
		"table.txt":      "\"x\"\n\"A\" \"5\"\n\"B\" \"5\"\n\"C\" \"0\"\n\"D\" \"0\"\n\"E\" \"12\"\n",
		"scanpy.csv":     ",n_genes,leiden\nA,7,5\nB,8,5\nC,9,0\nD,3,0\nE,1,12\n",
		"cellranger.csv": "Barcode,Cluster\nA,5\nB,5\nX,3\nC,0\nD,0\nE,12\n",
		"bare.txt":       "5\n5\n0\n0\n12\n",
	} {
		write(t, name, text)
		if got := clusterColumn(t, succeed(t, "export clusters five-cell --partition "+name, "")); fmt.Sprint(
			got,
		) != "[5 5 0 0 12]" {
			t.Errorf("%s: got %v", name, got)
		}
	}
	// A has only the edge A–B, and B also has B–C. Each weighs 1/3.
	succeed(t, "check five-cell --partition seurat.csv 'tot(cluster 5) = 1'", "")
	out := succeed(t, "explain five-cell --partition meta.csv:RNA_snn_res.0.5 --pane cell --select 'cluster 1'", "")
	if !strings.Contains(out, "C is in cluster 1") {
		t.Error(out)
	}
	for text, says := range map[string]string{
		"cell,cluster\nA,1\nB,1\nC,2\nD,2\n":            "no line for the cell E",
		"cell,a,b\nA,1,1\nB,1,1\nC,2,1\nD,2,1\nE,1,1\n": "FILE:a",
		"cell,cluster\nA,1\nB,1\nC,NA\nD,2\nE,1\n":      "gives C no cluster",
		"cell,cluster\nP,1\nQ,1\nR,1\nS,2\nT,1\n":       "same names",
	} {
		write(t, "bad.csv", text)
		if r := run(t, "export clusters five-cell --partition bad.csv", ""); r.status != 2 ||
			!strings.Contains(r.err, says) {
			t.Errorf("%q: got %q, want %q", text, r.err, says)
		}
	}
}

func TestAClusterMayHaveAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "types.csv", "cell,type\nA,\"B, naive\"\nB,\"B, naive\"\nC,T (CD4)\nD,T (CD4)\nE,T (CD4)\n")
	succeed(t, "check five-cell --partition types.csv 'tot(cluster T (CD4)) = 5/3' "+
		"'w(cluster B, naive, cluster T (CD4)) = 1/3'", "")
	if figure := succeed(
		t,
		"export figure five-cell --partition types.csv",
		"",
	); !strings.Contains(
		figure,
		"[T (CD4)]",
	) {
		t.Error("the figure does not name the clusters")
	}
}

func TestCellsThatPandasCountsFromZeroAreTakenInOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "obs.csv", ",leiden\n0,1\n1,1\n2,1\n3,0\n4,0\n5,7\n")
	got := clusterColumn(t, succeed(t, "export clusters six-point --partition obs.csv", ""))
	if fmt.Sprint(got) != "[1 1 1 0 0 7]" {
		t.Error(got)
	}
}

func TestClustersFromOtherSettingsAreNotCalledUnstable(t *testing.T) {
	out := succeed(t, "explain six-point --partition '1,2|3,4|5,6' --pane stability", "")
	if strings.Contains(out, "Do not trust") || !strings.Contains(out, "as in your analysis") {
		t.Error(out)
	}
}

func TestPinningNowKeepsTheCommandsSettings(t *testing.T) {
	out := succeed(t, "explain six-point --prune 0 --pin now --pin resolution=3 --pane compare", "")
	if !strings.Contains(out, "Only γ 3 → 1") || strings.Contains(out, "Only prune") {
		t.Error(out)
	}
}

func TestSlowPanesArePrintedOnlyWhenNamed(t *testing.T) {
	whole := succeed(t, "explain six-point", "")
	for pane, title := range map[string]string{"stability": "mixes with", "tree": "clusters as γ rises"} {
		if strings.Contains(whole, title) ||
			!strings.Contains(succeed(t, "explain six-point --pane "+pane, ""), title) {
			t.Errorf("%s is printed unasked, or not when it is asked for", pane)
		}
	}
}
