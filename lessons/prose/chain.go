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

// Sum writes "1/3 + 1/3 − 1/5". Of a long sum it shows the first three terms and the last.
func Sum(terms []num.Value, write func(num.Value) Text) (sum Text) {
	const longest, first = 8, 3
	for i, term := range terms {
		isLeftOut := len(terms) > longest && i >= first && i < len(terms)-1
		switch {
		case i == 0:
			sum = append(sum, write(term)...)
		case isLeftOut && i == first:
			sum = append(sum, Words(" + …")...)
		case isLeftOut:
		case term.Float() < 0:
			sum = append(sum, Textf(" − %s", write(term.Abs()))...)
		default:
			sum = append(sum, Textf(" + %s", write(term))...)
		}
	}
	return sum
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
