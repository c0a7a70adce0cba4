package model_test

import (
	"fmt"
	"testing"

	"snnlab/model"
)

func TestTheReadingNamesEveryRoleAndShortensWhatIsLong(t *testing.T) {
	source := &model.Source{Kind: model.Coordinates, Cells: []string{"a", "b"}, Axes: make([]string, 50)}
	account := &source.Account
	account.Start = 3
	account.Columns = []model.Column{{Title: "donor", Role: model.LeftOut}, {Title: "barcode", Role: model.AsNames}}
	for i := range 50 {
		component := model.Column{Title: fmt.Sprint("PC_", i+1), Role: model.AsCoordinates}
		account.Columns = append(account.Columns, component)
	}
	account.Columns = append(account.Columns, model.Column{Title: "type", Role: model.AsLabels})
	account.Omit(40, "note")
	for line := 20; line > 10; line-- {
		account.Omit(line, "comment")
	}
	const want = "2 cells, 50 coordinates, starting at line 3; names: barcode; coordinates: PC_1 … PC_50; " +
		"labels: type; left out: donor, line 40 (note), lines 11, 12, 13, 14, 15, 16, 17, 18 and 2 more (comment)"
	if got := source.Reading(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
