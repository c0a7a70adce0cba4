package table_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/edit"
	"snnlab/model/graph"
	"snnlab/model/layout"
	"snnlab/model/table"
)

func samples(tb testing.TB, folder string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no samples in %s: %v", folder, err)
	}
	return paths
}

func sameDistances(t *testing.T, source *model.Source, example string) {
	t.Helper()
	want := exampletest.Open(t, example)
	got := exampletest.With(t, source, "")
	if !source.HasDistances() || got.Len() != want.Len() {
		t.Fatalf("%s read as %s", source.Name, source.Reading())
	}
	for i := range got.Len() {
		for j := range got.Len() {
			d, wanted := got.Distances.Between(i, j), want.Distances.Between(i, j)
			if math.Abs(d.Float()-wanted.Float()) > 1e-6 {
				t.Fatalf("%s: d(%d,%d) = %s, want %s", source.Name, i, j, d, wanted)
			}
		}
	}
}

func read(t *testing.T, text string) (*model.Source, error) {
	return readWith(t, text, "")
}

// message returns all that the command line prints for an error.
func message(err error) string {
	if detailed, found := errors.AsType[table.Detailed](err); found {
		return err.Error() + "\n" + strings.Join(detailed.Details(), "\n")
	}
	return fmt.Sprint(err)
}

func says(err error, part string) bool { return err != nil && strings.Contains(message(err), part) }

func TestSamplesGiveTheirExample(t *testing.T) {
	examples := map[string]string{"five-cell": "five-cell", "six-point": "six-point", "either": "five-cell"}
	for folder, example := range examples {
		for _, path := range samples(t, folder) {
			source, err := table.Open(t.Context(), path, table.Options{})
			if folder == "either" && says(err, "--input distances") {
				source, err = table.Open(t.Context(), path, table.Options{Kind: model.Distances})
			}
			if err != nil {
				t.Error(err)
				continue
			}
			sameDistances(t, source, example)
		}
	}
}

func TestRefusedSamplesNamePlaceCauseAndRemedy(t *testing.T) {
	want := map[string][]string{
		"asymmetric.csv":           {"C–D is 1.5", "D–C is 5.1", "correct one"},
		"letter-o-for-zero.csv":    {"line 6", `"1.O"`, "write 1.0"},
		"missing-value.csv":        {"line 5", `"NA"`, "fill it in"},
		"negative-distance.csv":    {"B–E", "negative", "correct it"},
		"one-cell.csv":             {"one cell", "at least 2"},
		"repeated-name.csv":        {"line 4", "name A", "name of its own"},
		"weights-or-distances.csv": {"A–D", "the same point", "--input weights"},
	}
	for _, path := range samples(t, "refused") {
		_, err := table.Open(t.Context(), path, table.Options{})
		parts := want[filepath.Base(path)]
		isLacking := func(part string) bool { return !says(err, part) }
		if parts == nil || slices.ContainsFunc(parts, isLacking) {
			t.Errorf("%s: got %v, want %q", path, err, parts)
		}
	}
}

func summary(s *model.Source) string {
	text := fmt.Sprint(s.Kind, " ", strings.Join(s.Cells, "/"), " ")
	switch s.Kind {
	case model.Weights:
		return text + fmt.Sprint(s.Edges)
	case model.Lists:
		return text + fmt.Sprint(s.Lists)
	default:
		return text + fmt.Sprint(s.Values)
	}
}

