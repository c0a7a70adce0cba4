package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"snnlab/model"
	"snnlab/model/table"
)

func writeCSV(out io.Writer, header []string, rows iter.Seq[[]string]) error {
	writer := csv.NewWriter(out)
	_ = writer.Write(header) // an error shows on the next write or the flush
	for row := range rows {
		if err := writer.Write(row); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// Edges writes each edge of the final graph once.
func Edges(out io.Writer, w *model.Working) error {
	names := table.Guarded(w.Source.Cells...)
	return writeCSV(out, []string{"from", "to", "weight"}, func(yield func([]string) bool) {
		// A large graph has few different weights, and formatting them is most of the work.
		texts, row := map[float64]string{}, make([]string, 3)
		for e := range w.Graph().Edges() {
			if row[0], row[1], row[2] = names[e.A], names[e.B], texts[e.Weight]; row[2] == "" {
				if row[2] = table.Number(e.Weight); len(texts) < 1000 {
					texts[e.Weight] = row[2]
				}
			}
			if !yield(row) {
				return
			}
		}
	})
}

// Matrix writes the weighted adjacency matrix.
func Matrix(out io.Writer, w *model.Working) error {
	if w.Len() > model.MaxMatrixCells {
		return fmt.Errorf("a matrix is written for up to %d cells, and this has %d; use export edges", model.MaxMatrixCells, w.Len())
	}
	names, g := table.Guarded(w.Source.Cells...), w.Graph()
	return writeCSV(out, append([]string{"cell"}, names...), func(yield func([]string) bool) {
		for i, name := range names {
			row := slices.Repeat([]string{"0"}, len(names)+1)
			row[0], row[i+1] = name, table.Number(g.Entry(i, i).Float())
			for _, j := range g.Neighbors(i) {
				row[j+1] = table.Number(g.Entry(i, int(j)).Float())
			}
			if !yield(row) {
				return
			}
		}
	})
}

// Clusters writes each cell's cluster, numbered from 1.
func Clusters(out io.Writer, w *model.Working) error {
	return writeCSV(out, []string{"cell", "cluster"}, func(yield func([]string) bool) {
		for i, c := range w.Partition() {
			if !yield([]string{table.Guard(w.Source.Cells[i]), strconv.Itoa(int(c) + 1)}) {
				return
			}
		}
	})
}
