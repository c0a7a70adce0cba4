package explain

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/distance"
	"snnlab/model/graph"
)

// samples returns workings that between them use every weight, rule, metric and algorithm.
func samples(t *testing.T) (workings []*model.Working) {
	for _, spec := range []string{
		"five-cell", "five-cell k=1", "five-cell prune=1/3", "five-cell prune=1/2", "five-cell edge=A-E=2 edge=A-B=0",
		"five-cell partition=A,E|B,C,D", "six-point", "six-point order=reverse resolution=4/3",
		"disconnected-cluster.csv input=weights",
	} {
		workings = append(workings, exampletest.Open(t, spec))
	}
	workings = append(workings, exampletest.Read(t, "from,to,weight\nA,A,2\nA,B,0.25\nB,C,1\nD,D,0", ""))
	for _, weight := range graph.Weights.All() {
		for _, rule := range graph.Rules.All() {
			settings := fmt.Sprintf("five-cell weight=%s symmetrize=%s self=%t", weight, rule, len(workings)%3 == 0)
			workings = append(workings, exampletest.Open(t, settings))
		}
	}
	for _, metric := range distance.Metrics.All() {
		table := "cell,x,y,z\nA,1,2,2\nB,-2,3,6\nC,0.5,0,4\nD,7,-1,1\nE,3,3,1"
		workings = append(workings, exampletest.Read(t, table, "metric="+metric.Name))
	}
	rng := rand.New(rand.NewPCG(4, 8))
	for _, algorithm := range cluster.Algorithms.All() {
		workings = append(workings, exampletest.Open(t, "six-point algorithm="+algorithm.Name))
		tooManyToDraw := exampletest.Points(rng, maxDrawn+2, 2, 50)
		workings = append(workings, exampletest.With(t, tooManyToDraw, "k=4 algorithm="+algorithm.Name))
	}
	for range 40 {
		workings = append(workings, exampletest.Random(t, rng, 8))
	}
	return workings
}

func open(t *testing.T, w *model.Working, place Place) Page {
	t.Helper()
	page, err := Open(t.Context(), View{Working: w, Place: place})
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// everyPage visits each pane of each step, with the cursor on each of its first rows and columns.
func everyPage(t *testing.T, w *model.Working, visit func(Page)) {
	const mostEntries, mostColumns = 30, 6
	for _, step := range Steps {
		for _, pane := range step.Panes(View{Working: w}) {
			first := open(t, w, step.Start().In(pane))
			visit(first)
			table, columns := first.Table, 1
			if table.IsMatrix {
				columns = min(table.Columns-1, mostColumns)
			}
			for entry := range min(table.Rows*columns, mostEntries) {
				visit(open(t, w, table.Select(entry/columns, entry%columns+1)))
			}
		}
	}
}

func describe(w *model.Working, page Page) string {
	return fmt.Sprintf("%s (%s), %s/%s at %d,%d row %d",
		w.Source.Name, Summary(w), page.Place.Step, page.Place.Pane, page.Place.A, page.Place.B, page.Place.Row)
}

func TestEveryPageIsWhole(t *testing.T) {
	t.Parallel()
	for _, w := range samples(t) {
		everyPage(t, w, func(page Page) {
			if headlines := len(page.Lines) - len(page.Lines.Without(prose.Headline)); headlines != 1 {
				t.Fatalf("%s has %d headlines: %q", describe(w, page), headlines, page.Lines.Strings())
			}
			texts := slices.Concat(page.Lines.Strings(), page.Table.Notes.Strings())
			for column := range page.Table.Columns * min(page.Table.Rows, 1) {
				texts = append(texts, page.Table.Entry(page.Table.Row, column).String())
			}
			text := strings.Join(texts, "\n")
			for _, fault := range []string{"%!", "NaN", "Inf", "<nil>"} {
				if strings.Contains(text, fault) {
					t.Fatalf("%s shows %s:\n%s", describe(w, page), fault, text)
				}
			}
		})
	}
}

// The g key explains the page's Terms, so they must hold each word of the glossary that it shows.
func TestAPageKnowsTheTermsThatItShows(t *testing.T) {
	t.Parallel()
	// These also have an everyday meaning, and k is also a node's strength.
	twoMeanings := []string{"best", "share", "tie", "ties", "k"}
	missing := map[string]string{}
	for _, w := range samples(t) {
		everyPage(t, w, func(page Page) {
			known := append(page.Terms(), SummaryTerms(w)...)
			for _, line := range slices.Concat(page.Lines, page.Table.Notes) {
				for word, term := range glossary.Words(unmarkedWords(line)) {
					if term != nil && !slices.Contains(known, term) && !slices.Contains(twoMeanings, word) {
						missing[fmt.Sprint(word, " on ", page.Place.Step, "/", page.Place.Pane)] = line.String()
					}
				}
			}
		})
	}
	for word, line := range missing {
		t.Errorf("%s is not marked as a term in: %s", word, line)
	}
}

func unmarkedWords(line prose.Line) (words string) {
	for _, span := range line.Text {
		if span.Kind == prose.TextSpan {
			words += span.Text + " "
		}
	}
	return words
}

func TestOpeningAPageAtItsOwnPlaceGivesTheSamePage(t *testing.T) {
	t.Parallel()
	for _, w := range samples(t)[:10] {
		everyPage(t, w, func(page Page) {
			again := open(t, w, page.Place)
			isSamePlace := again.Place == page.Place && again.Table.Row == page.Table.Row
			looksTheSame := reflect.DeepEqual(again.Picture, page.Picture) && slices.Equal(shown(again), shown(page))
			if !isSamePlace || !looksTheSame {
				t.Fatalf("%s became %s", describe(w, page), describe(w, again))
			}
		})
	}
}

// A page that reads a stage which its step does not declare would change as other steps are opened.
func TestAPageNeedsOnlyTheStagesThatItsStepDeclares(t *testing.T) {
	const spec = "six-point order=reverse"
	thorough := exampletest.Open(t, spec)
	everyPage(t, thorough, func(Page) {})
	for _, step := range Steps {
		for _, pane := range step.Panes(View{Working: thorough}) {
			place := step.Start().In(pane).AtLastRow()
			got, want := open(t, exampletest.Open(t, spec), place), open(t, thorough, place)
			if !slices.Equal(shown(got), shown(want)) {
				t.Errorf("%s/%s alone shows\n%q\nbut after the other steps\n%q", step, pane, shown(got), shown(want))
			}
		}
	}
}

func shown(page Page) []string { return slices.Concat(page.Table.Notes, page.Lines).Strings() }

func TestOpenReportsThatItWasStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	view := View{Working: exampletest.Open(t, "pbmc"), Place: Louvain.Start()}
	if _, err := Open(ctx, view); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, isReady := OpenNow(view); isReady {
		t.Error("the page is ready although its work was stopped")
	}
}

func TestAHiddenPageGivesNoWeightAway(t *testing.T) {
	page, err := Open(t.Context(), View{Working: exampletest.Open(t, "five-cell"), Place: Weights.Start(), Hide: true})
	if err != nil {
		t.Fatal(err)
	}
	texts := append(shown(page), page.Picture.Describe())
	for entry := range page.Table.Rows * page.Table.Columns {
		texts = append(texts, page.Table.Entry(entry/page.Table.Columns, entry%page.Table.Columns).String())
	}
	if text := strings.Join(texts, " "); strings.ContainsAny(text, "/{") || !strings.Contains(text, "A–B ? ? ?") {
		t.Error(text)
	}
}
