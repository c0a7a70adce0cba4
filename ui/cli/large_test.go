package cli_test

import (
	"encoding/json/v2"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// blobs returns a table of cells in four far groups.
func blobs(cells int) string {
	random := rand.New(rand.NewPCG(3, 4))
	var text strings.Builder
	text.WriteString("cell,x,y,z\n")
	for i := range cells {
		fmt.Fprintf(&text, "c%d,%.4f,%.4f,%.4f\n",
			i, random.NormFloat64()+float64(i%4*100), random.NormFloat64(), random.NormFloat64())
	}
	return text.String()
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a large table takes minutes under the race detector")
	}
}

type largeJSON struct {
	Notes []string `json:"notes"`
	Edges []struct {
		A      string   `json:"a"`
		B      string   `json:"b"`
		Shared []string `json:"shared"`
		Weight float64  `json:"weight"`
		Kept   bool     `json:"kept"`
	} `json:"edges"`
	Map []struct {
		Partition [][]string `json:"partition"`
	} `json:"resolution_map"`
}

func explainLarge(t *testing.T, flags, table string) (got largeJSON) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, "explain - --format json "+flags, table)), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestALargeGraphsJSONHasTheKeptEdgesUnlessAllAreAskedFor(t *testing.T) {
	skipIfShort(t)
	const flags = "-k 5 --self --symmetrize shared --prune 0.2"
	table := blobs(1001)
	brief, full := explainLarge(t, flags, table), explainLarge(t, flags+" --full", table)
	kept := 0
	for _, want := range full.Edges {
		if !want.Kept {
			continue
		}
		got := brief.Edges[kept]
		isSame := got.A == want.A && got.B == want.B && math.Abs(got.Weight-want.Weight) < 1e-15 && got.Kept
		if kept++; !isSame || got.Shared != nil || want.Shared == nil {
			t.Fatalf("%+v stands for %+v", got, want)
		}
	}
	if kept != len(brief.Edges) || kept == len(full.Edges) || !strings.Contains(fmt.Sprint(brief.Notes), "--full") {
		t.Errorf("%d of %d are kept, and %d written, with %q", kept, len(full.Edges), len(brief.Edges), brief.Notes)
	}
}

func TestAVastTableGetsItsMapAndItsGridOnlyOnRequest(t *testing.T) {
	skipIfShort(t)
	table := blobs(5001)
	ranges := explainLarge(t, "-k 8 --weight binary", table).Map
	if first, last := ranges[0].Partition, ranges[len(ranges)-1].Partition; len(first) != 4 || len(last) != 5001 {
		t.Errorf("the map runs from %d clusters to %d", len(first), len(last))
	}
	if len(ranges) < 12 {
		t.Errorf("the map has only %d ranges", len(ranges))
	}
	for flags, hasGrid := range map[string]bool{"--step resolution": false, "--step resolution --pane grid": true} {
		if out := succeed(t, "explain - "+flags, table); strings.Contains(out, "by k and γ") != hasGrid {
			t.Errorf("%s gives:\n%s", flags, out)
		}
	}
}

func TestAListOfManyPairsIsMarkedPairByPair(t *testing.T) {
	skipIfShort(t)
	t.Chdir(t.TempDir())
	writeFile(t, "cells.csv", blobs(2500))
	var pairs []string
	for _, row := range records(t, succeed(t, "export edges cells.csv -k 9 --weight binary", ""))[1:] {
		pairs = append(pairs, row[0]+"-"+row[1])
	}
	check := func(pairs ...string) string {
		return run(t, "check cells.csv -k 9 --weight binary 'edges = "+strings.Join(pairs, ", ")+"'", "").out
	}
	last := len(pairs) - 1
	if out := check(pairs...); last < 12_000 || !strings.Contains(out, "✓") {
		t.Errorf("all %d pairs give %s", len(pairs), out)
	}
	out := check(append([]string{"c0-c1"}, pairs[:last]...)...)
	if !strings.Contains(out, "c0–c1 should not") || !strings.Contains(out, "left out 1 of them") || len(out) > 1000 {
		t.Errorf("one pair in place of the last gives %s", out)
	}
}

func TestAKThatNoTableCouldTakeIsRefusedBeforeTheSearch(t *testing.T) {
	// 12,000 × 817² / 2 is just above 4 billion.
	if r := run(t, "export clusters - -k 817", blobs(12_000)); !strings.Contains(r.err, "use k ≤ 816") {
		t.Errorf("it says %q", r.err)
	}
}

func TestACountIsRightAsSnnlabPrintsIt(t *testing.T) {
	table := blobs(500)
	count := len(records(t, succeed(t, "export edges - -k 9 --weight binary", table))) - 1
	for answer, status := range map[int]int{count: 0, count + 1: 1} {
		line := fmt.Sprintf("check - -k 9 --weight binary '|kept| = %d,%03d'", answer/1000, answer%1000)
		if r := run(t, line, table); r.status != status {
			t.Errorf("%s gives %d: %s", line, r.status, r.out)
		}
	}
}

func TestWhatALargeTableOrAFigureCannotGiveIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"explain pbmc --pane shuffle":      "fewer cells",
		"export figure six-point -o a.PNG": "end its name in .svg",
	} {
		if r := run(t, line, ""); r.status != 2 || !strings.Contains(r.err, want) {
			t.Errorf("%s gives %d: %s", line, r.status, r.err)
		}
	}
}

func TestALargeTableIsExplainedInLinesThatAPersonCanRead(t *testing.T) {
	table := strings.ReplaceAll(blobs(200), "\nc", "\nAAACATACAACC-")
	for _, flags := range []string{"", "--ascii", "--format markdown --step edges"} {
		for line := range strings.Lines(succeed(t, "explain - "+flags, table)) {
			if utf8.RuneCountInString(line) > 101 {
				t.Errorf("with %q, this line is too wide: %s", flags, line)
			}
		}
	}
	// The first cells lie in different groups, so the matrix's top corner holds only zeros.
	for flags, first := range map[string]string{"": "c0", "--select c150": "c150"} {
		out := succeed(t, "explain - --step matrix "+flags, blobs(200))
		hasWeights := regexp.MustCompile(`\n  ` + first + ` +0( +0)?( +0\.\d+){4}`).MatchString(out)
		if !hasWeights || !strings.Contains(out, "6 of the 200 cells, around "+first) {
			t.Errorf("with %q, the row of %s does not show its edges:\n%s", flags, first, out)
		}
	}
}
