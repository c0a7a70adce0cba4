package feedback_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/lessons/prose/prosetest"
	"snnlab/model"
	"snnlab/model/cluster"
	"snnlab/model/mark"
	"snnlab/model/num"
)

// These tests take their settings from the registries, so a new weight, rule,
// metric or algorithm is covered with no change here. They compare the feedback
// with mark.Solve, whose own tests compare it with hand calculations.

func TestEveryChoiceOfSettingGivesFeedback(t *testing.T) {
	options := []*model.Option{model.MetricOption, model.SymmetrizeOption, model.WeightOption, model.AlgorithmOption}
	for _, spec := range []string{"five-cell", "six-point", "duplicates.csv", "two-lists.txt", "self-loop.csv"} {
		source := exampletest.Open(t, spec).Source
		for _, option := range options {
			for _, name := range option.Choices {
				w, _, refusal := model.Start(source, option.To(name))
				if refusal != nil || !option.Applies(source) { // as inverse is refused with no distances
					continue
				}
				t.Run(fmt.Sprintf("%s %s=%s", spec, option, name), func(t *testing.T) {
					checkEveryKind(t, exampletest.Solve(t, w), rand.New(rand.NewPCG(1, 1)))
				})
			}
		}
	}
}

func TestUnusualGraphsGiveFeedback(t *testing.T) {
	for _, spec := range []string{
		"five-cell k=1", "five-cell k=4", "five-cell edge=A-E=2 edge=A-B=0", "five-cell edge=A-A=1",
		"six-point prune=2", "six-point partition=1,2|3,4,5,6", "six-point resolution=0", "six-point order=reverse",
	} {
		t.Run(spec, func(t *testing.T) { checkEveryKind(t, exampletest.Result(t, spec), rand.New(rand.NewPCG(2, 1))) })
	}
}

func TestRandomSourcesGiveFeedback(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 3))
			checkEveryKind(t, exampletest.Solve(t, exampletest.Random(t, rng, 7)), rng)
		})
	}
}

// With this many cells the working gives no fractions and no whole lists.
func TestALargerSourceGivesFeedback(t *testing.T) {
	for _, algorithm := range model.AlgorithmOption.Choices {
		rng := rand.New(rand.NewPCG(4, 1))
		w := exampletest.With(t, exampletest.Points(rng, 40, 2, 1000), "k=4 algorithm="+algorithm)
		t.Run(algorithm, func(t *testing.T) { checkEveryKind(t, exampletest.Solve(t, w), rng) })
	}
}

// questionForms has a question of each kind that can be typed. X and Y stand for two cells.
var questionForms = map[*mark.Kind]string{
	mark.Distance: "d(X,Y)", mark.Neighbors: "N(X)", mark.IsCandidate: "candidate(X,Y)", mark.Candidates: "edges",
	mark.Shared: "shared(X,Y)", mark.Union: "union(X,Y)",
	mark.SharedSize: "|shared(X,Y)|", mark.UnionSize: "|union(X,Y)|",
	mark.Weight: "w(X,Y)", mark.Kept: "kept", mark.Strength: "strength(X)", mark.M: "m", mark.TwoM: "2m",
	mark.In: "in({X,Y})", mark.Tot: "tot({X,Y})", mark.Term: "term({X,Y})", mark.Q: "Q",
	mark.DeltaQ: "dQ(X -> {Y})", mark.Between: "w({X},{Y})",
	mark.Clusters: "clusters", mark.ClusterCount: "|clusters|", mark.Best: "best",
	mark.ListSize: "|N(X)|", mark.CandidateCount: "|edges|", mark.KeptCount: "|kept|", mark.Jaccard: "J(X,Y)",
	mark.Degree: "deg(X)", mark.PairTerm: "B(X,Y)", mark.Move: "move(A)",
}

// checkEveryKind checks a right and a wrong answer of each kind, alone and then all together.
func checkEveryKind(t *testing.T, r *model.Result, rng *rand.Rand) {
	t.Helper()
	cells := rng.Perm(r.Len())
	named := strings.NewReplacer("X", r.Source.Literal(cells[0]), "Y", r.Source.Literal(cells[1]))
	var wrongOnes []mark.Answer
	for _, kind := range mark.Kinds {
		if questionForms[kind] == "" && kind.Shape != mark.Matrix {
			t.Fatalf("%s needs an entry in questionForms", kind)
		}
		first := r.Source.Literal(cluster.NewRun(r.Graph, r.Settings.Search(r.Len()), nil).Turn()[0])
		text := strings.Replace(questionForms[kind], "move(A)", "move("+first+")", 1)
		right, wrong, refusal := answersTo(t, r, kind, named.Replace(text))
		if refusal != nil {
			wantGoodReason(t, r, kind, refusal)
			continue
		}
		notes := slices.Concat(check(t, r, right), check(t, r, wrong))
		if !notes[0].Correct || notes[1].Correct || len(notes[1].Details()) == 0 {
			t.Errorf("got %s and %s, with %q", notes[0].Heading, notes[1].Heading, notes[1].Details())
		}
		wantValueInWorking(t, notes[1])
		wantWellFormed(t, r, notes)
		wrongOnes = append(wrongOnes, wrong)
	}
	wantWellFormed(t, r, check(t, r, wrongOnes...))
}

