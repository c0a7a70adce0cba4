package course_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/course"
)

// Starts of lessons. The next line is line 6 after screenStart, and line 9 after askStart.
const (
	screenStart = "format: 1\ntitle: Mine\nsource: five-cell\nscreens:\n  - title: One\n"
	hello       = screenStart + "    say: Hello\n"
	askStart    = screenStart + "    ask:\n      prompt: What?\n      answer: m\n"
	choiceStart = screenStart + "    ask:\n      prompt: What?\n      choices:\n"
	weights     = "    input: weights\n    table: \"from,to,weight\\nA,B,1\\nB,C,2\"\n"
	lists       = "    input: lists\n    table: \"A: B\\nB: A\\nC: B\"\n"
	labelled    = "    table: \"cell,x,label\\nA,0,p\\nB,1,p\\nC,5,q\\nD,7,q\"\n"
	nineCells   = "    table: \"cell,x\\nA,0\\nB,1\\nC,3\\nD,7\\nE,8\\nF,12\\nG,20\\nH,21\\nI,30\"\n"
)

func writeLesson(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lesson.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// checkFlaws requires that the lesson opens, and that Verify reports just these flaws, in order.
func checkFlaws(t *testing.T, text string, want ...string) {
	t.Helper()
	for _, lineEnd := range []string{"\n", "\r\n"} {
		path := writeLesson(t, strings.ReplaceAll(text, "\n", lineEnd))
		if _, err := course.Open(t.Context(), path); err != nil {
			t.Errorf("%q does not open: %v", text, err)
			return
		}
		_, got := course.Verify(t.Context(), path)
		agrees := len(got) == len(want)
		for i := 0; agrees && i < len(want); i++ {
			agrees = strings.HasPrefix(got[i].Error(), path+": line "+want[i])
		}
		if !agrees {
			t.Errorf("%q:\ngot  %q\nwant %q", text, got, want)
			return
		}
	}
}

func TestVerifyReportsTextThatACommentCutsOff(t *testing.T) {
	for _, c := range [][2]string{
		{screenStart + "    say: Look at cell # 3 now", `6: "# 3 now" is lost`},
		{screenStart + "    say: Cells have a #\n", `6: "#" is lost`},
		{screenStart + "    say: Look\n\n      at γ\t# 3 \n", `8: "# 3" is lost`},
		{screenStart + "    say: &a !!str Look\n      at #3\n", `7: "#3" is lost`},
		{screenStart + "    say: Look at\n      #3 now\n", `7: "#3 now" is lost`},
		{screenStart + "    say: #3 is\n      nearest\n", `6: "#3 is" is lost`},
		{hello + "about: The # of cells\n", `7: "# of cells" is lost`},
		{hello + "  - title: The # of cells\n    say: Hi\n", `7: "# of cells" is lost`},
		{hello + "    select: #3\n", `7: "#3" is lost`},
		{hello + "    claims:\n      - m = 4/3 # with k=3\n", `8: "# with k=3" is lost`},
		{screenStart + "    ask:\n      prompt: The # of it?\n      answer: m\n", `7: "# of it?" is lost`},
		{askStart + "      explain: #3 is it\n", `9: "#3 is it" is lost`},
		{askStart + "      explain: # of cells\n      hide: true\n", `9: "# of cells" is lost`},
		{askStart + "      hints:\n        - One\n        - The # of cells\n", `11: "# of cells" is lost`},
		{askStart + "      hints:\n        - # of cells\n        - Two\n", `10: "# of cells" is lost`},
		{askStart + "      hints:\n        - #3 is\n          near\n", `10: "#3 is" is lost`},
		{askStart + "      hints: [One, The # of cells\n        ]\n", `9: "# of cells" is lost`},
		{choiceStart + "        - right: The # 1\n        - wrong: B\n", `9: "# 1" is lost`},
		{choiceStart + "        - right: A\n        - wrong: B\n          why: See # 2\n", `11: "# 2" is lost`},
	} {
		checkFlaws(t, c[0], c[1])
	}
}

func TestVerifyReportsASecondDocument(t *testing.T) {
	checkFlaws(t, hello+"---\n"+hello, `7: "---" ends the lesson`)
	checkFlaws(t, "---\n"+hello+"---\n---\nmore", `8: "---" ends the lesson`)
	checkFlaws(t, hello+"---\n[ not YAML", `7: "---" ends the lesson`)
	checkFlaws(t, hello+"...\n  - title: Two\n", `7: "..." ends the lesson`)
	checkFlaws(t, " "+strings.ReplaceAll(hello, "\n", "\n ")+"\nabout: More", "1: the lesson ends at")
}

func TestVerifyReportsAFactThatLacksWhatItNeeds(t *testing.T) {
	const noEdges = "    set: {prune: 9}\n"
	for _, c := range [][3]string{
		{"ari:2", "", `the fact "ari" needs labels`},
		{"ari with k=3", "", `the fact "ari" needs labels`},
		{"|labels|", "", `the fact "|labels|" needs labels`},
		{"|dims|", "", `the fact "|dims|" needs coordinates`},
		{"ties", lists, `the fact "ties" needs distances`},
		{"k", weights, `the fact "k" needs neighbor lists`},
		{"own k", weights, `the fact "own k" needs neighbor lists`},
		{"m with k=1", weights, "k has no effect"},
		{"best Q", noEdges, `the fact "best Q" needs a graph with edges`},
		{"|best|", noEdges, `the fact "|best|" needs a graph with edges`},
		{"|partitions|", noEdges, `the fact "|partitions|" needs a graph with edges`},
		{"pair(A,B)", noEdges, `the fact "pair" needs a graph with edges`},
		{"chance(A,B)", noEdges, `the fact "chance" needs a graph with edges`},
		{"|partitions|", nineCells, `the fact "|partitions|" needs at most 8 cells`},
	} {
		checkFlaws(t, screenStart+"    say: It is {{"+c[0]+"}}\n"+c[1], "6: "+c[2])
	}
	checkFlaws(t, hello+"    claims:\n      - m > ari\n", `8: the fact "ari"`)
	checkFlaws(t, screenStart+"    ask:\n      prompt: What?\n      answer: ari\n", `8: the fact "ari"`)
	checkFlaws(t, hello+"    labels: true\n", `5: this screen's "labels: true" needs labels`)
	checkFlaws(t, hello+"    set: {dims: 1}\n", "7: dims has no effect")
}

func TestVerifyListsEveryFlawOnceAndInOrder(t *testing.T) {
	text := screenStart + "    say: Both {{ari}} and {{ari}}\nabout: A # b\n---\nmore"
	checkFlaws(t, text, `6: the fact "ari"`, `7: "# b" is lost`, `8: "---" ends`)
}

func TestVerifyGivesTheFlawBehindAFalseClaim(t *testing.T) {
	_, got := course.Verify(t.Context(), writeLesson(t, hello+"    claims: [ari = 1]\n"))
	if len(got) != 2 || !strings.Contains(got[0].Error(), "needs labels") {
		t.Errorf("got %v, want the flaw and then the false claim", got)
	}
}

func TestVerifyAcceptsWhatLosesNothing(t *testing.T) {
	for _, text := range []string{
		"# Mine\n--- # start\n" + hello + "---\n# the end\n",
		hello + "...\n",
		strings.Replace(hello, "format: 1", "format: 1 # the version", 1),
		hello + "    # a note\n      # another\n    #3 is next\n    step: edges # here\n    select: A # first\n",
		hello + "    set: # more\n      k: 3 #three\n      weight: binary # simple\n",
		screenStart + "    say: \"Cell #3\" # quoted\n",
		screenStart + "    say: | # a block\n      Cell #3\n      ---\n      #4\n",
		screenStart + "    say: # a note\n      C# and (#3)\n",
		askStart + "      hints: # two\n        # first\n        - 'One' # quoted\n",
		askStart + "      hints:\n        - >- # folded\n          Two\n",
		screenStart + "    say: 'Hello'\n      #3 is next\n",
		askStart + "      hints: [One, # first\n        Two] # both\n",
		choiceStart + "        - right: 3 # a number\n        - wrong: 1/3 # another\n",
		screenStart + "    say: It is {{ari}} {{|labels|}} {{|dims|}} {{ties}} {{k}} {{|partitions|}}\n" +
			"    labels: true\n" + labelled,
	} {
		checkFlaws(t, text)
	}
}

func TestEveryBuiltInLessonVerifies(t *testing.T) {
	entries, err := course.List()
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if _, mistakes := course.Verify(t.Context(), entry.Name); mistakes != nil {
			t.Error(mistakes)
		}
	}
}
