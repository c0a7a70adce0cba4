package report

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// format writes a working.
type format func(context.Context, io.Writer, *model.Working) error

func explanation(w *model.Working) Explanation {
	return Explanation{View: explain.View{Working: w, Place: explain.Start(w.Source)}, Steps: explain.Steps}
}

func asText(ctx context.Context, out io.Writer, w *model.Working) error {
	return explanation(w).Text(ctx, out)
}

func asMarkdown(ctx context.Context, out io.Writer, w *model.Working) error {
	return explanation(w).Markdown(ctx, out)
}

func asJSON(ctx context.Context, out io.Writer, w *model.Working) error {
	return JSON(ctx, out, w, nil, false)
}

func (f format) of(t *testing.T, w *model.Working) string {
	t.Helper()
	var out strings.Builder
	if err := f(t.Context(), &out, w); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// webPage holds the text of each element of a page, under the element's name.
type webPage map[string][]string

// readHTML fails unless each element is closed in order and is one of those allowed.
func readHTML(t *testing.T, text, allowed string) webPage {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(text))
	page := webPage{}
	var open []*strings.Builder
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return page
		}
		if err != nil {
			t.Fatalf("%v:\n%s", err, text)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains(strings.Fields(allowed), token.Name.Local) {
				t.Fatalf("text became <%s>:\n%s", token.Name.Local, text)
			}
			open = append(open, &strings.Builder{})
		case xml.CharData:
			for _, content := range open {
				content.Write(token)
			}
		case xml.EndElement:
			last := len(open) - 1
			page[token.Name.Local] = append(page[token.Name.Local], open[last].String())
			open = open[:last]
		}
	}
}

const documentElements = "h1 h2 h3 p pre code table thead tbody tr th td"

func readMarkdown(t *testing.T, text, allowed string) webPage {
	t.Helper()
	var page bytes.Buffer
	// Like GitHub, this renderer passes HTML on and makes links of addresses.
	tree := parser.New(parser.WithExtensions(extension.NewGFMParser())).Parse([]byte(text))
	renderer := html.New(html.WithExtensions(extension.NewGFMHTMLRenderer()), html.WithUnsafe(), html.WithXHTML())
	if err := renderer.Render(&page, []byte(text), tree); err != nil {
		t.Fatal(err)
	}
	return readHTML(t, page.String(), allowed)
}

func (p webPage) expect(t *testing.T, element string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !slices.Contains(p[element], text) {
			t.Errorf("no <%s> holds %q", element, text)
		}
	}
}

func expectIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func TestTextAndMarkdownHoldEveryStepAndName(t *testing.T) {
	var headings []string
	for _, step := range explain.Steps {
		headings = append(headings, strconv.Itoa(step.Number)+". "+step.Title())
	}
	onEverySetting(t, func(t *testing.T, r *model.Result) {
		text := format(asText).of(t, r.Working)
		expectIn(t, text, slices.Concat(headings, oddNames)...)
		expectIn(t, text, r.Settings.Weight.Name, r.Settings.Rule.Name)
		if strings.Contains(text, "%!") || strings.Contains(text, "NaN") {
			t.Errorf("a value was not written:\n%s", text)
		}
		page := readMarkdown(t, format(asMarkdown).of(t, r.Working), documentElements)
		page.expect(t, "h1", r.Source.Name)
		page.expect(t, "h2", headings...)
		page.expect(t, "td", oddNames...)
	})
}

func TestTextAndMarkdownHoldTheWorkedValues(t *testing.T) {
	for spec, values := range map[string][]string{
		"five-cell": {"1/3", "4/3", "7/32", "8/15"}, // a weight, m, the best Q and the first change of partition
		"six-point": {"0.48", "10/3", "40/9"},       // the best Q and the last two changes
	} {
		w := exampletest.Open(t, spec)
		expectIn(t, format(asText).of(t, w), values...)
		expectIn(t, format(asMarkdown).of(t, w), values...)
	}
}

func TestASCIITextHoldsOnlyASCII(t *testing.T) {
	for _, weight := range model.WeightOption.Choices {
		e := explanation(exampletest.Open(t, "six-point weight="+weight))
		e.ASCII = true
		var out strings.Builder
		if err := e.Text(t.Context(), &out); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Errorf("%s: %q", weight, line)
			}
		}
	}
}

func TestEveryPartOfADocumentKeepsMarkupAsText(t *testing.T) {
	blocks := []string{"# a", "- a", "+ a", "1. a", "1) a", "> a", "---", "~~~"}
	links := []string{"www.example.org", "https://example.org", "a@example.org"}
	for _, text := range slices.Concat(oddNames, blocks, links) {
		write := func(d document) {
			d.heading(2, text)
			d.paragraph(text)
			names := explain.NewNames(&model.Source{Cells: []string{text}}, true)
			d.table(names.Matrix(func(int, int) explain.Entry { return explain.Entry{Text: text} }))
			d.arithmetic(prose.Lines{prose.Sentence.Of(prose.Words(text))})
		}
		var markdown, web strings.Builder
		write(markdownDocument{printer: &printer{out: &markdown}})
		write(htmlDocument{&printer{out: &web}})
		for _, page := range []webPage{
			readMarkdown(t, markdown.String(), documentElements),
			readHTML(t, web.String(), documentElements),
		} {
			for _, element := range []string{"h2", "p", "th", "td"} {
				page.expect(t, element, text)
			}
			expectIn(t, strings.Join(page["pre"], ""), text)
		}
	}
}

