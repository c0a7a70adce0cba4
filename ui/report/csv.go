package report

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"slices"

	"snnlab/model"
	"snnlab/model/table"
)

func writeCSV(out io.Writer, header []string, rows iter.Seq[[]string]) error {
	writer := csv.NewWriter(out)
	if err := writer.Write(header); err != nil {
		return err
	}
	for row := range rows {
		if err := writer.Write(row); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// numberTexts remembers how the first numbers were written. A large graph has
// few different weights, and formatting them is most of the work of an export.
type numberTexts map[float64]string

func (texts numberTexts) of(number float64) string {
	const most = 1000
	text, isKnown := texts[number]
	if !isKnown {
		text = table.Number(number)
	}
	if !isKnown && len(texts) < most {
		texts[number] = text
	}
	return text
}

// Edges writes each edge of the final graph once.
func Edges(ctx context.Context, out io.Writer, w *model.Working) error {
	built, err := model.GraphStage.Get(ctx, w)
	if err != nil {
		return err
	}
	names := table.Guarded(w.Source.Cells...)
	return writeCSV(out, []string{"from", "to", "weight"}, func(yield func([]string) bool) {
		texts := numberTexts{}
		row := make([]string, 3)
		for e := range built.Graph.Edges() {
			row[0], row[1], row[2] = names[e.A], names[e.B], texts.of(e.Weight)
			if !yield(row) {
				return
			}
		}
	})
}

// Matrix writes the weighted adjacency matrix. Its corner says so, or it could be read as distances.
func Matrix(ctx context.Context, out io.Writer, w *model.Working) error {
	if w.Len() > model.MaxMatrixCells {
		return fmt.Errorf("a matrix is written for up to %d cells, and this has %d; use export edges",
			model.MaxMatrixCells, w.Len())
	}
	built, err := model.GraphStage.Get(ctx, w)
	if err != nil {
		return err
	}
	names := table.Guarded(w.Source.Cells...)
	return writeCSV(out, append([]string{string(model.Weights)}, names...), func(yield func([]string) bool) {
		for i, name := range names {
			row := slices.Repeat([]string{"0"}, len(names)+1)
			row[0] = name
			for _, j := range append([]int32{int32(i)}, built.Graph.Neighbors(i)...) {
				row[j+1] = table.Number(built.Graph.Entry(i, int(j)).Float())
			}
			if !yield(row) {
				return
			}
		}
	})
}

// Clusters writes the name of each cell's cluster.
func Clusters(ctx context.Context, out io.Writer, w *model.Working) error {
	clusters, err := model.ScoredStage.Get(ctx, w)
	if err != nil {
		return err
	}
	return table.WriteClusters(out, w.Source, clusters)
}
