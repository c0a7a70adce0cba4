package prosetest

import "testing"

func TestAChainHoldsOnlyIfItsPartsAreEqual(t *testing.T) {
	for line, holds := range map[string]bool{
		"w = |{C}|/|{A,B,C}| = 1/3 ≈ 0.3333":             true,
		"w = |{C}|/|{A,B}| = 1/3":                        false,
		"w = 1/3 ≈ 0.3334":                               false,
		"w = 1/3 ≈ 0.33":                                 false,
		"N(A) ∩ {A, C} = {C}     N(A) ∪ {A} = {A, B, C}": true,
		"N(A) ∩ {A, C} = {A}":                            false,
		"m = 1 + 1 = 2, so 2m = 4":                       true,
		"m = 1 + 1 = 2, so 2m = 5":                       false,
		"m = 3":                                          false,
		"x = 6; y = x/2m − (x/2m)² = −3/4":               true,
		"x = 6; y = x/m − (x/2m)² = −3/4":                false,
		"d = √((1 − 4)² + (0 − (−4))²) = |0 − 5| = 5":    true,
		"g = 0.3333 + 0.3333 + 0.3333 ≈ 1.0000":          true,
		"g = exp(−(2 − 1)/1) ≈ 0.3679":                   true,
		"g = 1/0 = 0":                                    false,
	} {
		reader := Reader{Facts: Symbols{"m": Number(2), "N(A)": Set("B", "C")}, Given: Symbols{}}
		err := reader.Read(line)
		if (err == nil) != holds || holds && (reader.Compared == 0 || reader.Unread != nil) {
			t.Errorf("%s: %v, after %d comparisons and without %q", line, err, reader.Compared, reader.Unread)
		}
	}
}

func TestAFormulaWithAnUnknownNameIsReported(t *testing.T) {
	reader := Reader{Given: Symbols{}}
	if err := reader.Read("w = 1/z = 1 + … + 1 = 2"); err != nil || len(reader.Unread) != 1 {
		t.Errorf("%v, without %q", err, reader.Unread)
	}
}
