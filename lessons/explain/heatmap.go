package explain

import "slices"

// Heatmap is the weighted matrix of many cells, with its rows and columns in the order of their clusters.
type Heatmap struct {
	Cells       []int   // in the order of the rows
	Blocks      []Block // one for each cluster
	Row, Column int     // of the selected entry; −1 if there is none

	// Squares cuts the matrix into side × side squares, and returns the mean weight of each, row by row.
	Squares func(side int) []float64
}

// Block is the rows of one cluster.
type Block struct {
	Group
	From, Until int
}

func (s scene) heatmap() *Heatmap {
	h := &Heatmap{Row: -1, Column: -1}
	members := s.Scored.Groups()
	for _, c := range s.Scored.Order {
		from := len(h.Cells)
		h.Cells = append(h.Cells, members[c]...)
		h.Blocks = append(h.Blocks, Block{Group{Number: c, Name: s.Scored.Names[c]}, from, len(h.Cells)})
	}
	if !s.NoCursor {
		h.Row, h.Column = slices.Index(h.Cells, s.A), slices.Index(h.Cells, s.B)
	}
	h.Squares = func(side int) []float64 { return s.meanWeights(h.Cells, side) }
	return h
}

func (s scene) meanWeights(cells []int, side int) []float64 {
	stripOf := make([]int, len(cells))
	columns := make([]float64, side)
	for row, i := range cells {
		stripOf[i] = row * side / len(cells)
		columns[stripOf[i]]++
	}
	// An even sample of a very large matrix's rows gives the same shades.
	const mostRows = 2000
	every := (len(cells) + mostRows - 1) / mostRows
	means, rows := make([]float64, side*side), make([]float64, side)
	for row := 0; row < len(cells); row += every {
		strip := stripOf[cells[row]]
		rows[strip]++
		neighbors, weights := s.Graph.Row(cells[row])
		for at, j := range neighbors {
			means[strip*side+stripOf[j]] += weights[at]
		}
	}
	for at := range means {
		means[at] /= max(1, rows[at/side]*columns[at%side])
	}
	return means
}
