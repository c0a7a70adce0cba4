package table_test

import (
	"testing"
	"unicode/utf16"
)

func utf16LE(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

const (
	triangle = " [0 1 2.5 1 0 3 2.5 3 0]"
	points   = " [1 2 3.5 -4 5 6]"
)

// forms maps what a table holds to the ways in which people write it.
var forms = map[string][]string{
	"distances A/B/C" + triangle: {
		"dist(A; B) = 1\ndistance(A, C) ≈ 2,5\nd(B,C) = 3", "|AB| = 1\ndAC = 2.5\nd_BC = 3",
		"weighted UniFrac,A,B,C\nA,0,1,2.5\nB,1,0,3\nC,2.5,3,0", "Jaccard,A,B,C\nA,x,1,2.5\nB,1,x,3\nC,2.5,3,x",
		",A,B,C\nA,0,1,2.5\nB,1,0,3\nC,2.5000002,3,0",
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
		"from,to,Distance (km)\nA,B,1\nA,C,2.5\nB,C,3", "from,to,dissimilarity\nA,B,1\nA,C,2.5\nB,C,3\nC,B,3",
		"d(A,B) = 1, d(A,C) = 2.5, d(B,C) = 3", " 3\nA 0 1\n 2.5\nB 1 0\n 3\nC 2.5 3\n 0", "3\nA 1 2.5\nB 3\nC",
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
		"%%MatrixMarket matrix array real symmetric\n3 3\n0\n1\n2.5\n0\n3\n0",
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
		"type,cell,x,y\nB,A,1,2\nB,B,3.5,-4\nT,C,5,6", "1. A 1 2\n2. B 3.5 -4\n3. C 5 6",
		"   PC 1  PC 2\nA   1.0   2.0\nB   3.5  -4.0\nC   5.0   6.0", "cell,x,y\nA,١,٢\nB,٣٫٥,-٤\nC,५,६",
		"A,1,2\nB,3.5,-4\nC,5,6", "x,y,cell\n1,2,A\n3.5,−4,B\n5,6,C", "gene;x;y\nA;1;2\nB;3,5;-4\nC;5;6",
		"x y\nA 1 2\nB 3.5 -4\nC 5 6",
		"A = (1, 2)\nB = (3.5, -4)\nC = (5, 6)", "A(1; 2)\nB(3,5; -4)\nC(5; 6)",
		"cell,x,y,cluster\nA,1,2,0\nB,3.5,-4,0\nC,5,6,1",
		"cell,x,y\n,(cm),(cm)\nA,1,2\nB,3.5,-4\nC,5,6", ",cell,x,y\n0,A,1,2\n1,B,3.5,-4\n2,C,5,6",
		"cell,x,y,\nA,1,2,\nB,\"3,5\",-4,\nC,5,6,\nTotal,9.5,4,",
		"cell,x,y,RNA_snn_res.0.8\nA,1,2,0\nB,3.5,-4,0\nC,5,6,1", "type,cell,x,y\nT,A,1,2\nT,B,3.5,-4\nNK,C,5,6",
		"cell, x, y\n\"A\", \"1\", \"2\"\n\"B\", \"3.5\", \"-4\"\n\"C\", \"5\", \"6\"",
		"Nearest neighbors, from source to target\ncell,x,y\nA,1,2\n#checked twice\nB,3.5,-4\nC,5,6",
		"A: 1, 2\nB: 3.5, -4\nC: 5, 6", "Points (cm)\nA=(1,2), B=(3.5,-4)\nC = [5, 6]\nUse k = 2.",
		"cell,day,x,y,ok\nA,2024-01-02,1,2,TRUE\nB,2024-01-03,3.5,-4,FALSE\nC,2024-01-04,5,6,TRUE",
		"# A tibble: 3 × 3\n  cell      x     y\n  <chr> <dbl> <dbl>\n" +
			"1 A       1       2\n2 B       3.5    -4\n3 C       5       6",
		"well,cells,area\nA,1,2\nB,3.5,-4\nC,5,6",
		"  x y type\nA 1 2 T cell\nB 3.5 -4 B cell\nC 5 6 NK",
	},
	"coordinates 1/2/3" + points: {
		"Plant,Type,a,b\nQ,u,1,2\nQ,u,3.5,-4\nR,u,5,6",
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
		"     [,1] [,2]\n[1,] \"A\"  \"B\" \n[2,] \"B\"  \"C\" ",
		"A-B\nB-C", "A--B, B--C", "edges = {(A,B), (B,C)}", "A – B; B – C; C – B", "A,B\nB,C",
		"Source\tTarget\nA\tB\nB\tC", "A B\nB C", "My graph\nA-B\nB-C", "first,second\nA,B\nB,C",
		"w(A,B) = 1\nw(B,C) = 1", "AB, BC", "[('A', 'B'), ('B', 'C')]", "A B {}\nB C {}",
		"EdgeView([('A', 'B'), ('B', 'C')])",
		"*Vertices 3\n1 \"A\" 0.1 0.2\n2 \"B\"\n3 \"C\"\n*Edgeslist\n2 1 3", "id,src,dst\n7,A,B\n9,B,C",
	},
	"weights 1/2/3 [{0 1 1} {1 2 1}]": {
		"1--2 2--3", "node1,node2,weight\n1,2,1\n2,3,1", "1-2\n2-3", "(1,2), (2,3)", "(1,2)\n(2,3)",
		"from,to\n1,2\n2,3", "\"\",\"from\",\"to\"\n\"1\",1,2\n\"2\",2,3",
	},
	"weights A/B/C [{0 1 0.5} {1 2 2}]": {
		"A-B (0.5)\nB-C (2)",
		"A-B: 0.5\nB-C: 2", "A-B 1/2\nB-C 2", "(A,B,0.5) (B,C,2)", "Weight;To;From\n0,5;B;A\n2;C;B",
		"A B {'weight': 0.5}\nB C {'weight': 2, 'kind': 'x'}",
		"[('A', 'B', {'weight': np.float64(0.5)}), ('B', 'C', {'weight': 2})]",
		`Creator "x"
graph [ node [ id 0 label "A" graphics [ id 9 ] ] node [ id 1 label "&#66;" ] node [ id 2 label "C" ]
 edge [ source 0 target 1 value 0.5 ] edge [ source 2 target 1 value 2 ] ]`,
		`<graphml><key id="d" for="edge" attr.name="weight"><default>2</default></key><graph>
<node id="A"/><node id="B"/><node id="C"/>
<edge source="A" target="B"><data key="d">0.5</data></edge><edge source="B" target="C"/></graph></graphml>`,
		"similarity,A,B,C\nA,0,0.5,0\nB,0.5,0,2\nC,0,2,0",
		"  from to weight\n1 A B 0.5\n2 B C 2", "Source,Target,Type,Weight\nA,B,Undirected,0.5\nB,C,Undirected,2",
	},
	"lists A/B/C [[1 2] [0 2] [1 0]]": {
		"cell,neighbor1,neighbor2\nA,B,C\nB,A,C\nC,B,A", "N(A) = {B and C}\nN(B) = A C.\nN(C) = B, A",
	},
	"lists 1/2/3 [[1 2] [0 2] [1 0]]": {
		"cell,nn1,nn2\n1,2,3\n2,1,3\n3,2,1", "nn1,nn2,nn3\n1,2,3\n2,1,3\n3,2,1",
	},
	"lists A/B/C [[1 2] [0] [1]]": {
		"V(A) = {B; C}\nV(B) = {A}\nV(C) = {B}", "Vecinos de A: B y C\nVecinos de B: A\nVecinos de C: B",
		"A：B、C\nB：A\nC：B", "Zelle;Nachbarn\nA;B, C\nB;A\nC;B", "cell,neighbor,distance\nA,C,2\nA,B,1\nB,A,1\nC,B,1.5",
		"A: B, C\nB: A\nC: B", "A -> B C\nB -> A\nC -> B", "A,B,C\nB,A\nC,B",
		"{'A': ['B', 'C'], 'B': ['A'], 'C': ['B']}",
		"cell,neighbors\nA,\"B, C\"\nB,A\nC,B", "cell neighbors\nA B C\nB A\nC B", "cell,nn1,nn2\nA,B,C\nB,A,NA\nC,B,",
		"Lists for k = 2\nName: Ann Lee\nN(A) = {B, C}\nN(B) = {A}\nN(C) = {B}\nThanks!",
	},
	"lists A/B/C [[1] [0] [1]]": {
		",A,B,C\nA,0,1,0\nB,1,0,0\nC,0,1,0", ",A,B,C\nA,1,1,0\nB,1,1,0\nC,0,1,1", "cell,nn1\nA,2\nB,1\nC,2",
		"cell,nn1,nn2\nA,0,1\nB,1,0\nC,2,1", "  A B C\nA 1 1 .\nB 1 1 .\nC . 1 1",
	},
	"lists 1/2/3 [[1] [0] [1]]": {
		"1: 2\n2: 1\n3: 2", "%%MatrixMarket matrix coordinate pattern general\n3 3 3\n1 2\n2 1\n3 2",
	},
	"weights 1/2/3 [{0 0 1} {0 1 0.5}]": {
		"%%MatrixMarket matrix coordinate real symmetric\n% a loop stands as 2w\n3 3 2\n1 1 2\n2 1 .5",
		"%%MatrixMarket matrix coordinate real general\n3 3 3\n1 1 2\n2 1 .5\n1 2 .5",
		"*Vertices 3\n*Edges\n1 1\n1 2 0.5",
	},
	"weights A/B/C/D [{0 1 1} {1 2 1}]": {"V = {A, B, C, D}\nE = {(A,B), (B,C)}", "V = {A, B, C, D}\nE = {A-B, B-C}"},
	"weights T-cell/B-cell/NK-cell [{0 1 1} {0 2 1} {1 2 1}]": {
		"T-cell,B-cell\nB-cell,NK-cell\nT-cell,NK-cell", "T-cell -- B-cell, B-cell -- NK-cell, T-cell -- NK-cell",
	},
	"distances Fiat 128/Merc 450SE/Valiant" + triangle: {
		"           Fiat 128\nMerc 450SE      1.0\nValiant         2.5\n" +
			"           Merc 450SE\nMerc 450SE\nValiant             3",
		"Fiat 128\nMerc 450SE      1.0\nValiant         2.5\n           Merc 450SE\nMerc 450SE\nValiant             3",
		"3\nFiat 128  \nMerc 450SE1\nValiant   2.5 3",
	},
	"coordinates T/Bc/NK/Mono/DC/Plt [0 0 1 0 0 2 5 5 6 7 8 5]": {
		"cell,x,y\nT,0,0\nBc,1,0\nNK,0,2\nMono,5,5\nDC,6,7\nPlt,8,5",
	},
	"coordinates A/B/C [1 2.5 4]": {"A    1.0\nB    2.5\nC    4.0\nName: PC 1, dtype: float64"},
	"coordinates 1:/2:/3:" + points: {
		"       a     b\n   <num> <num>\n1:   1.0     2\n2:   3.5    -4\n3:   5.0     6",
	},
	"coordinates Cell 1/Cell 2/Cell 3" + points: {
		"Cell 1 1 2\nCell 2 3.5 -4\nCell 3 5 6",
		"name x y\nCell 1 1 2\nCell 2 3.5 -4\nCell 3 5 6", "         x  y\nCell 1 1.0  2\nCell 2 3.5 -4\nCell 3 5.0  6",
	},
	"coordinates chr1:5/chr2:5/chr3:5" + points: {"chr1:5,1,2\nchr2:5,3.5,-4\nchr3:5,5,6"},
	"coordinates # 1/# 2/# 3" + points:          {"cell,x,y\n# 1,1,2\n# 2,3.5,-4\n# 3,5,6"},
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
			if source, err := read(t, text); err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := summary(source); got != want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, want)
			}
		}
	}
}
