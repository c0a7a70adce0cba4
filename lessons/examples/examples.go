// Package examples holds the built-in sources and opens any source by name.
package examples

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/graph"
	"snnlab/model/layout"
	"snnlab/model/table"
)

//go:embed *.csv
var files embed.FS

// Example is a built-in source.
type Example struct {
	Name, About string
	file        string
	finish      func(context.Context, *model.Source) error
}

// All lists the built-in sources.
var All = []Example{
	{"five-cell", "Five cells and a table of distances", "five-cell.csv", finishFiveCell},
	{"six-point", "Six points in a plane", "six-point.csv", finishSixPoint},
	{"pbmc", "700 real blood cells on 50 components", "pbmc700.csv", finishPBMC},
}

// Credit goes wherever the real cells go.
var Credit = model.Credit{
	Origin: "Data: 10x Genomics, Fresh 68k PBMCs (Donor A); " +
		"Zheng et al. 2017, Nature Communications 8:14049; CC BY 4.0",
	Detail: "The labels are that study's; the sample is scanpy's pbmc68k_reduced, rounded.",
}

func finishFiveCell(_ context.Context, source *model.Source) error {
	// The distances fit no plane, so the diagram is placed by hand.
	source.Layout = []layout.Point{{X: 0, Y: 2}, {X: 0, Y: 0}, {X: 1, Y: 1}, {X: 2, Y: 2}, {X: 2, Y: 0}}
	return nil
}

func finishSixPoint(_ context.Context, source *model.Source) error {
	settings := source.DefaultSettings()
	settings.Recipe = graph.Recipe{Self: true, Rule: graph.Shared, Weight: graph.Jaccard, Prune: 0.25}
	source.Opening = &settings
	return nil
}

func finishPBMC(ctx context.Context, source *model.Source) error {
	umap, err := read(ctx, "pbmc700-umap.csv", model.Coordinates)
	if err != nil {
		return err
	}
	for i := range umap.Len() {
		source.Layout = append(source.Layout, layout.Point{X: umap.Row(i)[0], Y: umap.Row(i)[1]})
	}
	settings := source.DefaultSettings().WithPreset(model.Seurat, source)
	source.Opening = &settings
	source.Credit = Credit
	return addGenes(ctx, source)
}

// addGenes gives the cells their marker genes, normalized as ln(1 + 10,000 × count/total).
func addGenes(ctx context.Context, source *model.Source) error {
	counts, err := read(ctx, "pbmc700-genes.csv", model.Coordinates)
	if err != nil {
		return err
	}
	for gene := 1; gene < len(counts.Axes); gene++ { // the first column is the total
		values := make([]float64, counts.Len())
		for i := range values {
			values[i] = math.Log1p(10_000 * counts.Row(i)[gene] / counts.Row(i)[0])
		}
		source.Measures = append(source.Measures, model.NewMeasure(counts.Axes[gene], values))
	}
	return nil
}

func read(ctx context.Context, file string, kind model.Kind) (*model.Source, error) {
	data, err := files.ReadFile(file)
	if err != nil {
		return nil, err
	}
	source, err := table.Read(ctx, bytes.NewReader(data), file, table.Options{Kind: kind})
	if err == nil {
		source.Account = model.Account{} // the user has no file to compare it with
	}
	return source, err
}

// ErrUnknown means that a name is neither a built-in source nor a code.
var ErrUnknown = errors.New("not a built-in source")

// BuiltIn opens a built-in source, or the table that a worksheet's code holds.
func BuiltIn(ctx context.Context, name string) (*model.Source, error) {
	for _, example := range All {
		if example.Name != name {
			continue
		}
		source, err := read(ctx, example.file, "")
		if err != nil {
			return nil, err
		}
		source.Name = name
		return source, example.finish(ctx, source)
	}
	if isCode(name) {
		return decode(ctx, name)
	}
	return nil, ErrUnknown
}

// IsBuiltIn reports whether a name is that of a built-in source, or a worksheet's code.
func IsBuiltIn(name string) bool { return slices.Contains(Names(), name) || isCode(name) }

// Names returns the names of the built-in sources.
func Names() (names []string) {
	for _, example := range All {
		names = append(names, example.Name)
	}
	return names
}

// Open opens a built-in source, a code, a file, or for "-" standard input.
func Open(ctx context.Context, name string, o table.Options, stdin io.Reader) (*model.Source, error) {
	if name == "-" {
		return table.Read(ctx, stdin, "standard input", o)
	}
	source, err := BuiltIn(ctx, name)
	switch {
	case err == nil && o.Kind != "" && o.Kind != source.Kind:
		return nil, fmt.Errorf("%s holds %s, not %s; leave out --input", name, source.Kind, o.Kind)
	case err == nil && o != table.Options{Kind: o.Kind}:
		o.Kind = ""
		return nil, fmt.Errorf("%s is built in, and is always read in the same way; leave out %s", name, o.Flags()[0])
	case !errors.Is(err, ErrUnknown):
		return source, err
	}
	source, err = table.Open(ctx, name, o)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file, example or command named %q; "+
			"give a table's path or one of %s, or see snnlab --help", name, strings.Join(Names(), ", "))
	}
	return source, err
}