// workingJSON spells the fields out again, so that renaming one fails a test.
type workingJSON struct {
	Cells     []string
	Settings  struct{ Weight, Symmetrize, Metric, Algorithm string }
	Neighbors map[string][]string
	Edges     []struct {
		A, B, Exact string
		Weight      float64
		Kept        bool
	}
	Modularity struct {
		M, Q  float64
		Exact string
	}
	Best struct{ Count int }
	Map  []struct {
		From string `json:"from_exact"`
	} `json:"resolution_map"`
}

func readJSON(t *testing.T, w *model.Working) (got workingJSON) {
	t.Helper()
	if err := json.Unmarshal([]byte(format(asJSON).of(t, w)), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestJSONHoldsTheFiveCellExample(t *testing.T) {
	got := readJSON(t, exampletest.Open(t, "five-cell"))
	var edges, starts []string
	for _, e := range got.Edges {
		edges = append(edges, e.A+e.B+" "+e.Exact+" "+strconv.FormatBool(e.Kept))
	}
	for _, r := range got.Map {
		starts = append(starts, r.From)
	}
	for _, test := range [][2]string{
		{strings.Join(got.Neighbors["C"], ""), "DA"},
		{strings.Join(edges, ", "), "AB 1/3 true, AC 0 false, BC 1/3 true, CD 0 false, CE 1/3 true, DE 1/3 true"},
		{got.Modularity.Exact, "7/32"},
		{strconv.Itoa(got.Best.Count), "2"},
		{strings.Join(starts, " "), "0 8/15 4/3 4"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestJSONHoldsTheNamesSettingsAndGraph(t *testing.T) {
	onEverySetting(t, func(t *testing.T, r *model.Result) {
		got := readJSON(t, r.Working)
		if !slices.Equal(got.Cells, oddNames) || len(got.Neighbors) != r.Len() {
			t.Errorf("the cells are %q, and %d have lists", got.Cells, len(got.Neighbors))
		}
		want := got.Settings
		want.Weight, want.Symmetrize = r.Settings.Weight.Name, r.Settings.Rule.Name
		want.Metric, want.Algorithm = r.Settings.Metric.Name, r.Settings.Algorithm.Name
		if got.Settings != want {
			t.Errorf("the settings are %+v, want %+v", got.Settings, want)
		}
		m := 0.0
		for _, e := range got.Edges {
			if e.Kept {
				m += e.Weight
			}
		}
		if math.Abs(got.Modularity.M-m) > 1e-9 || math.Abs(got.Modularity.Q-r.Score.Q.Float()) > 1e-9 {
			t.Errorf("the score is %+v, want m = %v and Q = %v", got.Modularity, m, r.Score.Q.Float())
		}
	})
}

func readCSV(t *testing.T, f format, w *model.Working) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(f.of(t, w))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestCSVHoldsTheSixPointExample(t *testing.T) {
	w := exampletest.Open(t, "six-point")
	for _, test := range []struct {
		format
		want string
	}{
		{Edges, "from,to,weight 1,2,1 1,3,1 2,3,1 4,5,0.5 4,6,0.5 5,6,1 "},
		{Clusters, "cell,cluster 1,1 2,1 3,1 4,2 5,2 6,2 "},
		{Matrix, "weights,1,2,3,4,5,6 1,0,1,1,0,0,0 2,1,0,1,0,0,0 3,1,1,0,0,0,0 " +
			"4,0,0,0,0,0.5,0.5 5,0,0,0,0.5,0,1 6,0,0,0,0.5,1,0 "},
	} {
		if got := strings.ReplaceAll(test.of(t, w), "\n", " "); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestCSVHoldsTheGraphAndNoFormula(t *testing.T) {
	names := slices.Clone(oddNames)
	names[slices.Index(names, "=1+1")] = "'=1+1"
	onEverySetting(t, func(t *testing.T, r *model.Result) {
		matrix := readCSV(t, Matrix, r.Working)
		clusters := readCSV(t, Clusters, r.Working)[1:]
		for i, name := range names {
			want := []string{name, r.Found.Names[r.Clusters[i]]}
			if matrix[0][i+1] != name || matrix[i+1][0] != name || !slices.Equal(clusters[i], want) {
				t.Fatalf("%q is not in its place in %q and %q", want, matrix, clusters)
			}
		}
		edges := readCSV(t, Edges, r.Working)[1:]
		if len(edges) != r.Graph.EdgeCount() {
			t.Errorf("%d edges, want %d", len(edges), r.Graph.EdgeCount())
		}
		for _, e := range edges {
			a, b := slices.Index(names, e[0]), slices.Index(names, e[1])
			if a < 0 || b < 0 || matrix[a+1][b+1] != e[2] || matrix[b+1][a+1] != e[2] {
				t.Fatalf("%q is not in the matrix", e)
			}
			want := r.Graph.Weight(a, b).Float()
			if got, err := strconv.ParseFloat(e[2], 64); err != nil || math.Abs(got-want) > 1e-12*want {
				t.Errorf("%q, want a weight of %v", e, want)
			}
		}
	})
}

var errFull = errors.New("the disk is full")

// smallDisk fails once it has taken that many bytes.
type smallDisk struct{ room int }

func (d *smallDisk) Write(data []byte) (int, error) {
	if len(data) > d.room {
		return 0, errFull
	}
	d.room -= len(data)
	return len(data), nil
}

func TestAFailedWriteIsReported(t *testing.T) {
	w := exampletest.Open(t, "six-point")
	for i, f := range []format{asText, asMarkdown, asJSON, Edges, Matrix, Clusters, R.Script} {
		size := len(f.of(t, w))
		for _, room := range []int{0, size / 2, size - 1} {
			if err := f(t.Context(), &smallDisk{room}, w); !errors.Is(err, errFull) {
				t.Errorf("format %d, with room for %d of %d bytes: %v", i, room, size, err)
			}
		}
	}
}
