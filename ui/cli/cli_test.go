package cli_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/kballard/go-shellquote"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/progress"
	"snnlab/ui/cli"
)

type result struct {
	out, err string
	status   int
}

// run runs a command line, as a shell would split it, with that standard input.
func run(tb testing.TB, line, input string) result {
	tb.Helper()
	arguments, err := shellquote.Split(line)
	if err != nil {
		tb.Fatal(err)
	}
	var out, messages bytes.Buffer
	env := cli.Env{In: strings.NewReader(input), Out: &out, Err: &messages, Store: progress.In(tb.TempDir())}
	status := cli.Run(tb.Context(), env, arguments)
	return result{out.String(), messages.String(), status}
}

func succeed(tb testing.TB, line, input string) string {
	tb.Helper()
	r := run(tb, line, input)
	if r.status != 0 {
		tb.Fatalf("snnlab %s: status %d\n%s%s", line, r.status, r.out, r.err)
	}
	return r.out
}

func records(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func repository(parts ...string) string { return shellquote.Join(exampletest.Path(parts...)) }

func TestTranscripts(t *testing.T) {
	for name, line := range map[string]string{
		"text":     "explain five-cell",
		"markdown": "explain six-point --format markdown --step weights",
		"json":     "explain five-cell --format json",
		"no-edges": "explain five-cell -k 1 --format json",
		"check":    "check five-cell 'w(A,B) = 1' 'm = 1.32' --format json",
	} {
		t.Run(name, func(t *testing.T) {
			out := run(t, line, "").out
			golden.RequireEqual(t, out)
			if strings.Contains(line, "json") && !json.Valid([]byte(out)) {
				t.Error("that is not JSON")
			}
		})
	}
}

func TestTheGraphsOfThePackages(t *testing.T) {
	var graphs []struct {
		Data, Flags, Call string
		Tolerance         float64
		Edges             [][3]any
	}
	data := readFile(t, exampletest.Path("testdata", "graphs.json"))
	if err := json.Unmarshal([]byte(data), &graphs); err != nil || len(graphs) != 45 {
		t.Fatal(len(graphs), err)
	}
	for _, g := range graphs {
		path := repository("lessons", "examples", g.Data)
		if g.Data == "pbmc40.csv" {
			path = repository("testdata", g.Data)
		}
		ours := map[[2]string]float64{}
		for _, row := range records(t, succeed(t, "export edges "+path+" "+g.Flags, ""))[1:] {
			weight, err := strconv.ParseFloat(row[2], 64)
			if err != nil {
				t.Fatal(err)
			}
			ours[[2]string{row[0], row[1]}] = weight
		}
		if len(ours) != len(g.Edges) {
			t.Errorf("%s on %s: %d edges, want %d", g.Call, g.Data, len(ours), len(g.Edges))
		}
		for _, e := range g.Edges {
			got := ours[[2]string{e[0].(string), e[1].(string)}]
			if got == 0 || math.Abs(got-e[2].(float64)) > g.Tolerance {
				t.Errorf("%s on %s: %v weighs %v here", g.Call, g.Data, e, got)
			}
		}
	}
}

func TestBadUseGetsOneMessageAndStatus2(t *testing.T) {
	const seuratNeeds = "Seurat needs --symmetrize=shared (not union) and --self=true (not false)"
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"":                                      "snnlab explain five-cell",
		"six-point":                             "snnlab explain six-point",
		"--pin k=3":                             "need a source",
		"--pane matrix":                         "need a source",
		"lesson ties":                           "--plain",
		"explian":                               "no file, example or command",
		"explain":                               "something is missing",
		"explain .":                             "is a folder",
		"explain five-cell --colour":            "see snnlab explain --help",
		"explain five-cell -k 5":                "k runs from 1 to 4",
		"explain five-cell -k two":              "not a whole number",
		"explain five-cell --weight best":       "jaccard, count",
		"explain five-cell --resolution -1":     "from 0 to",
		"explain five-cell --prune NaN":         "not a number",
		"explain five-cell --partition 'A,B|C'": "D is in no cluster",
		"explain five-cell --partition 'AB|BCDE'": "B is listed twice",
		"explain five-cell --edge A-Z=1":          `no cell is named "Z"`,
		"explain five-cell --step 9":              "distances, neighbors",
		"explain five-cell --select Z":            `no cell is named "Z"`,
		"explain five-cell --format xml":          "text, markdown, json",
		"explain six-point --dims 3":              "dims runs from 1 to 2",
		"explain ws1-112233-aa":                   "mistyped",
		"check five-cell":                         "nothing to check",
		"check five-cell 'Q({A,B}) = 1'":          "C is in no cluster",
		"check five-cell --answers nowhere":       "check the path",
		"export nodes five-cell":                  "edges, matrix",
		"export table five-cell -o t.XLSX":        "end its name in .csv",
		"export r five-cell":                      seuratNeeds,
		"export python pbmc":                      "export r can build it",
		"export edges five-cell -o nowhere/x.csv": "nowhere",
		"practice juggling":                       "neighbors, edges",
		"worksheet":                               "-o DIR",
		"worksheet -o sheets -k 5 --topics edges": "no small table",
		"lesson nothing":                          "the lessons are why, five-cell",
	} {
		r := run(t, line, "")
		isOneMessage := r.out == "" && strings.Count(r.err, "\n") == 1
		if r.status != 2 || !isOneMessage || !strings.Contains(r.err, want) {
			t.Errorf("snnlab %s: %+v, want %q", line, r, want)
		}
	}
}

