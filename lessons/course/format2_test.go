package course_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/examples/exampletest"
)

func firstScreen(t *testing.T, source, keys string) *course.Screen {
	t.Helper()
	text := "format: 2\ntitle: Mine\nsource: " + source + "\nscreens:\n  - title: One\n    " + keys + "\n"
	lesson, err := course.Open(t.Context(), writeLesson(t, text))
	if err != nil {
		t.Fatal(err)
	}
	screen, _ := lesson.Screen(t.Context(), 0)
	return screen
}

// The six-point values are those of docs/mathematics.md. The means were worked out from the counts in Python.
func TestTheFactsOfFormat2(t *testing.T) {
	for _, c := range []struct{ source, fact, want string }{
		{"six-point", "inside with partition=1,2|3,4,5,6", "0.6"},
		{"six-point", "expected", "0.52"},
		{"six-point", "calc(([tot({4,5,6})] / [2m])^2)", "4/25"},
		{"six-point", "value(6,y)", "0.6"},
		{"six-point", "rank(4,3)", "2"},
		{"six-point", "rank(4,4)", "0"},
		{"six-point", "set(4)", "{3, 4, 5}"},
		{"five-cell", "set(C)", "{A, D}"},
		{"five-cell", "|ties|", "0"},
		{"six-point", "within(0.35)", "{1,2,3} {4,5} {6}"},
		{"six-point", "groups with partition=1|2,3,4,5,6", "{1} {2,3,4,5,6}"},
		{"pbmc", "mean(PRSS57,CD34+) with partition=labels:3", "1.896"},
		{"pbmc", "size(PRSS57) with partition=labels", "13"},
	} {
		if got := firstScreen(t, c.source, `say: "{{`+c.fact+`}}"`).Text.String(); got != c.want {
			t.Errorf("%s is %s, want %s", c.fact, got, c.want)
		}
	}
}

