package explain

import (
	"slices"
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
