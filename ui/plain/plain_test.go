package plain_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/progress"
	"snnlab/lessons/session"
	"snnlab/ui/plain"
)

func TestAnEmptyLineGoesOnAndBackReturns(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 0).hears("Screen 1 of 25", `Type "next" to go on`).
		types("").hears("Screen 2 of 25").
		types(" BACK ").hears("Screen 1 of 25")
}

func TestTheFirstNextOnAQuestionOnlyWarns(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 5).types("").
		hears(`Type "next" again to see the answer`).doesNotHear("Answer:").
		types("next").hears("Answer: N(C) = {A, D}")
}

func TestQuittingKeepsThePlace(t *testing.T) {
	store := progress.In(t.TempDir())
	listenTo(t, open(t, "greedy"), 0, store).doesNotHear("you stopped").types("").types("quit").doesNotHear(">")
	listenTo(t, open(t, "greedy"), 0, store).hears("This is where you stopped", "Screen 2 of 8")
}

func TestTheArithmeticIsReadAfterTheAnswerAndNotBefore(t *testing.T) {
	const arithmetic = "Row C, sorted: D at 1.5, A at 1.8"
	listen(t, exampletest.Format1Lesson, 5).hears("Type the cells").doesNotHear(arithmetic).
		types("A, B").hears("Not A, B", "Type the cells").
		types("A, D").hears(arithmetic, "Right: N(C) = {A, D}")
}

func TestASettingIsReadWithItsNote(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 6).types("set preset bluster").
		hears("weight rank", "by walktrap", `Type "again" to return`).
		types("undo").hears("Settings: k 2").doesNotHear("exploring")
}

func TestAHintSaysThatItEndsTheExploring(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 5).types("raise k").
		types("hint").hears("back at the lesson's settings: k 2", "Hint 1 of 2").
		types("hint").doesNotHear("back at")
}

func TestTermsAreExplained(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 3).types("terms").hears("symmetric: The same across")
}

func TestEveryActionIsACommandThatDoesIt(t *testing.T) {
	commands := map[action.Action]struct{ argument, effect string }{
		action.Next:            {"", "Screen 7 of"},
		action.Back:            {"", "Screen 5 of"},
		action.MoveCell:        {"", "partition by hand"},
		action.Again:           {"", "Screen 6 of"},
		action.Up:              {"", "Row A, sorted"},
		action.Down:            {"", "Row C, sorted"},
		action.Sums:            {"", "Row B, sorted"},
		action.Find:            {" E", "Row E, sorted"},
		action.Check:           {" N(C) = A, B", "it should be {A, D}"},
		action.LowerK:          {"", "k 2 → 1"},
		action.RaiseK:          {"", "k 2 → 3"},
		action.LowerResolution: {"", "γ 1 → 0.8"},
		action.RaiseResolution: {"", "γ 1 → 1.2"},
		action.NextOrder:       {"", "order input → reverse"},
		action.NextAlgorithm:   {"", "louvain → leiden"},
	}
	for _, do := range action.All {
		command, isKnown := commands[do]
		if !isKnown {
			t.Fatalf("%s has no effect to listen for", do)
		}
		listen(t, exampletest.Format1Lesson, 6).types(string(do) + command.argument).hears(command.effect)
	}
}

func TestALineThatCannotBeObeyedGetsAReason(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 1).
		types("jump").hears("That is not a command").
		types("check").hears(`such as "check N(A) = B, C"`).
		types("set k 9").hears("k runs from 1 to 4").
		types("find Z").hears("No cell's name").
		types("up").hears("no more rows").
		types("hint").hears("There is no hint here")
}

func listenToText(t *testing.T, lesson string) *listener {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lesson.yaml")
	if err := os.WriteFile(path, []byte(lesson), 0o600); err != nil {
		t.Fatal(err)
	}
	return listen(t, path, 0)
}

func TestAChoiceThatIsAlsoACommandIsAReply(t *testing.T) {
	listenToText(t, `format: 1
title: Ways
source: five-cell
screens:
  - {title: One, ask: {prompt: Which way, choices: [right: Up, wrong: Down]}}
`).types("down").hears("Not down").types("up").hears("Right: a) Up")
}

func TestACellThatIsAlsoACommandIsAReply(t *testing.T) {
	const lesson = `format: 1
title: Genes
table: "cell,x\nflat,0\nup,1\ndown,5"
screens:
  - {title: One, set: {k: 1}, ask: {prompt: Which is nearest, answer: N(flat)}}
`
	listenToText(t, lesson).types("up").hears("Right: ")
}

func TestTablesAreReadInWords(t *testing.T) {
	for _, c := range []struct {
		lesson string
		screen int
		want   string
	}{
		{exampletest.Format1Lesson, 1, "row: C; A: 1.8; B: 3.0;"},
		{exampletest.Format1Lesson, 4, "cell: B; 1st: hidden; 2nd: hidden; cut;"},
		{"packages", 2, "cell: R; nearest: a; second: d;"},
		{"greedy", 5, "Q = 0.26: 3 clusters."},
		{"modularity", 10, "cell: 3; cluster: 2;"},
		{"resolution", 5, "\n2; γ from: 5/2"}, // a range is not a cluster
		{"resolution", 8, "cluster 10; cells: 3"},
		{"real-cells", 8, "stability: 0.98. It is highly stable"},
		{"modularity", 6, "cluster: {4,5,6}; one end: 0.4; both ends: hidden"},
		{"choosing-k", 7, "k: 1; γ 0.1: 5;"},
	} {
		listen(t, c.lesson, c.screen).hears(c.want)
	}
	listen(t, "leiden", 8).types("c").hears("Row 31 is selected: ")
}

func TestThePictureIsReadWhereAQuestionNeedsIt(t *testing.T) {
	listen(t, exampletest.Format1Lesson, 8).hears("arrows join A and B both ways", "B to C")
	listen(t, "modularity", 1).hears("4 and 5 at 1/2")
	listen(t, exampletest.Format1Lesson, 6).doesNotHear("arrows join")
}

func TestAClosedOutputEndsTheLesson(t *testing.T) {
	lesson, err := session.Open(t.Context(), open(t, "ties"), 0, progress.In(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	heard, out := io.Pipe()
	if err := heard.Close(); err != nil {
		t.Fatal(err)
	}
	err = plain.Run(t.Context(), lesson, plain.Options{In: strings.NewReader("\n\n"), Out: out})
	if !errors.Is(err, io.ErrClosedPipe) || lesson.Number() != 1 {
		t.Errorf("it went on to screen %d and gave %v", lesson.Number(), err)
	}
}
