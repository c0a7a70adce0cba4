package table_test

import (
	"strings"
	"testing"
)

// readingCase is a table with its flags, and its summary or a part of its refusal.
type readingCase struct{ text, flags, want string }

func checkReadings(t *testing.T, cases ...readingCase) {
	t.Helper()
	for _, c := range cases {
		source, err := readWith(t, c.text, c.flags)
		switch {
		case err != nil && !says(err, c.want):
			t.Errorf("%q %s: got %v, want %s", c.text, c.flags, err, c.want)
		case err == nil && summary(source) != c.want:
			t.Errorf("%q %s:\n got %s\nwant %s", c.text, c.flags, summary(source), c.want)
		}
	}
}

func TestAnAttributeNeverReplacesAnEndOfItsEdge(t *testing.T) {
	const want = "weights A/B/C [{0 1 2} {1 2 3}]"
	checkReadings(t,
		readingCase{"A B {'from': 2019, 'weight': 2}\nB C {'to': 2020, 'weight': 3}", "", want},
		readingCase{"[('A', 'B', {'source': 'x', 'weight': 2}), ('B', 'C', {'to': 'y', 'weight': 3})]", "", want},
	)
}

func TestOnlyAWeightMayBeLeftUnwritten(t *testing.T) {
	const typed, pajek = "A-B: 3\nB-C\nA-C: 4", "*Vertices 3\n*Edges\n1 2 3\n2 3\n1 3 4"
	checkReadings(t,
		readingCase{typed, "", "weights A/B/C [{0 1 3} {0 2 4} {1 2 1}]"},
		readingCase{typed, "--input distances", "line 2, B–C: the value is missing"},
		readingCase{pajek, "--input distances", "line 4, 2–3: the value is missing"},
	)
}

func TestAGraphMLDefaultAppliesToItsOwnElements(t *testing.T) {
	graph := func(keys, data string) string {
		return `<graphml>` + keys + `<graph><node id="A"/><node id="B"/><node id="C"/><edge source="A" target="B">` +
			data + `</edge><edge source="B" target="C"/></graph></graphml>`
	}
	const (
		ofNodes = `<key id="n" for="node" attr.name="weight"><default>5</default></key>`
		ofEdges = `<key id="e" for="edge" attr.name="weight"/>`
		unnamed = `<key id="weight" for="edge"><default>5</default></key>`
	)
	checkReadings(t,
		readingCase{graph(ofNodes+ofEdges, `<data key="e">2</data>`), "", "weights A/B/C [{0 1 2} {1 2 1}]"},
		readingCase{graph(unnamed, `<data key="weight">2</data>`), "", "weights A/B/C [{0 1 2} {1 2 5}]"},
		readingCase{graph(unnamed, ""), "", "weights A/B/C [{0 1 5} {1 2 5}]"},
	)
}

func TestASymmetricMatrixMarketFileStandsForBothHalves(t *testing.T) {
	const banner = "%%MatrixMarket matrix coordinate pattern symmetric\n"
	checkReadings(t,
		readingCase{banner + "3 3 2\n3 2\n2 1", "--input lists", "lists 1/2/3 [[1] [0 2] [1]]"},
		readingCase{banner + "3 3 3\n1 1\n2 1\n3 2", "", "weights 1/2/3 [{0 0 0.5} {0 1 1} {1 2 1}]"},
	)
}

func TestADirectedMatrixPutsTheNearestFirst(t *testing.T) {
	const rows = ",A,B,C\nA,0,.9,.1\nB,.8,0,0\nC,0,.5,0"
	checkReadings(t,
		readingCase{"similarity" + rows, "--input lists", "lists A/B/C [[1 2] [0] [1]]"},
		readingCase{"distance" + rows, "--input lists", "lists A/B/C [[2 1] [0] [1]]"},
	)
}

func TestAGapInARowForEachNeighborIsNeitherACellNorADistanceOfZero(t *testing.T) {
	const want = "lists A/B/C [[1 2] [0 2] [1]]"
	const noDistance = "cell,neighbor,distance\nA,B,1\nA,C,NA\nB,C,2\nB,A,1\nC,B,2"
	checkReadings(t,
		readingCase{noDistance, "", want},
		readingCase{"cell,neighbor,distance\nA,C,3\nA,B,1\nA,NA,NA\nB,A,1\nB,C,2\nC,B,2\nC,,", "", want},
	)
	if source, err := read(t, noDistance); err != nil || !strings.Contains(source.Reading(), "line 3 has no distance") {
		t.Errorf("the gap is not named: %v", err)
	}
}
