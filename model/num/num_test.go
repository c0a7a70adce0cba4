package num_test

import (
	"math"
	"testing"

	"snnlab/model/num"
)

func TestWriting(t *testing.T) {
	third := num.One.Div(num.Int(3))
	for _, c := range []struct {
		value             num.Value
		both, plain, four string
	}{
		{third, "1/3 ≈ 0.3333", "1/3", "0.3333"},
		{num.Typed(0.21875), "7/32 = 0.21875", "0.21875", "0.2188"},
		{num.Typed(0.1).Add(num.Typed(0.2)), "3/10 = 0.3", "0.3", "0.3000"},
		{num.Typed(-0.175), "−7/40 = −0.175", "−0.175", "−0.1750"},
		{num.Typed(1.0 / 15), "1/15 ≈ 0.0667", "1/15", "0.0667"},
		{num.Typed(0.49).Sqrt(), "7/10 = 0.7", "0.7", "0.7000"},
		{num.Two.Sqrt(), "1.4142", "1.4142", "1.4142"},
		{num.One.Div(num.Int(10007)), "0.0000999", "0.0000999", "0.0001"}, // five digits are too many to show
		{num.Float(-1e-17), "−1e-17", "−1e-17", "0.0000"},
		{num.Int(100), "100", "100", "100.0000"},
		{num.Value{}, "0", "0", "0.0000"},
	} {
		if both, plain, four := c.value.Both(), c.value.Plain(), c.value.Fixed(4); both != c.both || plain != c.plain || four != c.four {
			t.Errorf("got %q, %q, %q; want %q, %q, %q", both, plain, four, c.both, c.plain, c.four)
		}
	}
}

func TestAHalfRoundsAwayFromZero(t *testing.T) {
	// 0.125 is a float that strconv rounds down, and 1.005 is stored just below itself.
	for value, want := range map[float64]string{0.125: "0.13", 1.005: "1.01", -0.125: "−0.13"} {
		if got := num.Typed(value).Fixed(2); got != want {
			t.Errorf("%v rounds to %s, want %s", value, got, want)
		}
	}
}

func TestARootIsNeverTakenForAFraction(t *testing.T) {
	for n := 2; n < 5000; n++ {
		root := math.Sqrt(float64(n))
		if isSquare := root == math.Floor(root); num.Int(n).Sqrt().IsExact() != isSquare {
			t.Errorf("√%d: exact is %t", n, !isSquare)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]float64{"0.25": 0.25, "1/4": 0.25, "0,25": 0.25, "1 / 15": 1.0 / 15, "−2": -2, "1e-3": 0.001, "0.1/0.3": 1.0 / 3} {
		if got, err := num.Parse(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
		if back, _ := num.Parse(num.Literal(want)); back != want {
			t.Errorf("Literal(%v) reads back as %v", want, back)
		}
	}
	for _, text := range []string{"", "NaN", "inf", "-Infinity", "1/0", "0x10", "1_0", "1e999", "1/2/3", "one"} {
		if got, err := num.Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v, want an error", text, got)
		}
	}
}
