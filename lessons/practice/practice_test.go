package practice_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/examples/exampletest"
	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/mark"
)

func TestProblemsAreWellPosedAndTheirSolutionsMarkAsRight(t *testing.T) {
	for _, topic := range practice.Topics {
		for seed := range uint64(40) {
			problem, err := practice.Generate(t.Context(), practice.NewDice(seed, 0), topic)
			if err != nil {
				t.Fatal(err)
			}
			r := problem.Result
			d := r.Distances.Between(0, 1)
			if r.Lists.Ties() != nil || d.Round(0).Cmp(d) != 0 || len(problem.Parts) < 2 {
				t.Fatalf("%s, seed %d: ties %v, d = %s, %d parts", topic, seed, r.Lists.Ties(), d, len(problem.Parts))
			}
			for _, part := range problem.Parts {
				checkPart(t, r, part)
			}
		}
	}
}

func checkPart(t *testing.T, r *model.Result, part practice.Part) {
	t.Helper()
	q := part.Question
	// A worksheet prints the text, and check must read it as the same question.
	if typed, err := mark.ParseQuestion(r.Source, q.Text); err != nil || !reflect.DeepEqual(typed, q) {
		t.Fatalf("%s is read as %+v, %v", q.Text, typed, err)
	}
	value, err := mark.Solve(t.Context(), r, q)
	if err != nil {
		t.Fatal(err)
	}
	if _, isFriendly := value.Number.Fraction(); !isFriendly || value.Undefined {
		t.Errorf("%s is %s, which is no small fraction", q.Text, value.Number)
	}
	answer, err := q.Answer(r, feedback.Literal(r.Source, q.Kind, value))
	if err != nil {
		t.Fatal(err)
	}
	if marked, err := mark.Mark(t.Context(), r, answer); err != nil || !marked[0].Correct {
		t.Errorf("%s is not marked right: %v", answer.Text, err)
	}
	if working, err := feedback.Working(t.Context(), r, q); err != nil || working == nil {
		t.Errorf("%s has no working: %v", q.Text, err)
	}
	if words := part.Prompt.String() + part.Hint.String(); part.Hint == nil || strings.Contains(words, "%!") {
		t.Errorf("%s is asked as %q", q.Text, words)
	}
}

// play goes through some problems, and writes each as its topic and, for each
// screen, w if it was worked or ? if it asked.
func play(t *testing.T, topics []*practice.Topic, problems int, failsOn string) (log string) {
	t.Helper()
	lesson, err := session.Open(t.Context(), practice.NewDeck(1, topics), 0, progress.Store{})
	for last := ""; err == nil; err = lesson.Next(t.Context()) {
		title, _, _ := strings.Cut(lesson.Screen().Title, ",")
		if title != last {
			if problems == 0 {
				return strings.TrimSpace(log)
			}
			problems--
			last = title
			log += " " + strings.Fields(title)[2] + ":"
		}
		switch question := lesson.Question(); {
		case question == nil:
			log += "w"
			continue
		case strings.HasSuffix(title, failsOn):
			err = lesson.Next(t.Context())
		default:
			err = lesson.Reply(t.Context(), question.Reply)
		}
		if err != nil || lesson.Question() != nil {
			t.Fatalf("%s is still open: %v", title, err)
		}
		log += "?"
	}
	t.Fatal(err)
	return log
}

func TestHelpIsWithdrawnAsAnswersComeRight(t *testing.T) {
	const want = "weights:www weights:ww? weights:w?? weights:??? weights:? weights:?"
	if got := play(t, []*practice.Topic{practice.Weights}, 6, "none"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestATopicComesBackSoonerAfterAMistake(t *testing.T) {
	careful, careless := play(t, practice.Topics, 14, "none"), play(t, practice.Topics, 14, "neighbors")
	returnsSooner := strings.Count(careless, "neighbors") > strings.Count(careful, "neighbors")
	if !returnsSooner || !strings.Contains(careless, "modularity") {
		t.Errorf("with no mistakes: %s\nwith mistakes on neighbors: %s", careful, careless)
	}
}

func TestAnInterruptionDoesNotChangeTheProblems(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	calm, interrupted := practice.NewDeck(1, practice.Topics), practice.NewDeck(1, practice.Topics)
	for i := range 10 {
		if _, err := interrupted.Screen(stopped, i); err != nil {
			t.Logf("screen %d: %v", i, err)
		}
		want, errWant := calm.Screen(t.Context(), i)
		got, errGot := interrupted.Screen(t.Context(), i)
		if errWant != nil || errGot != nil {
			t.Fatal(errWant, errGot)
		}
		if got.Title != want.Title || !got.Text.Equal(want.Text) {
			t.Fatalf("screen %d is %s: %s, want %s: %s", i, got.Title, got.Text, want.Title, want.Text)
		}
	}
}

func TestYesAndNoAreEquallyCommonUnderEachRule(t *testing.T) {
	yeses, asked := map[string]int{}, map[string]int{}
	for seed := range uint64(300) {
		problem, err := practice.Generate(t.Context(), practice.NewDice(seed, 0), practice.Edges)
		if err != nil {
			t.Fatal(err)
		}
		q, rule := problem.Parts[0].Question, problem.Result.Settings.Rule.String()
		if asked[rule]++; problem.Result.Pairs.Of(q.A, q.B).Candidate {
			yeses[rule]++
		}
	}
	for rule, count := range asked {
		if share := float64(yeses[rule]) / float64(count); share < 0.38 || share > 0.62 {
			t.Errorf("under %s, %d of %d answers are yes", rule, yeses[rule], count)
		}
	}
}

// Marking, which shares no code with these workings, must find the first mistake on the same line.
func TestAFaultyWorkingGoesWrongOnTheLineThatItSays(t *testing.T) {
	deck, lines := practice.NewDeck(5, []*practice.Topic{practice.Mistakes}), map[string]int{}
	for i := range 80 {
		screen, err := deck.Screen(t.Context(), i)
		if err != nil {
			t.Fatal(err)
		}
		r, question := exampletest.Solve(t, screen.Working), screen.Task.Question
		firstWrong := slices.IndexFunc(question.Choices, func(line prose.Text) bool {
			return !isRight(t, r, asAnswer(r, screen.Place, line.String()[len("a) "):]))
		})
		if lines[question.Reply]++; string(rune('a'+firstWrong)) != question.Reply {
			t.Errorf("the answer is %s, but marking stops at line %d of %v",
				question.Reply, firstWrong+1, question.Choices)
		}
	}
	if len(lines) != 4 {
		t.Errorf("the mistakes are on the lines %v", lines)
	}
}

func asAnswer(r *model.Result, place explain.Place, line string) string {
	names := explain.NewNames(r.Source, true)
	if _, size, isOfSets := strings.Cut(line, "their union has "); isOfSets {
		return fmt.Sprintf("|%s| = %s", names.Call("union", place.A, place.B), strings.TrimSuffix(size, " cells"))
	}
	cluster := "(" + names.Group(r.Score.Terms[r.Score.Partition[place.A]].Nodes).String() + ")"
	return strings.NewReplacer("Σin", "in"+cluster, "Σtot", "tot"+cluster, "term", "term"+cluster).Replace(line)
}

func isRight(t *testing.T, r *model.Result, line string) bool {
	t.Helper()
	answers, err := mark.ParseAnswers(r, line)
	if err != nil {
		t.Fatal(line, err)
	}
	verdicts, err := mark.Mark(t.Context(), r, answers...)
	return err == nil && verdicts[0].Correct
}