// answersTo returns our own answer as a learner would copy it, and a wrong answer.
func answersTo(t *testing.T, r *model.Result, kind *mark.Kind, text string) (right, wrong mark.Answer, refusal error) {
	t.Helper()
	question, refusal := ask(r, kind, text)
	if refusal != nil {
		return right, wrong, refusal
	}
	value, refusal := mark.Solve(t.Context(), r, question)
	if refusal != nil {
		return right, wrong, refusal
	}
	write := func(v mark.Value) mark.Answer {
		answer, err := reply(r, question, feedback.Literal(r.Source, kind, v))
		if err != nil || answer.Kind != kind {
			t.Fatalf("%s is read as %s: %v", answer.Text, answer.Kind, err)
		}
		return answer
	}
	return write(value), write(spoil(r, kind.Shape, value)), nil
}

func ask(r *model.Result, kind *mark.Kind, text string) (mark.Question, error) {
	if kind.Shape != mark.Matrix {
		return mark.ParseQuestion(r.Source, text)
	}
	answer, err := mark.MatrixAnswer(r.Source, kind, kind.Name, nil)
	return answer.Question, err
}

func reply(r *model.Result, q mark.Question, literal string) (mark.Answer, error) {
	if q.Kind.Shape != mark.Matrix {
		return q.Answer(r, literal)
	}
	var entries [][]string
	for row := range strings.SplitSeq(literal, "; ") {
		entries = append(entries, strings.Split(row, ", "))
	}
	return mark.MatrixAnswer(r.Source, q.Kind, q.Text, entries)
}

// spoil returns a value that no rounding and no other way to break a tie makes right.
func spoil(r *model.Result, shape mark.Shape, v mark.Value) mark.Value {
	impossible := mark.Figure{Value: num.Int(-99)}
	switch {
	case shape == mark.Matrix:
		rows := slices.Clone(v.Matrix)
		rows[0] = slices.Repeat([]mark.Figure{impossible}, r.Len())
		return mark.Value{Matrix: rows}
	case shape == mark.Number:
		return mark.Value{Number: impossible}
	case shape == mark.Destination:
		return mark.Value{Undefined: true}
	case v.Undefined:
		return mark.Value{Partition: r.Clusters}
	case r.Lists.Ties() != nil || shape == mark.Partition: // many values may be right
		return mark.Value{Undefined: true}
	}
	changed := mark.Value{Yes: !v.Yes}
	if len(v.Cells) == 0 && len(v.Pairs) == 0 {
		changed.Cells, changed.Pairs = []int{0}, [][2]int{{0, 1}}
	}
	return changed
}

// wantGoodReason allows a refusal only where the source or the partition rules the question out.
func wantGoodReason(t *testing.T, r *model.Result, kind *mark.Kind, refusal error) {
	t.Helper()
	reason := refusal.Error()
	lacksStep := !r.Source.HasDistances() && strings.Contains(reason, "this source gives its")
	missesCluster := kind == mark.DeltaQ && r.Settings.Partition != nil && strings.Contains(reason, "partition")
	if !lacksStep && !missesCluster || strings.Contains(reason, "%!") {
		t.Errorf("%s is refused: %s", kind, reason)
	}
}

// wantValueInWorking fails unless the working for a number shows that number.
func wantValueInWorking(t *testing.T, note feedback.Note) {
	t.Helper()
	want := note.Expected.Number.Value
	// A zero may be given in words, and with no edges the working says only that.
	isInWords := want.IsZero() || strings.Contains(note.Working.Headline().String(), "undefined")
	isWanted := func(span prose.Span) bool {
		return span.Kind == prose.NumberSpan && num.Close(span.Number.Float(), want.Float())
	}
	if note.Kind.Shape == mark.Number && !isInWords && !slices.ContainsFunc(note.Details().Joined(""), isWanted) {
		t.Errorf("%s\nThe working does not reach that value: %q", note.Heading, note.Working)
	}
}

func wantWellFormed(t *testing.T, r *model.Result, notes []feedback.Note) {
	t.Helper()
	lines := append(feedback.Examples(r.Source), feedback.Summary(notes))
	for _, note := range notes {
		lines = slices.Concat(lines, prose.Lines{note.Heading}, note.Details())
		if !note.Correct {
			lines.Add(feedback.LikeliestMistake(note.Verdict)...)
		}
		if note.Matrix != nil {
			lines.Add(note.Matrix.Notes...)
		}
		reader := prosetest.Reader{Given: prosetest.Symbols{}}
		for _, line := range note.Working.Strings() {
			if err := reader.Read(line); err != nil {
				t.Error(err)
			}
		}
		if len(note.Terms()) == 0 {
			t.Errorf("%s has no terms to look up", note.Heading)
		}
	}
	for _, line := range lines.Strings() {
		isBroken := strings.Contains(line, "%!") || strings.Contains(line, "NaN") || strings.Contains(line, "<nil>")
		if isBroken || line == "" || strings.HasSuffix(line, " ") {
			t.Errorf("a line reads %q", line)
		}
	}
}