// refusals maps a part of the message to tables that must never be read in silence.
var refusals = map[string][]string{
	"leave out its unit":  {"d(A,B) = 3 cm\nd(A,C) = 4 cm\nd(B,C) = 5 cm", "cell,x\nA,10%\nB,20%"},
	"write 10":            {"d(A,B) = 1O\nd(A,C) = 4\nd(B,C) = 5"},
	"no form that snnlab": {"A = (1, 2) cm\nB = (2, 3) cm", "A: x=1, y=2\nB: x=2, y=3", "f(A,B) = 3\nf(A,C) = 4"},
	"squareform":          {"[1.01 2.02 7.07\n 6.24 7.28 7.99]"},
	"igraph does not":     {"IGRAPH 1a UNW- 3 2 --\n+ attr: name (v/c), weight (e/n)\n[1] A--B B--C"},
	"numbers of coordina": {"A = (1,5, 2)\nB = (2, 3)"},
	"does not read":       {"<?xml?>\n<gexf>", "graph {\n A -- B;\n}", `{"x":{"A":1,"B":2}}`},
	"is empty":            {"", " \n\n"},
	"no rows of numbers":  {"cell,x,y\n"},
	"not text":            {"A\x00B"},
	"not UTF-8":           {"cell,x\nZo\xeb,1\nB,2"},
	"missing": {
		"cell,x,y\nA,1,2\nB,3\nC,5,6", "cell,x,y\nA,1,2\nB,,\nC,5,6", "1,2\nNA,NA\n5,6\n7,8",
		",A,B,C\nA,0,,2\nB,,0,3\nC,2,3,0", "cell,x,y\nA,1,NA\nB,3,NA",
		"A,,\nB,3,4\nC,5,6\nD,1,1", "cell,x,y\nA,1,2\nB,3,4\nC,5,6\n\nD,,",
		"cell,x,y\nA,1,2\nB,3,4\nC,5,6\nDew on Sea,,",
	},
	"not a number": {
		"cell,x,y\nA,1,2 cm\nB,3,4 cm", "x,y\n1,2\n3,four\n5,6", "cell,x\nA,1\nB,inf\nC,2",
		"cell,x,y\nA,1,2\nB,#DIV/0!,3\nC,2,2", "cell,x,y\nA,1,2\nB,3,3\ncell,x,y\nC,2,2\nD,1,1",
	},
	"remove the extra":   {"cell,x,y\nA,1,2\nB,3,5,4\nC,5,6"},
	"outside the limits": {"cell,x\nA,1e200\nB,2e200\nC,4e200"},
	"must be symmetric":  {"0 1 2\n1 0 3\n2 4 0", "A,B,C\n0,1,2\n1,0,3\n2,4,0"},
	"to itself is 0":     {",A,B,C\nA,1,.5,.2\nB,.5,1,.3\nC,.2,.3,1"},
	"one row and one": {
		",A,B,C,D\nA,0,1,2,3\nB,1,0,4,5\nC,2,4,0,6", ",A,B,C\nA,0,1,2\nB,1,0,4\nC,2,4,0\nD,3,5,6",
		",A,B,X\nA,0,1,2\nB,1,0,4\nC,2,4,0", "0 1 2 3\n1 0 4 5\n2 4 0 6",
	},
	"is a date":               {"cell,x,y\nA,1,02-Jan\nB,3,4\nC,5,2", "cell,x,y\nA,1,2024-01-02\nB,3,2024-03-04"},
	"mixes distances":         {"d(A,B) = 1\nw(A,C) = 2"},
	"line 3 is not a point":   {"A = (1, 2)\nB = (3, 4)\nC 5 6"},
	"lacks one of its two":    {"from,to\nA,B\nB,NA"},
	"states 3 entries":        {"%%MatrixMarket matrix coordinate pattern symmetric\n3 3 3\n2 1\n3 1"},
	"such as counts of genes": {"%%MatrixMarket matrix coordinate integer general\n5 3 1\n2 1 7"},
	"is not symmetric":        {"%%MatrixMarket matrix coordinate real general\n3 3 3\n1 2 .5\n2 1 .5\n3 2 .7"},
	"before its brackets":     {"graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ]"},
	"which is not a node": {
		"graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "*Vertices 2\n*Edges\n1 3",
		`<graphml><graph><node id="A"/><edge source="A" target="B"/></graph></graphml>`,
	},
	"holds 2 graphs":      {"graph [ node [ id 1 ] ] graph [ node [ id 2 ] ]", "<graphml><graph/><graph/></graphml>"},
	"SIF":                 {"A pp B\nB pp C", "A activates B\nB inhibits C\nA activates C"},
	"MEGA":                {"#MEGA\n!Title x;"},
	"Parquet":             {"PAR1\x15\x04"},
	"Word document":       {"PK\x03\x04 word/document.xml"},
	"could be a decimal":  {"cell,x\nA,\"1,234\"\nB,850", "cell;x\nA;1.234\nB;850"},
	"one number or two":   {"Points\n1,2\n3,4\n5,6"},
	"only in letter case": {"A-B\nb-C", "N(U) = {A, B}\nN(V) = {b, c}"},
	"line 5":              {"cell,x,y\nA,1,2\nB,2,3\nC,7,8\nD 8 9"},
	"line 2": {
		"cell,x,y\nA 1 2\nB,2,3\nC,7,8", "cell,x,y\nA,1.o,2.o\nB,2,3\nC,7,8", "cell,x,y\nA,one,two\nB,2,3\nC,7,8",
	},
	"left out when it was printed": {
		"  PC1 PC2 ... PC9\na 1.0 2.0 ... 3.0\nb 2.0 2.0 ... 5.0\n[2 rows x 9 columns]",
		"[[1 2]\n ...\n [3 4]]", "  x y\n1 1 2\n2 3 4\n [ reached getOption(\"max.print\") -- omitted 9 rows ]",
	},
	"turn the table":                {",A,B,C,D\nx,1,2,7,8\ny,2,3,8,9"},
	"quotation mark":                {"cell,x,y\n\"A,1,2\nB,3,4\n\"C\",5,6\nD,1,1"},
	"line 3, B–C is -1":             {"from,to,weight\nA,B,1\nB,C,-1"},
	"line 3 gives A–B as 2":         {"from,to,weight\nA,B,1\nB,A,2"},
	"line 2 is not an edge":         {"A-B\nB-\nC-D\nD-A"},
	"its own neighbor":              {"N(A) = {A, B}"},
	"line 2 is not a neighbor list": {"N(A) = {B}\nN(B) = {A, C"},
}

