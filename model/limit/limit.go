//go:build !js

package limit

// The limits of the terminal program.
const (
	Bytes  = 600 << 20  // of a table's text
	Cells  = 200_000    // from coordinates, lists or an edge list
	Values = 25_000_000 // numbers in one table
	Listed = 20_000_000 // cells × k
	Edges  = 25_000_000
)
