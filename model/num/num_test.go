package num_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"

	"snnlab/model/num"
)

func TestWriting(t *testing.T) {
	third := num.One.Div(num.Int(3))
	for _, c := range []struct {
		value             num.Value
		both, plain, four string
	}{
		{value: third, both: "1/3 ≈ 0.3333", plain: "1/3", four: "0.3333"},
		{value: num.Typed(0.21875), both: "7/32 = 0.21875", plain: "0.21875", four: "0.2188"},
		{value: num.Typed(0.1).Add(num.Typed(0.2)), both: "3/10 = 0.3", plain: "0.3", four: "0.3000"},
		{value: num.Typed(-0.175), both: "−7/40 = −0.175", plain: "−0.175", four: "−0.1750"},
		{value: num.Typed(1.0 / 15), both: "1/15 ≈ 0.0667", plain: "1/15", four: "0.0667"},
		{value: num.Typed(0.49).Sqrt(), both: "7/10 = 0.7", plain: "0.7", four: "0.7000"},
		{value: num.Two.Sqrt(), both: "1.4142", plain: "1.4142", four: "1.4142"},
		// A denominator of five digits is too long to show.
		{value: num.One.Div(num.Int(10007)), both: "0.0000999", plain: "0.0000999", four: "0.0001"},
		{value: num.Float(-1e-17), both: "−1e-17", plain: "−1e-17", four: "0.0000"},
		{value: num.Int(100), both: "100", plain: "100", four: "100.0000"},
		{value: num.Value{}, both: "0", plain: "0", four: "0.0000"},
	} {
		got := [3]string{c.value.Both(), c.value.Plain(), c.value.Fixed(4)}
		want := [3]string{c.both, c.plain, c.four}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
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
		isSquare := root == math.Floor(root)
		if num.Int(n).Sqrt().IsExact() != isSquare {
			t.Errorf("√%d: exact is %t", n, !isSquare)
		}
	}
}

func TestParse(t *testing.T) {
	numbers := map[string]float64{
		"0.25": 0.25, "1/4": 0.25, "0,25": 0.25, "1 / 15": 1.0 / 15, "−2": -2, "1e-3": 0.001, "0.1/0.3": 1.0 / 3,
	}
	for text, want := range numbers {
		if got, err := num.Parse(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
		if back, err := num.Parse(num.Literal(want)); err != nil || back != want {
			t.Errorf("Literal(%v) reads back as %v, %v", want, back, err)
		}
	}
	for _, text := range []string{"", "NaN", "inf", "-Infinity", "1/0", "0x10", "1_0", "1e999", "1/2/3", "one"} {
		if got, err := num.Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v, want an error", text, got)
		}
	}
}

// math/big is the reference, on fractions both below and above the size at which a Value changes its form.
func TestArithmeticIsExactAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() (num.Value, *big.Rat) {
		size := []int{3, 1000, 1 << 16, 1<<31 - 1, 1<<31 + 1, 1 << 40}[random.IntN(6)]
		top, bottom := size-random.IntN(min(size, 50))*random.IntN(2), 1+random.IntN(size)
		if random.IntN(3) == 0 {
			top = random.IntN(2*size) - size
		}
		return num.Int(top).Div(num.Int(bottom)), big.NewRat(int64(top), int64(bottom))
	}
	for range 20_000 {
		v, a := draw()
		w, b := draw()
		results := map[*big.Rat]num.Value{
			new(big.Rat).Add(a, b): v.Add(w), new(big.Rat).Sub(a, b): v.Sub(w), new(big.Rat).Mul(a, b): v.Mul(w),
		}
		if b.Sign() != 0 {
			results[new(big.Rat).Quo(a, b)] = v.Div(w)
		}
		if rounded, _ := strconv.ParseFloat(a.FloatString(2), 64); v.Round(2).Float() != rounded {
			t.Fatalf("%v rounds to %v", a, v.Round(2).Float())
		}
		for want, got := range results {
			nearest, _ := want.Float64()
			if text, _ := got.Exact(); text != want.RatString() || got.Float() != nearest || v.Cmp(w) != a.Cmp(b) {
				t.Fatalf("%v and %v give %s, want %v", a, b, text, want)
			}
		}
	}
}
