package table

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/shell"
)

// foreignFormat is a format that snnlab names but does not read.
type foreignFormat struct {
	name       string
	extensions string                // separated by spaces
	signatures []string              // a file starts with one of them
	start      func() *regexp.Regexp // or its start matches this pattern
	remedy     string
	script     string // FILE and TABLE stand for the file and for the table that the script writes
	flags      string // that give its package's usual settings
}

const (
	saveAsCSV     = "save the table in it as CSV"
	saveAsGraphML = "save the graph as GraphML"
)

// The headings that these scripts write say what each column is, so their tables open with no question.
const (
	annDataScript = `import anndata, pandas
cells = anndata.read_h5ad(FILE, backed="r")
pca = pandas.DataFrame(cells.obsm["X_pca"], cells.obs_names)
pca.columns = [f"PC_{i + 1}" for i in pca.columns]
umap = pandas.DataFrame(cells.obsm.get("X_umap"), cells.obs_names)
umap.columns = [f"positions: UMAP_{i + 1}" for i in umap.columns]
labels = cells.obs.select_dtypes("category").add_prefix("labels: ")
out = pandas.concat([pca, umap.iloc[:, :2], labels], axis=1)
out.to_csv(TABLE, index_label="cell")`

	seuratScript = `library(Seurat)
cells <- readRDS(FILE)
out <- data.frame(cell = Cells(cells), Embeddings(cells, "pca"))
umap <- if ("umap" %in% Reductions(cells)) Embeddings(cells, "umap")[, 1:2]
out[c("positions: UMAP_1", "positions: UMAP_2")] <- umap
out["labels: cluster"] <- Idents(cells)
own <- Filter(Negate(is.numeric), cells[[]])
out[sprintf("labels: %s", names(own))] <- own
write.csv(out, TABLE, row.names = FALSE)`
)

var foreignFormats = []foreignFormat{
	{
		name: "an AnnData file (.h5ad)", extensions: ".h5ad", signatures: []string{"\x89HDF"},
		remedy: "run these lines in Python to export its components, clusters and UMAP", script: annDataScript,
		flags: "--preset scanpy",
	},
	{
		name: "an R object (.rds)", extensions: ".rds", signatures: []string{"X\n\x00\x00\x00"},
		remedy: "for a Seurat object, run these lines in R to export its components, clusters and UMAP",
		script: seuratScript, flags: "--preset seurat --dims 10 --resolution 0.8",
	},
	{
		name: "an R workspace (.RData)", extensions: ".rdata .rda", signatures: []string{"RDX2\n", "RDX3\n"},
		remedy: "load it in R, and save the table with write.csv",
	},
	{
		name: "a Loom file (.loom)", extensions: ".loom",
		remedy: "open it in scanpy or Seurat, and save its principal components as CSV",
	},
	{
		name: "an HDF5 file", extensions: ".h5 .hdf5 .h5seurat .h5mu",
		remedy: "open it in scanpy or Seurat, and save its principal components as CSV",
	},
	{
		name: "a Parquet file", extensions: ".parquet", signatures: []string{"PAR1\x15"},
		remedy: "open it with pandas.read_parquet, and save it with to_csv",
	},
	{
		name: "a NumPy file (.npy)", extensions: ".npy .npz", signatures: []string{"\x93NUMPY"},
		remedy: "open it with numpy.load, and save it with numpy.savetxt",
	},
	wordDocument,
	{
		name: "an Excel 97 or Word 97 file (.xls or .doc)", signatures: []string{"\xd0\xcf\x11\xe0"},
		remedy: "save the table as .xlsx or as CSV",
	},
	{name: "a Numbers or OpenDocument file", extensions: ".numbers .ods .odt", remedy: saveAsCSV},
	{name: "a PDF or RTF document", signatures: []string{"%PDF-", `{\rtf`}, remedy: copyTheTable},
	{name: "a picture", signatures: []string{"\x89PNG", "\xff\xd8\xff"}, remedy: "type the table in it"},
	{
		name: "a compressed file", signatures: []string{"\x1f\x8b", "BZh91AY", "\xfd7zXZ"},
		remedy: "unpack it first. If it is an R object, end its name in .rds to see how to export it",
	},
	{
		name: "a MEGA file", extensions: ".meg", signatures: []string{"#mega", "#MEGA", "#Mega"},
		remedy: "export the distances from MEGA as CSV or as an Excel workbook",
	},
	{name: "a NEXUS file", signatures: []string{"#NEXUS", "#nexus"}, remedy: "export the distances as PHYLIP"},
	{name: "a GEXF file", extensions: ".gexf", start: pattern(`<gexf\b`), remedy: saveAsGraphML},
	{
		name: "a DOT file from Graphviz", extensions: ".dot .gv",
		start: pattern(`(?m)^(strict )?(di)?graph\b[^=:\[\n]*\{`), remedy: saveAsGraphML,
	},
	{name: "a JSON file of records", start: pattern(`^\s*(\[\s*\{"|\{"[^"]*":\s*\{")`), remedy: saveAsCSV},
	sifFile,
}

