package cli_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"snnlab/lessons/examples/exampletest"
)

type marks struct {
	Correct bool
	Answers []struct {
		Correct bool
		Slips   []string
	}
	Unreadable []string
}

func readMarks(t *testing.T, out string) (m marks) {
	t.Helper()
	if err := json.Unmarshal([]byte(out), &m); err != nil {
		t.Fatal(out, err)
	}
	return m
}

func TestAnswersAsStudentsWriteThem(t *testing.T) {
	var cases []struct {
		Source, Flags, Verdict, Slip string
		Answers                      []string
	}
	t.Chdir(exampletest.Path("testdata"))
	if err := json.Unmarshal([]byte(readFile(t, "answers.json")), &cases); err != nil {
		t.Fatal(err)
	}
	statuses := map[string][]int{"right": {0}, "wrong": {1}, "not right": {1, 2}}
	for _, c := range cases {
		r := run(t, "check --format json "+c.Source+" "+c.Flags+" "+shellquote.Join(c.Answers...), "")
		if !slices.Contains(statuses[c.Verdict], r.status) ||
			c.Slip != "" && slices.Index(readMarks(t, r.out).Answers[0].Slips, c.Slip) != 0 {
			t.Errorf("%v: status %d\n%s%s", c, r.status, r.out, r.err)
		}
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheOtherLinesAndFilesAreStillMarked(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "one.txt", "m = 4/3\nw(A,B) = lots\nw(B,C) = 1\n")
	write(t, "two.txt", "N(Z) = {A}\nw(A,B) = 1/3\n")
	r := run(t, "check five-cell --answers one.txt --answers two.txt --format json", "")
	m := readMarks(t, r.out)
	if r.status != 2 || m.Correct || len(m.Answers) != 3 || m.Answers[1].Correct || len(m.Unreadable) != 2 ||
		!strings.Contains(r.err, "snnlab: one.txt: line 2") || !strings.Contains(r.err, "snnlab: two.txt: line 1") {
		t.Errorf("status %d\n%s%s", r.status, r.out, r.err)
	}
}

func TestABinaryFileOfAnswersIsNamedAndNotPrinted(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, c := range map[string]struct{ bytes, says string }{
		"work.docx": {"PK\x03\x04SECRET", "Word document"},
		"work.xlsx": {"PK\x03\x04SECRET", "workbook"},
		"photo":     {"\x89PNG SECRET", "a picture"},
		"work.bin":  {"SECRET\x00\x01", "binary file"},
	} {
		write(t, name, c.bytes)
		r := run(t, "check five-cell --answers "+name, "")
		if r.status != 2 || !strings.Contains(r.err, c.says) || strings.Contains(r.err+r.out, "SECRET") {
			t.Errorf("%s: status %d\n%s", name, r.status, r.err)
		}
	}
}

func TestFeedbackOnRealDataFitsAScreen(t *testing.T) {
	const a, b = "AAAGCCTGGCTAAC-1", "AAATTCGATGCACA-1"
	for _, answer := range []string{
		"N(" + a + ") = #5, #6", "edges = #1-#2", "kept = none", "w(" + a + "," + b + ") = 0.9", "union(#1,#2) = #3",
		"m = 9", "Q = 0.9", "strength(#1) = 99", "dQ(#1 -> #2) = 0.5", "|clusters| = 99", "B(#1,#2) = 9", "deg(#1) = 1",
	} {
		r := run(t, "check pbmc "+shellquote.Join(answer), "")
		rows := 0
		for line := range strings.Lines(r.out) {
			rows += 1 + len([]rune(line))/80
		}
		if r.status != 1 || rows > 24 {
			t.Errorf("%s: status %d, %d rows\n%s%s", answer, r.status, rows, r.out, r.err)
		}
	}
}
