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
	"unicode/utf16"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/edit"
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
			if math.Abs(got.Distances.Between(i, j).Float()-want.Distances.Between(i, j).Float()) > 1e-6 {
				t.Fatalf("%s: d(%d,%d) = %s, want %s", source.Name, i, j, got.Distances.Between(i, j), want.Distances.Between(i, j))
			}
		}
	}
}

func read(t *testing.T, text string, kind model.Kind) (*model.Source, error) {
	return table.Read(t.Context(), strings.NewReader(text), "table", kind)
}

func says(err error, part string) bool { return err != nil && strings.Contains(err.Error(), part) }

func TestSamplesGiveTheirExample(t *testing.T) {
	examples := map[string]string{"five-cell": "five-cell", "six-point": "six-point", "either": "five-cell"}
	for folder, example := range examples {
		for _, path := range samples(t, folder) {
			source, err := table.Open(t.Context(), path, "")
			if folder == "either" && says(err, "--input distances") {
				source, err = table.Open(t.Context(), path, model.Distances)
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
		"weights-or-distances.csv": {"A–D", "coincide", "--input weights"},
	}
	for _, path := range samples(t, "refused") {
		_, err := table.Open(t.Context(), path, "")
		parts := want[filepath.Base(path)]
		isLacking := func(part string) bool { return !says(err, part) }
		if parts == nil || slices.ContainsFunc(parts, isLacking) {
			t.Errorf("%s: got %v, want %q", path, err, parts)
		}
	}
}

func utf16LE(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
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

const (
	triangle = " [0 1 2.5 1 0 3 2.5 3 0]"
	points   = " [1 2 3.5 -4 5 6]"
)

// forms maps what a table holds to the ways in which people write it.
var forms = map[string][]string{
	"distances A/B/C" + triangle: {
		",A,B,C\rA,0,1,2.5\rB,1,0,3\rC,2.5,3,0",
		utf16LE("\tA\tB\tC\r\nA\t0\t1\t2,5\r\nB\t1\t0\t3\r\nC\t2,5\t3\t0\r\n"),
		"sep=;\n;A;B;C\nA;0;1;2,5\nB;1;0;3\nC;2,5;3;0",
		"Name, a , b,C \nA,-,1,2.5\nB,1,–,3\nC,2.5,3,—",
		",A,B,C\nA,0,1,2.5\nB,,0,3\nC,,,0",
		",A,B,C\nA,,1,2.5\nB,,,3\nC,,,",
		",A,B,C\nA,,,\nB,1,,\nC,2.5,3,",
		",A,B,C\nA,0,0,0\nB,1,0,0\nC,2.5,3,0",
		",A,B,C\nA,0,NA,NA\nB,1,0,NA\nC,2.5,3,0",
		",A,B,C\nA,-,-,-\nB,1,-,-\nC,2.5,3,-",
		"  A B C\nA 0 1 2.5\nB   0 3\nC     0",
		"  B C\nA 1 2.5\nB   3",
		"  A B C\nA   1 2.5\nB     3\nC",
		"  A B C\nA\nB 1\nC 2.5 3",
		"  A B C\nB 1\nC 2.5 3",
		"A 0\nB 1 0\nC 2.5 3 0",
		"A\nB 1\nC 2.5 3",
		"A,0,1,5/2\nB,1,0,3\nC,5/2,3,0",
		"A,B,C\n0\n1,0\n2.5,3,0", "A,B,C\n-\n1,-\n2.5,3,-", "cell,A,B,C\n,-,-,-\nA,0,1,2.5\nB,1,0,3\nC,2.5,3,0",
		",V1,V2,V3\nA,0,1,2.5\nB,1,0,3\nC,2.5,3,0",
		"Exercise 3\n\n  A B C\nA 0 1 2,5\nB 1 0 3\nC 2,5 3 0\n\nUse k = 2 for this table.",
		"Course,Biology\nWeek,3\n,A,B,C\nA,0,1,2.5\nB,1,0,3\nC,2.5,3,0",
		",,,,\n,,A,B,C\n,A,0,1,2.5\n,B,1,0,3\n,C,2.5,3,0",
		",A,B,C\ncell,,,\nA,0,1,2.5\nB,1,0,3\nC,2.5,3,0",
		"##     A B\n## B 1.0  \n## C 2.5 3",
		"> dist(x)\n    A B\nB 1.0  \nC 2.5 3",
		"```\n| | **A** | **B** | **C** |\n|-|--|--|--|\n| **A** |0|1|2.5|\n| **B** |1|0|3|\n| **C** |2.5|3|0|\n```",
		"d(A,B) = 1\nd(A,C) = 2,5\nd(B,C) = 3", "AB = 1\nAC = 2.5\nBC = 3", "3\nA 0 1 2.5\nB 1 0 3\nC 2.5 3 0",
		"from,to,distance\nA,B,1\nA,C,2.5\nB,C,3",
		"# A B C\n0 1 2.5\n1 0 3\n2.5 3 0",
	},
	"distances 1/2/3" + triangle: {
		"0 1 2.5\n1 0 3\n2.5 3 0", "0\n1 0\n2.5 3 0", "1\n2.5 3", "1 2.5\n3", "0,1,2.5\n,0,3\n,,0", ",1,2.5\n,,3",
		"array([[0. , 1. , 2.5],\n       [1. , 0. , 3. ],\n       [2.5, 3. , 0. ]])",
		"[[0, 1, 2.5], [1, 0, 3], [2.5, 3, 0]]",
		"    1 2\n2 1.0\n3 2.5 3", "  1 2 3\n1 0 1 2.5\n2 1 0 3\n3 2.5 3 0",
		"point,1,2,3\n1,0,1,2.5\n2,1,0,3\n3,2.5,3,0",
		"\"1\" \"2\" \"3\"\n\"1\" 0 1 2.5\n\"2\" 1 0 3\n\"3\" 2.5 3 0", "Exercise 3\n0 1 2.5\n1 0 3\n2.5 3 0",
		"cell1,cell2,dist\n1,2,1\n1,3,2.5\n2,3,3",
		"3 x 3 sparse Matrix of class \"dgCMatrix\"\n    1 2 3\n1 . 1 2.5\n2 1 . 3\n3 2.5 3 .",
		"2e-16 1 2.5\n1 0 3\n2.5 3 0",
	},
	"distances T cell/B cell/NK" + triangle: {
		",T.cell,B.cell,NK\nT cell,0,1,2.5\nB cell,1,0,3\nNK,2.5,3,0",
		"       T cell B cell NK\nT cell 0 1 2.5\nB cell 1 0 3\nNK 2.5 3 0",
	},
	"distances 101/205/7" + triangle: {
		"id,101,205,7\n101,0,1,2.5\n205,1,0,3\n7,2.5,3,0", "101 205 7\n101 0 1 2.5\n205 1 0 3\n7 2.5 3 0",
	},
	"distances x/y/z" + triangle: {",x,y,z\nx,0,1,2.5\ny,1,0,3\nz,2.5,3,0"},
	"distances cell 1/cell 2/cell 3" + triangle: {
		",Cell1,Cell2,Cell3\ncell 1,0,1,2.5\ncell 2,1,0,3\ncell 3,2.5,3,0",
	},
	"coordinates A/B/C" + points: {
		"A,1,2\nB,3.5,-4\nC,5,6", "x,y,cell\n1,2,A\n3.5,−4,B\n5,6,C", "gene;x;y\nA;1;2\nB;3,5;-4\nC;5;6",
		"x y\nA 1 2\nB 3.5 -4\nC 5 6",
		"A = (1, 2)\nB = (3.5, -4)\nC = (5, 6)", "A(1; 2)\nB(3,5; -4)\nC(5; 6)",
		"cell,x,y,cluster\nA,1,2,0\nB,3.5,-4,0\nC,5,6,1",
		"cell,x,y\n,(cm),(cm)\nA,1,2\nB,3.5,-4\nC,5,6", ",cell,x,y\n0,A,1,2\n1,B,3.5,-4\n2,C,5,6",
		"cell,x,y,\nA,1,2,\nB,\"3,5\",-4,\nC,5,6,\nTotal,9.5,4,",
		"cell,x,y,RNA_snn_res.0.8\nA,1,2,0\nB,3.5,-4,0\nC,5,6,1", "type,cell,x,y\nT,A,1,2\nT,B,3.5,-4\nNK,C,5,6",
		"cell, x, y\n\"A\", \"1\", \"2\"\n\"B\", \"3.5\", \"-4\"\n\"C\", \"5\", \"6\"",
		"  x y type\nA 1 2 T cell\nB 3.5 -4 B cell\nC 5 6 NK",
	},
	"coordinates 1/2/3" + points: {
		"1,2\n3.5,-4\n5,6", "1 2\n3,5 -4\n5 6", "Some points to use\n1 2\n3.5 -4\n5 6", "V1,V2\n1,2\n3.5,-4\n5,6",
		"Points\n1,2\n3.5,-4\n5,6",
		"     [,1] [,2]\n[1,]  1.0    2\n[2,]  3.5   -4\n[3,]  5.0    6", "(1.0, 2)\n(3.5, -4)\n(5.0, 6)",
		"group,x,y,\nT,1,2,1\nT,3.5,-4,2\nB,5,6,3", "point,x,y\n-,cm,cm\n1.0,1,2\n2.0,3.5,-4\n3.0,5,6",
		"X,x,y\n1,1,2\n2,3.5,-4\n3,5,6",
	},
	"coordinates 7/8/20" + points: {
		"Cell ID,x,y\n7,1,2\n8,3.5,-4\n20,5,6", ",x,y\n7,1,2\n8,3.5,-4\n20,5,6",
	},
	"coordinates 0/1/2" + points: {
		",0,1\n0,1,2\n1,3.5,-4\n2,5,6", "     0  1\n0  1.0  2\n1  3.5 -4\n2  5.0  6",
	},
	"coordinates 1/2/3 [1 2.5 4]": {"1\n2.5\n4", "x\n1\n2.5\n4", "x\n1\n2,5\n4,0"},
	"coordinates AAC-1/AAG-1/AAT-1 [1 2.5 4]": {
		"AAC-1 1\nAAG-1 2.5\nAAT-1 4", "AAC-1,1\nAAG-1,2.5\nAAT-1,4", "cell x\nAAC-1 1,0\nAAG-1 2,5\nAAT-1 4,0",
	},
	"coordinates A/B/C [1 5 2 7 3 1 4 4 9]": {
		"cell,g1,g2,g3\nA,1,5,2\nB,7,3,1\nC,4,4,9",
	},
	"coordinates A/B [1234.5 2 1000 3]": {
		"cell,x,y\nA,\"1,234.5\",2\nB,\"1,000\",3", "cell;x;y\nA;1.234,5;2\nB;1.000;3",
	},
	"weights A/B/C [{0 1 1} {1 2 1}]": {
		"A-B\nB-C", "A--B, B--C", "edges = {(A,B), (B,C)}", "A – B; B – C; C – B", "A,B\nB,C",
		"Source\tTarget\nA\tB\nB\tC", "A B\nB C", "My graph\nA-B\nB-C", "first,second\nA,B\nB,C",
		"w(A,B) = 1\nw(B,C) = 1",
	},
	"weights 1/2/3 [{0 1 1} {1 2 1}]": {
		"1--2 2--3", "node1,node2,weight\n1,2,1\n2,3,1", "1-2\n2-3", "(1,2), (2,3)", "(1,2)\n(2,3)",
		"from,to\n1,2\n2,3", "\"\",\"from\",\"to\"\n\"1\",1,2\n\"2\",2,3",
	},
	"weights A/B/C [{0 1 0.5} {1 2 2}]": {
		"A-B: 0.5\nB-C: 2", "A-B 1/2\nB-C 2", "(A,B,0.5) (B,C,2)", "Weight;To;From\n0,5;B;A\n2;C;B",
		"  from to weight\n1 A B 0.5\n2 B C 2", "Source,Target,Type,Weight\nA,B,Undirected,0.5\nB,C,Undirected,2",
	},
	"lists A/B/C [[1 2] [0 2] [1 0]]": {
		"A: B, C\nB: A, C\nC: B, A", "A -> B C\nB -> A C\nC -> B A", "cell,neighbor1,neighbor2\nA,B,C\nB,A,C\nC,B,A",
		"A,B,C\nB,A,C\nC,B,A", "N(A) = {B and C}\nN(B) = A C.\nN(C) = B, A",
	},
	"lists 1/2/3 [[1 2] [0 2] [1 0]]": {
		"1: 2 3\n2: 1 3\n3: 2 1", "cell,nn1,nn2\n1,2,3\n2,1,3\n3,2,1",
	},
	"distances cell1/cell2/cell3" + triangle: {
		",cell1,cell2,cell3\ncell1,0,1,2.5\ncell2,1,0,3\ncell3,2.5,3,0",
	},
	"lists A/B/C [[1 2] [0] []]": {
		"N(A) = {B, C}\nN(B) = {A}", "Lists\nN(A): B, C\nN(B): A\nN(C) = {}", "N(A)={B,C}, N(B)={A}, N(C)={∅}",
		"N(A) = [B C]\nN(B) = [A]  # one only",
	},
}

func TestForms(t *testing.T) {
	for want, texts := range forms {
		for _, text := range texts {
			if source, err := read(t, text, ""); err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := summary(source); got != want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

// refusals maps a part of the message to tables that must never be read in silence.
var refusals = map[string][]string{
	"is empty":           {"", " \n\n"},
	"no rows of numbers": {"cell,x,y\n"},
	"not text":           {"A\x00B"},
	"not UTF-8":          {"cell,x\nZo\xeb,1\nB,2"},
	"missing": {
		"cell,x,y\nA,1,2\nB,3\nC,5,6", "cell,x,y\nA,1,2\nB,,\nC,5,6", "1,2\nNA,NA\n5,6\n7,8",
		",A,B,C\nA,0,,2\nB,,0,3\nC,2,3,0", "cell,x,y\nA,1,NA\nB,3,NA",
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
	"--input weights": {"0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0", "A,B,0.5\nB,C,2"},
	"--input coordinates": {
		"0,1\n0.5,2.5\n3.5,4.5\n1.5,0.5", "1,0.1,0.4\n2,0.2,0.5\n3,0.3,0.2\n4,0.7,0.3",
	},
	"could be a decimal":  {"cell,x\nA,\"1,234\"\nB,850", "cell;x\nA;1.234\nB;850"},
	"one number or two":   {"Points\n1,2\n3,4\n5,6"},
	"only in letter case": {"A-B\nb-C", "N(U) = {A, B}\nN(V) = {b, c}"},
	"line 5":              {"cell,x,y\nA,1,2\nB,2,3\nC,7,8\nD 8 9"},
	"line 2": {
		"cell,x,y\nA 1 2\nB,2,3\nC,7,8", "cell,x,y\nA,1.o,2.o\nB,2,3\nC,7,8", "cell,x,y\nA,one,two\nB,2,3\nC,7,8",
	},
	"left out when it was printed": {
		"  PC1 PC2 ... PC9\na 1.0 2.0 ... 3.0\nb 2.0 2.0 ... 5.0\n[2 rows x 9 columns]",
	},
	"if each row is a cell": {
		"cell,x\nA,1\nB,3\nMean,2", ",A,B,C,D\nx,1,2,7,8\ny,2,3,8,9", "1,2,0.5\n1,3,0.2\n2,3,1\n3,4,0.3",
	},
	"does not say what the numbers are": {"i,j,x\n1,2,0.5\n1,3,0.2\n2,3,1"},
	"quotation mark":                    {"cell,x,y\n\"A,1,2\nB,3,4\n\"C\",5,6\nD,1,1"},
	"line 3, B–C is -1":                 {"from,to,weight\nA,B,1\nB,C,-1"},
	"line 3 gives A–B as 2":             {"from,to,weight\nA,B,1\nB,A,2"},
	"line 2 is not an edge":             {"A-B\nB-\nC-D\nD-A"},
	"its own neighbor":                  {"N(A) = {A, B}"},
	"line 2 is not a neighbor list":     {"N(A) = {B}\nN(B) = {A, C"},
}

func TestRefusals(t *testing.T) {
	for want, texts := range refusals {
		for _, text := range texts {
			if source, err := read(t, text, ""); err == nil {
				t.Errorf("%q was read as %s", text, summary(source))
			} else if !says(err, want) {
				t.Errorf("%q: got %q, want %q in it", text, err, want)
			}
		}
	}
}

func TestAKindIsInDoubtExactlyWhereTheMessageMentionsInput(t *testing.T) {
	texts := []string{
		"A,B,C,D\n0,1,2\n1,0,3\n2,3,0",        // more names than rows
		",A,B,C\nA,0,1,2,9\nB,1,0,3\nC,2,3,0", // more values than cells
		"0 0 1\n0 0 1\n1 1 0",                 // an adjacency matrix
	}
	for _, group := range []map[string][]string{forms, refusals} {
		for _, more := range group {
			texts = append(texts, more...)
		}
	}
	for _, text := range texts {
		for _, kind := range kinds {
			_, err := read(t, text, kind)
			if got := errors.Is(err, table.ErrKindInDoubt); got != says(err, "--input") {
				t.Errorf("%q as %q: in doubt is %t for %v", text, kind, got, err)
			}
		}
	}
}

func TestOpenSaysWhenTheKindIsInDoubt(t *testing.T) {
	_, err := table.Open(t.Context(), filepath.Join("testdata", "refused", "weights-or-distances.csv"), "")
	if !errors.Is(err, table.ErrKindInDoubt) {
		t.Errorf("got %v", err)
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	limited := &io.LimitedReader{R: endless('1'), N: 2 * table.MaxLineBytes}
	_, err := table.Read(t.Context(), limited, "table", "")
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
	_, err := read(t, text+"last,oops", "")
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
	again, err := table.Read(t.Context(), bytes.NewReader(saved.Bytes()), "saved", "")
	if err != nil || summary(again) != summary(source) || !reflect.DeepEqual(again.Labels, source.Labels) {
		t.Errorf("%s was saved as\n%s\nand read again as %+v, %v", summary(source), &saved, again, err)
	}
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
	// An edit can make two cells coincide although their rows differ.
	edited, err := edit.Distance(t.Context(), exampletest.Open(t, "five-cell"), 0, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	rereads(t, edited.Source)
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
	for _, group := range []map[string][]string{forms, refusals} {
		for _, texts := range group {
			for i, text := range texts {
				f.Add(text, uint8(i))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		_, _ = table.ReadWritten(t.Context(), strings.NewReader(text), []string{"A", "B", "C"}) // it must not panic
		source, err := read(t, text, kinds[int(kind)%len(kinds)])
		if err != nil {
			return
		}
		names := slices.Compact(slices.Sorted(slices.Values(source.Cells)))
		areDistinct := len(names) == source.Len()
		joined := strings.Join(names, "")
		if !areDistinct || len(names) < 2 || names[0] == "" || model.Printable(joined) != joined {
			t.Fatalf("bad names %q", source.Cells)
		}
		if q := exampletest.Solve(t, exampletest.With(t, source, "self=yes")).Score.Q.Float(); math.IsNaN(q) || math.IsInf(q, 0) {
			t.Fatalf("Q = %v", q)
		}
	})
}