func TestRefusals(t *testing.T) {
	for want, texts := range refusals {
		for _, text := range texts {
			if source, err := read(t, text); err == nil {
				t.Errorf("%q was read as %s", text, summary(source))
			} else if !says(err, want) {
				t.Errorf("%q: got %q, want %q in it", text, err, want)
			}
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	limited := &io.LimitedReader{R: endless('1'), N: 2 * table.MaxLineBytes}
	_, err := table.Read(t.Context(), limited, "table", table.Options{})
	if !says(err, "limit") || limited.N == 0 {
		t.Errorf("got %v, with %d bytes unread", err, limited.N)
	}
}

func TestNumbersAreReadToTheLastBit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 6))
	var want []float64
	var rows strings.Builder
	// Enough rows for the text to be split among the cores.
	for i := range 20_000 {
		field := strconv.FormatFloat(rng.NormFloat64()*math.Pow10(rng.IntN(12)-4), "ffe"[i%3], 1+rng.IntN(17), 64)
		value, err := strconv.ParseFloat(field, 64)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, value)
		name := fmt.Sprint("c", i)
		if i > 9000 && i%2 == 0 {
			name = fmt.Sprintf("\"c\n%d\"", i) // the text must not be split inside a name
		}
		fmt.Fprintf(&rows, "%s,%s\n", name, field)
	}
	text := "cell,x\n" + rows.String()
	if got := exampletest.Read(t, text, "").Source.Values; !slices.Equal(got, want) {
		t.Error("a number differs from strconv's")
	}
	_, err := read(t, text+"last,oops")
	line := fmt.Sprint("line ", strings.Count(text, "\n")+1)
	if !says(err, line) {
		t.Errorf("got %v, want %s", err, line)
	}
}

func rereads(t *testing.T, source *model.Source) {
	t.Helper()
	var saved bytes.Buffer
	if err := table.Write(&saved, source); err != nil {
		t.Fatal(err)
	}
	again, err := table.Read(t.Context(), bytes.NewReader(saved.Bytes()), "saved", table.Options{})
	if err != nil || summary(again) != summary(source) || !sameExtras(again, source) {
		t.Errorf("%s was saved as\n%s\nand read again as %+v, %v", summary(source), &saved, again, err)
	}
}

func sameExtras(again, source *model.Source) bool {
	sameLabels := func(a, b model.LabelColumn) bool { return slices.Equal(a.Labels, b.Labels) }
	samePositions := source.LayoutAxes == nil || reflect.DeepEqual(again.Layout, source.Layout)
	sameMeasures := fmt.Sprint(again.Measures) == fmt.Sprint(source.Measures) // as text, NaN equals NaN
	return slices.EqualFunc(again.LabelColumns, source.LabelColumns, sameLabels) && samePositions && sameMeasures
}

