package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/ui/keys"
)

var block = regexp.MustCompile("(?ms)^```(console|sh)\n(.*?)^```$")

// In a console block, "$ cat FILE" gives a file's content, and any other command
// must print what follows it, where a line "…" stands for any lines. A command
// in an sh block must succeed, or lack only a terminal.
func TestTheManualsExamples(t *testing.T) {
	pages := glob(t, exampletest.Path("docs", "*.md"))
	ran := 0
	for _, page := range append(pages, exampletest.Path("README.md")) {
		text := readFile(t, page)
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			for _, m := range block.FindAllStringSubmatch(strings.ReplaceAll(text, "\r", ""), -1) {
				if m[1] == "sh" {
					ran += runEach(t, m[2])
					continue
				}
				for _, example := range strings.Split("\n"+m[2], "\n$ ")[1:] {
					command, want, _ := strings.Cut(example, "\n")
					runExample(t, command, want)
					ran++
				}
			}
		})
	}
	if ran < 20 {
		t.Errorf("only %d examples were found", ran)
	}
}

func runEach(t *testing.T, lines string) (ran int) {
	t.Helper()
	for line := range strings.Lines(lines) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "  #")
		if arguments, isOurs := strings.CutPrefix(line, "snnlab"); isOurs {
			if r := run(t, arguments, ""); r.status != 0 && !strings.Contains(r.err, "needs a terminal") {
				t.Errorf("%s: %+v", line, r)
			}
			ran++
		}
	}
	return ran
}

func runExample(t *testing.T, command, want string) {
	t.Helper()
	if name, isFile := strings.CutPrefix(command, "cat "); isFile {
		if err := os.WriteFile(name, []byte(want+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	r := run(t, strings.TrimPrefix(command, "snnlab "), "")
	pattern := regexp.MustCompile(`(?m)^ *…$\n?`).ReplaceAllString(regexp.QuoteMeta(strings.TrimSpace(want)), `(?s:.*)`)
	if got := strings.TrimSpace(r.err+r.out) + "\n"; !regexp.MustCompile(`^` + pattern + `\n?$`).MatchString(got) {
		t.Errorf("%s printed:\n%s\nbut the manual shows:\n%s", command, got, want)
	}
}

func TestTheKeyReferenceIsMadeFromTheBindings(t *testing.T) {
	page := "# Keys\n\n<!-- Made from ui/keys by: SNNLAB_WRITE=1 go test ./ui/cli -run KeyReference -->\n\n" +
		"A key means the same on every screen. " +
		"While a text field is open it takes every printable key and arrow: Enter\n" +
		"submits, Esc closes, and only PgDn, PgUp and Ctrl+C keep their meaning. " +
		"The mouse selects steps, tables, rows,\nnodes and choices, and its wheel scrolls. " +
		"A click on a setting changes it. A click on a key presses it, " +
		"on the bottom\nline and in the list of all keys.\n"
	bound := map[string]bool{}
	for _, group := range keys.Groups {
		page += "\n## " + group.Title + "\n\n| Key | Does |\n|---|---|\n"
		for _, b := range group.Bindings {
			page += "| `" + b.Help().Key + "` | " + b.Help().Desc + " |\n"
			for _, key := range b.Keys() {
				if bound[key] {
					t.Errorf("%s has two meanings", key)
				}
				bound[key] = true
			}
		}
	}
	path := exampletest.Path("docs", "keys.md")
	if os.Getenv("SNNLAB_WRITE") != "" {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if strings.ReplaceAll(readFile(t, path), "\r", "") != page {
		t.Error("docs/keys.md is out of date; its first lines say how to make it again")
	}
}
