package practice_test

import (
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/feedback"
	"snnlab/lessons/practice"
	"snnlab/model/mark"
)

func TestProblemsAreWellPosedAndTheirSolutionsMarkAsRight(t *testing.T) {
	for _, topic := range practice.Topics {
		for seed := range uint64(40) {
			problem := practice.Generate(practice.NewDice(seed, 0), topic)
			w := problem.Working
			if w.Ties() != nil || w.Distance(0, 1).Round(0).Cmp(w.Distance(0, 1)) != 0 || len(problem.Parts) < 2 {
				t.Fatalf("%s, seed %d: ties %v, d = %s, %d parts", topic, seed, w.Ties(), w.Distance(0, 1), len(problem.Parts))
			}
			for _, part := range problem.Parts {
				q, err := mark.ParseQuestion(w.Source, part.Question)
				if err != nil {
					t.Fatal(err)
				}
				value, _ := mark.Solve(t.Context(), w, q)
				answer, _ := q.Answer(w, feedback.Literal(w, q.Kind, value))
				marked, err := mark.Mark(t.Context(), w, answer)
				if _, isFriendly := value.Number.Fraction(); err != nil || !marked[0].Correct || value.Undefined || !isFriendly || feedback.Working(w, q) == nil {
					t.Errorf("%s, seed %d: %s: %v", topic, seed, answer.Text, err)
				}
			}
		}
	}
}

// play goes through some problems, and writes each as its topic and, for each
// screen, w if it was worked or ? if it asked.
func play(t *testing.T, topics []practice.Topic, problems int, slipsOn practice.Topic) string {
	t.Helper()
	player, log, last := course.NewPlayer(practice.NewSession(1, topics), 0), "", ""
	for {
		title, _, _ := strings.Cut(player.Screen().Title, ",")
		if title != last {
			if last, problems = title, problems-1; problems < 0 {
				return strings.TrimSpace(log)
			}
			log += " " + strings.Fields(title)[2] + ":"
		}
		switch task := player.Open(); {
		case task == nil:
			log += "w"
		case strings.HasSuffix(title, string(slipsOn)):
			log += "?"
			player.Next()
		default:
			log += "?"
			if err := player.Reply(task.Reply); err != nil || player.Open() != nil {
				t.Fatalf("%s: %v", task.Reply, err)
			}
		}
		player.Next()
	}
}

func TestHelpIsWithdrawnAsAnswersComeRight(t *testing.T) {
	if got, want := play(t, []practice.Topic{practice.Weights}, 6, "none"), "weights:www weights:ww? weights:w?? weights:??? weights:? weights:?"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestATopicComesBackSoonerAfterASlip(t *testing.T) {
	careful, careless := play(t, practice.Topics, 14, "none"), play(t, practice.Topics, 14, practice.Neighbors)
	if strings.Count(careless, "neighbors") <= strings.Count(careful, "neighbors") || !strings.Contains(careless, "modularity") {
		t.Errorf("with no slips: %s\nwith slips on neighbors: %s", careful, careless)
	}
}