const copyTheTable = "copy the table in it, and paste it into snnlab or into a text file"

// These two are also known by what is inside them.
var (
	wordDocument = foreignFormat{name: "a Word document (.docx)", extensions: ".docx", remedy: copyTheTable}
	sifFile      = foreignFormat{
		name: "a SIF file from Cytoscape", extensions: ".sif",
		remedy: "export the network as GraphML, or its edges as CSV with the headings source,target",
	}
)

// isSIF reports whether each line is a node, one of Cytoscape's usual kinds of interaction, and more nodes.
func isSIF(start string) bool {
	hasInteraction := func(line string) bool {
		fields := strings.Fields(line)
		return len(fields) > 2 && slices.Contains([]string{"pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp"}, fields[1])
	}
	return mostly(sample(start), hasInteraction)
}

// refuseForeign names the format of a file that snnlab does not read. It goes by
// the extension first, because several formats are HDF5 or gzip inside.
func refuseForeign(path, start string) error {
	extension := strings.ToLower(filepath.Ext(path))
	start = strings.TrimPrefix(start, "\ufeff")
	hasExtension := func(f foreignFormat) bool { return slices.Contains(strings.Fields(f.extensions), extension) }
	hasSignature := func(f foreignFormat) bool {
		return slices.ContainsFunc(f.signatures, func(bytes string) bool { return strings.HasPrefix(start, bytes) })
	}
	hasStart := func(f foreignFormat) bool { return f.start != nil && f.start().MatchString(start) }
	for _, matches := range []func(foreignFormat) bool{hasExtension, hasSignature, hasStart} {
		if at := slices.IndexFunc(foreignFormats, matches); at >= 0 {
			return foreignError{foreignFormats[at], path}
		}
	}
	if isSIF(start) && !strings.Contains(start, ",") {
		return foreignError{format: sifFile}
	}
	return nil
}

type foreignError struct {
	format foreignFormat
	path   string
}

func (e foreignError) Error() string {
	return "it is " + e.format.name + ", which snnlab does not read; " + e.format.remedy
}

// Details gives the lines that export the file, and the command that opens their table.
func (e foreignError) Details() []string {
	if e.format.script == "" {
		return nil
	}
	path := filepath.ToSlash(e.path)
	table := strings.TrimSuffix(path, filepath.Ext(path)) + "-snnlab.csv"
	script := strings.NewReplacer("FILE", strconv.Quote(path), "TABLE", strconv.Quote(table)).Replace(e.format.script)
	return slices.Concat([]string{""}, strings.Split(script, "\n"),
		[]string{
			"", "# Then open the table with the settings of your own run, as in:",
			"# snnlab " + shell.Command(table) + " " + e.format.flags,
			"# That package finds neighbors only roughly, so some cells can differ. See docs/packages.md.",
		})
}
