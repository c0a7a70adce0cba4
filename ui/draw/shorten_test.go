package draw_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/ui/draw"
)

func TestNamesAreShortenedWhereTheyAgree(t *testing.T) {
	for _, c := range []struct {
		names string
		width int
		want  string
	}{
		{"Sample_01 Sample_02 Sample_06", 9, "Sample_01 Sample_02 Sample_06"},
		{"Sample_01 Sample_02 Sample_06", 6, "Sam…01 Sam…02 Sam…06"},
		{"Sample_01 Sample_02 Control_01 Control_02", 4, "S…01 S…02 C…01 C…02"},
		{"monocyte lymphocyte NK", 5, "mono… lymp… NK"},
		{"patient_A_day1 patient_B_day1", 6, "p…A_d… p…B_d…"},
		{"same_long_name same_long_name", 5, "same… same…"},
		{"細胞の名前1 細胞の名前2", 6, "細胞…1 細胞…2"},
	} {
		if got := strings.Join(draw.Shorten(plain, strings.Fields(c.names), c.width), " "); got != c.want {
			t.Errorf("%s in %d: got %s, want %s", c.names, c.width, got, c.want)
		}
	}
}

func TestShortenedNamesFitAndStayApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 500 {
		var names []string
		for range 12 {
			names = append(names, fmt.Sprintf("%s_%s_%d", exampletest.Pick(rng, "Sample", "Control", "Sampler"),
				exampletest.Pick(rng, "liver", "lung"), rng.IntN(30)))
		}
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		width := 9 + rng.IntN(8)
		short := draw.Shorten(plain, names, width)
		isTooWide := slices.ContainsFunc(short, func(name string) bool { return draw.Width(name) > width })
		if isTooWide || draw.Variety(short) != len(names) {
			t.Fatalf("%v in %d became %v", names, width, short)
		}
	}
}

func TestANarrowTableShortensBothNamesOfAPair(t *testing.T) {
	w := exampletest.Read(t, "cell,x,y\nSample_01,0,0\nSample_02,1,0\nSample_03,0,3\n", "")
	page := open(t, explain.View{Working: w, Place: explain.Edges.Start()})
	if text := shown(draw.Table(plain, page.Table, 36, 9, true).Lines); !strings.Contains(text, "Sam…02–Sam…03") {
		t.Errorf("got:\n%s", text)
	}
}
