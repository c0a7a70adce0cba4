package tui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"snnlab/lessons/explain"
	"snnlab/ui/keys"
)

// benchmarkKeys times a key from Update to its finished frame, on each step.
// Slow extras, such as the resolution map, arrive later and are not counted.
func benchmarkKeys(b *testing.B, source, presses string) {
	b.Helper()
	names := strings.Fields(presses)
	for _, step := range explain.Steps {
		b.Run(fmt.Sprintf("%s/%s/%s", source, names[0], step.Title()), func(b *testing.B) {
			u := walking(b, source).resize(120, 40)
			u.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor}).press(fmt.Sprint(step.Number))
			for i := 0; b.Loop(); i++ {
				u.app.Update(keys.Press(names[i%len(names)]))
				if w := u.walk(); w.Page == nil {
					<-w.job.done
					u.app.Update(jobDoneMsg{w.job})
				}
				u.app.View()
			}
			u.walk().job.stop()
		})
	}
}

func BenchmarkKey(b *testing.B) {
	for _, source := range []string{"five-cell", "six-point", "pbmc"} {
		for _, presses := range []string{"down up", "K k", "s", "w", "R r"} {
			benchmarkKeys(b, source, presses)
		}
	}
}

func BenchmarkKeyInAQuestionsPane(b *testing.B) {
	for pane, presses := range map[string]string{
		"cell": "6 tab tab tab", "stability": "6 tab tab tab tab", "compare": "6 v R tab tab tab tab tab",
		"starts": "7 tab", "tree": "8 tab tab tab",
	} {
		b.Run(pane, func(b *testing.B) {
			u := walking(b, "pbmc").resize(120, 40).press(presses).sees("[" + pane + "]")
			for i := 0; b.Loop(); i++ {
				u.app.Update(keys.Press([]string{"down", "up"}[i%2]))
				u.app.View()
			}
		})
	}
}

func BenchmarkLessonKey(b *testing.B) {
	u := learning(b, "modularity", 6, Start{})
	for i := 0; b.Loop(); i++ {
		u.app.Update(keys.Press([]string{"pgdown", "pgup"}[i/8%2]))
		u.app.View()
	}
}