func TestASavedTableReadsBack(t *testing.T) {
	for _, texts := range forms {
		for _, text := range texts {
			rereads(t, exampletest.Read(t, text, "").Source)
		}
	}
	odd := []string{"=1+1", "'=2", "a,b", "-5", `say "hi"`, "@x", "# 7", "NA", "Total"}
	values := []float64{1, 2, 3, 4, 5, 6, 7, 8, 9}
	rereads(t, &model.Source{Kind: model.Coordinates, Cells: odd, Axes: []string{"x"}, Values: values})
	rereads(t, exampletest.Read(t, "from,to,weight\nA,A,0\nB,B,2\nC,D,1\nA,D,1\nE,E,0", "").Source)
	rereads(t, exampletest.Open(t, "disconnected-cluster.csv input=weights").Source)
	rereads(t, &model.Source{Kind: model.Lists, Cells: odd[:3], Lists: [][]int32{{1, 2}, {2}, nil}})
	edges := []graph.Edge{graph.NewEdge(1, 2, 1)}
	rereads(t, &model.Source{Kind: model.Weights, Cells: []string{"a", "A", "NA"}, Edges: edges})
	// An edit can make two cells coincide although their rows differ.
	edited, err := edit.Distance(t.Context(), exampletest.Open(t, "five-cell"), 0, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	rereads(t, edited.Source)

	rereads(t, exampletest.Open(t, "pbmc").Source)
	for _, kind := range model.Kinds {
		rereads(t, withMeasures(randomSource(t, rand.New(rand.NewPCG(1, 2)), kind)))
	}
	// This graph has too many cells for a matrix.
	large := &model.Source{Kind: model.Weights, Edges: []graph.Edge{graph.NewEdge(0, 0, 2), graph.NewEdge(1, 7, 0.5)}}
	for i := range model.MaxMatrixCells + 1 {
		large.Cells = append(large.Cells, strconv.Itoa(i))
	}
	rereads(t, withMeasures(large))
	large.LabelColumns = []model.LabelColumn{{Name: "donor", Labels: slices.Repeat([]string{"3"}, large.Len())}}
	large.LayoutAxes, large.Layout = []string{"x", "y"}, make([]layout.Point, large.Len())
	rereads(t, large)
}

// kinds holds all that a caller may ask for. The empty kind lets the table decide.
var kinds = append([]model.Kind{""}, model.Kinds...)

func FuzzRead(f *testing.F) {
	for _, path := range samples(f, "*") {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data), uint8(0))
	}
	for _, group := range []map[string][]string{forms, refusals, questions} {
		for _, texts := range group {
			for i, text := range texts {
				f.Add(text, uint8(i))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		_, _ = table.ReadWritten(t.Context(), strings.NewReader(text), []string{"A", "B", "C"}) // it must not panic
		options := table.Options{Kind: kinds[int(kind)%len(kinds)], SkipMissing: kind&0x80 != 0}
		source, _, err := table.ReadUnasked(t.Context(), strings.NewReader(text), "table", options)
		if err != nil {
			return
		}
		rereads(t, source)
		names := slices.Compact(slices.Sorted(slices.Values(source.Cells)))
		areDistinct := len(names) == source.Len()
		joined := strings.Join(names, "")
		if !areDistinct || len(names) < 2 || names[0] == "" || model.Printable(joined) != joined {
			t.Fatalf("bad names %q", source.Cells)
		}
		q := exampletest.Solve(t, exampletest.With(t, source, "self=yes")).Score.Q.Float()
		if math.IsNaN(q) || math.IsInf(q, 0) {
			t.Fatalf("Q = %v", q)
		}
	})
}

// withMeasures adds columns with gaps, whose headings could pass for those of other roles.
func withMeasures(source *model.Source) *model.Source {
	other := *source
	for at, name := range []string{"CD3D", "x", "cluster", "id", "weight", "nn1", "=a,b", source.Cells[0]} {
		values := make([]float64, source.Len())
		for i := range values {
			values[i] = 1.234 * float64(i-at)
		}
		values[at%len(values)] = math.NaN()
		other.Measures = append(other.Measures, model.NewMeasure(name, values))
	}
	return &other
}

func TestOtherNumbersAreSavedAsPlainColumns(t *testing.T) {
	source, err := readWith(t, "cell,x,CD3D,type\nA,1,0.5,T\nB,2,NA,B\n", "--columns x")
	var saved strings.Builder
	if err != nil || table.Write(&saved, source) != nil {
		t.Fatal(err)
	}
	if want := "coordinates,x,labels: type,other numbers: CD3D\nA,1,T,0.5\nB,2,B,\n"; saved.String() != want {
		t.Errorf("it is saved as\n%s", &saved)
	}
	// A spreadsheet may save it again with another separator.
	again := exampletest.Read(t, strings.ReplaceAll(saved.String(), ",", "\t"), "").Source
	if summary(again) != summary(source) || !sameExtras(again, source) {
		t.Errorf("with tabs it is read as %+v", again)
	}
}
