package mark_test

import (
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
)

// In five-cell, m is 4/3. The Σtot of {A,B} is 1, and that of {C,D,E} is 5/3.
// So Q = 2/2m − (1² + (5/3)²)/(2m)².
func TestAWrongMIsCarriedThrough(t *testing.T) {
	r := exampletest.Result(t, "five-cell")
	for answers, want := range map[string]string{
		// With so small an m, chance outweighs every edge, and no cell moves.
		"m = 1/10; A stays; B stays":                "first follows follows",
		"2m = 1/5; A stays":                         "first follows",
		"m = 1/10; clusters = A|B|C|D|E":            "first follows",
		"m = 1/10; |clusters| = 5":                  "first follows",
		"m = 1/10; clusters = A,E|B,C,D":            "first wrong",
		"m = 1; A stays":                            "first wrong",
		"m = 0; A stays":                            "first wrong",
		"m = 1; clusters = A|B|C|D|E":               "first wrong",
		"m = 1/10; C joins D; clusters = A,E|B,C,D": "first wrong wrong",

		// 2.33 is carried as 7/3.
		"m = 2.33; Q({A,B},{C,D,E}) = 25/98": "first follows",
		"m = 2.33; dQ(A -> B) = 6/49":        "first follows",
		"m = 2.33; Q({A,B},{C,D,E}) = 26/98": "first wrong",

		// The second Σtot is 4 − 1, or 4 − 5/3, or 8/3 − 2/3.
		"m = 2; Q({A,B},{C,D,E}) = -1/8":                     "first follows",
		"m = 3; tot({A,B}) = 1; dQ(B -> {C,D,E}) = -2/27":    "first right follows",
		"m = 2; Q = -1/72":                                   "first follows",
		"tot({A,B}) = 2/3; Q({A,B},{C,D,E}) = 1/8":           "first follows",
		"m = 2; tot({C,D,E}) = 5/3; Q({A,B},{C,D,E}) = -1/8": "first right wrong",
	} {
		var got []string
		for _, v := range verdicts(t, r, strings.Split(answers, "; ")...) {
			got = append(got, standing(v))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", answers, got, want)
		}
	}
}
