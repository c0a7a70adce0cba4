package explain

import (
	"slices"
	"strconv"

	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Names writes cells and sets of cells.
type Names struct {
	cells    []string
	numbered bool // long names of many cells would leave no room for the arithmetic
	letters  bool // every name is one character, so AB can mean {A, B}
	isBrief  bool // a set of more than a few cells gives only its first and its size
}

const longestShortName = 6

// NewNames names a source's cells. Unless full is set, many long names are
// replaced by #1, #2, and so on.
func NewNames(source *model.Source, full bool) Names {
	isCrowded := source.Len() > num.MaxExactCells && source.HasNameLongerThan(longestShortName)
	return Names{cells: source.Cells, numbered: isCrowded && !full, letters: !source.HasNameLongerThan(1)}
}

// Briefly returns the names in full, but with shorter sets if they are many and long.
func Briefly(source *model.Source) Names {
	names := NewNames(source, false)
	names.isBrief, names.numbered = names.numbered, false
	return names
}

// Name returns cell i's name, for a table or a picture.
func (n Names) Name(i int) string {
	if n.numbered {
		return "#" + strconv.Itoa(i+1)
	}
	return n.cells[i]
}

// Cell returns cell i's name, for a sentence.
func (n Names) Cell(i int) prose.Text { return prose.Cell(i, n.Name(i)) }

func (n Names) join(cells []int, separator string) prose.Text {
	return prose.Join(prose.Each(cells, n.Cell), separator)
}

// Pair returns "A–B".
func (n Names) Pair(a, b int) prose.Text { return n.join([]int{a, b}, "–") }

// Call returns a quantity with its cells, such as "w(A,B)".
func (n Names) Call(symbol string, cells ...int) prose.Text {
	name := prose.Words(symbol)
	if term := glossary.Lookup(symbol + "("); term != nil {
		name = prose.Term(symbol, term)
	}
	return prose.Textf("%s(%s)", name, n.join(cells, ","))
}

// Set returns "{A, B}".
func (n Names) Set(cells []int) prose.Text {
	const most = 64
	if len(cells) > most || n.isBrief {
		return n.Group(cells)
	}
	return prose.Textf("{%s}", n.join(cells, ", "))
}

// Group returns a set in few characters: "{A,B}", or "{#1,… 120 cells}".
func (n Names) Group(cells []int) prose.Text {
	const mostLong = 3
	if len(cells) > num.MaxExactCells || (n.numbered || n.isBrief) && len(cells) > mostLong {
		return prose.Textf("{%s,… %d cells}", n.Cell(cells[0]), len(cells))
	}
	return prose.Textf("{%s}", n.join(cells, ","))
}

// Node names a node of a merged graph: a cell, or the group that it stands for.
func (n Names) Node(cells []int) prose.Text {
	const mostLetters, mostNames = 8, 3
	switch {
	case n.letters && len(cells) <= mostLetters:
		return n.join(cells, "")
	case len(cells) > mostNames:
		return prose.Textf("%s+%d", n.Cell(cells[0]), len(cells)-1)
	}
	return n.join(cells, "+")
}

// Groups returns a partition as "{A,B} {C,D,E}", or as a count where that would be too long.
func (n Names) Groups(p cluster.Partition) prose.Text {
	if len(p) > num.MaxExactCells {
		return prose.Count(p.Count(), "cluster")
	}
	return prose.Join(prose.Each(p.Groups(), n.Group), " ")
}

// CellList returns "A, B and C".
func (n Names) CellList(cells []int) prose.Text { return prose.Series(prose.Each(cells, n.Cell)) }

// EachPair returns each pair as "A–B".
func (n Names) EachPair(pairs [][2]int) []prose.Text {
	return prose.Each(pairs, func(pair [2]int) prose.Text { return n.Pair(pair[0], pair[1]) })
}

// PairList returns "A–B and C–D".
func (n Names) PairList(pairs [][2]int) prose.Text { return n.SomePairs(pairs, len(pairs)) }

// SomePairs is PairList for that many pairs, of which only the first few need be given.
func (n Names) SomePairs(first [][2]int, count int) prose.Text {
	return prose.SeriesOf(n.EachPair(first[:min(len(first), prose.MostInSeries)]), count)
}

// fullNames gives the names that the numbers replace. It says nothing if no numbers are in use.
func (n Names) fullNames(cells ...int) prose.Line {
	if !n.numbered {
		return prose.Line{}
	}
	each := prose.Each(slices.Compact(slices.Clone(cells)), func(i int) prose.Text {
		return prose.Textf("%s is %s", n.Cell(i), prose.Cell(i, n.cells[i]))
	})
	return prose.Sentence.Linef("%s.", prose.Join(each, "; "))
}
