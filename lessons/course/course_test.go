package course_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"snnlab/lessons/course"
)

// Opening a lesson checks each of its claims, and that each goal can be reached.
// Package tui plays every lesson through its screens.

func TestEveryQuestionTakesItsOwnAnswerAndNotEveryOther(t *testing.T) {
	entries, err := course.List()
	if err != nil || len(entries) != 14 || entries[0].Name != "why" {
		t.Fatalf("the course is %v, %v", entries, err)
	}
	for _, entry := range entries {
		// The context that opened the lesson ends before any question is answered.
		ctx, cancel := context.WithCancel(t.Context())
		lesson, err := course.Open(ctx, entry.Name)
		cancel()
		if err != nil {
			t.Fatal(err)
		}
		for i := range lesson.Len() {
			screen, err := lesson.Screen(t.Context(), i)
			if err != nil {
				t.Fatal(err)
			}
			if task := screen.Task; task != nil && task.Question != nil {
				t.Run(fmt.Sprint(entry.Name, i+1), func(t *testing.T) { checkQuestion(t, task) })
			}
		}
	}
}

func checkQuestion(t *testing.T, task *course.Task) {
	t.Helper()
	isWrong := func(reply string) bool {
		judgement, err := task.Question.Judge(t.Context(), reply)
		return err == nil && !judgement.Right
	}
	guesses := []string{"987", "60", "1", "3", "none", "yes", "no", "a", "b", "{A},{B},{C},{D},{E},{F}", "{A,B,C,D,E}"}
	if !slices.ContainsFunc(guesses, isWrong) {
		t.Error("no reply is wrong")
	}
	if judgement, err := task.Question.Judge(t.Context(), task.Question.Reply); err != nil || !judgement.Right {
		t.Errorf("its own reply %q gave %v, %v", task.Question.Reply, judgement, err)
	}
	if task.Hints == nil || task.Question.Form == "" {
		t.Error("it has no hint, or does not say what a reply looks like")
	}
}

// A decimal or a fraction in the narration could only have been copied from a result. 0.6 is a rule of thumb.
func TestNoResultIsTypedIntoTheNarration(t *testing.T) {
	allowed := regexp.MustCompile(`\{\{.*?\}\}|CC BY 4\.0|0\.6\b`)
	paths, err := filepath.Glob("lessons/*.yaml")
	if err != nil || paths == nil {
		t.Fatal("no lesson files:", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		type words struct {
			Prompt, Explain string
			Hints           []string
		}
		var file struct {
			Screens []struct {
				Say       string
				Ask, Goal words
			}
		}
		if err := yaml.Unmarshal(data, &file); err != nil || file.Screens == nil {
			t.Fatal(path, err)
		}
		for _, s := range file.Screens {
			sentences := []string{s.Say, s.Ask.Prompt, s.Ask.Explain, s.Goal.Prompt, s.Goal.Explain}
			text := strings.Join(slices.Concat(sentences, s.Ask.Hints, s.Goal.Hints), " ")
			if typed := regexp.MustCompile(`\d[./]\d`).FindString(allowed.ReplaceAllString(text, "")); typed != "" {
				t.Errorf("%s: %s in %q", path, typed, text)
			}
		}
	}
}

func TestAMistakeIsReportedWithItsLine(t *testing.T) {
	const head = "format: 1\ntitle: Mine\nsource: five-cell\nscreens:\n  - title: One\n    say: Hello\n"
	const falseClaim = `line 8: the claim "m = 2" is false: the left side is 4/3`
	outside, folder := filepath.Join(t.TempDir(), "secret.csv"), t.TempDir()
	if err := os.WriteFile(outside, []byte("cell,x\nA,1\nB,2"), 0o600); err != nil {
		t.Fatal(err)
	}
	// Where links are not allowed, the file is simply missing.
	_ = os.Symlink(outside, filepath.Join(folder, "link.csv"))
	relative, err := filepath.Rel(folder, outside)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		head + "    stepp: edges\n":                                  "line 7: field stepp not found",
		head + "    step: edgs\n":                                    `line 7: "edgs" is not a choice`,
		head + "    set: {k: 9}\n":                                   "line 7: k runs from 1 to 4",
		head + "    select: Z\n":                                     `line 7: no cell is named "Z"`,
		head + "    claims:\n      - m = 2\n":                        falseClaim,
		head + "  - title: Two\n    say: It is {{w(A,Z)}}\n":         "line 8: in {{w(A,Z)}}",
		head + "    ask:\n      prompt: What?\n      answer: colour": `line 9: "colour" is not a fact`,
		head + "    table: |\n      cell,x\n      A,1\n      B,1.O":  "line 10, x of cell B",
		head + "    goal:\n      prompt: Go\n      until: [m = 9]":   "line 9: the claim",
		head + "    source: " + outside:                              "line 7: ",
		head + "    source: " + relative:                             "inside the lesson's own folder",
		head + "    source: link.csv":                                "inside the lesson's own folder",
		head + "   say: [":                                           "line ",
		head + "  - title: Two\n    say: Cell #3 is here":            "line 8: everything from the #",
		"format: 3\nnovelty: yes":                                    "update snnlab",
		"title: Mine":                                                "line 1: a lesson starts with",
	} {
		path := filepath.Join(folder, "lesson.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := course.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", strings.TrimPrefix(text, head), err, want)
		}
	}
}

// At γ = 2.6, Louvain leaves 1, 2 and 3 single, and Seurat folds them into the other cluster.
func TestInFormat1APresetLeavesTheAlgorithmAsItIs(t *testing.T) {
	const lesson = `format: %d
title: Presets
source: six-point
screens:
  - title: In a set
    set: {preset: seurat, k: 2, prune: 0.25, resolution: 2.6}
    say: "{{|clusters|}}"
  - title: In a fact
    reset: true
    say: "{{|clusters| with preset=seurat k=2 prune=0.25 resolution=2.6}}"
  - title: In a source
    source: pbmc
    set: {dims: 10}
    say: "{{Q:4}}"
`
	for format, want := range map[int]string{1: "4; 4; 0.8415; ", 2: "1; 1; 0.8416; "} {
		path := filepath.Join(t.TempDir(), "lesson.yaml")
		if err := os.WriteFile(path, fmt.Appendf(nil, lesson, format), 0o600); err != nil {
			t.Fatal(err)
		}
		opened, err := course.Open(t.Context(), path)
		got := ""
		for i := 0; err == nil && i < opened.Len(); i++ {
			var screen *course.Screen
			if screen, err = opened.Screen(t.Context(), i); err == nil {
				got += screen.Text.String() + "; "
			}
		}
		if got != want {
			t.Errorf("format %d: got %q, %v", format, got, err)
		}
	}
}
