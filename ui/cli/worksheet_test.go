package cli_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"al.essio.dev/pkg/shellescape"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/kballard/go-shellquote"

	"snnlab/lessons/examples"
	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
)

func sheets(t *testing.T, flags string) func(name string) string {
	t.Helper()
	folder := t.TempDir()
	succeed(t, "worksheet -o "+shellquote.Join(folder)+" "+flags, "")
	return func(name string) string { return readFile(t, filepath.Join(folder, name)) }
}

var (
	answerLine  = regexp.MustCompile(`(?m)^    Answer: (.*)$`)
	commandLine = regexp.MustCompile(`(?m)^    snnlab (.*)$`)
)

// asFirstPrinted turns a ws2 code into the ws1 code and the flags that mean the same.
func asFirstPrinted(t *testing.T, code string) string {
	w := exampletest.Open(t, code)
	var points [][2]int
	for i := range w.Len() {
		points = append(points, [2]int{int(w.Source.Row(i)[0]), int(w.Source.Row(i)[1])})
	}
	plain := examples.Points(points)
	return "    snnlab " + plain.Name + " " + shellescape.QuoteCommand(explain.Flags(w, plain.DefaultSettings()))
}

// Printed sheets outlive releases. The wording of a sheet may change, but never
// this golden file: its tables, questions and answers.
func TestASeedGivesTheSameSheetsForEver(t *testing.T) {
	var kept []string
	for _, flags := range []string{
		"--seed 1 --variants 3",
		"--seed 2027 --variants 3 --cells 8 --preset seurat",
		"--seed 7 --variants 3 --topics weights,edges --symmetrize mutual",
	} {
		read := sheets(t, flags)
		for variant := 1; variant <= 3; variant++ {
			key := read(fmt.Sprintf("key-%d.md", variant))
			kept = append(kept, flags)
			kept = append(kept, asFirstPrinted(t, commandLine.FindStringSubmatch(key)[1]))
			kept = append(kept, answerLine.FindAllString(key, -1)...)
		}
	}
	golden.RequireEqual(t, strings.Join(kept, "\n")+"\n")
}

func TestEveryKeyIsMarkedRightByItsSheetsOwnCommand(t *testing.T) {
	settings := []string{
		"",
		"--preset bluster --weight count",
		"--weight inverse --metric euclidean",
		"--cells 9 -k 3 --symmetrize mutual --resolution 1/2",
	}
	for seed := range 24 {
		read := sheets(t, fmt.Sprintf("--seed %d --variants 2 %s", seed, settings[seed%len(settings)]))
		tables := map[string]bool{}
		for variant := 1; variant <= 2; variant++ {
			sheet, command, answers := read(fmt.Sprintf("sheet-%d.md", variant)), "check --answers -", ""
			for _, m := range commandLine.FindAllStringSubmatch(sheet, -1) {
				command += " " + m[1]
			}
			for _, m := range answerLine.FindAllStringSubmatch(read(fmt.Sprintf("key-%d.md", variant)), -1) {
				answers += m[1] + "\n"
			}
			asked := strings.Count(sheet, "= ___")
			out := succeed(t, command, answers)
			allCorrect := strings.Contains(out, fmt.Sprintf("%d of %[1]d right", asked))
			isRepeated, showsAnswers := tables[command], answerLine.MatchString(sheet)
			if !allCorrect || isRepeated || showsAnswers {
				t.Errorf("seed %d, variant %d: %s\n%s", seed, variant, command, out)
			}
			tables[command] = true
		}
	}
}
