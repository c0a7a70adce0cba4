package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"snnlab/lessons/progress"
	"snnlab/ui/cli"
	"snnlab/ui/link"
	"snnlab/ui/tui"
)

func follow(t *testing.T, fragment string) (start *tui.Start, printed string, err error) {
	t.Helper()
	var out strings.Builder
	env := cli.Env{In: strings.NewReader("quit\n"), Out: &out, Err: &out, Store: progress.In(t.TempDir())}
	command, err := link.Parse(fragment)
	if err != nil {
		t.Fatal(err)
	}
	start, err = cli.Follow(t.Context(), env, command)
	return start, out.String(), err
}

func TestALinkOpensWhatItsCommandLineWould(t *testing.T) {
	for fragment, isRight := range map[string]func(*tui.Start) bool{
		"":       func(s *tui.Start) bool { return s.Walk == nil && s.Lesson == nil },
		"lesson": func(s *tui.Start) bool { return s.Walk == nil && s.Lesson == nil },
		"five-cell -k 3 --step weights --present": func(s *tui.Start) bool {
			return s.Present && s.Walk.View.Working.Settings.K == 3 && s.Walk.View.Step.Name == "weights"
		},
		"lesson louvain --screen 4": func(s *tui.Start) bool { return s.Lesson.Number() == 4 },
		"practice edges":            func(s *tui.Start) bool { return s.Lesson.Deck().Len() == 0 },
		"- -k 1%0Acell,x%0AP,0%0AR,2%0AS,3%0Aend": func(s *tui.Start) bool {
			return s.Walk.View.Working.Len() == 3 && !s.Unsaved
		},
	} {
		if start, printed, err := follow(t, fragment); start == nil || !isRight(start) || printed != "" {
			t.Errorf("%q gives %+v, %q and %v", fragment, start, printed, err)
		}
	}
	start, printed, err := follow(t, "lesson why --plain")
	if start != nil || !strings.Contains(printed, "Screen 1 of") {
		t.Errorf("plain mode gives %v, %q and %v", start, printed, err)
	}
}

func TestALinkOpensOnlyViews(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.csv", []byte("cell,x\nP,0\nR,2\nS,3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, fragment := range []string{
		"a.csv", "explain five-cell", "export edges five-cell", "worksheet", "man x", "completion bash",
		"--help", "help lesson", "lesson why --verify", "five-cell -h", "--help=true", "__complete five",
	} {
		if start, printed, err := follow(t, fragment); !strings.Contains(fmt.Sprint(err), "is not a view") {
			t.Errorf("%q gives %v, %q and %v", fragment, start, printed, err)
		}
	}
}

func TestASheetsLinkOpensItsTable(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "worksheet --seed 7 --link 'https://example.org/a b/snnlab.html?x=1&y=2#old' -o sheets", "")
	page := readFile(t, "sheets/sheet-1.html")
	_, rest, _ := strings.Cut(page, `href="https://example.org/a b/snnlab.html?x=1&amp;y=2#`)
	fragment, _, _ := strings.Cut(rest, `"`)
	if start, _, err := follow(t, fragment); err != nil || start.Walk == nil || start.Walk.View.Working.Len() != 6 {
		t.Errorf("the link ends in %q, which gives %v", fragment, err)
	}
	if sheet := readFile(t, "sheets/sheet-1.md"); !strings.Contains(sheet, "a%20b/snnlab.html?x=1&y=2#"+fragment+">)") {
		t.Errorf("the Markdown has no link:\n%s", sheet)
	}
	if r := run(t, "worksheet --link javascript:x -o more", ""); !strings.Contains(r.err, "not the page's address") {
		t.Errorf("a script as the address gives %q", r.err)
	}
}

func TestThePageCommandChecksEachLessonAndReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	lesson := "format: 2\ntitle: Mine\nsource: t.csv\nscreens:\n  - title: One\n    say: '{{d(P,R)}}'\n"
	for name, text := range map[string]string{
		"in.html": `<script type="application/json" id="lessons">[]</script>`, "t.csv": "cell,x\nP,0\nR,2\nS,3\n",
		"secret.csv": "x", "a.yaml": lesson, "b.yaml": lesson, "bad.yaml": strings.Replace(lesson, "P,R", "P,Z", 1),
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, "page in.html --lesson a.yaml b.yaml -o out.html", "")
	page := readFile(t, "out.html")
	if strings.Count(page, `"tables":{"t.csv":`) != 2 || strings.Contains(page, "secret") {
		t.Errorf("the page is %s", page)
	}
	for command, want := range map[string]string{
		"page in.html --lesson a.yaml -o out.html":   "out.html exists",
		"page in.html --lesson bad.yaml -o new.html": "bad.yaml: line 6",
		"page a.yaml --lesson a.yaml -o new.html":    "not snnlab's page",
	} {
		if r := run(t, command, ""); !strings.Contains(r.err, want) {
			t.Errorf("%s gives %q, want %q", command, r.err, want)
		}
	}
}
