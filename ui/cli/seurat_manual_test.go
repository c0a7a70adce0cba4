package cli_test

import (
	"fmt"
	"os/exec"
	"regexp"
	"testing"

	"snnlab/lessons/examples/exampletest"
)

// The graph is Seurat's own, and the script gives it the barcodes of its table.
const seuratObject = `paths <- commandArgs(TRUE)
graph <- as(Matrix::readMM(paths[1]), "generalMatrix")
cells <- read.csv(paths[2])$cell
dimnames(graph) <- list(cells, cells)
object <- list(RNA_snn = as(graph, "CsparseMatrix"))
Idents <- Embeddings <- function(...) 0
`

func TestTheManualsLinesKeepSeuratsBarcodes(t *testing.T) {
	if exec.Command("Rscript", "-e", "library(Matrix)").Run() != nil {
		t.Skip("this needs R with the package Matrix")
	}
	graph, table := exampletest.Path("testdata", "seurat", "pbmc40-snn.mtx"), exampletest.Path("testdata", "pbmc40.csv")
	lines := regexp.MustCompile("(?s)```r\\s(.*?)```").FindStringSubmatch(
		readFile(t, exampletest.Path("docs", "packages.md")))[1]
	t.Chdir(t.TempDir())
	writeFile(t, "export.R", seuratObject+lines)
	if out, err := exec.Command("Rscript", "export.R", graph, table).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	const flags = " --algorithm seurat --resolution 2"
	want := records(t, succeed(t, "export clusters "+repository("testdata", "seurat", "pbmc40-snn.mtx")+flags, ""))
	for i, row := range records(t, readFile(t, table)) {
		want[i][0] = row[0]
	}
	if got := records(t, succeed(t, "export clusters snn.csv"+flags, "")); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
