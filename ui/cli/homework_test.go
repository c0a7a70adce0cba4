package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/xuri/excelize/v2"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, command, want string) {
	t.Helper()
	if r := run(t, command, ""); r.status != 2 || !strings.Contains(r.err, want) {
		t.Errorf("%s gives status %d and %q, want %q", command, r.status, r.err, want)
	}
}

func TestAWholeRoundOfHomework(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "roster.csv", "id,name\n../../x,=1+1 <b>\n00123,Bo Chen\nzed,Zed Zero\n")
	succeed(t, "homework new --roster roster.csv -o hw", "")
	students := readHomework(t, "hw/homework.json").Students
	for _, sheet := range glob(t, "hw/sheets/*") {
		text := readFile(t, sheet)
		if strings.Contains(text, "ws2-") || strings.Contains(text, "1 <b>") || len(text) > 40_000 {
			t.Errorf("%s holds a code, or markup from a name, or is large", sheet)
		}
	}
	var asked []string
	book := excelize.NewFile()
	headings, row := []any{"id"}, []any{123}
	for _, q := range students[1].Questions {
		asked = append(asked, q.Ask+" = "+q.Expected)
		headings, row = append(headings, q.Number), append(row, q.Expected)
	}
	succeed(t, shellquote.Join(append([]string{"check", students[1].Source}, asked...)...), "")
	_, _ = book.SetSheetRow("Sheet1", "A1", &headings), book.SetSheetRow("Sheet1", "A2", &row)
	if err := book.SaveAs("form.xlsx"); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "in/a.txt", "ID: ../../x\n1. "+students[0].Questions[0].Expected+"\n2. @SUM(<i>)\n")

	succeed(t, "homework mark hw . -o marks", "") // it skips its own files, and the roster has no owner
	var got []string
	for _, row := range records(t, readFile(t, "marks/gradebook.csv")) {
		got = append(got, strings.Join(row[:8], "|"))
	}
	want := "[id|name|score|out_of|status|q1|q2|q3 ../../x|'=1+1 <b>|1|20|needs a person|1|?|0 " +
		"00123|Bo Chen|20|20|marked|1|1|1 zed|Zed Zero||20|missing|||]"
	if fmt.Sprint(got) != want {
		t.Errorf("the gradebook is\n%s, want\n%s", got, want)
	}
	if matters := readFile(t, "marks/needs-a-person.csv"); !strings.Contains(matters, ",'@SUM(<i>),") {
		t.Errorf("the list is %s", matters)
	}
	pages := glob(t, "marks/feedback/*")
	for _, page := range append(pages, "marks/report.html") {
		text := readFile(t, page)
		if strings.Contains(text, "(<i>") || strings.Contains(text, "Zed") ||
			strings.Contains(text, "Bo Chen") != strings.Contains(page, "123") {
			t.Errorf("%s holds markup from an answer, or another student's name", page)
		}
	}
	fails(t, "homework mark hw in -o marks", "gradebook.csv exists")
	succeed(t, "homework mark hw in -o marks --force", "")
	if left := glob(t, "marks/feedback/*"); len(pages) != 2 || len(left) != 1 {
		t.Errorf("the feedback was %v, and is now %v", pages, left)
	}
}

func TestHomeworkIsAddedToButNeverReplacedUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "homework new --students 2 --topics weights,edges -k 3 -o hw", "")
	writeFile(t, "hw/sheets/sheet-s001.html", "with the instructor's own note")
	first := readHomework(t, "hw/homework.json").Students
	succeed(t, "homework new --students 3 -o hw", "")
	succeed(t, "homework new --students 4 --topics edges,weights -k 3 --force -o hw", "")
	now := readHomework(t, "hw/homework.json").Students
	isKept := fmt.Sprint(now[:2]) == fmt.Sprint(first) &&
		strings.Contains(readFile(t, "hw/sheets/sheet-s001.html"), "own note")
	if !isKept || len(glob(t, "hw/keys/*")) != 4 || !strings.Contains(now[3].Source, "k3") {
		t.Errorf("the students were %v, and are now %v", first, now)
	}
	fails(t, "homework new --students 4 -k 2 -o hw", "pass --force")
	succeed(t, "homework new --students 1 -k 2 --force -o hw", "")
	if sheets := glob(t, "hw/sheets/*"); len(sheets) != 1 || strings.Contains(readFile(t, sheets[0]), "own note") {
		t.Errorf("the sheets are now %v", sheets)
	}
	writeFile(t, "other/keys/key-s001.html", "mine")
	fails(t, "homework new --students 1 -o other", "key-s001.html exists")
	fails(t, "homework new pbmc --students 1 -o large", "at most 16 cells")
	fails(t, "homework new -o none", "--roster FILE or --students N")
	fails(t, "homework mark other x -o marks", "has no homework.json")
}

