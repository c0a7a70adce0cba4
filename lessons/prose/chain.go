package prose

import (
	"slices"
	"strings"

	"snnlab/model/num"
)

// Operand writes a number so that it can stand inside a product or a quotient.
func Operand(v num.Value) Text { return Grouped(Fraction(v)) }

// Grouped puts brackets around a number that is shown as a fraction or with a minus sign.
func Grouped(number Text) Text {
	if strings.ContainsAny(number.String(), "/−") {
		return Textf("(%s)", number)
	}
	return number
}

// Addend writes a number so that it can follow a plus or minus sign.
func Addend(v num.Value) Text {
	if v.Float() < 0 {
		return Textf("(%s)", v)
	}
	return Fraction(v)
}

// Sum writes "1/3 + 1/3 − 1/5". A sum that is too long for anyone to read comes Abridged.
func Sum(terms []num.Value, write func(num.Value) Text) (sum Text) {
	const alwaysWhole, longest, first = 8, 66, 3 // twelve cells have 66 pairs
	for i, term := range terms {
		isSpare := len(terms) > alwaysWhole && i >= first && i < len(terms)-1
		var part Text
		switch {
		case i == 0:
			part = write(term)
		case isSpare && len(terms) > longest && i > first:
			continue
		case term.Float() < 0:
			part = Textf(" − %s", write(term.Abs()))
		default:
			part = Textf(" + %s", write(term))
		}
		sum = append(sum, part.changed(func(span *Span) { span.isSpare = isSpare })...)
	}
	if len(terms) > longest {
		return sum.Abridged()
	}
	return sum
}

// Abridged shows only the first three terms and the last of each long sum, for where there is no room for all.
func (t Text) Abridged() (short Text) {
	for i, span := range t {
		switch {
		case !span.isSpare:
			short = append(short, span)
		case i == 0 || !t[i-1].isSpare:
			short = append(short, Words(" + …")...)
		}
	}
	return short
}

// Chain joins the stages of a calculation with = signs. It drops any stage that
// is nil or repeats the one before.
func Chain(stages ...Text) Text {
	stages = slices.DeleteFunc(slices.Clone(stages), func(stage Text) bool { return len(stage) == 0 })
	return Join(slices.CompactFunc(stages, Text.Equal), " = ")
}

// Solved ends a calculation with its value: "… = 1/3 ≈ 0.3333", or "… ≈ 7.0711".
func Solved(v num.Value, stages ...Text) Text {
	fraction, decimal := Fraction(v), Decimal(v)
	if last := len(stages) - 1; last >= 0 && stages[last].Equal(decimal) {
		stages = stages[:last]
	}
	if _, isFraction := v.Fraction(); !isFraction {
		return Measured(v, stages...)
	}
	stages = append(slices.Clip(stages), fraction)
	if fraction.Equal(decimal) {
		return Chain(stages...)
	}
	return Measured(v, stages...)
}

// Measured ends a calculation with a decimal, as suits a distance.
func Measured(v num.Value, stages ...Text) Text {
	if v.Ends() {
		return Chain(append(slices.Clip(stages), Decimal(v))...)
	}
	return Join([]Text{Chain(stages...), Decimal(v)}, " ≈ ")
}
