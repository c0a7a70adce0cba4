package table_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"snnlab/model"
	"snnlab/model/table"
)

// options reads flags as the command line does.
func options(t *testing.T, flags string) (o table.Options) {
	t.Helper()
	words, err := shellquote.Split(flags)
	for ; err == nil && len(words) > 0; words = words[1:] {
		for _, option := range table.AllOptions {
			switch {
			case "--"+option.Name != words[0]:
				continue
			case option.IsSwitch:
				err = option.Set(&o, "true")
			default:
				err, words = option.Set(&o, words[1]), words[1:]
			}
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func readWith(t *testing.T, text, flags string) (*model.Source, error) {
	return table.Read(t.Context(), strings.NewReader(text), "table", options(t, flags))
}

// questions maps the flags of each reading, in order, to tables that fit them all. Where
// the first release read such a table with no question, its reading is the first.
var questions = map[string][]string{
	"--input coordinates | --input weights": {
		"1 2\n1 3\n2 3\n3 4", "# from to\n1 2\n1 3\n2 3\n3 4", "Nearest neighbors\n0 1\n1 3\n4 5\n7 8",
		"[[1,2],[2,3],[1,3]]", "u,v\n1,2\n2,5\n5,1", "1,2,0.5\n1,3,0.2\n2,3,1\n3,4,0.3",
	},
	"--input coordinates | --input weights | --input distances": {"i,j,x\n1,2,0.5\n1,3,0.2\n2,3,1"},
	"--input coordinates | --input lists":                       {",V1,V2\na,2,3\nb,1,3\nc,4,1\nd,3,2"},
	"--input coordinates | --input lists | --input weights": {
		"{0: [1, 2], 1: [0, 2], 2: [0, 1]}", "1: 5, 2\n2: 3, 7",
	},
	"--input weights | --input coordinates": {"(0,1), (1,3), (4,5), (7,8)"},
	"--input weights | --input distances": {
		"0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0", "Distances\nA-B: 3\nA-C: 4\nB-C: 5",
		"%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n2 1 3\n3 1 4\n3 2 5",
	},
	"--input weights | --input distances | --columns none": {
		"from,to,1-similarity\nA,B,.1\nA,C,.2\nB,C,.3", "from,to,1/distance\nA,B,.1\nA,C,.2\nB,C,.3",
	},
	"--input coordinates | --input distances | --input weights": {
		"pair,distance\nA-B,3\nA-C,4\nB-C,5", "A to B: 3\nA to C: 4\nB to C: 5",
	},
	"--input coordinates | --skip-lines 5":     {"Zelle;x;y\nA;1;2\nB;2;3\nC;6;7\nSumme;9;12"},
	"--input coordinates | --skip-lines 5..6":  {"n;x;y\nA;1;2\nB;2;3\nC;7;8\nMedia;3,3;4,3\nDesv;3,2;3,2"},
	"--columns sexo,edad,peso | --labels sexo": {"n,sexo,edad,peso\nA,1,30,70\nB,2,41,60\nC,1,52,81\nD,2,25,55"},
	"--input weights | --columns none":         {"A,B,0.5\nB,C,2", "from,to,year\nA,B,1999\nB,C,2004"},
	"--input lists | --input weights": {
		"A: B, C\nB: A, C\nC: B, A", "1: 2 3\n2: 1 3\n3: 2 1", "A,B,C\nB,A,C\nC,B,A", "A -> B C\nB -> C\nC ->",
	},
	"--input weights --columns weight | --input distances --columns distance | --columns none": {
		"from,to,weight,distance\nA,B,1,5\nB,C,2,6\nA,C,1,7",
	},
	"--keep-lines 1 | --header 1": {
		"0,1\n0.5,2.5\n3.5,4.5\n1.5,0.5", "Land,2019,2020\nPeru,1.5,2\nMali,2,3\nIraq,4,4\nCuba,7,1",
		"Probe,450,600\nA,0.5,0.2\nB,0.25,0.3\nC,0.6,0.7", "Ejercicio 3\nA 1\nB 2\nC 6\nD 7",
		"Mother,Child\nAnna,Berta\nBerta,Carla\nCarla,Dora",
	},
	"--skip-lines 3 | --keep-lines 3": {
		"cell,x,y\nA,1,2\n# B,3,4\nC,5,6\nD,1,1", "x y\n1 2\n# 3 4\n5 6\n1 1", "A-B\nB-C\n# C-D\nD-A",
		"from,to\nA,B\n# B,C\nA,C",
	},
	"--input coordinates | --skip-lines 4..5": {"cell,x\nA,1\nB,3\nMean,2\nSD,1"},
	"--input distances":                       {"d(A,B) = 1,234\nd(A,C) = 850\nd(B,C) = 900"},
	"--input weights":                         {"A-B: 1,200\nB-C: 850"},
	"--input coordinates":                     {"      x y\nA 1,234 2\nB   850 3"},
	"--header 2":                              {"Probe,a,b\nA,one,two\nB,3,4\nC,5,6\nD,1,1"},
	"--header 1":                              {"A,failed,failed\nB,3,4\nC,5,6\nD,1,1"},
	"--labels z":                              {"cell,x,z\nA,1,n.d.\nB,2,n.d.\nC,3,7"},
	"--columns 1,2,3 | --names 1": {
		"1,0.1,0.4\n2,0.2,0.5\n3,0.3,0.2\n4,0.7,0.3", "17,0.1,0.4\n52,0.2,0.5\n33,0.3,0.2\n40,0.7,0.3",
	},
	"--columns x,y,Gruppe | --labels Gruppe":   {"cell,x,y,Gruppe\nA,1.5,2,1\nB,2,3.5,1\nC,7,8,2"},
	"--columns patient,a,b | --labels patient": {"cell,patient,a,b\nP,7,1,2\nQ,7,5,3\nR,9,2,2\nS,9,4,8\nT,9,0,1"},
	"--columns PC1..UMAP_2 | --columns PC1,PC2 --positions UMAP_1,UMAP_2": {
		"PC1,PC2,mito,UMAP_1,UMAP_2\n1.5,2,.1,3,4\n5,6,.2,7,8",
	},
}

func TestWhereTwoReadingsFitItAsks(t *testing.T) {
	for want, texts := range questions {
		for _, text := range texts {
			_, err := read(t, text)
			q, isQuestion := errors.AsType[*table.Question](err)
			if !isQuestion || q.IsFault {
				t.Errorf("%q: got %v, want a question", text, err)
				continue
			}
			var offered []string
			for _, choice := range q.Choices {
				offered = append(offered, choice.Flags())
				source, err := readWith(t, text, choice.Flags())
				if err != nil || source.Reading() != choice.Reading {
					t.Errorf("%q with %s: got %v, but %q was promised", text, choice.Flags(), err, choice.Reading)
					continue
				}
				rereads(t, source)
			}
			if got := strings.Join(offered, " | "); got != want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

const metadata = "barcode,donor,type,PC_1,PC_2,PC_3,u,v\n" +
	"a,7,T,1,2,3,0.5,0\nb,7,B,4,5,6,1.5,1\nc,9,T,7,8,NA,2.5,4\nd,9,B,0,1,1,3.5,9\n"

func TestOptionsGiveTheColumnsTheirRoles(t *testing.T) {
	for flags, want := range map[string]string{
		"--columns PC_1,PC_2": "4 cells, 2 coordinates; names: barcode; coordinates: PC_1, PC_2; labels: type; " +
			"left out: donor, PC_3, u, v",
		"--columns pc1..6 --skip-missing --positions u,v --labels donor": "3 cells, 3 coordinates; names: barcode; " +
			"coordinates: PC_1, PC_2, PC_3; positions: u, v; labels: donor, type; left out: line 4 (missing value)",
		"--names v --columns u --labels none --skip-lines 2": "3 cells, 1 coordinate; names: v; coordinates: u; " +
			"left out: barcode, donor, type, PC_1, PC_2, PC_3, line 2 (as asked)",
	} {
		source, err := readWith(t, metadata, flags)
		if err != nil || source.Reading() != want {
			t.Fatalf("%s: got %+v, %v\nwant %s", flags, source, err, want)
		}
		rereads(t, source)
	}
}

func TestColumnsComeInTheOrderThatWasAskedFor(t *testing.T) {
	source, err := readWith(t, metadata, "--columns PC_2,PC_1 --labels type,donor --positions v,u")
	if err != nil {
		t.Fatal(err)
	}
	if got := summary(source); got != "coordinates a/b/c/d [2 1 5 4 8 7 1 0]" {
		t.Error(got)
	}
	if got := source.LabelColumns; got[0].Name != "type" || strings.Join(got[1].Labels, "") != "7799" {
		t.Error(got)
	}
	if got := source.Layout[3]; got.X != 9 || got.Y != 3.5 {
		t.Error(got)
	}
}

func TestMistakenOptionsAreNamed(t *testing.T) {
	for flags, want := range map[string]string{
		"--columns PC_9":         `no single column is headed "PC_9"`,
		"--columns PC_3..PC_1":   "write the range as PC_1..PC_3",
		"--columns u --labels u": "u is named twice",
		"--columns u,type":       `line 2, type of cell a: "T" is not a number`,
		"--positions u":          "positions take two columns",
		"--names donor":          "line 3 repeats the name 7",
		"--skip-lines x":         `"x" is not the number of a line`,
		"--header 9":             "line 9 holds no headings",
		"--sheet cells":          "it is not a workbook",
		"--names donor,type,u":   "--names takes one column",
	} {
		if _, err := readWith(t, metadata, flags); !says(err, want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
	if _, err := readWith(t, "N(A) = {B}", "--names A"); !says(err, "no columns") {
		t.Errorf("got %v", err)
	}
}

func TestSkipMissingLeavesOutPairsAndCellsOfAMatrix(t *testing.T) {
	for text, want := range map[string]string{
		"from,to,weight\nA,B,1\nB,C,NA\nB,,2\nC,D,2":                     "weights A/B/C/D [{0 1 1} {2 3 2}]",
		",A,B,X,C\nA,0,1,NA,2.5\nB,1,0,NA,3\nX,NA,NA,0,NA\nC,2.5,3,NA,0": "distances A/B/C" + triangle,
		"x\n1\nNA\n4": "coordinates 1/3 [1 4]",
	} {
		if _, err := read(t, text); !says(err, "--skip-missing") {
			t.Errorf("%q: got %v", text, err)
		}
		if source, err := readWith(t, text, "--skip-missing"); err != nil || summary(source) != want {
			t.Errorf("%q: got %+v, %v", text, source, err)
		}
	}
}
