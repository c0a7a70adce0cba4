package explain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
)

func columnOf(table Table, column int) (texts []string) {
	for row := range table.Rows {
		texts = append(texts, table.Entry(row, column).Text)
	}
	return texts
}

// The two clusters are the first three cells and the last three. Label a is mostly in the second.
func TestLabelsAreInTheOrderOfTheClustersThatHoldThem(t *testing.T) {
	w := exampletest.Read(t, "cell,x,label\nA,0,a\nB,1,z\nC,2,y\nD,20,a\nE,21,a\nF,22,b", "k=2 weight=binary")
	table := open(t, w, Modularity.Start().In(Labels)).Table
	if got := columnOf(table, 0); !slices.Equal(got, []string{"y", "z", "a", "b"}) {
		t.Errorf("the rows are %q", got)
	}
	if got := columnOf(table, 2); !slices.Equal(got, []string{"·", "·", "2", "1"}) {
		t.Errorf("the second cluster has %q", got)
	}
	if table.Row != 2 || table.Focus != 1 {
		t.Errorf("cell A is selected, but the cursor is on row %d, column %d", table.Row, table.Focus)
	}
	if corner := table.Column(0).Title; corner != `label\cluster` {
		t.Errorf("the corner is %q", corner)
	}
}

// Eleven cells have only a loop. The other twelve make six pairs, which a ring of six weak edges joins.
func TestAMergeCountsTheEdgesBetweenAllOfItsNodes(t *testing.T) {
	var text strings.Builder
	text.WriteString("from,to,weight\n")
	for i := range 11 {
		fmt.Fprintf(&text, "s%d,s%[1]d,1\n", i)
	}
	for i := range 6 {
		fmt.Fprintf(&text, "a%d,b%[1]d,10\nb%[1]d,a%d,1\n", i, (i+1)%6)
	}
	w := exampletest.Read(t, text.String(), "")
	place := Louvain.Start()
	place.Row = slices.Index(columnOf(open(t, w, place).Table, 0), "merge") + 1
	lines := strings.Join(shown(open(t, w, place)), "\n")
	if !strings.Contains(lines, "add up: a0+b0–a1+b1 weighs 1, a0+b0–") || !strings.Contains(lines, "and 2 more.") {
		t.Error(lines)
	}
}

// In floats, 0.07/0.01 is a little more than 7.
func TestTheCutoffsEndAtTheFirstThatJoinsAllCells(t *testing.T) {
	w := exampletest.Read(t, "cell,x\nA,0\nB,0.07\nC,0.08", "k=1")
	cutoffs := columnOf(open(t, w, Distances.Start().In(Cutoffs)).Table, 0)
	if last := cutoffs[len(cutoffs)-1]; last != "0.07" {
		t.Errorf("the cutoffs are %q", cutoffs)
	}
}

func TestASmallDistanceIsNeverShownAsZero(t *testing.T) {
	w := exampletest.Read(t, "cell,x,y\nA,0,0\nB,0.003,0\nC,5,5", "k=1")
	if got := columnOf(open(t, w, Distances.Start()).Table, 1); !slices.Equal(got, []string{"0", "0.003", "7.07"}) {
		t.Errorf("the distances from A are %q", got)
	}
}

func TestAGridOfLouvainAlsoGivesSeuratsOwnCount(t *testing.T) {
	const tooManyForTenStarts = 1001
	points := exampletest.Points(rand.New(rand.NewPCG(1, 2)), tooManyForTenStarts, 2, 1000)
	w := exampletest.With(t, points, "k=5 algorithm=seurat")
	if err := w.Prepare(t.Context(), append(Resolution.Needs(w), Grid.stages...)...); err != nil {
		t.Fatal(err)
	}
	page, _ := OpenNow(View{Working: w, Place: Resolution.Start().In(Grid)})
	want := fmt.Sprintf("With the present settings, Seurat finds %d clusters.", w.Solved().Clusters.Count())
	if lines := strings.Join(shown(page), "\n"); !strings.Contains(lines, want) {
		t.Error(lines)
	}
}
