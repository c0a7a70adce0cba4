package examples_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples"
	"snnlab/model"
	"snnlab/model/table"
)

// code is that of the first worksheet of seed 1. Its digits are x and y of each cell in turn.
const code = "ws1-364044648395-nf"

func open(t *testing.T, name, stdin string) *model.Source {
	t.Helper()
	source, err := examples.Open(t.Context(), name, table.Options{}, strings.NewReader(stdin))
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestEveryExampleOpensUnderItsName(t *testing.T) {
	for _, name := range examples.Names() {
		source := open(t, name, "")
		if source.Name != name || source.Layout != nil && len(source.Layout) != source.Len() {
			t.Errorf("%s opens as %s, with %d places for %d cells", name, source.Name, len(source.Layout), source.Len())
		}
	}
}

// Their license asks for it.
func TestTheRealCellsCarryTheirCredit(t *testing.T) {
	const want = "10x Genomics, Fresh 68k PBMCs (Donor A); Zheng et al. 2017"
	if credit := open(t, "pbmc", "").Credit.String(); !strings.Contains(credit, want) {
		t.Errorf("the credit is %q", credit)
	}
}

func TestACodeOpensItsPointsInAnyLetterCase(t *testing.T) {
	want := []float64{3, 6, 4, 0, 4, 4, 6, 4, 8, 3, 9, 5}
	for _, typed := range []string{code, strings.ToUpper(code)} {
		source := open(t, typed, "")
		if source.Name != code || strings.Join(source.Cells, "") != "ABCDEF" || !slices.Equal(source.Values, want) {
			t.Errorf("%s opens as %s, with %v at %v", typed, source.Name, source.Cells, source.Values)
		}
	}
}

func TestACodeCarriesEverySetting(t *testing.T) {
	settings := []string{"dims=1 k=3 self=yes prune=1/15", "resolution=1e-9 edge=A-F=0.25 edge=B-C=0", "order=7",
		"order=reverse partition=A,F|B|C,D,E", "order=E,A,C", "preset=seurat k=2 prune=0 self=no"}
	for _, option := range model.Options {
		for _, choice := range option.Choices {
			settings = append(settings, option.Name+"="+choice)
		}
	}
	source := examples.Points([][2]int{{3, 6}, {4, 1}, {4, 5}, {6, 4}, {8, 3}, {9, 5}})
	for _, text := range settings {
		assignments, _ := model.ParseAssignments(strings.Fields(text))
		want, _, err := source.DefaultSettings().Assign(source, assignments...)
		code := examples.Code(source, want)
		got := open(t, strings.ToUpper(code), "").DefaultSettings()
		if err != nil || !got.Equal(want) || got.Preset != want.Preset {
			t.Errorf("%s: %s opens with %+v (%v)", text, code, got, err)
		}
	}
}

func TestANameThatCannotBeOpenedIsRefusedWithAReason(t *testing.T) {
	for _, c := range []struct {
		name string
		kind model.Kind
		want string
	}{
		{"ws1-364044648396-nf", "", "is mistyped; copy it again"},
		{"ws1-634044648395-nf", "", "is mistyped; copy it again"},
		{"ws1-36404464839-nf", "", "is mistyped; copy it again"},
		{"ws1-364044648395", "", "is mistyped; copy it again"},
		{"ws2-364044648395-nf", "", "is mistyped; copy it again"},
		{"ws2-364044648395-ms-g000012-ap", "", "is mistyped; copy it again"},
		{"ws2--", "", "is mistyped; copy it again"},
		{"ws4-364044648395-nf", "", "later version"},
		{"five-cells", "", "five-cell, six-point"},
		{"five-cell", model.Weights, "holds distances, not weights"},
	} {
		_, err := examples.Open(t.Context(), c.name, table.Options{Kind: c.kind}, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestATableOpensFromAFileOrStandardInput(t *testing.T) {
	const table, file = "cell,x,y\nP,0,0\nQ,1,0\nR,5,5\n", "ws1-notes.csv" // the name is like a code, but is none
	t.Chdir(t.TempDir())
	if err := os.WriteFile(file, []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, source := range []*model.Source{open(t, file, ""), open(t, "-", table)} {
		if strings.Join(source.Cells, "") != "PQR" {
			t.Errorf("%s has the cells %v", source.Name, source.Cells)
		}
	}
}
