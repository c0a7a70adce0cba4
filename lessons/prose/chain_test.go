package prose_test

import (
	"slices"
	"testing"

	"snnlab/lessons/prose"
	"snnlab/model/num"
)

func wholes(numbers ...int) (values []num.Value) {
	for _, n := range numbers {
		values = append(values, num.Int(n))
	}
	return values
}

func TestChainDropsStagesThatSayNothingNew(t *testing.T) {
	m, five := prose.Words("m"), prose.Words("5")
	wantReadings(t, []reading{
		{prose.Chain(m, prose.Words("2 + 3"), five), "m = 2 + 3 = 5"},
		{prose.Chain(m, five, nil, prose.Whole(5)), "m = 5"},
		{prose.Chain(), ""},
	})
}

func TestACalculationEndsInAnEqualSignOnlyIfItIsExact(t *testing.T) {
	w, root := prose.Words("w"), num.Two.Sqrt()
	wantReadings(t, []reading{
		{prose.Solved(fraction(1, 3), w, prose.Words("2/6")), "w = 2/6 = 1/3 ≈ 0.3333"},
		{prose.Solved(fraction(1, 3), w, prose.Words("1/3")), "w = 1/3 ≈ 0.3333"},
		{prose.Solved(fraction(12, 25), w, prose.Words("0.48")), "w = 12/25 = 0.48"},
		{prose.Solved(fraction(-1, 16), w), "w = −1/16 = −0.0625"},
		{prose.Solved(num.Int(5), w, prose.Words("5")), "w = 5"},
		{prose.Solved(root, w, prose.Words("√2")), "w = √2 ≈ 1.4142"},
		{prose.Solved(fraction(1, 3)), "1/3 ≈ 0.3333"},
		{prose.Measured(fraction(3, 2), w), "w = 1.5"},
		{prose.Measured(fraction(2, 3), w), "w ≈ 0.6667"},
	})
}

func TestACalculationLeavesItsStagesAlone(t *testing.T) {
	stages := []prose.Text{prose.Words("w"), nil, prose.Words("0.5"), prose.Words("spare")}
	prose.Chain(stages[:3]...)
	prose.Solved(fraction(1, 2), stages[:3]...)
	prose.Measured(fraction(1, 2), stages[:3]...)
	wantReadings(t, []reading{{stages[1], ""}, {stages[2], "0.5"}, {stages[3], "spare"}})
}

func TestSumWritesSignsAsOnPaper(t *testing.T) {
	wantReadings(t, []reading{
		{prose.Sum(nil, prose.Fraction), ""},
		{prose.Sum(wholes(-1, 2, -3), prose.Fraction), "−1 + 2 − 3"},
		{prose.Sum([]num.Value{fraction(1, 4), fraction(-1, 5)}, prose.Decimal), "0.25 − 0.2"},
		{prose.Sum(wholes(1, 2, 3, 4, 5, 6, 7, 8), prose.Fraction), "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8"},
		{prose.Sum(wholes(1, 2, 3, 4, 5, 6, 7, 8, -9), prose.Fraction), "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 − 9"},
		{prose.Sum(wholes(1, 2, 3, 4, 5, 6, 7, 8, -9), prose.Fraction).Abridged(), "1 + 2 + 3 + … − 9"},
		{prose.Sum(slices.Repeat(wholes(7), 67), prose.Fraction), "7 + 7 + 7 + … + 7"},
	})
}

func TestBracketsKeepTheOrderOfOperations(t *testing.T) {
	wantReadings(t, []reading{
		{prose.Operand(num.Two), "2"},
		{prose.Operand(fraction(4, 3)), "(4/3)"},
		{prose.Operand(num.Int(-2)), "(−2)"},
		{prose.Addend(fraction(4, 3)), "4/3"},
		{prose.Addend(fraction(-4, 3)), "(−4/3)"},
	})
}

func TestNumbers(t *testing.T) {
	wantReadings(t, []reading{
		{prose.Fraction(fraction(4, 5)), "4/5"},
		{prose.Plain(fraction(4, 5)), "0.8"},
		{prose.Plain(fraction(1, 15)), "1/15"},
		{prose.Decimal(fraction(1, 15)), "0.0667"},
		{prose.Fixed(fraction(1, 8), 2), "0.13"},
		{prose.Both(fraction(7, 32)), "7/32 = 0.21875"},
		{prose.Short(fraction(-11, 12)), "−11/12"},
		{prose.Short(fraction(591, 1568)), "0.38"},
		{prose.Short(fraction(1, 1234)), "0.000810"}, // two places would read as 0
		{prose.Short(num.Int(123456)), "123456"},
		{prose.Whole(999), "999"},
		{prose.Whole(-123456), "−123,456"},
		{prose.Whole(1000000), "1,000,000"},
		{prose.Count(0, "edge"), "0 edges"},
		{prose.Count(1, "edge"), "1 edge"},
		{prose.Count(34331, "edge"), "34,331 edges"},
	})
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 20: "20th", 22: "22nd", 112: "112th",
	} {
		if got := prose.Ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
