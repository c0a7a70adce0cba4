package layout

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// These bound the sample from which the principal axes are found.
const mostRows, mostColumns = 400, 60

// principal projects on the two main axes of an even sample of the table's rows and columns.
func principal(table *mat.Dense) []Point {
	rows, columns := table.Dims()
	everyRow := (rows + mostRows - 1) / mostRows
	everyColumn := (columns + mostColumns - 1) / mostColumns
	narrow := mat.NewDense(rows, columns/everyColumn, nil)
	narrow.Apply(func(i, j int, _ float64) float64 { return table.At(i, j*everyColumn) }, narrow)
	sample := mat.NewDense(rows/everyRow, columns/everyColumn, nil)
	sample.Apply(func(i, j int, _ float64) float64 { return narrow.At(i*everyRow, j) }, sample)

	var pc stat.PC
	if !pc.PrincipalComponents(sample, nil) {
		return circle(rows)
	}
	var axes, projected mat.Dense
	pc.VectorsTo(&axes)
	projected.Mul(narrow, axes.Slice(0, columns/everyColumn, 0, 2))
	return firstTwo(&projected)
}

// condensed replaces the columns of a wide table by a few that span its main axes (subspace iteration). A sample
// of the columns would not do, because a single coordinate can hold most of the variance.
func condensed(table *mat.Dense) *mat.Dense {
	const directions, rounds = 8, 5
	rows, columns := table.Dims()
	if columns <= mostColumns {
		return table
	}
	sample := centredSample(table)
	sampled, _ := sample.Dims()
	// Each row of axes is a direction, and the same row of scores says how far each sampled cell lies along it.
	axes, scores := mat.NewDense(directions, columns, nil), mat.NewDense(directions, sampled, nil)
	random := rand.New(rand.NewPCG(1, 1))
	axes.Apply(func(int, int, float64) float64 { return random.NormFloat64() }, axes)
	for range rounds {
		scores.Mul(axes, sample.T())
		orthonormalize(scores)
		axes.Mul(scores, sample)
		orthonormalize(axes)
	}
	narrow := mat.NewDense(rows, directions, nil)
	narrow.Mul(table, axes.T())
	return narrow
}

// centredSample returns evenly spaced rows of a table, minus their mean.
func centredSample(table *mat.Dense) *mat.Dense {
	rows, columns := table.Dims()
	every := (rows + mostRows - 1) / mostRows
	count := rows / every
	sample, mean := mat.NewDense(count, columns, nil), make([]float64, columns)
	for i := range count {
		floats.AddScaled(mean, 1/float64(count), table.RawRowView(i*every))
	}
	for i := range count {
		floats.SubTo(sample.RawRowView(i), table.RawRowView(i*every), mean)
	}
	return sample
}

// orthonormalize gives each row the length 1, at right angles to the rows before it (Gram and Schmidt's method).
// A row that adds no new direction becomes 0.
func orthonormalize(m *mat.Dense) {
	const rounding = 1e-8
	rows, _ := m.Dims()
	for i := range rows {
		row := m.RawRowView(i)
		whole := floats.Norm(row, 2)
		for j := range i {
			floats.AddScaled(row, -floats.Dot(row, m.RawRowView(j)), m.RawRowView(j))
		}
		rest := floats.Norm(row, 2)
		if rest <= rounding*whole {
			clear(row)
			continue
		}
		for at := range row {
			row[at] /= rest
		}
	}
}
