package practice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/model"
	"snnlab/model/mark"
)

// Session is an endless course.Deck. A topic's first problem is fully worked.
// Each later one asks for one more of its parts, from the last backward, until
// only the final question is left, with no parts to lead up to it.
type Session struct {
	seed    uint64
	dice    Dice
	queue   []Topic
	asked   map[Topic]int // how many parts the topic's next problem asks for
	slips   map[Topic]int // how many of its problems in a row had a slip
	screens []*course.Screen

	problems int
	current  Topic
	starts   int          // the current problem's first screen
	results  map[int]bool // the first result on each screen
}

// NewSession starts practice on the topics.
func NewSession(seed uint64, topics []Topic) *Session {
	return &Session{seed: seed, dice: NewDice(seed, 0), queue: slices.Clone(topics), asked: map[Topic]int{}, slips: map[Topic]int{}, results: map[int]bool{}}
}

// Title names the session, with the seed that repeats it.
func (s *Session) Title() string { return fmt.Sprintf("Practice, seed %d", s.seed) }

// Len is 0, because practice has no end.
func (*Session) Len() int { return 0 }

// Record keeps the first result on a screen.
func (s *Session) Record(i int, right bool) {
	if _, known := s.results[i]; !known {
		s.results[i] = right
	}
}

// Screen returns screen i, making the next problem when the last is used up.
func (s *Session) Screen(i int) *course.Screen {
	for i >= len(s.screens) {
		s.schedule()
		s.starts = len(s.screens)
		s.problems++
		s.screens = append(s.screens, s.present(Generate(s.dice, s.current))...)
	}
	return s.screens[i]
}

// schedule picks the next topic in the light of the problem just done.
func (s *Session) schedule() {
	if topic := s.current; topic != "" {
		slipped := false
		for i := s.starts; i < len(s.screens); i++ {
			slipped = slipped || s.screens[i].Task != nil && !s.results[i]
		}
		back := len(s.queue)
		switch {
		case s.asked[topic] == 0: // straight from the worked example to a first try
			s.asked[topic], back = 1, 0
		case slipped:
			// It returns soon, but later each time, so that it cannot crowd out the rest.
			s.slips[topic]++
			s.asked[topic], back = max(1, s.asked[topic]-1), min(s.slips[topic], back)
		default:
			s.asked[topic], s.slips[topic] = s.asked[topic]+1, 0
		}
		s.queue = slices.Insert(s.queue, back, topic)
	}
	s.current, s.queue = s.queue[0], s.queue[1:]
}

// variety gives each topic settings that keep the arithmetic small.
var variety = map[Topic][]string{
	Neighbors:  {"k=2", "k=3"},
	Edges:      {"symmetrize=union", "symmetrize=mutual"},
	Weights:    {"self=no", "self=yes", "k=3", "k=3 self=yes"},
	Modularity: {"self=yes weight=count", "weight=binary", "weight=binary resolution=1/2"},
	Louvain:    {"self=yes weight=count", "weight=binary"},
}

// Generate makes a problem on a topic.
func Generate(d Dice, topic Topic) Problem {
	varied, _ := model.ParseAssignments(strings.Fields(oneOf(d, variety[topic]))) // a test generates every variety
	settings := slices.Concat(Friendly, varied)
	for {
		if w, err := Table(d, 6, settings, []Topic{topic}, nil); err == nil {
			return topic.Pose(d, w)
		}
	}
}

func (s *Session) present(p Problem) (screens []*course.Screen) {
	asked, parts := min(s.asked[p.Topic], len(p.Parts)+1), p.Parts
	if s.asked[p.Topic] = asked; asked > len(parts) {
		parts = parts[len(parts)-1:]
	}
	for at, part := range parts {
		screen := partScreen(p, part)
		screen.Title = fmt.Sprintf("Problem %d: %s", s.problems, p.Topic)
		if len(parts) > 1 {
			screen.Title += fmt.Sprintf(", part %d of %d", at+1, len(parts))
		}
		if task := screen.Task; at < len(parts)-asked {
			screen.Text = fmt.Sprintf("%sWorked for you.%[1]s %s\n%s", course.Emphasis, part.Prompt, task.Explain)
			if part.Question == "edges" { // its working gives the rule, not the pairs
				screen.Text += "\n" + task.Answer
			}
			screen.Scene, screen.Task = task.After, nil
		}
		screens = append(screens, screen)
	}
	return screens
}

// partScreen asks a part on the step that holds its givens, and reveals it on its own.
func partScreen(p Problem, part Part) *course.Screen {
	w := p.Working
	// The parts are written by this package, and a test marks them for many seeds.
	q, _ := mark.ParseQuestion(w.Source, part.Question)
	after := feedback.Place(w, q)
	before := after
	switch {
	case q.Kind == mark.Distance:
		before.Pane = "coordinates"
	case q.Kind == mark.Neighbors:
		before.Step = explain.Distances
	case q.Kind <= mark.Weight:
		before.Step = explain.Neighbors
	default:
		before.Step, after.Step = explain.Modularity, explain.Modularity
	}
	task, _ := course.Ask(context.Background(), w, course.Scene{Working: w, Place: after}, part.Question)
	task.Prompt, task.Hints, task.Hide = part.Prompt, []string{part.Hint}, before.Step == after.Step
	task.Explain = strings.Join(feedback.Working(w, q), "\n")
	return &course.Screen{Text: p.Goal, Scene: course.Scene{Working: w, Place: before}, Show: course.ShowBoth, Task: task}
}
