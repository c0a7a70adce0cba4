package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/num"
)

// Names writes cells and sets of cells.
type Names struct {
	cells    []string
	numbered bool // long names of many cells would crowd out the arithmetic
	letters  bool // every name is one character, so AB can mean {A, B}
}

// NewNames names a source's cells. Unless full is set, many long names give
// way to #1, #2, and so on.
func NewNames(source *model.Source, full bool) Names {
	longer := func(limit int) bool {
		return slices.ContainsFunc(source.Cells, func(name string) bool { return utf8.RuneCountInString(name) > limit })
	}
	return Names{cells: source.Cells, numbered: !full && source.Len() > cluster.MaxExact && longer(6), letters: !longer(1)}
}

// Name returns cell i's name.
func (n Names) Name(i int) string {
	if n.numbered {
		return "#" + strconv.Itoa(i+1)
	}
	return n.cells[i]
}

// Pair returns "A–B".
func (n Names) Pair(a, b int) string { return n.Name(a) + "–" + n.Name(b) }

// Of returns a quantity with its cells, such as "w(A,B)".
func (n Names) Of(symbol string, cells ...int) string {
	return symbol + "(" + strings.Join(n.each(cells), ",") + ")"
}

func (n Names) each(cells []int) []string { return mapTo(cells, n.Name) }

// Set returns "{A, B}".
func (n Names) Set(cells []int) string {
	const most = 64
	if len(cells) > most {
		return n.Group(cells)
	}
	return "{" + strings.Join(n.each(cells), ", ") + "}"
}

// Group returns a set in few characters: "{A,B}", or "{#1,#2,… 120 cells}".
func (n Names) Group(cells []int) string {
	if len(cells) > cluster.MaxExact || n.numbered && len(cells) > 3 {
		return fmt.Sprintf("{%s,… %d cells}", n.Name(cells[0]), len(cells))
	}
	return "{" + strings.Join(n.each(cells), ",") + "}"
}

// Node names a node of a merged graph: a cell, or the group that it stands for.
func (n Names) Node(cells []int) string {
	switch {
	case len(cells) == 1:
		return n.Name(cells[0])
	case n.letters && len(cells) <= 8:
		return strings.Join(n.each(cells), "")
	case len(cells) > 3:
		return n.Name(cells[0]) + "+" + strconv.Itoa(len(cells)-1)
	}
	return strings.Join(n.each(cells), "+")
}

// Partition returns "{A,B} {C,D,E}", or a count where that would be too long.
func (n Names) Partition(p cluster.Partition) string {
	if len(p) > cluster.MaxExact {
		return Count(p.Count(), "cluster")
	}
	return strings.Join(mapTo(p.Groups(), n.Group), " ")
}

// Cells returns "A, B and C".
func (n Names) Cells(cells []int) string { return Series(n.each(cells)) }

// Pairs returns "A–B and C–D".
func (n Names) Pairs(pairs [][2]int) string {
	return Series(mapTo(pairs, func(pair [2]int) string { return n.Pair(pair[0], pair[1]) }))
}

// legend says whom the numbers stand for, if numbers are in use.
func (p *writer) legend(cells ...int) {
	if !p.numbered {
		return
	}
	p.say("%s.", strings.Join(mapTo(slices.Compact(cells), func(i int) string { return p.Name(i) + " is " + p.cells[i] }), "; "))
}

func mapTo[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Series joins a few items as a sentence would, and counts the rest.
func Series(items []string) string {
	const most = 5
	switch {
	case len(items) == 0:
		return "none"
	case len(items) == 1:
		return items[0]
	case len(items) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most-1], ", "), len(items)-most+1)
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Count returns "1 edge" or "34,331 edges".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(n) + " " + noun
}

// Whole writes a count with thousands separators.
func Whole(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// pick returns the first text if the condition holds and else the second.
func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// operand writes a number so that it can stand inside a product or a quotient.
func operand(v num.Value) string { return grouped(v.String()) }

func grouped(number string) string {
	if strings.ContainsAny(number, "/−") {
		return "(" + number + ")"
	}
	return number
}

// addend writes a number so that it can follow a plus or minus sign.
func addend(v num.Value) string {
	if v.Float() < 0 {
		return "(" + v.String() + ")"
	}
	return v.String()
}

// sum writes "1/3 + 1/3 − 1/5", leaving out the middle of a long one.
func sum(terms []num.Value, write func(num.Value) string) string {
	const most = 8
	var b strings.Builder
	for i, term := range terms {
		switch {
		case i == 0:
			b.WriteString(write(term))
		case len(terms) > most && i == 3:
			b.WriteString(" + …")
		case len(terms) > most && i > 3 && i < len(terms)-1:
		case term.Float() < 0:
			b.WriteString(" − " + write(term.Abs()))
		default:
			b.WriteString(" + " + write(term))
		}
	}
	return b.String()
}

// chain joins the stages of a calculation, dropping any that repeats the last.
func chain(stages ...string) string {
	stages = slices.Compact(slices.DeleteFunc(stages, func(stage string) bool { return stage == "" }))
	return strings.Join(stages, " = ")
}

// solved ends a calculation with its value: "… = 1/3 ≈ 0.3333", or "… ≈ 7.0711".
func solved(v num.Value, stages ...string) string {
	if _, isFraction := v.Fraction(); !isFraction {
		return measured(v, stages...)
	}
	if stages[len(stages)-1] == v.Decimal() {
		stages = stages[:len(stages)-1]
	}
	return chain(append(stages, v.String())...) + strings.TrimPrefix(v.Both(), v.String())
}

// measured ends a calculation with a decimal, as suits a distance.
func measured(v num.Value, stages ...string) string {
	if v.Ends() {
		return chain(append(stages, v.Decimal())...)
	}
	return chain(stages...) + " ≈ " + v.Decimal()
}

// short writes a weight for a picture or a matrix.
func short(v num.Value) string {
	if fraction, ok := v.Fraction(); ok && len(strings.TrimPrefix(fraction, "−")) <= 5 {
		return fraction
	}
	if size := v.Abs().Float(); size >= 0.095 && size < 1e6 {
		return strings.TrimSuffix(v.Fixed(2), ".00")
	}
	return v.Decimal()
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
