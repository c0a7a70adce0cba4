package explain_test

import (
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
)

// Two arrows should add up to log₂ 3. If both neighbors are the nearest, each weighs 1 whatever σ is.
func TestArrowsThatCannotMeetTheirTotalSayWhy(t *testing.T) {
	for table, want := range map[string]bool{"cell,x\nA,0\nB,1\nC,-1\n": true, "cell,x\nA,0\nB,1\nC,2\n": false} {
		view := explain.View{
			Working: exampletest.Read(t, table, "weight=fuzzy"),
			Place:   explain.Weights.Start().In(explain.FuzzyArrows),
		}
		page, err := explain.Open(t.Context(), view)
		if got := page.Lines.Joined(" ").String(); err != nil || strings.Contains(got, "A has more") != want {
			t.Errorf("%q gives %q, %v", table, got, err)
		}
	}
}
