package table_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"snnlab/model/table"
)

// BenchmarkRead reads a large table of each usual shape.
func BenchmarkRead(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	name := func(_, _ int) string { return fmt.Sprint("c", rng.IntN(50_000)) }
	component := func(_, _ int) string { return fmt.Sprintf("%.5f", rng.NormFloat64()) }
	for _, shape := range []struct {
		name, corner, heading string
		rows, columns         int
		field                 func(i, j int) string
	}{
		{"components", "cell", "PC_%d", 20_000, 50, component},
		{"counts", "cell", "G%dx", 3000, 2000, func(_, _ int) string { return fmt.Sprint(rng.IntN(4)) }},
		{"distances", "", "c%d", 2000, 2000, func(i, j int) string { return fmt.Sprint(max(i-j, j-i)) }},
		{"lists", "cell", "nn%d", 20_000, 15, func(i, j int) string { return fmt.Sprint("c", (i+7*j+1)%20_000) }},
		{"edges", "from", "to", 200_000, 1, name},
	} {
		var text strings.Builder
		text.WriteString(shape.corner)
		for j := range shape.columns {
			text.WriteString("," + strings.ReplaceAll(shape.heading, "%d", fmt.Sprint(j)))
		}
		for i := range shape.rows {
			fmt.Fprint(&text, "\nc", i%50_000)
			for j := range shape.columns {
				text.WriteString("," + shape.field(i, j))
			}
		}
		b.Run(shape.name, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				_, err := table.Read(b.Context(), strings.NewReader(text.String()), "table", table.Options{})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