func TestCellsWithNoEdgeStayInTheExports(t *testing.T) {
	source := repository("testdata", "cases", "outlier.csv") + " --preset seurat -k 2 --prune 0.6 --algorithm louvain"
	if got := succeed(t, "export clusters "+source, ""); got != "cell,cluster\nA,1\nB,1\nC,1\nD,2\nE,3\n" {
		t.Error(got)
	}
	if got := succeed(t, "export matrix "+source, ""); !strings.HasSuffix(got, "D,0,0,0,0,0\nE,0,0,0,0,0\n") {
		t.Error(got)
	}
	if r := run(t, "export edges "+source, ""); !strings.Contains(r.err, "no row, for D and E") {
		t.Error(r)
	}
}

func TestATableWithTwoReadingsGivesTheFlagsOfEach(t *testing.T) {
	const pairs = "1 2\n1 3\n2 3\n3 4\n"
	r := run(t, "export edges -", pairs)
	for _, want := range []string{"point, pass --input coordinates\n", "edge (most likely), pass --input weights\n"} {
		if r.status != 2 || r.out != "" || !strings.Contains(r.err, want) {
			t.Errorf("status %d, and no %q in:\n%s", r.status, want, r.err)
		}
	}
	succeed(t, "check - --input weights 'm = 4'", pairs)
	succeed(t, "check - --skip-missing --columns x --columns y --names 1 'd(7,9) = 5'", "n,x,y\n7,0,0\n8,,1\n9,3,4\n")
}

func TestAnExportedMatrixGivesTheSameQ(t *testing.T) {
	matrix := succeed(t, "export matrix "+repository("testdata", "cases", "self-loop.csv"), "")
	succeed(t, "check - --input weights 'm = 5' 'Q({A,B},{C,D}) = 3/10'", matrix)
}

func TestNoFileIsReplacedUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct{ line, taken, forced string }{
		{"export edges five-cell -o out.csv", "out.csv", "out.csv"},
		{"worksheet --seed 1 -o .", "key-1.html", "sheets"},
	} {
		if err := os.WriteFile(test.taken, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		r := run(t, test.line, "")
		wroteNothing := readFile(t, test.taken) == "mine" && glob(t, "sheet-*") == nil
		if r.status != 2 || !wroteNothing || !strings.Contains(r.err, "--force") {
			t.Errorf("%s: %+v", test.line, r)
		}
		succeed(t, test.line+" --force -o "+test.forced, "")
	}
}

