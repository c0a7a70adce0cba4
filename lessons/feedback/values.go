package feedback

import (
	"strings"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
)

const stays = "stays"

// Show writes a value for reading. A whole matrix is too long for a sentence, and gives nothing.
func Show(names explain.Names, shape mark.Shape, v mark.Value) prose.Text {
	if v.Undefined {
		return prose.Words("undefined")
	}
	switch shape {
	case mark.Number:
		usual := v.Number.String()
		if longer := markable(v.Number, usual); longer != usual {
			return prose.Number(v.Number.Value, longer)
		}
		return prose.Both(v.Number.Value)
	case mark.Set:
		return names.Set(v.Cells)
	case mark.Destination:
		if len(v.Cells) == 0 {
			return prose.Words(stays)
		}
		return names.Group(v.Cells)
	case mark.Pairs:
		if len(v.Pairs) == 0 {
			return prose.Words("none")
		}
		return prose.Join(names.EachPair(v.Pairs), ", ")
	case mark.Partition:
		return names.Groups(v.Partition)
	case mark.YesNo:
		return prose.Words(explain.YesOrNo(v.Yes))
	case mark.Matrix:
	}
	return nil
}

// Literal writes the answer to a question so that check reads it back as right.
func Literal(source *model.Source, kind *mark.Kind, v mark.Value) string {
	if IsDecimal(kind) && !v.Undefined {
		return withHyphen(markable(v.Number, v.Number.Decimal()))
	}
	return LiteralOfShape(source, kind.Shape, v)
}

// LiteralOfShape writes a value so that the shape's Parse reads it back.
func LiteralOfShape(source *model.Source, shape mark.Shape, v mark.Value) string {
	if v.Undefined {
		return "undefined"
	}
	set := func(cells []int) string { return "{" + strings.Join(source.Literals(cells), ", ") + "}" }
	var parts []string
	switch shape {
	case mark.Number:
		return withHyphen(markable(v.Number, v.Number.String()))
	case mark.Set:
		return set(v.Cells)
	case mark.Destination:
		if len(v.Cells) == 0 {
			return stays
		}
		return set(v.Cells)
	case mark.YesNo:
		return explain.YesOrNo(v.Yes)
	case mark.Matrix:
		return matrixLiteral(v.Matrix)
	case mark.Pairs:
		if len(v.Pairs) == 0 {
			return "none"
		}
		for _, pair := range v.Pairs {
			// A comma would run into the commas between the pairs.
			parts = append(parts, strings.Replace(source.PairLiteral(pair[0], pair[1]), ",", "–", 1))
		}
	case mark.Partition:
		for _, group := range v.Partition.Groups() {
			parts = append(parts, set(group))
		}
	}
	return strings.Join(parts, ", ")
}

// markable returns a number as it is written, unless check would mark that as
// wrong. A number in the millions is written with no decimal places, and check wants two.
func markable(number mark.Figure, written string) string {
	if read, err := mark.ParseFigure(written); err == nil && read.StandsFor(number.Value) {
		return written
	}
	return number.Fixed(2)
}

func withHyphen(number string) string { return strings.ReplaceAll(number, "−", "-") }

func matrixLiteral(matrix [][]mark.Figure) string {
	rows := make([]string, len(matrix))
	for i, row := range matrix {
		entries := make([]string, len(row))
		for j, entry := range row {
			entries[j] = markable(entry, entry.String())
		}
		rows[i] = strings.Join(entries, ", ")
	}
	return strings.Join(rows, "; ")
}