func TestHomeworkOnEachKindOfTable(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"points": "cell,x,y\n\"T, naive\",0,0\nT reg,1,2\nB-1,4,0\n<b>,8,1\nNK (a),9,4\n7,12,2\n",
		"edges":  "from,to,weight\nA,B,2\nB,C,1\nC,D,2\nA,D,1\nD,E,0.5\nE,F,4\n",
		"lists":  "N(A) = {B, C}\nN(B) = {A, C}\nN(C) = {A, D}\nN(D) = {C, E}\nN(E) = {D, C}\n",
	} {
		writeFile(t, name+".txt", text)
		succeed(t, fmt.Sprintf("homework new %s.txt --students 6 -o %[1]s", name), "")
		for _, s := range readHomework(t, name+"/homework.json").Students {
			var answers string
			for _, q := range s.Questions {
				succeed(t, shellquote.Join("check", s.Source, q.Ask+" = "+q.Expected), "")
				answers += fmt.Sprintf("%d. %s\n", q.Number, q.Expected)
			}
			writeFile(t, name+"/in/"+s.ID+".txt", answers)
		}
		succeed(t, fmt.Sprintf("homework mark %s %[1]s/in -o %[1]s/marks", name), "")
		for _, row := range records(t, readFile(t, name+"/marks/gradebook.csv"))[1:] {
			if row[2] != row[3] {
				t.Errorf("%s: the key's answers give %v", name, row)
			}
		}
	}
}

// scores returns each row's score and status from a gradebook.
func scores(t *testing.T, folder string) (got []string) {
	t.Helper()
	for _, row := range records(t, readFile(t, folder+"/gradebook.csv"))[1:] {
		got = append(got, row[2]+" "+row[4])
	}
	return got
}

func TestNobodyGetsZeroWhileAFileHasNoOwner(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "homework new --students 2 -o hw", "")
	answer := "1. " + readHomework(t, "hw/homework.json").Students[0].Questions[0].Expected
	writeFile(t, "in/answers.txt", answer)
	succeed(t, "homework mark hw in -o before", "")
	writeFile(t, "in/answers.txt", "ID: s001\n"+answer)
	succeed(t, "homework mark hw in -o after", "")
	if got := fmt.Sprint(scores(t, "before"), scores(t, "after")); got != "[ missing  missing] [1 marked 0 missing]" {
		t.Error(got)
	}
}

func TestEarlierMarksAmongTheSubmissionsAreSkipped(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "homework new --students 1 -o hw", "")
	writeFile(t, "in/s001.txt", "1. "+readHomework(t, "hw/homework.json").Students[0].Questions[0].Expected)
	succeed(t, "homework mark hw in -o in/old", "")
	succeed(t, "homework mark hw in -o in", "") // the marks may also lie beside the submissions
	paths := []string{"in"}
	if os.Symlink("in", "link") == nil {
		paths = append(paths, "link")
	}
	for _, path := range paths {
		succeed(t, "homework mark hw "+path+" -o new --force", "")
		matters := records(t, readFile(t, "new/needs-a-person.csv"))[1:]
		if got := fmt.Sprint(scores(t, "new"), matters); got != "[1 marked] []" {
			t.Errorf("%s gives %s", path, got)
		}
	}
}

func TestTheSameSettingsInAnotherOrderKeepTheSheets(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "homework new --students 1 --topics edges -k 3 --preset seurat -o hw", "")
	first := readHomework(t, "hw/homework.json").Students[0]
	succeed(t, "homework new --students 2 --preset seurat -k 3 --force -o hw", "")
	if now := readHomework(t, "hw/homework.json").Students[0]; fmt.Sprint(now) != fmt.Sprint(first) {
		t.Errorf("the sheet was %v, and is now %v", first, now)
	}
}
