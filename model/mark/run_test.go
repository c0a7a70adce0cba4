package mark_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/model"
	"snnlab/model/cluster"
)

func TestLouvainsOwnRunTypedBackIsRight(t *testing.T) {
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 16))
		w := exampletest.Random(t, rng, 9)
		w, _, err := w.Assign(model.AlgorithmOption.To("louvain"),
			model.OrderOption.To(exampletest.Pick(rng, "input", "reverse", "3", "C,A")))
		if err != nil {
			t.Fatal(err)
		}
		r, trace := exampletest.Solve(t, w), exampletest.Get(t, model.TraceStage, w)
		if r.Graph.IsEmpty() {
			continue
		}
		group := func(cells []int) string { return "{" + strings.Join(r.Source.Literals(cells), ",") + "}" }
		var all, onlyMoves, gains []string
		for at, event := range trace.Events {
			if event.Kind != cluster.Stayed && event.Kind != cluster.Moved {
				continue
			}
			node, moment := trace.Visited(at), trace.At(at)
			if moment.After.Equal(moment.Before) {
				all = append(all, group(node)+" stays")
				continue
			}
			target := group(moment.After.Companions(node))
			gain := r.ScoreOf(moment.After).Q.Sub(r.ScoreOf(moment.Before).Q).Float()
			all, onlyMoves = append(all, group(node)+" joins "+target), append(onlyMoves, group(node)+" joins "+target)
			gains = append(gains, fmt.Sprintf("dQ(%s -> %s) = %.6f", group(node), target, gain))
		}
		end := fmt.Sprintf("Q = %.6f", r.ScoreOf(r.Clusters).Q.Float())
		for _, lines := range [][]string{all, onlyMoves, gains} {
			for _, v := range verdicts(t, r, append(lines, end)...) {
				if !v.Correct {
					t.Errorf("seed %d: %s is marked wrong in %q", seed, v.Text, lines)
				}
			}
		}
	}
}

func TestAnswersAboutClustersFitTheLearnersRun(t *testing.T) {
	for _, c := range []struct{ spec, answers, want string }{
		{"ring.txt", "1 joins 6; 2 joins 3; 4 joins 5; clusters = 16, 23, 45", "++++"},
		{"ring.txt", "1 joins 6; 2 joins 3; 4 joins 5; clusters = 12, 34, 56", "+++-"},
		{"ring.txt", "1 joins 6; clusters = 16, 23, 45", "++"},
		{"ring.txt", "clusters = 123, 456; |clusters| = 3", "+-"},
		{"two-triangles.txt partition=A,B,C|D,E,F", "dQ(A -> B) = 5/49; A joins B; dQ(C -> {A,B}) = 8/49", "+++"},
	} {
		if got := ticks(t, c.spec, c.answers); got != c.want {
			t.Errorf("%s: got %s, want %s", c.answers, got, c.want)
		}
	}
}

func ticks(t *testing.T, spec, answers string) (ticks string) {
	for _, v := range verdicts(t, exampletest.Result(t, spec), strings.Split(answers, "; ")...) {
		ticks += map[bool]string{true: "+", false: "-"}[v.Correct]
	}
	return ticks
}

// The graph is two triangles, ABC and DEF, with the edge C–D between them, so m = 7.
func TestARunIsMarkedFromTheLearnersOwnState(t *testing.T) {
	for run, want := range map[string]string{
		// With {A,B} {C,D}, D should join E. If it stays, E gains 1/7 − 2·2/98 from F but only 1/7 − 6·2/98 from {C,D}.
		// Then Q = 6/14 − (4² + 6² + 4²)/14².
		"A joins B; B stays; C joins D; D stays; E joins F; Q = 4/49": "++--++",
		"A joins B; B stays; C joins D; D stays; E joins {C,D}":       "++---",
		"move(A) = {B}; move(B) = stays; clusters = AB,C,D,E,F":       "+++",
		"A joins B; C joins {B,D}":                                    "+-",
		"A stays":                                                     "-",
		"A joins C":                                                   "-",
		"A joins B, dQ = 5/49; B stays; dQ(C -> D) = 5/98":            "++++",
	} {
		if got := ticks(t, "two-triangles.txt", run); got != want {
			t.Errorf("%s: got %s, want %s", run, got, want)
		}
	}
}

func TestTheClusterThatACellStaysWithIsMarked(t *testing.T) {
	for stay, want := range map[string]string{
		"stays with A": "++", "stays in {A,B}": "++", "remains in A's cluster": "++", "stays in its own cluster": "++",
		"stays in the same cluster as A": "++", "stays in place as no move gains": "++",
		"stays with A, dQ(C -> D) = 9": "++-",
		"stays with E":                 "+-", "remains with D": "+-",
		"stays in {A,B,C}": "+-", "stays in E's cluster": "+-",
	} {
		for _, start := range []string{"move(B) = ", "B "} {
			if got := ticks(t, "five-cell", "A joins B; "+start+stay); got != want {
				t.Errorf("%s%s: got %s, want %s", start, stay, got, want)
			}
		}
	}
	// Unlike "B joins A", this does not start the run again from single cells.
	if got := ticks(t, "five-cell partition=A,B|C,D,E", "move(D) = stays with E; D stays with C"); got != "++" {
		t.Errorf("from a partition: got %s", got)
	}
}
