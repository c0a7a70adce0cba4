package practice

import (
	"context"
	"fmt"
	"slices"

	"snnlab/lessons/course"
	"snnlab/lessons/feedback"
	"snnlab/lessons/prose"
	"snnlab/model/mark"
)

// Deck is an endless course.Deck. A topic's first problem is fully worked.
// Each later one asks for one more of its parts, from the last backward, until
// only the final question is left, with no parts to lead up to it.
type Deck struct {
	seed     uint64
	dice     Dice
	queue    []*Topic
	asked    map[*Topic]int // how many parts the topic's next problem asks for
	mistakes map[*Topic]int // how many of its problems in a row had a mistake
	screens  []*course.Screen

	problems int
	current  *Topic
	starts   int          // the current problem's first screen
	results  map[int]bool // the first result on each screen
}

// NewDeck starts practice on the topics.
func NewDeck(seed uint64, topics []*Topic) *Deck {
	return &Deck{
		seed:     seed,
		dice:     NewDice(seed, 0),
		queue:    slices.Clone(topics),
		asked:    map[*Topic]int{},
		mistakes: map[*Topic]int{},
		results:  map[int]bool{},
	}
}

// Title names the practice, with the seed that repeats it.
func (d *Deck) Title() string { return fmt.Sprintf("Practice, seed %d", d.seed) }

// Key is "", because practice keeps no progress.
func (*Deck) Key() string { return "" }

// Len is 0, because practice has no end.
func (*Deck) Len() int { return 0 }

// Record keeps the first result on a screen.
func (d *Deck) Record(i int, right bool) {
	if _, known := d.results[i]; !known {
		d.results[i] = right
	}
}

// Screen returns screen i, making the next problem when the last is used up.
func (d *Deck) Screen(ctx context.Context, i int) (*course.Screen, error) {
	// A problem takes only a moment. Stopping halfway would lose its turn, and
	// the seed would no longer give the same problems.
	ctx = context.WithoutCancel(ctx)
	for i >= len(d.screens) {
		d.schedule()
		d.starts = len(d.screens)
		problem, err := Generate(ctx, d.dice, d.current)
		if err != nil {
			return nil, err
		}
		d.problems++
		screens, err := d.present(ctx, problem)
		if err != nil {
			return nil, err
		}
		d.screens = append(d.screens, screens...)
	}
	return d.screens[i], nil
}

// schedule picks the next topic, by how the last problem went.
func (d *Deck) schedule() {
	if topic := d.current; topic != nil {
		wait := len(d.queue)
		switch {
		case d.asked[topic] == 0: // straight from the worked example to a first try
			d.asked[topic] = 1
			wait = 0
		case d.hadMistake():
			// It returns soon, but later each time, so that the other topics still get their turn.
			d.mistakes[topic]++
			d.asked[topic] = max(1, d.asked[topic]-1)
			wait = min(d.mistakes[topic], wait)
		default:
			d.asked[topic]++
			d.mistakes[topic] = 0
		}
		d.queue = slices.Insert(d.queue, wait, topic)
	}
	d.current, d.queue = d.queue[0], d.queue[1:]
}

func (d *Deck) hadMistake() bool {
	for i := d.starts; i < len(d.screens); i++ {
		if d.screens[i].Task != nil && !d.results[i] {
			return true
		}
	}
	return false
}

func (d *Deck) present(ctx context.Context, p Problem) (screens []*course.Screen, err error) {
	if p.Topic.screens != nil {
		screens, err = p.Topic.screens(ctx, d.dice, p.Result, d.asked[p.Topic])
		for _, screen := range screens {
			screen.Title = fmt.Sprintf("Problem %d: %s", d.problems, screen.Title)
		}
		return screens, err
	}
	parts := p.Parts
	asked := min(d.asked[p.Topic], len(parts)+1)
	d.asked[p.Topic] = asked
	if asked > len(parts) {
		parts = parts[len(parts)-1:]
	}
	for at, part := range parts {
		screen, err := askPart(ctx, p, part)
		if err != nil {
			return nil, err
		}
		screen.Title = fmt.Sprintf("Problem %d: %s", d.problems, p.Topic)
		if len(parts) > 1 {
			screen.Title += fmt.Sprintf(", part %d of %d", at+1, len(parts))
		}
		if at < len(parts)-asked {
			workPart(screen, part)
		}
		screens = append(screens, screen)
	}
	return screens, nil
}

// askPart asks a part on the step that holds its givens, and reveals it on its own.
func askPart(ctx context.Context, p Problem, part Part) (*course.Screen, error) {
	task, err := course.Ask(ctx, p.Result, part.Question)
	if err != nil {
		return nil, err
	}
	working, err := feedback.Working(ctx, p.Result, part.Question)
	if err != nil {
		return nil, err
	}
	task.Prompt = part.Prompt
	task.Hints = []prose.Text{part.Hint}
	task.Hide = part.Givens.Step == part.Worked.Step
	task.After = course.Scene{Working: p.Result.Working, Place: part.Worked}
	task.Explain = working.Joined("\n")
	scene := course.Scene{Working: p.Result.Working, Place: part.Givens}
	return &course.Screen{Text: p.Goal, Scene: scene, Show: course.ShowBoth, Task: task}, nil
}

// workPart turns a screen that asks a part into one that shows its working.
func workPart(screen *course.Screen, part Part) {
	task := screen.Task
	screen.Text = prose.Textf("%s %s\n%s", prose.Emphasis("Solved for you."), part.Prompt, task.Explain)
	if part.Question.Kind == mark.Candidates { // its working gives the rule, not the pairs
		screen.Text = prose.Textf("%s\n%s", screen.Text, task.Answer)
	}
	screen.Scene = task.After
	screen.Task = nil
}
