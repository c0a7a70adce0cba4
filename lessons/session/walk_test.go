package session_test

import (
	"errors"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/session"
)

func walk(t *testing.T, spec string) *session.Walk {
	t.Helper()
	w := session.NewWalk(explain.View{Working: exampletest.Open(t, spec), Place: explain.Weights.Start()})
	must(t, w.Prepare(t.Context()))
	return w
}

// changeLine takes the result of a change, and returns what the walk says of it.
func changeLine(t *testing.T, w *session.Walk, err error) string {
	t.Helper()
	must(t, err)
	must(t, w.Prepare(t.Context()))
	return w.ChangeLine().String()
}

func TestASettingThatWasAdjustedGetsANoteUntilItIsUndone(t *testing.T) {
	const note = "finds its clusters by walktrap"
	w := walk(t, "five-cell")
	if line := changeLine(t, w, w.Set(t.Context(), "preset bluster")); !strings.Contains(line, note) ||
		w.Working().Settings.K != 2 { // a small table keeps its k
		t.Errorf("there is no note in %q", line)
	}
	if line := changeLine(t, w, w.Undo()); strings.Contains(line, note) {
		t.Errorf("the note is still in %q", line)
	}
}

func TestUndoTakesBackOneChangeAtATime(t *testing.T) {
	w := walk(t, "five-cell k=2")
	must(t, w.StepK(1))
	must(t, w.StepK(1))
	for _, want := range []int{3, 2} {
		must(t, w.Undo())
		if k := w.Working().Settings.K; k != want {
			t.Errorf("k is %d, want %d", k, want)
		}
	}
	if w.Undo() == nil {
		t.Error("undo went past the start")
	}
}

func TestARefusedSettingChangesNothing(t *testing.T) {
	w := walk(t, "five-cell")
	before := w.Working()
	// A table of distances has no coordinates for a metric to work on.
	for _, setting := range []string{"k 9", "colour red", "k", "metric manhattan"} {
		if w.Set(t.Context(), setting) == nil || w.Working() != before {
			t.Errorf("%q was accepted", setting)
		}
	}
}

func TestATypedResolutionStepsToTheNearestUsualOne(t *testing.T) {
	for direction, want := range map[int]float64{-1: 1, 1: 1.2} {
		w := walk(t, "five-cell resolution=1.1")
		must(t, w.StepResolution(direction))
		if got := w.Working().Settings.Resolution; got != want {
			t.Errorf("a step of %d gives %g, want %g", direction, got, want)
		}
	}
}

func TestTheResolutionStopsAtBothEnds(t *testing.T) {
	if walk(t, "five-cell resolution=0").StepResolution(-1) == nil {
		t.Error("it went below 0")
	}
	if err := walk(t, "five-cell resolution=100").StepResolution(1); !errors.As(err, new(session.TopRungError)) {
		t.Errorf("at the top it gave %v", err)
	}
}
