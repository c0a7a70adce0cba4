package tui

import (
	"strings"
	"testing"
)

func TestATypedLineGetsOneExampleOfItsForm(t *testing.T) {
	points := typist{form: lineForms[0]}
	for line, want := range map[string]string{
		"B = (1, 2O)":   "line 2, column 3 of cell B: \"2O\" is not a number, because it has a letter",
		"B = (1, 2cm)":  `line 2, column 3 of cell B: "2cm" is not a number; leave out its unit`,
		"hello":         "line 2 is not a point; write it as",
		"B = (1, 2, 3)": "type each point as A = (1, 2) (the points on lines 1 and 2",
	} {
		_, err := points.read(t.Context(), []string{"A = (1, 2)", line})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