func TestAScreenCanHaveATableOfItsOwn(t *testing.T) {
	screen := firstScreen(t, "five-cell", `say: Look.
    rows: [[k, edges, rule], [1, "{{|edges| with k=1}}", either], [4, "{{|edges| with k=4}}", either]]`)
	table := screen.Rows
	// All 10 pairs of five cells are candidates at k = 4, so that entry has the full shade.
	if last := table.Entry(1, 1); table.Rows != 2 || last.Text != "10" || last.Value != 1 {
		t.Errorf("the table has %d rows, and ends with %+v", table.Rows, last)
	}
	if !table.Column(1).Numeric || table.Column(2).Numeric || screen.Show != course.ShowText {
		t.Errorf("the columns are %+v and %+v", table.Column(1), table.Column(2))
	}
	for rows, want := range map[string]string{
		"[[a, b], [1]]":               "one entry for each heading",
		"[[], []]":                    "one entry for each heading",
		"[[a]]":                       "a row of headings",
		"[[a], [1]]\n    show: table": "takes the place of the step's table",
	} {
		text := "format: 2\ntitle: Mine\nsource: five-cell\nscreens:\n  - title: One\n    say: A.\n    rows: " + rows
		if _, err := course.Open(t.Context(), writeLesson(t, text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", rows, err, want)
		}
	}
}

// At k = 1 the five cells fall into AB and CDE, and at k = 4 every cell lists all the others.
func TestEachPanelHasItsOwnSettings(t *testing.T) {
	screen := firstScreen(t, "five-cell", `say: Look.
    step: modularity
    set: {weight: binary}
    panels: [{name: "k = {{k}}", set: {k: 1}}, {name: "k = {{k}}", set: {k: 4}}]`)
	for at, want := range []struct {
		name            string
		clusters, edges int
	}{{"k = 1", 2, 3}, {"k = 4", 1, 10}} {
		got := screen.Panels[at]
		if got.Name != want.name || len(got.Picture.Groups) != want.clusters || len(got.Picture.Edges) != want.edges {
			t.Errorf("panel %d is %+v, want %+v", at+1, got, want)
		}
	}
	if k := screen.Working.Settings.K; k != 2 {
		t.Errorf("a panel has changed the screen's k to %d", k)
	}
	for panels, want := range map[string]string{
		"[]":                                     "2 to 4 panels",
		"[{name: A}]":                            "2 to 4 panels",
		"[{name: A}, {}]":                        "needs a name",
		"[{name: A}, {name: B, sample: 21}]":     "from 1 to 20",
		"[{name: A}, {name: B, set: {k: 9}}]":    "k runs from 1 to 4",
		"[{name: A}, {name: B}]\n    show: text": "take the place of the step",
	} {
		text := "format: 2\ntitle: Mine\nsource: five-cell\nscreens:\n  - title: One\n    say: A.\n    panels: " +
			panels
		if _, err := course.Open(t.Context(), writeLesson(t, text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", panels, err, want)
		}
	}
}

func TestAClusterKeepsItsColourInASample(t *testing.T) {
	panels := firstScreen(t, "pbmc", `say: Look.
    step: modularity
    set: {dims: 10}
    panels: [{name: All}, {name: Sample, sample: 3}]`).Panels
	all, sample := panels[0].Picture.Nodes, panels[1].Picture.Nodes
	alike := 0
	for _, node := range sample {
		if node.At == all[node.Cell].At && node.Group == all[node.Cell].Group {
			alike++
		}
	}
	if len(sample) != 560 || alike < 500 {
		t.Errorf("%d of the sample's %d cells keep their place and colour", alike, len(sample))
	}
}

// w(A,B) is 1/3, and the two lists share 1 cell.
func TestAnExpectedMistakeGetsTheAuthorsWords(t *testing.T) {
	question := firstScreen(t, "five-cell", `ask:
      prompt: Weigh it.
      answer: w(A,B)
      mistakes: [{answer: "|shared(A,B)|", why: Now divide.}]`).Task.Question
	for reply, want := range map[string]bool{"1": true, "1/3": false, "7": false} {
		j, err := question.Judge(t.Context(), reply)
		if got := j.Remarks.Joined(" ").String(); err != nil || (got == "Now divide.") != want {
			t.Errorf("%s gets %q, %v", reply, got, err)
		}
	}
}

func TestAClusterWithNoValuesIsNeverTheHighest(t *testing.T) {
	text := `format: 2
title: Mine
table: |
  cell,x,gene
  A,0,
  B,1,
  C,10,-2
  D,11,-4
columns: x
screens:
  - title: One
    set: {k: 1, weight: binary}
    say: "{{highest(gene)}}"`
	lesson, err := course.Open(t.Context(), writeLesson(t, text))
	if err != nil {
		t.Fatal(err)
	}
	if screen, _ := lesson.Screen(t.Context(), 0); screen.Text.String() != "2" {
		t.Errorf("the highest mean is in cluster %s, want 2", screen.Text)
	}
}

func judge(t *testing.T, task *course.Task, reply string) string {
	t.Helper()
	judgement, err := task.Question.Judge(t.Context(), reply)
	switch {
	case err != nil:
		return "unread: " + err.Error()
	case judgement.Right:
		return "right " + judgement.Remarks.Joined(" ").String()
	}
	return "wrong " + judgement.Remarks.Joined(" ").String()
}

// On six points, the best partition has four clusters from γ = 5/2 to 10/3.
func TestAChosenSettingIsJudgedByWhatItDoes(t *testing.T) {
	task := firstScreen(t, "six-point", `ask: {prompt: Which, choose: resolution, set: {resolution: 3}, `+
		`until: ["|clusters| = 4"], otherwise: "It gives {{|clusters|}}."}`).Task
	for reply, want := range map[string]string{
		"2.6": "right", "γ = 3.2": "right", "13/4": "right", "2": "wrong It gives 2.", "-1": "unread", "many": "unread",
	} {
		if got := judge(t, task, reply); !strings.HasPrefix(got, want) {
			t.Errorf("%s is %q, want %q", reply, got, want)
		}
	}
}

// The moves were worked out by hand. Point 1 gains 3/25 with either 2 or 3, and 4 first joins 5, which then leaves.
func TestARunAsksForEveryMoveThatHasAChoice(t *testing.T) {
	parts := firstScreen(t, "six-point", "say: Go\n    run: {helped: 1}").Then
	var answers []string
	for _, part := range parts[:len(parts)-1] {
		answer, _, _ := strings.Cut(part.Task.Answer.String(), ", with")
		answers = append(answers, answer)
	}
	want := []string{
		"1 joins {2}", "2 stays.", "3 joins {1,2}", "4 joins {5}", "5 joins {6}", "6 stays.", "4 joins {5,6}",
		"s(123) = 6",
	}
	if !slices.Equal(answers, want) || !strings.Contains(parts[len(parts)-1].Text.String(), "{1,2,3} {4,5,6}") {
		t.Errorf("the answers are %q", answers)
	}
	if !strings.Contains(parts[0].Text.String(), "3/25") || strings.Contains(parts[1].Text.String(), "3/25") {
		t.Error("only the first visit should have its gains worked out")
	}
	// Counting the loop once gives 3. So would a mistake in the weights, but those are on the screen.
	if got := judge(t, parts[7].Task, "3"); !strings.HasPrefix(got, "wrong") || strings.Contains(got, "union") {
		t.Errorf("a strength of 3 is %q", got)
	}
	for _, c := range []struct {
		visit       int
		reply, want string
	}{
		{0, "2", "right"}, {0, "joins 3", "right Joining {2} has the same gain"},
		{0, "stay", "wrong"}, {0, "5", "unread"},
		{1, "stays", "right"}, {1, "1", "right"}, {1, "3", "wrong"}, {2, "{1,2}", "right"}, {4, "4", "wrong"},
	} {
		if got := judge(t, parts[c.visit].Task, c.reply); !strings.HasPrefix(got, c.want) {
			t.Errorf("visit %d: %s is %q, want %q", c.visit+1, c.reply, got, c.want)
		}
	}
}

func TestARunsHintHasTheResolutionWhereItMatters(t *testing.T) {
	for gamma, want := range map[string]string{"1": "(link − s ×", "2": "(link − γ × s ×"} {
		visit := firstScreen(t, "six-point", "run: {}\n    set: {resolution: "+gamma+"}").Then[0]
		if hint := visit.Task.Hints[0].String(); !strings.Contains(hint, want) {
			t.Errorf("at γ = %s the hint is %q", gamma, hint)
		}
	}
}

func TestVerifyFindsAMoveThatIsMadeBeforeItIsAskedFor(t *testing.T) {
	const text = `format: 2
title: Mine
source: six-point
screens:
  - title: One
    set: {partition: "1,2|3|4|5|6"}
    ask:
      prompt: What is the gain?
      answer: dQ(3 -> {1,2})
      set: {partition: "1,2,3|4|5|6"}
`
	_, mistakes := course.Verify(t.Context(), writeLesson(t, text))
	if !strings.Contains(fmt.Sprint(mistakes), "after the question's set has moved cells") {
		t.Errorf("the mistakes are %v", mistakes)
	}
}

func TestVerifyReportsEveryMistakeAtOnce(t *testing.T) {
	const text = `format: 2
title: Mine
source: five-cell
after: why
screens:
  - title: One
    say: "{{nonsense}} and {{w(A,Z)}}"
    claims: ["m = 9", "k = 2", "Q = 9"]
  - title: Two
    sya: Hello
    step: nowhere
    say: Hello
  - title: Three
    source: missing.csv
    say: "{{this cannot be checked}}"
  - title: Four
    source: six-point
    say: A neighbor is taught, but modularity is not.
    ask: {prompt: What, answer: N(9), review: none}
`
	_, mistakes := course.Verify(t.Context(), writeLesson(t, text))
	var lines []string
	for _, mistake := range mistakes {
		_, rest, _ := strings.Cut(mistake.Error(), ": line ")
		line, _, _ := strings.Cut(rest, ":")
		lines = append(lines, line)
	}
	if got := strings.Join(lines, " "); got != "7 7 8 8 10 11 14 18 19 19" {
		t.Errorf("the mistakes are on lines %s: %q", got, mistakes)
	}
}

func TestTheCountsInTheFirstLessonAreReal(t *testing.T) {
	file, err := os.Open(exampletest.Path("lessons", "examples", "pbmc700-genes.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	lesson, err := os.ReadFile("lessons/01-why.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name, cell := range map[string]int{"A": 296, "B": 237, "C": 678, "D": 86} {
		row := []string{name}
		for _, column := range []string{"CD3D", "LYZ", "total"} {
			row = append(row, rows[cell][slices.Index(rows[0], column)])
		}
		if !strings.Contains(string(lesson), strings.Join(row, ",")+"\n") {
			t.Errorf("the lesson lacks %v", row)
		}
	}
}