type failing struct{ error }

func (f failing) Write([]byte) (int, error) { return 0, f.error }

func TestAFullDiskIsReportedAndAClosedPipeIsNot(t *testing.T) {
	for failure, want := range map[error]int{syscall.ENOSPC: 2, syscall.EPIPE: 0} {
		for _, line := range []string{
			"explain five-cell", "explain pbmc --format json", "export edges six-point",
			"check six-point m=5", "lesson",
		} {
			var messages bytes.Buffer
			env := cli.Env{Out: failing{failure}, Err: &messages, Store: progress.In(t.TempDir())}
			status := cli.Run(t.Context(), env, strings.Fields(line))
			if status != want || (messages.Len() > 0) != (want == 2) {
				t.Errorf("%s on %v: status %d, %q", line, failure, status, &messages)
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const table = "cell,x,y\n=1+1,0,0\n<b>,1,2\na|b,3,1\n\x1b[2J,7,7\n\"\"\"); system(\"\"x\",9,6\n*[y](z)*,8,9\n"
	output := func(line string) string {
		out := succeed(t, line, table)
		if strings.Contains(out, "\x1b") {
			t.Errorf("%s passes an escape code on", line)
		}
		return out
	}
	output("explain -")
	output("check - 'w(=1+1,<b>) = 1/3' 'N(#4) = #5,#6'")
	for _, kind := range []string{"edges", "matrix", "clusters", "table"} {
		if slices.Contains(slices.Concat(records(t, output("export "+kind+" -"))...), "=1+1") {
			t.Errorf("export %s holds a formula", kind)
		}
	}
	for _, line := range []string{"export r - --preset seurat", "export python - --preset scanpy"} {
		script := output(line)
		isQuoted := strings.Contains(script, `"\"); system(\"x"`)
		if !isQuoted || strings.Count(script, "system(") != 1 {
			t.Errorf("%s does not quote a name:\n%s", line, script)
		}
	}
	var page bytes.Buffer
	source := []byte(output("explain - --format markdown"))
	tree := parser.New(parser.WithExtensions(extension.NewGFMParser())).Parse(source)
	renderer := html.New(html.WithExtensions(extension.NewGFMHTMLRenderer()), html.WithUnsafe())
	if err := renderer.Render(&page, source, tree); err != nil {
		t.Fatal(err)
	}
	text := page.String()
	hasMarkup := strings.Contains(text, "<b>") || strings.Contains(text, "<a ") || strings.Contains(text, "<em>")
	if hasMarkup || !strings.Contains(text, "<td>a|b</td>") {
		t.Errorf("a name became markup:\n%s", text)
	}
	for step := 1; step <= 8; step++ {
		figure := output(fmt.Sprint("export figure - --step ", step))
		if slices.Contains(elements(t, figure), "b") {
			t.Errorf("a name became markup in figure %d", step)
		}
	}
}

// elements returns the name of each element of a well-formed XML document.
func elements(t *testing.T, document string) (names []string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(document))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return names
		}
		if err != nil {
			t.Fatalf("%v:\n%s", err, document)
		}
		if element, isStart := token.(xml.StartElement); isStart {
			names = append(names, element.Name.Local)
		}
	}
}

func TestAPlainLessonGoesLineByLine(t *testing.T) {
	out := succeed(t, "lesson ties --plain", "\nD\nhint\nC\n"+strings.Repeat("\n", 10)+"2\n"+strings.Repeat("\n", 8))
	for _, want := range []string{
		"Not D.", "Hint 1 of 1", "Right: {C}", "Right: 2 is a value that works", "That is the end",
	} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in:\n%s", want, out)
		}
	}
	if strings.ContainsFunc(out, func(r rune) bool { return r == '\x1b' || r >= '─' && r <= '⣿' }) {
		t.Errorf("it draws:\n%s", out)
	}
}
