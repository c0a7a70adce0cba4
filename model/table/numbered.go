package table

import (
	"context"
	"slices"

	"snnlab/model"
)

// Whole numbers may be coordinates, or they may stand for cells: as the ends of an edge, or as neighbors.

// startsWithPairs reports whether each row could be two numbered cells, and a few numbers about the pair.
func (b *body) startsWithPairs() bool {
	const mostColumns = 5
	if b.hasOwnNames() || len(b.columns) < 2 || len(b.columns) > mostColumns {
		return false
	}
	return all(b.rows, func(r row) bool { return isWhole(r.at(0)) && isWhole(r.at(1)) })
}

// isAdjacencyList reports whether the rows differ in length, and each is a numbered cell and others that have a row.
func (b *body) isAdjacencyList() bool {
	return b.names == nil && isRagged(b.rows) && isWhole(b.rows[0].at(0)) && listOnlyOwners(b.rows)
}

// doubtNumberedCells asks about coordinates that fit another reading.
func (r *reader) doubtNumberedCells(b *body) error {
	// Write heads the names "cell", and calls coordinates that had no headings x1, x2, ….
	isSaved := b.header.at(0) == "cell" && slices.Contains(b.headings, "x1")
	if isSaved || b.headings != nil && all(b.headings, isAxisHeading) {
		return nil
	}
	points := asKind(model.Coordinates, "each row is a point")
	lists := asKind(model.Lists, "each row lists one cell's neighbors")
	if b.isAdjacencyList() {
		return ask("each row could list a cell's nearest neighbors, or its edges in a graph",
			lists, asKind(model.Weights, "each row lists one cell's edges").likely())
	}
	choices := []Choice{points}
	if b.startsWithPairs() && b.hasCellOnTwoEdges() {
		edges := asKind(model.Weights, "each row is an edge")
		edges.IsLikely = isPlainGraph(b.rows)
		choices = append(choices, edges)
		if len(b.columns) > 2 {
			choices = append(choices, asKind(model.Distances, "each row is a pair and its distance"))
		}
	}
	isWord := func(heading string) bool { return len(withoutDigits(heading)) > 2 }
	mayHeadIndices := !slices.ContainsFunc(b.headings, isWord) || isOneFamily(b.headings)
	if len(b.rows) > 3 && len(b.columns) > 1 && mayHeadIndices && indexBase(b.rows) >= 0 {
		// Edges seldom fit so well by chance, unless they go round a ring.
		isRing := isCounting(fieldsAt(b.rows, 0)) && len(choices) > 1 && choices[1].IsLikely
		for i := range choices {
			choices[i].IsLikely = choices[i].IsLikely && isRing
		}
		lists.IsLikely = !isRing
		choices = append(choices, lists)
	}
	if len(choices) == 1 {
		return nil
	}
	if b.names == nil && len(b.columns) > 2 && isWord(b.columns[0].heading) && !isOneFamily(b.headings) {
		choices = append(choices, r.asNames(b.columns[0]))
	}
	return ask("its whole numbers could be coordinates, or each could name a cell", choices...)
}

// hasCellOnTwoEdges reports whether the pairs would make a graph worth clustering. Under
// a header of two different words, that takes a cell that appears in both columns.
func (b *body) hasCellOnTwoEdges() bool {
	from, to := fieldsAt(b.rows, 0), fieldsAt(b.rows, 1)
	if b.headings == nil || b.isHeaderComment || isOneFamily(head(b.headings, 2)) {
		return !isDistinct(slices.Concat(from, to))
	}
	starts := setOf(from)
	return slices.ContainsFunc(to, func(end string) bool { return starts[end] })
}

// readNumberedCells reads what --input names, from a body that is not a matrix.
func (r *reader) readNumberedCells(ctx context.Context, b *body) (*model.Source, error) {
	switch {
	case r.given.Kind == model.Lists && !all(b.columns, r.isWhole):
		return nil, errNoLists
	case r.given.Kind == model.Lists || r.given.Kind == model.Weights && b.isAdjacencyList():
		assign(model.AsNeighbors, b.columns...)
		if b.names == nil && indexBase(b.rows) < 0 && isDistinct(fieldsAt(b.rows, 0)) {
			b.columns[0].role = model.AsNames
		}
		return r.readLists(true)
	case b.hasOwnNames() || b.names != nil && len(b.columns) < 2:
		return r.readMatrix(ctx, b)
	}
	// The columns before --columns, which findBody has left out, may be the pairs.
	for _, c := range r.columns {
		if c.role == model.AsNames || c.role == model.LeftOut {
			c.role = ""
		}
	}
	ends := filter(r.free(), func(c *column) bool { return !r.isRowNumbers(c) })
	if len(ends) < 2 || !r.isWhole(ends[0]) || !r.isWhole(ends[1]) {
		return r.readMatrix(ctx, b)
	}
	assign(model.AsPairs, ends[:2]...)
	return r.readPairs()
}

// indexBase returns 0 or 1 if the rows are a matrix of neighbor indices that count from there, and else −1.
// Such a matrix has no number twice in a row, and its rows agree on whether they hold their own number.
func indexBase(rows []row) int {
	n := len(rows)
	fits := [2]bool{true, true}
	var selves [2]int
	listedBy := make([]int, n+1) // the last row to list each index, counting from 1
	for i, r := range rows {
		if len(r.fields) != len(rows[0].fields) {
			return -1
		}
		for _, field := range r.fields {
			index, ok := whole(field)
			if !ok || index > n || listedBy[index] == i+1 {
				return -1
			}
			listedBy[index] = i + 1
			for base := range fits {
				fits[base] = fits[base] && index >= base && index < n+base
				if index == i+base {
					selves[base]++
				}
			}
		}
	}
	// Among cells that coincide, a search may list another in place of the cell itself.
	const usualShare = 0.9
	for _, agree := range []func(selves int) bool{
		func(selves int) bool { return float64(selves) >= usualShare*float64(n) },
		func(selves int) bool { return selves == 0 },
	} {
		for base := range fits {
			if fits[base] && agree(selves[base]) {
				return base
			}
		}
	}
	return -1
}
